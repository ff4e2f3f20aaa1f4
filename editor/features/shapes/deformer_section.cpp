#include "core/author/shape_deformers.h"
#include "core/base/tr.h"
#include "core/mesh/deformation.h"
#include "editor/document/selection_edits.h"
#include "editor/features/collision/controls.h"
#include "editor/features/shapes/shape_features.h"
#include "editor/shell/inspector.h"
#include "editor/shell/list_rows.h"
#include "editor/tools/arithmetic.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace psy {
namespace {

using DeformerKinds = std::vector<Deformer::Kind>;
using DeformerChange = std::function<void(std::vector<Deformer>&)>;

/// In the order of Deformer::Kind.
constexpr std::array deformerCommands{"deform.bend", "deform.taper", "deform.twist", "deform.roughen", "deform.lean"};

QString deformerLabel(Deformer::Kind kind) {
    return std::array{Tr::tr("Bend"), Tr::tr("Taper"), Tr::tr("Twist"), Tr::tr("Roughen"),
                      Tr::tr("Lean")}[static_cast<int>(kind)];
}

QString describeDeformer(const Deformer& deformer) {
    const QString text = deformer.kind == Deformer::Kind::Roughen ? Tr::tr("%1 by %2")
                         : deformer.kind == Deformer::Kind::Taper ? Tr::tr("%1 by %2 %")
                                                                  : Tr::tr("%1 by %2°");
    return text.arg(deformerLabel(deformer.kind), formatNumber(deformer.amount, 1));
}

/// A state of the document: the row of the list that was last chosen.
struct ChosenDeformer {
    std::size_t row = 0;
};

std::vector<Deformer> activeDeformers(Workspace& workspace) {
    const Node* node = workspace.document().activeNode();
    return node ? deformersOf(*node) : std::vector<Deformer>();
}

std::size_t chosenDeformer(Workspace& workspace) {
    return std::min(workspace.state<ChosenDeformer>().row,
                    std::max<std::size_t>(activeDeformers(workspace).size(), 1) - 1);
}

bool isMeshActive(Workspace& workspace) {
    const Node* node = workspace.document().activeNode();
    return node && mayBeDeformed(*node);
}

void changeDeformers(Level& level, NodeId id, const DeformerChange& change) {
    std::vector<Deformer> deformers = deformersOf(level[id]);
    change(deformers);
    setDeformers(level, id, deformers);
}

/// A member of the chosen deformer of each selected mesh, as a value of type T.
template <class T, class Member>
PropertyForm::Live<PropertyForm::Property<T>> deformerProperty(Workspace& workspace, Member Deformer::*member,
                                                               const DeformerKinds& kinds) {
    return [&workspace, member, kinds] {
        const std::size_t row = chosenDeformer(workspace);
        const std::vector<Deformer> shown = activeDeformers(workspace);
        const auto kind = row < shown.size() && std::ranges::count(kinds, shown[row].kind) > 0
                              ? std::optional(shown[row].kind)
                              : std::nullopt;
        const auto get = [=](const Level&, const Node& node) -> std::optional<T> {
            const std::vector<Deformer> own = kind ? deformersOf(node) : std::vector<Deformer>();
            return row < own.size() && own[row].kind == kind ? std::optional(static_cast<T>(own[row].*member))
                                                             : std::nullopt;
        };
        const auto set = [=](Level& level, NodeId id, const T& value) {
            changeDeformers(level, id, [&](std::vector<Deformer>& deformers) {
                if constexpr (std::is_same_v<T, Member>) {
                    deformers[row].*member = value;
                } else {
                    deformers[row].*member = static_cast<Member>(std::lround(std::clamp(value, 0.0F, 1e6F)));
                }
            });
        };
        return PropertyForm::Property<T>{get, set};
    };
}

void addDeformerRows(Workspace& workspace, PropertyForm& form) {
    using enum Deformer::Kind;
    const auto addNumber = [&](const QString& label, auto member, const DeformerKinds& kinds, double dragStep) {
        const auto property = deformerProperty<float>(workspace, member, kinds);
        form.addLiveNumbers(label, {[property] { return PropertyForm::eachNode(property().get, property().set); }},
                            dragStep);
    };
    addNumber(Tr::tr("Angle (°)"), &Deformer::amount, {Bend, Twist, Lean}, 0.5);
    addNumber(Tr::tr("Narrows (%)"), &Deformer::amount, {Taper}, 0.5);
    addNumber(Tr::tr("Amount"), &Deformer::amount, {Roughen}, 0.25);
    addNumber(Tr::tr("Bump size"), &Deformer::size, {Roughen}, 1);
    addNumber(Tr::tr("Seed"), &Deformer::seed, {Roughen}, 0.1);
    form.addChoice(Tr::tr("Along"), {"X", "Y", "Z"},
                   deformerProperty<int>(workspace, &Deformer::axis, {Bend, Taper, Twist, Lean}));
    addNumber(Tr::tr("Towards (°)"), &Deformer::direction, {Bend, Lean}, 1);
    form.addCheck(Tr::tr("From the middle"),
                  deformerProperty<bool>(workspace, &Deformer::isCentred, {Bend, Taper, Twist, Lean}));
}

void addDeformerList(Workspace& workspace, PropertyForm& form) {
    auto* list = new QListWidget;
    list->setObjectName("deformers");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QObject::connect(list, &QListWidget::currentRowChanged, list, [&workspace, &form](int row) {
        workspace.state<ChosenDeformer>().row = std::max(row, 0);
        form.refresh();
    });
    form.addRow({}, list, [&workspace, list] {
        QStringList texts;
        for (const Deformer& deformer : activeDeformers(workspace)) {
            texts.append(describeDeformer(deformer));
        }
        if (!texts.empty()) {
            showListRows(*list, texts, static_cast<int>(chosenDeformer(workspace)));
        }
        return !texts.empty();
    });
}

void addDeformerButtons(Workspace& workspace, PropertyForm& form) {
    auto* add = new QPushButton(Tr::tr("Add"));
    add->setObjectName("addDeformer");
    add->setMenu(new QMenu(add));
    for (const char* id : deformerCommands) {
        add->menu()->addAction(workspace.actions().find(id));
    }
    // With no step it removes the chosen one.
    const auto button = [&](const char* name, const QString& text, const QString& label, int step) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        made->setToolTip(label);
        made->setAccessibleName(label);
        made->setMinimumWidth(24);
        made->setFocusPolicy(Qt::TabFocus);
        QObject::connect(made, &QPushButton::clicked, made, [&workspace, label, step] {
            const std::size_t row = chosenDeformer(workspace);
            const DeformerChange change = [=](std::vector<Deformer>& deformers) {
                if (std::max(row, row + step) < deformers.size()) {
                    step == 0 ? void(deformers.erase(deformers.begin() + row))
                              : std::swap(deformers[row], deformers[row + step]);
                }
            };
            workspace.state<ChosenDeformer>().row = row + step;
            workspace.document().edit(label, [change](Edit& edit) {
                for (const NodeId id :
                     movableNodes(edit.level, edit.selection.empty() ? NodeIds() : NodeIds{edit.selection.back()})) {
                    changeDeformers(edit.level, id, change);
                }
            });
        });
        return made;
    };
    QPushButton* earlier = button("deformerEarlier", QStringLiteral("↑"), Tr::tr("Deform Earlier"), -1);
    QPushButton* later = button("deformerLater", QStringLiteral("↓"), Tr::tr("Deform Later"), 1);
    QPushButton* remove = button("removeDeformer", Tr::tr("Remove"), Tr::tr("Remove Deformer"), 0);
    form.addRow({}, rowOf({add, earlier, later, remove}), [=, &workspace] {
        const std::size_t count = activeDeformers(workspace).size(), row = chosenDeformer(workspace);
        earlier->setVisible(count > 1);
        earlier->setEnabled(row > 0);
        later->setVisible(count > 1);
        later->setEnabled(row + 1 < count);
        remove->setVisible(count > 0);
        return isMeshActive(workspace);
    });
}

} // namespace

void installDeformers(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Deform"), 22);
    for (int index = 0; index < Deformer::kindCount; ++index) {
        const auto kind = static_cast<Deformer::Kind>(index);
        const EditFunction addition = [kind](Edit& edit) {
            for (const NodeId id : movableNodes(edit.level, edit.selection)) {
                if (mayBeDeformed(edit.level[id])) {
                    addDeformer(edit.level, id, kind);
                }
            }
        };
        workspace.actions().add({.id = deformerCommands[index],
                                 .text = deformerLabel(kind),
                                 .menu = Menu::Mesh,
                                 .group = 8,
                                 .submenu = Tr::tr("Deform"),
                                 .enabled = {[&workspace] { return isMeshActive(workspace); },
                                             Tr::tr("Select a mesh first. To reach one in a group, double-click it.")}},
                                [&workspace, &form, kind, addition] {
                                    workspace.state<ChosenDeformer>().row = mostDeformers;
                                    workspace.document().edit(deformerLabel(kind), addition, Document::Repeatable::Yes,
                                                              [&workspace, &form] {
                                                                  workspace.inspector().refresh();
                                                                  workspace.inspector().reveal(form);
                                                              });
                                });
    }
    addDeformerList(workspace, form);
    addDeformerButtons(workspace, form);
    addDeformerRows(workspace, form);
}

} // namespace psy
