#pragma once

#include "core/logic/cutscenes/new_blocks.h"

#include <QColor>

/// What the parts of a cutscene are called, and look like.
namespace psy {

QString nameOf(const Level& level, const Who& who);
QString trackKindLabel(TrackKind kind);
QString trackIconName(TrackKind kind);
QString choiceLabel(BlockChoice choice);
QString blockLabel(const Level& level, const Block& block);
QColor blockColour(const Block& block);

} // namespace psy
