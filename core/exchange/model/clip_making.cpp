#include "core/exchange/model/clip_making.h"

#include "core/animation/serializer.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/exchange/model/pose_sampler.h"
#include "core/exchange/model/properties.h"
#include "core/install/jan_survey.h"

namespace psy {
namespace {

/// Less than a PBA can tell apart.
constexpr float leastShapeWeight = 0.5F / 255;

/// What the model's mesh has of the shape already.
float restWeightOf(const Model& model, const ShapeMotion& motion) {
    const std::vector<float>& weights = model.nodes[motion.node].shapeWeights;
    return motion.shape < std::ssize(weights) ? weights[motion.shape] : 0;
}

bool differsFromRest(const Model& model, const ShapeMotion& motion) {
    const float rest = restWeightOf(model, motion);
    return motion.highest - rest > leastShapeWeight || rest - motion.lowest > leastShapeWeight;
}

/// FBX exporters put the armature before an action's name, and perhaps a layer after it.
QString plainClipName(const Model& model, const ModelClip& clip) {
    static const QStringList meaningless{"mixamo.com", "Layer0", "BaseLayer", "Base Layer"};
    QStringList parts = clip.name.split('|');
    while (!parts.isEmpty() && (parts.back().trimmed().isEmpty() || parts.back() == meaningless[0] ||
                                (parts.size() > 1 && meaningless.contains(parts.back())))) {
        parts.resize(parts.back() == meaningless[0] ? 0 : parts.size() - 1);
    }
    // Blender adds the armature's name to each action that it imports.
    if (parts.size() > 1 && parts.back().endsWith('_' + parts.front())) {
        parts.back().chop(parts.front().size() + 1);
    }
    return clipFileName(parts.isEmpty() ? QFileInfo(model.path).completeBaseName() : parts.back());
}

class ClipMaker {
public:
    ClipMaker(const Model& model, std::span<const ClipTarget> targets, const ClipOptions& options, Report& report)
        : m_model(model), m_targets(targets), m_options(options), m_report(report) {
        for (std::size_t target = 0; target < targets.size(); ++target) {
            for (const int node : m_movingNodes.emplace_back(nodesThatMove(model, targets[target]))) {
                m_targetsByNode[node].push_back(target);
            }
            for (const int node : targets[target].shapeNodes) {
                m_targetsByShapeNode[node].push_back(target);
            }
            for (const ClipTarget::Driver& driver : targets[target].drivers) {
                m_joints.insert(driver.node);
            }
        }
    }

    OwnClips make(const Progress& progress) {
        for (const ModelClip& clip : m_model.clips) {
            plan(clip);
        }
        m_conventions = janConventions(m_jobs.empty() ? nullptr : m_options.game, progress.silent());
        OwnClips made{named()};
        parallelFor(
            m_jobs.size(),
            [&](std::size_t index) {
                try {
                    OwnClip& clip = made.list[index];
                    clip.held = filesOf(m_jobs[index], progress.silent());
                    clip.versions = {clipHash(clip.held)};
                } catch (const Error& error) {
                    reportLostClip(m_report, m_jobs[index].clip->name, error.message());
                }
            },
            progress);
        std::erase_if(made.list, [](const OwnClip& clip) { return !clip.isHeld(); });
        return made;
    }

private:
    /// A clip on a target.
    struct Job {
        const ModelClip* clip = nullptr;
        std::size_t target = 0;
        int frameCount = 0;
        std::vector<const NodeMotion*> motions;
        std::map<QString, const ShapeMotion*> shapes;
        bool changes = false, posesIt = false;
    };

    /// Empty if the target does not have it.
    QString shapeNameOn(const ClipTarget& target, const ShapeMotion& motion) const {
        QString name = property::storedShapeName(m_model.nodes[motion.node].properties, motion.shape, motion.name);
        if (!target.shapeNames || target.shapeNames->contains(name)) {
            return name;
        }
        const auto like =
            std::ranges::find(*target.shapeNames, name.toLower(), [](const QString& own) { return own.toLower(); });
        if (like == target.shapeNames->end()) {
            m_report.add(Tr::tr("The mesh does not have these blend shapes, so they were left out: %1."), name);
        }
        return like == target.shapeNames->end() ? QString() : *like;
    }

    std::map<std::size_t, Job> jobsOf(const ModelClip& clip) const {
        std::map<std::size_t, Job> jobs;
        for (const NodeMotion& motion : clip.nodes) {
            const std::vector<std::size_t> targets = m_targetsByNode.value(motion.node);
            for (const std::size_t target : targets) {
                jobs[target].motions.push_back(&motion);
                jobs[target].changes |= motion.changes;
                jobs[target].posesIt |= m_joints.contains(motion.node);
            }
            if (targets.empty() && motion.changes) {
                m_report.add(Tr::tr("A clip can move only a skeleton, so the animation of these was left out: %1. Skin "
                                    "them to an armature, or make them movers."),
                             m_model.nodes[motion.node].name);
            }
        }
        for (const ShapeMotion& motion : clip.shapes) {
            for (const std::size_t target : m_targetsByShapeNode.value(motion.node)) {
                const QString name =
                    differsFromRest(m_model, motion) ? shapeNameOn(m_targets[target], motion) : QString();
                if (!name.isEmpty()) {
                    jobs[target].shapes.emplace(name, &motion);
                    jobs[target].changes |= motion.highest - motion.lowest > leastShapeWeight;
                    jobs[target].posesIt = true;
                }
            }
        }
        // An exporter that bakes the whole scene gives keys to every rig, also to those that stand still.
        const bool isPose = std::ranges::none_of(jobs, [](const auto& entry) { return entry.second.changes; });
        std::erase_if(jobs, [&](const auto& entry) { return !(isPose ? entry.second.posesIt : entry.second.changes); });
        return jobs;
    }

    void plan(const ModelClip& clip) {
        // Rounding must not add a frame. A clip that ends between two frames holds its last pose until the second.
        const double frames = std::ceil(std::max(clip.seconds, 0.0) * clipFramesPerSecond - 0.01) + 1;
        if (!(frames <= maxClipFrames)) {
            return reportLostClip(m_report, clip.name, Tr::tr("A clip can last at most 36 minutes."));
        }
        const auto reportTooMuch = [&] {
            reportLostClip(
                m_report, clip.name,
                Tr::tr("One file can bring %L1 clips, with %L2 keys for joints and shapes. Export them in parts.")
                    .arg(maxImportedClips)
                    .arg(maxImportedSamples));
        };
        if (m_jobs.size() == maxImportedClips) {
            return reportTooMuch();
        }
        for (auto& [target, job] : jobsOf(clip)) {
            job.clip = &clip;
            job.target = target;
            job.frameCount = static_cast<int>(frames);
            const qint64 width = std::max(std::ssize(m_movingNodes[target]), std::ssize(m_targets[target].drivers));
            const qint64 samples = job.frameCount * (width + std::ssize(job.shapes));
            if (m_samples + samples > maxImportedSamples || m_jobs.size() == maxImportedClips) {
                return reportTooMuch();
            }
            m_samples += samples;
            m_jobs.push_back(std::move(job));
        }
    }

    /// Where rigs have clips of one name, each gets its rig's name as well.
    std::vector<OwnClip> named() const {
        QHash<QString, QSet<std::size_t>> targetsByName;
        for (const Job& job : m_jobs) {
            targetsByName[plainClipName(m_model, *job.clip).toLower()].insert(job.target);
        }
        const QString folder =
            m_options.folder.isEmpty() ? clipFolder(QFileInfo(m_model.path).completeBaseName()) : m_options.folder;
        const QString source = realPath(m_model.path);
        ClipPaths paths;
        UniqueNames sourceNames;
        std::vector<OwnClip> clips;
        for (const Job& job : m_jobs) {
            const ClipTarget& target = m_targets[job.target];
            const std::vector<Rig::Joint>& joints = target.rig.joints();
            QString name = plainClipName(m_model, *job.clip);
            name += targetsByName[name.toLower()].size() > 1 ? '_' + clipFileName(target.name) : QString();
            clips.push_back({.path = paths.claim(folder + name + (joints.empty() ? ".pba" : ".jan")),
                             .source = {source},
                             .sourceName = sourceNames.claim(job.clip->name + '/' +
                                                             (joints.empty() ? target.name : joints[0].name))});
        }
        return clips;
    }

    QByteArray pbaOf(const Job& job) const {
        constexpr std::size_t mostDrivenShapes = 64;
        std::vector<ShapeCurve> curves;
        for (const auto& [name, motion] : job.shapes) {
            std::vector<float>& weights = curves.emplace_back(ShapeCurve{name}).weights;
            for (int frame = 0; frame < job.frameCount; ++frame) {
                weights.push_back(motion->weight(frame / double{clipFramesPerSecond}));
            }
            if (motion->lowest < -0.01F || motion->highest > 1.01F) {
                m_report.add(Tr::tr("A clip holds weights from 0 to 1, so those of these shapes were cut off: %1."),
                             name);
            }
        }
        if (curves.size() > mostDrivenShapes) {
            m_report.add(Tr::tr("These clips move more than the 64 blend shapes that the game can: %1."),
                         job.clip->name);
        }
        return curves.empty() ? QByteArray() : writePba(newPba(curves));
    }

    ClipFiles filesOf(const Job& job, const Progress& progress) const {
        const ClipTarget& target = m_targets[job.target];
        if (target.drivers.empty()) {
            return {.pba = pbaOf(job)};
        }
        PoseSampler sampler(m_model, target, m_movingNodes[job.target], job.motions,
                            m_conventions.rotationType == JanChannel::PackedRotation);
        const auto poseAt = [&](int frame) {
            progress.report(0);
            return sampler.poseAt(frame / double{clipFramesPerSecond});
        };
        const Jan jan = newJan(target.rig, 0, job.frameCount, poseAt, m_conventions);
        if (sampler.wasSheared()) {
            m_report.add(Tr::tr("These clips stretch a joint along one axis and turn another under it. The joints are "
                                "in their places, but the skin may bend differently: %1."),
                         job.clip->name);
        }
        return {writeJan(jan), pbaOf(job)};
    }

    const Model& m_model;
    std::span<const ClipTarget> m_targets;
    const ClipOptions& m_options;
    Report& m_report;
    /// By target.
    std::vector<std::vector<int>> m_movingNodes;
    QHash<int, std::vector<std::size_t>> m_targetsByNode, m_targetsByShapeNode;
    QSet<int> m_joints;
    std::vector<Job> m_jobs;
    JanConventions m_conventions;
    qint64 m_samples = 0;
};

} // namespace

void unposeAnimatedShapes(Model& model) {
    for (const ModelClip& clip : model.clips) {
        for (const ShapeMotion& motion : clip.shapes) {
            if (restWeightOf(model, motion) != 0 && differsFromRest(model, motion)) {
                model.nodes[motion.node].shapeWeights[motion.shape] = 0;
            }
        }
    }
}

OwnClips makeClips(const Model& model, std::span<const ClipTarget> targets, const ClipOptions& options, Report& report,
                   const Progress& progress) {
    return model.clips.empty() ? OwnClips() : ClipMaker(model, targets, options, report).make(progress);
}

} // namespace psy
