#include "editor/features/movers/mover_handles.h"

#include "core/base/tr.h"
#include "editor/features/movers/mover_preview.h"
#include "editor/features/movers/stop_elements.h"
#include "editor/features/movers/stop_gestures.h"
#include "editor/tools/plus_handle.h"
#include "editor/tools/view_input.h"

namespace psy {
namespace {

constexpr int hingeHandle = hingeElement;

MoverStop stopBefore(const MoverFigure& figure, int number) {
    return wayOf(figure.mover)[number - 1].at(0.5);
}

} // namespace

MoverHandles::MoverHandles(Document& document)
    : Manipulator(document.state<Views>().toolContext()), m_views(document.state<Views>()) {
    document.state<ViewInput>().addSideTool(*this);
    m_views.addSketcher([this](Sketch& view) { sketch(view); });
}

bool MoverHandles::suitTheTool() const {
    return &m_views.tool() == &m_views.selectTool() ||
           (dynamic_cast<const Manipulator*>(&m_views.tool()) && m_views.toolId() != "tool.faces");
}

std::optional<MoverFigure> MoverHandles::figure() const {
    Document& document = context().document;
    const Selection& selection = document.shownSelection();
    const NodeId id = activeMover(document.level(), selection.nodes);
    if (id == noNode || !suitTheTool() || !m_views.scene()[id].shown || m_views.scene()[id].locked ||
        document.state<MoverPreview>().isShown() ||
        (!selection.elements.empty() && &selection.elements.kind() != &stopElements())) {
        return {};
    }
    return MoverFigure(document.level(), id);
}

bool MoverHandles::isSelected(NodeId mover, int handle) const {
    const ElementsByNode& selected = context().document.shownSelection().elements.of(stopElements());
    return selected.contains(mover) && std::ranges::binary_search(selected.at(mover), static_cast<u32>(handle));
}

std::vector<Handle> MoverHandles::handles(const Camera& camera) const {
    constexpr float shortestLegPixels = 50;
    std::vector<Handle> handles;
    const auto shown = figure();
    if (!shown) {
        return handles;
    }
    const auto pixelOf = [&](const Vec3& point) { return camera.project(shown->frame * point); };
    const auto add = [&](int id, const Vec3& point, Rgba colour) {
        if (const auto pixel = pixelOf(point); pixel && pixel->allFinite()) {
            handles.push_back(
                {id, Handle::Form::Dot, toColour(isSelected(shown->id, id) ? selectionColour : colour), {*pixel}});
        }
    };
    const Mover& mover = shown->mover;
    for (int number = 1; number <= std::ssize(mover.stops) && mover.kind != Mover::Kind::Spinner; ++number) {
        add(shown->onlyTurns() ? turnHandles + number : number, shown->pointAt(mover.stop(number)), moverColour);
    }
    if (shown->hasHinge()) {
        add(hingeHandle, shown->hingeEnds()[1], hingeColour);
    }
    const std::vector<WayLeg> way = mover.kind == Mover::Kind::Platform ? wayOf(mover) : std::vector<WayLeg>();
    for (int number = 1; number <= std::ssize(way); ++number) {
        const WayLeg& leg = way[number - 1];
        const auto from = pixelOf(shown->pointAt(leg.at(0)));
        const auto to = pixelOf(shown->pointAt(leg.at(1)));
        if (from && to && (*to - *from).norm() > shortestLegPixels) {
            add(insertHandles + number, shown->pointAt(leg.at(0.5)), moverColour);
        }
    }
    return handles;
}

bool MoverHandles::hover(const Pointer& pointer) {
    // The middle of a leg often lies under an arrow of the tool, which matters more.
    if (Manipulator::hover(pointer) && *hovered() > insertHandles && m_views.tool().hover(pointer)) {
        leave();
    }
    return hovered().has_value();
}

bool MoverHandles::press(const Pointer& pointer) {
    Document& document = context().document;
    // No drag may start from where a preview has put things.
    document.state<MoverPreview>().end();
    if (!hover(pointer)) {
        return false;
    }
    m_pressed = *hovered();
    if (m_pressed < turnHandles) {
        const Selection wanted = stopSelection(figure()->id, static_cast<u32>(m_pressed));
        document.select(wanted.nodes, wanted.elements);
    }
    return Manipulator::press(pointer);
}

void MoverHandles::release(const Pointer& pointer) {
    Manipulator::release(pointer);
    const int number = m_pressed - insertHandles;
    if (const auto shown = number > 0 && Manipulator::wasOnlyClicked() ? figure() : std::nullopt) {
        context().document.edit(Tr::tr("Insert Stop"), stopInsertion(shown->id, number, stopBefore(*shown, number)));
    }
    leave();
}

std::unique_ptr<Gesture> MoverHandles::begin(int handle, const Pointer& press) const {
    const MoverFigure shown = *figure();
    const ToolOptions& options = context().options;
    if (const int number = handle - insertHandles; number > 0) {
        return dragStop(options, shown, number, press, stopBefore(shown, number));
    }
    if (handle > turnHandles) {
        return dragTurn(options, shown, handle - turnHandles, press);
    }
    return handle == hingeHandle ? dragHinge(options, shown, press) : dragStop(options, shown, handle, press);
}

void MoverHandles::sketch(Sketch& sketch) const {
    constexpr std::size_t mostLabels = 30;
    if (isDragging()) {
        Manipulator::sketch(sketch);
        return;
    }
    const auto shown = figure();
    for (const Handle& handle : handles(sketch.camera())) {
        const bool isHovered = handle.id == hovered() && sketch.isActiveView();
        if (handle.id > insertHandles) {
            sketchPlusHandle(sketch, handle, isHovered);
            continue;
        }
        sketchHandle(sketch, handle, isHovered);
        const Mover& mover = shown->mover;
        const bool isDoor = mover.stops.size() == 1 &&
                            (mover.kind == Mover::Kind::SlidingDoor || mover.kind == Mover::Kind::SwingingDoor);
        const QString stopName = isDoor ? Tr::tr("Opened") : Tr::tr("Stop #%1").arg(handle.id % turnHandles);
        if ((isHovered || mover.stops.size() <= mostLabels) &&
            QRectF({}, toPoint(sketch.camera().size)).contains(toPoint(handle.pixels.front()))) {
            sketch.label(Vec2(handle.pixels.front() + Vec2(12, 8)),
                         handle.id == hingeHandle ? Tr::tr("Hinge") : stopName, handle.colour);
        }
    }
}

QString MoverHandles::idleHint() const {
    const int handle = hovered().value_or(0);
    if (handle > insertHandles) {
        return Tr::tr("Click or drag: insert a stop");
    }
    if (handle > turnHandles) {
        return Tr::tr("Drag: set how far it opens");
    }
    return handle == hingeHandle ? Tr::tr("Drag: move the hinge · Click: select it, to move or tilt it with the tools")
                                 : Tr::tr("Drag: move this stop · Click: select it, to move, turn or delete it");
}

} // namespace psy
