#include "core/level/identity.h"

#include "core/level/component_type.h"

#include <QUuid>

namespace psy {

PSY_COMPONENT(Identity);

Identity newIdentity() {
    return {QUuid::createUuid().toString(QUuid::Id128)};
}

} // namespace psy
