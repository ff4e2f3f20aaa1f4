#include "core/base/tr.h"
#include "editor/features/author/sweep_profiles.h"
#include "editor/features/shapes/shape_features.h"
#include "editor/features/shapes/sweep_tool.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/number_field.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QToolButton>

namespace psy {
namespace {

/// Its buttons take no focus, so that the keys stay with the path that is being drawn.
class SweepPanel : public QWidget {
public:
    SweepPanel(Workspace& workspace, std::shared_ptr<SweepSettings> settings)
        : m_workspace(workspace), m_settings(std::move(settings)), m_form(new QFormLayout(this)) {
        m_form->setContentsMargins({});
        m_form->setVerticalSpacing(4);
        addProfiles();
        addLength("sweepWidth", Tr::tr("Width"), [](Shape& shape) -> float& { return shape.path.width; });
        QWidget* height =
            addLength("sweepHeight", Tr::tr("Height"), [](Shape& shape) -> float& { return shape.path.height; });
        QWidget* thickness =
            addLength("sweepThickness", Tr::tr("Thickness"), [](Shape& shape) -> float& { return shape.thickness; });
        addSwitch("sweepSmooth", Tr::tr("Smooth corners"),
                  [this]() -> bool& { return m_settings->shape().path.isSmooth; });
        addSwitch("sweepCuts", Tr::tr("Cut it out of solids"), [this]() -> bool& { return m_settings->cuts; });
        m_refreshers.emplace_back([=, this] {
            height->setEnabled(m_settings->cuts || m_settings->shape().path.profile != ShapePath::Profile::Road);
            thickness->setEnabled(!m_settings->cuts);
        });
        refresh();
    }

private:
    void addProfiles() {
        const std::array icons{"sweep-tunnel", "sweep-road", "sweep-pipe"};
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        for (int profile = 0; profile < std::ssize(icons); ++profile) {
            auto* button = new QToolButton;
            button->setObjectName(icons[profile]);
            button->setIcon(icon(icons[profile]));
            button->setText(sweepProfileLabels()[profile]);
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            bind(
                *button, [=, this] { return m_settings->profile == profile; },
                [=, this] { m_settings->profile = profile; });
            row->addWidget(button);
        }
        m_form->addRow(row);
    }

    void addSwitch(const char* name, const QString& text, const std::function<bool&()>& value) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        bind(*box, value, [value] { value() = !value(); });
        m_form->addRow(box);
    }

    void bind(QAbstractButton& button, const std::function<bool()>& isOn, const std::function<void()>& click) {
        button.setCheckable(true);
        button.setFocusPolicy(Qt::NoFocus);
        connect(&button, &QAbstractButton::clicked, this, [this, click] {
            click();
            refresh();
        });
        m_refreshers.emplace_back([&button, isOn] { button.setChecked(isOn()); });
    }

    QWidget* addLength(const char* name, const QString& label, float& (*length)(Shape&)) {
        auto* field = new NumberField(2);
        field->setObjectName(name);
        field->setAccessibleName(label);
        const auto within = [](double value) { return static_cast<float>(std::clamp(value, 1.0, 1e5)); };
        const auto now = [this, length]() -> float& { return length(m_settings->shape()); };
        const auto set = [=, this](double value) {
            now() = within(value);
            refresh();
        };
        bindNumber(*field, now, set);
        connect(field, &NumberField::refused, &m_workspace, &Workspace::reportFailure);
        m_refreshers.emplace_back([=] { field->showValue(now()); });
        m_form->addRow(label, field);
        return field;
    }

    void refresh() {
        for (const auto& refresher : m_refreshers) {
            refresher();
        }
        // With the pointer gone, the tool shows its path anew.
        m_workspace.views().tool().leave();
        m_workspace.views().resketch();
    }

    Workspace& m_workspace;
    std::shared_ptr<SweepSettings> m_settings;
    QFormLayout* m_form;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace

QWidget* makeSweepPanel(Workspace& workspace, const std::shared_ptr<SweepSettings>& settings) {
    return new SweepPanel(workspace, settings);
}

} // namespace psy
