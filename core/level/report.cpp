#include "core/level/report.h"

#include "core/base/tr.h"

namespace psy {

void Report::add(const QString& sentence, const QString& name) {
    const std::scoped_lock lock(m_mutex);
    m_names[sentence].insert(name);
}

Notes Report::notes() const {
    constexpr qsizetype shownNames = 5;
    Notes notes;
    for (const auto& [sentence, names] : m_names) {
        QStringList shown;
        for (auto name = names.begin(); name != names.end() && shown.size() < shownNames; ++name) {
            shown.append('\'' + *name + '\'');
        }
        const qsizetype rest = std::ssize(names) - shown.size();
        const QString list =
            rest > 0 ? Tr::tr("%1 and %2 more").arg(shown.join(", "), QString::number(rest)) : shown.join(", ");
        notes.append(sentence.contains("%1") ? sentence.arg(list) : sentence);
    }
    return notes;
}

} // namespace psy
