#pragma once

#include "editor/tools/brush_settings.h"

#include <QWidget>
#include <memory>

class QFormLayout;

namespace psy {

/// A brush's radius, strength and falloff, for `addToolSettings`. A feature adds its own rows to the form.
class BrushPanel : public QWidget {
public:
    explicit BrushPanel(std::shared_ptr<BrushSettings> settings);

    QFormLayout& form() const { return *m_form; }

private:
    /// How a setting is shown: as a number, and as a place along a slider.
    struct Scale {
        float (BrushSettings::*get)() const;
        void (BrushSettings::*set)(float);
        float low, high;
        /// A length has a logarithmic slider. Anything else is shown in hundredths.
        bool isLength = false;
    };

    void addSetting(const QString& name, const QString& label, const QString& tip, const Scale& scale);

    std::shared_ptr<BrushSettings> m_settings;
    QFormLayout* m_form;
};

} // namespace psy
