#pragma once

#include <memory>

class QWidget;

/// The parts of installShapes.
namespace psy {

class Workspace;
struct SweepSettings;

QWidget* makeSweepPanel(Workspace& workspace, const std::shared_ptr<SweepSettings>& settings);
/// The Mesh > Deform commands, and the inspector's section.
void installDeformers(Workspace& workspace);

} // namespace psy
