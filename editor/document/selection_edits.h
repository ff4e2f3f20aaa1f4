#pragma once

#include "editor/document/document.h"

/// Edits of whatever is selected: the elements if there are any, else the nodes. What is locked stays as it is.
namespace psy {

/// The nodes that are not locked.
NodeIds movableNodes(const Level& level, const NodeIds& selection);
Elements movableElements(const Level& level, const Elements& elements);

/// `change` is in world space.
EditFunction transformSelection(const Affine& change);
void deleteSelection(Edit& edit);
/// Calls `change` for each node that has selected elements of this kind.
void changeElements(Edit& edit, const ElementKind& kind, const std::function<void(NodeId, const ElementIds&)>& change);

/// The node in whose domain an edit puts what it adds.
NodeId placeForNewNodes(const Edit& edit);
/// Adds what is in `source` to the active node's domain, and returns the new top nodes. A domain goes beside a selected
/// domain and not into it, so that doing it again and again nests nothing.
NodeIds graftAtSelection(Edit& edit, const Level& source);
/// The same for a model that was imported from `path`. Returns its new parent.
NodeId addModelAtSelection(Edit& edit, const Level& model, const QString& path);

} // namespace psy
