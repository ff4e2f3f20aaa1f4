#include "editor/features/cages/cage.h"

#include <QHash>

namespace psy {
namespace {

/// Of a sample of the faces, so that a few huge ones do not count.
float usualEdgeLength(const PolyMesh& mesh) {
    std::vector<float> lengths;
    for (u32 index = 0; index < mesh.faceCount(); index += mesh.faceCount() / 500 + 1) {
        const auto corners = mesh.cornersOf(mesh[index]);
        if (const float length = (mesh.positionOf(corners[0]) - mesh.positionOf(corners[1])).norm(); length > 0) {
            lengths.push_back(length);
        }
    }
    std::ranges::sort(lengths);
    return lengths.empty() ? 1 : lengths[lengths.size() / 2];
}

quint64 cellKey(const Vec3& inCells) {
    quint64 key = 0;
    for (const float value : inCells) {
        key = key << 21U | static_cast<quint64>(std::abs(value) < 1e6F ? value + 1e6F : 0);
    }
    return key;
}

} // namespace

Cage::Cage(Topology topology) : m_topology(std::move(topology)) {
    constexpr float edgesAcrossCell = 24;
    constexpr std::size_t mostInPatch = 2048;
    const float cellSize = edgesAcrossCell * usualEdgeLength(mesh());
    std::vector<u32> patchOfFace(mesh().faceCount(), plb::noIndex);
    std::vector<FaceIndices> groups;
    // The group that each cell is filling, counted from 1.
    QHash<quint64, u32> filling;
    for (u32 index = 0; index < mesh().faceCount(); ++index) {
        if (!m_topology.hasFace(index)) {
            continue;
        }
        u32& number = filling[cellKey(mesh().positionOf(mesh().cornersOf(mesh()[index])[0]) / cellSize)];
        if (number == 0 || groups[number - 1].size() == mostInPatch) {
            groups.emplace_back();
            number = static_cast<u32>(groups.size());
        }
        groups[number - 1].push_back(index);
        patchOfFace[index] = number - 1;
    }
    m_patchOfFace = std::move(patchOfFace);
    m_patches.reserve(groups.size());
    for (FaceIndices& faces : groups) {
        m_patches.emplace_back(measured(std::move(faces)));
    }
}

Cage::Patch Cage::measured(Shared<FaceIndices> faces) const {
    Patch patch{std::move(faces)};
    float length = 0, count = 0;
    for (const u32 index : *patch.faces) {
        const auto corners = mesh().cornersOf(mesh()[index]);
        const Vec3* last = &mesh().positionOf(corners.back());
        for (const Corner& corner : corners) {
            if (const Vec3& position = mesh().positionOf(corner); position.allFinite() && last->allFinite()) {
                patch.bounds.extend(position);
                length += (position - *last).norm();
                ++count;
            }
            last = &mesh().positionOf(corner);
        }
    }
    patch.meanEdgeLength = length / std::max(count, 1.0F);
    return patch;
}

std::optional<Cage> Cage::carriedTo(const PolyMesh& moved) const {
    std::optional<Topology> carried = m_topology.carriedTo(moved);
    if (!carried || moved.positions->size() != mesh().positions->size()) {
        return {};
    }
    Cage cage = *this;
    cage.m_topology = std::move(*carried);
    std::vector<u8> hasMoved(m_patches.size());
    const std::vector<Vec3>&before = *mesh().positions, &after = *moved.positions;
    for (VertexId vertex = 0; &before != &after && vertex < after.size(); ++vertex) {
        if (before[vertex] != after[vertex]) {
            for (const u32 corner : m_topology.cornersAt(vertex)) {
                hasMoved[patchOfCorner(corner)] = 1;
            }
        }
    }
    for (std::size_t at = 0; at < m_patches.size(); ++at) {
        if (hasMoved[at]) {
            cage.m_patches[at] = cage.measured(m_patches[at]->faces);
        }
    }
    return cage;
}

} // namespace psy
