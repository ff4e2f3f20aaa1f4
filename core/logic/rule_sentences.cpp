#include "core/level/own_clips.h"
#include "core/logic/rule_kinds.h"

#include <QLocale>

namespace psy {
namespace {

QString namesOf(const Level& level, std::span<const NodeRef> refs) {
    constexpr std::size_t mostNames = 3;
    QStringList names;
    for (const NodeRef ref : refs.first(std::min(refs.size(), mostNames))) {
        names.append(level.find(ref.id) ? level[ref.id].name() : Tr::tr("(deleted)"));
    }
    if (refs.size() > mostNames) {
        return Tr::tr("%1 and %2 more").arg(names.join(", "), QString::number(refs.size() - mostNames));
    }
    return names.isEmpty() ? Tr::tr("(nothing)") : names.join(", ");
}

/// In one pass, so that a "%2" in a designer's text stays as it is. The pattern need not use every value.
QString filled(const char* sentence, const QStringList& values) {
    const QStringList parts = Tr::tr(sentence).split('%');
    QString text = parts.front();
    for (const QString& part : parts.mid(1)) {
        text += values.value(part.left(1).toInt() - 1) + part.mid(1);
    }
    return text;
}

struct ValueText {
    QString operator()(QString Action::*member) const { return (action.*member).simplified(); }
    QString operator()(float Action::*member) const { return QLocale().toString(action.*member); }
    QString operator()(Power Action::*member) const { return powerLabels().value(static_cast<int>(action.*member)); }
    QString operator()(auto /*member*/) const { return {}; }

    const Action& action;
};

} // namespace

QString describeEvent(const Level& level, const Rule& rule) {
    QStringList details;
    if (rule.event == Event::MoverArrives && rule.stop != Rule::anyStop) {
        details.append(rule.stop == 0 ? Tr::tr("at its start") : Tr::tr("at stop %1").arg(rule.stop));
    }
    if (rule.once) {
        details.append(Tr::tr("once"));
    }
    if (rule.condition != Condition::Always) {
        details.append((rule.condition == Condition::FlagIsSet ? Tr::tr("if %1 is set") : Tr::tr("if %1 is clear"))
                           .arg(rule.flag));
    }
    const QString text =
        filled(kindOf(rule.event).sentence, {namesOf(level, rule.subjects), QString::number(rule.number)});
    return details.isEmpty() ? text : text + " (" + details.join(", ") + ')';
}

QString describeAction(const Level& level, const Action& action) {
    if (action.verb == Verb::Music && action.text.trimmed().isEmpty()) {
        return Tr::tr("Play the level’s own music");
    }
    const VerbKind& kind = kindOf(action.verb);
    QStringList values;
    if (kind.role != Role::None) {
        values.append(namesOf(level, action.targets));
    }
    for (const Parameter& parameter : kind.parameters) {
        const QString value = parameter.names == Parameter::Names::Clip
                                  ? clipName(action.text)
                                  : std::visit(ValueText{action}, parameter.member);
        values.append(value.isEmpty() ? "…" : value);
    }
    return filled(kind.sentence, values);
}

QString describeRule(const Level& level, const Rule& rule) {
    QStringList actions;
    for (const Action& action : rule.actions) {
        actions.append(describeAction(level, action));
    }
    return describeEvent(level, rule) + " → " + actions.join(" · ");
}

} // namespace psy
