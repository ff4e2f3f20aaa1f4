#include "core/author/prefabs/part_looks.h"

#include "core/author/material_edits.h"
#include "core/author/mesh_draft.h"
#include "core/author/terrain/terrain.h"

#include <map>

namespace psy {
namespace {

constexpr u32 flagsOfGeometry = plb::material_flag::structural | plb::material_flag::vertexColours;

using SlotLook = std::pair<plb::Material, UvMapping>;

std::vector<SlotLook> looksOfSlots(const MeshDraft& draft) {
    std::vector<SlotLook> looks;
    for (const MeshDraft::Slot& slot : draft.slots) {
        looks.emplace_back(slot.model().material, slot.mapping).first.flags &= ~flagsOfGeometry;
    }
    return looks;
}

/// Also for a triangle that has been split off one of the mesh's faces.
std::optional<u32> slotOfFace(const PolyMesh& mesh, FaceId id) {
    const auto after = std::ranges::upper_bound(*mesh.faces, id, {}, &Face::id);
    if (after == mesh.faces->begin() || id >= std::prev(after)->idAfter()) {
        return {};
    }
    return std::prev(after)->slot;
}

/// For each slot of a mesh, its faces by the slot that they have in another. Meshes that have never been edited have
/// only their slots to go by.
using FacesBySlot = std::map<u32, FaceIds>;
std::vector<FacesBySlot> matchSlots(const Node& mesh, MeshDraft& draft, const Node& other, MeshDraft& otherDraft) {
    std::vector<FacesBySlot> matches(draft.slots.size());
    if (otherDraft.slots.size() > 1 && (mesh.components.has<MeshSource>() || other.components.has<MeshSource>())) {
        for (const Face& face : *draft.mesh().faces) {
            if (const auto slot = slotOfFace(otherDraft.mesh(), face.id)) {
                matches[face.slot][*slot].push_back(face.id);
            }
        }
    }
    for (u32 slot = 0; slot < matches.size() && !otherDraft.slots.empty(); ++slot) {
        if (matches[slot].empty() && (slot < otherDraft.slots.size() || otherDraft.slots.size() == 1)) {
            matches[slot][otherDraft.slots.size() == 1 ? 0 : slot] = {};
        }
    }
    return matches;
}

void giveLook(Level& level, const LookTarget& target, const SlotLook& wanted) {
    editLooks(level, target, [&](Look& look) {
        const u32 kept = look.material.flags & flagsOfGeometry;
        look.material = wanted.first;
        look.material.flags |= kept;
        look.mapping = wanted.second;
        look.keepsTiling = true;
    });
}

} // namespace

bool hasOverridableLook(const Node& node) {
    return node.kind() == NodeKind::Light ||
           (node.mesh() && !node.mesh()->fragments.empty() && !node.components.has<Terrain>());
}

const ComponentType& lampComponent() {
    static const ComponentType* const type =
        *std::ranges::find(componentTypes(), QLatin1StringView("lamp"), &ComponentType::key);
    return *type;
}

bool looksAlike(const Node& a, const Node& b) {
    if (const auto* light = a.as<plb::Light>()) {
        const ComponentType& type = lampComponent();
        const auto lampOf = [&](const Node& node) {
            const ComponentType::Value* value = node.components.find(type);
            return value ? *value : type.defaults();
        };
        return light->colour == b.as<plb::Light>()->colour && type.equal(lampOf(a), lampOf(b));
    }
    if (!hasOverridableLook(a) || !hasOverridableLook(b) || a.mesh()->fragments == b.mesh()->fragments) {
        return true;
    }
    MeshDraft first(a), second(b);
    const std::vector<SlotLook> own = looksOfSlots(first), others = looksOfSlots(second);
    const std::vector<FacesBySlot> matches = matchSlots(a, first, b, second);
    for (std::size_t slot = 0; slot < matches.size(); ++slot) {
        if (std::ranges::any_of(matches[slot], [&](const auto& match) { return others[match.first] != own[slot]; })) {
            return false;
        }
    }
    return true;
}

Node withLooksOf(const Level& level, const Node& mesh, const Node& other) {
    if (!hasOverridableLook(mesh) || !hasOverridableLook(other) || mesh.mesh()->fragments == other.mesh()->fragments) {
        return mesh;
    }
    Level alone;
    alone.textures = level.textures;
    const NodeId id = alone.add(rootNode, mesh);
    MeshDraft draft(mesh), otherDraft(other);
    const std::vector<SlotLook> own = looksOfSlots(draft), others = looksOfSlots(otherDraft);
    std::vector<FacesBySlot> matches = matchSlots(mesh, draft, other, otherDraft);
    std::vector<u32> firstFragments{0};
    for (const MeshDraft::Slot& slot : draft.slots) {
        firstFragments.push_back(firstFragments.back() + static_cast<u32>(slot.fragments.size()));
    }
    // Whole slots first, and from the last, since a new tiling may give one more fragments.
    for (std::size_t slot = matches.size(); slot-- > 0;) {
        const auto most =
            std::ranges::max_element(matches[slot], {}, [](const auto& match) { return match.second.size(); });
        if (most != matches[slot].end()) {
            if (others[most->first] != own[slot]) {
                giveLook(alone, {id, {}, firstFragments[slot]}, others[most->first]);
            }
            matches[slot].erase(most);
        }
    }
    for (const FacesBySlot& rest : matches) {
        for (const auto& [slot, faces] : rest) {
            giveLook(alone, {id, faces}, others[slot]);
        }
    }
    return alone[id];
}

void copyLightLook(Node& to, const Node& from) {
    to.as<plb::Light>()->colour = from.as<plb::Light>()->colour;
    const ComponentType::Value* lamp = from.components.find(lampComponent());
    lamp ? to.components.set(lampComponent(), *lamp) : to.components.remove(lampComponent());
}

} // namespace psy
