#include "editor/features/movers/mover_figure.h"

namespace psy {

MoverFigure::MoverFigure(const Level& level, NodeId mesh)
    : id(mesh), mover(withinLimits(level[mesh].components.get<Mover>())), frame(moverFrame(level, mesh)),
      box(moverBox(level, mesh)) {}

bool MoverFigure::hasHinge() const {
    return mover.kind == Mover::Kind::SwingingDoor || mover.kind == Mover::Kind::Spinner || turns(mover);
}

bool MoverFigure::onlyTurns() const {
    return (mover.kind == Mover::Kind::SwingingDoor || mover.kind == Mover::Kind::Spinner) && !shifts(mover);
}

Vec3 MoverFigure::pen() const {
    Vec3 farthest = box.center();
    const auto reach = [&](const Vec3& point) { return (point - mover.hinge).cross(mover.axis).norm(); };
    for (int axis = 0; axis < 3 && onlyTurns(); ++axis) {
        for (const float side : {box.max()[axis], box.min()[axis]}) {
            Vec3 middle = box.center();
            middle[axis] = side;
            farthest = reach(middle) > reach(farthest) + 0.01F ? middle : farthest;
        }
    }
    return farthest;
}

std::array<Vec3, 2> MoverFigure::hingeEnds() const {
    constexpr float overhang = 40;
    const Vec3 middle = mover.hinge + mover.axis * mover.axis.dot(box.center() - mover.hinge);
    const Vec3 half = mover.axis * (mover.axis.cwiseAbs().dot(box.sizes()) / 2 + overhang);
    // The upper end, which no floor hides.
    const float side = (frame.linear() * mover.axis).y() < -0.1F ? -1 : 1;
    return {middle - side * half, middle + side * half};
}

NodeId activeMover(const Level& level, const NodeIds& selection) {
    return selection.empty() || !level.find(selection.back()) ? noNode : moverAtOrAbove(level, selection.back());
}

} // namespace psy
