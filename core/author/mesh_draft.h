#pragma once

#include "core/author/face_set.h"
#include "core/author/uv_mapping.h"
#include "core/base/progress.h"
#include "core/geometry/geometry.h"

namespace psy {

/// Triangles that are being edited: one fragment's, or all the collision with one surface word.
struct DraftPart {
    Geometry geometry;
    /// The faces that the edit is for, and the rest.
    std::vector<u32> chosen, others;
    /// The fragment, or null for collision.
    std::optional<Shared<plb::Fragment>> source;
    UvMapping mapping;
    u32 surface = 0;
    /// A part that is not changed is written back as it was.
    bool changed = false;
};
using DraftParts = std::vector<DraftPart>;

/// Leaves the parts with their other faces, and returns parts with the chosen ones.
DraftParts takeChosen(DraftParts& parts);

/// A part for each fragment. Those far from the faces are left packed, with no geometry. In a distant level of detail,
/// the triangles that lie on the faces are chosen.
DraftParts draftFragments(const Node& mesh, const FaceSet& faces);
void storeFragments(Node& mesh, const DraftParts& parts);

/// The polygons that lie on the faces are chosen, however they divide them.
DraftParts draftCollision(const Level& level, NodeId mesh, const FaceSet& faces);
void storeCollision(Level& level, NodeId mesh, const DraftParts& parts, const Progress& progress);

} // namespace psy
