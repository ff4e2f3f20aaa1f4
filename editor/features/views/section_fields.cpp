#include "core/base/tr.h"
#include "editor/features/views/section_handles.h"
#include "editor/features/views/view_button.h"
#include "editor/features/views/view_features.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/number_field.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QLabel>

namespace psy {
namespace {

class SectionFields : public QFrame {
public:
    explicit SectionFields(Workspace& workspace) : QFrame(&workspace.viewport()), m_workspace(workspace) {
        setObjectName("sectionFields");
        setAttribute(Qt::WA_NoMousePropagation);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(8, 4, 4, 4);
        column->setSpacing(2);
        column->setSizeConstraint(QLayout::SetFixedSize);
        m_heightRows = {row({new QLabel(Tr::tr("Cut above")), field(heightLimit), button("view.storeyUp"),
                             button("view.storeyDown"), closeButton("view.cutAway")})};
        m_boxRows = {
            row({new QLabel(Tr::tr("Section Box")), button("view.boxSelection"), closeButton("view.sectionBox")}),
            row({new QLabel(Tr::tr("From")), field(0), field(2), field(4)}),
            row({new QLabel(Tr::tr("To")), field(1), field(3), field(5)})};
    }

    void showSection(const Section& section) {
        m_heightRows.front()->setVisible(section.height.has_value());
        for (QWidget* each : m_boxRows) {
            each->setVisible(section.box.has_value());
        }
        for (int limit = 0; limit <= heightLimit; ++limit) {
            m_fields[limit]->showValue(valueOf(limit));
        }
        setVisible(section.cuts());
        place();
    }

    void place() {
        constexpr int margin = 8;
        layout()->activate();
        move(parentWidget()->width() - width() - margin, parentWidget()->height() - height() - margin);
    }

private:
    double valueOf(int limit) const {
        const Section& section = m_workspace.views().section();
        const bool isOn = limit == heightLimit ? section.height.has_value() : section.box.has_value();
        return isOn ? limitOf(section, limit) : 0;
    }

    QWidget* row(std::initializer_list<QWidget*> widgets) {
        auto* holder = new QWidget;
        auto* line = new QHBoxLayout(holder);
        line->setContentsMargins({});
        line->setSpacing(3);
        for (QWidget* widget : widgets) {
            line->addWidget(widget, line->count() == 0 ? 1 : 0);
        }
        layout()->addWidget(holder);
        return holder;
    }

    QWidget* field(int limit) {
        auto* number = m_fields[limit] = new NumberField(2);
        number->setObjectName(QString("sectionLimit%1").arg(limit));
        number->setProperty("axis", limit == heightLimit ? 1 : limit / 2);
        number->setFixedWidth(number->sizeHint().width() + 6);
        bindNumber(
            *number, [this, limit] { return valueOf(limit); },
            [this, limit](double value) {
                Views& views = m_workspace.views();
                const double inRange = std::clamp<double>(value, -Section::farthest, Section::farthest);
                views.setSection(withLimit(views.options().section, limit, static_cast<float>(inRange)));
            });
        connect(number, &NumberField::refused, this, [this](const QString& reason) { m_workspace.notify({reason}); });
        connect(number, &NumberField::returnPressed, this, [this] { m_workspace.viewport().setFocus(); });
        return number;
    }

    QWidget* button(const QString& command) { return viewButton(this, m_workspace.actions().find(command)); }

    QWidget* closeButton(const QString& toggle) {
        QToolButton* close = viewButton(this);
        close->setIcon(icon("close"));
        close->setToolTip(Tr::tr("Stop cutting away"));
        connect(close, &QToolButton::clicked, m_workspace.actions().find(toggle), &QAction::toggle);
        return close;
    }

    Workspace& m_workspace;
    std::vector<QWidget*> m_heightRows, m_boxRows;
    std::array<NumberField*, heightLimit + 1> m_fields{};
};

} // namespace

void addSectionFields(Workspace& workspace) {
    const auto fields = std::make_shared<SectionFields*>();
    workspace.follow(&Views::sectionChanged, &workspace.viewport(), [&workspace, fields] {
        const Section section = workspace.views().section();
        if (!*fields && section.cuts()) {
            *fields = new SectionFields(workspace);
        }
        if (*fields) {
            (*fields)->showSection(section);
        }
    });
    workspace.follow(&Views::cameraChanged, &workspace.viewport(), [fields] {
        if (*fields) {
            (*fields)->place();
        }
    });
}

} // namespace psy
