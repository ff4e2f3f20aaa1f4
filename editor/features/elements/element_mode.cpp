#include "editor/features/elements/element_mode.h"

#include "core/author/face_edits.h"
#include "core/level/queries.h"
#include "editor/features/author/face_elements.h"

#include <QScopedValueRollback>

namespace psy {
namespace {

std::optional<ElementType> typeSelectedBy(const QString& toolId) {
    const auto found = std::ranges::find_if(elementToolIds, [&](const char* id) { return toolId == id; });
    return found == elementToolIds.end() ? std::nullopt
                                         : std::optional(static_cast<ElementType>(found - elementToolIds.begin()));
}

} // namespace

ElementMode::ElementMode(Document& document)
    : m_document(document), m_views(document.state<Views>()), m_known(document.state<KnownMeshes>()),
      m_settings(document.state<ElementSettings>()),
      m_kinds{&document.state<VertexElements>(), &document.state<EdgeElements>(), &document.state<FaceElements>()} {
    connect(&m_views, &Views::toolChanged, this, [this] { update(!m_isEndingOperation); });
    connect(&document, &Document::selectionChanged, this, [this] { update(false); });
    connect(&document, &Document::currentChanged, this, [this] {
        if (!m_document.isCurrent()) {
            m_known.clear();
        }
    });
    update(false);
}

void ElementMode::update(bool convertsSelection) {
    static const QStringList manipulators{"tool.move", "tool.rotate", "tool.scale", "tool.resize"};
    const QString tool = m_views.toolId();
    const MeshElements* selected = meshKindOf(m_document.elements());
    std::optional<ElementType> type = typeSelectedBy(tool);
    if (type && selected && selected->type() != type && !convertsSelection) {
        m_views.useTool(elementToolIds[static_cast<int>(selected->type())], elementTool(selected->type()));
        return;
    }
    if (tool.startsWith("elements.")) {
        type = selected ? selected->type() : m_type.value_or(ElementType::Edge);
    } else if (manipulators.contains(tool) && (selected || m_isSelecting)) {
        type = selected ? selected->type() : m_type;
    }
    const bool isAnother = std::exchange(m_type, type) != type;
    if (type && selected && selected->type() != type) {
        convertSelection(*type);
    }
    if (isAnother) {
        Q_EMIT typeChanged();
    }
}

void ElementMode::convertSelection(ElementType type) {
    const ElementType was = meshKindOf(m_document.elements())->type();
    ElementsByNode elements;
    for (const auto& [mesh, ids] : m_document.elements().byNode()) {
        elements[mesh] = converted(m_known.cageOf(m_document.committed()[mesh])->topology(), {was, ids}, type).ids;
    }
    select(m_document.selection(), std::move(elements));
}

void ElementMode::select(const NodeIds& nodes, ElementsByNode elements) {
    const QScopedValueRollback selecting(m_isSelecting, !nodes.empty() || !elements.empty());
    m_document.select(nodes, {kind(), std::move(elements)});
}

void ElementMode::endOperation() {
    const QScopedValueRollback ending(m_isEndingOperation, true);
    m_views.leaveTool();
}

bool ElementMode::isEditable(NodeId id) const {
    const PlacedScene& scene = m_views.scene();
    return id < scene.nodes().size() && scene[id].shown && !scene[id].locked && scene[id].node->mesh() &&
           !scene[id].node->mesh()->fragments.empty() && m_document.committed().find(id) &&
           !faceEditRefusal(scene.level(), id);
}

NodeIds ElementMode::meshes() const {
    // Past this it is a selection of objects, which is not worth a cage for each.
    constexpr std::size_t mostMeshes = 256;
    NodeIds meshes;
    const NodeIds& selection = m_document.selection();
    std::copy_if(selection.rbegin(), selection.rend(), std::back_inserter(meshes), [&](NodeId id) {
        return (meshes.size() < mostMeshes || m_document.elements().byNode().contains(id)) && isEditable(id);
    });
    return meshes;
}

PlacedCage ElementMode::placed(const Level& level, NodeId mesh) const {
    return {mesh, m_known.cageOf(level[mesh]), worldTransform(level, mesh),
            m_settings.options().selectsThrough || m_views.options().seesThrough() || isDrawnApart(level[mesh])};
}

std::vector<PlacedCage> ElementMode::cagesOf(const NodeIds& meshes, bool waits) {
    std::ptrdiff_t quickTriangles = 20'000;
    const Level& level = m_document.level();
    std::vector<PlacedCage> cages;
    std::vector<std::shared_ptr<const KnownMesh>> slow;
    for (const NodeId mesh : meshes) {
        const auto known = m_known.of(level[mesh]);
        const bool isReady = waits || known->readyCage();
        quickTriangles -= isReady ? 0 : static_cast<std::ptrdiff_t>(known->triangles());
        if (isReady || quickTriangles >= 0) {
            cages.push_back(placed(level, mesh));
        } else {
            slow.push_back(known);
        }
    }
    if (!slow.empty() && !m_job.isRunning()) {
        m_job.start(
            [slow](const Progress& progress) {
                parallelFor(
                    slow.size(), [&](std::size_t at) { slow[at]->cage(); }, progress);
            },
            [this, slow, level] {
                Q_EMIT cageMade();
                m_comparing.start(
                    [slow, level](const Progress& progress) {
                        parallelFor(
                            slow.size(), [&](std::size_t at) { slow[at]->compareCollision(level); }, progress);
                    },
                    [] {});
            });
    }
    return cages;
}

std::vector<PlacedCage> ElementMode::committedCagesOf(const NodeIds& meshes) const {
    std::vector<PlacedCage> cages;
    cages.reserve(meshes.size());
    for (const NodeId mesh : meshes) {
        cages.push_back(placed(m_document.committed(), mesh));
    }
    return cages;
}

} // namespace psy
