#include "editor/features/animation/animation.h"

#include "editor/features/animation/clip_library.h"
#include "editor/features/features.h"

namespace psy {

void installAnimation(Workspace& workspace) {
    workspace.documents().forEach(&workspace, [&workspace](Document& document) {
        ClipLibrary& library = document.state<ClipLibrary>();
        library.setGame(workspace.game());
        QObject::connect(&workspace, &Workspace::gameChanged, &library,
                         [&workspace, &library] { library.setGame(workspace.game()); });
    });
    installBlendSliders(workspace);
}

} // namespace psy
