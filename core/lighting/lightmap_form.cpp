#include "core/lighting/lightmap_form.h"

#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/geometry/uv_range.h"
#include "core/level/texture_edits.h"
#include "core/lighting/unwrap/unwrap.h"

#include <bit>
#include <cmath>

namespace psy {
namespace {

/// Whether the one form that is known for a lightmap, with one texture and two UV sets, can hold the surface.
bool canHoldLightmap(const Level& level, const BakeInputs::Surface& surface) {
    constexpr float farthestPosition = 1e8F, farthestUv = 1e6F;
    const plb::Fragment& fragment = *surface.fragment;
    const plb::Material& material = fragment.material;
    const bool keepsOwn =
        material.has(plb::material_flag::lightmap) && surface.bake == MeshLighting::Bake::MultiplyColours;
    if (keepsOwn || material.textures.size() > 1 || material.has(plb::material_flag::billboard)) {
        return false;
    }
    const bool isClamped = !material.textures.empty() && material.textures[0] < level.textures->size() &&
                           (*level.textures)[material.textures[0]].ref.repeat == 0;
    const auto isNear = [&](const plb::Vertex& vertex) {
        return ((surface.world * vertex.position).array().abs() < farthestPosition).all();
    };
    return std::abs(fragment.uvScale) <= (isClamped ? nearUvReach : farthestUv) &&
           std::isnormal(surface.world.linear().determinant()) && std::ranges::all_of(fragment.vertices, isNear);
}

/// Its longest side in the world, however it is turned.
float sizeOfMesh(const Node& mesh, const Affine& world) {
    return boundsOf(*mesh.mesh()).sizes().cwiseProduct(world.linear().colwise().norm().transpose()).maxCoeff();
}

/// A name that the level's textures do not have yet.
QString freeSheetName(const QString& wanted, QSet<QString>& stems) {
    QString name = wanted;
    for (int number = 2; stems.contains(name); ++number) {
        name = wanted + '_' + QString::number(number);
    }
    stems.insert(name);
    return name + ".dds";
}

Fragments fragmentsOnSheets(const BakeInputs::Surface& source, const LightmapLayout& layout,
                            const LightmapLayout::Surface& surface, u32 firstSheet) {
    namespace flag = plb::material_flag;
    Geometry geometry = surface.geometry;
    plb::Fragment form{.modelFlags = source.fragment->modelFlags,
                       .material = source.fragment->material,
                       .lod = source.fragment->lod,
                       .blendFlags = source.fragment->blendFlags};
    plb::Material& material = form.material;
    material.flags |= flag::lightmap;
    material.secondLightmap = plb::noIndex;
    material.switchLight = {};
    material.textures.resize(1, firstSheet + static_cast<u32>(layout.sheets.size()));
    if (source.bake == MeshLighting::Bake::ReplaceColours) {
        for (plb::Bgra& colour : geometry.colours) {
            colour = {neutralColour.b, neutralColour.g, neutralColour.r, colour.a};
        }
    }

    std::map<u32, std::vector<u32>> facesOfSheet;
    std::vector<Vec2>& uvs = geometry.uvSets.emplace_back(geometry.positions.size());
    for (u32 face = 0; face < surface.charts.size(); ++face) {
        const u32 sheet = layout.charts[surface.charts[face]].sheet;
        facesOfSheet[sheet].push_back(face);
        for (const u32 vertex : std::span(geometry.indices).subspan(std::size_t{3} * face, 3)) {
            uvs[vertex] =
                surface.texels[vertex].cwiseQuotient(Vec2(layout.sheets[sheet].width, layout.sheets[sheet].height));
        }
    }
    Fragments fragments;
    for (const auto& [sheet, faces] : facesOfSheet) {
        material.lightmap = firstSheet + sheet;
        for (ShiftedFragment& piece : repackWithNewUvs(pickFaces(geometry, faces), form)) {
            fragments.push_back(std::move(piece.fragment));
        }
    }
    return fragments;
}

} // namespace

LightmapLayout unwrapLevel(const Level& level, const BakeInputs& inputs, const Progress& progress) {
    const auto lighting = level.components.get<Lighting>();
    std::vector<MeshToUnwrap> meshes;
    std::map<std::pair<NodeId, u8>, std::size_t> indexOfMesh;
    QHash<NodeId, float> sizes;
    Notes notes;
    for (u32 index = 0; index < inputs.surfaces.size() && lighting.kind == Lighting::Kind::Lightmap; ++index) {
        const BakeInputs::Surface& surface = inputs.surfaces[index];
        const Node& node = level[surface.mesh];
        const auto own = node.components.get<MeshLighting>();
        const bool insists = own.kind == MeshLighting::Kind::Lightmap;
        if (!surface.receives() || own.kind == MeshLighting::Kind::Vertex || triangleCount(*surface.fragment) == 0) {
            continue;
        }
        if (!sizes.contains(node.id)) {
            sizes.insert(node.id, sizeOfMesh(node, surface.world));
        }
        if (!insists && sizes[node.id] < lighting.propSize) {
            continue;
        }
        if (!canHoldLightmap(level, surface)) {
            if (insists) {
                notes.append(Tr::tr("Part of '%1' has vertex light, because its material cannot take a lightmap.")
                                 .arg(node.name()));
            }
            continue;
        }
        const auto [entry, isNew] = indexOfMesh.try_emplace({node.id, surface.fragment->lod}, meshes.size());
        if (isNew) {
            const float density = withinRange(lighting.texelsPerMetre, Lighting::minDensity, Lighting::maxDensity) *
                                  withinRange(own.densityScale, MeshLighting::minScale, MeshLighting::maxScale) *
                                  (surface.fragment->isNearestLod() ? 1 : 0.5F);
            meshes.push_back({node.name(), {}, surface.world.linear(), density / unitsPerMetre, insists});
        }
        meshes[entry->second].parts.push_back({index, surface.fragment});
    }
    LightmapLayout layout = unwrapMeshes(meshes, inputs.surfaces.size(), progress);
    layout.notes += notes;
    layout.notes.removeDuplicates();
    return layout;
}

StoredLightmaps::StoredLightmaps(const Level& level, const BakeInputs& inputs, const LightmapLayout& layout,
                                 const Progress& progress)
    : textures(level.textures), firstSheet(static_cast<u32>(level.textures->size())),
      fragments(inputs.surfaces.size()) {
    if (layout.sheets.empty()) {
        return;
    }
    QSet<QString> stems;
    for (const LevelTexture& texture : *textures) {
        stems.insert(textureStem(texture.ref.path.text));
    }
    for (std::size_t sheet = 0; sheet < layout.sheets.size(); ++sheet) {
        textures.edit().push_back(
            {{freeSheetName("lightmap" + QString::number(sheet), stems)}, LevelTexture::Origin::New});
    }
    bool needsWhite = false;
    for (std::size_t index = 0; index < fragments.size(); ++index) {
        needsWhite = needsWhite || (layout.surfaces[index].isLightmapped() &&
                                    inputs.surfaces[index].fragment->material.textures.empty());
    }
    if (needsWhite) {
        static const auto white =
            std::make_shared<const Texture>(makeTexture({4, 4, std::vector<Rgba>(16, {255, 255, 255, 255})}));
        textures.edit().push_back({{freeSheetName("white", stems)}, LevelTexture::Origin::New, white});
    }
    const auto store = [&](std::size_t index) {
        if (layout.surfaces[index].isLightmapped()) {
            fragments[index] = fragmentsOnSheets(inputs.surfaces[index], layout, layout.surfaces[index], firstSheet);
        }
    };
    parallelFor(fragments.size(), store, progress);
}

void StoredLightmaps::setSheet(const LightmapLayout& layout, u32 sheet, std::span<const Radiance> light) {
    static_assert(LightmapLayout::mipCount == 2);
    // A power for each texel would cost a quick bake much of its time, so its square root finds it in a table.
    constexpr int steps = 4095;
    static const float brightest = std::pow(lightmapFactor, displayGamma);
    static const std::vector<u8> stored = [] {
        std::vector<u8> table;
        for (int step = 0; step <= steps; ++step) {
            table.push_back(
                static_cast<u8>(std::lround(255 * std::pow(static_cast<float>(step) / steps, 2 / displayGamma))));
        }
        return table;
    }();
    const int width = layout.sheets[sheet].width, height = layout.sheets[sheet].height;
    // Compression works on squares of four texels, which would mix the light of charts that lie side by side.
    Texture::Frame frame{PixelFormat::Bgra8, width, height, LightmapLayout::mipCount};
    frame.pixels = QByteArray(qsizetype{5} * width * height, '\xFF');
    u8* const full = reinterpret_cast<u8*>(frame.pixels.data());
    u8* half = full + qsizetype{4} * width * height;
    for (int y = 0; y < height; y += 2) {
        for (int x = 0; x < width; x += 2, half += 4) {
            for (int channel = 0; channel < 3; ++channel) {
                int sum = 2;
                for (const int texel :
                     {y * width + x, y * width + x + 1, (y + 1) * width + x, (y + 1) * width + x + 1}) {
                    const float share = light[texel][2 - channel] / brightest;
                    const u8 value = stored[share > 0 ? static_cast<int>(std::sqrt(std::min(share, 1.0F)) * steps) : 0];
                    full[4 * texel + channel] = value;
                    sum += value;
                }
                half[channel] = static_cast<u8>(sum / 4);
            }
        }
    }
    textures.edit()[firstSheet + sheet].image = std::make_shared<const Texture>(Texture{{std::move(frame)}});
}

QSet<u32> lightmapsOf(const Level& level) {
    QSet<u32> found;
    level.forEach([&](const Node& node) {
        for (std::size_t at = 0; node.mesh() && at < node.mesh()->fragments.size(); ++at) {
            if (const plb::Material& material = node.mesh()->fragments[at]->material;
                material.has(plb::material_flag::lightmap)) {
                found.insert(material.lightmap);
            }
        }
    });
    return found;
}

bool isLightmapSheet(const Texture::Frame& frame) {
    const auto suits = [](int side) {
        return std::has_single_bit(static_cast<u32>(side)) && side <= LightmapLayout::largestSide;
    };
    return frame.format == PixelFormat::Bgra8 && frame.mipCount == LightmapLayout::mipCount && suits(frame.width) &&
           suits(frame.height);
}

} // namespace psy
