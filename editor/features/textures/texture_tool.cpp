#include "editor/features/textures/texture_tool.h"

#include "core/author/texturing/texture_alignment.h"
#include "core/author/texturing/texture_carrying.h"
#include "core/base/tr.h"
#include "editor/features/textures/texture_gestures.h"
#include "editor/features/textures/texture_targets.h"
#include "editor/tools/constraints.h"
#include "render/overlay.h"

namespace psy {
namespace {

constexpr float textureArmPixels = 0.55F * armLengthPixels, textureRingPixels = 0.75F * armLengthPixels;
constexpr QColor textureBlue(110, 170, 255);

/// Nothing unless it is an arrow key.
std::optional<Vec2> nudgeOf(const KeyInput& key) {
    if (key.key < Qt::Key_Left || key.key > Qt::Key_Down) {
        return {};
    }
    const std::array<Vec2, 4> ways{Vec2(-1, 0), Vec2(0, -1), Vec2(1, 0), Vec2(0, 1)};
    return ways[key.key - Qt::Key_Left] / (key.modifiers.testFlag(Qt::ShiftModifier) ? 8 : 64);
}

} // namespace

TextureTool::TextureTool(const ToolContext& context)
    : Manipulator(context), m_selection(context.document.state<FaceSelection>()) {
    const auto forget = [this] {
        m_anchor.reset();
        m_hoveredEdge.reset();
    };
    QObject::connect(&context.document, &Document::committedChanged, &m_listener, forget);
    QObject::connect(&context.document, &Document::selectionChanged, &m_listener, forget);
}

void TextureTool::activate() {
    m_selection.setTinted(false);
}

void TextureTool::deactivate() {
    Manipulator::deactivate();
    leave();
    m_selection.setTinted(true);
}

FaceTextures TextureTool::texturesOf(const LookTarget& target) const {
    Level level = context().document.committed();
    const auto known = m_selection.kind().facesOf(level[target.mesh]);
    known->lendTo(level.edit(target.mesh));
    return {level, target};
}

const std::optional<TextureTool::Anchor>& TextureTool::anchor() const {
    if (m_anchor) {
        return *m_anchor;
    }
    m_anchor.emplace();
    const LookTargets targets = selectedTargets(context().document);
    if (targets.empty() || targets.back().faces.empty() ||
        textureEditRefusal(context().document.committed(), targets.back().mesh)) {
        return *m_anchor;
    }
    const FaceTextures textures = texturesOf(targets.back());
    if (textures.faces().empty()) {
        return *m_anchor;
    }
    const u32 largest = textures.largestOf(textures.faces());
    Anchor found{textures.laidOn(largest), {}};
    for (const FaceTextures::Island& island : textures.islands()) {
        const std::vector<Segment> outline = island.isFlat ? textures.outline(island.faces) : std::vector<Segment>();
        found.outline.insert(found.outline.end(), outline.begin(), outline.end());
        if (!outline.empty() && std::ranges::binary_search(island.faces, largest)) {
            Box3 bounds;
            for (const Segment& edge : outline) {
                bounds.extend(edge[0]);
            }
            const Vec3& normal = found.laid.normal;
            found.laid.point = bounds.center() - normal * normal.dot(bounds.center() - found.laid.point);
        }
    }
    return *m_anchor = std::move(found);
}

Vec3 TextureTool::armDirection(int handle) const {
    const Eigen::Matrix<float, 3, 2> spans = anchor()->laid.repeatSpans().colwise().normalized();
    return (spans * Vec2(handle == scaleHeight ? 0 : 1, handle == scaleWidth ? 0 : -1)).normalized();
}

std::vector<Handle> TextureTool::handles(const Camera& camera) const {
    if (m_grab) {
        return {{shift, Handle::Form::Dot, Qt::white, {m_grab->pixel}}};
    }
    if (!anchor() || !anchor()->laid.repeatSpans().allFinite()) {
        return {};
    }
    const Vec3 &centre = anchor()->laid.point, &normal = anchor()->laid.normal;
    if (!camera.project(centre) || normal.dot(camera.directionTo(centre)) > -0.1F) {
        return {};
    }
    const float pixel = camera.unitsPerPixel(centre);
    std::vector<Handle> all;
    for (const int handle : {scaleWidth, scaleHeight, scaleBoth}) {
        const Vec3 arm = armDirection(handle) * textureArmPixels * pixel;
        if (const auto ends = camera.projectSegment(centre + arm * 0.3F, centre + arm); ends && handle == scaleBoth) {
            all.push_back({handle, Handle::Form::Dot, Qt::white, {ends->back()}});
        } else if (ends) {
            all.push_back({handle, Handle::Form::Knobbed, toColour(axisColours[handle]), {ends->begin(), ends->end()}});
        }
    }
    std::vector<Vec3> ring;
    const Vec3 radius = armDirection(scaleWidth) * textureRingPixels * pixel;
    for (int step = 0; step <= 48; ++step) {
        ring.emplace_back(centre + Eigen::AngleAxisf(pi * step / 24, normal) * radius);
    }
    all.push_back({turn, Handle::Form::Line, textureBlue, projectAll(camera, ring)});
    return all;
}

std::unique_ptr<Gesture> TextureTool::begin(int handle, const Pointer& press) const {
    if (handle == shift) {
        return textureShiftGesture(context(), m_grab->laid, anchor() ? anchor()->outline : std::vector<Segment>(),
                                   press);
    }
    if (handle == turn) {
        return textureTurnGesture(context(), anchor()->laid, press);
    }
    const Vec2 axes(handle == scaleHeight ? 0 : 1, handle == scaleWidth ? 0 : 1);
    return textureScaleGesture(context(), anchor()->laid, axes, armDirection(handle), press);
}

std::optional<FaceHit> TextureTool::faceAt(const Pointer& pointer) const {
    const auto hit = context().picker.surface(pointer.ray());
    return hit && !textureEditRefusal(context().document.level(), hit->node) ? m_selection.faceAt(hit) : std::nullopt;
}

std::optional<Segment> TextureTool::edgeAt(const Pointer& pointer) const {
    std::optional<Segment> found;
    float nearest = 6;
    if (!anchor() || pointer.shift() || pointer.control()) {
        return found;
    }
    for (const Segment& edge : anchor()->outline) {
        const auto ends = pointer.camera.projectSegment(edge[0], edge[1]);
        if (const float distance = ends ? distanceToSegment(pointer.pixel, ends->front(), ends->back()) : nearest;
            distance < nearest) {
            nearest = distance;
            found = edge;
        }
    }
    return found;
}

bool TextureTool::hover(const Pointer& pointer) {
    m_hoveredEdge = Manipulator::hover(pointer) ? std::nullopt : edgeAt(pointer);
    return hovered() || m_hoveredEdge || context().picker.surface(pointer.ray());
}

void TextureTool::leave() {
    Manipulator::leave();
    m_hoveredEdge.reset();
}

void TextureTool::carryOnto(const FaceHit& hit) {
    const LookTarget from{m_selection.mesh(), m_selection.faces()}, to{hit.mesh, hit.patch()};
    context().document.edit(Tr::tr("Carry Texture Over"), [from, to, &kind = m_selection.kind()](Edit& edit) {
        if (edit.level.find(from.mesh) && edit.level.find(to.mesh)) {
            carryTexture(edit.level, from, to);
            edit.selection = {to.mesh};
            edit.elements = {kind, {{to.mesh, to.faces}}};
        }
    });
}

void TextureTool::grab(const FaceHit& hit, const Pointer& pointer) {
    const FaceTextures textures = texturesOf({hit.mesh, {hit.faces->mesh()[hit.triangle.face].id}});
    if (textures.faces().empty()) {
        return;
    }
    LaidTexture laid = textures.laidOn(textures.largestOf(textures.faces()));
    laid.point = positionOnPlane(pointer, laid.point, laid.normal).value_or(laid.point);
    m_grab = {pointer.pixel, laid};
    Manipulator::press(pointer);
    m_grab.reset();
}

bool TextureTool::press(const Pointer& pointer) {
    if (Manipulator::hover(pointer)) {
        return Manipulator::press(pointer);
    }
    if (const auto edge = edgeAt(pointer)) {
        changeSelectedTextures(context().document, Tr::tr("Align Texture to an Edge"),
                               [edge](Level& level, const LookTarget& target) { alignTextures(level, target, edge); });
        return true;
    }
    const auto hit = faceAt(pointer);
    if (!hit) {
        return false;
    }
    if (m_selection.contains(*hit)) {
        grab(*hit, pointer);
    } else if (pointer.control() && !m_selection.empty()) {
        carryOnto(*hit);
    } else if (pointer.shift()) {
        m_selection.include(hit->mesh, hit->patch(), true);
    } else {
        context().document.select({hit->mesh}, {m_selection.kind(), {{hit->mesh, hit->patch()}}});
        grab(*hit, pointer);
    }
    return true;
}

void TextureTool::drag(const Pointer& pointer) {
    if (isDragging()) {
        Manipulator::drag(pointer);
    }
}

void TextureTool::release(const Pointer& pointer) {
    if (!isDragging()) {
        return;
    }
    const bool isOnFace = hovered() == shift;
    Manipulator::release(pointer);
    // A click on a face that is selected leaves only it so, or with Shift all but it.
    if (const auto hit = isOnFace && Manipulator::wasOnlyClicked() ? faceAt(pointer) : std::nullopt;
        hit && pointer.shift()) {
        m_selection.include(hit->mesh, hit->patch(), false);
    } else if (hit) {
        context().document.select({hit->mesh}, {m_selection.kind(), {{hit->mesh, hit->patch()}}});
    }
}

bool TextureTool::wantsKey(const KeyInput& key) const {
    return !m_selection.empty() && nudgeOf(key);
}

bool TextureTool::keyPressed(const KeyInput& key) {
    if (!isDragging() && wantsKey(key)) {
        changeSelectedTextures(
            context().document, Tr::tr("Shift Texture"),
            [by = *nudgeOf(key)](Level& level, const LookTarget& target) { shiftTextures(level, target, by); });
    }
    return Manipulator::keyPressed(key);
}

void TextureTool::sketch(Sketch& sketch) const {
    constexpr std::size_t mostSketched = 2000;
    if (anchor() && anchor()->outline.size() <= mostSketched) {
        for (const Segment& edge : anchor()->outline) {
            sketch.line(edge[0], edge[1], textureBlue, 2);
        }
    }
    if (m_hoveredEdge && !isDragging()) {
        sketch.line((*m_hoveredEdge)[0], (*m_hoveredEdge)[1], QColor(255, 236, 120), 4);
    }
    Manipulator::sketch(sketch);
}

QString TextureTool::idleHint() const {
    if (m_hoveredEdge) {
        return Tr::tr("Click: stand the texture on this edge");
    }
    if (hovered() && hovered() != shift) {
        return hovered() == turn ? Tr::tr("Drag: rotate the texture") : Tr::tr("Drag: scale the texture");
    }
    return Tr::tr(
        "Drag a face: shift its texture · Shift+click: select more · Ctrl+click another face: carry the texture over · "
        "Click an edge: align to it · Arrows: nudge");
}

} // namespace psy
