#include "core/base/tr.h"
#include "editor/features/game/blend_pose.h"
#include "editor/features/game/game_features.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QSlider>

namespace psy {
namespace {

/// The poses of a document's meshes. A pose is only looked at: it is no edit, and is not saved.
class BlendPoses : public QObject {
public:
    explicit BlendPoses(Document& document) : m_document(document) {
        connect(&document, &Document::levelChanged, this, &BlendPoses::show);
    }

    float weight(NodeId mesh, const QString& shape) const { return m_poses.value(mesh).weights.value(shape); }
    void setWeight(NodeId mesh, const QString& shape, float weight) {
        m_poses[mesh].weights[shape] = weight;
        m_poses[mesh].source.clear();
        show();
    }

private:
    struct Pose {
        BlendWeights weights;
        /// What the override was made from.
        Fragments source;
        Shared<Fragments> posed;
    };

    void show() {
        FragmentOverrides overrides;
        bool changed = false;
        for (auto pose = m_poses.begin(); pose != m_poses.end(); ++pose) {
            const Node* node = m_document.level().find(pose.key());
            if (!node || !node->mesh()) {
                continue;
            }
            if (pose->source != node->mesh()->fragments) {
                pose->source = node->mesh()->fragments;
                pose->posed = posedFragments(*node->mesh(), pose->weights);
                changed = true;
            }
            overrides.insert(pose.key(), pose->posed);
        }
        if (std::exchange(m_shownCount, overrides.size()) != overrides.size() || changed) {
            m_document.state<Views>().setOverrides(overrides);
        }
    }

    Document& m_document;
    QHash<NodeId, Pose> m_poses;
    qsizetype m_shownCount = 0;
};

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
        auto* poses = &m_workspace.state<BlendPoses>();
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
        slider->setValue(qRound(m_poses->weight(m_node, name) * steps));
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, 120));
        label->setToolTip(plainToolTip(name));
        m_form->addRow(label, slider);
        connect(slider, &QSlider::valueChanged, this,
                [this, name](int value) { m_poses->setWeight(m_node, name, static_cast<float>(value) / steps); });
    }

    Workspace& m_workspace;
    QFormLayout* m_form;
    NodeId m_node = noNode;
    QStringList m_names;
    QPointer<BlendPoses> m_poses;
};

} // namespace

void installBlendSliders(Workspace& workspace) {
    auto* sliders = new BlendSliders(workspace);
    workspace.inspector().addSection(Tr::tr("Blend Shapes"), 35).addRow({}, sliders, [sliders] {
        return sliders->refresh();
    });
}

} // namespace psy
