#pragma once

#include "core/install/game.h"

#include <functional>

namespace psy {

/// What `learn` gives, which is kept in the user's folder until one of `files` changes. `topic` tells an install's
/// answers apart.
QByteArray rememberedAnswer(const Game& game, const QString& topic, const QStringList& files,
                            const std::function<QByteArray()>& learn);

} // namespace psy
