#include "editor/features/collision/raz_tool.h"

#include "core/author/player_start.h"
#include "core/level/queries.h"
#include "editor/document/clock.h"
#include "editor/features/collision/palette.h"
#include "editor/features/collision/probe_tool.h"

namespace psy {
namespace {

constexpr float gameCameraDistance = 770;
constexpr float gameCameraPitchRadians = toRadians(14);

bool isSameKey(const KeyInput& a, const KeyInput& b) {
    return a.key == b.key || (a.steer != Steer::None && a.steer == b.steer);
}

Affine standingAt(const Vec3& feet, const Vec3& heading) {
    return composeTransform(feet, {0, std::atan2(heading.x(), heading.z()), 0}, Vec3::Ones());
}

OverlayMesh modelOfRaz() {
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

} // namespace

Shared<OverlayMesh> razFigure() {
    static const Shared<OverlayMesh> figure = modelOfRaz();
    return figure;
}

const Node* firstPlayerStart(const Level& level, const NodeIds& ids) {
    const auto start = std::ranges::find_if(
        ids, [&](NodeId id) { return isPlayerStart(level[id]) && localTransform(level[id]).matrix().allFinite(); });
    return start == ids.end() ? nullptr : &level[*start];
}

RazTool::RazTool(Document& document)
    : m_views(document.state<Views>()), m_trail(document.state<Trail>()), m_figure(razFigure()) {
    connect(&document, &Document::currentChanged, this, [this] {
        if (isRunning()) {
            m_views.leaveTool();
            m_views.rig().finishAnimation();
        }
    });
}

void RazTool::toggle(From from) {
    m_views.tool().steersCamera() ? m_views.leaveTool() : begin(from);
}

Affine RazTool::findStart(From from) const {
    Document& document = m_views.document();
    const Level& level = document.committed();
    // The selected start, if there are several.
    const Node* selected = firstPlayerStart(level, document.selection());
    const Node* start = selected ? selected : firstPlayerStart(level, nodesOfKind(level, NodeKind::Entity));
    if (from == From::Start && start) {
        const Affine place = localTransform(*start);
        return standingAt(place.translation(), place.linear().col(2));
    }
    const Camera& camera = m_views.camera();
    const Pointer pointer = m_views.pointer().value_or(Pointer{camera, camera.size / 2});
    const auto point = solidPointAt(m_views.picker(), pointer, document.state<CollisionState>().display());
    // A little back along the ray, so that a click on a wall is not inside it.
    return standingAt(point.value_or(camera.pivot) - pointer.ray().direction() * raz::radius,
                      -rotationFromEuler({0, camera.yawRadians, 0}).col(2));
}

void RazTool::takeOver() {
    m_editingCamera = m_views.rig().goal();
    m_ticks = std::make_unique<QObject>();
    m_views.document().state<Clock>().listen(*m_ticks, [this](float seconds) { advance(seconds); });
    m_trail.clear();
    catchUp();
    m_views.setTool(*this);
}

void RazTool::catchUp() {
    const Walker& raz = *walker();
    m_trail.jumpTo(raz.feet());
    m_camera = {.pivot = raz.feet() + raz::drawnHeight * Vec3::UnitY(),
                .yawRadians = std::atan2(-raz.heading().x(), -raz.heading().z()),
                .pitchRadians = gameCameraPitchRadians};
    followWithCamera(0);
}

void RazTool::activate() {
    // Another tool has returned to the one before it, but that run is over.
    if (!isRunning()) {
        m_views.setTool(m_views.selectTool());
    }
}

void RazTool::deactivate() {
    if (!isRunning()) {
        return;
    }
    m_ticks.reset();
    m_held.clear();
    m_jumpWasPressed = false;
    m_views.rig().animateTo(m_editingCamera);
    end();
    m_trail.show();
    m_views.cameraMoved();
}

Walker::Input RazTool::input() const {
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

void RazTool::advance(float seconds) {
    constexpr float turnRadiansPerSecond = 2.2F;
    constexpr float longestStep = 1.0F / 30;
    // The keys do not reach a tool during long work.
    if (m_views.document().isBusy()) {
        return;
    }
    for (const KeyInput& key : m_held) {
        m_camera.yawRadians +=
            turnRadiansPerSecond * seconds * (key.steer == Steer::Down ? 1 : (key.steer == Steer::Up ? -1 : 0));
    }
    const int steps = 1 + static_cast<int>(seconds / longestStep);
    for (int done = 0; done < steps && step(input(), seconds / static_cast<float>(steps)); ++done) {
        m_jumpWasPressed = false;
    }
    showFrame();
    followWithCamera(seconds);
}

Overlay RazTool::figure() {
    const Walker& raz = *walker();
    OverlayMesh marks;
    if (const auto floor = floorUnder(world(), raz.feet())) {
        marks.addCircle(floor->point + floor->normal, floor->normal, raz::radius * 0.8F, palette::walkable);
    }
    return {{.mesh = m_figure,
             .world = standingAt(raz.feet(), raz.heading()),
             .depth = OverlayItem::Depth::Solid,
             .shaded = true},
            {.mesh = std::move(marks), .lineWidth = 2}};
}

void RazTool::followWithCamera(float seconds) {
    constexpr float easingSeconds = 0.08F;
    constexpr float nearestDistance = 90;
    const Vec3 head = walker()->feet() + raz::drawnHeight * Vec3::UnitY();
    const float lag = (m_camera.pivot.y() - head.y()) * std::exp(-seconds / easingSeconds);
    m_camera.pivot = head + Vec3::UnitY() * (std::abs(lag) < 0.1F ? 0 : lag);
    const auto wall = world().castRay({head, -m_camera.forward()}, gameCameraDistance, CollisionWorld::Sides::Front);
    m_camera.setDistance(wall ? std::max(wall->distance * 0.9F, nearestDistance) : gameCameraDistance);
    Camera wanted = m_camera;
    const bool isScripted = lookThroughScript(wanted);
    const Camera& shown = m_views.camera();
    if (std::exchange(m_wasScripted, isScripted) || isScripted ||
        (shown.pivot - wanted.pivot).norm() + (shown.eye() - wanted.eye()).norm() > 0.02F) {
        m_views.rig().jumpTo(wanted);
        m_views.cameraMoved();
    }
}

void RazTool::look(const Vec2& movement) {
    constexpr float radiansPerPixel = 0.005F;
    m_camera.yawRadians -= movement.x() * radiansPerPixel;
    m_camera.pitchRadians =
        std::clamp(m_camera.pitchRadians + movement.y() * radiansPerPixel, toRadians(-30), toRadians(85));
    followWithCamera(0);
}

bool RazTool::wantsKey(const KeyInput& key) const {
    constexpr std::array keys{Qt::Key_Escape, Qt::Key_Space, Qt::Key_Shift, Qt::Key_R,     Qt::Key_Left,
                              Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,  Qt::Key_Delete};
    return !key.modifiers.testFlag(Qt::ControlModifier) &&
           (key.steer != Steer::None || std::find(keys.begin(), keys.end(), key.key) != keys.end());
}

bool RazTool::keyPressed(const KeyInput& key) {
    if (key.key == Qt::Key_Escape) {
        m_views.leaveTool();
    } else if (std::none_of(m_held.begin(), m_held.end(), [&](const KeyInput& down) { return isSameKey(down, key); })) {
        m_held.push_back(key);
        m_jumpWasPressed = m_jumpWasPressed || key.key == Qt::Key_Space;
        command(key);
    }
    return false;
}

void RazTool::keyReleased(const KeyInput& key) {
    std::erase_if(m_held, [&](const KeyInput& down) { return isSameKey(down, key); });
}

} // namespace psy
