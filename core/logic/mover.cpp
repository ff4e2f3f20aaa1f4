#include "core/logic/mover.h"

#include "core/level/component_type.h"
#include "core/level/queries.h"

namespace psy {

PSY_COMPONENT(Mover);

Affine moverFrame(const Level& level, NodeId id) {
    Affine frame = worldTransform(level, id);
    frame.linear() =
        std::isnormal(frame.linear().determinant()) ? decompose(frame.linear()).rotation : Mat3::Identity();
    return frame;
}

} // namespace psy
