#include "core/mesh/cutting/wide_integer.h"

#include <cmath>

namespace psy::csg {

WideInteger::WideInteger(double value) : m_count(2), m_isNegative(value < 0) {
    const auto magnitude = static_cast<std::uint64_t>(std::abs(value));
    m_digits[0] = static_cast<u32>(magnitude);
    m_digits[1] = static_cast<u32>(magnitude >> 32);
    trim();
}

double WideInteger::rounded() const {
    double value = 0;
    for (u32 at = m_count; at-- > 0;) {
        value = value * 0x1p32 + m_digits[at];
    }
    return m_isNegative ? -value : value;
}

WideInteger WideInteger::operator*(const WideInteger& other) const {
    WideInteger product;
    for (u32 mine = 0; mine < m_count; ++mine) {
        std::uint64_t carry = 0;
        for (u32 theirs = 0; theirs < other.m_count; ++theirs) {
            carry += std::uint64_t{m_digits[mine]} * other.m_digits[theirs] + product.m_digits[mine + theirs];
            product.m_digits[mine + theirs] = static_cast<u32>(carry);
            carry >>= 32;
        }
        product.m_digits[mine + other.m_count] = static_cast<u32>(carry);
    }
    product.m_count = m_count + other.m_count;
    product.m_isNegative = m_isNegative != other.m_isNegative;
    product.trim();
    return product;
}

WideInteger WideInteger::plus(const WideInteger& other, bool otherIsNegative) const {
    const bool isLess = hasLessMagnitude(other);
    const WideInteger& greater = isLess ? other : *this;
    const WideInteger& lesser = isLess ? *this : other;
    const std::int64_t direction = m_isNegative == otherIsNegative ? 1 : -1;
    WideInteger sum;
    sum.m_count = greater.m_count + 1;
    sum.m_isNegative = isLess ? otherIsNegative : m_isNegative;
    std::int64_t carry = 0;
    for (u32 at = 0; at < sum.m_count; ++at) {
        carry += greater.m_digits[at] + direction * lesser.m_digits[at];
        sum.m_digits[at] = static_cast<u32>(carry);
        carry >>= 32;
    }
    sum.trim();
    return sum;
}

bool WideInteger::hasLessMagnitude(const WideInteger& other) const {
    for (u32 at = std::max(m_count, other.m_count); at-- > 0;) {
        if (m_digits[at] != other.m_digits[at]) {
            return m_digits[at] < other.m_digits[at];
        }
    }
    return false;
}

void WideInteger::trim() {
    while (m_count > 0 && m_digits[m_count - 1] == 0) {
        --m_count;
    }
}

} // namespace psy::csg
