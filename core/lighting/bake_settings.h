#pragma once

#include "core/base/fields.h"
#include "core/base/tr.h"

/// What the light bake is told. Colours are sRGB, as in a colour picker.
namespace psy {

/// A component of the level.
struct Lighting {
    static constexpr const char* key = "lighting";
    static constexpr float minDetail = 10, maxDetail = 2000, maxStrength = 20;
    static constexpr float minDensity = 0.25F, maxDensity = 200;
    static constexpr int maxBounces = 8;
    enum class Kind { Vertex, Lightmap };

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
    Kind kind = Kind::Lightmap;
    float texelsPerMetre = 16;
    /// A mesh that is shorter than this every way keeps vertex light.
    float propSize = 120;
    /// These two are for lightmaps. The sun's size is the angle across its disc.
    int bounces = 3;
    float sunSizeDegrees = 1;
    /// Whether a directional light in the level takes the place of the sun above.
    bool prefersOwnSun = true;
    /// Whether the game build gains lights for Raz and the enemies.
    bool lightsCharacters = true;

    /// What a level that was saved by version 0.1 has for the settings that it does not name.
    static Lighting ofFirstVersion() {
        return {.kind = Kind::Vertex, .prefersOwnSun = false, .lightsCharacters = false};
    }

    void fields(auto&& field) {
        field("enabled", enabled, {QT_TRANSLATE_NOOP("psy::Tr", "Use baked light in this level")});
        field("kind", kind,
              {.label = QT_TRANSLATE_NOOP("psy::Tr", "Bake into"),
               .choices = {QT_TRANSLATE_NOOP("psy::Tr", "Vertex colours"), QT_TRANSLATE_NOOP("psy::Tr", "Lightmaps")}});
        field("sunTurnDegrees", sunTurnDegrees, {QT_TRANSLATE_NOOP("psy::Tr", "Sun direction"), -360, 360, 0.5});
        field("sunHeightDegrees", sunHeightDegrees, {QT_TRANSLATE_NOOP("psy::Tr", "Sun height"), 0, 90, 0.25});
        field("sunStrength", sunStrength, {QT_TRANSLATE_NOOP("psy::Tr", "Sun strength"), 0, maxStrength, 0.01});
        field("sunColour", sunColour, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Sun colour"), .isColour = true});
        field("sunSizeDegrees", sunSizeDegrees, {QT_TRANSLATE_NOOP("psy::Tr", "Sun size"), 0, 45, 0.05});
        field("prefersOwnSun", prefersOwnSun, {QT_TRANSLATE_NOOP("psy::Tr", "A directional light replaces this sun")});
        field("skyStrength", skyStrength, {QT_TRANSLATE_NOOP("psy::Tr", "Sky strength"), 0, maxStrength, 0.01});
        field("skyColour", skyColour, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Sky colour"), .isColour = true});
        field("bounce", bounce, {QT_TRANSLATE_NOOP("psy::Tr", "Bounce"), 0, 2, 0.01});
        field("bounces", bounces, {QT_TRANSLATE_NOOP("psy::Tr", "Number of bounces"), 0, maxBounces, 0.05});
        field("texelsPerMetre", texelsPerMetre,
              {QT_TRANSLATE_NOOP("psy::Tr", "Texels per metre"), minDensity, maxDensity, 0.1});
        field("propSize", propSize, {QT_TRANSLATE_NOOP("psy::Tr", "Vertex light below size"), 0, 1e5F});
        field("detail", detail, {QT_TRANSLATE_NOOP("psy::Tr", "Smallest detail"), minDetail, maxDetail});
        field("lightsCharacters", lightsCharacters,
              {QT_TRANSLATE_NOOP("psy::Tr", "Light Raz and the enemies to match")});
    }
    bool operator==(const Lighting&) const = default;
};

/// A component of a light, whose record has no known field for any of these.
struct LampSettings {
    static constexpr const char* key = "lamp";

    float strength = 3;
    /// Where its light has faded to nothing.
    float range = 800;
    /// Of the ball that gives the light. A larger one casts softer shadows.
    float radius = 12;

    void fields(auto&& field) {
        field("strength", strength, {QT_TRANSLATE_NOOP("psy::Tr", "Strength"), 0, Lighting::maxStrength, 0.02});
        field("range", range, {QT_TRANSLATE_NOOP("psy::Tr", "Range"), 1, 1e6F, 5});
        field("radius", radius, {QT_TRANSLATE_NOOP("psy::Tr", "Radius"), 0, 1e4F, 0.5});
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
    /// Where its light goes in a level that has lightmaps.
    enum class Kind { BySize, Lightmap, Vertex };
    static constexpr float minScale = 0.02F, maxScale = 16;

    Bake bake = Bake::Automatic;
    bool castsShadows = true;
    Kind kind = Kind::BySize;
    /// Multiplies the level's texels per metre.
    float densityScale = 1;
    /// The light that its self-lit materials give to lightmaps. At 1 it is as bright as they look.
    float glow = 1;

    void fields(auto&& field) {
        field(
            "bake", bake,
            {.label = QT_TRANSLATE_NOOP("psy::Tr", "Bake"),
             .choices = {QT_TRANSLATE_NOOP("psy::Tr", "Unless it is lit or scripted"),
                         QT_TRANSLATE_NOOP("psy::Tr", "Replace its colours"),
                         QT_TRANSLATE_NOOP("psy::Tr", "Multiply its colours"), QT_TRANSLATE_NOOP("psy::Tr", "Never")}});
        field("castsShadows", castsShadows, {QT_TRANSLATE_NOOP("psy::Tr", "Casts shadows")});
        field(
            "kind", kind,
            {.label = QT_TRANSLATE_NOOP("psy::Tr", "Bake into"),
             .choices = {QT_TRANSLATE_NOOP("psy::Tr", "Whichever suits its size"),
                         QT_TRANSLATE_NOOP("psy::Tr", "A lightmap"), QT_TRANSLATE_NOOP("psy::Tr", "Vertex colours")}});
        field("densityScale", densityScale, {QT_TRANSLATE_NOOP("psy::Tr", "Texel scale"), minScale, maxScale, 0.01});
        field("glow", glow, {QT_TRANSLATE_NOOP("psy::Tr", "Glow"), 0, 100, 0.02});
    }
    bool operator==(const MeshLighting&) const = default;
};

} // namespace psy
