#pragma once

#include "core/author/uv_mapping.h"
#include "core/mesh/poly_mesh.h"

namespace psy {

enum class Blending { Opaque, CutOut, Blended, Additive };
Blending blendingOf(const plb::Material& material);
void setBlending(plb::Material& material, Blending blending);

/// How some faces look.
struct Look {
    plb::Material material;
    UvMapping mapping;
    /// Set it to throw the UVs away and lay the texture on afresh, at its size in the world.
    bool project = false;
    /// Set it if the tiling already suits a new image.
    bool keepsTiling = false;
};

/// Which faces of a mesh an edit is for: those given, else those of one fragment's slot, else all.
struct LookTarget {
    NodeId mesh;
    FaceIds faces;
    std::optional<u32> fragment;
};

/// That of the first of the faces, if there are any.
std::optional<Look> lookOf(const Level& level, const LookTarget& target);

/// Calls `change` with each look among the faces. Faces that gain a texture and have no UVs are given some. The
/// collision and a shape's parameters stay as they are. Where a texture is laid by its size in the world, the tiling
/// follows the proportions of a new image.
void editLooks(Level& level, const LookTarget& target, const std::function<void(Look&)>& change);

/// Gives faces the first texture, colour, blending, scrolling, tiling and offset of a look.
void copyLook(Level& level, const LookTarget& target, const Look& from);

/// Puts one texture of the level in the place of another, in every part of every material.
void replaceTexture(Level& level, u32 from, u32 to);

/// A change that makes a texture of the level the first, or with none takes them all away. So that it shows as it is,
/// the colour becomes white, and the blending follows its alpha unless the material is additive or faded.
std::function<void(Look&)> textureSetter(const Level& level, std::optional<u32> texture);

/// Adds a PNG, JPEG, TGA, BMP or DDS file to the level, and returns its index. Throws an Error that names the file.
u32 addImageFile(Level& level, const QString& path);
QStringList imageExtensions();

} // namespace psy
