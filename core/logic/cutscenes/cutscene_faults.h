#pragma once

#include "core/logic/cutscene.h"

/// Why a cutscene, or a part of it, would not do what it seems to, in a sentence for the designer. Empty if it would.
namespace psy {

QString blockFault(const Level& level, const Track& track, const Block& block);
/// Of its actor.
QString trackFault(const Level& level, const Track& track);
/// All of the above for what is on, each with its time, and those of the whole.
QStringList cutsceneFaults(const Level& level, NodeId id);
/// Of the first block that aims at Raz, if none has placed him by then.
QString guessAboutRaz(const Level& level, NodeId id);

/// Such as "Orbit at 2.5 s: " and the message.
QString aboutBlock(const Block& block, const QString& message);

} // namespace psy
