#include "editor/features/cutscenes/shot_view.h"

#include "editor/features/cutscenes/scene_words.h"
#include "editor/tools/view_manipulator.h"

#include <QPainter>

namespace psy {
namespace {

QRectF shotFrameIn(const Vec2& size, float aspect = shotAspect) {
    const float height = std::min(size.y(), size.x() / shotAspect);
    const Vec2 frame(height * aspect, height);
    return {toPoint((size - frame) / 2), toPoint((size + frame) / 2)};
}

/// How much of the view's height the frame takes.
float shotShareOf(const Camera& camera) {
    return static_cast<float>(shotFrameIn(camera.size).height()) / camera.size.y();
}

void sketchSubtitle(QPainter& painter, const QRectF& frame, const QString& text) {
    constexpr int longest = 400, flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(frame.height() / 24), 11));
    painter.save();
    painter.setFont(font);
    const QRectF room = frame.adjusted(frame.width() / 6, 0, -frame.width() / 6, -frame.height() / 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(QFontMetricsF(font).boundingRect(room, flags, text.left(longest)).adjusted(-8, -4, 8, 4), 5,
                            5);
    painter.setPen(Qt::white);
    painter.drawText(room, flags, text.left(longest));
    painter.restore();
}

} // namespace

ShotView::ShotView(Document& document) : m_views(document.state<Views>()), m_open(document.state<OpenCutscene>()) {
    connect(&m_open, &OpenCutscene::changed, this, [this] {
        if (!m_open.isShown()) {
            setOn(false);
        }
        apply(m_isOn && m_open.isStaged());
    });
    connect(&document, &Document::levelChanged, this, &ShotView::aim);
    connect(&m_open, &OpenCutscene::opened, this, &ShotView::aim);
    connect(&m_open.playhead(), &Playhead::moved, this, &ShotView::aim);
    connect(&m_views, &Views::cameraChanged, this, [this] {
        if (m_isApplied && rig().shown().size != m_aimed.size) {
            aim();
        }
    });
}

void ShotView::setOn(bool on) {
    if (m_isOn == (on && m_open.isShown())) {
        return;
    }
    m_isOn = !m_isOn;
    if (m_isOn) {
        m_editing = rig().goal();
    } else if (!m_views.tool().steersCamera()) {
        rig().jumpTo(m_editing);
    }
    m_open.setWatched(m_isOn);
    Q_EMIT toggled();
}

void ShotView::apply(bool applied) {
    if (std::exchange(m_isApplied, applied) != applied) {
        m_views.setShot(applied ? [this](Sketch& view) { sketch(view); } : std::function<void(Sketch&)>());
        aim();
    }
}

void ShotView::aim() {
    constexpr float pivotDistance = 700;
    if (!m_isApplied || !m_open.isStaged()) {
        return;
    }
    const Stance stance = m_open.staging().cameraAt(m_open.seconds());
    Camera camera = rig().shown();
    camera.setDistance(pivotDistance);
    camera.lookThrough(stance.position, stance.pose().linear(),
                       2 * std::atan(std::tan(toRadians(stance.fieldOfView) / 2) / shotShareOf(camera)));
    rig().jumpTo(camera);
    m_aimed = rig().shown();
    m_views.cameraMoved();
}

bool ShotView::hasStrayed() const {
    const Camera& camera = rig().shown();
    return (camera.eye() - m_aimed.eye()).norm() > 0.5F || !camera.axes().isApprox(m_aimed.axes(), 1e-4F);
}

BlockCues ShotView::cues() const {
    constexpr float walkableSlope = 0.7F, offTheWall = 80;
    const Camera& camera = m_isApplied || m_views.camera().perspective < 1 ? rig().goal() : m_views.camera();
    Affine pose(camera.axes());
    pose.translation() = camera.eye();
    const float tangent = camera.halfViewTangent * (m_isApplied ? shotShareOf(camera) : 1);
    BlockCues cues{Stance::of(pose, std::round(toDegrees(2 * std::atan(tangent)) * 100) / 100), camera.pivot,
                   m_views.document().selection()};
    cues.view.roll = std::round(cues.view.roll * 100) / 100;
    auto hit = m_views.picker().surfaceOrGrid(camera, camera.size / 2);
    if (hit && std::abs(hit->normal.y()) < walkableSlope) {
        hit = m_views.picker().surface({hit->point + hit->normal * offTheWall, -Vec3::UnitY()});
    }
    cues.focus = hit ? hit->point : cues.focus;
    return cues;
}

void ShotView::sketch(Sketch& sketch) const {
    if (!m_open.isStaged()) {
        return;
    }
    QPainter& painter = sketch.painter();
    const Vec2 size = sketch.camera().size;
    const QRect frame = shotFrameIn(size).toRect();
    const CutsceneMoment moment = m_open.staging().at(m_open.seconds());
    if (const Vec3& colour = moment.fadeColour; moment.fadeCover > 0 && !hasStrayed()) {
        painter.fillRect(frame, QColor::fromRgbF(colour.x(), colour.y(), colour.z(), moment.fadeCover));
    }
    for (const QRect& outside : QRegion(QRect({}, toPoint(size).toPoint())) - frame) {
        painter.fillRect(outside, QColor(12, 13, 16, 225));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hasStrayed() ? QPen(toColour(selectionColour), 2) : QPen(QColor(255, 255, 255, 60)));
    painter.drawRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5));
    if (!m_open.playhead().isPlaying()) {
        painter.setPen(QPen(QColor(255, 255, 255, 70), 1, Qt::DashLine));
        painter.drawRect(shotFrameIn(size, 4.0F / 3).adjusted(0, -2, 0, 2));
        if (m_extras) {
            m_extras(sketch);
        }
    }
    if (!moment.line.isEmpty()) {
        sketchSubtitle(painter, frame, nameOf(m_views.document().level(), moment.speaker) + ": " + moment.line);
    }
    if (hasStrayed()) {
        sketch.label(Vec2(8, belowViewName), Tr::tr("Set a camera key to keep this view. Scrub to go back."),
                     toColour(selectionColour));
    }
}

} // namespace psy
