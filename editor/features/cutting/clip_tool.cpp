#include "editor/features/cutting/clip_tool.h"

#include "core/author/cutter.h"
#include "core/author/mesh_faces.h"
#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "editor/features/author/place_tool.h"
#include "editor/features/cutting/cut_commands.h"

namespace psy {
namespace {

constexpr float pointReachPixels = 9;
constexpr Rgba clipColour{255, 226, 90, 255};

std::vector<Triangle> trianglesToClip(const Node& mesh) {
    if (!isCutter(&mesh)) {
        return placesOf(drawnSoup(*mesh.mesh()));
    }
    const MeshFaces faces(mesh);
    return placesOf(faces.mesh(), trianglesNamed(faces.mesh(), faces.all()));
}

void addCrossing(OverlayMesh& lines, const Triangle& corners, const ClipTool::Plane& plane) {
    std::vector<Vec3> ends;
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3 &from = corners[corner], &to = corners[(corner + 1) % 3];
        const float first = plane.signedDistance(from), second = plane.signedDistance(to);
        if ((first > 0) != (second > 0)) {
            ends.emplace_back(from + (to - from) * (first / (first - second)));
        }
    }
    if (ends.size() == 2) {
        lines.addLine(ends[0], ends[1], clipColour);
    }
}

} // namespace

std::optional<ClipTool::Plane> ClipTool::plane() const {
    if (m_points.size() < 2) {
        return {};
    }
    const Point &first = m_points[0], &second = m_points[1];
    // Two points on one face cut square to it, and others along the line of sight.
    Vec3 along = first.normal.dot(second.normal) > 0.999F ? Vec3(-first.normal) : first.sight;
    if (m_points.size() == 3) {
        along = (m_points[2].at - first.at).normalized();
    }
    const Vec3 normal = (second.at - first.at).normalized().cross(along);
    return normal.norm() > 1e-3F ? std::optional(Plane(normal.normalized(), first.at)) : std::nullopt;
}

void ClipTool::setKeeps(ClipKeeps keeps) {
    m_keeps = keeps;
    showPreview();
}

void ClipTool::clip() {
    const auto at = plane();
    if (!at) {
        return;
    }
    m_context.document.edit(Tr::tr("Clip"), [at = *at, keeps = m_keeps](Edit& edit) {
        const Level before = edit.level;
        NodeIds kept;
        for (const NodeId id : selectedSolids(edit.level, edit.selection)) {
            std::ranges::copy(clipMesh({edit.level, edit.notes, edit.progress}, id, at, keeps),
                              std::back_inserter(kept));
        }
        edit.selection = kept;
        if (edit.level.isSameAs(before)) {
            edit.notes.append(Tr::tr("The plane passes through nothing that is selected."));
        }
    });
    setPoints({});
}

void ClipTool::activate() {
    m_listener.emplace();
    for (const auto changed : {&Document::selectionChanged, &Document::committedChanged}) {
        QObject::connect(&m_context.document, changed, &*m_listener, [this] { findTargets(); });
    }
    findTargets();
}

void ClipTool::deactivate() {
    m_listener.reset();
    m_targets.clear();
    m_going = m_splitOff = {};
    m_aim.reset();
    setPoints({});
}

void ClipTool::findTargets() {
    const Level& level = m_context.document.committed();
    m_targets.clear();
    m_bounds = {};
    OverlayMesh going, splitOff;
    for (const NodeId id : selectedSolids(level, m_context.document.selection())) {
        const Affine world = worldTransform(level, id);
        for (Triangle& corners : m_targets.emplace_back(Target{id, trianglesToClip(level[id])}).triangles) {
            corners = placedCorners(world, corners);
            m_bounds.extend(boundsOf(corners));
            going.addTriangle(corners, {240, 50, 50, 150});
            splitOff.addTriangle(corners, {70, 160, 255, 110});
        }
    }
    m_going = std::move(going);
    m_splitOff = std::move(splitOff);
    setPoints(m_bounds.isEmpty() ? std::vector<Point>() : m_points);
}

void ClipTool::setPoints(std::vector<Point> points) {
    m_points = std::move(points);
    showPreview();
}

void ClipTool::showPreview() {
    Overlay preview;
    if (const auto at = plane()) {
        OverlayMesh crossing;
        for (const Target& target : m_targets) {
            for (const Triangle& corners : target.triangles) {
                addCrossing(crossing, corners, *at);
            }
        }
        preview.push_back({.mesh = m_keeps == ClipKeeps::Both ? m_splitOff : m_going,
                           .hideBackFaces = true,
                           .clipPlane = Vec4(at->coeffs() * (m_keeps == ClipKeeps::Front ? -1.0F : 1.0F))});
        preview.push_back({.mesh = std::move(crossing), .depth = OverlayItem::Depth::XRay, .lineWidth = 2});
    }
    Views& views = m_context.document.state<Views>();
    views.setOverlay("clip", std::move(preview));
    views.resketch();
}

ClipTool::Point ClipTool::pointAt(const Pointer& pointer) const {
    const Camera& camera = pointer.camera;
    const float step = m_context.options.snaps(pointer) ? m_context.options.gridStep : 0;
    const auto isOther = [this](NodeId id) { return std::ranges::find(m_targets, id, &Target::id) == m_targets.end(); };
    const auto hit = m_context.picker.surface(pointer.ray(), {isOther});
    Vec3 at = hit ? pointOnSurface(*hit, step)
                  : camera.unproject(pointer.pixel, m_bounds.center())
                        .unaryExpr([=](float value) { return roundedTo(value, step); })
                        .eval();
    for (const Vec3& corner : hit ? std::span<const Vec3>(hit->corners) : std::span<const Vec3>()) {
        if (const auto pixel = camera.project(corner); pixel && (*pixel - pointer.pixel).norm() < pointReachPixels) {
            at = corner;
        }
    }
    const bool isFlatView = camera.perspective == 0 && camera.alignedAxis();
    return {at, hit && !isFlatView ? hit->normal : Vec3::Zero().eval(), camera.directionTo(at)};
}

std::optional<std::size_t> ClipTool::placedPointAt(const Pointer& pointer) const {
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        if (const auto pixel = pointer.camera.project(m_points[index].at);
            pixel && (*pixel - pointer.pixel).norm() < pointReachPixels) {
            return index;
        }
    }
    return {};
}

bool ClipTool::hover(const Pointer& pointer) {
    const bool isOurs = !m_bounds.isEmpty() && !pointer.shift();
    m_aim = isOurs && !placedPointAt(pointer) ? std::optional(pointAt(pointer)) : std::nullopt;
    return isOurs;
}

bool ClipTool::press(const Pointer& pointer) {
    if (!hover(pointer)) {
        return false;
    }
    m_aim.reset();
    m_pointsAtPress = m_points;
    m_held = placedPointAt(pointer);
    m_pressPixel = pointer.pixel;
    m_pressed = pointAt(pointer);
    return true;
}

void ClipTool::drag(const Pointer& pointer) {
    constexpr float clickReachPixels = 4;
    std::vector<Point> points = m_points;
    if (!m_held && (pointer.pixel - m_pressPixel).norm() > clickReachPixels) {
        points = {m_pressed, m_pressed};
        m_held = 1;
    }
    if (m_held && *m_held < points.size() && !m_bounds.isEmpty()) {
        points[*m_held] = pointAt(pointer);
        setPoints(points);
    }
}

void ClipTool::release(const Pointer& pointer) {
    drag(pointer);
    if (!std::exchange(m_held, std::nullopt)) {
        std::vector<Point> points = m_points.size() < 3 ? m_points : std::vector<Point>();
        points.push_back(m_pressed);
        setPoints(points);
    }
}

bool ClipTool::wantsKey(const KeyInput& key) const {
    constexpr std::array keys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Escape};
    return !m_points.empty() && std::ranges::count(keys, key.key) > 0;
}

bool ClipTool::keyPressed(const KeyInput& key) {
    if (!wantsKey(key)) {
        return false;
    }
    if (key.modifiers.testFlag(Qt::ControlModifier)) {
        setKeeps(static_cast<ClipKeeps>((static_cast<int>(m_keeps) + 1) % 3));
        return false;
    }
    if (key.key == Qt::Key_Escape || key.key == Qt::Key_Backspace) {
        setPoints({m_points.begin(), key.key == Qt::Key_Escape ? m_points.begin() : m_points.end() - 1});
    } else {
        clip();
    }
    return true;
}

void ClipTool::sketch(Sketch& sketch) const {
    const QColor colour = toColour(clipColour);
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        sketch.line(m_points[index].at, m_points[(index + 1) % m_points.size()].at, colour, 1);
        sketch.dot(m_points[index].at, colour, 5);
    }
    if (const auto at = plane()) {
        constexpr float stalkPixels = 45;
        const Vec3 middle = (m_points[0].at + m_points[1].at) / 2;
        const Vec3 tip = middle + at->normal() * stalkPixels * sketch.camera().unitsPerPixel(middle);
        sketch.line(middle, tip, Qt::white);
        sketch.label(tip, Tr::tr("Front"));
    }
    if (m_aim) {
        sketch.dot(m_aim->at, withAlpha(colour, 170));
    }
}

QString ClipTool::hint() const {
    if (m_bounds.isEmpty()) {
        return Tr::tr("Click: select what to clip");
    }
    return plane() ? Tr::tr("Enter: clip · Ctrl+Enter: which side to keep · Drag a point: move it · Esc: start again")
                   : Tr::tr("Drag a line, or click two or three points · Shift: select more · Ctrl: turn snapping on "
                            "or off");
}

} // namespace psy
