#pragma once

#include "core/base/math.h"

#include <QString>
#include <functional>
#include <vector>

/// A model's animations, in the terms of model.h. Their functions take seconds, and are safe on any thread.
namespace psy {

/// A key that a file's rounding has put this much after a frame still counts for that frame.
inline constexpr double keySlackSeconds = 2e-4;
/// Of all the curves of one file.
inline constexpr std::size_t maxCurveNumbers = 100'000'000;

struct NodeMotion {
    int node = -1;
    /// Takes the place of the node's own.
    std::function<Affine(double)> local;
    /// False for a pose that is held.
    bool changes = false;
};

struct ShapeMotion {
    int node = -1;
    /// Its place among the mesh's shapes, and its name there.
    int shape = 0;
    QString name;
    std::function<float(double)> weight;
    /// Among its keys.
    float lowest = 0, highest = 0;
};

struct ModelClip {
    QString name;
    double seconds = 0;
    std::vector<NodeMotion> nodes;
    std::vector<ShapeMotion> shapes;
};

/// From `from` to `to` as `share` goes from 0 to 1. The slopes are for that whole way.
template <class Value, class Number>
Value hermite(const Value& from, const Value& fromSlope, const Value& to, const Value& toSlope, Number share) {
    const Number rest = 1 - share;
    return rest * rest * ((1 + 2 * share) * from + share * fromSlope) +
           share * share * ((3 - 2 * share) * to - rest * toSlope);
}

} // namespace psy
