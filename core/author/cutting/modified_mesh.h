#pragma once

#include "core/author/cutting/cut_faces.h"

namespace psy {

/// What one mesh becomes through its deformers and the cutters that reach it. Making it only reads the level, so many
/// can be made at once.
class ModifiedMesh {
public:
    /// Without collision, which a preview can do without, storing leaves the mesh's as it was.
    ModifiedMesh(const Level& level, NodeId id, std::span<const CutterReach> reaches, bool withCollision,
                 const Progress& progress = {});

    /// Gives the mesh its fragments and collision, and keeps the faces that they were made from. A mesh that nothing
    /// modifies is left as it is, or is plain again.
    void store(Level& level);
    /// Makes the result the mesh's plain faces.
    void apply(Level& level);

    /// What its collision is made from.
    const CutFaces& solid() const { return m_solid ? *m_solid : m_levels.front(); }
    NodeIds cutBy() const;

private:
    void readSolidity(const Level& level);
    void pack();

    NodeId m_id;
    bool m_withCollision;
    bool m_isCutter;
    MeshDraft m_draft;
    bool m_wasModified;
    bool m_isModified = false;
    /// The draft's, and then those of sides that look as their cutters do.
    std::vector<MeshDraft::Slot> m_slots;
    std::vector<CutFaces> m_levels;
    /// Of collision that is not just the faces.
    std::optional<CutFaces> m_solid;
    std::vector<Shared<plb::Collision>> m_collision;
};

/// Has a modified mesh draw and collide as its plain faces do, for an edit that knows nothing of sources. Settling
/// then deforms and cuts it again.
void unmodify(Level& level, NodeId id);

} // namespace psy
