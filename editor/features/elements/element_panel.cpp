#include "core/base/tr.h"
#include "editor/features/elements/element_features.h"
#include "editor/features/elements/element_mode.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/number_field.h"
#include "editor/shell/property_form.h"
#include "editor/shell/tool_settings.h"
#include "editor/shell/viewport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace psy {
namespace {

class ElementPanel : public QWidget {
public:
    explicit ElementPanel(Workspace& workspace) : m_workspace(workspace), m_column(new QVBoxLayout(this)) {
        setObjectName("elementPanel");
        m_column->setContentsMargins({});
        m_column->setSpacing(3);
        QHBoxLayout* top = addIcons(*m_column, {"tool.vertices", "tool.edges", "tool.faces", "", "elements.through",
                                                "elements.flatSides", "elements.soft"});
        QVBoxLayout& folding = addFolding(*top);
        addIcons(folding, {"elements.loop", "elements.ring", "elements.connected", "elements.material", "",
                           "elements.grow", "elements.shrink"});
        addCommands(folding);
        auto* counts = addRow(folding);
        addField(*counts, "bevelSegments", Tr::tr("Segments"), &ElementOptions::bevelSegments, 0.05);
        counts->addSpacing(12);
        addField(*counts, "loopCuts", Tr::tr("Loops"), &ElementOptions::loopCuts, 0.05);
        addFalloff();
        workspace.follow(&ElementSettings::changed, this, [this] { refresh(); });
        refresh();
    }

private:
    ElementSettings& settings() { return m_workspace.state<ElementSettings>(); }

    void refresh() {
        for (const auto& show : m_shows) {
            show(settings().options());
        }
    }

    static QHBoxLayout* addRow(QVBoxLayout& column) {
        auto* row = new QHBoxLayout;
        row->setSpacing(3);
        column.addLayout(row);
        return row;
    }

    QToolButton* button(const QString& id) {
        auto* button = new QToolButton;
        button->setObjectName(id + ".button");
        button->setDefaultAction(m_workspace.actions().find(id));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({20, 20});
        return button;
    }

    /// An empty id is a gap.
    QHBoxLayout* addIcons(QVBoxLayout& column, const QStringList& ids) {
        QHBoxLayout* row = addRow(column);
        for (const QString& id : ids) {
            id.isEmpty() ? row->addStretch() : row->addWidget(button(id));
        }
        return row;
    }

    /// A column that a button folds away. So do four views, as it would hide half of one.
    QVBoxLayout& addFolding(QHBoxLayout& row) {
        auto* holder = new QWidget;
        auto* column = new QVBoxLayout(holder);
        column->setContentsMargins({});
        column->setSpacing(3);
        m_column->addWidget(holder);
        auto* fold = new QToolButton;
        fold->setObjectName("foldElementPanel");
        fold->setToolTip(Tr::tr("Show or hide the commands"));
        fold->setAutoRaise(true);
        fold->setFocusPolicy(Qt::NoFocus);
        row.addWidget(fold);
        const auto setFolded = [=](bool isFolded) {
            holder->setHidden(isFolded);
            fold->setArrowType(isFolded ? Qt::DownArrow : Qt::UpArrow);
        };
        const QAction* four = m_workspace.actions().find("view.four");
        connect(four, &QAction::toggled, this, setFolded);
        connect(fold, &QToolButton::clicked, this, [=] { setFolded(!holder->isHidden()); });
        setFolded(four->isChecked());
        return *column;
    }

    void addCommands(QVBoxLayout& column) {
        auto* grid = new QGridLayout;
        grid->setSpacing(0);
        column.addLayout(grid);
        int count = 0;
        for (const char* name : {"extrude", "inset", "bevel", "subdivide", "loopCut", "knife", "weld", "bridge", "fill",
                                 "flip", "smooth", "flat", "dissolve", "delete"}) {
            QToolButton* labelled = button(QString("elements.") + name);
            labelled->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            labelled->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
            grid->addWidget(labelled, count / 2, count % 2);
            ++count;
        }
    }

    template <class T>
    void addField(QHBoxLayout& row, const char* name, const QString& label, T ElementOptions::*option,
                  double dragStep) {
        auto* field = new NumberField(dragStep);
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setFixedWidth(std::is_integral_v<T> ? 38 : 60);
        row.addWidget(new QLabel(label), 1);
        row.addWidget(field);
        m_shows.emplace_back([=](const ElementOptions& options) { field->showValue(options.*option); });
        const auto set = [=, this](double value) {
            settings().set(option, static_cast<T>(std::round(std::clamp(value, 0.0, 1e6))));
            refresh();
        };
        bindNumber(
            *field, [=, this] { return settings().options().*option; }, set);
        connect(field, &NumberField::returnPressed, &m_workspace, &Workspace::commitTyping);
        connect(field, &NumberField::refused, &m_workspace, &Workspace::reportFailure);
    }

    void addFalloff() {
        auto* holder = new QWidget;
        auto* column = new QVBoxLayout(holder);
        column->setContentsMargins({});
        column->setSpacing(3);
        addField(*addRow(*column), "softRadius", Tr::tr("Falloff radius"), &ElementOptions::softRadius, 2);
        auto* curve = new QComboBox;
        curve->setObjectName("softCurve");
        curve->addItems({Tr::tr("Smooth curve"), Tr::tr("Straight slope"), Tr::tr("Sharp peak"), Tr::tr("Round dome")});
        fitIntoPanel(*curve);
        connect(curve, &QComboBox::activated, this, [this](int index) {
            settings().set(&ElementOptions::softCurve, static_cast<Falloff::Curve>(index));
            m_workspace.commitTyping();
        });
        QHBoxLayout* row = addRow(*column);
        row->addWidget(curve, 1);
        row->addWidget(button("elements.softAlongEdges"));
        m_column->addWidget(holder);
        m_shows.emplace_back([=](const ElementOptions& options) {
            holder->setVisible(options.isSoft);
            curve->setCurrentIndex(static_cast<int>(options.softCurve));
        });
    }

    Workspace& m_workspace;
    QVBoxLayout* m_column;
    std::vector<std::function<void(const ElementOptions&)>> m_shows;
};

} // namespace

void installElementPanel(Workspace& workspace) {
    const auto refresh = addToolSettingsWhile(
        workspace, [&workspace] { return workspace.state<ElementMode>().type().has_value(); },
        [&workspace] { return new ElementPanel(workspace); });
    workspace.follow(&ElementMode::typeChanged, &workspace.viewport(), refresh);
}

} // namespace psy
