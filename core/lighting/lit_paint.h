#pragma once

#include "core/author/painting/vertex_paint.h"

#include <QSet>

namespace psy {

/// A stroke over several meshes, each of which is prepared only when the brush first comes near it.
///
/// A mesh that the bake lights goes on looking as it did, with the paint on top. So the bake multiplies its colours
/// from then on, and those that it used to replace go.
class MeshesStroke {
public:
    MeshesStroke(const Level& level, const NodeIds& meshes, const Paint& paint);

    /// As PaintStroke::apply.
    void apply(Level& level, std::span<const Dab> dabs);
    bool hasPainted() const;
    /// For the user, of the meshes that lost their old colours.
    const Notes& notes() const { return m_notes; }

private:
    struct Mesh {
        NodeId id;
        Box3 bounds;
        /// What the mesh becomes when it is first painted, if that is more than the paint.
        std::optional<Node> primed;
        std::optional<PaintStroke> stroke;
        bool losesColours = false, isPainted = false;
    };

    bool hasColoursReplaced(NodeId id);
    void prepare(Mesh& mesh);

    Level m_start;
    Paint m_paint;
    std::vector<Mesh> m_meshes;
    /// Finding them walks the whole level, so it is done once at most.
    std::optional<QSet<NodeId>> m_rigidMeshes;
    Notes m_notes;
};

} // namespace psy
