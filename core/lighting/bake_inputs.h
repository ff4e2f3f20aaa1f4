#pragma once

#include "core/base/hash.h"
#include "core/level/level.h"
#include "core/lighting/bake_settings.h"
#include "core/lighting/light_values.h"

namespace psy {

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
        /// The material's own colour and first texture, of which `albedo` is the mean. The texture may be null.
        Radiance tint = Radiance::Ones();
        std::shared_ptr<const Texture> texture;
        bool textureRepeats = true;
        /// Light passes where its texture is clear.
        bool isCutOut = false;
        /// How many times its colour it gives off.
        float glow = 0;

        bool receives() const { return bake != MeshLighting::Bake::Never; }
    };
    struct Sun {
        Vec3 towards;
        Radiance light;
        /// The tangent of half the angle across it.
        float radius;
    };
    struct Lamp {
        Vec3 position;
        Radiance light;
        float range;
        float radius;
        /// Light is full within the inner cone about this direction, and gone at the outer.
        Vec3 direction = -Vec3::UnitY();
        float innerCosine = -1;
        float outerCosine = -2;
    };

    explicit BakeInputs(const Level& level);
    /// Never 0. Equal for equal content, whatever ids its nodes have.
    quint64 stamp() const;

    std::vector<Surface> surfaces;
    /// Rigid motions in the world to places along a mover's way, from where it stands. The first way is that of all
    /// that stands still, and has only that place.
    std::vector<std::vector<Affine>> ways{{Affine::Identity()}};
    std::vector<Sun> suns;
    std::vector<Lamp> lamps;
    Radiance sky;
    float bounce;
    float detail;
    /// Only a level with lightmaps has glow, cut-outs, sizes of suns and more bounces, also on its vertex-lit props.
    bool hasLightmaps;
    int bounces = 2;

private:
    /// Stands for the settings that only unwrapping reads.
    Hash m_layoutSettings;
};

/// The light that a channel of a colour stands for.
float linearChannel(u8 value);

/// Whether a mesh has a lightmap, or vertex colours that are not neutral.
bool hasOwnLighting(const plb::MeshBody& mesh);

/// The vertex colour, 127 being neutral, that shows a surface in this light.
plb::Bgra litColour(const Radiance& light, plb::Bgra base);

} // namespace psy
