#include "editor/shell/brush_panel.h"

#include "core/base/tr.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/number_field.h"

#include <QFormLayout>
#include <QSlider>
#include <cmath>

namespace psy {

BrushPanel::BrushPanel(std::shared_ptr<BrushSettings> settings)
    : m_settings(std::move(settings)), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    addSetting("brushRadius", Tr::tr("Radius"), Tr::tr("The keys [ and ] change it too."),
               {&BrushSettings::radius, &BrushSettings::setRadius, 20, 5000, true});
    addSetting("brushStrength", Tr::tr("Strength"), Tr::tr("How fast the brush works, from 1 to 100."),
               {&BrushSettings::strength, &BrushSettings::setStrength, 0, 1});
    addSetting("brushFalloff", Tr::tr("Falloff"), Tr::tr("0 gives a hard rim, and 100 fades from the very middle."),
               {&BrushSettings::falloff, &BrushSettings::setFalloff, 0, 1});
}

void BrushPanel::addSetting(const QString& name, const QString& label, const QString& tip, const Scale& scale) {
    static constexpr float steps = 100;
    const float shownPerUnit = scale.isLength ? 1 : steps;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, static_cast<int>(steps));
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setMinimumWidth(110);
    slider->setToolTip(tip);
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setFixedWidth(56);
    field->setToolTip(tip);
    auto* row = new QHBoxLayout;
    row->addWidget(slider);
    row->addWidget(field);
    m_form->addRow(label, row);

    BrushSettings* settings = m_settings.get();
    const auto set = [=](double shown) {
        (settings->*scale.set)(static_cast<float>(std::round(shown)) / shownPerUnit);
    };
    const auto show = [=] {
        const float value = (settings->*scale.get)();
        const float share = scale.isLength ? std::log(value / scale.low) / std::log(scale.high / scale.low) : value;
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(share * steps));
        field->showValue(std::round(value * shownPerUnit));
    };
    connect(slider, &QSlider::valueChanged, this, [=](int place) {
        const auto along = static_cast<float>(place);
        set(scale.isLength ? scale.low * std::pow(scale.high / scale.low, along / steps) : along);
    });
    bindNumber(
        *field, [=] { return std::round((settings->*scale.get)() * shownPerUnit); }, set);
    connect(settings, &BrushSettings::changed, this, show);
    show();
}

} // namespace psy
