#pragma once

#include <QString>
#include <functional>

/// Saving and closing, with their questions. Each waits for the document's long work, and calls `then` only if it
/// goes through.
namespace psy {

class Document;
class Workspace;

void saveDocument(Workspace& workspace, Document& document, const std::function<void()>& then = {});
void saveDocumentAs(Workspace& workspace, Document& document, const std::function<void()>& then = {});
/// Another tab that has this file is closed, or if it has unsaved work, keeps that without a file.
void saveDocumentTo(Workspace& workspace, Document& document, const QString& path,
                    const std::function<void()>& then = {});

/// Calls `then`, which may close the document, once it has no unsaved work or the user has given that up.
void offerToSave(Workspace& workspace, Document& document, const std::function<void()>& then);
void closeDocument(Workspace& workspace, Document& document);
/// As `offerToSave`, for each document in turn. None is closed.
void offerToSaveAll(Workspace& workspace, const std::function<void()>& then);

} // namespace psy
