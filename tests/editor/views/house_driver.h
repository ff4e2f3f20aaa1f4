#pragma once

#include "tests/editor/driver.h"
#include "tests/support/two_storeys.h"

namespace psy::test {

/// The window on a house in flat colours.
class HouseDriver : public Driver, public TwoStoreys {
public:
    using Driver::level;

    /// Opens it afresh, seen from straight above.
    void start(const Level& opened) {
        reset(opened);
        views().setOptions({.grid = false, .shadeUnlit = false});
        trigger("tool.select");
        lookFrom(0, pi / 2);
    }
    const Level& house() const { return TwoStoreys::level; }

    void lookFrom(float yawRadians, float pitchRadians, float perspective = 0) {
        views().rig().jumpTo({{0, 400, 0}, yawRadians, pitchRadians, 900, perspective});
        views().cameraMoved();
        workspace().viewport().setFocus();
        settle();
    }

    /// What a first click selects.
    NodeIds clicked(const Vec3& point) {
        document().select({});
        click(pixelOf(point));
        NodeIds found = document().selection();
        document().select({});
        workspace().viewport().input().leave();
        return found;
    }
    NodeIds inRectangle(const Vec3& from, const Vec3& to) {
        document().select({});
        drag(pixelOf(from), pixelOf(to));
        NodeIds found = document().selection();
        std::ranges::sort(found);
        document().select({});
        workspace().viewport().input().leave();
        return found;
    }

    /// The pixels within a few of a point that pass a test.
    int countNear(const Vec3& point, const std::function<bool(const QColor&)>& passes) {
        constexpr int reach = 4;
        const QImage picture = workspace().viewport().grabFramebuffer();
        const QPoint middle = (toPoint(pixelOf(point)) * workspace().viewport().devicePixelRatioF()).toPoint();
        int count = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                count += passes(picture.pixelColor(middle + QPoint(x, y))) ? 1 : 0;
            }
        }
        return count;
    }
    bool hasNear(const Vec3& point, Rgba colour) {
        return countNear(point, [&](const QColor& pixel) { return pixel == toColour(colour); }) > 0;
    }
    bool isChecked(const QString& command) { return workspace().actions().find(command)->isChecked(); }
};

} // namespace psy::test
