#pragma once

#include "editor/features/elements/operation_tool.h"

namespace psy {

enum class AmountOperation { Extrude, Inset, Bevel, WeldByDistance };

/// Lets the amount of an operation on the selection follow the pointer, with no button down, until a click or Enter.
class AmountTool : public OperationTool {
public:
    /// What keys choose while it does.
    struct Choices {
        /// Of the world, to extrude along.
        std::optional<int> axis;
        bool alongEachNormal = false;
        bool eachFace = false;
    };

    using OperationTool::OperationTool;

    /// It must be the current tool.
    void start(AmountOperation operation);

    bool count(int steps) override;
    bool hover(const Pointer& pointer) override;
    bool press(const Pointer& /*pointer*/) override { return isDragging(); }
    bool isMidGesture() const override { return isDragging(); }
    bool keyPressed(const KeyInput& key) override;

protected:
    QString idleHint() const override { return {}; }
    void reset() override {}
    void made() override;

private:
    AmountOperation m_operation = AmountOperation::Extrude;
    Choices m_choices;
    Pointer m_pointer;
};

} // namespace psy
