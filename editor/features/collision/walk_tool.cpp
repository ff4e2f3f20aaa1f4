#include "editor/features/collision/walk_tool.h"

#include "core/base/tr.h"
#include "core/check/validators.h"
#include "core/level/queries.h"
#include "editor/features/collision/legend.h"
#include "editor/features/collision/palette.h"
#include "editor/features/collision/probe_tool.h"
#include "editor/features/game/entity_models.h"

namespace psy {
namespace {

const QString figureOverlayName = "collision.6.figure";
const QString trailOverlayName = "collision.7.trail";
constexpr float gameCameraDistance = 770;
constexpr float gameCameraPitchRadians = toRadians(14);
constexpr Rgba trailOnGround{120, 255, 170, 255};
constexpr Rgba trailInAir{255, 226, 90, 255};

bool isSameKey(const KeyInput& a, const KeyInput& b) {
    return a.key == b.key || (a.steer != Steer::None && a.steer == b.steer);
}

} // namespace

OverlayMesh razFigure() {
    constexpr float headRadius = 27;
    OverlayMesh mesh;
    const float headY = raz::drawnHeight - headRadius;
    mesh.addSolidCapsule({0, 22, 0}, 20, 58, {92, 140, 84, 255});
    mesh.addSolidCapsule({0, headY - headRadius, 0}, headRadius, 2 * headRadius, {206, 150, 104, 255});
    mesh.addBoxFaces({Vec3(-14, 38, -32), Vec3(14, 68, -14)}, {140, 98, 62, 255});
    for (const float side : {-1.0F, 1.0F}) {
        mesh.addSolidCapsule({10 * side, 0, 0}, 8, 36, {70, 76, 96, 255});
        mesh.addSolidCapsule({25 * side, 32, 2}, 6, 38, {92, 140, 84, 255});
        mesh.addSolidCapsule({11 * side, headY - 6, 20}, 10, 20, {250, 96, 72, 255});
    }
    mesh.addCircle({0, raz::radius, 0}, Vec3::UnitY(), raz::radius, {255, 255, 255, 70});
    mesh.addCircle({0, raz::height - raz::radius, 0}, Vec3::UnitY(), raz::radius, {255, 255, 255, 70});
    return mesh;
}

WalkTool::WalkTool(Document& document) : m_views(document.state<Views>()), m_state(document.state<CollisionState>()) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this,
            [this] { advance(std::min(static_cast<float>(m_sinceStep.restart()) / 1000, 0.25F)); });
    const auto follow = [this] {
        if (m_world) {
            *m_world = currentWorld();
        }
    };
    connect(&document, &Document::committedChanged, this, follow);
    connect(&document.state<LoadedProps>(), &LoadedProps::changed, this, follow);
    connect(&document, &Document::currentChanged, this, [this] {
        if (m_walker) {
            m_views.leaveTool();
            m_views.rig().finishAnimation();
        }
    });
}

CollisionWorld WalkTool::currentWorld() const {
    return worldWithProps(m_views.document().committed(), m_views.document().state<LoadedProps>().models);
}

void WalkTool::findStart(From from) {
    const Level& level = m_views.document().committed();
    // The selected start, if there are several.
    NodeIds entities = m_views.document().selection();
    const NodeIds all = nodesOfKind(level, NodeKind::Entity);
    entities.insert(entities.end(), all.begin(), all.end());
    const auto start = std::find_if(entities.begin(), entities.end(), [&](NodeId id) {
        return isPlayerStart(level[id]) && localTransform(level[id]).matrix().allFinite();
    });
    if (from == From::Start && start != entities.end()) {
        m_start = localTransform(level[*start]).translation();
        m_startHeading = localTransform(level[*start]).linear().col(2);
        return;
    }
    const Camera& camera = m_views.camera();
    const Pointer pointer = m_views.pointer().value_or(Pointer{camera, camera.size / 2});
    // A little back along the ray, so that a click on a wall is not inside it.
    m_start = solidPointAt(m_views.picker(), pointer, m_state.display()).value_or(camera.pivot) -
              pointer.ray().direction() * raz::radius;
    m_startHeading = -rotationFromEuler({0, camera.yawRadians, 0}).col(2);
}

void WalkTool::begin(From from) {
    if (m_walker) {
        m_views.leaveTool();
        return;
    }
    findStart(from);
    m_editingCamera = m_views.rig().goal();
    m_world = std::make_unique<CollisionWorld>(currentWorld());
    m_figure = razFigure();
    m_falls = 0;
    clearTrail();
    restart();
    m_views.setTool(*this);
    m_sinceStep.start();
    m_timer.start();
}

void WalkTool::restart() {
    m_walker = std::make_unique<Walker>(*m_world, m_start, m_state.walk);
    m_walker->turnTo(m_startHeading);
    m_trailEnd = m_walker->feet();
    m_hasStood = false;
    m_airborneFrom = m_trail.lines.size();
    m_camera = {.pivot = m_walker->feet(),
                .yawRadians = std::atan2(-m_walker->heading().x(), -m_walker->heading().z()),
                .pitchRadians = gameCameraPitchRadians};
    showFigure();
    followWithCamera(1);
}

void WalkTool::activate() {
    // Another tool has returned to the one before it, but that walk is over.
    if (!m_walker) {
        m_views.setTool(m_views.selectTool());
    }
}

void WalkTool::deactivate() {
    if (!m_walker) {
        return;
    }
    m_timer.stop();
    m_walker.reset();
    m_world.reset();
    m_held.clear();
    m_views.setOverlay(figureOverlayName, {});
    m_views.setOverlay(trailOverlayName,
                       hasTrail() ? Overlay{{.mesh = m_trail, .depth = OverlayItem::Depth::XRay, .lineWidth = 3}}
                                  : Overlay());
    m_views.rig().animateTo(m_editingCamera);
    m_views.cameraMoved();
}

void WalkTool::clearTrail() {
    m_trail = {};
    m_airborneFrom = 0;
    m_views.setOverlay(trailOverlayName, {});
}

Walker::Input WalkTool::input() const {
    const auto held = [&](Steer steer, int key) {
        return static_cast<float>(std::any_of(m_held.begin(), m_held.end(), [&](const KeyInput& down) {
            return isSameKey(down, {.key = key, .steer = steer});
        }));
    };
    const Vec3 wish(held(Steer::Right, Qt::Key_Right) - held(Steer::Left, Qt::Key_Left), 0,
                    held(Steer::Back, Qt::Key_Down) - held(Steer::Forward, Qt::Key_Up));
    const float pace = held(Steer::None, Qt::Key_Shift) > 0 ? 0.3F : 1;
    return {rotationFromEuler({0, m_camera.yawRadians, 0}) * wish.normalized() * pace,
            m_jumpWasPressed || held(Steer::None, Qt::Key_Space) > 0};
}

void WalkTool::advance(float seconds) {
    constexpr float turnRadiansPerSecond = 2.2F;
    constexpr float trailSeconds = 1.0F / 30;
    const Vec3 before = m_walker->feet();
    const QString stateBefore = stateEntry().second;
    for (const KeyInput& key : m_held) {
        m_camera.yawRadians +=
            turnRadiansPerSecond * seconds * (key.steer == Steer::Down ? 1 : (key.steer == Steer::Up ? -1 : 0));
    }
    const int pieces = 1 + static_cast<int>(seconds / trailSeconds);
    for (int piece = 0; piece < pieces; ++piece) {
        m_walker->advance(input(), seconds / static_cast<float>(pieces));
        m_jumpWasPressed = false;
        extendTrail();
    }
    if (m_walker->isLost()) {
        for (std::size_t at = m_airborneFrom; at < m_trail.lines.size(); ++at) {
            m_trail.lines[at].colour = palette::fault;
        }
        if (m_airborneFrom < m_trail.lines.size()) {
            m_trail.addPoint(Vec3(m_trail.lines[m_airborneFrom].position), palette::fault);
        }
        // A start over a hole would fall for ever.
        ++m_falls;
        if (m_hasStood) {
            restart();
        } else {
            m_timer.stop();
            m_views.resketch();
        }
        return;
    }
    if ((m_walker->feet() - before).norm() > 0.01F) {
        showFigure();
    }
    if (stateEntry().second != stateBefore) {
        m_views.resketch();
    }
    followWithCamera(seconds);
}

void WalkTool::extendTrail() {
    constexpr float spacing = 20;
    const Vec3 lift = 6 * Vec3::UnitY();
    m_hasStood = m_hasStood || m_walker->ground();
    const bool hasLanded = m_walker->ground() && m_airborneFrom < m_trail.lines.size();
    if ((m_walker->feet() - m_trailEnd).norm() >= spacing || hasLanded) {
        m_trail.addLine(std::exchange(m_trailEnd, m_walker->feet()) + lift, m_walker->feet() + lift,
                        m_walker->ground() ? trailOnGround : trailInAir);
        m_airborneFrom = m_walker->ground() ? m_trail.lines.size() : m_airborneFrom;
    }
}

void WalkTool::showFigure() {
    const Vec3& heading = m_walker->heading();
    const Affine pose = composeTransform(m_walker->feet(), {0, std::atan2(heading.x(), heading.z()), 0}, Vec3::Ones());
    OverlayMesh marks;
    if (const auto floor = floorUnder(*m_world, m_walker->feet())) {
        marks.addCircle(floor->point + floor->normal, floor->normal, raz::radius * 0.8F, palette::walkable);
    }
    m_views.setOverlay(figureOverlayName,
                       {{.mesh = m_figure, .world = pose, .depth = OverlayItem::Depth::Solid, .shaded = true},
                        {.mesh = std::move(marks), .lineWidth = 2}});
}

void WalkTool::followWithCamera(float seconds) {
    constexpr float easingSeconds = 0.08F;
    constexpr float nearestDistance = 90;
    const Vec3 head = m_walker->feet() + raz::drawnHeight * Vec3::UnitY();
    const float lag = (m_camera.pivot.y() - head.y()) * std::exp(-seconds / easingSeconds);
    m_camera.pivot = head + Vec3::UnitY() * (std::abs(lag) < 0.1F ? 0 : lag);
    const auto wall = m_world->castRay({head, -m_camera.forward()}, gameCameraDistance, CollisionWorld::Sides::Front);
    m_camera.setDistance(wall ? std::max(wall->distance * 0.9F, nearestDistance) : gameCameraDistance);
    const Camera& shown = m_views.camera();
    if ((shown.pivot - m_camera.pivot).norm() + (shown.eye() - m_camera.eye()).norm() > 0.02F) {
        m_views.rig().jumpTo(m_camera);
        m_views.cameraMoved();
    }
}

void WalkTool::look(const Vec2& movement) {
    constexpr float radiansPerPixel = 0.005F;
    m_camera.yawRadians -= movement.x() * radiansPerPixel;
    m_camera.pitchRadians =
        std::clamp(m_camera.pitchRadians + movement.y() * radiansPerPixel, toRadians(-30), toRadians(85));
    followWithCamera(0);
}

bool WalkTool::wantsKey(const KeyInput& key) const {
    constexpr std::array keys{Qt::Key_Escape, Qt::Key_Space, Qt::Key_Shift, Qt::Key_R,     Qt::Key_Left,
                              Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,  Qt::Key_Delete};
    return !key.modifiers.testFlag(Qt::ControlModifier) &&
           (key.steer != Steer::None || std::find(keys.begin(), keys.end(), key.key) != keys.end());
}

bool WalkTool::keyPressed(const KeyInput& key) {
    if (key.key == Qt::Key_Escape) {
        m_views.leaveTool();
    } else if (key.key == Qt::Key_R && key.steer == Steer::None) {
        restart();
        m_timer.start();
    } else if (std::none_of(m_held.begin(), m_held.end(), [&](const KeyInput& down) { return isSameKey(down, key); })) {
        m_held.push_back(key);
        m_jumpWasPressed = m_jumpWasPressed || key.key == Qt::Key_Space;
    }
    return false;
}

void WalkTool::keyReleased(const KeyInput& key) {
    std::erase_if(m_held, [&](const KeyInput& down) { return isSameKey(down, key); });
}

std::pair<Rgba, QString> WalkTool::stateEntry() const {
    if (const auto& ground = m_walker->ground()) {
        return {trailOnGround,
                Tr::tr("On a slope of %1°").arg(qRound(toDegrees(std::acos(std::min(ground->normal.y(), 1.0F)))))};
    }
    if (m_walker->isLost()) {
        return {palette::fault, Tr::tr("There is no floor below the start")};
    }
    return {trailInAir, m_walker->isSliding() ? Tr::tr("Sliding: too steep") : Tr::tr("In the air")};
}

void WalkTool::sketch(Sketch& sketch) const {
    if (!m_walker) {
        return;
    }
    LegendGroup readout{Tr::tr("Walking · Escape to stop")};
    const auto [colour, state] = stateEntry();
    readout.entries.emplace_back(colour, state);
    const Vec3& feet = m_walker->feet();
    readout.entries.emplace_back(
        Rgba{}, QString("X %1   Y %2   Z %3").arg(qRound(feet.x())).arg(qRound(feet.y())).arg(qRound(feet.z())));
    if (m_falls > 0) {
        readout.entries.emplace_back(palette::fault, Tr::tr("Falls out of the level: %1").arg(m_falls));
    }
    sketchLegend(sketch, {readout}, Qt::AlignHCenter);
}

QString WalkTool::hint() const {
    return Tr::tr("Keys at W A S D, or arrows: run · Space: jump · Shift: slowly · Drag, or Q and E: look · R: restart "
                  "· Escape: stop");
}

} // namespace psy
