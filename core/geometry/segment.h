#pragma once

#include <algorithm>

namespace psy {

/// How far along a segment it comes nearest to a point, from 0 to 1. Both `offset` and `along` begin at its start.
template <class Vector>
typename Vector::Scalar shareAlongSegment(const Vector& offset, const Vector& along) {
    using Scalar = typename Vector::Scalar;
    const Scalar length = along.squaredNorm();
    return length > 0 ? std::clamp<Scalar>(offset.dot(along) / length, 0, 1) : 0;
}

template <class Vector>
typename Vector::Scalar squaredDistanceToSegment(const Vector& point, const Vector& from, const Vector& to) {
    const Vector along = to - from, offset = point - from;
    return (offset - along * shareAlongSegment(offset, along)).squaredNorm();
}

} // namespace psy
