#include "core/level/transform_edits.h"

#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/level/box_pairs.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"

namespace psy {
namespace {

/// Leaves alone each component that differs only by rounding.
void assignChanged(Vec3& stored, const Vec3& value, const Vec3& tolerance) {
    stored = ((stored - value).cwiseAbs().array() <= tolerance.array()).select(stored, value);
}

void assignRotation(Vec3& eulerRadians, const Mat3& rotation) {
    if (!((rotationFromEuler(eulerRadians) - rotation).cwiseAbs().maxCoeff() <= 2e-6F)) {
        assignChanged(eulerRadians, eulerFromRotation(rotation, eulerRadians), Vec3::Constant(5e-7F));
    }
}

template <class NodeType>
auto* storedPart(NodeType& node, TransformPart part) {
    using Result = std::conditional_t<std::is_const_v<NodeType>, const Vec3*, Vec3*>;
    return std::visit(
        [part](auto& record) -> Result {
            if constexpr (requires { record.scale; }) {
                return part == TransformPart::Position
                           ? &record.position
                           : (part == TransformPart::Rotation ? &record.rotation : &record.scale);
            } else if constexpr (requires { record.rotation; }) {
                return part == TransformPart::Position ? &record.position
                                                       : (part == TransformPart::Rotation ? &record.rotation : nullptr);
            } else if constexpr (requires { record.position; }) {
                return part == TransformPart::Position ? &record.position : nullptr;
            }
            return nullptr;
        },
        node.record);
}

/// Throws unless shear or a mirror can be baked into the node and all under it.
void checkBakeable(const Level& level, NodeId top) {
    level.forEach(
        [&](const Node& node) {
            if (node.mesh() && isRigged(*node.mesh())) {
                throw Error(
                    Tr::tr("'%1' has a skeleton or skin, so it cannot be mirrored or sheared.").arg(node.name()));
            }
        },
        top);
}

void setLinear(Level& level, NodeId id, const Mat3& linear) {
    if (level[id].kind() == NodeKind::Light) {
        if (level[id].as<plb::Light>()->hasDirection()) {
            Vec3& direction = level.edit(id).as<plb::Light>()->direction;
            const float length = direction.norm() > 0 ? direction.norm() : 1;
            assignChanged(direction, -linear.col(1).normalized() * length, Vec3::Constant(1e-6F));
        }
        return;
    }
    const Mat3 old = localTransform(level[id]).linear();
    const Decomposition parts = decompose(linear, old.colwise().normalized());
    if (parts.remainder && !level[id].mesh()) {
        throw Error(Tr::tr("The %1 '%2' cannot be mirrored or sheared: the format has no way to store that. Scale it "
                           "evenly or along its own axes.")
                        .arg(kindName(level[id].kind()), level[id].name()));
    }
    if (parts.remainder) {
        checkBakeable(level, id);
    }
    Node& node = level.edit(id);
    node.remainder = parts.remainder;
    const auto assign = [&](auto& record) {
        assignRotation(record.rotation, parts.rotation);
        assignChanged(record.scale, parts.scale, 2e-6F * parts.scale);
    };
    if (auto* trigger = node.as<plb::Trigger>()) {
        assignRotation(trigger->rotation, parts.rotation);
        Vec3 scale = Vec3::Ones();
        assignChanged(scale, parts.scale, Vec3::Constant(2e-6F));
        trigger->extent = {trigger->extent.min().cwiseProduct(scale), trigger->extent.max().cwiseProduct(scale)};
        if (trigger->plane) {
            trigger->plane->normal = parts.rotation * old.transpose() * trigger->plane->normal;
        }
    } else if (node.mesh()) {
        assign(*node.mesh());
    } else if (auto* helper = node.as<Helper>()) {
        assign(*helper);
    } else {
        assign(*node.as<plb::Entity>());
    }
}

void transformInParent(Level& level, NodeId id, const Affine& change) {
    if (change.linear() == Mat3::Identity()) {
        Affine local = localTransform(level[id]);
        local.pretranslate(change.translation());
        setLocalTransform(level, id, local);
    } else {
        setLocalTransform(level, id, change * localTransform(level[id]));
    }
}

void transformInWorld(Level& level, NodeId id, const Affine& change) {
    if (level[id].kind() == NodeKind::Domain) {
        for (const NodeId child : NodeIds(*level[id].children)) {
            transformInWorld(level, child, change);
        }
        return;
    }
    const Affine parent = worldTransform(level, level[id].parent);
    const Affine toParent = parent.inverse();
    const bool onlyMoves = change.linear() == Mat3::Identity();
    transformInParent(level, id,
                      onlyMoves ? Affine(Eigen::Translation3f(toParent.linear() * change.translation()))
                                : toParent * change * parent);
}

} // namespace

void setLocalTransform(Level& level, NodeId id, const Affine& local) {
    if (level[id].kind() == NodeKind::Domain) {
        throw Error(Tr::tr("A domain has no transform of its own."));
    }
    const Affine old = localTransform(level[id]);
    const bool reshapes = local.linear() != old.linear();
    if (!local.matrix().allFinite() || local.matrix().cwiseAbs().maxCoeff() > 1e9F) {
        throw Error(Tr::tr("'%1' cannot be placed there: the numbers are too large.").arg(level[id].name()));
    }
    if (reshapes && !(std::abs(local.linear().colwise().normalized().determinant()) > 1e-7F &&
                      local.linear().colwise().norm().minCoeff() > 1e-9F)) {
        throw Error(Tr::tr("'%1' cannot be scaled to nothing.").arg(level[id].name()));
    }
    if (reshapes) {
        setLinear(level, id, local.linear());
    }
    if (local.translation() != old.translation()) {
        assignChanged(*storedPart(level.edit(id), TransformPart::Position), local.translation(), Vec3::Zero());
    }
}

void setWorldTransform(Level& level, NodeId id, const Affine& world) {
    setLocalTransform(level, id, worldTransform(level, level[id].parent).inverse() * world);
}

void transformNodes(Level& level, std::span<const NodeId> ids, const Affine& change) {
    if (change.matrix() != Mat4::Identity()) {
        for (const NodeId id : withBoxes(level, ids)) {
            transformInWorld(level, id, change);
        }
    }
}

void transformContents(Level& level, NodeId id, const Affine& change) {
    for (const NodeId child : NodeIds(*level[id].children)) {
        transformInParent(level, child, change);
    }
    Node& node = level.edit(id);
    // Keeping the old data would have each edit below copy it.
    const plb::MeshBody before = node.components.isEmpty() ? plb::MeshBody() : *node.mesh();
    for (auto& fragment : node.mesh()->fragments) {
        transformFragment(fragment.edit(), change);
    }
    if (auto& collision = node.mesh()->collision) {
        transformCollision(collision->edit(), change);
        if (auto settings = node.components.get<OctreeSettings>(); settings.cubeEdge > 0) {
            const Box3 cube = transformedBox(change, Cube{settings.cubeCorner, settings.cubeEdge}.box());
            settings.cubeCorner = cube.min();
            settings.cubeEdge = cube.sizes().maxCoeff();
            node.components.set(settings);
        }
        rebuildCollision(level, std::array{id});
    }
    Node& moved = level.edit(id);
    moved.components.follow({change, before, *moved.mesh()});
}

const Vec3* transformPart(const Node& node, TransformPart part) {
    return storedPart(node, part);
}

void setTransformPart(Level& level, std::span<const NodeId> ids, TransformPart part, int axis,
                      const std::function<float(NodeId)>& valueFor) {
    const Level before = level;
    const auto groupOf = [&](NodeId id) { return before[id].linkedMesh == noNode ? id : before[id].linkedMesh; };
    QHash<NodeId, Affine> changes;
    for (const NodeId id : ids) {
        Node wanted = level[id];
        (*storedPart(wanted, part))[axis] = valueFor(id);
        const Affine local = localTransform(wanted);
        setLocalTransform(level, id, local);
        if (part != TransformPart::Scale || valueFor(id) > 0) {
            *storedPart(level.edit(id), part) = *storedPart(wanted, part);
        }
        const Affine old = localTransform(before[id]);
        changes.insert(groupOf(id), part == TransformPart::Position
                                        ? Affine(Eigen::Translation3f(local.translation() - old.translation()))
                                        : local * old.inverse());
    }
    const QSet<NodeId> edited(ids.begin(), ids.end());
    std::optional<BoxPairs> pairs;
    for (const NodeId id : withBoxes(before, ids)) {
        if (edited.contains(id)) {
            continue;
        }
        if (before[id].kind() == NodeKind::Trigger) {
            // An entity lies directly in a domain, so its change is one in the world.
            const NodeId entity = (pairs ? *pairs : pairs.emplace(before)).partnerOf(before[id]);
            transformInWorld(level, id, changes.value(groupOf(entity), Affine::Identity()));
        } else {
            transformInParent(level, id, changes.value(groupOf(id), Affine::Identity()));
        }
    }
}

} // namespace psy
