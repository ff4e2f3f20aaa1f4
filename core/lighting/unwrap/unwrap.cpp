#include "core/lighting/unwrap/unwrap.h"

#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/geometry/uv_range.h"
#include "core/lighting/unwrap/charting.h"
#include "core/lighting/unwrap/face_cutting.h"
#include "core/lighting/unwrap/sheet_packing.h"

#include <cmath>
#include <numeric>

namespace psy {
namespace {

struct ChartedMesh {
    enum class Refusal { None, Silent, Tiling, Pieces };

    Refusal refusal = Refusal::None;
    std::vector<Geometry> parts;
    std::vector<FlatChart> charts;
    /// As in JoinedFaces.
    std::vector<u32> points, originals;
    float texelsPerUnit = 0;
    /// The numbers of its charts among the level's, once they are packed.
    std::vector<u32> packedCharts;
};

double texelsOfMesh(const MeshToUnwrap& mesh) {
    double area = 0;
    for (const MeshToUnwrap::Part& part : mesh.parts) {
        const auto at = [&](u16 vertex) -> Vec3 { return mesh.toWorld * part.fragment->vertices[vertex].position; };
        forEachTriangle(*part.fragment, [&](u16 a, u16 b, u16 c) {
            area += frontNormal({at(a), at(b), at(c)}).cast<double>().norm() / 2;
        });
    }
    return area * mesh.texelsPerUnit * mesh.texelsPerUnit;
}

ChartedMesh chartedMesh(const MeshToUnwrap& mesh, float share, const Progress& progress) {
    ChartedMesh charted{.texelsPerUnit = mesh.texelsPerUnit * share};
    Box3 bounds;
    for (const MeshToUnwrap::Part& part : mesh.parts) {
        Geometry& geometry = charted.parts.emplace_back(unpackFragment(*part.fragment));
        geometry.uvSets.resize(std::clamp<std::size_t>(geometry.uvSets.size(), 1, 2),
                               std::vector<Vec2>(geometry.positions.size(), Vec2::Zero()));
        if (part.fragment->material.textures.empty()) {
            // With no texture, a lightmap's UVs are the first.
            if (part.fragment->material.has(plb::material_flag::lightmap) && geometry.uvSets.size() == 1) {
                geometry.uvSets.push_back(geometry.uvSets[0]);
            }
            std::ranges::fill(geometry.uvSets[0], Vec2::Zero());
        }
        bounds.extend(boundsOf(geometry.positions));
    }
    const Mat3 toTexels = mesh.toWorld * charted.texelsPerUnit, toMesh = toTexels.inverse();
    const MeshCells cells(bounds, toTexels);
    if (!cutLargeFaces(charted.parts, cells, toTexels)) {
        return {ChartedMesh::Refusal::Tiling};
    }
    JoinedFaces faces(charted.parts, toTexels);
    charted.charts = chartFaces(
        faces, [&](const Vec3& position) { return cells.cellOf(toMesh * position); }, progress);
    const float tinySide = std::min(4.0F, 20 * charted.texelsPerUnit);
    const double area = std::accumulate(faces.areas.begin(), faces.areas.end(), 0.0);
    if (!mesh.insists && area < static_cast<double>(charted.charts.size()) * tinySide * tinySide) {
        return {ChartedMesh::Refusal::Silent};
    }
    charted.points = std::move(faces.points);
    charted.originals = std::move(faces.originals);
    return charted;
}

/// A chart takes room however small it is, so the meshes with the most of them go until there is room for the rest.
void limitCharts(std::span<ChartedMesh> meshes) {
    constexpr std::size_t mostCharts = 200'000;
    std::vector<ChartedMesh*> byCount;
    for (ChartedMesh& mesh : meshes) {
        byCount.push_back(&mesh);
    }
    std::ranges::stable_sort(byCount, {}, [](const ChartedMesh* mesh) { return mesh->charts.size(); });
    std::size_t count = 0;
    for (ChartedMesh* mesh : byCount) {
        count += mesh->charts.size();
        if (count > mostCharts) {
            *mesh = {ChartedMesh::Refusal::Pieces};
        }
    }
}

/// The scale at which charts keep within the limit together with their borders.
float scaleWithinLimit(std::span<const FlatChart> charts) {
    constexpr double border = 3.2;
    double area = 0, outline = 0;
    for (const FlatChart& chart : charts) {
        area += chart.area;
        outline += chart.size.sum() * border;
    }
    const double room = mostLightmapTexels - static_cast<double>(charts.size()) * 16;
    return area + outline <= room
               ? 1
               : static_cast<float>(2 * room / (outline + std::sqrt(outline * outline + 4 * area * room)));
}

double texelsOn(std::span<const LightmapLayout::Sheet> sheets) {
    return std::accumulate(sheets.begin(), sheets.end(), 0.0,
                           [](double sum, const auto& sheet) { return sum + sheet.width * sheet.height; });
}

/// The whole repeats to take from a triangle's UVs, mostly the same as from those beside it.
Vec2 repeatsBelow(const Geometry& part, std::size_t face) {
    Eigen::AlignedBox2f box;
    for (const u32 vertex : std::span(part.indices).subspan(3 * face, 3)) {
        box.extend(part.uvSets[0][vertex]);
    }
    const auto reachFrom = [&](const Vec2& shift) {
        return std::max((box.max() - shift).maxCoeff(), (shift - box.min()).maxCoeff());
    };
    const Vec2 shared = (box.center() / nearUvReach).array().round() * nearUvReach;
    return reachFrom(Vec2::Zero()) <= nearUvReach ? Vec2(0, 0)
           : reachFrom(shared) <= nearUvReach     ? shared
                                                  : Vec2(box.center().array().round());
}

/// Gives the surface a vertex for each place that one of `part` has on a sheet or in its texture.
void separateVertices(Geometry part, std::span<const Vec2> cornerTexels, LightmapLayout::Surface& surface) {
    // At the tip of a cone, looking through all of a vertex's copies would take quadratic time.
    constexpr int mostTried = 8;
    part.uvSets.resize(1);
    std::vector<u32> lastCopies(part.positions.size(), plb::noIndex), earlierCopies, sources, charts, indices;
    std::vector<Vec2> uvs;
    for (std::size_t face = 0; face < part.triangleCount(); ++face) {
        const Vec2 repeats = repeatsBelow(part, face);
        for (std::size_t corner = 3 * face; corner < 3 * face + 3; ++corner) {
            const u32 vertex = part.indices[corner];
            const Vec2 uv = part.uvSets[0][vertex] - repeats;
            const auto suits = [&](u32 copy) {
                return charts[copy] == surface.charts[face] && surface.texels[copy] == cornerTexels[corner] &&
                       uvs[copy] == uv;
            };
            u32 copy = lastCopies[vertex];
            for (int tried = 1; copy != plb::noIndex && !suits(copy); ++tried) {
                copy = tried < mostTried ? earlierCopies[copy] : plb::noIndex;
            }
            if (copy == plb::noIndex) {
                copy = static_cast<u32>(sources.size());
                earlierCopies.push_back(std::exchange(lastCopies[vertex], copy));
                sources.push_back(vertex);
                charts.push_back(surface.charts[face]);
                uvs.push_back(uv);
                surface.texels.push_back(cornerTexels[corner]);
            }
            indices.push_back(copy);
        }
    }
    surface.geometry = pickVertices(part, sources);
    surface.geometry.uvSets = {std::move(uvs)};
    surface.geometry.indices = std::move(indices);
}

void addToLayout(const MeshToUnwrap& mesh, ChartedMesh charted, std::span<const FlatChart> charts,
                 const PackedCharts& packed, LightmapLayout& layout) {
    std::vector<Vec2> texels(charted.points.size());
    std::vector<u32> chartOfFace(charted.originals.size());
    for (const u32 index : charted.packedCharts) {
        const FlatChart& chart = charts[index];
        const PackedCharts::Place& place = packed.places[index];
        const float growth = chart.size.y() > 0.01F ? std::sqrt(std::abs(place.transform.linear().determinant())) : 1;
        layout.charts[index] = {place.sheet, 1 / (charted.texelsPerUnit * growth)};
        for (std::size_t corner = 0; corner < chart.corners.size(); ++corner) {
            chartOfFace[chart.faces[corner / 3]] = index;
            texels[std::size_t{3} * chart.faces[corner / 3] + corner % 3] = place.transform * chart.corners[corner];
        }
    }
    std::size_t face = 0;
    for (std::size_t part = 0; part < charted.parts.size(); ++part) {
        LightmapLayout::Surface& surface = layout.surfaces[mesh.parts[part].surface];
        const std::size_t first = face;
        for (; face < first + charted.parts[part].triangleCount(); ++face) {
            const std::size_t original = charted.originals[face];
            chartOfFace[face] = chartOfFace[original];
            surface.charts.push_back(chartOfFace[face]);
            surface.isRepeat.push_back(original != face);
            for (std::size_t corner = 3 * face; original != face && corner < 3 * face + 3; ++corner) {
                const auto same =
                    std::find(&charted.points[3 * original], &charted.points[3 * original + 2], charted.points[corner]);
                texels[corner] = texels[same - charted.points.data()];
            }
        }
        separateVertices(std::move(charted.parts[part]), std::span(texels).subspan(3 * first), surface);
    }
}

} // namespace

LightmapLayout unwrapMeshes(std::span<const MeshToUnwrap> meshes, std::size_t surfaceCount, const Progress& progress) {
    std::vector<double> texels(meshes.size());
    parallelFor(
        meshes.size(), [&](std::size_t index) { texels[index] = texelsOfMesh(meshes[index]); },
        progress.part(0, 0.05F));
    const auto share =
        static_cast<float>(std::sqrt(mostLightmapTexels / std::accumulate(texels.begin(), texels.end(), 1.0)));
    std::vector<ChartedMesh> charted(meshes.size());
    const auto chart = [&](std::size_t index) {
        charted[index] = chartedMesh(meshes[index], std::min(share, 1.0F), progress.silent());
    };
    parallelFor(meshes.size(), chart, progress.part(0.05F, 0.65F));
    limitCharts(charted);

    LightmapLayout layout;
    std::vector<FlatChart> charts;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        ChartedMesh& mesh = charted[index];
        for (FlatChart& own : mesh.charts) {
            charts.emplace_back(std::move(own)).mesh = static_cast<u32>(index);
        }
        if (mesh.refusal == ChartedMesh::Refusal::Tiling) {
            layout.notes.append(Tr::tr("'%1' has vertex light, because its texture repeats too often for a lightmap.")
                                    .arg(meshes[index].name));
        } else if (mesh.refusal == ChartedMesh::Refusal::Pieces) {
            layout.notes.append(Tr::tr("'%1' has vertex light, because it has too many separate pieces for a lightmap.")
                                    .arg(meshes[index].name));
        }
    }
    float scale = scaleWithinLimit(charts);
    PackedCharts packed = packCharts(charts, scale, progress.part(0.65F, 0.9F));
    // Large charts of one size may suit a sheet so badly that they take much more than their area.
    for (int tries = 0; tries < 4 && texelsOn(packed.sheets) > mostSheetTexels; ++tries) {
        scale *= 0.9F;
        packed = packCharts(charts, scale, progress.silent());
    }
    for (u32 index = 0; index < charts.size(); ++index) {
        charted[charts[index].mesh].packedCharts.push_back(index);
    }
    if (const float kept = std::min(share, 1.0F) * scale; kept < 0.95F) {
        layout.notes.append(
            Tr::tr("The lightmaps have %1% of the texels per metre that were asked for, to keep within their "
                   "memory. Lower the texel scale of large, distant meshes.")
                .arg(100 * kept, 0, 'g', 2));
    }
    layout.sheets = std::move(packed.sheets);
    layout.charts.resize(charts.size());
    layout.surfaces.resize(surfaceCount);
    const auto add = [&](std::size_t index) {
        addToLayout(meshes[index], std::move(charted[index]), charts, packed, layout);
    };
    parallelFor(meshes.size(), add, progress.part(0.9F, 1));
    layout.notes.removeDuplicates();
    return layout;
}

} // namespace psy
