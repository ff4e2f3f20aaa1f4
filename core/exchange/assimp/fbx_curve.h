#pragma once

#include "core/exchange/assimp/fbx_objects.h"

namespace psy {

inline constexpr double fbxTicksPerSecond = 46186158000;

/// One number of an FBX over time. Assimp's own reading joins all keys with straight lines.
class FbxCurve {
public:
    /// A number that has no keys.
    explicit FbxCurve(double value = 0) : m_keys{{0, value}}, m_lowest(value), m_highest(value) {}
    /// Of an "AnimationCurve". Throws the cause if it is damaged.
    explicit FbxCurve(const FbxObject& curve);

    double at(double seconds) const;
    /// The keys on either side, at infinity where there is none. Unless a straight line joins them, both are the first.
    std::pair<double, double> keysAround(double seconds) const;
    double lastSeconds() const { return m_keys.back().seconds; }
    double lowest() const { return m_lowest; }
    double highest() const { return m_highest; }

private:
    struct Key {
        double seconds, value;
        /// These describe the way to the next key.
        quint32 flags = 0;
        float slope = 0, nextSlope = 0, weight = 1.0F / 3, nextWeight = 1.0F / 3;
    };

    void readTangents(const FbxObject& curve);
    std::vector<Key>::const_iterator keyAfter(double seconds) const;

    std::vector<Key> m_keys;
    double m_lowest, m_highest;
};

} // namespace psy
