#pragma once

#include "core/level/level.h"
#include "core/octree/evidence.h"

#include <QSet>

namespace psy {

/// From a node's own space to its parent's. A trigger's extent is in its own space, and a light shines along its -Y.
Affine localTransform(const Node& node);
Affine worldTransform(const Level& level, NodeId id);
/// As Level::forEach, with each node's world transform.
void forEachPlaced(const Level& level, const std::function<void(const Node&, const Affine&)>& visit,
                   NodeId top = rootNode);

/// A mesh's extent or a trigger's box. Without either, the room that the node's components take, if any.
Box3 localBounds(const Node& node);
/// Around the nodes and all under them. An entity, light or empty mesh counts as a point.
Box3 worldBounds(const Level& level, std::span<const NodeId> ids);

/// The node itself if it is a domain, else the nearest above it.
NodeId domainOf(const Level& level, NodeId id);
/// How many nodes deep it lies, and how many deep it and those under it go. Both count the node itself.
int depthOf(const Level& level, NodeId id);
int heightOf(const Level& level, NodeId id);
/// Whether `id` is `top` or lies under it.
bool isWithin(const Level& level, NodeId id, NodeId top);
/// Whether the node or one above it is hidden, or locked.
bool isHidden(const Level& level, NodeId id);
bool isLocked(const Level& level, NodeId id);
/// Such as "root > mesh 'ground'", for messages.
QString nodePath(const Level& level, NodeId id);
QString kindName(NodeKind kind);

/// The existing nodes among `ids` that lie under no other of them, each once.
NodeIds topmost(const Level& level, std::span<const NodeId> ids);
/// As `topmost`, with the entities and meshes that are linked to them, since those move and copy together.
NodeIds withLinked(const Level& level, std::span<const NodeId> ids);
/// The existing nodes among `ids` and all under them.
NodeIds nodesUnder(const Level& level, std::span<const NodeId> ids);
/// The nodes of one kind among `ids` and under them.
NodeIds nodesOfKind(const Level& level, NodeKind kind, std::span<const NodeId> ids);
NodeIds nodesOfKind(const Level& level, NodeKind kind);

/// Null for a node that is neither an entity nor a mesh.
const QString* scriptClassOf(const Node& node);
/// Whether a mesh has a skeleton or a skinned fragment.
bool isRigged(const plb::MeshBody& mesh);
/// The meshes that the game moves, hides or removes, each with all that is under it. A domain that is acted on stands
/// for the meshes directly in it.
QSet<NodeId> actorMeshes(const Level& level);
/// Meshes with no script class, skeleton, blend shape, affector or entity, and no actor, on them or above them.
QSet<NodeId> staticMeshes(const Level& level);
/// The meshes whose transform may be baked into their vertices: the static ones with no billboard, which turns about
/// its mesh's origin, on them or above them.
QSet<NodeId> bakeableMeshes(const Level& level);
/// The level as the game gets it, with no editor-only node.
Level withoutHelpers(Level level);
/// The conventions in which to read and edit a level: those of its own trees, with the undecided ones from `fallback`.
Conventions levelConventions(const Level& level, const Conventions& fallback = {});
Collisions collisionsOf(const Level& level);

/// The meshes with collision, in the order in which navigation numbers them.
NodeIds collisionMeshes(const Level& level);
/// The meshes whose collision some navigation polygon refers to.
QSet<NodeId> navigationMeshes(const Level& level);

} // namespace psy
