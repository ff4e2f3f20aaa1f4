#include "core/project/saved_view.h"

#include "core/level/component_type.h"

namespace psy {

PSY_COMPONENT(SavedView);
PSY_COMPONENT(Bookmarks);

} // namespace psy
