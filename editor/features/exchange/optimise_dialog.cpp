#include "editor/features/exchange/optimise_dialog.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "editor/shell/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace psy {
namespace {

constexpr std::array costFigures{&DrawCost::drawCalls, &DrawCost::triangles, &DrawCost::farTriangles, &DrawCost::bytes};

QStringList costNames() {
    return {Tr::tr("Draw calls"), Tr::tr("Triangles"), Tr::tr("Triangles from afar"), Tr::tr("Bytes")};
}

} // namespace

OptimiseDialog::OptimiseDialog(Workspace& workspace, const QString& title, const QString& explanation)
    : QDialog(&workspace), m_workspace(workspace), m_document(workspace.document()), m_form(new QFormLayout),
      m_scope(new QComboBox), m_figures(new QTableWidget(costFigures.size(), 3)), m_notes(new QLabel) {
    setObjectName("optimiseDialog");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_scope->addItem(Tr::tr("The whole level"));
    if (!workspace.document().selection().empty()) {
        m_scope->addItem(Tr::tr("The selection"));
        m_scope->setCurrentIndex(1);
    }
    m_form->addRow(Tr::tr("Apply to"), m_scope);

    m_figures->setObjectName("costFigures");
    m_figures->setHorizontalHeaderLabels({Tr::tr("Before"), Tr::tr("After"), Tr::tr("Change")});
    m_figures->setVerticalHeaderLabels(costNames());
    m_figures->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_figures->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_figures->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_figures->setFocusPolicy(Qt::NoFocus);
    m_figures->setFixedHeight(9 * fontMetrics().height());
    m_figures->setMinimumWidth(75 * fontMetrics().averageCharWidth());
    m_notes->setTextFormat(Qt::PlainText);
    m_notes->setWordWrap(true);
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setMinimumHeight(5 * fontMetrics().height());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Help);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Apply"));
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(plainLabel(explanation));
    column->addLayout(m_form);
    column->addWidget(m_figures);
    column->addWidget(m_notes, 1);
    column->addWidget(buttons);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &OptimiseDialog::tryOut);
    connect(&m_job, &BackgroundJob::failed, m_notes, &QLabel::setText);
    connect(buttons, &QDialogButtonBox::accepted, this, &OptimiseDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::helpRequested, this, [this] { m_workspace.showHelp("optimise.md"); });
}

std::function<bool()> OptimiseDialog::addCheck(const QString& text, bool checked) {
    auto* box = new QCheckBox(text);
    box->setChecked(checked);
    m_form->addRow(box);
    connect(box, &QCheckBox::toggled, this, &OptimiseDialog::tryOut);
    return [box] { return box->isChecked(); };
}

std::function<double()> OptimiseDialog::addNumber(const QString& label, double value, double low, double high,
                                                  int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(low, high);
    box->setValue(value);
    m_form->addRow(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, &OptimiseDialog::tryOut);
    return [box] { return box->value(); };
}

void OptimiseDialog::start(std::function<Operation()> operation) {
    m_operation = std::move(operation);
    tryOut();
    open();
}

std::function<OptimiseDialog::Outcome(const Level&, const Progress&)> OptimiseDialog::work() const {
    const NodeIds tops = m_scope->currentIndex() == 0 ? NodeIds{rootNode} : m_document.selection();
    return [tops, operation = m_operation()](const Level& level, const Progress& progress) {
        Outcome outcome{level, level};
        NodeIds meshes = nodesOfKind(level, NodeKind::Mesh, tops);
        std::erase_if(meshes, [&](NodeId id) { return isLocked(level, id); });
        operation(outcome.after, meshes, outcome.notes, progress);
        outcome.notes += settle(level, outcome.after, progress);
        outcome.costs = {drawCostOf(level), drawCostOf(outcome.after)};
        return outcome;
    };
}

void OptimiseDialog::tryOut() {
    m_outcome.reset();
    m_figures->clearContents();
    m_notes->setText(Tr::tr("Working it out…"));
    m_job.start(std::bind_front(work(), m_document.levelToEdit()), [this](Outcome outcome) {
        m_outcome = std::move(outcome);
        showOutcome();
    });
}

void OptimiseDialog::showOutcome() {
    for (int row = 0; row < std::ssize(costFigures); ++row) {
        const qint64 before = m_outcome->costs[0].*costFigures[row];
        const qint64 after = m_outcome->costs[1].*costFigures[row];
        const QString change = before == 0 || before == after
                                   ? QString()
                                   : QString::asprintf("%+.0f %%", 100 * double(after - before) / double(before));
        int column = 0;
        for (const QString& text : {locale().toString(before), locale().toString(after), change}) {
            auto* item = new QTableWidgetItem(text);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_figures->setItem(row, column++, item);
        }
    }
    m_notes->setText(m_outcome->notes.join('\n'));
}

void OptimiseDialog::apply() {
    m_job.cancel();
    hide();
    m_document.edit(windowTitle(), [known = m_outcome, redo = work()](Edit& edit) {
        const Outcome outcome = known && known->before.isSameAs(edit.level) ? *known : redo(edit.level, edit.progress);
        QStringList changes;
        for (qsizetype row = 0; row < std::ssize(costFigures); ++row) {
            changes.append(Tr::tr("%1: %2 → %3")
                               .arg(costNames()[row], QLocale().toString(outcome.costs[0].*costFigures[row]),
                                    QLocale().toString(outcome.costs[1].*costFigures[row])));
        }
        edit.level = outcome.after;
        edit.notes = Notes{changes.join("    ")} + outcome.notes;
    });
    accept();
}

} // namespace psy
