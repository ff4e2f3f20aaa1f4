#include "core/exchange/lit_textures.h"

#include "core/geometry/geometry.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"
#include "core/lighting/light_values.h"
#include "core/texture/pixel_format.h"

namespace psy {
namespace {

using Colour4 = Eigen::Array4f;

/// From 0 to 1, filtered and repeating.
Colour4 filteredColour(const Image& image, const Vec2& uv) {
    const Eigen::Array2f at = (uv.array() - uv.array().floor()) * Eigen::Array2f(image.width, image.height) + 0.5F;
    const Eigen::Array2i cell = at.cast<int>();
    const Eigen::Array2f share = at - cell.cast<float>();
    const auto pixel = [&](int right, int down) {
        const int x = (cell.x() + right + image.width - 1) % image.width,
                  y = (cell.y() + down + image.height - 1) % image.height;
        const Rgba& value = image.pixels[y * image.width + x];
        return Colour4(value.r, value.g, value.b, value.a);
    };
    return ((pixel(0, 0) * (1 - share.x()) + pixel(1, 0) * share.x()) * (1 - share.y()) +
            (pixel(0, 1) * (1 - share.x()) + pixel(1, 1) * share.x()) * share.y()) /
           255;
}

float doubledArea(const Vec2& a, const Vec2& b, const Vec2& c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
}

class LitSheet {
public:
    LitSheet(const Texture::Frame& lightmap, int fineness)
        : m_light(decodeFrame(lightmap)), m_image{lightmap.width * fineness, lightmap.height * fineness},
          m_painters(static_cast<std::size_t>(m_image.width) * m_image.height) {
        m_image.pixels.resize(m_painters.size(), {0, 0, 0, 255});
    }

    /// Returns false if it is a decal that has all gone into the triangles under it. The texture may be null.
    bool paint(const plb::Fragment& fragment, const Texture* texture) {
        Geometry geometry = unpackFragment(fragment);
        geometry.colours.resize(geometry.positions.size(), neutralColour);
        const std::vector<Vec2>& uvs = geometry.uvSets[0];
        const Image image = texture ? decodeFrameAtAbout(texture->frames.front(), pixelsToARepeat(geometry))
                                    : Image{1, 1, {{255, 255, 255, 255}}};
        const bool fades = fragment.material.has(plb::material_flag::vertexAlpha);
        const bool isDecal = fragment.material.has(plb::material_flag::decal);
        const Colour4 tint =
            Colour4(fragment.material.colour.data()) * Colour4(lightmapFactor, lightmapFactor, lightmapFactor, 1);
        std::size_t fresh = 0, laidOver = 0;
        ++m_painter;
        for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
            const auto corners = std::span(geometry.indices).subspan(3 * face, 3);
            forEachPixel(geometry, corners, [&](std::size_t pixel, const Vec3& weights) {
                Vec2 uv = Vec2::Zero(), lightUv = Vec2::Zero();
                Colour4 colour = Colour4::Zero();
                for (int corner = 0; corner < 3; ++corner) {
                    const plb::Bgra own = geometry.colours[corners[corner]];
                    uv += uvs[corners[corner]] * weights[corner];
                    lightUv += geometry.uvSets[1][corners[corner]] * weights[corner];
                    colour += Colour4(own.r, own.g, own.b, fades ? own.a : 255) * weights[corner];
                }
                Colour4 light = filteredColour(m_light, lightUv);
                light.w() = 1;
                colour *=
                    filteredColour(image, uv) * light * tint * Colour4(255 / 127.0F, 255 / 127.0F, 255 / 127.0F, 1);
                colour = colour.unaryExpr([](float value) { return withinRange(value, 0, 255); });
                Rgba& stored = m_image.pixels[pixel];
                if (const u32 last = std::exchange(m_painters[pixel], m_painter); last == 0) {
                    ++fresh;
                } else if (isDecal && last != m_painter) {
                    ++laidOver;
                    const Colour4 under(stored.r, stored.g, stored.b, stored.a);
                    colour = under + (Colour4(colour.x(), colour.y(), colour.z(), 255) - under) * (colour.w() / 255);
                } else {
                    return;
                }
                const Eigen::Array4<u8> bytes = (colour + 0.5F).cast<u8>();
                stored = {bytes.x(), bytes.y(), bytes.z(), bytes.w()};
            });
        }
        return !isDecal || 10 * fresh > laidOver;
    }

    /// With each chart's rim spread outwards, for filtering.
    Texture finished(int rim) {
        const int width = m_image.width;
        const auto count = std::ssize(m_painters);
        for (int pass = 0; pass < rim; ++pass) {
            ++m_painter;
            for (std::ptrdiff_t pixel = 0; pixel < count; ++pixel) {
                for (const std::ptrdiff_t other : {pixel - 1, pixel + 1, pixel - width, pixel + width}) {
                    if (m_painters[pixel] != 0) {
                        break;
                    }
                    if (other >= 0 && other < count && m_painters[other] != 0 && m_painters[other] != m_painter) {
                        m_painters[pixel] = m_painter;
                        m_image.pixels[pixel] = m_image.pixels[other];
                    }
                }
            }
        }
        Texture::Frame frame{PixelFormat::Bgra8, width, m_image.height};
        frame.pixels = toBgra({&m_image.pixels[0].r, 4 * count}, {4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000});
        return {{std::move(frame)}};
    }

private:
    Vec2 placeOf(const Geometry& geometry, u32 vertex) const {
        return geometry.uvSets[1][vertex].cwiseProduct(Vec2(m_image.width, m_image.height));
    }

    /// So that a texture is read from the mip that the sheet can show.
    int pixelsToARepeat(const Geometry& geometry) const {
        double pixels = 0, repeats = 1e-9;
        for (std::size_t at = 0; at < geometry.indices.size(); at += 3) {
            const u32 a = geometry.indices[at], b = geometry.indices[at + 1], c = geometry.indices[at + 2];
            pixels += std::abs(doubledArea(placeOf(geometry, a), placeOf(geometry, b), placeOf(geometry, c)));
            repeats += std::abs(doubledArea(geometry.uvSets[0][a], geometry.uvSets[0][b], geometry.uvSets[0][c]));
        }
        return static_cast<int>(withinRange(static_cast<float>(0.7 * std::sqrt(pixels / repeats)), 1, 1 << 14));
    }

    /// Also the pixel at its middle, so that the smallest triangle has one.
    void forEachPixel(const Geometry& geometry, std::span<const u32> corners, const auto& visit) const {
        const Vec2 a = placeOf(geometry, corners[0]), b = placeOf(geometry, corners[1]),
                   c = placeOf(geometry, corners[2]);
        const auto pixelAt = [&](const Vec2& point) {
            return Eigen::Array2i(withinRange(point.x(), 0, static_cast<float>(m_image.width - 1)),
                                  withinRange(point.y(), 0, static_cast<float>(m_image.height - 1)));
        };
        const Eigen::Array2i first = pixelAt(a.cwiseMin(b).cwiseMin(c)), last = pixelAt(a.cwiseMax(b).cwiseMax(c));
        const float area = doubledArea(a, b, c);
        for (int y = first.y(); y <= last.y() && area != 0; ++y) {
            for (int x = first.x(); x <= last.x(); ++x) {
                const Vec2 point = Vec2(x, y) + Vec2(0.5F, 0.5F);
                const Vec3 weights =
                    Vec3(doubledArea(point, b, c), doubledArea(a, point, c), doubledArea(a, b, point)) / area;
                if ((weights.array() >= -1e-4F).all()) {
                    visit(static_cast<std::size_t>(y) * m_image.width + x, weights);
                }
            }
        }
        const Eigen::Array2i middle = pixelAt((a + b + c) / 3);
        visit(static_cast<std::size_t>(middle.y()) * m_image.width + middle.x(), Vec3::Constant(1 / 3.0F));
    }

    Image m_light, m_image;
    /// For each pixel, which fragment or pass last painted it, or 0.
    std::vector<u32> m_painters;
    u32 m_painter = 0;
};

struct LitUse {
    NodeId mesh;
    std::size_t index;
    Shared<plb::Fragment> fragment;
    bool stays = true;
};

Shared<plb::Fragment> withOnlyLitTexture(const plb::Fragment& source, u32 texture) {
    namespace flag = plb::material_flag;
    plb::Fragment fragment = source;
    Geometry geometry = unpackFragment(source);
    geometry.uvSets = {geometry.uvSets[1]};
    packUvs(geometry, fragment);
    fragment.colours.reset();
    const bool fades = source.material.has(flag::vertexAlpha) || source.material.colour[3] < 1;
    fragment.material = {.flags =
                             (source.material.flags & ~(flag::lightmap | flag::vertexColours | flag::vertexAlpha)) |
                             (fades ? flag::alpha : 0),
                         .textures = {texture}};
    return fragment;
}

} // namespace

void paintLightIntoTextures(Level& level, const Progress& progress) {
    constexpr double mostPixels = 16 << 20;
    const auto textures = level.textures;
    const auto imageAt = [&](u32 index) { return index < textures->size() ? (*textures)[index].image.get() : nullptr; };
    std::map<u32, std::vector<LitUse>> usesOfSheet;
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        for (std::size_t index = 0; const auto& fragment : level[id].mesh()->fragments) {
            const plb::Material& material = fragment->material;
            if (material.has(plb::material_flag::lightmap) && imageAt(material.lightmap) &&
                material.textures.size() == 1 && fragment->uvSets == 2 && !fragment->vertices.empty() &&
                std::isfinite(fragment->uvScale)) {
                usesOfSheet[material.lightmap].push_back({id, index, fragment});
            }
            ++index;
        }
    }
    std::vector<u32> sheets;
    double texels = 1;
    for (const auto& [sheet, uses] : usesOfSheet) {
        sheets.push_back(sheet);
        texels += 1.0 * imageAt(sheet)->frames.front().width * imageAt(sheet)->frames.front().height;
    }
    const auto fineness = static_cast<int>(std::clamp(std::sqrt(mostPixels / texels), 1.0, 4.0));
    std::vector<Texture> painted(sheets.size());
    const auto paint = [&](std::size_t index) {
        LitSheet sheet(imageAt(sheets[index])->frames.front(), fineness);
        for (LitUse& use : usesOfSheet.at(sheets[index])) {
            progress.silent().report(0);
            use.stays = sheet.paint(*use.fragment, imageAt(use.fragment->material.textures[0]));
        }
        painted[index] = sheet.finished(fineness + 2);
    };
    parallelFor(sheets.size(), paint, progress);
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const u32 texture = addNewTexture(level, "lit" + QString::number(index), std::move(painted[index]));
        for (const LitUse& use : usesOfSheet[sheets[index]]) {
            level.edit(use.mesh).mesh()->fragments[use.index] =
                use.stays ? withOnlyLitTexture(*use.fragment, texture) : Shared<plb::Fragment>();
        }
    }
}

} // namespace psy
