#include "core/lighting/distance_fog.h"

#include "core/level/component_type.h"
#include "core/lighting/light_values.h"

namespace psy {

DistanceFog DistanceFog::valid() const {
    const float from = withinRange(start, 0, farthest);
    return {enabled, colour.unaryExpr([](float value) { return withinRange(value, 0, 1); }), from,
            withinRange(end, from + 1, farthest + 1)};
}

PSY_COMPONENT(DistanceFog);

} // namespace psy
