#pragma once

#include "editor/features/elements/element_mode.h"
#include "tests/editor/driver.h"
#include "tests/support/solids.h"

#include <QMouseEvent>

namespace psy::test {

/// The window with a selected mesh named "mesh", seen from above and from +X and +Z.
class ElementDriver : public Driver {
public:
    /// From -200 to 200 across, and 0 to 400 up.
    static Geometry cube() { return boxGeometry({Vec3(-200, 0, -200), Vec3(200, 400, 200)}); }
    /// Flat, of `side` by `side` squares of 100 from the origin.
    static Geometry sheet(int side) {
        Geometry geometry = terrainGeometry(side);
        for (Vec3& position : geometry.positions) {
            position.y() = 0;
        }
        std::ranges::fill(geometry.normals, Vec3::UnitY());
        return geometry;
    }

    explicit ElementDriver(const Geometry& geometry = cube()) { start(geometry); }

    void start(const Geometry& geometry) {
        Level level;
        const NodeId id = addMesh(level, "mesh", geometry);
        reset(level);
        document().select({id});
        const Box3 bounds = views().scene()[id].bounds;
        views().rig().jumpTo({.pivot = bounds.center(), .halfHeight = bounds.sizes().maxCoeff() * 1.3F});
        views().cameraMoved();
        workspace().viewport().setFocus();
        settle();
    }

    const Node& mesh() { return level()[nodeNamed(level(), "mesh")]; }
    Geometry drawn() { return joinedGeometry(mesh().mesh()->fragments); }
    /// To the nearest hundred, which is coarser than its rounding.
    static double roughVolume(const Geometry& geometry) { return 100 * std::round(volumeOf(geometry) / 100); }
    double volume() { return roughVolume(drawn()); }
    double solidVolume() { return roughVolume(collisionGeometry(mesh())); }
    bool isClosed() { return openEdgeCount(drawn()) == 0; }
    bool hasCorner(const Vec3& point) {
        return std::ranges::any_of(drawn().positions, [&](const Vec3& each) { return (each - point).norm() < 0.01F; });
    }
    std::size_t count() { return document().elements().count(); }
    std::size_t steps() { return document().history().position(); }
    std::vector<Vec3> corners() { return document().elements().points(level()); }

    void clickAt(const Vec3& point, Qt::KeyboardModifiers modifiers = {}) { click(pixelOf(point), modifiers); }
    void doubleClickAt(const Vec3& point) {
        clickAt(point);
        const QPointF at = toPoint(pixelOf(point));
        for (const auto type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease}) {
            QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&workspace().viewport(), &event);
        }
        settle();
    }
    void dragOverAll(Qt::KeyboardModifiers modifiers = {}) {
        const Vec2 size = views().camera().size;
        drag(Vec2(4, size.y() - 4), Vec2(size.x() - 4, 4), modifiers);
    }
    /// Runs a command that has an amount, and types that.
    void enter(const QString& id, const QString& amount) {
        trigger(id);
        type(amount);
        key(Qt::Key_Return);
    }
};

} // namespace psy::test
