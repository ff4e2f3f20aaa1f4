#include "editor/features/movers/stop_elements.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/mover_edits.h"
#include "editor/features/movers/mover_figure.h"

#include <numeric>
#include <ranges>

namespace psy {
namespace {

u32 stopCount(const Node& node) {
    const auto* mover = node.components.find<Mover>();
    return mover ? static_cast<u32>(std::min<std::size_t>(mover->stops.size(), Mover::mostStops)) : 0;
}

/// How far a rotation turns about an axis.
float twistDegrees(const Mat3& rotation, const Vec3& axis) {
    const Quat turn(rotation);
    return std::remainder(toDegrees(2 * std::atan2(turn.vec().dot(axis), turn.w())), 360.0F);
}

class StopElements : public ElementKind {
public:
    QString deleteLabel() const override { return Tr::tr("Remove Stop"); }
    QStringList commands() const override { return {"mover.insertStop", "mover.addStops", "mover.preview"}; }

    ElementIds all(const Node& node) const override {
        ElementIds ids(stopCount(node));
        std::iota(ids.begin(), ids.end(), 1);
        return ids;
    }

    ElementIds follow(const Node& /*before*/, const Node& after, const ElementIds& ids) const override {
        ElementIds left = ids;
        std::erase_if(
            left, [&](u32 id) { return id == hingeElement ? !after.components.has<Mover>() : id > stopCount(after); });
        return left;
    }

    std::vector<Vec3> points(const Level& level, const Node& node, const ElementIds& ids) const override {
        const MoverFigure figure(level, node.id);
        const Affine toOwn = worldTransform(level, node.id).inverse() * figure.frame;
        std::vector<Vec3> points;
        for (const u32 id : follow(node, node, ids)) {
            points.emplace_back(
                toOwn * (id == hingeElement ? figure.hingeEnds()[1] : figure.pointAt(figure.mover.stops[id - 1])));
        }
        return points;
    }

    ElementIds transform(Edit& edit, NodeId node, const ElementIds& ids, const Affine& change) const override {
        const MoverFigure figure(edit.level, node);
        const Affine toFrame = figure.frame.inverse(Eigen::Isometry) * worldTransform(edit.level, node);
        // As a difference, so that a plain move adds no rounding of its own.
        const Mat3 growth = toFrame.linear() * (change.linear() - Mat3::Identity()) * toFrame.linear().inverse();
        const auto movementOf = [&](const Vec3& point) -> Vec3 {
            return growth * point + toFrame.linear() * change.translation();
        };
        const Mat3 linear = Mat3::Identity() + growth;
        const bool rotates = !growth.isZero(0) && linear.isUnitary(1e-3F) && linear.determinant() > 0;
        ElementIds present = follow(edit.level[node], edit.level[node], ids);
        changeMover(edit.level, node, [&](Mover& mover) {
            for (const u32 id : present) {
                if (id == hingeElement) {
                    mover.hinge += movementOf(mover.hinge);
                    mover.axis = rotates ? Vec3(linear * mover.axis) : mover.axis;
                    continue;
                }
                MoverStop& stop = mover.stops[id - 1];
                const Vec3 was = figure.pointAt(stop);
                stop.turnDegrees += rotates ? twistDegrees(linear, mover.axis) : 0;
                stop.offset += movementOf(was) + (was - figure.pointAt(stop));
            }
        });
        return present;
    }

    void remove(Edit& edit, NodeId node, const ElementIds& ids) const override {
        for (const u32 id : ids | std::views::reverse) {
            edit.notes += id == hingeElement ? Notes{Tr::tr("A hinge cannot be deleted.")}
                                             : removeStop(edit.level, node, static_cast<int>(id));
        }
        edit.notes.removeDuplicates();
    }
};

} // namespace

const ElementKind& stopElements() {
    static const StopElements kind;
    return kind;
}

Selection stopSelection(NodeId mover, u32 element) {
    return {{mover}, {stopElements(), {{mover, {element}}}}};
}

int currentStop(const Level& level, NodeId mover, const Elements& elements) {
    const u32 count = stopCount(level[mover]);
    const ElementsByNode& selected = elements.of(stopElements());
    return static_cast<int>(selected.contains(mover) ? std::min(selected.at(mover).back(), count) : count);
}

EditFunction stopInsertion(NodeId mover, int number, const MoverStop& stop) {
    return [=](Edit& edit) {
        if (edit.level.find(mover) && edit.level[mover].components.has<Mover>()) {
            insertStop(edit.level, mover, number, stop);
            edit.selection = {mover};
            edit.elements =
                stopSelection(mover, std::min(static_cast<u32>(number), stopCount(edit.level[mover]))).elements;
        }
    };
}

} // namespace psy
