#include "tests/core/cutting/random_solids.h"

#include "core/mesh/poly_edits.h"
#include "tests/core/cutting/mesh_checks.h"

#include <algorithm>
#include <cmath>

namespace psy::test::cuts {
namespace {

class SolidMaker {
public:
    SolidMaker(u32 seed, Placing placing) : m_random(seed), m_placing(placing) {
        if (placing == Placing::TurnedAlike || placing == Placing::FarOut || placing == Placing::BroughtBack) {
            m_common = turn();
            m_common.pretranslate(point().cast<float>() * (placing == Placing::TurnedAlike ? 1 : 0));
        }
        if (placing == Placing::FarOut || placing == Placing::BroughtBack) {
            m_common.pretranslate(Vec3(50000, -20000, 40000));
        }
    }

    u32 below(u32 count) { return m_random() % count; }
    double fraction() { return static_cast<double>(m_random()) / 0x1p32; }
    /// In the space of the formulas, round all the solids.
    Exact point() { return Exact{fraction(), fraction(), fraction()} * span - Exact::Constant(span / 2); }
    /// From that space to the meshes'.
    Eigen::Affine3d placing() const {
        return m_placing == Placing::BroughtBack ? Eigen::Affine3d::Identity() : m_common.cast<double>();
    }

    KnownSolid solid(bool mayCrossItself) {
        return m_placing == Placing::Crooked ? crookedSolid(mayCrossItself && below(2) == 0) : shapedSolid();
    }

    /// A rough ball, or a pipe whose bend may be tighter than it is thick, or may lead it back into itself.
    KnownSolid crookedSolid(bool isPipe) {
        const u32 rings = 4 + below(12), sides = 4 + below(8);
        const auto size = static_cast<float>(40 + 100 * fraction()), bend = static_cast<float>(30 + 120 * fraction());
        const auto arc = static_cast<float>(std::min(8 * fraction() + 0.5, rings * 0.7));
        const float roughness = below(2) == 0 ? 0 : size / 4000 / static_cast<float>(rings);
        const Affine own = below(2) == 0 ? Affine(turn().pretranslate(point().cast<float>() / 12)) : Affine::Identity();
        const PolyMesh mesh = tubeMesh(rings, sides, [&](u32 ring, u32 side) -> Vec3 {
            const float round = 2 * pi * (side + 0.5F) / sides, along = (ring + 0.5F) / rings;
            const Vec3 out(std::cos(round), std::sin(round), 0);
            const Vec3 place =
                isPipe ? Vec3(Eigen::AngleAxisf(-along * arc, Vec3::UnitY()) * (out * size + Vec3(bend, 0, 0)))
                       : Vec3(2 * size * (out * std::sin(along * pi) - Vec3(0, 0, std::cos(along * pi))));
            return own * (place + point().cast<float>() * roughness);
        });
        return {mesh, [triangles = allTrianglesOf(mesh)](const Exact& point) { return depthAt(triangles, point) > 0; }};
    }

    KnownSolid shapedSolid() {
        constexpr std::array kinds{ShapeKind::Box,  ShapeKind::Box,    ShapeKind::Box,
                                   ShapeKind::Ramp, ShapeKind::Stairs, ShapeKind::Cylinder,
                                   ShapeKind::Cone, ShapeKind::Arch,   ShapeKind::Room};
        Shape shape{.kind = kinds[below(kinds.size())]};
        for (int axis = 0; axis < 3; ++axis) {
            shape.min[axis] = -200 + 100.0F * below(3);
            shape.max[axis] = std::min(200.0F, shape.min[axis] + 100 + 100.0F * below(4));
        }
        shape.quarterTurns = static_cast<int>(below(4));
        shape.sides = 3 + static_cast<int>(below(14));
        shape.steps = 2 << below(2);
        shape.ceiling = below(2) == 0;
        const Affine own = m_placing == Placing::Tumbled ? turn() : Affine::Identity();
        const PolyMesh plain = shapeMesh(shape);
        PolyMesh mesh = carriedMesh(plain, m_common * own);
        if (m_placing == Placing::BroughtBack) {
            mesh = carriedMesh(mesh, (m_common.cast<double>().inverse()).cast<float>());
        }
        return {mesh, [shape, triangles = allTrianglesOf(plain), back = own.cast<double>().inverse()](
                          const Exact& point) { return isInShape(shape, triangles, back * point); }};
    }

    /// In the space of the formulas.
    Eigen::Hyperplane<double, 3> plane() {
        Exact normal = Exact::Unit(below(3));
        normal *= below(2) == 0 ? 1 : -1;
        normal += below(3) == 0 ? Exact::Unit(below(3)) * 0.5 : Exact::Zero().eval();
        normal = m_placing == Placing::Tumbled ? turn().cast<double>() * normal : normal;
        return {normal.normalized(), Exact(normal.cwiseSign() * (50.0 * below(7) - 100))};
    }

    static constexpr double span = 700;

private:
    Affine turn() {
        const Vec3 axis = below(2) == 0 ? Vec3::UnitY() : Vec3(point().normalized().cast<float>());
        return Affine(Eigen::AngleAxisf(static_cast<float>(fraction()) * 2 * pi, axis));
    }

    /// A box by its formula, and the others by counting their own triangles along a ray.
    static bool isInShape(const Shape& shape, std::span<const Triangle> triangles, const Exact& point) {
        if (!shape.box().cast<double>().contains(point)) {
            return false;
        }
        return shape.kind == ShapeKind::Box || depthAt(triangles, point) > 0;
    }

    std::mt19937 m_random;
    Placing m_placing;
    Affine m_common = Affine::Identity();
};

/// Along random lines, compares sample by sample what the mesh encloses with the formula, and then the volumes.
QString mismatchOf(const KnownSolid& solid, SolidMaker maker) {
    constexpr int rows = 14, samples = 20;
    constexpr double span = SolidMaker::span, blur = 0.5;
    const std::vector<Triangle> triangles = allTrianglesOf(solid.mesh);
    const Eigen::Affine3d placing = maker.placing();
    int insideCount = 0;
    for (int line = 0; line < rows * rows; ++line) {
        const int row = line / rows;
        const Exact start = Exact{(line % rows + maker.fraction()) / rows, (row + maker.fraction()) / rows, 0} * span -
                            Exact::Constant(span / 2);
        const auto passages = passagesOf(triangles, placing * start, placing.linear().col(2));
        for (int sample = 0; sample < samples; ++sample) {
            const double along = (sample + maker.fraction()) / samples * span;
            const Exact point = start + Exact::UnitZ() * along;
            int depth = 0;
            for (const auto& [where, direction] : passages) {
                depth += where < along ? direction : 0;
            }
            const int expected = solid.contains(point) ? 1 : 0;
            insideCount += expected;
            bool isExplained = depth == expected;
            for (int probe = 0; probe < 400 && !isExplained; ++probe) {
                isExplained = solid.contains(point + maker.point() * (2 * blur / span)) != (expected == 1);
            }
            if (!isExplained) {
                return placeText(expected == 1 ? "a gap" : "a lump", (placing * point).cast<float>());
            }
        }
    }
    const double cell = span * span * span / (rows * rows * samples), volume = volumeInside(solid.mesh);
    // Several times the spread of an estimate from so few lines.
    if (std::abs(volume - insideCount * cell) > cell * (30 + 12 * std::sqrt(insideCount))) {
        return QString("a volume of %1 where sampling gives %2").arg(volume).arg(insideCount * cell);
    }
    return {};
}

} // namespace

PolyMesh boxMesh(const Vec3& min, const Vec3& max) {
    return shapeMesh({.min = min, .max = max});
}

PolyMesh tubeMesh(u32 ringCount, u32 sideCount, const std::function<Vec3(u32 ring, u32 side)>& place) {
    PolyMesh mesh;
    Geometry wedges{.uvSets = {{}}};
    for (u32 at = 0; at < ringCount * sideCount; ++at) {
        mesh.addVertex(wedges.positions.emplace_back(place(at / sideCount, at % sideCount)));
        wedges.normals.emplace_back(Vec3::UnitY());
        wedges.uvSets[0].emplace_back(at / sideCount, at % sideCount);
    }
    mesh.addWedges(0, wedges);
    const auto at = [&](u32 ring, u32 side) {
        const u32 vertex = ring * sideCount + side % sideCount;
        return Corner{vertex, vertex};
    };
    std::vector<Corner> start, end;
    for (u32 side = 0; side < sideCount; ++side) {
        start.push_back(at(0, side));
        end.push_back(at(ringCount - 1, sideCount - side));
        for (u32 ring = 1; ring < ringCount; ++ring) {
            mesh.addFace({mesh.nextFaceId},
                         std::array{at(ring - 1, side + 1), at(ring - 1, side), at(ring, side), at(ring, side + 1)});
        }
    }
    mesh.addFace({mesh.nextFaceId}, start);
    mesh.addFace({mesh.nextFaceId}, end);
    return mesh;
}

PolyMesh sideBySide(PolyMesh mesh, const PolyMesh& other) {
    const auto firstVertex = static_cast<u32>(mesh.positions->size());
    const u32 firstWedge = mesh.addWedges(0, *other.wedges[0]);
    for (const Vec3& position : *other.positions) {
        mesh.addVertex(position);
    }
    for (Face face : *other.faces) {
        std::vector<Corner> corners;
        for (const Corner& corner : other.cornersOf(face)) {
            corners.push_back({firstVertex + corner.vertex, firstWedge + corner.wedge});
        }
        face.id = mesh.nextFaceId;
        mesh.addFace(face, corners, other.trianglesOf(face));
    }
    return mesh;
}

PolyMesh carriedMesh(PolyMesh mesh, const Affine& transform) {
    for (Vec3& position : mesh.positions.edit()) {
        position = transform * position;
    }
    for (Face& face : mesh.faces.edit()) {
        face.frame = face.frame ? std::optional(face.frame->carriedBy(transform)) : std::nullopt;
    }
    for (Shared<Geometry>& wedges : mesh.wedges) {
        for (Vec3& normal : wedges.edit().normals) {
            normal = transform.linear() * normal;
        }
    }
    return mesh;
}

QString tryRandomCuts(u32 seed, Placing placing, int stepCount, PolyMesh& result) {
    SolidMaker maker(seed, placing);
    KnownSolid solid = maker.solid(false);
    for (int step = 0; step < stepCount; ++step) {
        std::vector<Operand> operands;
        std::vector<KnownSolid> others;
        for (u32 count = 1 + maker.below(4); count > 0; --count) {
            operands.push_back({others.emplace_back(maker.solid(true)).mesh, {maker.below(2)}});
        }
        const auto isInOther = [others](const Exact& point) {
            return std::ranges::any_of(others, [&](const KnownSolid& other) { return other.contains(point); });
        };
        const u32 kind = maker.below(6);
        if (kind < 3) {
            solid = {subtracted(solid.mesh, operands).value_or(solid.mesh),
                     [=, was = solid.contains](const Exact& point) { return was(point) && !isInOther(point); }};
        } else if (kind < 5) {
            solid = {united(solid.mesh, operands),
                     [=, was = solid.contains](const Exact& point) { return was(point) || isInOther(point); }};
        } else {
            const auto plane = maker.plane();
            solid = {clipped(solid.mesh, Eigen::Hyperplane<double, 3>(plane).transform(maker.placing()).cast<float>()),
                     [=, was = solid.contains](const Exact& point) {
                         return was(point) && plane.signedDistance(point) < 0;
                     }};
        }
        result = solid.mesh;
        QString flaw = mismatchOf(solid, maker);
        flaw = flaw.isEmpty() ? flawOf(solid.mesh) : flaw;
        if (!flaw.isEmpty()) {
            return QString("Seed %1, step %2 (kind %3): %4").arg(seed).arg(step).arg(kind).arg(flaw);
        }
    }
    return {};
}

QString tryRandomOpenCut(u32 seed, Placing placing) {
    SolidMaker maker(seed, placing);
    PolyMesh closed = maker.solid(false).mesh;
    PolyMesh open = closed;
    const FaceIndices lid{maker.below(closed.faceCount())};
    removeFaces(open, lid);
    moveToSlot(closed, lid, 1);
    const std::array cutters{Operand{maker.solid(false).mesh, {1}}, Operand{maker.solid(false).mesh, {1}}};
    closed = subtracted(closed, cutters).value_or(closed);
    const double expected =
        areaOfMesh(withOnly(closed, facesOf(trianglesIn(closed, [](u32 slot) { return slot == 0; }))));
    const PolyMesh result = subtracted(open, cutters).value_or(open);
    if (const double area = areaOfMesh(result); std::abs(area - expected) > 100 + expected / 1000) {
        return QString("Seed %1: an area of %2 in place of %3").arg(seed).arg(area).arg(expected);
    }
    const QString sliver = sliverOf(result, 0.01F);
    return sliver.isEmpty() ? sliver : QString("Seed %1: %2").arg(seed).arg(sliver);
}

} // namespace psy::test::cuts
