#pragma once

#include "core/base/progress.h"
#include "core/exchange/model/import_options.h"
#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy {

/// Where a node of the level came from.
struct NodeSource {
    /// Tells it from the model's other nodes, and stays the same when the model is exported again.
    QString key;
    /// For each fragment.
    QStringList materialNames;
};

struct Assembly {
    Level level;
    std::map<NodeId, NodeSource> sources;
    /// See ImportLink.
    QStringList partialTextures;
};

/// Makes a settled level of a model.
Assembly assembleLevel(Model model, const ImportOptions& options, Report& report, const Progress& progress);

} // namespace psy
