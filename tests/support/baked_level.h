#pragma once

#include "core/geometry/fragments.h"
#include "core/geometry/ray_scene.h"
#include "core/level/queries.h"
#include "core/lighting/bake.h"
#include "core/texture/texture.h"

#include <cmath>

namespace psy::test {

/// A level with its bake applied, read as a renderer would read it.
class BakedLevel {
public:
    struct Face {
        const plb::Fragment* fragment;
        std::array<u32, 3> vertices;
        Triangle corners;

        Vec2 uvAt(u32 set, const Vec2& weights) const {
            return (1 - weights.sum()) * psy::uvAt(*fragment, vertices[0], set) +
                   weights.x() * psy::uvAt(*fragment, vertices[1], set) +
                   weights.y() * psy::uvAt(*fragment, vertices[2], set);
        }
    };

    explicit BakedLevel(const Level& source) : BakedLevel(source, bakeLight(source)) {}
    BakedLevel(Level source, const LightBake& bake) : level(std::move(source)) {
        applyBake(level, bake);
        std::vector<Vec3> positions;
        std::vector<u32> indices;
        for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
            const Affine world = worldTransform(level, id);
            for (const auto& fragment : level[id].mesh()->fragments) {
                forEachTriangle(*fragment, [&](u32 a, u32 b, u32 c) {
                    Face& face = faces.emplace_back(Face{fragment.identity(), {a, b, c}});
                    for (int corner = 0; corner < 3; ++corner) {
                        indices.push_back(static_cast<u32>(positions.size()));
                        face.corners[corner] =
                            positions.emplace_back(world * fragment->vertices[face.vertices[corner]].position);
                    }
                });
            }
        }
        for (const LevelTexture& texture : *level.textures) {
            images.push_back(texture.image ? decodeFrame(texture.image->frames.front()) : Image());
        }
        rays.emplace(positions, indices, RayScene::Use::FewRays);
    }

    static Vec3 filtered(const Image& image, const Vec2& uv) {
        const Vec2 place = uv.cwiseProduct(Vec2(image.width, image.height)).array() - 0.5F;
        Vec3 sum = Vec3::Zero();
        for (const Vec2& step : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
            const Vec2 texel = Vec2(place.array().floor()) + step;
            const Rgba pixel = image.pixels[(static_cast<int>(texel.y()) & (image.height - 1)) * image.width +
                                            (static_cast<int>(texel.x()) & (image.width - 1))];
            sum += (1 - (texel - place).array().abs()).prod() * Vec3(pixel.r, pixel.g, pixel.b);
        }
        return sum / 255;
    }

    /// What the lightmap and the vertex colours multiply a displayed colour by.
    Vec3 shownAt(const RayScene::Hit& hit) const {
        const Face& face = faces[hit.face];
        const plb::Fragment& fragment = *face.fragment;
        Vec3 shown = Vec3::Ones();
        if (fragment.colours) {
            const Vec3 weights(1 - hit.weights.sum(), hit.weights.x(), hit.weights.y());
            shown.setZero();
            for (int corner = 0; corner < 3; ++corner) {
                const plb::Bgra colour = (*fragment.colours)[face.vertices[corner]];
                shown += weights[corner] / 127 * Vec3(colour.r, colour.g, colour.b);
            }
        }
        return fragment.material.has(plb::material_flag::lightmap)
                   ? Vec3(2 *
                          shown.cwiseProduct(filtered(images[fragment.material.lightmap], face.uvAt(1, hit.weights))))
                   : shown;
    }
    /// The linear light on the first surface that a ray meets.
    Vec3 lightFrom(const Vec3& origin, const Vec3& direction = -Vec3::UnitY()) const {
        return shownAt(rays->nearest({origin, direction}).value()).array().pow(2.2F);
    }

    Level level;
    std::vector<Face> faces;
    std::vector<Image> images;
    std::optional<RayScene> rays;
};

} // namespace psy::test
