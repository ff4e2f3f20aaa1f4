#include "core/author/cutting/cut_faces.h"

#include "core/author/face_tracing.h"
#include "core/mesh/cutting/cutting.h"
#include "core/mesh/poly_edits.h"
#include "core/mesh/vertex_moves.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

/// Makes the sides of holes look as if they were faces of the mesh that they are cut in.
class SideDresser {
public:
    explicit SideDresser(const PolyMesh& mesh) : m_mesh(mesh) {
        constexpr std::size_t mostFrames = 256;
        m_boxes.resize(mesh.faceCount());
        for (u32 index = 0; index < mesh.faceCount(); ++index) {
            for (const Corner& corner : mesh.cornersOf(mesh[index])) {
                m_boxes[index].extend(mesh.positionOf(corner));
            }
            if (mesh[index].frame && m_framed.size() < mostFrames) {
                m_framed.emplace_back(index, mesh.normalOf(mesh[index]).normalized());
            }
        }
    }

    /// The face of which most lies in a cutter's box, or else the nearest.
    const Face& modelFor(const Box3& cutter) const {
        const auto score = [&, within = grownBox(cutter, 0.01F)](const Box3& box) {
            const Vec3 shared = box.intersection(within).sizes();
            return shared.minCoeff() < 0 ? -box.exteriorDistance(within)
                                         : shared.x() * shared.y() + shared.y() * shared.z() + shared.z() * shared.x();
        };
        return m_mesh[static_cast<u32>(std::ranges::max_element(m_boxes, {}, score) - m_boxes.begin())];
    }

    void dress(Operand& cutter, const Face& model) const {
        cutter.slots.assign(cutter.mesh.wedges.size(), model.slot);
        const Geometry& like = *m_mesh.wedges[model.slot];
        for (Shared<Geometry>& wedges : cutter.mesh.wedges) {
            Geometry dressed =
                pickVertices(like, std::vector(wedges->positions.size(), m_mesh.cornersOf(model)[0].wedge));
            if (!dressed.normals.empty()) {
                dressed.normals = wedges->normals;
            }
            wedges = std::move(dressed);
        }
        for (Face& face : cutter.mesh.faces.edit()) {
            face.frame = like.uvSets.empty() ? std::nullopt
                                             : std::optional(frameFor(-cutter.mesh.normalOf(face).normalized(), model));
        }
    }

private:
    /// That of a face of the mesh which looks the same way, or else an upright one that carries on from the model's.
    TextureFrame frameFor(const Vec3& normal, const Face& model) const {
        for (const auto& [index, looks] : m_framed) {
            if (m_mesh[index].slot == model.slot && looks.dot(normal) > 0.9999F) {
                return *m_mesh[index].frame;
            }
        }
        const TextureFrame from = m_mesh.frameOf(model, 0).value_or(TextureFrame());
        TextureFrame frame = worldFrame(normal, 1);
        const auto size = [](const Vec3& axis) {
            return std::isnormal(axis.norm()) ? axis.norm() : 1 / unitsPerRepeat;
        };
        frame.u *= size(from.u);
        frame.v *= size(from.v);
        const Vec3& anchor = m_mesh.positionOf(m_mesh.cornersOf(model)[0]);
        frame.offset = from.uvAt(anchor) - frame.change(anchor);
        return frame;
    }

    const PolyMesh& m_mesh;
    std::vector<Box3> m_boxes;
    /// Some faces that have frames, with their normals.
    std::vector<std::pair<u32, Vec3>> m_framed;
};

/// Cutting turns a cutter's textures to be read from inside it, which those of dressed sides already are.
void turnTexturesOutwards(PolyMesh& cutter) {
    for (Face& face : cutter.faces.edit()) {
        if (face.frame) {
            // As worldFrame turns, so that a texture that is laid in the world still lines up.
            const bool isLevel = std::abs(cutter.normalOf(face).normalized().y()) > 0.999F;
            (isLevel ? face.frame->v : face.frame->u) *= -1;
            face.frame->offset[isLevel ? 1 : 0] *= -1;
        }
    }
}

/// The cutters that left sides. An open surface has none to tell by, so there it is all that reach it.
NodeIds cuttersSeenIn(const CutFaces& cut, std::span<const TracedCutter> cutters) {
    std::set<NodeId> seen;
    for (const Face& face : *cut.mesh.faces) {
        seen.insert(cut.origins[face.surface].cutter);
    }
    seen.erase(noNode);
    if (seen.empty()) {
        std::ranges::transform(cutters, std::inserter(seen, seen.end()), &TracedCutter::id);
    }
    return {seen.begin(), seen.end()};
}

} // namespace

std::vector<TracedCutter> tracedCutters(const Level& level, std::span<const CutterReach> reaches) {
    std::vector<TracedCutter> cutters;
    cutters.reserve(reaches.size());
    for (const auto& [id, toMesh, isChosen] : reaches) {
        MeshDraft draft(level[id]);
        PolyMesh traced = tracedFaces(draft.mesh(), draft.deformers);
        if (!std::ranges::all_of(draft.slots, [](const auto& slot) { return slot.model().isNearestLod(); })) {
            traced = withOnly(traced, facesOf(trianglesIn(traced, draft.nearest())));
        }
        if (traced.faceCount() > 0 && isClosed(traced)) {
            transformPolyMesh(traced, toMesh);
            const Box3 bounds = boundsOfFaces(traced);
            cutters.push_back({id, isChosen, level[id].components.get<Cutter>(), std::move(draft.slots), draft.mesh(),
                               std::move(traced), bounds});
        }
    }
    return cutters;
}

PolyMesh CutFaces::untraced() const {
    PolyMesh plain = mesh;
    for (Face& face : plain.faces.edit()) {
        face.surface = origins[face.surface].surface;
    }
    return plain;
}

CutFaces uncutFaces(const PolyMesh& plain, std::span<const Deformer> deformers, const Progress& progress) {
    CutFaces whole{tracedFaces(plain, deformers, progress), {}, {}};
    whole.origins.reserve(plain.faceCount());
    for (u32 index = 0; index < plain.faceCount(); ++index) {
        whole.origins.push_back({noNode, index, plain[index].surface});
    }
    return whole;
}

void spareIfSwallowed(const PolyMesh& mesh, std::vector<TracedCutter>& cutters) {
    const Box3 bounds = boundsOfFaces(mesh);
    std::erase_if(cutters, [&](const TracedCutter& cutter) {
        if (cutter.isChosen || !grownBox(cutter.bounds, 0.1F).contains(bounds)) {
            return false;
        }
        const auto left = subtracted(mesh, std::array{Operand{cutter.traced, std::vector(cutter.slots.size(), 0U)}});
        return left && left->faceCount() == 0;
    });
}

CutFaces cutFaces(CutFaces whole, std::span<const TracedCutter> cutters, std::vector<MeshDraft::Slot>* slots,
                  const Progress& progress) {
    if (cutters.empty() || whole.mesh.faceCount() == 0) {
        return whole;
    }
    const SideDresser dresser(whole.mesh);
    std::vector<Operand> operands;
    operands.reserve(cutters.size());
    for (const TracedCutter& cutter : cutters) {
        Operand& operand = operands.emplace_back(Operand{cutter.traced, {}});
        const Face& model = dresser.modelFor(cutter.bounds);
        if (slots && cutter.settings.hasOwnLook) {
            for (const MeshDraft::Slot& own : cutter.slots) {
                const u8 lod = (*slots)[model.slot].model().lod;
                operand.slots.push_back(slotLike(*slots, whole.mesh.wedges.size(), own, lod));
            }
        } else {
            dresser.dress(operand, model);
            turnTexturesOutwards(operand.mesh);
        }
        for (Face& face : operand.mesh.faces.edit()) {
            face.surface += static_cast<u32>(whole.origins.size());
        }
        const u32 ground = whole.origins[model.surface].surface;
        for (u32 index = 0; index < cutter.plain.faceCount(); ++index) {
            whole.origins.push_back(
                {cutter.id, index, cutter.settings.hasOwnGround ? cutter.plain[index].surface : ground});
        }
    }
    if (auto left = subtracted(whole.mesh, operands, progress)) {
        whole.mesh = std::move(*left);
        whole.cutBy = cuttersSeenIn(whole, cutters);
    }
    return whole;
}

std::vector<CutFaces> cutEveryLevel(const CutFaces& whole, std::span<const TracedCutter> cutters,
                                    std::vector<MeshDraft::Slot>& slots, const Progress& progress) {
    std::map<u8, FaceIndices> facesByLevel{{0, {}}};
    for (u32 index = 0; index < whole.mesh.faceCount(); ++index) {
        const plb::Fragment& model = slots[whole.mesh[index].slot].model();
        facesByLevel[model.isNearestLod() ? 0 : model.lod].push_back(index);
    }
    std::vector<CutFaces> levels;
    for (const auto& [lod, faces] : facesByLevel) {
        CutFaces own = whole;
        if (facesByLevel.size() > 1) {
            own.mesh = withOnly(whole.mesh, faces);
        }
        levels.push_back(cutFaces(std::move(own), cutters, &slots, progress));
    }
    return levels;
}

u32 slotLike(std::vector<MeshDraft::Slot>& slots, std::size_t first, MeshDraft::Slot like, u8 lod) {
    plb::Fragment model = emptiedFragment(like.model());
    model.lod = lod;
    for (std::size_t index = first; index < slots.size(); ++index) {
        const plb::Fragment other = emptiedFragment(slots[index].model());
        if (other.material == model.material && other.lod == lod && other.modelFlags == model.modelFlags &&
            other.uvSets == model.uvSets && slots[index].mapping == like.mapping) {
            return static_cast<u32>(index);
        }
    }
    like.fragments = {std::move(model)};
    slots.push_back(std::move(like));
    return static_cast<u32>(slots.size() - 1);
}

plb::Fragment emptiedFragment(const plb::Fragment& fragment) {
    plb::Fragment empty{.modelFlags = fragment.modelFlags,
                        .material = fragment.material,
                        .lod = fragment.lod,
                        .blendFlags = fragment.blendFlags,
                        .uvSets = fragment.uvSets};
    empty.material.flags &= ~plb::material_flag::structural;
    return empty;
}

} // namespace psy
