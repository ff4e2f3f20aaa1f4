#include "editor/tools/views.h"

#include "core/level/groups.h"
#include "core/level/queries.h"
#include "editor/tools/element_picker.h"
#include "editor/tools/markers.h"
#include "editor/tools/view_saving.h"

namespace psy {
namespace {

/// Enough of the drawn vertices inside a box to give their outline.
std::vector<Vec3> sampleVertices(const PlacedScene& scene, const Box3& bounds) {
    constexpr std::size_t wanted = 20'000;
    const std::size_t perFragment = std::clamp<std::size_t>(wanted / scene.nodes().size(), 2, 1000);
    std::vector<Vec3> points;
    for (const Placed& placed : scene.nodes()) {
        if (placed.shown && placed.node->mesh() && bounds.contains(placed.bounds)) {
            for (const auto& fragment : placed.node->mesh()->fragments) {
                for (std::size_t at = 0; at < fragment->vertices.size();
                     at += fragment->vertices.size() / perFragment + 1) {
                    points.push_back(placed.world * fragment->vertices[at].position);
                }
            }
        }
    }
    std::erase_if(points, [](const Vec3& point) { return !point.allFinite(); });
    return points;
}

/// A mesh whose elements are being picked has its cage instead, in which an outline would pass for selected edges.
NodeIds outlinedNodes(const Level& level, Document& document) {
    NodeIds nodes = nodesUnder(level, document.shownSelection().nodes);
    if (document.state<ElementPicking>().isOn()) {
        std::erase_if(nodes, [&](NodeId id) { return level[id].mesh() && document.isSelected(id); });
    }
    return nodes;
}

/// Each with the entity whose model it is in, if any.
QSet<std::pair<NodeId, NodeId>> posedMeshes(const ShownPoses& poses) {
    QSet<std::pair<NodeId, NodeId>> posed;
    const auto add = [&](NodeId entity, const MeshPoses& meshes) {
        std::for_each(meshes.keyBegin(), meshes.keyEnd(), [&](NodeId mesh) { posed.insert({entity, mesh}); });
    };
    add(noNode, poses.meshes);
    for (const auto& [entity, meshes] : poses.models.asKeyValueRange()) {
        add(entity, meshes);
    }
    return posed;
}

} // namespace

Views::Views(Document& document) : m_document(document), m_scene(document.level()) {
    connect(&document, &Document::levelChanged, this, &Views::followLevel);
    connect(&document, &Document::selectionChanged, this, &Views::followSelection);
    connect(&document.state<ElementPicking>(), &ElementPicking::changed, this, &Views::followSelection);
    connect(&document, &Document::aboutToSave, this, &Views::storeView);
    connect(&document, &Document::currentChanged, this, [this] {
        if (!m_document.isCurrent()) {
            m_picker.forget();
            m_content.source.forgetBounds();
        }
    });
    m_content.source.updateReferenced();
    showMarkers();
    showChanges({});
    setSize(m_size);
}

void Views::followLevel() {
    const Level& level = m_document.level();
    const bool restyled = level.textures != m_scene.level().textures || level.referenced != m_scene.level().referenced;
    const NodeIds changed = m_scene.update(level);
    m_content.source.updateReferenced();
    m_content.hovered.clear();
    showChanges(changed);
    if (restyled) {
        Q_EMIT everythingChanged();
    }
}

void Views::showChanges(const NodeIds& ids) {
    for (Pane& pane : m_panes) {
        pane.rig.setSceneBounds(m_content.source.reach());
    }
    const auto isMarked = [&](NodeId id) {
        return m_marked.contains(id) || (m_scene[id].node && hasMarker(*m_scene[id].node));
    };
    if (std::ranges::any_of(ids, isMarked)) {
        showMarkers();
    }
    if (m_content.cuts.follow(ids)) {
        setOverlay(ViewContent::cutsOverlay, m_content.cuts.overlay());
    }
    m_content.selected = outlinedNodes(m_scene.level(), m_document);
    Q_EMIT nodesChanged(ids);
    Q_EMIT drawNeeded();
    resketch();
}

void Views::showMarkers() {
    m_marked.clear();
    for (const Placed& placed : m_scene.nodes()) {
        if (placed.node && hasMarker(*placed.node)) {
            m_marked.insert(placed.node->id);
        }
    }
    setOverlay("markers", markerOverlay(m_scene, m_document));
}

void Views::followSelection() {
    const auto anyMarked = [&] {
        return std::any_of(m_content.selected.begin(), m_content.selected.end(),
                           [&](NodeId id) { return m_marked.contains(id); });
    };
    const bool hadMarkers = anyMarked();
    m_content.editsElements = m_document.state<ElementPicking>().isOn();
    m_content.selected = outlinedNodes(m_scene.level(), m_document);
    m_content.hovered.clear();
    if (hadMarkers || anyMarked()) {
        setOverlay("markers", markerOverlay(m_scene, m_document));
    }
    Q_EMIT drawNeeded();
    resketch();
}

void Views::setHovered(NodeId id) {
    NodeIds hovered = id == noNode || m_document.isSelected(id) ? NodeIds() : NodeIds{id};
    if (!hovered.empty() && isGroup(m_scene.level()[id])) {
        hovered = nodesUnder(m_scene.level(), hovered);
    }
    if (std::exchange(m_content.hovered, hovered) != hovered) {
        Q_EMIT drawNeeded();
    }
}

void Views::isolate(const NodeIds& ids) {
    showChanges(m_scene.isolate(ids));
    Q_EMIT everythingChanged();
}

void Views::stage(StagedNodes staged) {
    if (const NodeIds changed = m_scene.stage(std::move(staged)); !changed.empty()) {
        showChanges(changed);
    }
}

void Views::setShot(std::function<void(Sketch&)> sketcher) {
    m_shotSketcher = std::move(sketcher);
    m_content.showsShot = m_shotSketcher != nullptr;
    showSection();
    Q_EMIT overlaysChanged();
    cameraMoved();
}

void Views::cameraMoved() {
    if (m_pointer) {
        m_pointer->camera = camera();
    }
    Q_EMIT cameraChanged();
    Q_EMIT drawNeeded();
    resketch();
}

void Views::frame(const Box3& bounds) {
    for (Pane& pane : m_panes) {
        pane.rig.frame(bounds);
    }
    for (Pane& unseen : std::span(m_panes).subspan(panes().size())) {
        unseen.rig.finishAnimation();
    }
    cameraMoved();
}

void Views::frameOpeningView() {
    const Box3 bounds = m_scene.playableBounds();
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        CameraRig& rig = m_panes[index].rig;
        rig.jumpTo({});
        if (index > 0) {
            rig.lookFrom(static_cast<int>(index % 3), true);
        }
        rig.frame(bounds, index == 0 ? sampleVertices(m_scene, bounds) : std::vector<Vec3>());
        rig.finishAnimation();
    }
    cameraMoved();
}

void Views::showSavedView() {
    const auto saved = m_document.committed().components.get<SavedView>();
    for (std::size_t index = 0; index < std::min(saved.modes.size(), m_content.modes.size()); ++index) {
        if (const int mode = saved.modes[index]; mode >= 0 && mode < viewModeCount) {
            m_content.modes[index] = static_cast<ViewMode>(mode);
        }
    }
    setSection(sectionOf(saved.section));
    if (saved.cameras.size() != m_panes.size() ||
        !std::ranges::all_of(saved.cameras, [](const SavedView::Pose& pose) { return cameraOf(pose).has_value(); })) {
        frameOpeningView();
        return;
    }
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        m_panes[index].rig.jumpTo(*cameraOf(saved.cameras[index]));
    }
    cameraMoved();
}

void Views::storeView(Level& level) const {
    SavedView view{.section = savedSection(m_content.options.section)};
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        view.cameras.push_back(savedPose(m_panes[index].rig.goal()));
        view.modes.push_back(static_cast<int>(m_content.modes[index]));
    }
    level.components.set(std::move(view));
}

void Views::takeSettingsFrom(const Views& other) {
    m_toolOptions = other.m_toolOptions;
    m_size = other.m_size;
    ViewOptions shared = other.options();
    shared.mode = options().mode;
    shared.section = options().section;
    setOptions(shared);
    setFourViews(other.m_fourViews);
}

void Views::setActivePane(std::size_t pane) {
    if (std::exchange(m_activePane, pane) != pane) {
        Q_EMIT optionsChanged();
    }
}

void Views::setFourViews(bool four) {
    m_fourViews = four;
    setActivePane(0);
    m_pointer.reset();
    setSize(m_size);
}

void Views::setSize(QSize size) {
    constexpr int gap = 2;
    m_size = size;
    const QSize quarter = (size - QSize(gap, gap)) / 2;
    for (int index = 0; index < std::ssize(m_panes); ++index) {
        const QPoint corner(index % 2 == 0 ? 0 : size.width() - quarter.width(),
                            index < 2 ? 0 : size.height() - quarter.height());
        const QRect area(corner, (index == 0 && !isSplit() ? size : quarter).expandedTo({1, 1}));
        m_panes[index].area = area;
        m_panes[index].rig.setSize({area.width(), area.height()});
    }
    cameraMoved();
}

ViewOptions Views::options() const {
    ViewOptions own = m_content.options;
    own.mode = m_content.modes[m_activePane];
    return own;
}

void Views::setOptions(const ViewOptions& options) {
    m_content.options = options;
    m_content.modes[m_activePane] = options.mode;
    showSection();
    Q_EMIT optionsChanged();
    Q_EMIT drawNeeded();
    resketch();
}

void Views::showSection() {
    if (const Section shown = m_content.shownOptions().section; shown != section()) {
        m_content.cuts.setSection(shown);
        m_content.hovered.clear();
        setOverlay(ViewContent::cutsOverlay, m_content.cuts.overlay());
        Q_EMIT sectionChanged();
    }
}

void Views::setOverlay(const QString& name, Overlay overlay) {
    if (overlay.empty() && m_content.overlays.erase(name) == 0) {
        return;
    }
    if (!overlay.empty()) {
        m_content.overlays[name] = std::move(overlay);
    }
    Q_EMIT overlaysChanged();
    Q_EMIT drawNeeded();
}

void Views::setStandIns(QHash<NodeId, Shared<plb::Fragment>> standIns) {
    m_content.source.setStandIns(std::move(standIns));
}

void Views::setProps(const std::vector<Prop>& props) {
    m_content.source.setProps(props);
    Q_EMIT everythingChanged();
    Q_EMIT drawNeeded();
}

void Views::setAtmosphere(const Atmosphere& atmosphere) {
    if (std::exchange(m_content.atmosphere, atmosphere) != atmosphere) {
        Q_EMIT everythingChanged();
        Q_EMIT drawNeeded();
    }
}

void Views::setBake(std::shared_ptr<const LightBake> bake) {
    m_content.source.setBake(std::move(bake));
    Q_EMIT everythingChanged();
    Q_EMIT drawNeeded();
}

void Views::setPoses(ShownPoses poses) {
    const bool areOthers = posedMeshes(poses) != posedMeshes(m_content.source.poses());
    m_content.source.setPoses(std::move(poses));
    if (areOthers) {
        const MeshPoses& own = m_content.source.poses().meshes;
        if (m_content.cuts.setPosed({own.keyBegin(), own.keyEnd()})) {
            setOverlay(ViewContent::cutsOverlay, m_content.cuts.overlay());
        }
        Q_EMIT everythingChanged();
    }
    Q_EMIT posesChanged();
    Q_EMIT overlaysChanged();
    Q_EMIT drawNeeded();
}

void Views::setPlayerView(std::optional<PlayerView> view) {
    const bool beginsOrEnds = view.has_value() != m_content.player.has_value();
    m_content.player = std::move(view);
    if (beginsOrEnds) {
        setActivePane(0);
        setSize(m_size);
        showSection();
        Q_EMIT everythingChanged();
    }
    Q_EMIT overlaysChanged();
    Q_EMIT drawNeeded();
}

void Views::sketch(Sketch& sketch) const {
    const auto sketchWith = [&](const auto& sketcher) { sketcher(sketch); };
    const bool isShot = m_shotSketcher && sketch.camera() == m_panes[0].rig.shown();
    if (isShot) {
        m_shotSketcher(sketch);
    } else if (!m_tool->steersCamera()) {
        std::ranges::for_each(m_sketchers, sketchWith);
    }
    if (!m_content.player && !isShot) {
        std::ranges::for_each(m_legends, sketchWith);
    }
    m_tool->sketch(sketch);
    if (m_tool != &m_selectTool) {
        m_selectTool.sketch(sketch);
    }
}

void Views::useTool(const QString& id, const ToolFactory& make) {
    if (!id.isEmpty() && !m_tools.contains(id)) {
        m_tools.emplace(id, make(*this));
    }
    setTool(id.isEmpty() ? m_selectTool : *m_tools.at(id));
}

QString Views::toolId() const {
    const auto found = std::ranges::find_if(m_tools, [&](const auto& entry) { return entry.second.get() == m_tool; });
    return found == m_tools.end() ? QString() : found->first;
}

void Views::setTool(Tool& tool) {
    if (&tool == m_tool) {
        return;
    }
    Q_EMIT toolAboutToChange();
    m_previousTool = std::exchange(m_tool, &tool);
    m_previousTool->leave();
    m_previousTool->deactivate();
    setHovered(noNode);
    m_tool->activate();
    if (const auto walked = m_tool->steersCamera() ? std::optional(m_activePane) : std::nullopt;
        std::exchange(m_content.walkedView, walked) != walked) {
        showSection();
        Q_EMIT drawNeeded();
    }
    Q_EMIT toolChanged();
    resketch();
}

} // namespace psy
