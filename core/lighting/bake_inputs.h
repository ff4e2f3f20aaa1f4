#pragma once

#include "core/level/level.h"
#include "core/lighting/bake_settings.h"

namespace psy {

/// Linear light. 1 shows a texture as it is.
using Radiance = Eigen::Array3f;

/// All that a bake reads, taken out of a level and put in range.
struct BakeInputs {
    struct Surface {
        NodeId mesh;
        u32 fragmentIndex;
        Shared<plb::Fragment> fragment;
        Affine world;
        /// Never, if it only casts shadows, and never Automatic.
        MeshLighting::Bake bake;
        bool casts;
        Radiance albedo;
        /// An index into `ways`.
        u32 way = 0;

        bool receives() const { return bake != MeshLighting::Bake::Never; }
    };
    struct Sun {
        Vec3 towards;
        Radiance light;
    };
    struct Lamp {
        Vec3 position;
        Radiance light;
        float range;
        /// Light is full within the inner cone about this direction, and gone at the outer.
        Vec3 direction = -Vec3::UnitY();
        float innerCosine = -1;
        float outerCosine = -2;
    };

    explicit BakeInputs(const Level& level);
    /// Never 0. Equal for equal content, within one run of the program.
    std::size_t stamp() const;

    std::vector<Surface> surfaces;
    /// Rigid motions in the world to places along a mover's way, from where it stands. The first way is that of all
    /// that stands still, and has only that place.
    std::vector<std::vector<Affine>> ways{{Affine::Identity()}};
    std::vector<Sun> suns;
    std::vector<Lamp> lamps;
    Radiance sky;
    float bounce;
    float detail;
};

/// Whether a mesh has a lightmap, or vertex colours that are not neutral.
bool hasOwnLighting(const plb::MeshBody& mesh);

/// The vertex colour, 127 being neutral, that shows a surface in this light.
plb::Bgra litColour(const Radiance& light, plb::Bgra base);

} // namespace psy
