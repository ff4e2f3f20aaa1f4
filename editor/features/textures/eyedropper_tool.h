#pragma once

#include "editor/tools/views.h"

namespace psy {

/// Takes the look of the face that is clicked, gives it to what is selected, and returns to the tool before.
class EyedropperTool : public Tool {
public:
    /// `show` gets the texture if nothing is selected.
    EyedropperTool(Views& views, std::function<void(std::optional<u32>)> show)
        : m_views(views), m_show(std::move(show)) {}

    bool hover(const Pointer& pointer) override;
    void leave() override { m_pointed.reset(); }
    bool press(const Pointer& /*pointer*/) override { return true; }
    void release(const Pointer& pointer) override;
    bool wantsKey(const KeyInput& key) const override { return key.key == Qt::Key_Escape; }
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    Views& m_views;
    std::function<void(std::optional<u32>)> m_show;
    /// The pixel, and the name of the texture there.
    std::optional<std::pair<Vec2, QString>> m_pointed;
};

} // namespace psy
