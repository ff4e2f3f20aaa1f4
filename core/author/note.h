#pragma once

#include "core/base/tr.h"
#include "core/level/level.h"

namespace psy {

/// A designer's remark, pinned in the level on an editor-only node.
struct Note {
    static constexpr const char* key = "note";
    static constexpr const char* title = QT_TRANSLATE_NOOP("psy::Tr", "Note");

    QString text;
    std::vector<NodeRef> about;

    void fields(auto&& field) {
        field("text", text, {QT_TRANSLATE_NOOP("psy::Tr", "Text")});
        field("about", about, {QT_TRANSLATE_NOOP("psy::Tr", "About")});
    }
    bool operator==(const Note&) const = default;
};

/// It goes in the domain at or above `near`.
NodeId addNote(Level& level, NodeId near, const Vec3& position, Note note = {});

} // namespace psy
