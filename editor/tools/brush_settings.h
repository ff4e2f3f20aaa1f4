#pragma once

#include <QObject>
#include <algorithm>

namespace psy {

/// What a brush's tools, one for each document, share with its panel.
class BrushSettings : public QObject {
    Q_OBJECT

public:
    static constexpr float minRadius = 5, maxRadius = 20'000;

    BrushSettings(float radius, float strength, float falloff)
        : m_radius(radius), m_strength(strength), m_falloff(falloff) {}

    /// As in a Dab.
    float radius() const { return m_radius; }
    float strength() const { return m_strength; }
    float falloff() const { return m_falloff; }
    /// These bring the value into range.
    void setRadius(float radius) { set(m_radius, radius, minRadius, maxRadius); }
    void setStrength(float strength) { set(m_strength, strength, 0.01F, 1); }
    void setFalloff(float falloff) { set(m_falloff, falloff, 0, 1); }

Q_SIGNALS:
    void changed();

private:
    void set(float& member, float value, float low, float high) {
        member = value > low ? std::min(value, high) : low;
        Q_EMIT changed();
    }

    float m_radius, m_strength, m_falloff;
};

} // namespace psy
