#include "core/optimise/welding.h"

#include <meshoptimizer.h>

#include <numeric>

namespace psy {

void weldVertices(Geometry& geometry) {
    const std::size_t count = geometry.positions.size();
    // meshoptimizer compares at most 16 streams, so each attribute refines the groups that those before it made.
    std::vector<u32> groups(count);
    std::vector<meshopt_Stream> streams;
    std::size_t groupCount = count;
    const auto refine = [&] {
        std::vector<u32> refined(count);
        groupCount = meshopt_generateVertexRemapMulti(refined.data(), geometry.indices.data(), geometry.indices.size(),
                                                      count, streams.data(), streams.size());
        groups = std::move(refined);
        streams = {{groups.data(), sizeof(u32), sizeof(u32)}};
    };
    const auto compare = [&]<class T>(const std::vector<T>& values) {
        if (streams.size() == 16) {
            refine();
        }
        if (!values.empty()) {
            streams.push_back({values.data(), sizeof(T), sizeof(T)});
        }
    };
    if (geometry.indices.empty()) {
        return;
    }
    compare(geometry.positions);
    compare(geometry.normals);
    compare(geometry.colours);
    compare(geometry.basis);
    compare(geometry.influences);
    std::ranges::for_each(geometry.uvSets, compare);
    for (const Morph& morph : geometry.morphs) {
        compare(morph.offsets);
        compare(morph.normals);
    }
    refine();
    if (groupCount == count) {
        return;
    }
    std::vector<u32> sources(groupCount);
    for (const u32 vertex : geometry.indices) {
        sources[groups[vertex]] = vertex;
    }
    std::vector<u32> indices = std::move(geometry.indices);
    for (u32& index : indices) {
        index = groups[index];
    }
    geometry = pickVertices(geometry, sources);
    geometry.indices = std::move(indices);
}

void addCreasedNormals(Geometry& geometry) {
    constexpr float creaseCosine = 0.87F;
    std::vector<Vec3> normals = smoothNormals(geometry);
    std::vector<u32> sources(normals.size());
    std::iota(sources.begin(), sources.end(), 0);
    std::vector<u32> indices = geometry.indices;
    for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
        const Vec3 normal = frontNormal(geometry.triangle(face)).normalized();
        for (u32& index : std::span(indices).subspan(3 * face, 3)) {
            if (!normal.isZero() && normal.dot(normals[index]) < creaseCosine) {
                sources.push_back(std::exchange(index, static_cast<u32>(normals.size())));
                normals.push_back(normal);
            }
        }
    }
    geometry = pickVertices(geometry, sources);
    geometry.normals = std::move(normals);
    geometry.indices = std::move(indices);
}

void orderForCache(Geometry& geometry) {
    meshopt_optimizeVertexCache(geometry.indices.data(), geometry.indices.data(), geometry.indices.size(),
                                geometry.positions.size());
}

} // namespace psy
