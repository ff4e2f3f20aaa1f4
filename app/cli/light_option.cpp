#include "app/cli/light_option.h"

#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/level/report.h"
#include "core/lighting/bake.h"
#include "core/lighting/bake_inputs.h"
#include "core/lighting/bake_settings.h"

namespace psy::cli {

QCommandLineOption lightOption() {
    return {"light",
            Tr::tr("Bakes the light as \"lightmap\" or \"vertex\", or \"none\" of it, whatever the level says."),
            "KIND"};
}

LightChoice lightChoiceFrom(const QCommandLineParser& options) {
    const qsizetype index =
        QStringList{"none", "vertex", "lightmap"}.indexOf(options.value("light").trimmed().toLower());
    if (options.isSet("light") && index < 0) {
        throw Error(Tr::tr("--light needs lightmap, vertex or none, not \"%1\".").arg(options.value("light")));
    }
    return static_cast<LightChoice>(index + 1);
}

Level withLight(Level level, LightChoice choice) {
    if (auto lighting = level.components.get<Lighting>(); bakes(choice)) {
        lighting.enabled = true;
        lighting.kind = choice == LightChoice::Vertex ? Lighting::Kind::Vertex : Lighting::Kind::Lightmap;
        level.components.set(lighting);
    } else if (choice == LightChoice::None && std::exchange(lighting.enabled, false)) {
        level.components.set(lighting);
    }
    return level;
}

void bakeWithNotes(Level& level, Notes& notes) {
    if (level.components.get<Lighting>().enabled) {
        const LightBake bake = bakeLight(level);
        notes += bake.notes;
        Report kept;
        for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
            if (level[id].components.get<MeshLighting>().bake == MeshLighting::Bake::Automatic &&
                hasOwnLighting(*level[id].mesh())) {
                kept.add(Tr::tr("These meshes came with vertex colours or a lightmap, and were not baked: %1. To bake "
                                "them, change \"Bake\" in the editor's inspector."),
                         level[id].name());
            }
        }
        notes += kept.notes();
        applyBake(level, bake);
    }
}

} // namespace psy::cli
