#include "editor/features/elements/operation_tool.h"

namespace psy {
namespace {

int countStepsOf(const KeyInput& key) {
    return static_cast<int>(key.key == Qt::Key_Up || key.key == Qt::Key_PageUp) -
           static_cast<int>(key.key == Qt::Key_Down || key.key == Qt::Key_PageDown);
}

} // namespace

OperationTool::OperationTool(const ToolContext& context) : Manipulator(context) {
    // What it has picked is of the level as it was.
    QObject::connect(&context.document, &Document::committedChanged, &m_listener, [this] {
        if (isDragging()) {
            cancel();
        }
        reset();
    });
}

void OperationTool::end() {
    if (&document().state<Views>().tool() == this) {
        reset();
        document().state<ElementMode>().endOperation();
    }
}

void OperationTool::deactivate() {
    Manipulator::deactivate();
    reset();
}

void OperationTool::release(const Pointer& pointer) {
    if (isDragging()) {
        Manipulator::release(pointer);
        made();
        end();
    }
}

void OperationTool::cancel() {
    Manipulator::cancel();
    end();
}

bool OperationTool::wantsKey(const KeyInput& key) const {
    return isDragging() || key.key == Qt::Key_Escape || countStepsOf(key) != 0;
}

bool OperationTool::keyPressed(const KeyInput& key) {
    if (key.key == Qt::Key_Escape || (key.key == Qt::Key_Z && key.modifiers.testFlag(Qt::ControlModifier))) {
        cancel();
        return true;
    }
    if (countStepsOf(key) != 0) {
        count(countStepsOf(key));
    }
    if (!Manipulator::keyPressed(key)) {
        return false;
    }
    made();
    end();
    return true;
}

} // namespace psy
