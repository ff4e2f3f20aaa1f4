#pragma once

#include "core/octree/octree_view.h"
#include "render/draw_list.h"
#include "render/overlay.h"

/// Pictures of the parts of a scene that the game never draws.
namespace psy {

/// These three show the boxes as they are stored, right or wrong.
OverlayMesh domainBoundsMesh(const PlacedScene& scene);
OverlayMesh meshBoundsMesh(const PlacedScene& scene);
OverlayMesh fragmentBoundsMesh(const PlacedScene& scene);

struct PlacedJoint {
    QString name;
    Vec3 position;
    /// Its own position, for a root.
    Vec3 parentPosition;
};
/// The joints of a mesh's skeletons, or of those of an entity's model, in the world and as they are posed.
std::vector<PlacedJoint> placedJoints(const DrawSource& source, NodeId id);
OverlayMesh skeletonMesh(const DrawSource& source);

/// Each navigation mesh in a colour of its own, with a line between the middles of neighbours.
OverlayMesh navigationMesh(const PlacedScene& scene);

/// The cells of a level's visibility tree.
class VisibilityCells {
public:
    explicit VisibilityCells(const Level& level);

    /// The number of the leaf that holds the point.
    std::optional<u32> leafAt(const Vec3& point) const;
    /// The leaves that can be seen from one.
    std::vector<u32> seenFrom(u32 leaf) const;
    /// Every cell's edges, with the viewer's cell and those seen from it picked out.
    OverlayMesh mesh(std::optional<u32> viewerLeaf) const;

private:
    Shared<plb::Visibility> m_visibility;
    OctreeView m_view;
};

} // namespace psy
