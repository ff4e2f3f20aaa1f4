#include "core/exchange/gltf/gltf_clip_reader.h"

#include "core/base/error.h"
#include "core/exchange/gltf/gltf_primitives.h"

namespace psy::gltf {
namespace {

/// The content of an accessor, which many curves may share.
struct KeyNumbers {
    std::vector<float> all;
    bool rises = false;
    /// For each number of a key's value, once the accessor has served as a curve's values.
    std::vector<float> lowest, highest;
};

class KeyCurve {
public:
    KeyCurve(std::shared_ptr<const KeyNumbers> times, const std::shared_ptr<KeyNumbers>& values,
             const QString& interpolation, std::size_t width)
        : m_times(std::move(times)), m_values(values), m_width(width), m_isStep(interpolation == "STEP"),
          m_isCubic(interpolation == "CUBICSPLINE") {
        if (!m_times->rises) {
            throw Error(Tr::tr("The times of its keys go backwards."));
        }
        if (m_times->all.empty() || values->all.size() != m_times->all.size() * width * (m_isCubic ? 3 : 1)) {
            throw Error(Tr::tr("A curve does not have one value for each of its times."));
        }
        if (values->lowest.size() != width) {
            measure(*values);
        }
        m_lowest = values->lowest;
        m_highest = values->highest;
    }

    double seconds() const { return m_times->all.back(); }
    bool changes() const {
        return !std::ranges::equal(m_lowest, m_highest, [](float low, float high) { return high - low < 1e-5F; });
    }
    std::pair<float, float> rangeOf(std::size_t number) const { return {m_lowest[number], m_highest[number]}; }

    /// The numbers of the value from `first` on. Four of them are a rotation.
    template <int count>
    Eigen::Vector<float, count> at(double seconds, std::size_t first = 0) const {
        using Value = Eigen::Vector<float, count>;
        const auto valueOf = [&](std::size_t key, int part = 1) { return Value(numbersOf(key, part) + first); };
        const std::vector<float>& times = m_times->all;
        const std::size_t next =
            std::upper_bound(times.begin(), times.end(), seconds + (m_isStep ? keySlackSeconds : 0)) - times.begin();
        if (next == 0 || next == times.size() || m_isStep) {
            return valueOf(next == 0 ? 0 : next - 1);
        }
        const float span = times[next] - times[next - 1];
        const auto share = static_cast<float>((seconds - times[next - 1]) / span);
        const Value from = valueOf(next - 1), to = valueOf(next);
        if (m_isCubic) {
            return hermite<Value>(from, span * valueOf(next - 1, 2), to, span * valueOf(next, 0), share);
        }
        if constexpr (count == 4) {
            return from == to ? from : Quat(from).normalized().slerp(share, Quat(to).normalized()).coeffs();
        } else {
            return from + share * (to - from);
        }
    }

private:
    /// Part 1 is the value, and 0 and 2 are a cubic key's slopes.
    const float* numbersOf(std::size_t key, int part) const {
        return &m_values->all[(m_isCubic ? 3 * key + part : key) * m_width];
    }

    void measure(KeyNumbers& values) const {
        values.lowest = values.highest = {numbersOf(0, 1), numbersOf(0, 1) + m_width};
        for (std::size_t key = 0; key < m_times->all.size(); ++key) {
            for (std::size_t number = 0; number < m_width; ++number) {
                const float value = numbersOf(key, 1)[number];
                // A slope moves it between keys that are alike.
                const float swing =
                    m_isCubic && m_width <= 4 && std::abs(numbersOf(key, 2)[number]) > 1e-4F ? 1e-4F : 0;
                values.lowest[number] = std::min(values.lowest[number], value);
                values.highest[number] = std::max(values.highest[number], value + swing);
            }
        }
    }

    std::shared_ptr<const KeyNumbers> m_times, m_values;
    std::size_t m_width;
    bool m_isStep, m_isCubic;
    std::vector<float> m_lowest, m_highest;
};

struct NodeCurves {
    Affine operator()(double seconds) const {
        const Vec4 turn = rotations ? rotations->at<4>(seconds) : rotation;
        Affine local(Quat(turn).normalized().toRotationMatrix() *
                     (scales ? scales->at<3>(seconds) : scale).asDiagonal());
        local.translation() = unitsPerFileMetre * (translations ? translations->at<3>(seconds) : translation);
        return local;
    }

    float unitsPerFileMetre;
    Vec3 translation, scale;
    Vec4 rotation;
    std::optional<KeyCurve> translations, rotations, scales;
    bool changes = false;
};

class ClipReader {
public:
    ClipReader(const File& file, const Model& model, std::span<const int> modelIndices)
        : m_file(file), m_model(model), m_modelIndices(modelIndices) {}

    void read(const QJsonValue& json, ModelClip& clip) {
        const QJsonArray samplers = json[u"samplers"].toArray();
        std::map<int, NodeCurves> moved;
        for (const auto& channel : json[u"channels"].toArray()) {
            const QJsonValue target = channel[u"target"];
            const int fileNode = checkedIndex(target[u"node"], std::ssize(m_modelIndices), u"nodes");
            const int node = fileNode < 0 ? -1 : m_modelIndices[fileNode];
            if (node < 0) {
                continue;
            }
            const QJsonValue sampler =
                samplers[checkedIndex(channel[u"sampler"].toInt(-1), samplers.size(), u"samplers")];
            const QJsonObject source = m_file.entry(u"nodes", fileNode);
            const QString path = target[u"path"].toString();
            if (path == "weights") {
                addShapes(sampler, m_file.entry(u"meshes", source[u"mesh"]), node, clip);
            } else if (path == "translation" || path == "rotation" || path == "scale") {
                NodeCurves& curves = moved.try_emplace(node, restOf(source)).first->second;
                auto& curve = path == "scale"      ? curves.scales
                              : path == "rotation" ? curves.rotations
                                                   : curves.translations;
                curve = path == "rotation" ? curveOf<4>(sampler, 4, clip) : curveOf<3>(sampler, 3, clip);
                curves.changes |= curve->changes();
            }
        }
        for (const auto& [node, curves] : moved) {
            clip.nodes.push_back({node, curves, curves.changes});
        }
    }

private:
    NodeCurves restOf(const QJsonObject& node) const {
        return {m_model.unitsPerFileMetre, numbersOr(node[u"translation"], Vec3(0, 0, 0)),
                numbersOr(node[u"scale"], Vec3(1, 1, 1)), numbersOr(node[u"rotation"], Vec4(0, 0, 0, 1))};
    }

    template <int width>
    std::shared_ptr<KeyNumbers> numbersOf(const QJsonValue& accessor) {
        std::shared_ptr<KeyNumbers>& known = m_numbers[{accessor.toInt(-1), width}];
        if (known) {
            return known;
        }
        const std::size_t count = m_file.countOf(accessor);
        m_numberCount += count * width;
        if (m_numberCount > maxCurveNumbers) {
            throw Error(Tr::tr("The file's curves hold more than %L1 numbers.").arg(maxCurveNumbers));
        }
        KeyNumbers numbers;
        numbers.all.reserve(count * width);
        for (const auto& value : m_file.values<Eigen::Vector<float, width>>(accessor, 0, count)) {
            if (!value.allFinite()) {
                throw Error(Tr::tr("One of its keys is not a number."));
            }
            numbers.all.insert(numbers.all.end(), value.begin(), value.end());
        }
        numbers.rises = std::ranges::is_sorted(numbers.all);
        return known = std::make_shared<KeyNumbers>(std::move(numbers));
    }

    template <int accessorWidth>
    KeyCurve curveOf(const QJsonValue& sampler, std::size_t width, ModelClip& clip) {
        KeyCurve curve(numbersOf<1>(sampler[u"input"]), numbersOf<accessorWidth>(sampler[u"output"]),
                       sampler[u"interpolation"].toString(), width);
        clip.seconds = std::max(clip.seconds, curve.seconds());
        return curve;
    }

    void addShapes(const QJsonValue& sampler, const QJsonObject& mesh, int node, ModelClip& clip) {
        constexpr int mostShapes = 256;
        const auto count = static_cast<int>(mesh[u"primitives"][0][u"targets"].toArray().size());
        if (count == 0 || count > mostShapes) {
            return;
        }
        const auto curve = std::make_shared<const KeyCurve>(curveOf<1>(sampler, count, clip));
        for (int shape = 0; shape < count; ++shape) {
            const auto [lowest, highest] = curve->rangeOf(shape);
            clip.shapes.push_back({node, shape, shapeNameOf(mesh, shape),
                                   [curve, shape](double seconds) { return curve->at<1>(seconds, shape)[0]; }, lowest,
                                   highest});
        }
    }

    const File& m_file;
    const Model& m_model;
    std::span<const int> m_modelIndices;
    /// By accessor and width.
    std::map<std::pair<int, int>, std::shared_ptr<KeyNumbers>> m_numbers;
    std::size_t m_numberCount = 0;
};

} // namespace

std::vector<ModelClip> readClips(const File& file, const Model& model, std::span<const int> modelIndices,
                                 Report& report) {
    std::vector<ModelClip> clips;
    ClipReader reader(file, model, modelIndices);
    for (const auto& json : file.root()[u"animations"].toArray()) {
        ModelClip clip{json[u"name"].toString()};
        try {
            reader.read(json, clip);
            clips.push_back(std::move(clip));
        } catch (const Error& error) {
            reportLostClip(report, clip.name, error.message());
        }
    }
    return clips;
}

} // namespace psy::gltf
