#pragma once

#include <QString>

namespace psy {

/// Whether a text holds each word of a search, whatever their case and accents.
bool holdsWords(const QString& text, const QString& search);

} // namespace psy
