#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/base/names.h"
#include "core/check/check.h"
#include "core/check/enclosure.h"
#include "core/check/facing.h"
#include "core/check/validators.h"
#include "core/collision/polygon_edits.h"
#include "core/collision/walker.h"
#include "core/geometry/fragments.h"
#include "core/geometry/geometry.h"
#include "core/level/collision_edits.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/texture_edits.h"
#include "core/level/transform_edits.h"
#include "core/octree/collision_builder.h"
#include "core/octree/coverage.h"

#include <set>

namespace psy {
namespace {

Vec3 finiteOr(const Vec3& value, float fallback) {
    return value.array().isFinite().select(value, Vec3::Constant(fallback));
}

void resetFieldsThatAreNotFinite(Node& node) {
    const Box3 extent = plb::storedBox(node.extent);
    std::visit(
        [&](auto& record) {
            if constexpr (requires { record.position; }) {
                record.position = finiteOr(record.position, 0);
            }
            if constexpr (requires { record.rotation; }) {
                record.rotation = finiteOr(record.rotation, 0);
            }
            if constexpr (requires { record.scale; }) {
                record.scale = finiteOr(record.scale, 1);
            }
            if constexpr (requires { record.bounds; }) {
                record.bounds = record.bounds.sizes().allFinite() ? record.bounds : extent;
            }
            if constexpr (requires { record.extent; }) {
                record.extent = {finiteOr(record.extent.min(), -50), finiteOr(record.extent.max(), 50)};
            }
        },
        node.record);
}

/// The fragment without its unusable triangles, in as many pieces as it needs. A sound one comes back as it is.
Fragments repairedFragment(Shared<plb::Fragment> fragment) {
    if (!std::isfinite(fragment->uvScale)) {
        fragment.edit().uvScale = 1;
    }
    const auto& vertices = fragment->vertices;
    const auto isFinite = [](const plb::Vertex& vertex) { return vertex.position.allFinite(); };
    if (vertices.size() <= plb::maxVertices && std::all_of(vertices.begin(), vertices.end(), isFinite) &&
        std::all_of(fragment->indices.begin(), fragment->indices.end(),
                    [&](u16 index) { return index < vertices.size(); })) {
        const Box3 extent = plb::storedBox(boundsOf(vertices));
        if (!fragment->bounds.sizes().allFinite() || !grownBox(fragment->bounds, boundsSlack).contains(extent)) {
            fragment.edit().bounds = extent;
        }
        return {fragment};
    }
    const Geometry geometry = unpackFragment(*fragment);
    std::vector<u32> faces;
    for (u32 face = 0; face < geometry.triangleCount(); ++face) {
        if (const auto [a, b, c] = geometry.triangle(face); (a + b + c).allFinite()) {
            faces.push_back(face);
        }
    }
    return faces.empty() ? Fragments() : repackLike(pickFaces(geometry, faces), *fragment);
}

void clearUnknownTextures(Level& level, NodeId mesh) {
    const auto isUnknown = [count = level.textures->size()](u32 index) {
        return index != plb::noIndex && index >= count;
    };
    // The layers close up, since they are a list.
    for (auto& fragment : level.edit(mesh).mesh()->fragments) {
        if (std::ranges::any_of(fragment->material.textures, isUnknown)) {
            std::erase_if(fragment.edit().material.textures, isUnknown);
        }
    }
    remapTextures(level, mesh, [&](u32 index) { return isUnknown(index) ? plb::noIndex : index; });
}

/// Each fix looks at the node as it is now, so that fixes of one node do not get in each other's way.
class Fixer {
public:
    Fixer(Level& level, const Progress& progress) : m_level(level), m_progress(progress) {}

    void fix(ProblemKind kind, const NodeIds& nodes) {
        switch (kind) {
        case ProblemKind::OutsideCube:
            fitCollisionBoxes(m_level, nodes, m_progress);
            break;
        case ProblemKind::SingleCell:
            changeOctreeSettings(
                m_level, nodes, [](OctreeSettings& settings) { settings.singleCell = false; }, m_progress);
            break;
        case ProblemKind::MissingFromCells:
        case ProblemKind::CubeLength:
            rebuildCollision(m_level, nodes, m_progress);
            break;
        case ProblemKind::NoCollision:
            generateStaticCollision();
            break;
        case ProblemKind::DomainBounds:
            fitDomainBounds(m_level);
            break;
        case ProblemKind::DuplicateEntityName:
            renameEntities(nodes);
            break;
        case ProblemKind::NoStart:
        case ProblemKind::StartWithoutFloor:
        case ProblemKind::StartInSolid:
            placeStarts(nodes);
            break;
        default:
            for (const NodeId id : nodes) {
                m_progress.report(0);
                if (m_level.find(id)) { // Splitting a mesh's collision replaces its parts.
                    fixNode(kind, id);
                }
            }
        }
    }

private:
    void fixNode(ProblemKind kind, NodeId id) {
        switch (kind) {
        case ProblemKind::OutsideBounds:
            setCollisionBounds(m_level, id, std::nullopt);
            break;
        case ProblemKind::NoBox:
            addBoxFor(m_level, id);
            break;
        case ProblemKind::PlaneFactor:
            recomputeFactors(id);
            break;
        case ProblemKind::InsideOut:
            flipOpposed(id);
            break;
        case ProblemKind::MeshBounds:
            repairFragments(id);
            m_level.edit(id).mesh()->bounds = plb::storedBox(boundsOf(*m_level[id].mesh()));
            break;
        case ProblemKind::BadScale:
            repairScale(id);
            break;
        case ProblemKind::ZeroArea:
            repairCollision(id, kind);
            break;
        case ProblemKind::NotFinite:
            resetFieldsThatAreNotFinite(m_level.edit(id));
            [[fallthrough]];
        default:
            repairNode(id, kind);
        }
    }

    void repairNode(NodeId id, ProblemKind kind) {
        if (m_level[id].mesh()) {
            repairFragments(id);
            repairCollision(id, kind);
        } else if (m_level[id].kind() == NodeKind::Domain) {
            fitDomainBounds(m_level);
        } else if (auto* entity = m_level.edit(id).as<plb::Entity>()) {
            const std::size_t dataCount = m_level[m_level[id].parent].as<plb::DomainBody>()->entityData.size();
            entity->mesh = plb::noIndex;
            entity->data = entity->data < dataCount ? entity->data : plb::noIndex;
        }
    }

    void repairFragments(NodeId id) {
        Fragments repaired;
        for (const auto& fragment : m_level[id].mesh()->fragments) {
            const Fragments pieces = repairedFragment(fragment);
            repaired.insert(repaired.end(), pieces.begin(), pieces.end());
        }
        m_level.edit(id).mesh()->fragments = std::move(repaired);
        clearUnknownTextures(m_level, id);
    }

    /// Leaves the collision alone if the problem was the mesh's and not its own.
    void repairCollision(NodeId id, ProblemKind kind) {
        Problems own;
        if (const plb::Collision* collision = m_level[id].collision()) {
            checkCollision(*collision, {}, m_level.conventions, own);
        }
        if (std::none_of(own.begin(), own.end(), [&](const Problem& problem) { return problem.kind == kind; })) {
            return;
        }
        const plb::Collision& collision = *m_level[id].collision();
        const std::vector<u32> degenerate = degeneratePolygons(collision);
        if (collision.vertices.size() > plb::maxVertices) {
            setCollision(m_level, std::array{id}, [&](const Node&) { return collisionSoup(m_level, id); });
        } else if (!degenerate.empty() ||
                   !std::all_of(collision.vertices.begin(), collision.vertices.end(),
                                [](const Vec3& vertex) { return std::isfinite(3 * vertex.sum()); })) {
            removePolygons(m_level, id, degenerate);
        } else {
            rebuildCollision(m_level, std::array{id});
        }
    }

    void recomputeFactors(NodeId id) {
        if (m_level[id].collision()) {
            plb::Collision& collision = m_level.edit(id).mesh()->collision->edit();
            for (u32 polygon = 0; polygon < collision.polygons.size(); ++polygon) {
                if (const auto corners = usableTriangle(collision, polygon)) {
                    collision.polygons[polygon].factor = planeFactor(*corners);
                }
            }
        }
    }

    /// Polygons that lie on nothing drawn go with the majority.
    void flipOpposed(NodeId id) {
        if (const plb::Collision* collision = m_level[id].collision()) {
            const std::size_t count = collision->polygons.size();
            const Facing facing = compareFacing(*collision, drawnUnderCollision(m_level, m_level[id]), count);
            const QSet<u32> agreeing(facing.agreeing.begin(), facing.agreeing.end());
            std::vector<u32> flipped;
            for (u32 polygon = 0; polygon < count; ++polygon) {
                if (!agreeing.contains(polygon)) {
                    flipped.push_back(polygon);
                }
            }
            flipPolygons(m_level, id, flipped);
        }
    }

    void repairScale(NodeId id) {
        Vec3& scale = m_level.edit(id).mesh()->scale;
        scale = (scale.array() == 0).select(Vec3::Ones(), scale);
        if (scale.prod() < 0) {
            const Affine mirrored = localTransform(m_level[id]);
            scale = scale.cwiseAbs();
            setLocalTransform(m_level, id, mirrored);
        }
    }

    void generateStaticCollision() {
        QSet<NodeId> still = staticMeshes(m_level);
        const QList<NodeId> actors = actorMeshes(m_level).values();
        for (const NodeId id : nodesOfKind(m_level, NodeKind::Mesh, actors)) {
            if (!isRigged(*m_level[id].mesh())) {
                still.insert(id);
            }
        }
        NodeIds meshes = nodesOfKind(m_level, NodeKind::Mesh);
        std::erase_if(meshes, [&](NodeId id) { return !still.empty() && !still.contains(id); });
        generateCollision(m_level, meshes, m_progress);
    }

    void renameEntities(const NodeIds& entities) {
        NodeNames names(m_level);
        for (const NodeId id : entities) {
            renameNode(m_level, id, names.numbered(NodeKind::Entity, m_level[id].name()));
        }
    }

    /// The root stands for a start that has yet to be added.
    void placeStarts(const NodeIds& starts) {
        CollisionWorld world(m_level);
        for (const NodeId id : starts) {
            if (id == rootNode) {
                const Box3 bounds = plb::storedBox(worldBounds(withoutHelpers(m_level), std::array{rootNode}));
                const Vec3 top(bounds.center().x(), bounds.max().y(), bounds.center().z());
                const auto below = floorUnder(world, top);
                const Vec3 position = below && below->normal.y() >= walkableNormalY
                                          ? below->point
                                          : nearestFloor(world, top).value_or(top);
                addEntity(m_level, rootNode, playerStartClass, Affine(Eigen::Translation3f(position)));
                continue;
            }
            const Vec3 position = m_level[id].as<plb::Entity>()->position;
            std::optional<Vec3> place = topOfSolidAround(world, position);
            place = place || floorUnder(world, position) ? place : nearestFloor(world, position);
            if (place) {
                transformNodes(m_level, std::array{id}, Affine(Eigen::Translation3f(*place - position)));
            }
        }
    }

    Level& m_level;
    Progress m_progress;
};

} // namespace

void fixProblems(Level& level, std::span<const Problem> problems, const Progress& progress) {
    std::map<ProblemKind, std::set<NodeId>> nodesByKind;
    for (const Problem& problem : problems) {
        if (!problem.fix.isEmpty()) {
            nodesByKind[problem.kind].insert(problem.node);
        }
    }
    Fixer fixer(level, progress);
    for (const auto& [kind, nodes] : nodesByKind) {
        NodeIds present;
        std::copy_if(nodes.begin(), nodes.end(), std::back_inserter(present),
                     [&](NodeId id) { return level.find(id); });
        fixer.fix(kind, present);
    }
}

} // namespace psy
