#include "editor/features/components/reference_tool.h"

#include "render/overlay.h"

#include <QGuiApplication>

namespace psy {

void ReferenceTool::start(Document& document, Request request) {
    auto& views = document.state<Views>();
    views.useTool("reference", toolOf<ReferenceTool>());
    auto& tool = static_cast<ReferenceTool&>(views.tool());
    tool.m_elements = document.elements().onlyOf([&](NodeId id) { return id == request.owner; });
    tool.m_request = std::move(request);
    views.resketch();
}

void ReferenceTool::activate() {
    QObject& listener = m_listener.emplace();
    QObject::connect(&m_document, &Document::selectionChanged, &listener,
                     [this] { finish(NodeIds(m_document.selection()), QGuiApplication::keyboardModifiers()); });
    // What an edit or an undo selects was not picked.
    QObject::connect(&m_document, &Document::committedChanged, &listener, [this] { views().leaveTool(); });
}

/// A marker that does not suit, such as the outline of a trigger round a door, does not hide what is behind it.
NodeId ReferenceTool::nodeAt(const Pointer& pointer) const {
    constexpr std::size_t deepest = 8;
    const Level& level = m_document.level();
    const NodeIds under = views().picker().nodesAt(pointer.camera, pointer.pixel, deepest);
    const auto found = std::ranges::find_if(
        under, [&](NodeId id) { return m_request.meant(level, id) != noNode || !markerPosition(views().scene()[id]); });
    if (found == under.end()) {
        return under.empty() ? noNode : under.front();
    }
    // A click right on a marker's icon is meant for it, and not for a floor behind it that does not suit either.
    constexpr float iconRadiusPixels = 10;
    const auto marker = markerPosition(views().scene()[under.front()]);
    const auto icon = marker ? pointer.camera.project(*marker) : std::nullopt;
    const bool isOnIcon = icon && (*icon - pointer.pixel).norm() <= iconRadiusPixels;
    return isOnIcon && m_request.meant(level, *found) == noNode ? under.front() : *found;
}

bool ReferenceTool::hover(const Pointer& pointer) {
    const NodeId under = nodeAt(pointer);
    m_aim = {pointer.pixel, under == noNode ? noNode : m_request.meant(m_document.level(), under)};
    return false;
}

bool ReferenceTool::press(const Pointer& pointer) {
    m_pressed = pointer.pixel;
    return views().selectTool().press(pointer);
}

void ReferenceTool::release(const Pointer& pointer) {
    constexpr float leastDragPixels = 5;
    cancel();
    if ((pointer.pixel - m_pressed).norm() >= leastDragPixels) {
        finish(views().picker().nodesIn(pointer.camera, m_pressed, pointer.pixel), pointer.modifiers);
    } else {
        const NodeId clicked = nodeAt(pointer);
        finish(clicked == noNode ? NodeIds() : NodeIds{clicked}, pointer.modifiers);
    }
}

bool ReferenceTool::keyPressed(const KeyInput& key) {
    if (wantsKey(key)) {
        views().leaveTool();
    }
    return false;
}

void ReferenceTool::sketch(Sketch& sketch) const {
    if (m_aim && sketch.isActiveView()) {
        const Node* meant = m_document.level().find(m_aim->meant);
        sketch.label(Vec2(m_aim->pixel + Vec2(16, 16)), meant ? meant->name() : m_request.prompt,
                     meant ? toColour(selectionColour) : QColor(Qt::lightGray));
    }
}

void ReferenceTool::finish(const NodeIds& picked, Qt::KeyboardModifiers modifiers) {
    views().leaveTool();
    m_document.select({m_request.owner}, std::exchange(m_elements, {}));
    const auto take = [&document = m_document, take = m_request.take, picked, modifiers] {
        NodeIds left = picked;
        std::erase_if(left, [&](NodeId id) { return !document.level().find(id); });
        if (!left.empty() && document.isCurrent()) {
            take(left, modifiers);
        }
    };
    QMetaObject::invokeMethod(&m_document, take, Qt::QueuedConnection);
}

} // namespace psy
