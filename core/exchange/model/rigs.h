#pragma once

#include "core/animation/rig.h"
#include "core/exchange/model/model.h"

namespace psy {

/// Finds a model's skeletons, and poses them as its skins were bound.
class Rigs {
public:
    explicit Rigs(const Model& model);

    /// Whether the node is only a joint, and so no object of the level.
    bool isJoint(int node) const { return m_isJoint[node]; }
    /// The node whose mesh holds the skeleton that moves `node`, or -1 if it is not skinned.
    int holderFor(int node) const;
    /// For a skinned node: where its vertices are in the world, and the joint id for each joint of its skin.
    const Affine& placement(int node) const { return m_placements.at(node); }
    std::vector<u16> jointIds(int node) const;

    bool holdsSkeletons(int node) const { return m_rootsByHolder.contains(node); }
    /// In the space of the holder's mesh. A joint that we exported keeps the axes that it has in `exported`, because
    /// Blender turns bones to point at their children and the game's animations count on the old axes.
    std::vector<plb::Skeleton> skeletons(int holder, const Affine& meshWorld,
                                         const std::vector<plb::Skeleton>& exported) const;
    /// The nodes of one of those skeletons, in the order of its joints. -1 is a root that the model does not have.
    std::vector<int> jointNodes(int holder, std::size_t skeleton) const;

    /// These three are for a model that has skins or clips. Places are in the world.
    const Affine& restPlace(int node) const { return m_worlds[node]; }
    /// A node that is in no skeleton counts as bound where it rests.
    Affine boundPlace(int node) const;
    /// -1 if it is in no skeleton.
    int holderOfJoint(int node) const;

private:
    struct Member {
        u16 id = 0;
        int holder = -1;
        std::optional<Affine> bind;
        std::vector<int> children;
    };
    struct ExportedJoint {
        const plb::Joint* joint;
        Mat3 axes;
    };

    const ModelSkin* skinOf(int node) const;
    int commonAncestor(int a, int b) const;
    int above(int node, QLatin1StringView kind) const;
    int jointFor(int node) const;
    void findRoots();
    void addMember(int node, int root);
    void number(int node, u32 skeleton, u32& count);
    void bind(int node);
    void bindTheRest(int node, int holder);
    plb::Joint jointAt(int node, const Affine& toMesh, const Affine& parentFrame,
                       const std::vector<ExportedJoint>& exported) const;

    const Model& m_model;
    std::vector<Affine> m_worlds;
    std::vector<bool> m_isJoint;
    /// By node. -1 is the world, which is the root of joints that have no other.
    std::map<int, Member> m_members;
    std::map<int, std::vector<int>> m_rootsByHolder;
    std::map<int, int> m_holders;
    std::map<int, Affine> m_placements;
};

/// Whether `decompose` can take it apart.
bool isInvertible(const Mat3& linear);

} // namespace psy
