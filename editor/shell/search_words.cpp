#include "editor/shell/search_words.h"

#include "core/base/names.h"

#include <algorithm>

namespace psy {

bool holdsWords(const QString& text, const QString& search) {
    const QString plain = withoutAccents(text);
    return std::ranges::all_of(withoutAccents(search).simplified().split(' '),
                               [&](const QString& word) { return plain.contains(word, Qt::CaseInsensitive); });
}

} // namespace psy
