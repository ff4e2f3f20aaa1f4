#pragma once

#include "core/base/math.h"

class QWidget;

/// The parts of installTextures.
namespace psy {

class Workspace;

void installTextureBrowser(Workspace& workspace);
/// Drops of images and textures on a view.
void installTextureDrops(Workspace& workspace);
void installMaterialSection(Workspace& workspace);

/// Brings the browser up, at one of the level's textures.
void showInTextureBrowser(Workspace& workspace, std::optional<u32> texture);
/// Two rows of buttons for the commands.
QWidget* newTextureButtons(Workspace& workspace);
/// Those, with fields for amounts.
QWidget* newTextureToolPanel(Workspace& workspace);

} // namespace psy
