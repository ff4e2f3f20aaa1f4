#include "core/logic/play/play_log.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace psy {
namespace {

constexpr std::size_t mostWaitingEntries = 20'000;
constexpr qsizetype mostSaidOnce = 1000;

const QHash<QString, const char*>& standInSentences() {
    static const QHash<QString, const char*> sentences{
        // What happens.
        {"checkpoint", QT_TRANSLATE_NOOP("psy::Tr", "The checkpoint is now “%1”.")},
        {"hurt", QT_TRANSLATE_NOOP("psy::Tr", "Raz is hurt. Health: %1")},
        {"healed", QT_TRANSLATE_NOOP("psy::Tr", "Raz is healed. Health: %1")},
        {"died", QT_TRANSLATE_NOOP("psy::Tr", "Raz dies.")},
        {"fell", QT_TRANSLATE_NOOP("psy::Tr", "Raz falls out of the level.")},
        {"respawned", QT_TRANSLATE_NOOP("psy::Tr", "Raz respawns.")},
        {"noLives", QT_TRANSLATE_NOOP("psy::Tr", "Raz has no lives left, so the game would send him out of the level. "
                                                 "The playtest goes on.")},
        {"taken", QT_TRANSLATE_NOOP("psy::Tr", "Raz takes “%1”.")},
        {"defeated", QT_TRANSLATE_NOOP("psy::Tr", "Raz defeats “%1”.")},
        {"squeezed",
         QT_TRANSLATE_NOOP("psy::Tr", "“%1” leaves Raz no room, so the playtest lets it pass through him.")},
        {"powerOn", QT_TRANSLATE_NOOP("psy::Tr", "Power given: %1")},
        {"powerOff", QT_TRANSLATE_NOOP("psy::Tr", "Power taken away: %1")},
        {"leaves", QT_TRANSLATE_NOOP("psy::Tr", "The level %1 is loaded next.")},
        {"sound", QT_TRANSLATE_NOOP("psy::Tr", "Sound: %1")},
        {"music", QT_TRANSLATE_NOOP("psy::Tr", "Music: %1")},
        {"noMusic", QT_TRANSLATE_NOOP("psy::Tr", "The music stops.")},
        {"mood", QT_TRANSLATE_NOOP("psy::Tr", "Mood of the music: %1")},
        {"ambience", QT_TRANSLATE_NOOP("psy::Tr", "Ambience: %1")},
        {"skipped", QT_TRANSLATE_NOOP("psy::Tr", "The cutscene is skipped.")},
        {"noClip",
         QT_TRANSLATE_NOOP("psy::Tr", "The clip %1 cannot be found or read, so the playtest does not show it.")},
        {"notShown", QT_TRANSLATE_NOOP("psy::Tr", "The playtest does not show what %1 does.")},
        {"unknownClass", QT_TRANSLATE_NOOP("psy::Tr", "The class %1 is not known, so its entities do nothing here.")},
        {"domain", QT_TRANSLATE_NOOP("psy::Tr", "The playtest stops and hides the entities of the domain “%1”, but not "
                                                "its meshes.")},
        // Warnings.
        {"noFloor", QT_TRANSLATE_NOOP("psy::Tr", "Raz died before he reached a floor. Is there one below where he "
                                                 "starts?")},
        {"argumentCount", QT_TRANSLATE_NOOP("psy::Tr", "%1 does nothing, because it is given the wrong number of "
                                                       "arguments: %2.")},
        {"badArgument", QT_TRANSLATE_NOOP("psy::Tr", "%1 does nothing, because its argument %2 cannot be %3.")},
        {"removed", QT_TRANSLATE_NOOP("psy::Tr", "%1 does nothing, because “%2” has been removed.")},
        {"notFound", QT_TRANSLATE_NOOP("psy::Tr", "There is no entity named “%1”.")},
        {"noTrigger", QT_TRANSLATE_NOOP("psy::Tr", "There is no trigger named “%1”.")},
        {"noBox", QT_TRANSLATE_NOOP("psy::Tr", "“%1” does nothing, because there is no trigger named “%2”.")},
        {"noState", QT_TRANSLATE_NOOP("psy::Tr", "“%1” has no state named “%2”.")},
        {"noDestination", QT_TRANSLATE_NOOP("psy::Tr", "The teleporter “%1” has no destination.")},
        {"timerId", QT_TRANSLATE_NOOP("psy::Tr", "The id of a timer must be a string that the game does not use "
                                                 "itself, unlike %1.")},
        {"notSimulated", QT_TRANSLATE_NOOP("psy::Tr", "“%1” does not run, because a Geometry needs bForceSimulate = 1 "
                                                      "for that.")},
        {"notAwake", QT_TRANSLATE_NOOP("psy::Tr", "The enemy “%1” was spawned with no call of its scriptSpawned.")},
        {"badVariables", QT_TRANSLATE_NOOP("psy::Tr", "The variables of “%1” could not all be set.")},
        {"noParentCall", QT_TRANSLATE_NOOP("psy::Tr", "%2 of the class %1 must call the same method of its parent.")},
        {"nested", QT_TRANSLATE_NOOP("psy::Tr", "The cutscene “%1” cannot start during another.")},
        // Errors.
        {"cannotWait", QT_TRANSLATE_NOOP("psy::Tr", "%1 waits, which is possible only within a state.")},
        {"noClass", QT_TRANSLATE_NOOP("psy::Tr", "There is no class %1.")},
        {"noConstructor", QT_TRANSLATE_NOOP("psy::Tr", "%1 must define a function %2 that returns a new object.")},
        {"noCheckpoint", QT_TRANSLATE_NOOP("psy::Tr", "The checkpoint “%1” is no entity of this level.")},
        {"noArrival", QT_TRANSLATE_NOOP("psy::Tr", "Raz is to arrive at “%1”, which is no entity of this level.")},
    };
    return sentences;
}

} // namespace

QString standInSentence(const QString& key, const QStringList& blanks) {
    const char* english = standInSentences().value(key);
    QString sentence = english ? Tr::tr(english) : key;
    switch (blanks.size()) {
    case 0:
        return sentence;
    case 1:
        return sentence.arg(blanks[0]);
    case 2:
        return sentence.arg(blanks[0], blanks[1]);
    default:
        return sentence.arg(blanks[0], blanks[1], blanks[2]);
    }
}

void PlayLog::append(Entry entry) {
    if (m_entries.size() < mostWaitingEntries) {
        m_entries.push_back(std::move(entry));
    } else {
        ++m_leftOut;
    }
}

void PlayLog::add(Entry::Kind kind, const QString& text) {
    append({kind, m_seconds, text});
}

void PlayLog::addRule(RulePlace rule) {
    append({Entry::Kind::Rule, m_seconds, {}, rule});
}

void PlayLog::addOnce(const QString& text, bool isWarning) {
    if (m_saidOnce.contains(text)) {
        return;
    }
    if (m_saidOnce.size() < mostSaidOnce) {
        m_saidOnce.insert(text);
    }
    append({.kind = Entry::Kind::Game, .seconds = m_seconds, .text = text, .isWarning = isWarning});
}

void PlayLog::addError(const LuaError& error, const Playable& level) {
    sayWhatWasLeftOut();
    Entry entry{Entry::Kind::Error, m_seconds, error.message()};
    if (const auto script = level.scripts.find(error.file); script != level.scripts.end()) {
        entry.file = error.file;
        entry.line = error.line;
        if (!script->source.isEmpty()) {
            entry.text = LuaError(QFileInfo(script->source).fileName(), error.line, error.cause).message();
        }
    }
    m_entries.push_back(entry);
}

void PlayLog::sayWhatWasLeftOut() {
    if (m_leftOut > 0) {
        m_entries.push_back({Entry::Kind::Game, m_seconds,
                             Tr::tr("Entries that the log had no room for: %L1").arg(std::exchange(m_leftOut, 0))});
    }
}

std::vector<PlayLog::Entry> PlayLog::take() {
    sayWhatWasLeftOut();
    return std::exchange(m_entries, {});
}

} // namespace psy
