#include "core/geometry/geometry.h"

#include "core/geometry/vertex_picker.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

template <class T>
std::vector<T> picked(const std::vector<T>& values, std::span<const u32> indices) {
    std::vector<T> result(values.empty() ? 0 : indices.size());
    for (std::size_t at = 0; at < result.size(); ++at) {
        result[at] = values[indices[at]];
    }
    return result;
}

} // namespace

Geometry pickVertices(const Geometry& geometry, std::span<const u32> vertices) {
    Geometry result;
    result.positions = picked(geometry.positions, vertices);
    result.normals = picked(geometry.normals, vertices);
    result.colours = picked(geometry.colours, vertices);
    result.basis = picked(geometry.basis, vertices);
    result.influences = picked(geometry.influences, vertices);
    for (const auto& set : geometry.uvSets) {
        result.uvSets.push_back(picked(set, vertices));
    }
    for (const Morph& morph : geometry.morphs) {
        result.morphs.push_back({morph.name, picked(morph.offsets, vertices), picked(morph.normals, vertices)});
    }
    return result;
}

Geometry pickFaces(const Geometry& geometry, std::span<const u32> faces) {
    VertexPicker picker(geometry.positions.size());
    std::vector<u32> indices;
    indices.reserve(3 * faces.size());
    for (const u32 face : faces) {
        for (int corner = 0; corner < 3; ++corner) {
            indices.push_back(picker.pick(geometry.indices[3 * face + corner]));
        }
    }
    Geometry result = pickVertices(geometry, picker.picked());
    result.indices = std::move(indices);
    return result;
}

void append(Geometry& geometry, const Geometry& more) {
    const std::size_t before = geometry.positions.size();
    const std::size_t total = before + more.positions.size();
    const auto join = [&]<class T>(std::vector<T>& values, const std::vector<T>& added,
                                   const std::type_identity_t<T>& neutral) {
        if (!values.empty() || !added.empty()) {
            values.resize(before, neutral);
            values.insert(values.end(), added.begin(), added.end());
            values.resize(total, neutral);
        }
    };
    if (geometry.normals.empty() && !more.normals.empty()) {
        geometry.normals = smoothNormals(geometry);
    }
    join(geometry.normals, more.normals.empty() && !geometry.normals.empty() ? smoothNormals(more) : more.normals,
         Vec3::UnitY());
    join(geometry.positions, more.positions, Vec3::Zero());
    join(geometry.colours, more.colours, neutralColour);
    join(geometry.basis, more.basis, {});
    join(geometry.influences, more.influences, {});
    geometry.uvSets.resize(std::max(geometry.uvSets.size(), more.uvSets.size()));
    for (std::size_t set = 0; set < more.uvSets.size(); ++set) {
        join(geometry.uvSets[set], more.uvSets[set], Vec2::Zero());
    }
    for (auto& set : geometry.uvSets) {
        set.resize(total, Vec2::Zero());
    }
    for (const Morph& added : more.morphs) {
        const auto same = std::find_if(geometry.morphs.begin(), geometry.morphs.end(), [&](const Morph& morph) {
            return morph.name == added.name && morph.offsets.size() == before;
        });
        Morph& morph = same == geometry.morphs.end() ? geometry.morphs.emplace_back(Morph{added.name, {}, {}}) : *same;
        join(morph.offsets, added.offsets, Vec3::Zero());
        join(morph.normals, added.normals, Vec3::Zero());
    }
    for (Morph& morph : geometry.morphs) {
        morph.offsets.resize(total, Vec3::Zero());
        morph.normals.resize(total, Vec3::Zero());
    }
    for (const u32 index : more.indices) {
        geometry.indices.push_back(static_cast<u32>(before + index));
    }
}

u32 appendBetween(Geometry& geometry, u32 from, u32 to, float share) {
    const auto mix = [&]<class T>(std::vector<T>& values) {
        if (!values.empty()) {
            values.push_back(T(values[from] * (1 - share) + values[to] * share));
        }
    };
    const auto nearer = [&]<class T>(std::vector<T>& values) {
        if (!values.empty()) {
            values.push_back(T(values[share > 0.5F ? to : from]));
        }
    };
    mix(geometry.positions);
    mix(geometry.normals);
    if (!geometry.normals.empty()) {
        geometry.normals.back().normalize();
    }
    std::for_each(geometry.uvSets.begin(), geometry.uvSets.end(), mix);
    for (Morph& morph : geometry.morphs) {
        mix(morph.offsets);
        mix(morph.normals);
    }
    nearer(geometry.basis);
    nearer(geometry.influences);
    if (auto& colours = geometry.colours; !colours.empty()) {
        const auto channel = [&](u8 plb::Bgra::*part) {
            return static_cast<u8>(std::lround(std::lerp(float(colours[from].*part), float(colours[to].*part), share)));
        };
        colours.push_back(
            {channel(&plb::Bgra::b), channel(&plb::Bgra::g), channel(&plb::Bgra::r), channel(&plb::Bgra::a)});
    }
    return static_cast<u32>(geometry.positions.size() - 1);
}

std::vector<Vec3> smoothNormals(const Geometry& geometry) {
    std::vector<Vec3> normals(geometry.positions.size(), Vec3::Zero());
    for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
        const Vec3 normal = frontNormal(geometry.triangle(face));
        for (int corner = 0; corner < 3; ++corner) {
            normals[geometry.indices[3 * face + corner]] += normal;
        }
    }
    for (Vec3& normal : normals) {
        normal = normal.squaredNorm() > 0 ? normal.normalized() : Vec3::UnitY();
    }
    return normals;
}

} // namespace psy
