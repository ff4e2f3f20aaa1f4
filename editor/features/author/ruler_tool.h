#pragma once

#include "editor/tools/views.h"

namespace psy {

/// Measures between two points of any surface. A figure of Raz's size stands at the pointer.
class RulerTool : public Tool {
public:
    explicit RulerTool(Views& views);

    /// Where a click left a second figure, which stays when the tool is put away.
    const std::optional<Vec3>& standingFigure() const { return m_standing; }
    void setStandingFigure(const std::optional<Vec3>& feet);
    /// The measure as it is shown, or empty.
    QString reading() const;

    void deactivate() override;
    bool hover(const Pointer& pointer) override;
    void leave() override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_span.reset(); }
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    /// A corner of the surface if the pointer is near one.
    std::optional<Vec3> pointAt(const Pointer& pointer) const;
    void showFigures();

    Views& m_views;
    Shared<OverlayMesh> m_figure;
    std::optional<Vec3> m_hovered, m_standing;
    std::optional<std::array<Vec3, 2>> m_span;
    Vec2 m_pressPixel = Vec2::Zero();
};

} // namespace psy
