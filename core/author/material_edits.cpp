#include "core/author/material_edits.h"

#include "core/author/face_edits.h"
#include "core/author/mesh_draft.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"
#include "core/texture/texture.h"

#include <QFileInfo>
#include <map>

namespace psy {
namespace {

/// Projects from the nearest of six sides. A vertex is doubled where two sides meet.
Geometry withProjectedUvs(const Geometry& geometry, const Vec3& scale) {
    std::vector<u32> copies(6 * geometry.positions.size(), plb::noIndex);
    std::vector<u32> vertices, indices;
    std::vector<Vec2> uvs;
    for (std::size_t corner = 0; corner < geometry.indices.size(); ++corner) {
        const Vec3 normal = frontNormal(geometry.triangle(corner / 3)).cwiseQuotient(scale);
        int axis = 0;
        normal.cwiseAbs().maxCoeff(&axis);
        const u32 vertex = geometry.indices[corner];
        u32& copy = copies[6 * vertex + axis + (normal[axis] < 0 ? 3 : 0)];
        if (copy == plb::noIndex) {
            copy = static_cast<u32>(vertices.size());
            vertices.push_back(vertex);
            uvs.push_back(worldUv(geometry.positions[vertex].cwiseProduct(scale),
                                  Vec3::Unit(axis) * (normal[axis] < 0 ? -1 : 1)));
        }
        indices.push_back(copy);
    }
    Geometry projected = pickVertices(geometry, vertices);
    projected.indices = std::move(indices);
    projected.uvSets.resize(std::max<std::size_t>(projected.uvSets.size(), 1));
    projected.uvSets[0] = std::move(uvs);
    return projected;
}

void changeLook(DraftPart& part, const Vec3& scale, const std::function<void(Look&)>& change) {
    const plb::Fragment& fragment = **part.source;
    Look look{fragment.material, part.mapping};
    change(look);
    look.mapping = validMapping(look.mapping);
    look.project = look.project || (fragment.uvSets == 0 && !look.material.textures.empty());
    if (look.project || (look.mapping != part.mapping && fragment.uvSets > 0)) {
        if (part.geometry.positions.empty()) {
            part.geometry = unpackFragment(fragment);
        }
        if (look.project) {
            part.geometry = withProjectedUvs(part.geometry, scale);
            part.mapping = {};
            part.changed = true;
        }
        for (std::size_t vertex = 0; vertex < part.geometry.positions.size(); ++vertex) {
            Vec2& uv = part.geometry.uvSets[0][vertex];
            uv = look.mapping.applied(part.mapping.undone(uv));
        }
        if (!part.changed) {
            packUvs(part.geometry, part.source->edit());
        }
    }
    part.mapping = look.mapping;
    if (look.material != (*part.source)->material) {
        part.source->edit().material = look.material;
    }
}

/// Puts faces back with others that look the same, so that painting does not leave a fragment for every face.
void rejoin(DraftParts& parts, DraftPart part) {
    const auto alike = std::find_if(parts.begin(), parts.end(), [&](const DraftPart& other) {
        return other.source && (*other.source)->material == (*part.source)->material &&
               (*other.source)->lod == (*part.source)->lod && other.mapping == part.mapping;
    });
    if (alike == parts.end()) {
        parts.push_back(std::move(part));
        return;
    }
    if (alike->geometry.positions.empty()) {
        alike->geometry = unpackFragment(**alike->source);
    }
    append(alike->geometry, part.geometry);
    alike->changed = true;
}

} // namespace

Blending blendingOf(const plb::Material& material) {
    namespace flag = plb::material_flag;
    return material.has(flag::additive)                    ? Blending::Additive
           : material.has(flag::binaryAlpha)               ? Blending::CutOut
           : material.has(flag::alpha | flag::transparent) ? Blending::Blended
                                                           : Blending::Opaque;
}

void setBlending(plb::Material& material, Blending blending) {
    namespace flag = plb::material_flag;
    constexpr std::array<u32, 4> flags{0, flag::binaryAlpha, flag::alpha, flag::additive};
    if (blending != blendingOf(material)) {
        material.flags &= ~(flag::additive | flag::binaryAlpha | flag::alpha | flag::transparent | flag::vertexAlpha |
                            flag::cancelsTransparency);
        material.flags |= flags[static_cast<int>(blending)];
    }
}

std::optional<Look> lookOf(const Level& level, const LookTarget& target) {
    const Fragments& fragments = level[target.mesh].mesh()->fragments;
    std::size_t index = target.fragment.value_or(0);
    if (!target.faces.empty()) {
        const auto holdsOne = [&, bounds = target.faces.bounds()](const auto& fragment) {
            const auto own =
                boundsOf(fragment->vertices).intersects(bounds) ? trianglesOf(*fragment) : std::vector<Triangle>();
            return std::any_of(own.begin(), own.end(),
                               [&](const Triangle& face) { return target.faces.contains(face); });
        };
        index = std::find_if(fragments.begin(), fragments.end(), holdsOne) - fragments.begin();
    }
    if (index >= fragments.size()) {
        return {};
    }
    return Look{fragments[index]->material, uvMappings(level[target.mesh])[index]};
}

void editLooks(Level& level, const LookTarget& target, const std::function<void(Look&)>& change) {
    const Vec3 scale = worldTransform(level, target.mesh).linear().colwise().norm();
    DraftParts parts = draftFragments(level[target.mesh], target.faces);
    if (target.faces.empty()) {
        for (u32 index = 0; index < parts.size(); ++index) {
            if (target.fragment.value_or(index) == index) {
                changeLook(parts[index], scale, change);
            }
        }
    } else {
        if (const auto refusal = faceEditRefusal(level, target.mesh)) {
            throw Error(*refusal);
        }
        for (DraftPart& part : takeChosen(parts)) {
            changeLook(part, scale, change);
            rejoin(parts, std::move(part));
        }
    }
    storeFragments(level.edit(target.mesh), parts);
}

std::function<void(Look&)> textureSetter(const Level& level, std::optional<u32> texture) {
    if (!texture) {
        return [](Look& look) { look.material.textures.clear(); };
    }
    constexpr std::array byAlphaUse{Blending::Opaque, Blending::CutOut, Blending::Blended};
    const auto& image = (*level.textures)[*texture].image;
    const Blending blending = byAlphaUse[image ? static_cast<int>(alphaUseOf(decodeFrame(image->frames.front()))) : 0];
    return [=](Look& look) {
        plb::Material& material = look.material;
        material.textures.resize(std::max<std::size_t>(material.textures.size(), 1));
        material.textures[0] = *texture;
        std::fill_n(material.colour.begin(), 3, 1.0F);
        if (blendingOf(material) != Blending::Additive && material.colour[3] >= 1) {
            setBlending(material, blending);
        }
    };
}

u32 addImageFile(Level& level, const QString& path) {
    const QByteArray bytes = readFile(path);
    return addNewTexture(level, QFileInfo(path).completeBaseName(),
                         namingFile(path, [&] { return textureFromImageFile(bytes); }));
}

QStringList imageExtensions() {
    return {"png", "jpg", "jpeg", "tga", "bmp", "dds"};
}

} // namespace psy
