#include "core/exchange/gltf/gltf_streams.h"

#include "core/exchange/model/cleaning.h"
#include "core/exchange/model/colours.h"
#include "core/exchange/model/derived_data.h"
#include "core/geometry/fragments.h"

#include <bit>
#include <numeric>

namespace psy::gltf {
namespace {

constexpr QLatin1StringView vec2Type("VEC2"), vec3Type("VEC3"), vec4Type("VEC4");

template <class Vector>
Stream finiteStream(std::vector<Vector>& values, QLatin1StringView type) {
    for (Vector& value : values) {
        if (!std::isfinite(value.sum())) {
            value.setZero();
        }
    }
    return streamOf<Vector>(values, Float, type);
}

Stream metreStream(std::vector<Vec3>& values) {
    std::ranges::transform(values, values.begin(), toMetres);
    Stream stream = finiteStream(values, vec3Type);
    const Box3 bounds = boundsOf(values);
    stream.accessor.insert(QLatin1StringView("min"), jsonNumbers(bounds.min()));
    stream.accessor.insert(QLatin1StringView("max"), jsonNumbers(bounds.max()));
    return stream;
}

Stream normalised(Stream stream) {
    stream.accessor.insert(QLatin1StringView("normalized"), true);
    return stream;
}

Stream colourStream(std::span<const plb::Bgra> colours, int white) {
    const auto tableFor = [](float level) {
        std::array<u16, 256> table{};
        for (int value = 0; value < 256; ++value) {
            table[value] = static_cast<u16>(std::lround(65535 * linearFromSrgb(std::min(float(value) / level, 1.0F))));
        }
        return table;
    };
    static const std::array tables{tableFor(neutralVertexLevel), tableFor(255)};
    const auto& linear = tables[white == 255 ? 1 : 0];
    std::vector<std::array<u16, 4>> values;
    values.reserve(colours.size());
    for (const plb::Bgra& colour : colours) {
        values.push_back({linear[colour.r], linear[colour.g], linear[colour.b], static_cast<u16>(colour.a * 257)});
    }
    return normalised(streamOf<std::array<u16, 4>>(values, UnsignedShort, vec4Type));
}

void addWeights(Primitive& primitive, std::span<const Influence> influences, const QHash<u16, u16>& jointSlots) {
    std::vector<std::array<u16, 4>> joints;
    std::vector<std::array<float, 4>> weights;
    for (const Influence& stored : influences) {
        const std::array slots{jointSlots.value(stored.joints[0]), jointSlots.value(stored.joints[1])};
        InfluencePicker picker;
        picker.add(slots[0], slots[0] == slots[1] ? 1 : stored.weights[0]);
        picker.add(slots[1], slots[0] == slots[1] ? 0 : stored.weights[1]);
        const Influence sound = picker.influence();
        joints.push_back({sound.joints[0], sound.weights[1] > 0 ? sound.joints[1] : u16{0}});
        weights.push_back({sound.weights[0], sound.weights[1]});
    }
    primitive.attributes.emplace_back("JOINTS_0", streamOf<std::array<u16, 4>>(joints, UnsignedShort, vec4Type));
    primitive.attributes.emplace_back("WEIGHTS_0", streamOf<std::array<float, 4>>(weights, Float, vec4Type));
}

/// Blender deletes a face that has the vertices of another, such as the back of a two-sided wall.
void separateRepeatedFaces(Geometry& geometry) {
    std::vector<quint64> seen(std::bit_ceil(2 * geometry.triangleCount()));
    std::vector<u32> sources(geometry.positions.size());
    std::iota(sources.begin(), sources.end(), 0);
    for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
        const std::span corners = std::span(geometry.indices).subspan(3 * face, 3);
        const auto [low, high] = std::minmax({corners[0], corners[1], corners[2]});
        const quint64 key = quint64{low} << 42 | quint64{high} << 21 | (corners[0] + corners[1] + corners[2]);
        std::size_t slot = key * 0x9E3779B97F4A7C15 >> 40 & (seen.size() - 1);
        while (seen[slot] != 0 && seen[slot] != key) {
            slot = (slot + 1) & (seen.size() - 1);
        }
        if (std::exchange(seen[slot], key) == key) {
            for (u32& corner : corners) {
                sources.push_back(std::exchange(corner, static_cast<u32>(sources.size())));
            }
        }
    }
    if (sources.size() > geometry.positions.size()) {
        std::vector<u32> indices = std::move(geometry.indices);
        geometry = pickVertices(geometry, sources);
        geometry.indices = std::move(indices);
    }
}

Stream indexStream(Geometry& geometry) {
    const QLatin1StringView scalar("SCALAR");
    for (std::size_t at = 0; at < geometry.indices.size(); at += 3) {
        std::swap(geometry.indices[at + 1], geometry.indices[at + 2]);
    }
    Stream stream =
        geometry.positions.size() > 0xFFFF
            ? streamOf<u32>(geometry.indices, UnsignedInt, scalar)
            : streamOf<u16>(std::vector<u16>(geometry.indices.begin(), geometry.indices.end()), UnsignedShort, scalar);
    stream.stride = Stream::indices;
    return stream;
}

QJsonObject addAttributes(Writer& writer, Primitive::Attributes& attributes) {
    QJsonObject json;
    for (auto& [name, stream] : attributes) {
        json.insert(name, writer.addAccessor(std::move(stream)));
    }
    return json;
}

} // namespace

Primitive primitiveOf(Geometry geometry, const QHash<u16, u16>& jointSlots) {
    Primitive primitive;
    auto& attributes = primitive.attributes;
    separateRepeatedFaces(geometry);
    primitive.indices = indexStream(geometry);
    attributes.emplace_back(QStringLiteral("POSITION"), metreStream(geometry.positions));
    if (!geometry.normals.empty()) {
        for (Vec3& normal : geometry.normals) {
            normal = normal.isZero() ? Vec3::UnitY() : normal.normalized();
        }
        attributes.emplace_back(QStringLiteral("NORMAL"), streamOf<Vec3>(geometry.normals, Float, vec3Type));
    }
    for (std::size_t set = 0; set < geometry.uvSets.size(); ++set) {
        attributes.emplace_back("TEXCOORD_" + QString::number(set), finiteStream(geometry.uvSets[set], vec2Type));
    }
    if (!geometry.colours.empty()) {
        const bool bright = std::ranges::any_of(geometry.colours, [](plb::Bgra colour) {
            return std::max({colour.r, colour.g, colour.b}) > neutralColour.r;
        });
        primitive.white = bright ? 255 : neutralColour.r;
        attributes.emplace_back(QStringLiteral("COLOR_0"), colourStream(geometry.colours, primitive.white));
    }
    for (std::size_t word = 0; word < basisAttributes.size() && !geometry.basis.empty(); ++word) {
        std::vector<u32> words(geometry.basis.size());
        std::ranges::transform(geometry.basis, words.begin(), [&](const auto& basis) { return basis[word]; });
        attributes.emplace_back(basisAttributes[word], normalised(streamOf<u32>(words, UnsignedByte, vec4Type)));
    }
    if (!geometry.influences.empty() && !jointSlots.isEmpty()) {
        addWeights(primitive, geometry.influences, jointSlots);
    }
    for (Morph& morph : geometry.morphs) {
        primitive.targets.push_back(
            {{"POSITION", metreStream(morph.offsets)}, {"NORMAL", finiteStream(morph.normals, vec3Type)}});
    }
    return primitive;
}

QJsonObject addPrimitive(Writer& writer, Primitive primitive, int material) {
    QJsonObject json;
    json.insert(QLatin1StringView("attributes"), addAttributes(writer, primitive.attributes));
    json.insert(QLatin1StringView("indices"), writer.addAccessor(std::move(primitive.indices)));
    json.insert(QLatin1StringView("material"), material);
    QJsonArray targets;
    for (Primitive::Attributes& target : primitive.targets) {
        targets.append(addAttributes(writer, target));
    }
    if (!targets.isEmpty()) {
        json["targets"] = targets;
    }
    return json;
}

} // namespace psy::gltf
