#pragma once

#include "core/author/props.h"

#include <QObject>

namespace psy {

/// The models that a document's entities name, as far as they have been read. This is a state of the document.
class LoadedProps : public QObject {
    Q_OBJECT

public:
    PropModels models;

Q_SIGNALS:
    void changed();
};

} // namespace psy
