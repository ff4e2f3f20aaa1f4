#include "core/base/tr.h"
#include "editor/features/elements/cage_view.h"
#include "editor/features/elements/element_features.h"
#include "editor/features/elements/operation_tool.h"
#include "editor/features/features.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/tools/view_input.h"

#include <QLabel>
#include <QMouseEvent>

namespace psy {
namespace {

/// Takes the input that only the editing of elements has a use for: double clicks, the wheel and the right button.
class ElementInput : public QObject {
public:
    explicit ElementInput(Workspace& workspace) : QObject(&workspace.viewport()), m_workspace(workspace) {
        workspace.viewport().installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            return turnWheel(*static_cast<QWheelEvent*>(event));
        }
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
            return false;
        }
        m_workspace.state<ElementSelector>().setDoubleClick(event->type() == QEvent::MouseButtonDblClick);
        OperationTool* tool = operation();
        if (!tool || !tool->isMidGesture() || static_cast<QMouseEvent*>(event)->button() != Qt::RightButton) {
            return false;
        }
        m_workspace.viewport().input().interrupt();
        return true;
    }

private:
    OperationTool* operation() { return dynamic_cast<OperationTool*>(&m_workspace.views().tool()); }

    bool turnWheel(const QWheelEvent& event) {
        m_turned += event.angleDelta().y();
        const int steps = m_turned / QWheelEvent::DefaultDeltasPerStep;
        m_turned %= QWheelEvent::DefaultDeltasPerStep;
        if (OperationTool* tool = operation()) {
            m_workspace.views().resketch();
            return tool->count(steps);
        }
        auto& settings = m_workspace.state<ElementSettings>();
        ViewInput& input = m_workspace.viewport().input();
        if (!settings.options().isSoft || !m_workspace.document().isPreviewing() ||
            input.heldButton() != Qt::LeftButton) {
            return false;
        }
        settings.set(&ElementOptions::softRadius, settings.options().softRadius * std::pow(1.15F, float(steps)));
        input.move(toPixel(event.position()), event.modifiers());
        return true;
    }

    Workspace& m_workspace;
    /// What a fine wheel has turned short of a step.
    int m_turned = 0;
};

void addElementSwitches(Workspace& workspace) {
    const auto add = [&](const QString& name, const QString& text, const char* shortcut, const char* icon,
                         bool ElementOptions::*option) {
        QAction* action = workspace.actions().addToggle(
            {"elements." + name, text, Menu::Mesh, 1, shortcut, icon, Toolbar::None, Tr::tr("Element Options")},
            ElementOptions().*option, [&workspace, option](bool on) {
                workspace.state<ElementSettings>().set(option, on);
                workspace.views().resketch();
            });
        workspace.follow(&ElementSettings::changed, action, [&workspace, action, option] {
            action->setChecked(workspace.state<ElementSettings>().options().*option);
        });
    };
    add("through", Tr::tr("Select Through"), "", "select-through", &ElementOptions::selectsThrough);
    add("flatSides", Tr::tr("Click Whole Flat Sides"), "", "select-sides", &ElementOptions::picksFlatSides);
    add("soft", Tr::tr("Soft Falloff"), "Shift+Z", "falloff", &ElementOptions::isSoft);
    add("softAlongEdges", Tr::tr("Falloff Only Along Edges"), "", "falloff-edges", &ElementOptions::isSoftAlongEdges);
    QObject::connect(&workspace.documents(), &OpenDocuments::switching, &workspace, [](Document& from, Document& to) {
        to.state<ElementSettings>().setOptions(from.state<ElementSettings>().options());
    });
}

/// One coordinate of the centre of the selected elements, as a property of the first of their meshes.
PropertyForm::Number centreOfElements(const Document& document, int axis) {
    constexpr std::size_t mostMeasured = 200'000;
    const Elements& elements = document.elements();
    const auto get = [elements, axis](const Level& level, const Node& node) -> std::optional<float> {
        if (!meshKindOf(elements) || node.id != elements.byNode().begin()->first || elements.count() > mostMeasured) {
            return {};
        }
        const Box3 bounds = selectionBounds(level, {{}, elements.onlyOf([&](NodeId id) { return level.find(id); })});
        return bounds.isEmpty() ? std::nullopt : std::optional(bounds.center()[axis]);
    };
    return {get, [get, axis](Edit& edit, const NodeIds& ids, const std::function<float(NodeId)>& valueFor) {
                for (const NodeId id : ids) {
                    const float movement = valueFor(id) - *get(edit.level, edit.level[id]);
                    transformSelection(Affine(Eigen::Translation3f(Vec3::Unit(axis) * movement)))(edit);
                }
            }};
}

void addElementSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Selected Elements"), 5);
    QLabel* count = plainLabel();
    count->setObjectName("elementCount");
    form.addRow({}, count, [&workspace, count] {
        const Elements& elements = workspace.document().elements();
        if (const MeshElements* kind = meshKindOf(elements)) {
            const std::array texts{Tr::tr("Vertices: %1"), Tr::tr("Edges: %1"), Tr::tr("Faces: %1")};
            count->setText(texts[static_cast<int>(kind->type())].arg(elements.count()));
        }
        return meshKindOf(elements) != nullptr;
    });
    std::vector<PropertyForm::Live<PropertyForm::Number>> numbers;
    for (const int axis : {0, 1, 2}) {
        numbers.emplace_back([&workspace, axis] { return centreOfElements(workspace.document(), axis); });
    }
    form.addLiveNumbers(Tr::tr("In the world"), numbers);
}

} // namespace

void installElements(Workspace& workspace) {
    workspace.documents().forEach(&workspace, [](Document& document) { document.state<CageView>(); });
    const auto addTool = [&](ElementType type, const QString& text, const char* shortcuts, const char* icon) {
        workspace.addTool(
            {elementToolIds[static_cast<int>(type)], text, Menu::Mesh, 0, shortcuts, icon, Toolbar::Tools},
            elementTool(type));
    };
    addTool(ElementType::Vertex, Tr::tr("Edit Vertices"), "2", "vertices");
    addTool(ElementType::Edge, Tr::tr("Edit Edges"), "4", "edges");
    addTool(ElementType::Face, Tr::tr("Edit Faces"), "V; 6", "faces");
    installElementSelecting(workspace);
    addElementSwitches(workspace);
    installElementCommands(workspace);
    installElementPanel(workspace);
    addElementSection(workspace);
    new ElementInput(workspace);
}

} // namespace psy
