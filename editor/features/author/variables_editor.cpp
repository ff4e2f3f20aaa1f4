#include "core/author/edit_vars.h"
#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/base/tr.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/entity_catalogue.h"
#include "editor/features/author/variable_edits.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace psy {
namespace {

/// Hands over its text when the user leaves it.
class VariablesText : public QPlainTextEdit {
public:
    void commit() {
        if (document()->isModified()) {
            document()->setModified(false);
            finished(toPlainText());
        }
    }

    std::function<void(const QString&)> finished;

protected:
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        commit();
    }
};

/// Each variable that a class is known to have, with a few words on it.
using Suggestions = QList<std::pair<QString, QString>>;

Suggestions suggestionsFor(const EntityClass* known) {
    Suggestions suggestions;
    if (known) {
        for (const ClassVariable& variable : known->typed) {
            if (variable.type != ClassVariable::Type::Destination) {
                suggestions.append({variable.name, variable.label()});
            }
        }
        for (const auto& [name, example] : known->variables.asKeyValueRange()) {
            suggestions.append({name, Tr::tr("Such as %1").arg(example)});
        }
    }
    return suggestions;
}

/// The active node's variables. A change in the table goes to all selected nodes of its class.
class VariablesEditor : public QTabWidget {
public:
    VariablesEditor(Workspace& workspace, const EntityCatalogue& catalogue)
        : m_workspace(workspace), m_catalogue(catalogue) {
        setObjectName("variables");
        m_table->setObjectName("variablesTable");
        m_table->setHorizontalHeaderLabels({Tr::tr("Variable"), Tr::tr("Value")});
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
        m_table->setToolTip(Tr::tr("Grey rows are known for this class and not set. Empty a value to take it away."));
        m_text->setObjectName("variablesText");
        m_text->setTabChangesFocus(true);
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins({});
        column->addWidget(m_table);
        column->addWidget(m_stray);
        addTab(page, Tr::tr("Table"));
        addTab(m_text, Tr::tr("Text"));
        setDocumentMode(true);
        setFixedHeight(12 * fontMetrics().height());

        m_pick->setObjectName("pickVariable");
        m_pick->setToolTip(
            Tr::tr("Click a variable, then this, then an object. The variable holds its name, and follows "
                   "when it is renamed."));
        m_pick->setFlat(true);
        m_pick->setFocusPolicy(Qt::NoFocus);
        setCornerWidget(m_pick);

        connect(m_pick, &QPushButton::clicked, this, &VariablesEditor::pickObject);
        connect(m_table, &QTableWidget::currentItemChanged, this, [this](const QTableWidgetItem* cell) {
            m_current = cell ? cell->data(Qt::UserRole).toString() : QString();
        });
        connect(m_table, &QTableWidget::itemChanged, this, &VariablesEditor::commitCell);
        m_text->finished = [this](const QString& text) {
            change({m_nodes.back()}, [text](EditVars& vars) { vars = EditVars(text); });
        };
        connect(&workspace.documents(), &OpenDocuments::switching, this, [this] { m_text->commit(); });
    }

    bool refresh() {
        const Node* active = m_workspace.document().activeNode();
        const auto script = active ? scriptOf(*active) : std::nullopt;
        if (!script || m_nodes.empty() || m_nodes.back() != active->id) {
            m_text->commit();
        }
        if (!script) {
            return false;
        }
        if (!m_nodes.empty() && m_nodes.back() != active->id) {
            m_current.clear();
        }
        m_nodes = m_workspace.document().selection();
        std::erase_if(m_nodes, [&](NodeId id) {
            const auto other = scriptOf(m_workspace.document().level()[id]);
            return !other || other->scriptClass.compare(script->scriptClass, Qt::CaseInsensitive) != 0;
        });
        const Suggestions suggested = suggestionsFor(m_catalogue.classes().find(script->scriptClass));
        if (std::tuple shown(m_nodes.back(), script->editVars, suggested); shown != m_shown) {
            m_shown = shown;
            fill(EditVars(script->editVars), suggested);
        }
        return true;
    }

private:
    void fill(const EditVars& vars, const Suggestions& suggested) {
        const QSignalBlocker quiet(m_table);
        m_table->setRowCount(0);
        const auto addRow = [&](const QString& name, const QString& value, bool isSet) {
            const int row = m_table->rowCount();
            m_table->insertRow(row);
            for (int column = 0; column < 2; ++column) {
                auto* cell = new QTableWidgetItem(column == 0 ? name : value);
                cell->setData(Qt::UserRole, name);
                cell->setForeground(isSet ? palette().text() : palette().placeholderText());
                m_table->setItem(row, column, cell);
            }
            return m_table->item(row, 1);
        };
        for (const EditVars::Variable& variable : vars.variables()) {
            if (vars.find(variable.name) == &variable) {
                addRow(variable.name, typedFormOf(variable.value), true);
            }
        }
        for (const auto& [name, tip] : suggested) {
            if (!vars.find(name)) {
                addRow(name, {}, false)->setToolTip(plainToolTip(tip));
            }
        }
        addRow({}, {}, false)->setFlags({});
        m_table->item(m_table->rowCount() - 1, 0)->setText(Tr::tr("Add…"));
        m_stray->setText(Tr::tr("Kept as it is: %1").arg(vars.notUnderstood().join(' ').left(200)));
        m_stray->setVisible(!vars.notUnderstood().isEmpty());
        if (!m_text->document()->isModified()) {
            m_text->setPlainText(vars.source());
        }
    }

    void commitCell(const QTableWidgetItem* cell) {
        const auto edit = [name = cell->data(Qt::UserRole).toString(), typed = cell->text(),
                           isName = cell->column() == 0](EditVars& vars) {
            const QString newName = typed.trimmed().remove("self.");
            if (typed.trimmed().isEmpty()) {
                vars.remove(name);
            } else if (!isName) {
                vars.set(name, luaValueFromTyped(typed));
            } else if (vars.find(name)) {
                vars.rename(name, newName);
            } else if (!vars.find(newName)) {
                vars.set(newName, "nil");
            }
        };
        if (cell->column() == 0) {
            m_current = cell->text().trimmed().remove("self.");
        }
        change(m_nodes, edit);
    }

    void pickObject() {
        if (m_current.isEmpty()) {
            m_workspace.notify({Tr::tr("First click the variable that is to name the object, or add one.")});
            return;
        }
        pickForVariables(m_workspace, m_nodes, [name = m_current](Level& level, NodeId id, NodeId picked) {
            setVariable(level, id, name, luaStringIfAny(level[picked].name()));
        });
    }

    void change(const NodeIds& chosen, const std::function<void(EditVars&)>& apply) {
        changeVariables(m_workspace.document(), chosen, [apply](Level& level, NodeId id) {
            EditVars vars(scriptOf(level[id])->editVars);
            apply(vars);
            setEditVars(level, id, vars.source());
        });
        // What was refused must not stay in its cell.
        QTimer::singleShot(0, this, [this] {
            if (m_table->isVisible()) {
                m_shown = {};
                refresh();
            }
        });
    }

    Workspace& m_workspace;
    const EntityCatalogue& m_catalogue;
    QTableWidget* m_table = new QTableWidget(0, 2);
    VariablesText* m_text = new VariablesText;
    QLabel* m_stray = plainLabel();
    QPushButton* m_pick = new QPushButton(icon("select"), Tr::tr("Pick"));
    /// The variable that was last clicked or added.
    QString m_current;
    /// The active one is last.
    NodeIds m_nodes;
    std::tuple<NodeId, QString, Suggestions> m_shown;
};

} // namespace

void installVariablesEditor(Workspace& workspace, const EntityCatalogue& catalogue) {
    auto* editor = new VariablesEditor(workspace, catalogue);
    workspace.inspector().addSection(Tr::tr("Variables"), 30).addRow({}, editor, [editor] {
        return editor->refresh();
    });
    QObject::connect(&catalogue, &EntityCatalogue::changed, &workspace.inspector(), &Inspector::refresh);
}

} // namespace psy
