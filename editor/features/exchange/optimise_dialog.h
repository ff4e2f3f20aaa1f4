#pragma once

#include "core/optimise/draw_cost.h"
#include "editor/shell/workspace.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QTableWidget;

namespace psy {

/// Shows what a tool would save as its options are set, and applies it as one undo step.
class OptimiseDialog : public QDialog {
public:
    using Operation = std::function<void(Level&, std::span<const NodeId> meshes, Notes&, const Progress&)>;

    OptimiseDialog(Workspace& workspace, const QString& title, const QString& explanation);

    /// Each returns a function that gives the present value.
    std::function<bool()> addCheck(const QString& text, bool checked);
    std::function<double()> addNumber(const QString& label, double value, double low, double high, int decimals);

    /// `operation` gives the work for the present options, which then runs on another thread.
    void start(std::function<Operation()> operation);

private:
    struct Outcome {
        Level before, after;
        Notes notes;
        std::array<DrawCost, 2> costs;
    };

    std::function<Outcome(const Level&, const Progress&)> work() const;
    void tryOut();
    void showOutcome();
    void apply();

    Workspace& m_workspace;
    Document& m_document;
    QFormLayout* m_form;
    QComboBox* m_scope;
    QTableWidget* m_figures;
    QLabel* m_notes;
    std::function<Operation()> m_operation;
    std::optional<Outcome> m_outcome;
    BackgroundJob m_job;
};

} // namespace psy
