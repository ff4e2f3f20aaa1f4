#pragma once

#include "core/project/saved_view.h"

/// A level's bookmarks, each known by its place in the list. Every change is an undo step.
namespace psy {

class Document;
class Workspace;

/// No more are made, or listed.
inline constexpr std::size_t mostBookmarks = 99;

/// Their names, fit to be shown.
QStringList bookmarkNames(const Document& document);

/// These two take the active view's camera, and the section.
void addBookmark(Document& document, const QString& name);
void replaceBookmark(Document& document, std::size_t index);
void renameBookmark(Document& document, std::size_t index, const QString& name);
void deleteBookmark(Document& document, std::size_t index);
/// Flies the view in which it was made, or the only one.
void goToBookmark(Workspace& workspace, std::size_t index);

void showBookmarkDialog(Workspace& workspace);

} // namespace psy
