#pragma once

#include "editor/features/textures/texture_choice.h"

#include <QToolButton>

/// What any feature needs to show a texture, and to let the user choose another.
namespace psy {

class Workspace;

/// Shows the browser's textures in a dialog, and calls `then` unless the user cancels. Call the source in an edit.
void chooseTexture(Workspace& workspace, const QString& title, const std::function<void(const TextureSource&)>& then);

/// A texture's picture, name and size.
class TextureButton : public QToolButton {
public:
    explicit TextureButton(int side = 64);

    /// It costs nothing if the texture is the one that it shows.
    void present(const Level& level, std::optional<u32> texture);

private:
    std::shared_ptr<const Texture> m_image;
};

} // namespace psy
