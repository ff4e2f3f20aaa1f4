#pragma once

#include "core/level/level.h"

class QWidget;

/// The parts of installPrefabs.
namespace psy {

class Workspace;

void installPrefabSection(Workspace& workspace);
void installArrayDialog(Workspace& workspace);
void installArrayPathTool(Workspace& workspace);
void installArraySection(Workspace& workspace);

/// For each of the nodes the nearest copy at or above it, each once.
NodeIds copiesAt(const Level& level, const NodeIds& ids);
/// A row of buttons, each with its text and the id of the command that it runs.
QWidget* commandButtons(Workspace& workspace, const std::vector<std::pair<QString, QString>>& buttons);

} // namespace psy
