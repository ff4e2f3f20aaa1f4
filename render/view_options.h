#pragma once

#include "core/level/level.h"
#include "render/section.h"

#include <QHash>

namespace psy {

/// Side files hold these by number.
enum class ViewMode {
    Lit,
    TextureOnly,
    LightingOnly,
    Wireframe,
    Normals,
    ByFragment,
    SolidEdges,
    LitEdges,
    Triangles,
    TexelDensity
};
inline constexpr int viewModeCount = 10;

/// Rises evenly from nothing to everything between two depths in front of the eye. For a camera in full perspective.
struct Fog {
    Vec3 colour;
    float start, end;

    bool operator==(const Fog&) const = default;
};

struct ViewOptions {
    static constexpr int lodByDistance = -1;

    ViewMode mode = ViewMode::Lit;
    /// The level of detail to show, from 0 for the nearest.
    int lod = 0;
    bool grid = true;
    /// Off, only overlays are drawn.
    bool level = true;
    /// Lights meshes that have no lighting of their own from the viewer, where the game would draw them flat.
    bool shadeUnlit = true;
    bool animateTextures = true;
    bool smoothEdges = false;
    std::optional<Fog> fog;
    /// Of the level, and of every overlay that does not say otherwise.
    Section section;
    bool xRay = false;
    /// Draws edges in an orthographic view, whatever its mode.
    bool orthographicEdges = true;
    bool turnsBillboards = true;

    /// Whether no surface hides what is behind it.
    bool seesThrough() const { return xRay || mode == ViewMode::Wireframe || mode == ViewMode::Triangles; }
    /// See ViewContent::showsShot.
    bool isShot = false;
    bool operator==(const ViewOptions&) const = default;
};

/// A scene that is drawn at a node of the level without being part of it, such as the model that an entity names.
struct Prop {
    Level model;
    NodeId owner = noNode;
};

} // namespace psy
