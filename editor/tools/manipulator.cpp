#include "editor/tools/manipulator.h"

#include "core/base/error.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/open_group.h"

namespace psy {

const std::optional<SelectionFrame>& Manipulator::frame() const {
    const Document& document = m_context.document;
    const std::pair options(m_context.options.localAxes, m_context.options.pivotAtOrigin);
    if (!m_knownFrame || !m_knownFrame->level.isSameAs(document.level()) ||
        m_knownFrame->selection != document.shownSelection() || m_knownFrame->options != options) {
        m_knownFrame = {document.level(), document.shownSelection(), options,
                        selectionFrame(document.level(), document.shownSelection(), m_context.options)};
    }
    return m_knownFrame->frame;
}

bool Manipulator::hover(const Pointer& pointer) {
    m_hovered = handleAt(handles(pointer.camera), pointer.pixel);
    return m_hovered.has_value();
}

bool Manipulator::press(const Pointer& pointer) {
    if (hover(pointer)) {
        startDrag(begin(*m_hovered, pointer), pointer);
    }
    return isDragging();
}

void Manipulator::drag(const Pointer& pointer) {
    constexpr float deadZonePixels = 2.5F;
    m_drag->pointer = pointer;
    m_drag->started = m_drag->started || (pointer.pixel - m_drag->press.pixel).norm() > deadZonePixels;
    if (m_drag->started) {
        update();
    }
}

void Manipulator::update() {
    Drag& drag = *m_drag;
    try {
        const auto typed = drag.typed.isEmpty() ? std::nullopt : std::optional<float>(evaluateArithmetic(drag.typed));
        if (auto step = drag.gesture->follow(drag.pointer, typed)) {
            drag.step = std::move(*step);
        }
    } catch (const Error& error) {
        drag.refusal = error.message();
        m_context.document.cancelPreview();
        return;
    }
    // Back where it started, a drag changes nothing, whatever it would snap to.
    if (drag.typed.isEmpty() && drag.pointer.pixel == drag.press.pixel) {
        drag.step.apply = nullptr;
    }
    drag.refusal = drag.step.apply ? m_context.document.preview(drag.step.apply) : std::nullopt;
    if (!drag.step.apply || drag.refusal) {
        m_context.document.cancelPreview();
    }
}

void Manipulator::finish() {
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    m_onlyClicked = !drag.started;
    if (drag.refusal) {
        m_context.document.edit(drag.gesture->label(), [reason = *drag.refusal](Edit&) { throw Error(reason); });
    } else if (drag.step.apply) {
        m_context.document.edit(drag.gesture->label(), drag.step.apply, drag.gesture->repeatable());
    }
}

void Manipulator::release(const Pointer& pointer) {
    drag(pointer);
    finish();
}

void Manipulator::cancel() {
    m_drag.reset();
    m_context.document.cancelPreview();
}

bool Manipulator::keyPressed(const KeyInput& key) {
    if (!m_drag) {
        return false;
    }
    if (key.key == Qt::Key_Return || key.key == Qt::Key_Enter) {
        m_drag->started = true;
        finish();
        return true;
    }
    if (typeInto(m_drag->typed, key)) {
        m_drag->started = true;
        update();
    }
    return false;
}

void Manipulator::sketch(Sketch& sketch) const {
    if (!m_drag || !m_drag->started) {
        std::vector<Handle> all = handles(sketch.camera());
        std::for_each(all.rbegin(), all.rend(), [&](const Handle& handle) {
            sketchHandle(sketch, handle, handle.id == m_hovered && sketch.isActiveView());
        });
        return;
    }
    m_drag->gesture->sketch(sketch);
    if (sketch.isActiveView()) {
        const QString typed = m_drag->typed.isEmpty() ? QString() : "[" + m_drag->typed + "]  ";
        const bool refused = m_drag->refusal.has_value();
        sketch.label(Vec2(m_drag->pointer.pixel + Vec2(18, 18)),
                     typed + (refused ? *m_drag->refusal : m_drag->step.readout),
                     refused ? QColor(255, 150, 140) : QColor(Qt::white));
    }
}

QString Manipulator::hint() const {
    if (m_drag) {
        return Tr::tr("%1 · Type a number, then Enter · Esc: cancel").arg(m_drag->gesture->hint());
    }
    return m_hovered ? idleHint() : withGroupHint(m_context.document, idleHint());
}

} // namespace psy
