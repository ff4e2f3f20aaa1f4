#include "core/lighting/unwrap/charting.h"

#include "core/lighting/unwrap/face_cutting.h"

#include <cmath>
#include <numeric>

namespace psy {
namespace {

using FaceList = std::vector<u32>;

/// A face is at most 55° from the direction that its chart is seen from.
constexpr float leastFacingCosine = 0.57F;

/// Texels for a unit of the second UV set, or 0 if its range or its areas show that it is not meant for a lightmap.
float scaleOfSecondUvs(const JoinedFaces& mesh) {
    const auto isInSquare = [](const Vec2& uv) { return (uv.array() >= -0.001F && uv.array() <= 1.001F).all(); };
    if (mesh.secondUvs.empty() || !std::ranges::all_of(mesh.secondUvs, isInSquare)) {
        return 0;
    }
    const auto uvAreaOf = [&](u32 face) {
        const auto uv = [&](u32 corner) { return mesh.secondUvs[mesh.vertices[3 * face + corner]]; };
        return std::abs(crossOf(uv(1) - uv(0), uv(2) - uv(0))) / 2.0;
    };
    double area = 0, uvArea = 0, squeezed = 0;
    for (u32 face = 0; face < mesh.count(); ++face) {
        area += mesh.originals[face] == face ? mesh.areas[face] : 0;
        uvArea += mesh.originals[face] == face ? uvAreaOf(face) : 0;
    }
    for (u32 face = 0; face < mesh.count(); ++face) {
        squeezed += 16 * uvAreaOf(face) * area < mesh.areas[face] * uvArea ? mesh.areas[face] : 0;
    }
    const bool isSound = uvArea > 0.01 && uvArea < 1.01 && squeezed < 0.01 * area;
    return isSound ? static_cast<float>(std::sqrt(area / uvArea)) : 0;
}

class Charter {
public:
    /// With a `uvScale`, faces lie as the second UV set has them.
    Charter(const JoinedFaces& mesh, const CellFinder& cellAt, float uvScale, const Progress& progress)
        : m_mesh(mesh), m_cellAt(cellAt), m_uvScale(uvScale), m_progress(progress), m_marks(mesh.count()) {}

    /// Nothing if an island of the UV set overlaps itself.
    std::optional<std::vector<FlatChart>> run() {
        for (const u32 seed : seeds()) {
            if (m_marks[seed] == 0) {
                const Vec3 axis = m_mesh.normals[seed].isZero() ? Vec3::UnitY() : m_mesh.normals[seed];
                place(flood(seed, [&](u32 corner) { return facesAlong(m_mesh.beyond[corner] / 3, axis); }), axis);
            }
        }
        return m_hasOverlap ? std::nullopt : std::optional(std::move(m_charts));
    }

private:
    /// Those first that look along an axis, so that ground is seen from above and a ball from six sides.
    FaceList seeds() const {
        constexpr int ranks = 64;
        std::array<FaceList, ranks + 1> byRank;
        for (u32 face = 0; face < m_mesh.count(); ++face) {
            if (m_mesh.originals[face] == face) {
                const float aside = std::clamp(1 - m_mesh.normals[face].cwiseAbs().maxCoeff(), 0.0F, 1.0F);
                byRank[static_cast<int>(std::sqrt(aside) * ranks)].push_back(face);
            }
        }
        FaceList all;
        for (const FaceList& faces : byRank) {
            all.insert(all.end(), faces.begin(), faces.end());
        }
        return all;
    }

    bool facesAlong(u32 face, const Vec3& axis) const {
        return m_uvScale > 0 || m_mesh.normals[face].dot(axis) >= leastFacingCosine || m_mesh.normals[face].isZero();
    }

    const Vec2& secondUvAt(u32 corner) const { return m_mesh.secondUvs[m_mesh.vertices[corner]]; }

    bool isSeam(u32 corner) const {
        const u32 other = m_mesh.beyond[corner];
        if (other == JoinedFaces::none) {
            return true;
        }
        if (m_uvScale > 0) {
            // Fragments round their UVs differently.
            const auto differ = [&](u32 a, u32 b) { return (secondUvAt(a) - secondUvAt(b)).norm() > 5e-4F; };
            return differ(corner, JoinedFaces::nextCorner(other)) || differ(JoinedFaces::nextCorner(corner), other);
        }
        // Texels could not show the creases among smaller faces.
        constexpr float smallFace = 4;
        return std::max(m_mesh.areas[corner / 3], m_mesh.areas[other / 3]) > smallFace && m_mesh.isCrease(corner);
    }

    /// The faces with the seed's mark that are reached from it over the edges that `passes`. They get a new mark.
    FaceList flood(u32 seed, const auto& passes) {
        const u32 old = std::exchange(m_marks[seed], ++m_lastMark);
        FaceList faces{seed};
        for (std::size_t at = 0; at < faces.size(); ++at) {
            for (u32 corner = 3 * faces[at]; corner < 3 * faces[at] + 3; ++corner) {
                const u32 other = m_mesh.beyond[corner];
                if (other != JoinedFaces::none && m_marks[other / 3] == old && !isSeam(corner) && passes(corner)) {
                    m_marks[other / 3] = m_lastMark;
                    faces.push_back(other / 3);
                }
            }
        }
        return faces;
    }

    /// Places each joined run of faces that `keyOf` gives one value.
    void placeApart(const FaceList& faces, const Vec3& axis, const auto& keyOf) {
        const u32 mark = m_marks[faces.front()];
        for (const u32 seed : faces) {
            if (m_marks[seed] == mark) {
                const auto key = keyOf(seed);
                place(flood(seed, [&](u32 corner) { return keyOf(m_mesh.beyond[corner] / 3) == key; }), axis);
            }
        }
    }

    FlatChart flattened(FaceList faces, Vec3 axis) const {
        FlatChart chart{.faces = std::move(faces), .isImported = m_uvScale > 0};
        Vec3 mean = Vec3::Zero();
        double area = 0;
        for (const u32 face : chart.faces) {
            mean += m_mesh.normals[face] * m_mesh.areas[face];
            area += m_mesh.areas[face];
        }
        if (const Vec3 unit = mean.normalized();
            mean.norm() > 1e-9F && std::ranges::all_of(chart.faces, [&](u32 face) { return facesAlong(face, unit); })) {
            axis = unit;
        }
        // A slope looks smaller than it is.
        const float scale =
            mean.dot(axis) > 1e-9F ? std::min(std::sqrt(static_cast<float>(area) / mean.dot(axis)), 1.4F) : 1;
        const Vec3 across = axis.unitOrthogonal() * scale, down = axis.cross(across);
        const Vec3& origin = m_mesh.positionAt(3 * chart.faces.front());
        std::vector<Vec2> outline;
        chart.corners.reserve(3 * chart.faces.size());
        for (const u32 face : chart.faces) {
            for (u32 corner = 3 * face; corner < 3 * face + 3; ++corner) {
                const Vec3 offset = m_mesh.positionAt(corner) - origin;
                chart.corners.push_back(m_uvScale > 0 ? Vec2(secondUvAt(corner) * m_uvScale)
                                                      : Vec2(offset.dot(across), offset.dot(down)));
                if (isSeam(corner) || m_marks[m_mesh.beyond[corner] / 3] != m_marks[face]) {
                    outline.push_back(chart.corners.back());
                }
            }
            const auto last = chart.corners.end();
            chart.area += std::abs(crossOf(last[-2] - last[-3], last[-1] - last[-3])) / 2;
        }
        chart.fitBox(std::move(outline));
        return chart;
    }

    /// A frame or a ring would leave most of its box empty.
    static bool isSparse(const FlatChart& chart) {
        return chart.faces.size() > 2 && chart.size.y() > 24 && chart.area < 0.45F * chart.size.prod();
    }

    void placeHalves(const FlatChart& chart, const Vec3& axis, bool byPlace) {
        std::vector<u32> order(chart.faces.size());
        std::iota(order.begin(), order.end(), 0);
        if (byPlace) {
            std::ranges::stable_sort(order, {}, [&](u32 index) {
                return chart.triangle(index)[0].x() + chart.triangle(index)[1].x() + chart.triangle(index)[2].x();
            });
        }
        std::array<FaceList, 2> halves;
        for (std::size_t at = 0; at < order.size(); ++at) {
            const std::size_t half = 2 * at / order.size();
            halves[half].push_back(chart.faces[order[at]]);
            m_marks[halves[half].back()] = m_lastMark + 1 + static_cast<u32>(half);
        }
        m_lastMark += 2;
        for (const FaceList& half : halves) {
            placeApart(half, axis, [](u32) { return 0; });
        }
    }

    /// The faces are joined, and alone in having their mark.
    void place(FaceList faces, const Vec3& axis) {
        m_progress.report(0);
        FlatChart chart = flattened(std::move(faces), axis);
        const auto cellOf = [&](u32 face) { return m_cellAt(m_mesh.middleOf(face)); };
        const auto isElsewhere = [&](u32 face) { return cellOf(face) != cellOf(chart.faces.front()); };
        const bool isLarge = chart.size.maxCoeff() > MeshCells::side + 1;
        if (isLarge && std::ranges::any_of(chart.faces, isElsewhere)) {
            placeApart(chart.faces, axis, cellOf);
        } else if (m_uvScale > 0) {
            m_hasOverlap = m_hasOverlap || chart.size.maxCoeff() > 4 * LightmapLayout::largestSide || chart.overlaps();
            m_charts.push_back(std::move(chart));
        } else if (isSparse(chart)) {
            placeHalves(chart, axis, true);
        } else if (chart.faces.size() > 2 && chart.overlapsOrMixes(m_mesh)) {
            placeHalves(chart, axis, false);
        } else {
            m_charts.push_back(std::move(chart));
        }
    }

    const JoinedFaces& m_mesh;
    const CellFinder& m_cellAt;
    const float m_uvScale;
    const Progress& m_progress;
    /// For each face, which list it was last put in, or 0.
    std::vector<u32> m_marks;
    u32 m_lastMark = 0;
    std::vector<FlatChart> m_charts;
    bool m_hasOverlap = false;
};

} // namespace

std::vector<FlatChart> chartFaces(const JoinedFaces& mesh, const CellFinder& cellAt, const Progress& progress) {
    auto charts = Charter(mesh, cellAt, scaleOfSecondUvs(mesh), progress).run();
    return charts ? std::move(*charts) : Charter(mesh, cellAt, 0, progress).run().value_or(std::vector<FlatChart>());
}

} // namespace psy
