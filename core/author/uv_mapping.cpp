#include "core/author/uv_mapping.h"

#include "core/level/component_type.h"

#include <cmath>

namespace psy {

struct UvMappings {
    static constexpr const char* key = "uvMappings";
    std::vector<UvMapping> fragments;

    void fields(auto&& field) { field("fragments", fragments); }
    bool operator==(const UvMappings&) const = default;
};
PSY_COMPONENT(UvMappings);

UvMapping validMapping(UvMapping mapping) {
    for (float& tiling : mapping.tiling) {
        tiling = std::copysign(std::clamp(std::abs(tiling), UvMapping::minTiling, UvMapping::maxTiling), tiling);
    }
    mapping.offset = mapping.offset.cwiseMax(-UvMapping::maxTiling).cwiseMin(UvMapping::maxTiling);
    return mapping;
}

std::vector<UvMapping> uvMappings(const Node& mesh) {
    std::vector<UvMapping> mappings(mesh.mesh()->fragments.size());
    // Another count means that the fragments were replaced, and the new ones start afresh.
    if (const auto* stored = mesh.components.find<UvMappings>();
        stored && stored->fragments.size() == mappings.size()) {
        std::ranges::transform(stored->fragments, mappings.begin(), validMapping);
    }
    return mappings;
}

void storeUvMappings(Node& mesh, const std::vector<UvMapping>& mappings) {
    if (std::count(mappings.begin(), mappings.end(), UvMapping()) == std::ssize(mappings)) {
        mesh.components.remove<UvMappings>();
    } else {
        mesh.components.set(UvMappings{mappings});
    }
}

} // namespace psy
