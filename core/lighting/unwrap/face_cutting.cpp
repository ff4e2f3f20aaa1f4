#include "core/lighting/unwrap/face_cutting.h"

#include <cmath>
#include <map>
#include <set>

namespace psy {
namespace {

/// A point of a triangle, as the weights of its corners. On an edge one of them is exactly 0.
using CornerWeights = std::array<double, 3>;
using FacePiece = std::vector<CornerWeights>;
/// Something that is linear over a triangle, by its values at the corners. The cuts are where it is whole.
using CutField = std::array<double, 3>;

constexpr double mostPiecesOfAMesh = 200'000;
/// A smaller triangle goes whole to the cell of its middle.
constexpr float longestUncutTexels = 160;
/// Points on an edge are rounded to this many steps, so that the faces on its two sides agree about them.
constexpr double stepsAlongAnEdge = 1 << 16;

std::vector<CutField> cutFieldsOf(const Geometry& part, std::size_t face, const MeshCells& cells,
                                  const Mat3& toTexels) {
    std::vector<CutField> fields;
    const Triangle corners = part.triangle(face);
    const auto isLong = [&](int from, int to) {
        return (toTexels * (corners[to] - corners[from])).squaredNorm() > longestUncutTexels * longestUncutTexels;
    };
    const bool isLarge = isLong(0, 1) || isLong(1, 2) || isLong(2, 0);
    for (int axis = 0; axis < 3; ++axis) {
        if (const auto at = [&](int corner) { return cells.coordinatesOf(corners[corner])[axis]; };
            isLarge && cells.counts[axis] > 1) {
            fields.push_back({at(0), at(1), at(2)});
        }
    }
    for (int axis = 0; axis < 2; ++axis) {
        const auto at = [&](int corner) {
            return part.uvSets[0][part.indices[3 * face + corner]][axis] / widestUvSpan;
        };
        if (std::max({at(0), at(1), at(2)}) - std::min({at(0), at(1), at(2)}) > 1) {
            fields.push_back({at(0), at(1), at(2)});
        }
    }
    return fields;
}

/// Adds the slices of a convex piece between the lines on which the field is whole.
void addSlices(std::vector<FacePiece>& slices, FacePiece rest, const CutField& field) {
    constexpr double onTheLine = 1e-3;
    const auto valueAt = [&](const CornerWeights& at) {
        return at[0] * field[0] + at[1] * field[1] + at[2] * field[2];
    };
    const auto [lowest, highest] = std::ranges::minmax(rest, {}, valueAt);
    const auto lines = static_cast<qint64>(std::ceil(valueAt(highest) - 2 * onTheLine));
    for (auto line = static_cast<qint64>(std::floor(valueAt(lowest) + 2 * onTheLine)) + 1; line < lines; ++line) {
        FacePiece below, above;
        for (std::size_t at = 0; at < rest.size(); ++at) {
            const CornerWeights &here = rest[at], &next = rest[(at + 1) % rest.size()];
            const auto beyond = [&](const CornerWeights& point) { return valueAt(point) - static_cast<double>(line); };
            if (beyond(here) <= onTheLine) {
                below.push_back(here);
            }
            if (beyond(here) >= -onTheLine) {
                above.push_back(here);
            }
            // In one order, so that the piece on the other side gets the very same point.
            const auto [low, high] = std::ranges::minmax(here, next, {}, beyond);
            if (beyond(low) < -onTheLine && beyond(high) > onTheLine) {
                const double share = beyond(low) / (beyond(low) - beyond(high));
                const auto mixed = [&, &from = low, &to = high](int corner) {
                    return from[corner] + share * (to[corner] - from[corner]);
                };
                below.push_back({mixed(0), mixed(1), mixed(2)});
                above.push_back(below.back());
            }
        }
        slices.push_back(std::move(below));
        rest = std::move(above);
    }
    slices.push_back(std::move(rest));
}

/// An edge of a triangle, from the lesser of its ends to the greater, as the triangle beside it has it too.
struct SharedEdge {
    using Key = std::array<float, 6>;

    SharedEdge(const Triangle& corners, int opposite) : from((opposite + 1) % 3), to((opposite + 2) % 3) {
        if (std::ranges::lexicographical_compare(corners[to], corners[from])) {
            std::swap(from, to);
        }
        std::ranges::copy(corners[from], key.begin());
        std::ranges::copy(corners[to], key.begin() + 3);
    }
    int stepAt(const CornerWeights& point) const { return static_cast<int>(std::lround(point[to] * stepsAlongAnEdge)); }
    CornerWeights pointAt(int step) const {
        CornerWeights point{};
        point[to] = step / stepsAlongAnEdge;
        point[from] = 1 - point[to];
        return point;
    }

    int from, to;
    Key key{};
};

using EdgeSteps = std::map<SharedEdge::Key, std::set<int>>;

/// Moves the points that lie on the triangle's edges to their steps, and notes those.
void noteEdgeSteps(std::vector<FacePiece>& pieces, const Triangle& corners, EdgeSteps& steps) {
    for (int side = 0; side < 3; ++side) {
        const SharedEdge edge(corners, side);
        for (FacePiece& piece : pieces) {
            for (CornerWeights& point : piece) {
                if (point[side] == 0 && point[edge.from] != 0 && point[edge.to] != 0) {
                    steps[edge.key].insert(edge.stepAt(point));
                    point = edge.pointAt(edge.stepAt(point));
                }
            }
        }
    }
}

/// With the points that other triangles have put on the edges that it lies along.
FacePiece withEdgeSteps(const FacePiece& piece, const Triangle& corners, const EdgeSteps& steps) {
    FacePiece outline;
    for (std::size_t at = 0; at < piece.size(); ++at) {
        const CornerWeights &here = piece[at], &next = piece[(at + 1) % piece.size()];
        if (here == next) {
            continue;
        }
        outline.push_back(here);
        for (int side = 0; side < 3; ++side) {
            const SharedEdge edge(corners, side);
            const auto found = here[side] == 0 && next[side] == 0 ? steps.find(edge.key) : steps.end();
            if (found != steps.end()) {
                const int start = edge.stepAt(here), end = edge.stepAt(next);
                const auto first = std::ssize(outline);
                std::transform(found->second.upper_bound(std::min(start, end)),
                               found->second.lower_bound(std::max(start, end)), std::back_inserter(outline),
                               [&](int step) { return edge.pointAt(step); });
                std::reverse(start > end ? outline.begin() + first : outline.end(), outline.end());
            }
        }
    }
    return outline;
}

/// Adds the vertices of a face's pieces to its geometry, and their triangles to `indices`.
void addPieces(Geometry& part, std::size_t face, std::span<const FacePiece> pieces, const EdgeSteps& steps,
               std::vector<u32>& indices) {
    const Triangle corners = part.triangle(face);
    const auto own = std::span(part.indices).subspan(3 * face, 3);
    std::map<CornerWeights, u32> vertices{{{1, 0, 0}, own[0]}, {{0, 1, 0}, own[1]}, {{0, 0, 1}, own[2]}};
    const auto vertexAt = [&](const CornerWeights& point) {
        const auto [entry, isNew] = vertices.try_emplace(point);
        if (isNew) {
            const auto side = static_cast<int>(std::ranges::min_element(point) - point.begin());
            const SharedEdge edge(corners, side);
            const u32 onEdge = appendBetween(part, own[edge.from], own[edge.to],
                                             static_cast<float>(point[edge.to] / (1 - point[side])));
            entry->second =
                point[side] == 0 ? onEdge : appendBetween(part, onEdge, own[side], static_cast<float>(point[side]));
        }
        return entry->second;
    };
    for (const FacePiece& piece : pieces) {
        const FacePiece outline = withEdgeSteps(piece, corners, steps);
        // A fan from a corner would make triangles of no area where points are in line.
        const bool needsHub = outline.size() > piece.size();
        CornerWeights hub = needsHub ? CornerWeights{} : piece.front();
        for (std::size_t at = 0; needsHub && at < 3 * piece.size(); ++at) {
            hub[at % 3] += piece[at / 3][at % 3] / static_cast<double>(piece.size());
        }
        for (std::size_t at = 0; at < outline.size(); ++at) {
            if (const CornerWeights& next = outline[(at + 1) % outline.size()]; outline[at] != hub && next != hub) {
                indices.insert(indices.end(), {vertexAt(hub), vertexAt(outline[at]), vertexAt(next)});
            }
        }
    }
}

} // namespace

MeshCells::MeshCells(const Box3& bounds, const Mat3& toTexels)
    : origin(bounds.min()),
      counts((bounds.sizes().array() * toTexels.colwise().norm().transpose().array() / side).ceil().max(1)),
      perUnit(counts.array() / bounds.sizes().array().max(1e-6F)) {}

std::array<int, 3> MeshCells::cellOf(const Vec3& position) const {
    const Eigen::Array3i cell = coordinatesOf(position).array().min(counts.array() - 1).min(1e9F).max(0).cast<int>();
    return {cell.x(), cell.y(), cell.z()};
}

bool cutLargeFaces(std::span<Geometry> parts, const MeshCells& cells, const Mat3& toTexels) {
    const FacePiece whole{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    std::map<std::pair<std::size_t, std::size_t>, std::vector<FacePiece>> piecesOfFace;
    EdgeSteps steps;
    double room = mostPiecesOfAMesh;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (std::size_t face = 0; face < parts[part].triangleCount(); ++face) {
            std::vector<FacePiece> pieces;
            for (const CutField& field : cutFieldsOf(parts[part], face, cells, toTexels)) {
                const auto [low, high] = std::ranges::minmax(field);
                for (FacePiece& piece : pieces.empty() ? std::vector<FacePiece>(1, whole) : std::exchange(pieces, {})) {
                    if (high - low + static_cast<double>(pieces.size()) > room) {
                        return false;
                    }
                    addSlices(pieces, std::move(piece), field);
                }
            }
            if (pieces.size() > 1) {
                room -= static_cast<double>(pieces.size());
                noteEdgeSteps(pieces, parts[part].triangle(face), steps);
                piecesOfFace[{part, face}] = std::move(pieces);
            }
        }
    }
    for (std::size_t part = 0; part < parts.size() && !steps.empty(); ++part) {
        Geometry& geometry = parts[part];
        std::vector<u32> indices;
        for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
            const auto hasSteps = [&](int side) {
                return steps.contains(SharedEdge(geometry.triangle(face), side).key);
            };
            if (const auto cut = piecesOfFace.find({part, face}); cut != piecesOfFace.end()) {
                addPieces(geometry, face, cut->second, steps, indices);
            } else if (hasSteps(0) || hasSteps(1) || hasSteps(2)) {
                addPieces(geometry, face, {&whole, 1}, steps, indices);
            } else {
                std::ranges::copy(std::span(geometry.indices).subspan(3 * face, 3), std::back_inserter(indices));
            }
        }
        geometry.indices = std::move(indices);
    }
    return true;
}

} // namespace psy
