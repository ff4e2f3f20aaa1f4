#include "editor/features/author/entity_catalogue.h"

#include "editor/shell/workspace.h"

namespace psy {

EntityCatalogue::EntityCatalogue(Workspace& workspace) : QObject(&workspace) {
    const auto readPacks = [this, &workspace] {
        m_reading.start(
            [game = workspace.game()](const Progress& progress) {
                EntityClasses classes = EntityClasses::builtIn();
                if (game) {
                    classes.learnFrom(*game, progress);
                }
                return classes;
            },
            [this](EntityClasses classes) {
                m_classes = std::move(classes);
                Q_EMIT changed();
            });
    };
    connect(&workspace, &Workspace::gameChanged, this, readPacks);
    if (workspace.game()) {
        readPacks();
    }
}

} // namespace psy
