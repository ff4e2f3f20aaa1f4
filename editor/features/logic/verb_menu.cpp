#include "editor/features/logic/verb_menu.h"

#include "core/base/tr.h"
#include "core/logic/rule_kinds.h"

#include <QMenu>

namespace psy {

QMenu* verbMenu(QWidget& parent, const std::function<void(Verb)>& chosen, bool offersWait) {
    using enum Verb;
    const std::vector<std::pair<QString, std::vector<Verb>>> groups{
        {Tr::tr("Movers and timers"), {Start, Stop, Reverse, SendBack}},
        {Tr::tr("Objects and enemies"), {Spawn, Remove, Show, Hide, PlayClip}},
        {Tr::tr("Raz"), {Checkpoint, Teleport, Throw, Hurt, Heal, Kill, GivePower, PlayRazClip}},
        {Tr::tr("Sound and picture"), {PlayCutscene, Sound, Music, FadeOut, FadeIn, Fog, ClearFog}},
        {Tr::tr("Flags and counters"), {SetFlag, ClearFlag, Count, ResetCounter}}};
    auto* menu = new QMenu(&parent);
    QSet<int> listed;
    const auto add = [&](QMenu& to, Verb verb) {
        listed.insert(static_cast<int>(verb));
        to.addAction(Tr::tr(kindOf(verb).label), [chosen, verb] { chosen(verb); });
    };
    for (const auto& [title, verbs] : groups) {
        QMenu* group = menu->addMenu(title);
        for (const Verb verb : verbs) {
            add(*group, verb);
        }
    }
    menu->addSeparator();
    for (int number = 0; number < std::ssize(verbKinds()); ++number) {
        if (!listed.contains(number) && (offersWait || static_cast<Verb>(number) != Wait)) {
            add(*menu, static_cast<Verb>(number));
        }
    }
    return menu;
}

} // namespace psy
