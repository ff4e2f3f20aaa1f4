#include "editor/features/logic/rule_rows.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/logic/mover.h"
#include "core/logic/own_script.h"
#include "core/logic/rule_edits.h"
#include "editor/features/animation/clip_field.h"
#include "editor/features/game/name_choices.h"
#include "editor/features/logic/target_field.h"
#include "editor/features/mod/own_script_window.h"
#include "editor/shell/choice_box.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace psy {
namespace {

template <class T>
using LiveProperty = PropertyForm::Live<PropertyForm::Property<T>>;

/// A member of the rule or of the action, which rows show as a T. `applies` says for which of them they do.
template <class T, class Record, class Stored>
LiveProperty<T> memberProperty(const RuleHandle& current, Stored Record::*member,
                               std::type_identity_t<bool (*)(const Record&)> applies = nullptr) {
    return [&current, member, applies] {
        const auto get = [=, handle = current](const Level& level, const Node&) {
            const Record* record = nullptr;
            if constexpr (std::is_same_v<Record, Rule>) {
                record = handle.ruleIn(level);
            } else {
                record = handle.actionIn(level);
            }
            return record && (!applies || applies(*record)) ? std::optional(static_cast<T>(record->*member))
                                                            : std::nullopt;
        };
        const auto set = [=, handle = current](Level& level, NodeId, const T& value) {
            const auto assign = [&](Record& record) { record.*member = static_cast<Stored>(value); };
            if constexpr (std::is_same_v<Record, Rule>) {
                handle.changeRule(level, assign);
            } else {
                handle.changeAction(level, assign);
            }
        };
        return PropertyForm::Property<T>{get, set};
    };
}

void addBoundedNumber(PropertyForm& form, const FieldHint& hint, bool isWhole, const LiveProperty<float>& property) {
    const auto number = [=] {
        return PropertyForm::eachNode(property().get, [=, set = property().set](Level& level, NodeId id, float value) {
            set(level, id, std::clamp(isWhole ? std::round(value) : value, hint.low, hint.high));
        });
    };
    form.addLiveNumbers(Tr::tr(hint.label), {number}, hint.dragStep);
}

QStringList namesOffered(Workspace& workspace, Parameter::Names names) {
    using enum Parameter::Names;
    if (names == Flag) {
        return flagNames(workspace.document().committed());
    }
    if (names != Function) {
        return namesToChoose(workspace,
                             names == Level ? NameKind::Level : (names == Music ? NameKind::Music : NameKind::Sound));
    }
    try {
        return readOwnScript(workspace.document().path()).value_or(OwnScript()).functions;
    } catch (const Error& error) {
        workspace.reportFailure(error.message());
        return {};
    }
}

void setWhenChosen(Workspace& workspace, ChoiceBox* box, const QString& label, const LiveProperty<QString>& property) {
    box->setObjectName(label);
    QObject::connect(box, &ChoiceBox::chosen, box, [=, &workspace](const QString& name) {
        workspace.document().edit(Tr::tr("Set %1").arg(label),
                                  [name, set = property().set](Edit& edit) { set(edit.level, noNode, name); });
    });
    QObject::connect(box->lineEdit(), &QLineEdit::returnPressed, box, &QWidget::clearFocus, Qt::QueuedConnection);
}

bool showChoice(const Level& level, ChoiceBox& box, const LiveProperty<QString>& property) {
    const std::optional<QString> name = property().get(level, level[rootNode]);
    box.setValue(name.value_or(QString()));
    return name.has_value();
}

void addNameRow(Workspace& workspace, PropertyForm& form, const QString& label, Parameter::Names names,
                const LiveProperty<QString>& property) {
    auto* box = new ChoiceBox([&workspace, names] { return namesOffered(workspace, names); });
    box->lineEdit()->setPlaceholderText(names == Parameter::Names::Music ? Tr::tr("The level's own")
                                                                         : Tr::tr("Type or choose"));
    setWhenChosen(workspace, box, label, property);
    form.addRow(label, box, [=, &workspace] { return showChoice(workspace.document().level(), *box, property); });
}

/// A card goes from one level to the next, and a ClipField belongs to one.
void addClipRow(Workspace& workspace, PropertyForm& form, const QString& label, const RuleHandle& handle,
                const LiveProperty<QString>& property) {
    auto* place = new QWidget;
    (new QHBoxLayout(place))->setContentsMargins({});
    const auto shown = std::make_shared<std::pair<Document*, QPointer<ClipField>>>();
    form.addRow(label, place, [=, &workspace, &handle] {
        auto& [document, field] = *shown;
        if (!field || document != &workspace.document()) {
            delete field.data();
            document = &workspace.document();
            field = new ClipField(*document);
            field->lineEdit()->setPlaceholderText(Tr::tr("Type or choose"));
            QObject::connect(document, &QObject::destroyed, field, [made = field] { delete made.data(); });
            setWhenChosen(workspace, field, label, property);
            place->layout()->addWidget(field);
            place->setFocusProxy(field);
        }
        const NodeIds actors = resolve(document->level(), handle.refs(), handle.role());
        field->setNode(handle.role() == Role::None ? noNode : actors.empty() ? rootNode : actors.front());
        return showChoice(document->level(), *field, property);
    });
}

void addTargetRow(Workspace& workspace, PropertyForm& form, const QString& label, const RuleHandle& handle) {
    auto* field = new TargetField(workspace);
    form.addRow(label, field, [field, &handle] {
        field->showTargets(handle);
        return handle.role() != Role::None;
    });
}

void addScriptButton(Workspace& workspace, PropertyForm& form, const RuleHandle& handle) {
    auto* open = new QPushButton(Tr::tr("Open My Script"));
    open->setObjectName("openOwnScript");
    open->setToolTip(Tr::tr("Shows this function, and adds it if the script does not have it"));
    QObject::connect(open, &QPushButton::clicked, open, [&workspace, &handle] {
        const Action* action = handle.actionIn(workspace.document().committed());
        showOwnScript(workspace, 0, action ? action->text.trimmed() : QString());
    });
    form.addRow({}, open, [] { return true; });
}

/// The choices are the stops that the rule's movers have.
void addStopRow(Workspace& workspace, PropertyForm& form, const RuleHandle& handle) {
    auto* box = new QComboBox;
    box->setObjectName("stop");
    box->setPlaceholderText(QStringLiteral("—"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(box, &QComboBox::activated, box, [&workspace, &handle](int index) {
        workspace.document().edit(Tr::tr("Set %1").arg(Tr::tr("Arrives at")), [handle, index](Edit& edit) {
            handle.changeRule(edit.level, [&](Rule& rule) { rule.stop = index + Rule::anyStop; });
        });
    });
    form.addRow(Tr::tr("Arrives at"), box, [box, &workspace, &handle] {
        const Level& level = workspace.document().level();
        const Rule& rule = handle.rule();
        if (rule.event != Event::MoverArrives) {
            return false;
        }
        QStringList choices{Tr::tr("Any stop"), Tr::tr("Its start")};
        for (const NodeId id : resolve(level, rule.subjects, Role::Mover)) {
            while (choices.size() - 2 < std::ssize(level[id].components.find<Mover>()->stops)) {
                choices.append(Tr::tr("Stop #%1").arg(choices.size() - 1));
            }
        }
        if (box->count() != choices.size()) {
            box->clear();
            box->addItems(choices);
        }
        box->setCurrentIndex(std::clamp(rule.stop, Rule::anyStop - 1, box->count()) - Rule::anyStop);
        return true;
    });
}

struct ParameterRow {
    void operator()(QString Action::*member) const {
        const auto property = memberProperty<QString>(handle, member);
        if (parameter.names == Parameter::Names::Clip) {
            return addClipRow(workspace, form, label, handle, property);
        }
        parameter.names == Parameter::Names::Nothing ? form.addText(label, property)
                                                     : addNameRow(workspace, form, label, parameter.names, property);
        if (parameter.names == Parameter::Names::Function) {
            addScriptButton(workspace, form, handle);
        }
    }
    void operator()(float Action::*member) const {
        addBoundedNumber(form, parameter.hint, false, memberProperty<float>(handle, member));
    }
    void operator()(Vec3 Action::*member) const { form.addColour(label, memberProperty<Vec3>(handle, member)); }
    void operator()(bool Action::*member) const { form.addCheck(label, memberProperty<bool>(handle, member)); }
    void operator()(Power Action::*member) const {
        form.addChoice(label, powerLabels(), memberProperty<int>(handle, member));
    }

    Workspace& workspace;
    PropertyForm& form;
    const RuleHandle& handle;
    const Parameter& parameter;
    QString label = Tr::tr(parameter.hint.label);
};

} // namespace

PropertyForm* eventForm(Workspace& workspace, const RuleHandle& handle) {
    auto* form = new PropertyForm(workspace);
    form->nest();
    QStringList events;
    for (const EventKind& kind : eventKinds()) {
        events.append(Tr::tr(kind.label));
    }
    form->addChoice(Tr::tr("When"), events, [&handle] {
        PropertyForm::Property<int> event = memberProperty<int>(handle, &Rule::event)();
        event.set = [handle](Level& level, NodeId owner, int number) {
            handle.changeRule(level, [&](Rule& rule) { setEvent(level, owner, rule, static_cast<Event>(number)); });
        };
        return event;
    });
    addTargetRow(workspace, *form, Tr::tr("Which"), handle);
    addBoundedNumber(*form, {QT_TRANSLATE_NOOP("psy::Tr", "Reaches"), -1e6F, 1e6F, 0.1}, true,
                     memberProperty<float>(handle, &Rule::number,
                                           [](const Rule& rule) { return rule.event == Event::CounterReaches; }));
    addStopRow(workspace, *form, handle);
    form->addChoice(Tr::tr("How often"), {Tr::tr("Every time"), Tr::tr("Only once")},
                    memberProperty<int>(handle, &Rule::once));
    form->addChoice(Tr::tr("Only if"), {Tr::tr("No condition"), Tr::tr("A flag is set"), Tr::tr("A flag is clear")},
                    memberProperty<int>(handle, &Rule::condition));
    addNameRow(workspace, *form, Tr::tr("Flag"), Parameter::Names::Flag,
               memberProperty<QString>(handle, &Rule::flag,
                                       [](const Rule& rule) { return rule.condition != Condition::Always; }));
    return form;
}

PropertyForm* actionForm(Workspace& workspace, const RuleHandle& handle, Verb verb) {
    auto* form = new PropertyForm(workspace);
    form->nest();
    const VerbKind& kind = kindOf(verb);
    if (kind.role != Role::None) {
        addTargetRow(workspace, *form, kind.role == Role::Place ? Tr::tr("Where") : Tr::tr("Which"), handle);
    }
    for (const Parameter& parameter : kind.parameters) {
        std::visit(ParameterRow{workspace, *form, handle, parameter}, parameter.member);
    }
    return form;
}

} // namespace psy
