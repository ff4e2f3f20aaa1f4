#include "core/base/tr.h"
#include "editor/features/animation/animation.h"
#include "editor/features/animation/posed_rigs.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QSlider>

namespace psy {
namespace {

/// A slider for each blend shape of the active mesh.
class BlendSliders : public QWidget {
public:
    explicit BlendSliders(Workspace& workspace) : m_workspace(workspace), m_form(new QFormLayout(this)) {
        m_form->setContentsMargins({});
    }

    /// Returns whether there is any slider.
    bool refresh() {
        const Node* active = m_workspace.document().activeNode();
        const QStringList names = active && active->mesh() ? blendShapeNames(*active->mesh()) : QStringList();
        auto* poses = &m_workspace.state<PosedRigs>();
        if (!names.isEmpty() && (poses != m_poses || active->id != m_node || names != m_names)) {
            m_poses = poses;
            m_node = active->id;
            m_names = names;
            while (m_form->rowCount() > 0) {
                m_form->removeRow(0);
            }
            for (const QString& name : names.mid(0, mostSliders)) {
                addSlider(name);
            }
        }
        return !names.isEmpty();
    }

private:
    static constexpr int steps = 100;
    /// What one fragment can hold.
    static constexpr int mostSliders = 255;

    void addSlider(const QString& name) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName("blendShape");
        slider->setAccessibleName(name);
        slider->setToolTip(Tr::tr("A preview, which is not saved"));
        slider->setRange(0, steps);
        slider->setValue(qRound(m_poses->restingWeight(m_node, name) * steps));
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, 120));
        label->setToolTip(plainToolTip(name));
        m_form->addRow(label, slider);
        connect(slider, &QSlider::valueChanged, this, [this, name](int value) {
            m_poses->setRestingWeight(m_node, name, static_cast<float>(value) / steps);
        });
    }

    Workspace& m_workspace;
    QFormLayout* m_form;
    NodeId m_node = noNode;
    QStringList m_names;
    QPointer<PosedRigs> m_poses;
};

} // namespace

void installBlendSliders(Workspace& workspace) {
    auto* sliders = new BlendSliders(workspace);
    workspace.inspector().addSection(Tr::tr("Blend Shapes"), 35).addRow({}, sliders, [sliders] {
        return sliders->refresh();
    });
}

} // namespace psy
