#include "core/author/shape_deformers.h"

#include "core/author/face_edits.h"
#include "core/author/mesh_draft.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/deformation.h"

#include <algorithm>

namespace psy {

bool mayBeDeformed(const Node& node) {
    return node.mesh() && !node.mesh()->fragments.empty();
}

std::vector<Deformer> deformersOf(const Node& node) {
    const auto* source = node.components.find<MeshSource>();
    std::vector<Deformer> deformers;
    if (node.mesh() && source && !source->deformers.empty() && currentSource(node)) {
        const auto acting = std::span(source->deformers).first(std::min(source->deformers.size(), mostDeformers));
        std::ranges::transform(acting, std::back_inserter(deformers), validDeformer);
    }
    return deformers;
}

void setDeformers(Level& level, NodeId id, std::vector<Deformer> deformers) {
    std::ranges::transform(deformers, deformers.begin(), validDeformer);
    if (deformers == deformersOf(level[id])) {
        return;
    }
    if (const auto refusal = faceEditRefusal(level, id)) {
        throw Error(*refusal);
    }
    if (deformers.size() > mostDeformers) {
        throw Error(
            Tr::tr("'%1' cannot have more than %2 deformers.").arg(level[id].name(), QString::number(mostDeformers)));
    }
    MeshDraft draft(level[id]);
    draft.mesh();
    draft.deformers = std::move(deformers);
    draft.store(level.edit(id));
}

void addDeformer(Level& level, NodeId id, Deformer::Kind kind) {
    const Vec3 size = level[id].extent.isEmpty() ? Vec3::Zero().eval() : level[id].extent.sizes().eval();
    std::vector<Deformer> deformers = deformersOf(level[id]);
    Deformer& added = deformers.emplace_back(Deformer{kind, kind == Deformer::Kind::Lean ? 10.0F : 30.0F});
    if (kind == Deformer::Kind::Roughen) {
        added.size = std::clamp(std::round(size.maxCoeff() / 30) * 10, 10.0F, 400.0F);
        added.amount = added.size / 5;
    } else if (kind != Deformer::Kind::Lean && size.maxCoeff() > 3 * size.y()) {
        // What lies flat, such as a bridge or a beam, is meant along its length.
        size.maxCoeff(&added.axis);
    }
    setDeformers(level, id, std::move(deformers));
}

} // namespace psy
