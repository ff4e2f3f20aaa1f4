#include "editor/features/elements/loop_cut_tool.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/features/elements/element_operations.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"

namespace psy {
namespace {

/// The cut that was pointed at, or when it is repeated one across a selected edge.
EditFunction loopCutting(Document& document, NodeId mesh, const mesh_op::LoopCut& cut) {
    const MeshElements& faces = document.state<ElementMode>().kindOf(ElementType::Face);
    const EditFunction repeated = operationOnSelection(faces, [cut](const OperationTarget& target) {
        const MeshSelection edges = converted(target.topology, target.selection, ElementType::Edge);
        if (edges.ids.empty()) {
            throw Error(Tr::tr("Select an edge to cut across."));
        }
        return mesh_op::LoopCut{edges.ids.front(), cut.count, cut.slide};
    });
    const std::weak_ptr<const KnownMesh> pointedAt = faces.known().of(document.committed()[mesh]);
    return [&faces, mesh, pointedAt, repeated, first = cutOfMesh(document, mesh, cut)](Edit& edit) {
        const Node* node = edit.level.find(mesh);
        (node && faces.known().of(*node) == pointedAt.lock() ? first : repeated)(edit);
    };
}

class SlideGesture : public Gesture {
public:
    SlideGesture(const ToolContext& context, LoopCutTool::Ring ring, const Pointer& press)
        : m_context(context), m_ring(std::move(ring)), m_press(press) {}

    QString label() const override { return Tr::tr("Loop Cut"); }
    QString hint() const override { return Tr::tr("Drag: slide, from -100 to 100 · Ctrl: turn snapping on or off"); }
    void sketch(Sketch& /*sketch*/) const override {}

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        constexpr float farthest = 99;
        const auto [from, to] = m_ring.placed.cage->endsOf(m_ring.edge);
        const Vec3 middle = m_ring.placed.world * Vec3((from + to) / 2);
        const Vec3 half = m_ring.placed.world.linear() * (to - from) / 2;
        const auto start = positionOnLine(m_press, middle, half.normalized());
        const auto end = positionOnLine(pointer, middle, half.normalized());
        if (!typed && !(start && end)) {
            return {};
        }
        const float step = m_context.options.snaps(pointer) ? 10 : 1;
        const float percent =
            std::clamp(typed ? *typed : roundedTo(100 * (*end - *start) / half.norm(), step), -farthest, farthest);
        const int cuts = m_context.document.state<ElementSettings>().options().loopCuts;
        return Step{loopCutting(m_context.document, m_ring.placed.mesh, {m_ring.edge, cuts, percent / 100}),
                    Tr::tr("Slide: %1").arg(formatNumber(percent, 1))};
    }

private:
    ToolContext m_context;
    LoopCutTool::Ring m_ring;
    Pointer m_press;
};

} // namespace

void LoopCutTool::pick(const Pointer& pointer, bool waits) {
    constexpr float reachPixels = 60;
    const CagePicker picker = selector().pickerAt(pointer, waits);
    const auto edge = picker.edgeAt(pointer.pixel, reachPixels);
    m_pixel = pointer.pixel;
    if (!edge) {
        reset();
    } else if (!m_ring || m_ring->placed.mesh != edge->mesh || m_ring->edge != edge->id) {
        m_ring = {picker.cageOf(edge->mesh), edge->id};
        showCuts();
    }
}

void LoopCutTool::showCuts() {
    Overlay overlay;
    if (m_ring && !isDragging()) {
        OverlayMesh lines;
        for (const auto& [from, to] :
             loopCutLines(m_ring->placed.cage->topology(), {m_ring->edge, settings().options().loopCuts})) {
            lines.addLine(from, to, {255, 226, 90, 255});
        }
        overlay.push_back({std::move(lines), m_ring->placed.world, OverlayItem::Depth::XRay, 2.5F});
    }
    document().state<Views>().setOverlay("elements.3.cuts", std::move(overlay));
}

void LoopCutTool::reset() {
    if (std::exchange(m_ring, std::nullopt)) {
        showCuts();
    }
}

bool LoopCutTool::count(int steps) {
    settings().set(&ElementOptions::loopCuts, settings().options().loopCuts + steps);
    showCuts();
    return true;
}

bool LoopCutTool::hover(const Pointer& pointer) {
    pick(pointer, false);
    return true;
}

bool LoopCutTool::press(const Pointer& pointer) {
    pick(pointer, true);
    if (m_ring) {
        startDrag(std::make_unique<SlideGesture>(context(), *m_ring, pointer), pointer);
        showCuts();
    }
    return true;
}

void LoopCutTool::drag(const Pointer& pointer) {
    if (isDragging()) {
        OperationTool::drag(pointer);
    }
}

void LoopCutTool::release(const Pointer& pointer) {
    if (!isDragging() || document().isPreviewing() || !m_ring) {
        OperationTool::release(pointer);
        return;
    }
    // It has not slid, so the cuts are evenly spaced.
    dropDrag();
    document().edit(Tr::tr("Loop Cut"),
                    loopCutting(document(), m_ring->placed.mesh, {m_ring->edge, settings().options().loopCuts}),
                    Document::Repeatable::Yes);
    made();
    end();
}

void LoopCutTool::made() {
    pickSingleFaces(document());
}

bool LoopCutTool::wantsKey(const KeyInput& key) const {
    return OperationTool::wantsKey(key) || (key.key >= Qt::Key_1 && key.key <= Qt::Key_9);
}

bool LoopCutTool::keyPressed(const KeyInput& key) {
    if (!isDragging() && key.key >= Qt::Key_1 && key.key <= Qt::Key_9) {
        count(key.key - Qt::Key_0 - settings().options().loopCuts);
    }
    return OperationTool::keyPressed(key);
}

void LoopCutTool::sketch(Sketch& sketch) const {
    OperationTool::sketch(sketch);
    if (m_ring && !isDragging() && sketch.isActiveView()) {
        sketch.label(Vec2(m_pixel + Vec2(18, 18)), Tr::tr("Loops: %1").arg(settings().options().loopCuts));
    }
}

QString LoopCutTool::idleHint() const {
    return Tr::tr(
        "Point at an edge · Click: cut across it · Drag: slide the cut · Wheel or 1 to 9: how many · Esc: cancel");
}

} // namespace psy
