#pragma once

#include "editor/features/cutscenes/scene_elements.h"
#include "editor/shell/timeline/timeline_items.h"

/// Between a cutscene and the timeline that shows it.
namespace psy {

/// `addKey` is the shortcut that makes a block.
std::vector<TimelineTrack> timelineTracks(Document& document, const Cutscene& scene, const QString& addKey);
/// Why a block cannot work. Empty if nothing is wrong.
QString blockFault(Document& document, const Track& track, const Block& block);

QString dragLabel(const TimelineDrag& drag);
/// Of the selected parts.
EditFunction dragEdit(NodeId scene, const TimelineDrag& drag);

} // namespace psy
