#include "core/exchange/assimp/fbx_curve.h"

#include "core/base/error.h"
#include "core/exchange/model/model_clip.h"

#include <bit>

namespace psy {
namespace {

enum FbxKeyFlag : quint32 {
    HoldsValue = 0x2,
    IsCubic = 0x8,
    /// With HoldsValue: the value is the next key's.
    HoldsNext = 0x100,
    HasWeight = 0x1000000,
    HasNextWeight = 0x2000000
};

/// The parameter at which a Bézier curve from 0 to 1, with handles of these lengths, reaches `share`.
double bezierParameter(double share, double weight, double nextWeight) {
    double low = 0, high = 1;
    for (int step = 0; step < 24; ++step) {
        const double middle = (low + high) / 2;
        (hermite(0.0, 3 * weight, 1.0, 3 * nextWeight, middle) < share ? low : high) = middle;
    }
    return (low + high) / 2;
}

} // namespace

FbxCurve::FbxCurve(const FbxObject& curve) {
    const QList<double> ticks = curve.arrays.value("KeyTime"), values = curve.arrays.value("KeyValueFloat");
    if (ticks.isEmpty() || ticks.size() != values.size()) {
        throw Error(Tr::tr("A curve does not have one value for each of its times."));
    }
    for (qsizetype key = 0; key < ticks.size(); ++key) {
        if (!std::isfinite(ticks[key] + values[key])) {
            throw Error(Tr::tr("One of its keys is not a number."));
        }
        m_keys.push_back({ticks[key] / fbxTicksPerSecond, values[key]});
    }
    if (!std::ranges::is_sorted(ticks)) {
        throw Error(Tr::tr("The times of its keys go backwards."));
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    m_lowest = lowest;
    m_highest = highest;
    readTangents(curve);
}

/// Each entry serves a run of keys, and has two slopes, two weights packed in a float's bits, and two velocities.
void FbxCurve::readTangents(const FbxObject& curve) {
    const QList<double> flags = curve.arrays.value("KeyAttrFlags"), runs = curve.arrays.value("KeyAttrRefCount"),
                        numbers = curve.arrays.value("KeyAttrDataFloat");
    auto key = m_keys.begin();
    for (qsizetype entry = 0; entry < std::min(flags.size(), runs.size()); ++entry) {
        const auto number = [&](int at) { return static_cast<float>(numbers.value(4 * entry + at)); };
        const auto weights = std::bit_cast<quint32>(number(2));
        const auto weightOf = [](quint32 bits) { return std::min(static_cast<float>(bits) / 9999, 1.0F); };
        for (qint64 done = 0; static_cast<double>(done) < runs[entry] && key != m_keys.end(); ++done, ++key) {
            key->flags = std::abs(flags[entry]) < 1e10 ? static_cast<quint32>(static_cast<qint64>(flags[entry])) : 0;
            key->slope = number(0);
            key->nextSlope = number(1);
            key->weight = (key->flags & HasWeight) != 0 ? weightOf(weights & 0xFFFF) : key->weight;
            key->nextWeight = (key->flags & HasNextWeight) != 0 ? weightOf(weights >> 16) : key->nextWeight;
        }
    }
}

std::vector<FbxCurve::Key>::const_iterator FbxCurve::keyAfter(double seconds) const {
    return std::ranges::upper_bound(m_keys, seconds + keySlackSeconds, {}, &Key::seconds);
}

double FbxCurve::at(double seconds) const {
    const auto next = keyAfter(seconds);
    if (next == m_keys.begin() || next == m_keys.end()) {
        return (next == m_keys.end() ? m_keys.back() : m_keys.front()).value;
    }
    const Key& key = next[-1];
    const double span = next->seconds - key.seconds, share = std::max((seconds - key.seconds) / span, 0.0);
    if ((key.flags & HoldsValue) != 0) {
        return (key.flags & HoldsNext) != 0 && share > 0 ? next->value : key.value;
    }
    if ((key.flags & IsCubic) == 0) {
        return std::lerp(key.value, next->value, share);
    }
    const bool isWeighted = (key.flags & (HasWeight | HasNextWeight)) != 0;
    return hermite(key.value, 3 * span * key.weight * key.slope, next->value, 3 * span * key.nextWeight * key.nextSlope,
                   isWeighted ? bezierParameter(share, key.weight, key.nextWeight) : share);
}

std::pair<double, double> FbxCurve::keysAround(double seconds) const {
    constexpr double never = std::numeric_limits<double>::infinity();
    const auto next = keyAfter(seconds);
    if (next == m_keys.begin()) {
        return {-never, next->seconds};
    }
    if (next == m_keys.end()) {
        return {m_keys.back().seconds, never};
    }
    return {next[-1].seconds, (next[-1].flags & (HoldsValue | IsCubic)) != 0 ? next[-1].seconds : next->seconds};
}

} // namespace psy
