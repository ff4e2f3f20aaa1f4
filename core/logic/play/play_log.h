#pragma once

#include "core/logic/lua/machine.h"
#include "core/logic/play/playtest.h"

#include <QSet>

namespace psy {

/// The entries that wait for `Playtest::takeLog`, in bounded room.
class PlayLog {
public:
    using Entry = Playtest::LogEntry;

    /// The time of the entries from now on.
    void setSeconds(double seconds) { m_seconds = seconds; }

    void add(Entry::Kind kind, const QString& text);
    void addRule(RulePlace rule);
    /// Unless the run has had the same text before.
    void addOnce(const QString& text, bool isWarning);
    /// There is always room for it.
    void addError(const LuaError& error, const Playable& level);

    std::vector<Entry> take();

private:
    void append(Entry entry);
    void sayWhatWasLeftOut();

    std::vector<Entry> m_entries;
    QSet<QString> m_saidOnce;
    qint64 m_leftOut = 0;
    double m_seconds = 0;
};

/// The sentence that the stand-in's Lua names by `key`, in the user's language, with its blanks filled.
QString standInSentence(const QString& key, const QStringList& blanks);

} // namespace psy
