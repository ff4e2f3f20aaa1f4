#pragma once

#include "editor/tools/tool.h"

namespace psy {

/// The point of a hit. On a surface that lies along the axes it is exactly in that surface, and on a grid of `step`.
Vec3 pointOnSurface(const SurfaceHit& hit, float step);

/// Something that can be set down on a surface, by a click or a drop.
struct Placeable {
    QString label;
    /// How far it stands off the surface.
    float lift = 0;
    /// Runs on another thread.
    std::function<NodeId(Level&, NodeId near, const Vec3& position)> add;
};

Placeable placeableEntity(const QString& label, const QString& scriptClass, float lift = 0);
Placeable placeableProp(const QString& modelPath);
/// `type` is one of plb::Light's.
Placeable placeableLight(u32 type);

/// Adds and selects it where the pointer meets a surface or the grid.
void placeAt(const ToolContext& context, const Placeable& thing, const Pointer& pointer);

/// Each click sets down another of one thing.
class PlaceTool : public Tool {
public:
    /// `thing` is the window's choice, which the tools of all documents share.
    PlaceTool(const ToolContext& context, std::shared_ptr<const Placeable> thing)
        : m_context(context), m_thing(std::move(thing)) {}

    void deactivate() override { leave(); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    bool press(const Pointer& pointer) override { return hover(pointer); }
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    ToolContext m_context;
    std::shared_ptr<const Placeable> m_thing;
    std::optional<SurfaceHit> m_hovered;
};

} // namespace psy
