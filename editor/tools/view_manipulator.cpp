#include "editor/tools/view_manipulator.h"

#include "core/base/tr.h"
#include "render/overlay.h"

#include <QPainter>

namespace psy {
namespace {

using ViewPart = ViewManipulatorPart;

/// A small view gets small axes and no label, which would otherwise cover most of it.
bool hasSmallAxes(const Camera& camera) {
    return camera.size.minCoeff() < 250;
}

float cornerArm(const Camera& camera) {
    return hasSmallAxes(camera) ? 17 : 34;
}

float cornerKnob(const Camera& camera) {
    return hasSmallAxes(camera) ? 7 : 10;
}

float cornerRadius(const Camera& camera) {
    return cornerArm(camera) + cornerKnob(camera) + 2;
}

Vec3 seenDirection(const Camera& camera, const ViewPart& part) {
    return camera.axes().row(part.axis).transpose() * (part.positive ? 1 : -1);
}

std::vector<ViewPart> knobsFromBack(const Camera& camera) {
    std::vector<ViewPart> knobs;
    knobs.reserve(6);
    for (int index = 0; index < 6; ++index) {
        knobs.push_back({ViewPart::Kind::Axis, index / 2, index % 2 == 1});
    }
    std::stable_sort(knobs.begin(), knobs.end(), [&](const ViewPart& a, const ViewPart& b) {
        return seenDirection(camera, a).z() < seenDirection(camera, b).z();
    });
    return knobs;
}

QRectF projectionButton(const Camera& camera) {
    return {toPoint(viewManipulatorPosition(camera, {ViewPart::Kind::Projection})) - QPointF(54, 10), QSizeF(108, 20)};
}

} // namespace

QSize viewManipulatorRoom(const Camera& camera) {
    return hasSmallAxes(camera) ? QSize(56, 60) : QSize(116, 132);
}

Vec2 viewManipulatorPosition(const Camera& camera, const ViewPart& part) {
    const Vec2 centre = hasSmallAxes(camera) ? Vec2(camera.size.x() - 30, 30) : Vec2(camera.size.x() - 62, 56);
    if (part.kind == ViewPart::Kind::Axis) {
        const Vec3 seen = seenDirection(camera, part);
        return centre + cornerArm(camera) * Vec2(seen.x(), -seen.y());
    }
    return centre + Vec2(0, part.kind == ViewPart::Kind::Projection ? cornerRadius(camera) + 14 : 0);
}

std::optional<ViewPart> viewManipulatorPartAt(const Camera& camera, const Vec2& pixel) {
    std::optional<ViewPart> found;
    if ((pixel - viewManipulatorPosition(camera, {})).norm() <= cornerRadius(camera)) {
        found = ViewPart{};
    } else if (!hasSmallAxes(camera) && projectionButton(camera).contains(toPoint(pixel))) {
        found = ViewPart{ViewPart::Kind::Projection};
    }
    for (const ViewPart& knob : knobsFromBack(camera)) {
        if ((pixel - viewManipulatorPosition(camera, knob)).norm() <= cornerKnob(camera)) {
            found = knob;
        }
    }
    return found;
}

void clickViewManipulator(CameraRig& rig, const ViewPart& part) {
    if (part.kind == ViewPart::Kind::Projection) {
        rig.toggleProjection();
    } else if (part.kind == ViewPart::Kind::Axis) {
        rig.lookFrom(part.axis, part.positive != (seenDirection(rig.goal(), part).z() > 0.9999F));
    }
}

void sketchViewManipulator(Sketch& sketch, const std::optional<ViewPart>& hovered) {
    const Camera& camera = sketch.camera();
    QPainter& painter = sketch.painter();
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(hasSmallAxes(camera) ? 8 : 11);
    font.setBold(true);
    painter.setFont(font);
    const Vec2 centre = viewManipulatorPosition(camera, {});
    painter.setPen(Qt::NoPen);
    painter.setBrush(hovered ? QColor(255, 255, 255, 40) : QColor(18, 20, 25, 70));
    painter.drawEllipse(toPoint(centre), cornerRadius(camera), cornerRadius(camera));
    for (const ViewPart& knob : knobsFromBack(camera)) {
        const Vec2 at = viewManipulatorPosition(camera, knob);
        const QColor colour = toColour(axisColours[knob.axis]);
        if (knob.positive) {
            sketch.polyline(std::array{centre, at}, colour, 2);
        }
        painter.setPen(QPen(hovered == knob ? QColor(Qt::white) : colour, 1.5));
        painter.setBrush(knob.positive ? colour : colour.darker(260));
        painter.drawEllipse(toPoint(at), cornerKnob(camera) - 1, cornerKnob(camera) - 1);
        painter.setPen(knob.positive ? QColor(20, 22, 26) : colour);
        painter.drawText(QRectF(toPoint(at) - QPointF(12, 12), QSizeF(24, 24)), Qt::AlignCenter,
                         QString(knob.positive ? "" : "-") + QChar('X' + knob.axis));
    }
    if (hasSmallAxes(camera)) {
        painter.restore();
        return;
    }
    font.setBold(false);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hovered == ViewPart{ViewPart::Kind::Projection} ? QColor(90, 96, 110, 220)
                                                                     : QColor(18, 20, 25, 150));
    painter.drawRoundedRect(projectionButton(camera), 10, 10);
    painter.setPen(QColor(225, 228, 235));
    painter.drawText(projectionButton(camera), Qt::AlignCenter,
                     camera.perspective > 0.5F ? Tr::tr("Perspective") : Tr::tr("Orthographic"));
    painter.restore();
}

} // namespace psy
