#include "core/author/material_edits.h"

#include "core/author/face_edits.h"
#include "core/author/image_proportions.h"
#include "core/author/mesh_draft.h"
#include "core/author/mesh_faces.h"
#include "core/author/shape_record.h"
#include "core/author/terrain/terrain.h"
#include "core/author/terrain_looks.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"
#include "core/mesh/poly_edits.h"
#include "core/texture/texture.h"

#include <QFileInfo>

namespace psy {
namespace {

using LookChange = std::function<void(Look&)>;

AlphaUse alphaUseOf(const Level& level, u32 texture) {
    const auto& image = (*level.textures)[texture].image;
    return image ? alphaUseOf(decodeFrame(image->frames.front())) : AlphaUse::Opaque;
}

Look changedLook(const MeshDraft::Slot& slot, const LookChange& change) {
    Look look{slot.model().material, slot.mapping};
    change(look);
    look.mapping = validMapping(look.mapping);
    look.project = look.project || (slot.model().uvSets == 0 && !look.material.textures.empty());
    return look;
}

bool hasLook(const MeshDraft::Slot& slot, Look look) {
    constexpr u32 strip = plb::material_flag::strip;
    look.material.flags = (look.material.flags & ~strip) | (slot.model().material.flags & strip);
    return slot.model().material == look.material && slot.mapping == look.mapping;
}

void setLook(MeshDraft::Slot& slot, const Look& look) {
    slot.hasNewUvs = slot.hasNewUvs || (look.mapping != slot.mapping && slot.model().uvSets > 0);
    slot.mapping = look.mapping;
    slot.setMaterial(look.material);
}

void projectIn(MeshDraft& draft, u32 slot, const FaceIndices& faces, const Vec3& scale) {
    projectTexture(draft.mesh(), faces, scale);
    draft.slots[slot].hasNewFaces = draft.slots[slot].hasNewUvs = true;
}

/// What the edit needs to know of the mesh and its level.
struct LookSetting {
    const Level& level;
    Vec3 scale;
    bool isShape;
    bool hasSource;
};

/// Changes the tiling so that the look's image is no more stretched than the slot's was, unless the faces have only UVs
/// of their own. What was laid by hand stays as it is.
void keepProportions(MeshDraft& draft, u32 slot, const std::function<FaceIndices()>& facesIn,
                     const LookSetting& setting, Look& look) {
    const plb::Fragment& model = draft.slots[slot].model();
    const bool hadUvs = model.uvSets > 0;
    const float factor =
        proportionsOf(setting.level, look.material) / (hadUvs ? proportionsOf(setting.level, model.material) : 1);
    if (factor == 1 || look.keepsTiling || (hadUvs && !setting.hasSource && !setting.isShape)) {
        return;
    }
    PolyMesh& mesh = draft.mesh();
    const FaceIndices faces = facesIn();
    const auto isPlain = [&](u32 face) { return mesh[face].frame ? !mesh[face].frame->isByHand() : setting.isShape; };
    if (hadUvs && std::ranges::none_of(faces, isPlain)) {
        return;
    }
    const float was = look.mapping.tiling.y();
    look.mapping.tiling.y() *= factor;
    look.mapping = validMapping(look.mapping);
    for (const u32 index : faces) {
        if (mesh[index].frame && mesh[index].frame->isByHand()) {
            TextureFrame& frame = *mesh.faces.edit()[index].frame;
            frame.v *= was / look.mapping.tiling.y();
            frame.offset.y() *= was / look.mapping.tiling.y();
            draft.slots[slot].hasNewFaces = true;
        }
    }
}

void editSlotLooks(MeshDraft& draft, std::optional<u32> fragment, const LookSetting& setting,
                   const LookChange& change) {
    std::size_t end = 0;
    for (u32 index = 0; index < draft.slots.size(); ++index) {
        MeshDraft::Slot& slot = draft.slots[index];
        const std::size_t first = std::exchange(end, end + slot.fragments.size());
        if (fragment && (*fragment < first || *fragment >= end)) {
            continue;
        }
        const auto faces = [&] {
            return facesOf(trianglesIn(draft.mesh(), [&](u32 other) { return other == index; }));
        };
        Look look = changedLook(slot, change);
        keepProportions(draft, index, faces, setting, look);
        setLook(slot, look);
        if (look.project) {
            projectIn(draft, index, faces(), setting.scale);
        }
    }
}

/// Faces go to a slot that looks the same if there is one, so that painting does not leave a fragment for every face.
u32 slotWithLook(MeshDraft& draft, u32 from, const Look& look) {
    const auto alike = std::find_if(draft.slots.begin(), draft.slots.end(), [&](const MeshDraft::Slot& other) {
        return hasLook(other, look) && other.model().lod == draft.slots[from].model().lod;
    });
    const auto index = static_cast<u32>(alike - draft.slots.begin());
    if (alike == draft.slots.end()) {
        setLook(draft.slots.emplace_back(MeshDraft::Slot(draft.slots[from])), look);
    }
    return index;
}

void editFaceLooks(MeshDraft& draft, const FaceIds& ids, const LookSetting& setting, const LookChange& change) {
    PolyMesh& mesh = draft.mesh();
    for (const auto& [from, faces] : facesBySlot(mesh, isolateFaces(mesh, draft.atEveryDistance(ids)))) {
        Look look = changedLook(draft.slots[from], change);
        keepProportions(
            draft, from, [&own = faces] { return own; }, setting, look);
        const u32 to = hasLook(draft.slots[from], look) ? from : slotWithLook(draft, from, look);
        if (to != from) {
            moveToSlot(mesh, faces, to);
            draft.redraw({from, to});
        }
        if (look.project) {
            projectIn(draft, to, faces, setting.scale);
        }
    }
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
    const Node& node = level[target.mesh];
    if (terrainOf(node)) {
        return terrainLook(node, target);
    }
    const std::optional<u32> index =
        target.faces.empty() ? target.fragment.value_or(0) : MeshFaces(node).fragmentOf(target.faces);
    if (!index || *index >= node.mesh()->fragments.size()) {
        return {};
    }
    return Look{node.mesh()->fragments[*index]->material, uvMappings(node)[*index]};
}

void editLooks(Level& level, const LookTarget& target, const std::function<void(Look&)>& change) {
    if (terrainOf(level[target.mesh])) {
        editTerrainLooks(level, target, change);
        return;
    }
    const Vec3 scale = worldTransform(level, target.mesh).linear().colwise().norm();
    const std::optional<Shape> shape = shapeOf(level[target.mesh]);
    MeshDraft draft(level[target.mesh]);
    const LookSetting setting{level, scale, shape.has_value(), level[target.mesh].components.has<MeshSource>()};
    if (target.faces.empty()) {
        editSlotLooks(draft, target.fragment, setting, change);
    } else if (const auto refusal = faceEditRefusal(level, target.mesh)) {
        throw Error(*refusal);
    } else {
        editFaceLooks(draft, target.faces, setting, change);
    }
    draft.store(level.edit(target.mesh));
    recordShape(level.edit(target.mesh), shape);
}

void copyLook(Level& level, const LookTarget& target, const Look& from) {
    editLooks(level, target, [&](Look& look) {
        plb::Material& material = look.material;
        material.textures.resize(from.material.textures.empty() ? 0
                                                                : std::max<std::size_t>(material.textures.size(), 1));
        std::copy_n(from.material.textures.begin(), material.textures.empty() ? 0 : 1, material.textures.begin());
        material.colour = from.material.colour;
        material.uvScrollVelocity = from.material.uvScrollVelocity;
        setBlending(material, blendingOf(from.material));
        look.mapping = from.mapping;
        look.keepsTiling = true;
    });
}

void replaceTexture(Level& level, u32 from, u32 to) {
    const LookChange setFirst = textureSetter(level, to);
    const bool blendsAlike = alphaUseOf(level, from) == alphaUseOf(level, to);
    const LookChange change = [&](Look& look) {
        const auto colour = look.material.colour;
        if (!blendsAlike && look.material.textures.size() == 1 && look.material.textures[0] == from) {
            setFirst(look);
            look.material.colour = colour;
        }
        plb::forEachTextureIndex(look.material, [&](u32& index) { index = index == from ? to : index; });
    };
    for (const NodeId id : from == to ? NodeIds() : usersOfTexture(level, from)) {
        if (level[id].components.has<MeshSource>() || level[id].components.has<Shape>()) {
            editLooks(level, {id}, change);
            continue;
        }
        // It has no tiling that could follow the image, and nothing else of it may change.
        for (auto& fragment : level.edit(id).mesh()->fragments) {
            Look look{fragment->material};
            change(look);
            if (look.material != fragment->material) {
                fragment.edit().material = look.material;
            }
        }
    }
}

std::function<void(Look&)> textureSetter(const Level& level, std::optional<u32> texture) {
    if (!texture) {
        return [](Look& look) { look.material.textures.clear(); };
    }
    constexpr std::array byAlphaUse{Blending::Opaque, Blending::CutOut, Blending::Blended};
    const Blending blending = byAlphaUse[static_cast<int>(alphaUseOf(level, *texture))];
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
    const u32 index = addNewTexture(level, QFileInfo(path).completeBaseName(),
                                    namingFile(path, [&] { return flatTextureFromImageFile(bytes); }));
    const Image original = namingFile(path, [&] { return decodeImageFile(bytes); });
    recordProportions(level, index, static_cast<float>(original.width) / original.height);
    return index;
}

QStringList imageExtensions() {
    return {"png", "jpg", "jpeg", "tga", "bmp", "dds"};
}

} // namespace psy
