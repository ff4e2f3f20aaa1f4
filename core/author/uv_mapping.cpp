#include "core/author/uv_mapping.h"

#include "core/level/settings.h"

#include <cmath>

namespace psy {
namespace {

constexpr QLatin1StringView uvMappingsKey{"uvMappings"};

} // namespace

Vec2 worldUv(const Vec3& position, const Vec3& normal) {
    const Vec3 right = std::abs(normal.y()) > 0.999F ? Vec3::UnitX() : Vec3::UnitY().cross(normal).normalized();
    return Vec2(position.dot(right), position.dot(right.cross(normal))) / unitsPerRepeat;
}

UvMapping validMapping(UvMapping mapping) {
    for (float& tiling : mapping.tiling) {
        tiling = std::copysign(std::clamp(std::abs(tiling), UvMapping::minTiling, UvMapping::maxTiling), tiling);
    }
    mapping.offset = mapping.offset.cwiseMax(-UvMapping::maxTiling).cwiseMin(UvMapping::maxTiling);
    return mapping;
}

std::vector<UvMapping> uvMappings(const Node& mesh) {
    std::vector<UvMapping> mappings(mesh.mesh()->fragments.size());
    const QJsonArray stored = mesh.settings[uvMappingsKey].toArray();
    // Another count means that the fragments were replaced, and the new ones start afresh.
    if (stored.size() == std::ssize(mappings)) {
        for (qsizetype index = 0; index < stored.size(); ++index) {
            mappings[index] = validMapping(readSetting<UvMapping>(stored[index].toObject()));
        }
    }
    return mappings;
}

void storeUvMappings(Node& mesh, const std::vector<UvMapping>& mappings) {
    if (std::count(mappings.begin(), mappings.end(), UvMapping()) == std::ssize(mappings)) {
        mesh.settings.remove(uvMappingsKey);
        return;
    }
    QJsonArray stored;
    for (const UvMapping& mapping : mappings) {
        QJsonObject entry;
        writeSetting(entry, mapping);
        stored.append(entry);
    }
    mesh.settings.insert(uvMappingsKey, stored);
}

} // namespace psy
