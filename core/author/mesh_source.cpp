#include "core/author/mesh_source.h"

#include "core/author/face_tracing.h"
#include "core/author/uv_mapping.h"
#include "core/base/hash.h"
#include "core/base/progress.h"
#include "core/geometry/fragments.h"
#include "core/level/component_type.h"
#include "core/mesh/face_finding.h"
#include "core/mesh/face_queries.h"
#include "core/mesh/poly_mesh_bytes.h"
#include "core/mesh/vertex_moves.h"

namespace psy {

PSY_COMPONENT(MeshSource);

QJsonValue SavedPolyMesh::toJson() const {
    const QByteArray data = writePolyMesh(*this);
    return QJsonObject{{"hash", hashText(hashOf(data))}, {"data", QLatin1StringView(data.toBase64())}};
}

SavedPolyMesh SavedPolyMesh::fromJson(const QJsonValue& json) {
    const QByteArray data = QByteArray::fromBase64(json["data"].toString().toLatin1());
    if (json["hash"] != hashText(hashOf(data))) {
        throw Error(Tr::tr("The saved faces of a mesh are damaged."));
    }
    return {readPolyMesh(data)};
}

bool SavedPolyMesh::operator==(const SavedPolyMesh& other) const {
    return PolyMesh::operator==(other) || (nextFaceId == other.nextFaceId && faceCount() == other.faceCount() &&
                                           writePolyMesh(*this) == writePolyMesh(other));
}

std::vector<u32> MeshSource::firstFragments() const {
    std::vector<u32> firsts;
    firsts.reserve(slots.size());
    u32 next = 0;
    for (const Slot& slot : slots) {
        firsts.push_back(std::exchange(next, next + slot.fragmentCount));
    }
    return firsts;
}

bool MeshSource::fits(const plb::MeshBody& body) const {
    if (slots.size() != mesh.wedges.size()) {
        return false;
    }
    std::span left(body.fragments);
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const auto [count, isRepacked] = slots[index];
        if (count == 0 || count > left.size()) {
            return false;
        }
        const plb::Fragment& first = *left.front();
        const Geometry& wedges = *mesh.wedges[index];
        const auto looksAlike = [&](const auto& other) {
            return other->material == first.material && other->modelFlags == first.modelFlags;
        };
        if (!std::all_of(left.begin() + 1, left.begin() + count, looksAlike) ||
            (!first.vertices.empty() && wedges.uvSets.size() != first.uvSets) ||
            (!isRepacked && (count > 1 || wedges.positions.size() != first.vertices.size()))) {
            return false;
        }
        left = left.subspan(count);
    }
    return left.size() == (modified ? modified->gainedFragments : 0) && drawn == drawnHash(body.fragments);
}

void MeshSource::follow(const BakedTransform& baked) {
    if (fits(baked.before)) {
        drawn = drawnHash(baked.after.fragments);
        collision.clear();
        transformPolyMesh(mesh, baked.change);
        for (Deformer& deformer : deformers) {
            deformer.follow(baked.change);
        }
        if (modified) {
            transformPolyMesh(modified->collision, baked.change);
            modified->uncutBox.clear();
        }
    }
}

Box3 MeshSource::bounds() const {
    if (modified && modified->uncutBox.size() == 2) {
        return {modified->uncutBox[0], modified->uncutBox[1]};
    }
    return modified ? boundsOfFaces(mesh) : Box3();
}

QString drawnHash(const Fragments& fragments) {
    Hash hash;
    for (const auto& fragment : fragments) {
        const u32 form = fragment->material.flags & plb::material_flag::structural;
        hash.add(std::array{form, u32{fragment->lod}, fragment->uvSets});
        hash.add(fragment->vertices).add(fragment->indices).add(fragment->uvs);
        hash.add(std::array{fragment->uvs.empty() ? 0 : fragment->uvScale});
        if (fragment->colours) {
            hash.add(*fragment->colours);
        }
        if (fragment->basis) {
            hash.add(*fragment->basis);
        }
        hash.add(fragment->skin.jointIds).add(fragment->skin.weights);
        for (const plb::BlendShape& shape : fragment->blendShapes) {
            hash.add(shape.name.text).add(std::array{shape.scale}).add(shape.deltas).add(shape.sparseDeltas);
        }
    }
    return hashText(hash.value());
}

const MeshSource* currentSource(const Node& mesh) {
    const auto* source = mesh.components.find<MeshSource>();
    return source && source->fits(*mesh.mesh()) ? source : nullptr;
}

bool isModified(const Node& mesh) {
    const auto* source = mesh.components.find<MeshSource>();
    return source && source->modified;
}

MeshSource sourceOf(const Node& mesh) {
    if (const MeshSource* source = currentSource(mesh)) {
        return *source;
    }
    const Fragments& fragments = mesh.mesh()->fragments;
    const std::vector<UvMapping> mappings = uvMappings(mesh);
    std::vector<Geometry> slots(fragments.size());
    parallelFor(slots.size(), [&](std::size_t slot) {
        slots[slot] = unpackFragment(*fragments[slot]);
        if (!slots[slot].uvSets.empty()) {
            for (Vec2& uv : slots[slot].uvSets[0]) {
                uv = mappings[slot].undone(uv);
            }
        }
    });
    MeshSource source{.slots = std::vector<MeshSource::Slot>(slots.size()), .drawn = drawnHash(fragments)};
    // Ids that are left over from geometry which this has replaced must not name faces of it.
    const auto firstId = static_cast<FaceId>(hashOf(source.drawn.toLatin1()) % (1U << 30));
    source.mesh = {polyMeshOf(std::move(slots), firstId)};
    return source;
}

} // namespace psy
