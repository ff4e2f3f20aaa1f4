#pragma once

#include "editor/document/document.h"

namespace psy {

/// Changes when a level's PLB or side file is written by anyone. Empty if the PLB does not exist.
QString levelStamp(const QString& path);
/// Whether another program has written the document's file since it was read or written here.
bool isChangedOnDisk(const Document& document);

/// Writes the level as it is when the save's turn comes, and makes `path` its file. `saved` follows if it succeeds.
void writeDocument(Document& document, const QString& path, const std::function<void()>& saved = {});

} // namespace psy
