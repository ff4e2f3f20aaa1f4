#pragma once

#include "editor/tools/tool.h"

namespace psy {

struct EntityClass;
struct Piece;

inline constexpr QColor warningColour(255, 196, 92);

/// The point of a hit. On a surface that lies along the axes it is exactly in that surface, and on a grid of `step`.
Vec3 pointOnSurface(const SurfaceHit& hit, float step);

/// Something that can be set down on a surface, by a click or a drop.
struct Placeable {
    QString label;
    /// How far it stands off the surface.
    float lift = 0;
    /// Returns what to select. Runs on another thread.
    std::function<NodeIds(Level&, NodeId near, const Affine& place)> add;
    /// Its +Z is turned to the camera, in quarter turns.
    bool facesCamera = false;
    /// It may go into a domain that rules spawn or remove, as an enemy joins an ambush.
    bool joinsActors = false;
    /// Why it cannot work, and what to use instead. Empty for most.
    QString warning;
    /// On a wall it looks out of that, as a window must.
    bool facesOutOfWalls = false;
    /// The boxes of its parts around its own origin, which follow the pointer.
    std::vector<std::pair<Box3, Affine>> outline;
};

/// For one node that has only a position.
Placeable placeablePoint(const QString& label, float lift,
                         const std::function<NodeId(Level&, NodeId near, const Vec3& position)>& add);
/// `known` may be null.
Placeable placeableEntity(const QString& scriptClass, const EntityClass* known);
Placeable placeablePiece(const Piece& piece);
/// `source` is what `readLibraryFile` gave. It comes with its outline.
Placeable placeablePrefab(const QString& label, const Level& source);
Placeable placeableProp(const QString& modelPath);
/// `type` is one of plb::Light's.
Placeable placeableLight(u32 type);

/// Gives it its `outline`, by adding it to an empty level.
Placeable withOutline(Placeable thing);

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
    Affine m_place = Affine::Identity();
};

} // namespace psy
