#pragma once

/// The parts of installElements.
namespace psy {

class Workspace;

/// Loop, ring, connected, same material, grow and shrink.
void installElementSelecting(Workspace& workspace);
/// The commands that edit the selected elements, and the tools of those that have an amount.
void installElementCommands(Workspace& workspace);
/// The floating panel of commands and options.
void installElementPanel(Workspace& workspace);

} // namespace psy
