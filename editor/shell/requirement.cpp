#include "editor/shell/requirement.h"

#include "core/base/tr.h"
#include "editor/shell/workspace.h"

namespace psy {

Requirement somethingIsSelected(Workspace& workspace) {
    return {[&workspace] { return !workspace.document().selection().empty(); }, Tr::tr("Select an object first.")};
}

Requirement objectsAreSelected(Workspace& workspace, std::size_t least) {
    const auto test = [&workspace, least] {
        return workspace.document().selection().size() >= least && workspace.document().elements().empty();
    };
    const auto reason = [&workspace, least] {
        if (!workspace.document().elements().empty()) {
            return Tr::tr("It acts on whole objects. Press Esc to go back from the selected parts to their object.");
        }
        return least > 1 ? Tr::tr("Select at least %1 objects first.").arg(least) : Tr::tr("Select an object first.");
    };
    return {test, reason};
}

} // namespace psy
