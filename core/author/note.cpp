#include "core/author/note.h"

#include "core/author/place_edits.h"
#include "core/level/component_type.h"
#include "core/level/queries.h"

namespace psy {

PSY_COMPONENT(Note);

NodeId addNote(Level& level, NodeId near, const Vec3& position, Note note) {
    Node node{Helper{freeName(level, "note"), position}};
    node.components.set(std::move(note));
    return level.add(domainOf(level, near), std::move(node));
}

} // namespace psy
