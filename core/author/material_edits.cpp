#include "core/author/material_edits.h"

#include "core/author/face_edits.h"
#include "core/author/mesh_draft.h"
#include "core/author/mesh_faces.h"
#include "core/author/shape_record.h"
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

void editSlotLooks(MeshDraft& draft, std::optional<u32> fragment, const Vec3& scale, const LookChange& change) {
    std::size_t end = 0;
    for (u32 index = 0; index < draft.slots.size(); ++index) {
        MeshDraft::Slot& slot = draft.slots[index];
        const std::size_t first = std::exchange(end, end + slot.fragments.size());
        if (fragment && (*fragment < first || *fragment >= end)) {
            continue;
        }
        const Look look = changedLook(slot, change);
        setLook(slot, look);
        if (look.project) {
            projectIn(draft, index, facesOf(trianglesIn(draft.mesh(), [&](u32 other) { return other == index; })),
                      scale);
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

void editFaceLooks(MeshDraft& draft, const FaceIds& ids, const Vec3& scale, const LookChange& change) {
    PolyMesh& mesh = draft.mesh();
    for (const auto& [from, faces] : facesBySlot(mesh, isolateFaces(mesh, draft.atEveryDistance(ids)))) {
        const Look look = changedLook(draft.slots[from], change);
        const u32 to = hasLook(draft.slots[from], look) ? from : slotWithLook(draft, from, look);
        if (to != from) {
            moveToSlot(mesh, faces, to);
            draft.redraw({from, to});
        }
        if (look.project) {
            projectIn(draft, to, faces, scale);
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
    const std::optional<u32> index =
        target.faces.empty() ? target.fragment.value_or(0) : MeshFaces(node).fragmentOf(target.faces);
    if (!index || *index >= node.mesh()->fragments.size()) {
        return {};
    }
    return Look{node.mesh()->fragments[*index]->material, uvMappings(node)[*index]};
}

void editLooks(Level& level, const LookTarget& target, const std::function<void(Look&)>& change) {
    const Vec3 scale = worldTransform(level, target.mesh).linear().colwise().norm();
    const std::optional<Shape> shape = shapeOf(level[target.mesh]);
    MeshDraft draft(level[target.mesh]);
    if (target.faces.empty()) {
        editSlotLooks(draft, target.fragment, scale, change);
    } else if (const auto refusal = faceEditRefusal(level, target.mesh)) {
        throw Error(*refusal);
    } else {
        editFaceLooks(draft, target.faces, scale, change);
    }
    draft.store(level.edit(target.mesh));
    recordShape(level.edit(target.mesh), shape);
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
                         namingFile(path, [&] { return flatTextureFromImageFile(bytes); }));
}

QStringList imageExtensions() {
    return {"png", "jpg", "jpeg", "tga", "bmp", "dds"};
}

} // namespace psy
