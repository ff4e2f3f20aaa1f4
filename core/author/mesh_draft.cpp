#include "core/author/mesh_draft.h"

#include "core/author/cutter.h"
#include "core/base/hash.h"
#include "core/geometry/fragments.h"
#include "core/geometry/uv_range.h"
#include "core/level/collision_edits.h"
#include "core/mesh/derivation.h"
#include "core/mesh/matching.h"
#include "core/mesh/poly_edits.h"

namespace psy {
namespace {

QString collisionHash(const CollisionSoup& soup) {
    return hashText(Hash().add(soup.vertices).add(soup.faces).value());
}

Geometry withMapping(Geometry geometry, const UvMapping& mapping) {
    if (!geometry.uvSets.empty() && mapping != UvMapping()) {
        for (Vec2& uv : geometry.uvSets[0]) {
            uv = mapping.applied(uv);
        }
    }
    return geometry;
}

/// Keeps all else that a fragment has, such as its strips and what is not known of its skin. False if the new UVs
/// need more than one fragment.
bool replaceUvs(MeshDraft::Slot& slot, const Geometry& wedges) {
    Geometry geometry = withMapping({.positions = wedges.positions, .uvSets = wedges.uvSets}, slot.mapping);
    const float reach = slot.model().material.has(plb::material_flag::lightmap) ? nearUvReach : preciseUvReach;
    if (!uvsFit(geometry, std::max(reach, slot.model().uvScale + 1))) {
        return false;
    }
    shiftUvsTowardsZero(geometry, nearUvReach);
    packUvs(geometry, slot.fragments.front().edit());
    return true;
}

void drawSlot(MeshDraft::Slot& slot, const PolyMesh& mesh, u32 index) {
    if (slot.hasNewFaces || (slot.hasNewUvs && (slot.isRepacked || !replaceUvs(slot, *mesh.wedges[index])))) {
        slot.pack(mesh, index);
    }
}

bool hasNewMaterial(const Fragments& was, const Fragments& now) {
    return std::ranges::any_of(now, [&](const auto& fragment) {
        return std::ranges::none_of(was, [&](const auto& old) { return old->material == fragment->material; });
    });
}

} // namespace

void MeshDraft::Slot::setMaterial(const plb::Material& material) {
    for (auto& fragment : fragments) {
        if (fragment->material != material) {
            fragment.edit().material = material;
        }
    }
}

void MeshDraft::Slot::pack(const PolyMesh& mesh, u32 index) {
    const Geometry geometry = withMapping(slotGeometry(mesh, index), mapping);
    Fragments packed;
    if (hasNewUvs) {
        for (ShiftedFragment& piece : repackWithNewUvs(geometry, model())) {
            packed.push_back(std::move(piece.fragment));
        }
    } else {
        packed = repackLike(geometry, model());
    }
    fragments = std::move(packed);
    isRepacked = true;
}

MeshDraft::MeshDraft(const Node& mesh) : m_original(mesh) {
    const Fragments& fragments = mesh.mesh()->fragments;
    std::vector<MeshSource::Slot> stored(fragments.size());
    if (const MeshSource* source = currentSource(mesh)) {
        stored = source->slots;
        m_mesh = source->mesh;
        m_collisionHash = source->collision;
        deformers = source->deformers;
        modified = source->modified;
    }
    if (modified) {
        modified->uncutBox.clear();
    }
    const std::vector<UvMapping> mappings = uvMappings(mesh);
    auto first = fragments.begin();
    for (const auto& [count, isRepacked] : stored) {
        slots.push_back({{first, first + count}, mappings[first - fragments.begin()], isRepacked});
        first += count;
    }
}

PolyMesh& MeshDraft::mesh() {
    if (!m_mesh) {
        m_mesh = sourceOf(m_original).mesh;
    }
    return *m_mesh;
}

void MeshDraft::redraw(const Slots& changed) {
    for (const u32 slot : changed) {
        slots[slot].hasNewFaces = true;
    }
}

void MeshDraft::redrawAll() {
    for (Slot& slot : slots) {
        slot.hasNewFaces = slot.hasNewUvs = true;
    }
}

SlotFilter MeshDraft::nearest() const {
    return [this](u32 slot) { return slots[slot].model().isNearestLod(); };
}

FaceTriangles MeshDraft::atEveryDistance(const FaceIds& ids) {
    const FaceTriangles named = trianglesNamed(mesh(), ids);
    const FaceTriangles distant = trianglesLyingOn(mesh(), std::not_fn(nearest()), placesOf(mesh(), named));
    FaceTriangles all;
    std::set_union(named.begin(), named.end(), distant.begin(), distant.end(), std::back_inserter(all));
    return all;
}

void MeshDraft::store(Node& node) {
    if (!deformers.empty()) {
        mesh();
    }
    std::vector<u32> changed;
    for (u32 slot = 0; slot < slots.size(); ++slot) {
        if (slots[slot].hasNewFaces || slots[slot].hasNewUvs) {
            changed.push_back(slot);
        }
    }
    if (!changed.empty()) {
        parallelFor(changed.size(),
                    [&, &from = mesh()](std::size_t at) { drawSlot(slots[changed[at]], from, changed[at]); });
    }
    Fragments fragments;
    std::vector<UvMapping> mappings;
    MeshSource source{.mesh = {m_mesh.value_or(PolyMesh())},
                      .collision = m_collisionHash,
                      .deformers = deformers,
                      .modified = modified};
    if (modified) {
        source.modified->gainedFragments = static_cast<u32>(gained.size());
    }
    for (const Slot& slot : slots) {
        if (slot.fragments.empty()) {
            removeSlot(source.mesh, static_cast<u32>(source.slots.size()));
        } else {
            source.slots.push_back({static_cast<u32>(slot.fragments.size()), slot.isRepacked});
            fragments.insert(fragments.end(), slot.fragments.begin(), slot.fragments.end());
            mappings.resize(fragments.size(), slot.mapping);
        }
    }
    // Settling empties a new cutter's fragments, which changes their flags and is no new look.
    if (isCutter(&m_original) && boundsOf(*m_original.mesh()).isEmpty() &&
        hasNewMaterial(m_original.mesh()->fragments, fragments)) {
        showOwnLook(node);
    }
    fragments.insert(fragments.end(), gained.begin(), gained.end());
    mappings.resize(fragments.size());
    if (m_mesh && (!fragments.empty() || (modified && modified->collision.faceCount() > 0))) {
        source.drawn = drawnHash(fragments);
        node.components.set(std::move(source));
    } else {
        node.components.remove<MeshSource>();
    }
    node.mesh()->fragments = std::move(fragments);
    storeUvMappings(node, mappings);
}

CollisionSoup MeshDraft::collision(const Level& level, NodeId id) {
    if (!modified) {
        return collisionSoup(level, id);
    }
    if (!modified->isSolid) {
        return {};
    }
    return modified->collision.faceCount() > 0 ? soupOf(modified->collision, anySlot) : soupOf(mesh(), nearest());
}

bool MeshDraft::readCollision(const CollisionSoup& collision) {
    if (modified) {
        return modified->collision.faceCount() == 0;
    }
    const QString hash = collisionHash(collision);
    if (m_collisionHash == hash) {
        return true;
    }
    forgetCollision();
    FaceTriangles drawn = trianglesIn(mesh(), nearest());
    std::erase_if(
        drawn, [&](const FaceTriangle& each) { return !hasArea(mesh().triangle(mesh()[each.face], each.triangle)); });
    if (drawn.size() != collision.faces.size()) {
        return false;
    }
    const std::vector<u32> twins = matchTriangles(placesOf(mesh(), drawn), placesOf(collision));
    std::vector<u8> isMatched(drawn.size());
    std::vector<Face> faces = *mesh().faces;
    for (std::size_t at = 0; at < drawn.size(); ++at) {
        if (twins[at] == plb::noIndex || std::exchange(isMatched[twins[at]], 1)) {
            return false;
        }
        const u32 surface = collision.faces[twins[at]].surface;
        const bool isFirstOfFace = at == 0 || drawn[at - 1].face != drawn[at].face;
        if (std::exchange(faces[drawn[at].face].surface, surface) != surface && !isFirstOfFace) {
            return false;
        }
    }
    mesh().faces = std::move(faces);
    m_collisionHash = hash;
    return true;
}

void MeshDraft::replaceCollision(Level& level, NodeId id, const PolyMesh& solid, const Progress& progress) {
    if (modified) {
        modified->isSolid = solid.faceCount() > 0;
        modified->collision = {solid};
        return;
    }
    setCollision(
        level, std::array{id}, [&](const Node&) { return soupOf(solid, anySlot); }, progress);
}

void MeshDraft::deriveCollision(Level& level, NodeId id, const Progress& progress) {
    if (modified) {
        modified->isSolid = true;
        modified->collision = {};
        return;
    }
    setCollision(
        level, std::array{id}, [&](const Node&) { return soupOf(mesh(), nearest()); }, progress);
    m_collisionHash = collisionHash(collisionSoup(level, id));
}

} // namespace psy
