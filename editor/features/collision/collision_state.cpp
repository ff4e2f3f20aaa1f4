#include "editor/features/collision/collision_state.h"

#include "core/base/error.h"
#include "core/level/queries.h"

namespace psy {

Vec4 CollisionDisplay::Section::plane() const {
    return (Vec4::Unit(axis) - position * Vec4::UnitW()) * (keepsHighSide ? 1 : -1);
}

CollisionState::CollisionState(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::committedChanged, this, &CollisionState::followLevel);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_cell || !m_polygons.empty()) {
            pickPolygons({});
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        m_lastTree.reset();
        pickPolygons({});
        changeDisplay([](CollisionDisplay& display) { display.section.reset(); });
    });
}

void CollisionState::changeDisplay(const std::function<void(CollisionDisplay&)>& change) {
    const CollisionDisplay before = m_display;
    change(m_display);
    if (m_display != before) {
        Q_EMIT displayChanged();
    }
}

std::size_t CollisionState::polygonCount() const {
    std::size_t count = 0;
    for (const auto& [mesh, polygons] : m_polygons) {
        count += polygons.size();
    }
    return count;
}

void CollisionState::pickPolygons(PolygonsByMesh polygons) {
    m_pickedIn = m_document.committed();
    std::erase_if(polygons, [&](const auto& entry) {
        return entry.second.empty() || !hasPolygons(m_pickedIn.find(entry.first));
    });
    m_polygons = std::move(polygons);
    m_cell.reset();
    Q_EMIT pickChanged();
}

void CollisionState::pickCell(const CellOfMesh& cell) {
    if (const auto tree = treeOf(cell.mesh); tree && cell.cell < tree->view.cells().size() && m_cell != cell) {
        m_pickedIn = m_document.committed();
        m_polygons.clear();
        m_cell = cell;
        Q_EMIT pickChanged();
    }
}

void CollisionState::followLevel() {
    const Level before = std::exchange(m_pickedIn, m_document.committed());
    const Level& level = m_pickedIn;
    const auto renumbered = [&](const auto& entry) {
        if (!hasPolygons(level.find(entry.first))) {
            return true;
        }
        const plb::Collision& was = *before[entry.first].collision();
        const plb::Collision& now = *level[entry.first].collision();
        return was.polygons.size() != now.polygons.size() || was.vertices.size() != now.vertices.size();
    };
    const bool cellIsGone = m_cell && (!level.find(m_cell->mesh) || level.conventions != before.conventions ||
                                       level[m_cell->mesh].collision() != before[m_cell->mesh].collision());
    if (cellIsGone) {
        m_cell.reset();
    }
    if (std::erase_if(m_polygons, renumbered) > 0 || cellIsGone) {
        Q_EMIT pickChanged();
    }
}

void CollisionState::editPolygons(const QString& label,
                                  const std::function<void(Level&, NodeId, std::span<const u32>)>& change) {
    m_document.edit(label, [picked = m_polygons, change](Edit& edit) {
        for (const auto& [mesh, polygons] : picked) {
            if (isLocked(edit.level, mesh)) {
                edit.notes.append(Tr::tr("'%1' is locked, so it was left as it is.").arg(edit.level[mesh].name()));
            } else {
                change(edit.level, mesh, polygons);
            }
        }
    });
}

std::shared_ptr<const StoredTree> CollisionState::treeOf(NodeId mesh) const {
    const Level& level = m_document.committed();
    if (!hasPolygons(level.find(mesh))) {
        return nullptr;
    }
    const Shared<plb::Collision>& collision = *level[mesh].mesh()->collision;
    if (!m_lastTree || m_lastTree->collision != collision || m_lastTree->conventions != level.conventions) {
        m_lastTree = std::make_shared<StoredTree>(collision, level.conventions);
    }
    return m_lastTree;
}

bool hasPolygons(const Node* node) {
    return node && node->collision() && !node->collision()->polygons.empty();
}

NodeIds editableMeshes(const Level& level, const NodeIds& selection) {
    NodeIds meshes = nodesOfKind(level, NodeKind::Mesh, selection);
    std::erase_if(meshes, [&](NodeId id) { return isLocked(level, id); });
    return meshes;
}

} // namespace psy
