#pragma once

#include "core/geometry/dab.h"
#include "editor/tools/brush_settings.h"
#include "editor/tools/tool.h"

namespace psy {

/// A place on a surface, in the world.
struct BrushSpot {
    NodeId node;
    Vec3 point, normal;
};

/// What a brush does from the press to the release.
struct Stroke {
    enum class Pace {
        /// Dabs lie evenly along the pointer's way, however fast it moves.
        Spaced,
        /// The same, and more follow while the pointer rests.
        SpacedAndHeld,
        /// One dab for each move, just where the pointer is.
        EveryMove
    };

    /// Of its undo step.
    QString label;
    /// Gets the level as the dabs so far have left it, not settled, and the new ones, in the world. It runs on the
    /// window's thread, and may throw an Error to refuse.
    std::function<void(Level&, std::span<const Dab>)> apply;
    Pace pace = Pace::Spaced;
    /// If set, runs once inside the edit that commits the stroke, for what is too slow for a preview.
    EditFunction finish;
};

/// A round brush. Each step of a stroke costs only its new dabs, and the whole stroke is one undo step.
class BrushTool : public Tool {
public:
    BrushTool(const ToolContext& context, std::shared_ptr<BrushSettings> settings);

    void deactivate() override { cancel(); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_spot.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

protected:
    /// Nothing if no stroke can begin there.
    virtual std::optional<Stroke> beginStroke(const BrushSpot& spot, const Pointer& pointer) = 0;
    /// What a drag and the modifiers do. The brush's own keys are added to it.
    virtual QString strokeHint() const = 0;
    /// By default, the nearest drawn surface.
    virtual std::optional<BrushSpot> spotAt(const Pointer& pointer) const;
    /// Lays a point of the plane through a spot onto the surface, for the ring and for dabs between two moves.
    virtual Vec3 onSurface(const BrushSpot& spot, const Vec3& point) const;

    const ToolContext& context() const { return m_context; }
    const BrushSettings& settings() const { return *m_settings; }
    /// Where the stroke that is under way began, else null.
    const BrushSpot* strokeStart() const { return m_run ? &m_run->start : nullptr; }
    /// Where the ring is.
    const std::optional<BrushSpot>& spot() const { return m_spot; }

private:
    struct Run {
        Stroke stroke;
        BrushSpot start;
        Level level;
        /// Nothing while the pointer is off the surface.
        std::optional<Vec3> lastDab;
        float restingSeconds = 0;
        std::unique_ptr<QObject> ticks;
    };

    Dab dabAt(const Vec3& point) const;
    std::vector<Dab> dabsUpToSpot() const;
    void apply(std::span<const Dab> dabs);
    void rest(float seconds);
    void sketchRing(Sketch& sketch, float radius, const QColor& colour, Qt::PenStyle style) const;

    ToolContext m_context;
    std::shared_ptr<BrushSettings> m_settings;
    std::optional<BrushSpot> m_spot;
    std::optional<Run> m_run;
    QString m_refusal;
    QObject m_listener;
};

} // namespace psy
