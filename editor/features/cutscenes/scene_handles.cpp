#include "editor/features/cutscenes/scene_handles.h"

#include "editor/features/cutscenes/scene_words.h"
#include "editor/features/cutscenes/shot_view.h"
#include "editor/features/movers/mover_handles.h"
#include "editor/tools/plus_handle.h"
#include "editor/tools/view_input.h"

namespace psy {
namespace {

const QColor sceneCameraColour(255, 255, 255);

QColor figureColour(const BlockFigure& figure) {
    const QColor colour = blockColour(figure.block).lighter(155);
    return figure.isSelected ? colour : withAlpha(colour, 150);
}

Vec3 headingTip(const Camera& camera, const Stance& actor) {
    return Stance{actor.position, actor.yaw}.pose() * Vec3(0, 0, 60 * camera.unitsPerPixel(actor.position));
}

/// Lists handles with what they stand for.
struct GripGatherer {
    using Part = SceneGrip::Part;

    void addDot(SceneGrip grip, Part part, const Vec3& at, const QColor& colour) const {
        const auto pixel = camera.project(at);
        if (pixel && pixel->allFinite() && !isAtTheEye(camera, grip.stance.position)) {
            grip.part = part;
            handles.push_back({static_cast<int>(grips.size()), Handle::Form::Dot, colour, {*pixel}});
            grips.push_back(grip);
        }
    }

    void addFrustum(const SceneGrip& grip, bool canAim, const QColor& colour) const {
        const FrustumFigure frustum(camera, grip.stance);
        if (canAim) {
            addDot(grip, Part::Aim, frustum.centre, colour);
        }
        addDot(grip, Part::Lens, frustum.centre + frustum.right, colour);
        addDot(grip, Part::Roll, frustum.crest(), colour);
    }

    /// Returns whether it has given a camera's key its frustum.
    bool addKeys(const BlockFigure& figure) const {
        const Block& block = figure.block;
        bool hasFrustum = false;
        for (int key = 0; key < std::ssize(block.keys); ++key) {
            const SceneGrip grip{Part::Position, block.id, key, block.timeOf(block.keys[key].at), figure.keys[key]};
            const bool isChosen = std::ranges::binary_search(parts.keys, KeyPlace{block.id, key}) ||
                                  (figure.isSelected && block.keys.size() == 1);
            const bool isOnlyPlace = traitsOf(block.kind).keys == BlockTraits::Keys::First;
            if (placesAnything(block, key) && (isOnlyPlace || isKeyWithin(block, key))) {
                addDot(grip, Part::Position, grip.stance.position,
                       isChosen ? toColour(selectionColour) : figureColour(figure));
            }
            if (isChosen && isShot(block) && parts.keys.size() + parts.blocks.size() == 1) {
                addFrustum(grip, turnsAnything(block, key), toColour(selectionColour));
                hasFrustum = true;
            } else if (isChosen && !isShot(block) && turnsAnything(block, key)) {
                addDot(grip, Part::Heading, headingTip(camera, grip.stance), toColour(selectionColour));
            }
        }
        return hasFrustum;
    }

    void addExtensions(const BlockFigure& figure) const {
        constexpr float shortestLegPixels = 60;
        const Block& block = figure.block;
        const auto add = [&](Part part, double share) {
            const SceneGrip grip{part, block.id, 0, block.timeOf(share), staging.along(block, share)};
            if (grip.time >= block.start && grip.time <= block.end() + 1e-3) {
                addDot(grip, part, grip.stance.position, figureColour(figure));
            }
        };
        if (block.kind == BlockKind::Orbit || block.kind == BlockKind::SideTrack) {
            add(Part::End, block.shareAt(block.end()));
        }
        for (std::size_t key = 1; key < block.keys.size() && placesAnything(block, 1); ++key) {
            const auto ends = camera.projectSegment(figure.keys[key - 1].position, figure.keys[key].position);
            if (ends && (ends->back() - ends->front()).norm() > shortestLegPixels) {
                add(Part::Insert, (block.keys[key - 1].at + block.keys[key].at) / 2);
            }
        }
    }

    void addPath(const BlockFigure& figure) const {
        for (std::vector<Vec2>& run : projectPath(camera, figure.path)) {
            handles.push_back(
                {static_cast<int>(grips.size()), Handle::Form::Line, figureColour(figure), std::move(run)});
            grips.push_back(
                {Part::Path, figure.block.id, 0, figure.block.start, {figure.path[figure.path.size() / 2]}});
        }
    }

    const Camera& camera;
    const Staging& staging;
    const SceneParts parts;
    std::vector<Handle>& handles;
    std::vector<SceneGrip>& grips;
};

} // namespace

SceneHandles::SceneHandles(Document& document)
    : Manipulator(document.state<Views>().toolContext()), m_views(document.state<Views>()),
      m_open(document.state<OpenCutscene>()) {
    document.state<ViewInput>().addSideTool(*this);
    m_views.addSketcher([this](Sketch& view) { sketch(view); });
    document.state<ShotView>().setExtras([this](Sketch& view) { sketch(view); });
}

bool SceneHandles::isShown() const {
    return m_open.isStaged() || (context().document.isSelected(m_open.id()) && m_views.scene()[m_open.id()].shown);
}

SceneHandles::Found SceneHandles::gather(const Camera& camera) const {
    Found found;
    if (!isShown()) {
        return found;
    }
    Document& document = context().document;
    const bool isInShot = document.state<ShotView>().showsIn(camera);
    found.figures = blockFigures(m_open);
    std::erase_if(found.figures,
                  [&](const BlockFigure& figure) { return isInShot && (!figure.isSelected || isShot(figure.block)); });
    const GripGatherer gatherer{camera, m_open.staging(), m_open.selectedParts(), found.handles, found.grips};
    bool hasFrustum = false;
    for (const BlockFigure& figure : found.figures) {
        hasFrustum = gatherer.addKeys(figure) || hasFrustum;
    }
    const double time = m_open.seconds();
    if (const Block* shot = shotUnderway(m_open.scene(), time); shot && m_open.isStaged() && !isInShot) {
        const SceneGrip grip{SceneGrip::Part::Position, shot->id, SceneGrip::atPlayhead, time,
                             m_open.staging().cameraAt(time)};
        const auto isThere = [&](const SceneGrip& key) {
            return (key.stance.position - grip.stance.position).norm() < 1;
        };
        if (std::ranges::none_of(found.grips, isThere)) {
            gatherer.addDot(grip, grip.part, grip.stance.position, sceneCameraColour);
        }
        if (!hasFrustum) {
            gatherer.addFrustum(grip, turnsAnything(*shot, 0), sceneCameraColour);
        }
    }
    for (const BlockFigure& figure : found.figures) {
        if (figure.isSelected) {
            gatherer.addExtensions(figure);
        }
    }
    for (const BlockFigure& figure : m_offersPaths ? std::span(found.figures) : std::span<BlockFigure>()) {
        gatherer.addPath(figure);
    }
    return found;
}

bool SceneHandles::hover(const Pointer& pointer) {
    m_grip.reset();
    if (!isShown() || !context().document.state<MoverHandles>().suitTheTool() || m_views.scene()[m_open.id()].locked) {
        leave();
        return false;
    }
    m_offersPaths = false;
    const bool isOnDot = Manipulator::hover(pointer);
    m_offersPaths = true;
    if (!isOnDot && !Manipulator::hover(pointer)) {
        return false;
    }
    m_grip = grips(pointer.camera)[*hovered()];
    // The tool's arrows often lie along a path, and matter more.
    if ((m_grip->part == SceneGrip::Part::Path || m_grip->part == SceneGrip::Part::Insert) &&
        m_views.tool().hover(pointer)) {
        leave();
    }
    return hovered().has_value();
}

bool SceneHandles::press(const Pointer& pointer) {
    if (!hover(pointer)) {
        return false;
    }
    m_open.playhead().setPlaying(false);
    if (m_grip->part == SceneGrip::Part::Path) {
        const std::vector<BlockFigure> figures = blockFigures(m_open);
        const std::vector<Vec3>& path =
            std::ranges::find(figures, m_grip->block, [](const BlockFigure& figure) { return figure.block.id; })->path;
        m_grip->stance.position =
            std::ranges::min(path, {}, [&](const Vec3& point) { return pointer.ray().distance(point); });
        selectInScene(context().document, m_open.id(), {blockElement(m_grip->block)});
    } else if (m_grip->part == SceneGrip::Part::Position && m_grip->key != SceneGrip::atPlayhead) {
        const bool isOnlyKey = findBlock(m_open.scene(), m_grip->block)->keys.size() == 1;
        selectInScene(context().document, m_open.id(),
                      {isOnlyKey ? blockElement(m_grip->block) : keyElement({m_grip->block, m_grip->key})});
    }
    startDrag(begin(0, pointer), pointer);
    return true;
}

std::unique_ptr<Gesture> SceneHandles::begin(int /*handle*/, const Pointer& press) const {
    return dragGrip(context(), *m_grip, press);
}

void SceneHandles::release(const Pointer& pointer) {
    const SceneGrip grip = *m_grip;
    Manipulator::release(pointer);
    if (Manipulator::wasOnlyClicked() && grip.part == SceneGrip::Part::Insert) {
        m_open.edit(Tr::tr("Add Key"), [grip](Edit& edit, NodeId id) { insertAtGrip(edit, id, grip); });
    } else if (Manipulator::wasOnlyClicked() && grip.part == SceneGrip::Part::Position &&
               !context().document.state<ShotView>().showsIn(pointer.camera)) {
        m_open.playhead().seek(grip.time);
    }
    leave();
}

void SceneHandles::sketchMoment(Sketch& sketch) const {
    constexpr float overhead = 190;
    constexpr int longestLine = 80;
    const CutsceneMoment moment = m_open.staging().at(m_open.seconds());
    const Vec3& fade = moment.fadeColour;
    FrustumFigure(sketch.camera(), moment.camera)
        .sketch(sketch, withAlpha(sceneCameraColour, 220),
                QColor::fromRgbF(fade.x(), fade.y(), fade.z(), moment.fadeCover));
    if (!moment.line.isEmpty()) {
        const Vec3 feet = m_open.staging().actorAt(moment.speaker, m_open.seconds()).position;
        sketch.label(Vec3(feet + Vec3(0, overhead, 0)), Tr::tr("“%1”").arg(moment.line.left(longestLine).simplified()));
    }
}

void SceneHandles::sketch(Sketch& sketch) const {
    using enum SceneGrip::Part;
    const Camera& camera = sketch.camera();
    const Found found = gather(camera);
    if (m_open.isStaged() && !context().document.state<ShotView>().showsIn(camera)) {
        sketchMoment(sketch);
    }
    for (const BlockFigure& figure : found.figures) {
        for (std::size_t key = 0; figure.isSelected && isShot(figure.block) && key < figure.keys.size(); ++key) {
            FrustumFigure(camera, figure.keys[key], 30).sketch(sketch, figureColour(figure));
        }
    }
    std::for_each(found.handles.rbegin(), found.handles.rend(), [&](const Handle& handle) {
        const SceneGrip& grip = found.grips[handle.id];
        const bool isHovered = handle.id == hovered() && sketch.isActiveView() && !isDragging();
        if (grip.part == Roll && grip.key != SceneGrip::atPlayhead) {
            FrustumFigure(camera, grip.stance).sketch(sketch, handle.colour);
        } else if (grip.part == Heading) {
            sketch.line(grip.stance.position, headingTip(camera, grip.stance), handle.colour, 2);
        }
        if (grip.part == Insert) {
            sketchPlusHandle(sketch, handle, isHovered);
        } else if ((grip.part == Aim || grip.part == Lens || grip.part == Roll) && !isHovered) {
            sketch.dot(handle.pixels.front(), handle.colour, 4);
        } else {
            sketchHandle(sketch, handle, isHovered);
        }
    });
    if (hasDragged()) {
        Manipulator::sketch(sketch);
    }
}

} // namespace psy
