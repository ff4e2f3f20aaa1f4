#include "core/level/clip_fitting.h"

#include "core/base/error.h"

namespace psy {
namespace {

bool hasBlendShapes(const plb::MeshBody& mesh) {
    return std::ranges::any_of(mesh.fragments, [](const auto& fragment) { return !fragment->blendShapes.empty(); });
}

/// How far the clip's first frame has the joints from where they are bound in their parents.
float boneMismatch(const Clip& clip, const Rig& rig, int firstJoint) {
    float sum = 0;
    for (std::size_t track = 1; track < clip.tracks().size(); ++track) {
        if (const std::vector<JanKey>& keys = clip.tracks()[track].keys[0]; !keys.empty()) {
            sum += (keys[0].value.head<3>() - rig.bindPose()[firstJoint + track].translation).norm();
        }
    }
    return std::round(sum);
}

} // namespace

QSet<QString> shapesUnder(const Level& level, NodeId top) {
    QSet<QString> names;
    const auto add = [&](const Node& node) {
        for (const auto& fragment : node.mesh() ? node.mesh()->fragments : Fragments()) {
            for (const plb::BlendShape& shape : fragment->blendShapes) {
                names.insert(shape.name.text);
            }
        }
    };
    level.forEach(add, top);
    return names;
}

ClipFitter::ClipFitter(const Level& level, NodeId top) {
    const auto add = [&](const Node& node) {
        if (const plb::MeshBody* mesh = node.mesh(); mesh && (!mesh->skeletons.empty() || hasBlendShapes(*mesh))) {
            m_meshes.push_back({node.id, clipFileName(node.name()), Rig(mesh->skeletons), shapesUnder(level, node.id)});
        }
    };
    level.forEach(add, top);
}

std::optional<ClipFitter::Fit> ClipFitter::bestFor(const Clip& clip, const QString& clipName) const {
    std::optional<Fit> best;
    std::tuple<bool, bool, std::ptrdiff_t, float> bestFlaws;
    for (const Mesh& mesh : m_meshes) {
        const std::optional<ClipBinding> binding = clip.bindTo(mesh.rig);
        if (!binding) {
            continue;
        }
        const std::ptrdiff_t missingShapes = std::ranges::count_if(
            clip.shapes(), [&](const Pba::Channel& shape) { return !mesh.shapes.contains(shape.name.text); });
        const std::tuple flaws(binding->namesDiffer, !clipName.endsWith('_' + mesh.fileName), missingShapes,
                               boneMismatch(clip, mesh.rig, binding->firstJoint));
        if ((!clip.tracks().empty() || missingShapes < std::ssize(clip.shapes())) && (!best || flaws < bestFlaws)) {
            best = Fit{mesh.id, *binding};
            bestFlaws = flaws;
        }
    }
    return best;
}

OwnClips clipsThatFit(const OwnClips& clips, const Level& level) {
    OwnClips fitting;
    const ClipFitter fitter(level);
    for (const OwnClip& clip : clips.list) {
        try {
            if (!fitter.isEmpty() && fitter.bestFor(clip.clip())) {
                fitting.list.push_back({clip.path, clip.held, clip.file});
            }
        } catch (const Error&) { // One that cannot be read fits nothing.
            continue;
        }
    }
    return fitting;
}

} // namespace psy
