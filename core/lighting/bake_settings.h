#pragma once

#include "core/base/fields.h"
#include "core/base/tr.h"

/// What the light bake is told. Colours are sRGB, as in a colour picker.
namespace psy {

/// A component of the level.
struct Lighting {
    static constexpr const char* key = "lighting";
    static constexpr float minDetail = 10, maxDetail = 2000, maxStrength = 20;

    /// Whether the game build bakes.
    bool enabled = false;
    /// Where the sun stands: about Y from +Z towards +X, and above the horizon.
    float sunTurnDegrees = -30;
    float sunHeightDegrees = 48;
    Vec3 sunColour{1, 0.95F, 0.85F};
    float sunStrength = 1.2F;
    Vec3 skyColour{0.75F, 0.84F, 1};
    float skyStrength = 0.5F;
    float bounce = 1;
    /// Faces are divided until their edges are about this long where the light changes.
    float detail = 40;

    void fields(auto&& field) {
        field("enabled", enabled, {QT_TRANSLATE_NOOP("psy::Tr", "Use baked light in this level")});
        field("sunTurnDegrees", sunTurnDegrees, {QT_TRANSLATE_NOOP("psy::Tr", "Sun direction"), -360, 360, 0.5});
        field("sunHeightDegrees", sunHeightDegrees, {QT_TRANSLATE_NOOP("psy::Tr", "Sun height"), 0, 90, 0.25});
        field("sunStrength", sunStrength, {QT_TRANSLATE_NOOP("psy::Tr", "Sun strength"), 0, maxStrength, 0.01});
        field("sunColour", sunColour, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Sun colour"), .isColour = true});
        field("skyStrength", skyStrength, {QT_TRANSLATE_NOOP("psy::Tr", "Sky strength"), 0, maxStrength, 0.01});
        field("skyColour", skyColour, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Sky colour"), .isColour = true});
        field("bounce", bounce, {QT_TRANSLATE_NOOP("psy::Tr", "Bounce"), 0, 2, 0.01});
        field("detail", detail, {QT_TRANSLATE_NOOP("psy::Tr", "Smallest detail"), minDetail, maxDetail});
    }
    bool operator==(const Lighting&) const = default;
};

/// A component of a light, whose record has no known field for either.
struct LampSettings {
    static constexpr const char* key = "lamp";

    float strength = 3;
    /// Where its light has faded to nothing.
    float range = 800;

    void fields(auto&& field) {
        field("strength", strength, {QT_TRANSLATE_NOOP("psy::Tr", "Strength"), 0, Lighting::maxStrength, 0.02});
        field("range", range, {QT_TRANSLATE_NOOP("psy::Tr", "Range"), 1, 1e6F, 5});
    }
    bool operator==(const LampSettings&) const = default;
};

/// A component of a mesh.
struct MeshLighting {
    static constexpr const char* key = "light";
    enum class Bake {
        /// If it is static or one of the `actorMeshes`, and has no lightmap or vertex colours of its own.
        Automatic,
        ReplaceColours,
        MultiplyColours,
        Never
    };

    Bake bake = Bake::Automatic;
    bool castsShadows = true;

    void fields(auto&& field) {
        field(
            "bake", bake,
            {.label = QT_TRANSLATE_NOOP("psy::Tr", "Bake"),
             .choices = {QT_TRANSLATE_NOOP("psy::Tr", "Unless it is lit or scripted"),
                         QT_TRANSLATE_NOOP("psy::Tr", "Replace its colours"),
                         QT_TRANSLATE_NOOP("psy::Tr", "Multiply its colours"), QT_TRANSLATE_NOOP("psy::Tr", "Never")}});
        field("castsShadows", castsShadows, {QT_TRANSLATE_NOOP("psy::Tr", "Casts shadows")});
    }
    bool operator==(const MeshLighting&) const = default;
};

} // namespace psy
