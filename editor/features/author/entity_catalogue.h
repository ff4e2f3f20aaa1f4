#pragma once

#include "core/author/entity_classes.h"
#include "editor/document/tasks.h"

namespace psy {

class Workspace;

/// The entity classes that the editor knows: the built-in ones at once, and those of the game's packs once they have
/// been read in the background.
class EntityCatalogue : public QObject {
    Q_OBJECT

public:
    explicit EntityCatalogue(Workspace& workspace);

    const EntityClasses& classes() const { return m_classes; }

Q_SIGNALS:
    void changed();

private:
    EntityClasses m_classes = EntityClasses::builtIn();
    BackgroundJob m_reading;
};

} // namespace psy
