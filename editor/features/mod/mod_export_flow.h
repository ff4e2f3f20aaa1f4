#pragma once

#include "core/mod/mod_export.h"

namespace psy {

class Document;
class Workspace;

/// The identity that a document's level takes if it has none. From its first export on, it is saved with the level,
/// without being an edit that could be undone.
Identity spareIdentityOf(Document& document);

/// Exports the current level, after asking what has to be asked. `then` follows unless it is cancelled or fails.
void exportCurrentLevel(Workspace& workspace, const Game& game, const std::function<void(const ExportedMod&)>& then);

/// For what is of use in a bug report, and to few designers.
void logOnly(const Notes& notes);

} // namespace psy
