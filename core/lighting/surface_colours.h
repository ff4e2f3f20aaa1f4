#pragma once

#include "core/base/progress.h"
#include "core/lighting/bake_inputs.h"
#include "core/texture/texture.h"

namespace psy {

/// The textures of a bake's surfaces, decoded as coarsely as light allows. Surfaces are indices into the inputs.
class SurfaceColours {
public:
    /// The inputs must outlive this.
    SurfaceColours(const BakeInputs& inputs, const Progress& progress);

    Radiance at(u32 surface, const Vec2& uv) const;
    /// The share of light that a surface of this colour gives back.
    Radiance reflectance(const Radiance& colour) const { return (colour * m_inputs.bounce).min(0.95F); }
    /// Whether a cut-out has a hole here.
    bool isClearAt(u32 surface, const Vec2& uv) const;

private:
    struct Decoded {
        const Texture* texture;
        bool isCutOut = false;
        Image colours, outline;
    };

    const BakeInputs& m_inputs;
    std::vector<Decoded> m_decoded;
    /// For each surface, an index into the above, or noIndex if its mean colour stands for it.
    std::vector<u32> m_ofSurface;
};

/// The first UV set at a vertex, or 0 if there is none.
Vec2 textureUvAt(const plb::Fragment& fragment, std::size_t vertex);

/// The blend of a triangle's three values, given the weights of the second and third.
template <class Value>
Value blendOf(const Value& first, const Value& second, const Value& third, const Vec2& weights) {
    return first + weights.x() * (second - first) + weights.y() * (third - first);
}

} // namespace psy
