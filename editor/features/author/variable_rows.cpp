#include "editor/features/author/variable_rows.h"

#include "core/author/edit_vars.h"
#include "core/author/entity_classes.h"
#include "core/author/entity_edits.h"
#include "core/base/error.h"
#include "editor/features/author/variable_edits.h"
#include "editor/features/game/name_choices.h"
#include "editor/shell/choice_box.h"
#include "editor/shell/theme.h"
#include "editor/tools/arithmetic.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace psy {
namespace {

/// A variable, and the classes that have it in just that form.
struct SharedVariable : ClassVariable {
    QSet<const EntityClass*> classes;

    bool isOf(const Node& node) const { return classes.contains(classOf(node)); }

    NodeIds among(const Document& document) const {
        NodeIds nodes = document.selection();
        std::erase_if(nodes, [&](NodeId id) { return !isOf(document.level()[id]); });
        return nodes;
    }

    /// `read` gets its Lua value, or the class's default.
    template <class T>
    PropertyForm::Getter<T> getter(const auto& read) const {
        return [variable = *this, read](const Level&, const Node& node) -> std::optional<T> {
            if (!variable.isOf(node)) {
                return {};
            }
            const QString value = variableOf(node, variable.name);
            return read(value.isEmpty() ? variable.byDefault : value);
        };
    }

    /// `write` gives the Lua value, or nothing to take the variable away.
    template <class T>
    PropertyForm::Setter<T> setter(const auto& write) const {
        return [name = name, write](Level& level, NodeId id, const T& value) {
            setVariable(level, id, name, write(value));
        };
    }
};

/// Those that say what a thing is come first, and the check boxes last.
std::vector<SharedVariable> sharedVariables() {
    std::vector<SharedVariable> shared;
    const EntityClasses classes = EntityClasses::builtIn();
    for (const EntityClass& known : classes.all()) {
        for (const ClassVariable& variable : known.typed) {
            auto same = std::ranges::find_if(shared, [&](const ClassVariable& other) { return other == variable; });
            same = same == shared.end() ? shared.insert(same, {variable, {}}) : same;
            same->classes.insert(builtInClass(known.name));
        }
    }
    using enum ClassVariable::Type;
    constexpr std::array order{Model, Level, Destination, Sound, Choice, Number, Text, Check};
    std::ranges::stable_sort(shared, {}, [&](const ClassVariable& one) { return std::ranges::find(order, one.type); });
    return shared;
}

/// Lua that is no string shows as it is.
QString shownText(const QString& luaValue) {
    return luaValue == "nil" ? QString() : textOfLuaString(luaValue).value_or(luaValue);
}

void addNumberRow(PropertyForm& form, const SharedVariable& variable) {
    if (!variable.byDefault.isEmpty()) {
        form.addNumber(variable.label(), variable.getter<float>([](const QString& value) { return value.toFloat(); }),
                       variable.setter<float>(roundedLuaNumber), variable.byDefault.toDouble() / 100);
        return;
    }
    // With no default to show, the field has to be able to be empty.
    form.addText(variable.label(), variable.getter<QString>(shownText),
                 variable.setter<QString>([](const QString& text) {
                     return text.trimmed().isEmpty() ? QString()
                                                     : roundedLuaNumber(static_cast<float>(evaluateArithmetic(text)));
                 }));
}

void addTextRow(PropertyForm& form, const SharedVariable& variable) {
    const auto write = [label = variable.label(), most = variable.maxLength](const QString& text) {
        if (most > 0 && text.normalized(QString::NormalizationForm_C).size() > most) {
            throw Error(Tr::tr("%1 can have at most %2 letters.").arg(label).arg(most));
        }
        return luaStringIfAny(text);
    };
    form.addText(variable.label(), variable.getter<QString>(shownText), variable.setter<QString>(write));
}

void addChoiceRow(PropertyForm& form, const SharedVariable& variable) {
    QStringList labels;
    QStringList texts;
    for (const ClassVariable::Choice& choice : variable.choices) {
        labels.append(choice.label());
        texts.append(choice.text);
    }
    form.addChoice(variable.label(), labels, variable.getter<int>([texts](const QString& value) {
        return static_cast<int>(texts.indexOf(shownText(value)));
    }),
                   variable.setter<int>([texts](int index) { return luaString(texts[index]); }));
}

void addNameRow(Workspace& workspace, PropertyForm& form, const SharedVariable& variable, NameKind kind) {
    auto* box = new ChoiceBox([&workspace, kind] { return namesToChoose(workspace, kind); });
    box->setObjectName(variable.label());
    const auto shownNodes = std::make_shared<NodeIds>();
    QObject::connect(box, &ChoiceBox::chosen, box, [=, &workspace, &form](const QString& text) {
        const QString value = luaStringIfAny(kind == NameKind::Model ? QString(text).replace('\\', '/') : text);
        changeVariables(workspace.document(), *shownNodes, [name = variable.name, value](Level& level, NodeId id) {
            setVariable(level, id, name, value);
        });
        // What was refused must not stay in the field.
        QTimer::singleShot(0, &form, [&form] { form.refresh(); });
    });
    form.addRow(variable.label(), box, [=, &workspace] {
        *shownNodes = variable.among(workspace.document());
        QSet<QString> values;
        for (auto id = shownNodes->begin(); id != shownNodes->end() && values.size() < 2; ++id) {
            values.insert(shownText(variableOf(workspace.document().level()[*id], variable.name)));
        }
        box->setValue(values.size() == 1 ? *values.begin() : QString());
        box->lineEdit()->setPlaceholderText(values.size() == 1 ? Tr::tr("None") : QStringLiteral("—"));
        return !shownNodes->empty();
    });
}

void addDestinationRows(Workspace& workspace, PropertyForm& form, const SharedVariable& variable) {
    auto* buttons = new QWidget;
    auto* pick = new QPushButton(icon("select"), Tr::tr("Pick"));
    auto* clear = new QPushButton(Tr::tr("Clear"));
    pick->setObjectName("pickDestination");
    pick->setToolTip(Tr::tr("Copies the position and heading that an object has now"));
    clear->setObjectName("clearDestination");
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(pick);
    row->addWidget(clear);
    QObject::connect(pick, &QPushButton::clicked, pick, [=, &workspace] {
        pickForVariables(workspace, variable.among(workspace.document()), [](Level& level, NodeId id, NodeId place) {
            setDestination(level, id, destinationAt(level, place));
        });
    });
    QObject::connect(clear, &QPushButton::clicked, clear, [=, &workspace] {
        changeVariables(workspace.document(), variable.among(workspace.document()),
                        [](Level& level, NodeId id) { setDestination(level, id, {}); });
    });
    form.addRow(variable.label(), buttons, [=, &workspace] {
        const NodeIds nodes = variable.among(workspace.document());
        clear->setEnabled(std::ranges::any_of(
            nodes, [&](NodeId id) { return destinationOf(workspace.document().level()[id]).has_value(); }));
        return !nodes.empty();
    });

    const auto destinationIn = [variable](const Node& node) {
        return variable.isOf(node) ? destinationOf(node) : std::nullopt;
    };
    for (const auto& [label, member] : {std::pair(Tr::tr("Arrives at"), &Destination::position),
                                        std::pair(Tr::tr("Turned by"), &Destination::rotationDegrees)}) {
        form.addVector(
            label,
            [destinationIn, member = member](const Level&, const Node& node) {
                const auto destination = destinationIn(node);
                return destination ? std::optional<Vec3>((*destination).*member) : std::nullopt;
            },
            [member = member](Level& level, NodeId id, const Vec3& value) {
                Destination destination = destinationOf(level[id]).value();
                destination.*member = value;
                setDestination(level, id, destination);
            });
    }
    workspace.addSketcher([&workspace, destinationIn](Sketch& sketch) {
        const Node* active = workspace.document().activeNode();
        if (const auto destination = active ? destinationIn(*active) : std::nullopt) {
            const QColor colour = toColour(selectionColour);
            sketch.line(active->as<plb::Entity>()->position, destination->position, colour, 1.5F, Qt::DashLine);
            sketch.dot(destination->position, colour);
        }
    });
}

} // namespace

void addVariableRows(Workspace& workspace, PropertyForm& form) {
    using Type = ClassVariable::Type;
    for (const SharedVariable& variable : sharedVariables()) {
        switch (variable.type) {
        case Type::Check:
            form.addCheck(variable.label(), variable.getter<bool>(isLuaOne),
                          variable.setter<bool>([](bool on) { return QString(on ? "1" : "0"); }));
            break;
        case Type::Number:
            addNumberRow(form, variable);
            break;
        case Type::Text:
            addTextRow(form, variable);
            break;
        case Type::Choice:
            addChoiceRow(form, variable);
            break;
        case Type::Level:
            addNameRow(workspace, form, variable, NameKind::Level);
            break;
        case Type::Model:
            addNameRow(workspace, form, variable, NameKind::Model);
            break;
        case Type::Sound:
            addNameRow(workspace, form, variable, NameKind::Sound);
            break;
        case Type::Destination:
            addDestinationRows(workspace, form, variable);
            break;
        }
    }
}

} // namespace psy
