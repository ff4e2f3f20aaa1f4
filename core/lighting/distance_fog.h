#pragma once

#include "core/base/fields.h"
#include "core/base/tr.h"

namespace psy {

/// The fog with which a level begins. A component of the level, and no part of the bake.
struct DistanceFog {
    static constexpr const char* key = "fog";
    static constexpr float farthest = 1e6F;

    bool enabled = false;
    Vec3 colour{0.7F, 0.77F, 0.85F};
    float start = 3000;
    float end = 20000;

    /// With each value in range, and the end past the start.
    DistanceFog valid() const;

    void fields(auto&& field) {
        field("enabled", enabled, {QT_TRANSLATE_NOOP("psy::Tr", "Fog")});
        field("colour", colour, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Fog colour"), .isColour = true});
        field("start", start, {QT_TRANSLATE_NOOP("psy::Tr", "Begins at"), 0, farthest, 10});
        field("end", end, {QT_TRANSLATE_NOOP("psy::Tr", "Thickest at"), 0, farthest, 10});
    }
    bool operator==(const DistanceFog&) const = default;
};

} // namespace psy
