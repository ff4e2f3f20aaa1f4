#include "editor/tools/view_input.h"

#include "core/base/tr.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/element_picker.h"
#include "editor/tools/open_group.h"

#include <cmath>

namespace psy {

ViewInput::ViewInput(Document& document) : m_views(document.state<Views>()), m_tasks(document.tasks()) {
    connect(&m_views, &Views::toolAboutToChange, this, &ViewInput::interrupt);
    // The level that a drag began on is about to be another.
    connect(&m_tasks, &Tasks::busyChanged, this, [this] {
        if (m_tasks.isBusy() && (m_mode == Mode::Tool || m_views.tool().isMidGesture())) {
            interrupt();
        }
    });
}

Pointer ViewInput::inActiveView(const Vec2& position, Qt::KeyboardModifiers modifiers) {
    Pointer pointer{m_views.camera(), position - toPixel(m_views.panes()[m_views.activePane()].area.topLeft()),
                    modifiers};
    m_views.setPointer(pointer);
    m_position = position;
    m_modifiers = modifiers;
    return pointer;
}

Pointer ViewInput::pointAt(const Vec2& position, Qt::KeyboardModifiers modifiers) {
    const auto panes = m_views.panes();
    for (std::size_t index = 0; index < panes.size() && !m_views.tool().steersCamera(); ++index) {
        if (panes[index].area.contains(toPoint(position).toPoint())) {
            m_views.setActivePane(index);
        }
    }
    return inActiveView(position, modifiers);
}

Vec3 ViewInput::anchorAt(const Pointer& pointer) const {
    const Ray ray = pointer.ray();
    const auto surface = m_views.picker().surface(ray);
    const auto distance = m_views.section().cuts() ? m_views.picker().distanceSeen(ray) : std::nullopt;
    std::optional<Vec3> point = surface ? std::optional(surface->point) : std::nullopt;
    if (distance && (!surface || *distance < surface->distance)) {
        point = ray.pointAt(*distance);
    }
    // A sky is too far away to turn round.
    const bool usable =
        point && (*point - pointer.camera.pivot).norm() < 50 * std::max(pointer.camera.distance(), 500.0F);
    return usable ? *point : pointer.camera.unproject(pointer.pixel, pointer.camera.pivot);
}

void ViewInput::hover(const Pointer& pointer) {
    Tool& tool = m_views.tool();
    m_corner = tool.steersCamera() ? std::nullopt : viewManipulatorPartAt(pointer.camera, pointer.pixel);
    leaveSideTools();
    if (!m_corner && !m_tasks.isBusy() && !tool.steersCamera()) {
        const auto side = std::ranges::find_if(m_sideTools, [&](Tool* each) { return each->hover(pointer); });
        m_hoveredSideTool = side == m_sideTools.end() ? nullptr : *side;
    }
    if (m_corner || m_hoveredSideTool) {
        tool.leave();
    }
    const bool taken = m_corner || m_hoveredSideTool || m_tasks.isBusy() || tool.hover(pointer) || tool.steersCamera();
    ElementPicker& elements = elementPicker(m_views.document());
    if (taken) {
        elements.leave();
    }
    const NodeIds under =
        taken || elements.hover(pointer) ? NodeIds() : m_views.picker().nodesAt(pointer.camera, pointer.pixel);
    m_views.setHovered(under.empty() ? noNode : m_views.document().state<OpenGroup>().selectable(under.front()));
    m_views.resketch();
}

void ViewInput::leaveSideTools() {
    m_hoveredSideTool = nullptr;
    std::ranges::for_each(m_sideTools, &Tool::leave);
}

void ViewInput::press(Qt::MouseButton button, const Vec2& position, Qt::KeyboardModifiers modifiers) {
    if (m_mode != Mode::None) {
        if (button == Qt::RightButton && m_mode == Mode::Tool) {
            cancelDrag();
        }
        return;
    }
    const Pointer pointer = pointAt(position, modifiers);
    m_pressPosition = position;
    m_moved = false;
    m_corner = viewManipulatorPartAt(pointer.camera, pointer.pixel);
    if (m_views.tool().steersCamera()) {
        m_mode = Mode::Steer;
    } else if (button == Qt::MiddleButton || (button == Qt::LeftButton && modifiers.testFlag(Qt::AltModifier))) {
        m_mode = pointer.shift() || pointer.control() ? Mode::Pan : Mode::Orbit;
        m_anchor = anchorAt(pointer);
    } else if (button == Qt::RightButton) {
        m_mode = pointer.camera.perspective > 0 ? Mode::Fly : Mode::Pan;
        m_anchor = pointer.camera.pivot;
    } else if (button == Qt::LeftButton && m_corner) {
        m_mode = Mode::Corner;
        m_anchor = pointer.camera.pivot;
    } else if (button == Qt::LeftButton && !m_tasks.isBusy()) {
        Tool& tool = m_views.tool();
        const auto side = std::ranges::find_if(m_sideTools, [&](Tool* each) { return each->press(pointer); });
        m_dragTool = side == m_sideTools.end() ? &tool : *side;
        if (m_dragTool == &tool && !tool.press(pointer)) {
            m_dragTool = &m_views.selectTool();
            m_dragTool->press(pointer);
        }
        m_mode = Mode::Tool;
    }
    m_button = m_mode == Mode::None ? Qt::NoButton : button;
    m_views.resketch();
}

void ViewInput::navigate(const Vec2& movement) {
    CameraRig& rig = m_views.rig();
    if (m_mode == Mode::Pan) {
        rig.pan(movement, m_anchor);
    } else if (m_mode == Mode::Fly) {
        rig.look(movement);
    } else {
        rig.orbit(movement, m_anchor);
    }
    m_views.setHovered(noNode);
    m_views.cameraMoved();
}

void ViewInput::move(const Vec2& position, Qt::KeyboardModifiers modifiers) {
    constexpr float clickSlackPixels = 3;
    if (m_mode == Mode::None) {
        hover(pointAt(position, modifiers));
        return;
    }
    const Vec2 movement = position - (m_moved ? m_position : m_pressPosition);
    m_moved = m_moved || movement.norm() > clickSlackPixels;
    const Pointer pointer = inActiveView(position, modifiers);
    if (m_mode == Mode::Tool) {
        m_dragTool->drag(pointer);
        m_views.resketch();
    } else if (m_moved && m_mode == Mode::Steer) {
        m_views.tool().look(movement);
    } else if (m_moved) {
        navigate(movement);
    }
}

void ViewInput::release(Qt::MouseButton button, const Vec2& position, Qt::KeyboardModifiers modifiers) {
    if (button != m_button) {
        return;
    }
    const Pointer pointer = inActiveView(position, modifiers);
    const Mode mode = std::exchange(m_mode, Mode::None);
    m_button = Qt::NoButton;
    if (mode == Mode::Tool) {
        Tool& tool = *m_dragTool;
        tool.release(pointer);
        if (tool.wasOnlyClicked()) {
            m_views.selectTool().press(pointer);
            m_views.selectTool().release(pointer);
        }
    } else if (mode == Mode::Corner && !m_moved) {
        clickViewManipulator(m_views.rig(), *m_corner);
        m_views.cameraMoved();
    } else if (button == Qt::RightButton && mode != Mode::Steer && !m_moved) {
        Q_EMIT menuRequested();
    } else if (button == Qt::LeftButton && mode != Mode::Steer && !m_moved && !m_tasks.isBusy() &&
               modifiers.testFlag(Qt::AltModifier)) {
        elementPicker(m_views.document()).click(pointer);
    }
    m_views.resketch();
}

void ViewInput::wheel(float steps, const Vec2& position) {
    if (m_mode == Mode::Fly) {
        m_flySpeed = std::clamp(m_flySpeed * std::pow(1.3F, steps), 10.0F, 100'000.0F);
        m_moved = true;
        m_views.resketch();
    } else if (m_mode == Mode::None && !m_views.tool().steersCamera()) {
        const Vec3 anchor = anchorAt(pointAt(position, m_modifiers));
        m_views.rig().zoom(steps, anchor);
        m_views.cameraMoved();
    }
}

void ViewInput::leave() {
    if (m_mode == Mode::None) {
        m_corner.reset();
        m_views.tool().leave();
        leaveSideTools();
        elementPicker(m_views.document()).leave();
        m_views.setPointer({});
        m_views.setHovered(noNode);
        m_views.resketch();
    }
}

void ViewInput::cancelDrag() {
    m_button = Qt::NoButton;
    if (std::exchange(m_mode, Mode::None) == Mode::Tool) {
        m_dragTool->cancel();
    }
    m_views.resketch();
}

void ViewInput::interrupt() {
    if (m_mode != Mode::Tool && m_views.tool().isMidGesture()) {
        m_views.tool().cancel();
    }
    cancelDrag();
    for (const KeyInput& key : std::exchange(m_heldKeys, {})) {
        m_views.tool().keyReleased(key);
    }
}

bool ViewInput::wantsKey(const KeyInput& key) const {
    return m_mode == Mode::Tool || m_mode == Mode::Fly || (!m_tasks.isBusy() && m_views.tool().wantsKey(key));
}

void ViewInput::keyPressed(const KeyInput& key) {
    const auto same = [&](const KeyInput& held) { return held.key == key.key; };
    m_modifiers = key.modifiers;
    if (wantsKey(key) && std::none_of(m_heldKeys.begin(), m_heldKeys.end(), same)) {
        m_heldKeys.push_back(key);
    }
    if (m_mode == Mode::Fly) {
        m_moved = true;
        Q_EMIT motionStarted();
    } else if (m_mode == Mode::Tool &&
               (key.key == Qt::Key_Escape || (key.key == Qt::Key_Z && key.modifiers.testFlag(Qt::ControlModifier)))) {
        cancelDrag();
    } else if (m_mode == Mode::Tool && (key.key == Qt::Key_Shift || key.key == Qt::Key_Control)) {
        move(m_position, key.modifiers);
    } else if (m_mode == Mode::Tool) {
        // The key may end the drag with an edit, which must not interrupt it.
        m_mode = Mode::None;
        const Qt::MouseButton button = std::exchange(m_button, Qt::NoButton);
        if (!m_dragTool->keyPressed(key)) {
            m_mode = Mode::Tool;
            m_button = button;
        }
    } else if (wantsKey(key)) {
        m_views.tool().keyPressed(key);
    }
    m_views.resketch();
}

void ViewInput::keyReleased(const KeyInput& key) {
    m_modifiers = key.modifiers;
    const auto same = [&](const KeyInput& held) {
        return held.key == key.key || (key.steer != Steer::None && held.steer == key.steer);
    };
    if (std::erase_if(m_heldKeys, same) > 0) {
        m_views.tool().keyReleased(key);
    }
    if (m_mode == Mode::Tool && (key.key == Qt::Key_Shift || key.key == Qt::Key_Control)) {
        move(m_position, key.modifiers);
    }
}

bool ViewInput::advance(float seconds) {
    Vec3 direction = Vec3::Zero();
    for (const KeyInput& key : m_heldKeys) {
        const auto towards = [&](Steer more, Steer less) {
            return static_cast<float>(key.steer == more) - static_cast<float>(key.steer == less);
        };
        direction += Vec3(towards(Steer::Right, Steer::Left), towards(Steer::Up, Steer::Down),
                          towards(Steer::Forward, Steer::Back));
    }
    bool moving = m_mode == Mode::Fly && !direction.isZero(0);
    if (moving) {
        m_views.rig().fly(direction.normalized() * m_flySpeed * seconds *
                          (m_modifiers.testFlag(Qt::ShiftModifier) ? 4 : 1));
    }
    for (Views::Pane& pane : m_views.panes()) {
        if (pane.rig.isAnimating()) {
            pane.rig.advance(seconds);
            moving = true;
        }
    }
    if (moving) {
        m_views.cameraMoved();
    }
    return moving;
}

QString ViewInput::hint() const {
    if (m_mode == Mode::Fly) {
        return Tr::tr("Keys at W A S D: fly · Q and E: down and up · Shift: faster · Wheel: speed, now %1")
            .arg(formatNumber(m_flySpeed, 0));
    }
    if (m_mode == Mode::Tool) {
        return m_dragTool->hint();
    }
    if (m_corner) {
        return Tr::tr("Click an axis: look along it · Drag: orbit · Click below: change the projection");
    }
    if (m_views.tool().steersCamera()) {
        return m_views.tool().hint();
    }
    return Tr::tr("%1 · Middle or Alt+drag: orbit, with Shift: pan · Right: fly")
        .arg((m_hoveredSideTool ? *m_hoveredSideTool : m_views.tool()).hint());
}

} // namespace psy
