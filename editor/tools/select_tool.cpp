#include "editor/tools/select_tool.h"

#include "core/base/tr.h"
#include "core/level/groups.h"
#include "editor/tools/element_picker.h"
#include "editor/tools/open_group.h"
#include "render/overlay.h"

namespace psy {
namespace {

constexpr float clickSlackPixels = 4;

} // namespace

NodeIds combineSelection(const NodeIds& selection, const NodeIds& picked, Qt::KeyboardModifiers modifiers) {
    if (!modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        return picked;
    }
    const QSet<NodeId> before(selection.begin(), selection.end());
    const QSet<NodeId> touched(picked.begin(), picked.end());
    NodeIds combined = selection;
    std::erase_if(combined, [&](NodeId id) { return touched.contains(id); });
    std::copy_if(picked.begin(), picked.end(), std::back_inserter(combined),
                 [&](NodeId id) { return !(modifiers.testFlag(Qt::ControlModifier) && before.contains(id)); });
    return combined;
}

bool SelectTool::press(const Pointer& pointer) {
    m_drag = {pointer.pixel, pointer.pixel};
    return true;
}

void SelectTool::drag(const Pointer& pointer) {
    m_drag->to = pointer.pixel;
    m_drag->isRectangle = m_drag->isRectangle || (m_drag->to - m_drag->from).norm() > clickSlackPixels;
}

NodeIds SelectTool::clicked(const Pointer& pointer) {
    constexpr std::size_t deepestCycle = 64;
    const NodeIds& selection = m_context.document.selection();
    const bool cycles = m_lastClick && (*m_lastClick - pointer.pixel).norm() <= clickSlackPixels &&
                        selection.size() == 1 && !pointer.shift() && !pointer.control();
    m_lastClick = pointer.pixel;
    const auto& open = m_context.document.state<OpenGroup>();
    m_openAtLastClick = open.id();
    const NodeIds under =
        open.selectables(m_context.picker.nodesAt(pointer.camera, pointer.pixel, cycles ? deepestCycle : 1));
    if (under.empty()) {
        return {};
    }
    const auto current = cycles ? std::find(under.begin(), under.end(), selection.front()) : under.end();
    return {current == under.end() || current + 1 == under.end() ? under.front() : *(current + 1)};
}

bool SelectTool::enterGroup(const Pointer& pointer) {
    const Level& level = m_context.document.level();
    const NodeIds under = m_context.picker.nodesAt(pointer.camera, pointer.pixel);
    if (under.empty() || pointer.shift() || pointer.control()) {
        return false;
    }
    // The first of the two clicks may have gone on to what is behind.
    const NodeId open = level.find(m_openAtLastClick) ? m_openAtLastClick : noNode;
    const NodeId group = selectableAt(level, under.front(), open);
    if (!isGroup(level[group]) || group == open) {
        return false;
    }
    m_lastClick.reset();
    m_context.document.state<OpenGroup>().enter(group, {selectableAt(level, under.front(), group)});
    return true;
}

void SelectTool::release(const Pointer& pointer) {
    drag(pointer);
    const Drag finished = *std::exchange(m_drag, std::nullopt);
    if (ElementPicker& elements = elementPicker(m_context.document);
        finished.isRectangle ? elements.selectRectangle(pointer, finished.from) : elements.click(pointer)) {
        return;
    }
    if (m_isDoubleClick && !finished.isRectangle && enterGroup(pointer)) {
        return;
    }
    auto& open = m_context.document.state<OpenGroup>();
    const NodeIds picked = finished.isRectangle
                               ? open.selectables(m_context.picker.nodesIn(pointer.camera, finished.from, finished.to))
                               : clicked(pointer);
    m_context.document.select(combineSelection(m_context.document.selection(), picked, pointer.modifiers));
    if (picked.empty() && !finished.isRectangle && m_context.document.selection().empty()) {
        open.leaveAll();
    }
}

void SelectTool::sketch(Sketch& sketch) const {
    if (m_drag && m_drag->isRectangle && sketch.isActiveView()) {
        const auto& [from, to, isRectangle] = *m_drag;
        sketch.polygon(std::array{from, Vec2(to.x(), from.y()), to, Vec2(from.x(), to.y())},
                       withAlpha(toColour(hoverColour), 36), toColour(hoverColour));
    }
}

QString SelectTool::hint() const {
    return m_drag
               ? Tr::tr("Release to select · Shift: add · Ctrl: toggle · Esc: cancel")
               : withGroupHint(m_context.document,
                               Tr::tr("Click or drag: select · Click again: next behind · Shift: add · Ctrl: toggle"));
}

} // namespace psy
