#include "core/mesh/deformer.h"

#include <algorithm>
#include <cmath>

namespace psy {

Affine DeformerSpace::transform() const {
    Affine placed = Affine::Identity();
    placed.affine() << x, y, z, origin;
    return placed;
}

void Deformer::follow(const Affine& change) {
    const Affine placed = change * space.value_or(DeformerSpace()).transform();
    space = DeformerSpace{placed.linear().col(0), placed.linear().col(1), placed.linear().col(2), placed.translation()};
    if (space == DeformerSpace()) {
        space.reset();
    }
}

std::array<float, 2> amountRange(const Deformer& deformer) {
    switch (deformer.kind) {
    case Deformer::Kind::Bend:
        return {-360, 360};
    case Deformer::Kind::Taper:
        return {-1000, 95};
    case Deformer::Kind::Twist:
        return {-1440, 1440};
    case Deformer::Kind::Roughen:
        // More would fold the surface over itself.
        return {0, deformer.size / 2};
    case Deformer::Kind::Lean:
        break;
    }
    return {-80, 80};
}

Deformer validDeformer(Deformer deformer) {
    const auto within = [](float value, float low, float high) {
        return std::clamp(std::isnan(value) ? 0 : value, low, high);
    };
    deformer.kind =
        static_cast<Deformer::Kind>(std::clamp(static_cast<int>(deformer.kind), 0, Deformer::kindCount - 1));
    deformer.axis = std::clamp(deformer.axis, 0, 2);
    deformer.direction = within(deformer.direction, -360, 360);
    deformer.size = within(deformer.size, 1, 1e5F);
    const auto [low, high] = amountRange(deformer);
    deformer.amount = within(deformer.amount, low, high);
    if (deformer.space) {
        const Affine placed = deformer.space->transform();
        if (!(placed.matrix().norm() < 1e7F && placed.linear().inverse().norm() < 1e4F)) {
            deformer.space.reset();
        }
    }
    return deformer;
}

} // namespace psy
