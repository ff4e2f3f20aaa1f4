#pragma once

#include "core/base/math.h"

namespace psy::csg {

/// A whole number of up to 704 bits, which holds the greatest product that the predicates of a Lattice form.
class WideInteger {
public:
    /// It must be whole, and below 2^63.
    explicit WideInteger(double value);

    int sign() const { return m_count == 0 ? 0 : m_isNegative ? -1 : 1; }
    double rounded() const;

    WideInteger operator+(const WideInteger& other) const { return plus(other, other.m_isNegative); }
    WideInteger operator-(const WideInteger& other) const { return plus(other, !other.m_isNegative); }
    WideInteger operator*(const WideInteger& other) const;

private:
    WideInteger() = default;
    WideInteger plus(const WideInteger& other, bool otherIsNegative) const;
    bool hasLessMagnitude(const WideInteger& other) const;
    void trim();

    /// The magnitude, lowest digit first. Those from m_count on are 0.
    std::array<u32, 22> m_digits{};
    u32 m_count = 0;
    bool m_isNegative = false;
};

} // namespace psy::csg
