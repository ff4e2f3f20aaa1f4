#include "core/optimise/atlas.h"

#include "core/author/cutting/finished_level.h"
#include "core/author/material_edits.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/report.h"
#include "core/level/texture_edits.h"
#include "core/optimise/atlas_sheets.h"

namespace psy {
namespace {

constexpr QLatin1StringView sheetName("psyedit_atlas");

/// The whole number of repeats to take from a fragment's first UVs to bring them within the texture, if any does.
std::optional<Vec2> singleRepeat(const plb::Fragment& fragment, bool repeats) {
    constexpr float slack = 0.002F;
    Eigen::AlignedBox2f range;
    forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
        range.extend(uvAt(fragment, a, 0)).extend(uvAt(fragment, b, 0)).extend(uvAt(fragment, c, 0));
    });
    const Vec2 start = repeats ? Vec2(range.center().array().floor()) : Vec2::Zero();
    const bool fits = (range.min() - start).minCoeff() >= -slack && (range.max() - start).maxCoeff() <= 1 + slack;
    return fits && std::isfinite(fragment.uvScale) ? std::optional(start) : std::nullopt;
}

bool usesAlpha(const plb::Material& material) {
    namespace flag = plb::material_flag;
    return blendingOf(material) != Blending::Opaque || material.colour[3] < 1 ||
           material.has(flag::decal | flag::vertexAlpha | flag::edgeAlpha | flag::inverseEdgeAlpha);
}

/// A fragment that moves to a sheet.
struct AtlasUse {
    NodeId mesh;
    std::size_t fragment;
    std::size_t tile;
    Vec2 repeat;
};

struct AtlasGroup {
    /// With no texture, and without the colour that the sheets take over.
    plb::Material material;
    std::vector<Tile> tiles;
    std::map<std::tuple<u32, float, float, float>, std::size_t> tileIndices;
    std::vector<AtlasUse> uses;
};

class AtlasBuilder {
public:
    AtlasBuilder(Level& level, Report& report) : m_level(level), m_report(report) {}

    void consider(NodeId mesh, std::size_t index) {
        const plb::Fragment& fragment = *m_level[mesh].mesh()->fragments[index];
        plb::Material material = fragment.material;
        const u32 textureIndex = material.textures.empty() ? plb::noIndex : material.textures[0];
        const LevelTexture* texture =
            textureIndex < m_level.textures->size() ? &(*m_level.textures)[textureIndex] : nullptr;
        if (usesAtlas(m_level, material) || triangleCount(fragment) == 0) {
            return;
        }
        const auto repeat =
            texture && fragment.uvSets > 0 ? singleRepeat(fragment, texture->ref.repeat != 0) : Vec2(0, 0);
        if (const QString reason = reasonToLeave(fragment, texture, repeat.has_value()); !reason.isEmpty()) {
            m_report.add(reason, texture ? textureKey(texture->ref.path.text).section('/', -1) : m_level[mesh].name());
            return;
        }
        // A sheet cannot hold a colour that brightens.
        Vec3 colour = Vec3::Ones();
        if (const Vec3 own(material.colour.data()); (own.array() >= 0 && own.array() <= 1).all()) {
            colour = own;
            std::fill_n(material.colour.begin(), 3, 1.0F);
        }
        material.textures.clear();
        AtlasGroup& group = m_groups[materialKey(material)];
        group.material = material;
        const auto [tile, isNew] =
            group.tileIndices.emplace(std::tuple(textureIndex, colour.x(), colour.y(), colour.z()), group.tiles.size());
        if (isNew) {
            group.tiles.push_back({texture ? texture->image : nullptr, colour, texture && texture->ref.repeat != 0});
        }
        group.uses.push_back({mesh, index, tile->second, *repeat});
    }

    /// Returns the number of sheets.
    int build(const Progress& progress) {
        int sheetCount = 0;
        float done = 0;
        const float step = 1 / static_cast<float>(std::max<std::size_t>(m_groups.size(), 1));
        for (auto& [key, group] : m_groups) {
            const std::vector<SheetSize> sizes = layOutSheets(group.tiles);
            for (int sheet = 0; sheet < std::ssize(sizes); ++sheet) {
                // A texture that would be alone on its sheet is better off as it is.
                if (std::ranges::count(group.tiles, sheet, &Tile::sheet) > 1) {
                    const u32 texture = addNewTexture(
                        m_level, sheetName,
                        paintSheet(group.tiles, sheet, sizes[sheet], usesAlpha(group.material), progress.silent()));
                    moveToSheet(group, sheet, sizes[sheet], texture);
                    ++sheetCount;
                }
                progress.report(done += step / static_cast<float>(sizes.size()));
            }
        }
        return sheetCount;
    }

private:
    static QString reasonToLeave(const plb::Fragment& fragment, const LevelTexture* texture, bool withinOneRepeat) {
        namespace flag = plb::material_flag;
        const plb::Material& material = fragment.material;
        const bool scrolls = material.uvScrollVelocity != std::array<float, 2>{};
        if (material.textures.size() > 1 || material.has(flag::bump | flag::detail) ||
            material.glossTexture != plb::noIndex ||
            (!texture && (material.has(flag::lightmap) || !material.textures.empty()))) {
            return Tr::tr("Left out, because other textures are laid over them: %1.");
        }
        if (!texture) {
            return {};
        }
        if (!withinOneRepeat || scrolls) {
            return Tr::tr(
                "Left out, because they tile or scroll and the game cannot repeat a texture inside an atlas: %1.");
        }
        if (!texture->image || texture->origin == LevelTexture::Origin::Game) {
            return Tr::tr("Left out, because they are missing or are the game's own, which are never copied: %1.");
        }
        const Texture::Frame& frame = texture->image->frames.front();
        if (texture->image->frames.size() > 1 || frame.faceCount > 1 ||
            std::max(frame.width, frame.height) > maxSheetSide - 2 * tileMargin) {
            return Tr::tr("Left out, because they are animated or too large for a sheet: %1.");
        }
        return {};
    }

    void moveToSheet(const AtlasGroup& group, int sheet, SheetSize size, u32 texture) {
        const auto toSheet = [&](int x, int y) {
            return Vec2(float(x) / float(size.width), float(y) / float(size.height));
        };
        for (const AtlasUse& use : group.uses) {
            const Tile& tile = group.tiles[use.tile];
            if (tile.sheet != sheet) {
                continue;
            }
            Node& node = m_level.edit(use.mesh);
            std::vector<UvMapping> mappings = uvMappings(node);
            mappings[use.fragment] = {};
            storeUvMappings(node, mappings);
            plb::Fragment& fragment = node.mesh()->fragments[use.fragment].edit();
            Geometry geometry = unpackFragment(fragment);
            const std::size_t usedSets =
                fragment.material.has(plb::material_flag::lightmap) ? geometry.uvSets.size() : 1;
            geometry.uvSets.resize(std::max<std::size_t>(usedSets, 1),
                                   std::vector<Vec2>(geometry.positions.size(), Vec2::Zero()));
            for (Vec2& uv : geometry.uvSets[0]) {
                const Vec2 within = (uv - use.repeat).cwiseMax(0).cwiseMin(1);
                uv = toSheet(tile.x + tileMargin, tile.y + tileMargin) +
                     within.cwiseProduct(toSheet(tile.width(), tile.height()));
            }
            packUvs(geometry, fragment);
            fragment.material.colour = group.material.colour;
            fragment.material.textures = {texture};
            fragment.material.uvScrollVelocity = {};
        }
    }

    Level& m_level;
    Report& m_report;
    std::map<QByteArray, AtlasGroup> m_groups;
};

} // namespace

bool usesAtlas(const Level& level, const plb::Material& material) {
    return !material.textures.empty() && material.textures[0] < level.textures->size() &&
           (*level.textures)[material.textures[0]].ref.path.text.contains(sheetName);
}

void buildAtlases(Level& level, std::span<const NodeId> chosen, const MergeOptions& options, Notes& notes,
                  const Progress& progress) {
    const NodeIds meshes = withoutModified(level, chosen, notes);
    Report report;
    AtlasBuilder builder(level, report);
    for (const NodeId id : meshes) {
        for (std::size_t index = 0; index < level[id].mesh()->fragments.size(); ++index) {
            builder.consider(id, index);
        }
    }
    const int sheets = builder.build(progress.part(0, 0.6F));
    notes.append(Tr::tr("Sheets made: %1.").arg(sheets));
    notes += report.notes();
    if (sheets > 0) {
        mergeFragments(level, meshes, options, notes, progress.part(0.6F, 1));
        removeUnusedTextures(level);
    }
}

} // namespace psy
