#pragma once

#include "core/level/level.h"

#include <QCommandLineParser>

namespace psy::cli {

enum class LightChoice { AsSaved, None, Vertex, Lightmap };

QCommandLineOption lightOption();
/// Throws an Error for a word that it does not know.
LightChoice lightChoiceFrom(const QCommandLineParser& options);
inline bool bakes(LightChoice choice) {
    return choice == LightChoice::Vertex || choice == LightChoice::Lightmap;
}
/// The level's other light settings stay.
Level withLight(Level level, LightChoice choice);
/// As applyBakedLight, with what the bake has to say.
void bakeWithNotes(Level& level, Notes& notes);

} // namespace psy::cli
