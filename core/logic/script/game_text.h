#pragma once

#include <QString>

namespace psy {

/// A designer's text in Latin-1, with plain quotes, dashes and letters for those that have an obvious equivalent.
/// Throws an Error that names a character that has none.
QString gameText(const QString& text);

/// The same for text that the game shows. It takes a word between slashes for a line code, so slashes become bars.
QString gameMessage(const QString& text);

/// ASCII letters, digits and underscores, and different for different texts.
QString savedKeyPart(const QString& text);

} // namespace psy
