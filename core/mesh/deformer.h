#pragma once

#include "core/base/fields.h"
#include "core/base/math.h"

namespace psy {

/// A change of a whole mesh that stays adjustable.
struct Deformer {
    enum class Kind { Bend, Taper, Twist, Roughen };

    Kind kind = Kind::Bend;
    float amount = 0;

    void fields(auto&& field) {
        field("kind", kind);
        field("amount", amount);
    }
    bool operator==(const Deformer&) const = default;
};

} // namespace psy
