#include "core/exchange/assimp/fbx_clips.h"

#include "core/base/error.h"
#include "core/exchange/assimp/fbx_curve.h"
#include "core/exchange/assimp/fbx_nodes.h"
#include "core/exchange/assimp/text_models.h"

namespace psy {
namespace {

using SharedFbxCurve = std::shared_ptr<const FbxCurve>;

struct FbxVectorCurve {
    explicit FbxVectorCurve(const Vec3& rest) {
        std::ranges::transform(rest, axes.begin(), [](float value) { return std::make_shared<const FbxCurve>(value); });
    }
    Vec3 at(double seconds) const {
        return Eigen::Vector3d(axes[0]->at(seconds), axes[1]->at(seconds), axes[2]->at(seconds)).cast<float>();
    }
    bool changes() const {
        return std::ranges::any_of(axes, [](const auto& axis) { return axis->highest() - axis->lowest() > 1e-4; });
    }

    std::array<SharedFbxCurve, 3> axes;
};

struct FbxMotion {
    explicit FbxMotion(const FbxNodeSource& source)
        : before(source.before), after(source.after), placing(*source.object), translation(placing.translation),
          degrees(placing.degrees), scale(placing.scale) {}

    /// Baked keys are samples of a turn, whose angles swing about between them near a pitch of 90°.
    Mat3 turnAt(double seconds) const {
        constexpr double longestBakedStep = 0.09;
        double from = -std::numeric_limits<double>::infinity(), to = -from;
        for (const SharedFbxCurve& axis : degrees.axes) {
            const auto [earlier, later] = axis->keysAround(seconds);
            from = std::max(from, earlier);
            to = std::min(to, later);
        }
        if (!(from < seconds && seconds < to && to - from < longestBakedStep)) {
            return placing.turnOf(degrees.at(seconds));
        }
        const Quat first(placing.turnOf(degrees.at(from))), last(placing.turnOf(degrees.at(to)));
        return first.slerp(static_cast<float>((seconds - from) / (to - from)), last).normalized().toRotationMatrix();
    }

    Affine operator()(double seconds) const {
        seconds += startSeconds;
        Affine local = placing.local(translation.at(seconds), turnAt(seconds), scale.at(seconds));
        if (undoneScale) {
            const Vec3 now = undoneScale->at(seconds);
            local.linear() =
                Vec3((now.array().abs() > 1e-6F).select(restScale.cwiseQuotient(now), 1)).asDiagonal() * local.linear();
        }
        return before * local * after;
    }

    Affine before, after;
    FbxPlacing placing;
    FbxVectorCurve translation, degrees, scale;
    double startSeconds = 0;
    /// The parent's, for a joint of Maya's that does not grow with its parent.
    std::optional<FbxVectorCurve> undoneScale;
    Vec3 restScale = Vec3::Ones();
};

class FbxClipReader {
public:
    FbxClipReader(const Model& model, std::span<const FbxNodeSource> sources, Report& report)
        : m_model(model), m_sources(sources), m_report(report) {
        for (int node = 0; node < std::ssize(sources); ++node) {
            noteUses(sources[node].object, node, -1);
            for (int shape = 0; shape < std::ssize(sources[node].shapes); ++shape) {
                noteUses(sources[node].shapes[shape].second, node, shape);
            }
        }
    }

    void read(const FbxObject& stack, ModelClip& clip) {
        m_start = stack.number("LocalStart") / fbxTicksPerSecond;
        m_end = m_start;
        m_motions.clear();
        QSet<std::pair<int, QByteArray>> taken;
        for (const FbxObject* layer : stack.sourcesOf("AnimationLayer")) {
            for (const FbxObject* curves : layer->sourcesOf("AnimationCurveNode")) {
                for (const Use& use : m_uses.value(curves)) {
                    const std::pair key(use.node, use.property + QByteArray::number(use.shape));
                    if (taken.contains(key)) {
                        m_report.add(Tr::tr("Only the first layer of these clips was read. Bake their layers: %1."),
                                     clip.name);
                    } else {
                        taken.insert(key);
                        use.shape < 0 ? addMotion(*curves, use) : addShape(*curves, use, clip);
                    }
                }
            }
        }
        undoParentScales();
        for (auto& [node, motion] : m_motions) {
            motion.startSeconds = m_start;
            clip.nodes.push_back(
                {node, motion, motion.translation.changes() || motion.degrees.changes() || motion.scale.changes()});
        }
        const double stop = stack.number("LocalStop") / fbxTicksPerSecond;
        clip.seconds = (stop > m_start ? stop : m_end) - m_start;
    }

private:
    struct Use {
        int node, shape;
        QByteArray property;
    };

    void noteUses(const FbxObject* object, int node, int shape) {
        static const QByteArrayList moving{"Lcl Translation", "Lcl Rotation", "Lcl Scaling"};
        if (!object) {
            return;
        }
        for (const auto& [source, property] : object->sources) {
            if (shape < 0 ? moving.contains(property) : property == "DeformPercent") {
                m_uses[source].push_back({node, shape, property});
            }
        }
    }

    /// The keys of one number of a curve node, else the value that it holds, else `absent`.
    SharedFbxCurve curveOf(const FbxObject& curves, const char* name, const SharedFbxCurve& absent) {
        for (const auto& [source, property] : curves.sources) {
            if (property == name && !source->arrays.value("KeyValueFloat", {0}).isEmpty()) {
                SharedFbxCurve& known = m_curves[source];
                known = known ? known : std::make_shared<const FbxCurve>(*source);
                m_end = std::max(m_end, known->lastSeconds());
                return known;
            }
        }
        return curves.properties.contains(name) ? std::make_shared<const FbxCurve>(curves.number(name)) : absent;
    }

    FbxMotion& motionOf(int node) { return m_motions.try_emplace(node, m_sources[node]).first->second; }

    void addMotion(const FbxObject& curves, const Use& use) {
        FbxMotion& motion = motionOf(use.node);
        auto& [x, y, z] = (use.property == "Lcl Scaling"    ? motion.scale
                           : use.property == "Lcl Rotation" ? motion.degrees
                                                            : motion.translation)
                              .axes;
        x = curveOf(curves, "d|X", x);
        y = curveOf(curves, "d|Y", y);
        z = curveOf(curves, "d|Z", z);
    }

    void addShape(const FbxObject& curves, const Use& use, ModelClip& clip) {
        const auto share = [](double percent) { return static_cast<float>(percent / 100); };
        if (const SharedFbxCurve curve = curveOf(curves, "d|DeformPercent", nullptr)) {
            clip.shapes.push_back({use.node, use.shape, m_sources[use.node].shapes[use.shape].first,
                                   [=, start = m_start](double seconds) { return share(curve->at(start + seconds)); },
                                   share(curve->lowest()), share(curve->highest())});
        }
    }

    void undoParentScales() {
        constexpr int ignoresParentScale = 2;
        // Children come after their parents, so those that this adds are visited too.
        for (const auto& [node, motion] : m_motions) {
            const auto isRest = [&](int axis) {
                const FbxCurve& curve = *motion.scale.axes[axis];
                return std::abs(curve.lowest() - motion.placing.scale[axis]) + curve.highest() - curve.lowest() < 1e-4;
            };
            if (isRest(0) && isRest(1) && isRest(2)) {
                continue;
            }
            for (const int child : childrenOf(node)) {
                if (m_sources[child].object && m_sources[child].object->number("InheritType") == ignoresParentScale) {
                    motionOf(child).undoneScale = motion.scale;
                    motionOf(child).restScale = motion.placing.scale;
                }
            }
        }
    }

    const std::vector<int>& childrenOf(int node) {
        if (m_children.empty()) {
            for (int index = 0; index < std::ssize(m_model.nodes); ++index) {
                m_children[m_model.nodes[index].parent].push_back(index);
            }
        }
        return m_children[node];
    }

    const Model& m_model;
    std::span<const FbxNodeSource> m_sources;
    Report& m_report;
    /// By curve node.
    QHash<const FbxObject*, std::vector<Use>> m_uses;
    QHash<const FbxObject*, SharedFbxCurve> m_curves;
    std::map<int, std::vector<int>> m_children;
    /// Of the clip that is being read.
    std::map<int, FbxMotion> m_motions;
    double m_start = 0, m_end = 0;
};

} // namespace

std::vector<ModelClip> readFbxClips(const FbxObjects& objects, const Model& model,
                                    std::span<const FbxNodeSource> sources, Report& report) {
    std::vector<const FbxObject*> stacks;
    for (const auto& [id, object] : objects) {
        if (object.type == "AnimationStack") {
            stacks.push_back(&object);
        }
    }
    // Blender's ids differ from one export to the next.
    std::ranges::stable_sort(stacks, {}, &FbxObject::name);
    std::vector<ModelClip> clips;
    FbxClipReader reader(model, sources, report);
    for (const FbxObject* stack : stacks) {
        ModelClip clip{modelText(stack->name)};
        try {
            reader.read(*stack, clip);
            clips.push_back(std::move(clip));
        } catch (const Error& error) {
            reportLostClip(report, clip.name, error.message());
        }
    }
    return clips;
}

} // namespace psy
