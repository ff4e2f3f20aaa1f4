#include "core/logic/rule_faults.h"

#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"

namespace psy {
namespace {

QString targetFault(const Level& level, std::span<const NodeRef> refs, Role role) {
    if (role == Role::None) {
        return {};
    }
    const auto exists = [&](NodeRef ref) { return level.find(ref.id) != nullptr; };
    if (std::ranges::none_of(refs, exists)) {
        return (refs.empty() ? Tr::tr("It has no target. Pick %1.") : Tr::tr("Its target was deleted. Pick %1."))
            .arg(roleLabel(role));
    }
    const auto unsuited = std::ranges::find_if(
        refs, [&](NodeRef ref) { return exists(ref) && resolve(level, std::array{ref}, role).empty(); });
    return unsuited == refs.end() ? QString()
                                  : Tr::tr("'%1' is not %2.").arg(level[unsuited->id].name(), roleLabel(role));
}

QString fromNewerVersion() {
    return Tr::tr("It was made with a newer PsyEdit.");
}

} // namespace

QString eventFault(const Level& level, const Rule& rule) {
    if (static_cast<std::size_t>(rule.event) >= eventKinds().size()) {
        return fromNewerVersion();
    }
    if (QString fault = targetFault(level, rule.subjects, kindOf(rule.event).role); !fault.isEmpty()) {
        return fault;
    }
    if (rule.event == Event::MoverArrives && rule.stop != Rule::anyStop) {
        for (const NodeId id : resolve(level, rule.subjects, Role::Mover)) {
            if (static_cast<std::size_t>(rule.stop) > level[id].components.find<Mover>()->stops.size()) {
                return Tr::tr("'%1' has no stop %2.").arg(level[id].name(), QString::number(rule.stop));
            }
        }
    }
    return rule.condition != Condition::Always && flagKey(rule.flag).isEmpty() ? Tr::tr("Its flag has no name.")
                                                                               : QString();
}

QString actionFault(const Level& level, const Action& action) {
    if (static_cast<std::size_t>(action.verb) >= verbKinds().size()) {
        return fromNewerVersion();
    }
    const VerbKind& kind = kindOf(action.verb);
    for (const Parameter& parameter : kind.parameters) {
        if (parameter.isNeeded && (action.*std::get<QString Action::*>(parameter.member)).trimmed().isEmpty()) {
            return Tr::tr("Fill in its field '%1'.").arg(Tr::tr(parameter.hint.label));
        }
    }
    return targetFault(level, action.targets, kind.role);
}

QStringList ruleFaults(const Level& level, const Rule& rule) {
    QStringList faults;
    const auto add = [&](const char* label, const QString& fault) {
        if (!fault.isEmpty()) {
            faults.append(Tr::tr("%1: %2").arg(Tr::tr(label), fault));
        }
    };
    add(kindOf(rule.event).label, eventFault(level, rule));
    for (const Action& action : rule.actions) {
        add(kindOf(action.verb).label, actionFault(level, action));
    }
    return faults;
}

} // namespace psy
