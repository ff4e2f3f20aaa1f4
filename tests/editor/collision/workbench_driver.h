#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/features/collision/live_check.h"
#include "tests/editor/driver.h"

#include <QAbstractButton>

namespace psy::test {

/// The window on a level whose mesh "ground" is seen from above.
class WorkbenchDriver : public Driver {
public:
    explicit WorkbenchDriver(const Level& level) : Driver(level), ground(nodeNamed(level, "ground")) {
        views().rig().lookFrom(1, true);
        views().frame(views().scene().playableBounds());
        workspace().viewport().setFocus();
        finishJobs();
    }

    void finishJobs() {
        settle();
        QTRY_VERIFY(!PoolRun::isAnyAlive() && !workspace().state<LiveCheck>().isChecking());
    }

    QString problems() { return widget<QAbstractButton>("problemsBadge").text(); }
    CollisionState& state() { return workspace().state<CollisionState>(); }
    const plb::Collision& collision() { return *level()[ground].collision(); }

    /// How many vertices of one kind an overlay has.
    std::size_t drawn(const QString& name, std::vector<OverlayMesh::Vertex> OverlayMesh::*kind) {
        std::size_t count = 0;
        const auto& overlays = views().content().overlays;
        for (const OverlayItem& item : overlays.contains(name) ? overlays.at(name) : Overlay()) {
            count += ((*item.mesh).*kind).size();
        }
        return count;
    }

    const NodeId ground;
};

inline bool isRed(const QColor& colour) {
    return colour.red() > 2 * colour.green() && colour.red() > 2 * colour.blue();
}

inline bool isGreen(const QColor& colour) {
    return colour.green() > colour.red() + 30 && colour.green() > colour.blue() + 20;
}

} // namespace psy::test
