#include "editor/features/lighting/atmosphere_display.h"

#include "core/author/props.h"
#include "core/level/queries.h"
#include "core/lighting/distance_fog.h"
#include "core/lighting/sky_light.h"
#include "core/mod/mod_settings.h"
#include "editor/features/lighting/bake_keeper.h"
#include "editor/shell/workspace.h"

#include <spdlog/spdlog.h>

namespace psy {
namespace {

/// From what the bake takes the sky and the brightest sun to be.
Sky skyOfLight(const SkyLight& light) {
    const Vec3 even = displayedLight(light.sky);
    Sky sky{even.cwiseProduct(Vec3(0.8F, 0.9F, 1.1F)), even * 1.2F, even * 0.45F};
    const auto sun = std::ranges::max_element(light.suns, {}, [](const auto& each) { return each.light.sum(); });
    if (sun != light.suns.end() && sun->light.sum() > 0 && sun->towards.allFinite()) {
        sky.sun = {sun->towards, displayedLight(sun->light / sun->light.maxCoeff() + 0.4F)};
    }
    return sky;
}

class AtmosphereDisplay : public QObject {
public:
    AtmosphereDisplay(Document& document, Workspace& workspace, const QAction* toggle)
        : m_document(document), m_workspace(workspace), m_toggle(toggle) {
        connect(toggle, &QAction::toggled, this, &AtmosphereDisplay::show);
        connect(&document, &Document::levelChanged, this, &AtmosphereDisplay::show);
        connect(&document, &Document::currentChanged, this, &AtmosphereDisplay::show);
        connect(&document.state<BakeKeeper>(), &BakeKeeper::changed, this, &AtmosphereDisplay::show);
        connect(&workspace, &Workspace::gameChanged, this, [this] {
            m_modelPath.reset();
            show();
        });
    }

private:
    void show() {
        if (!m_document.isCurrent()) {
            return;
        }
        const Level& level = m_document.level();
        const auto settings = level.components.get<ModSettings>();
        const bool isLit = m_document.state<BakeKeeper>().shownBake() != nullptr;
        Atmosphere atmosphere;
        if (const DistanceFog fog = level.components.get<DistanceFog>().valid(); fog.enabled) {
            atmosphere.fog = {fog.colour, fog.start, fog.end};
        }
        // A level that is being blocked out keeps the plain backdrop, until it is lit or given a sky.
        if (isLit || settings.sky != ModSettings().sky) {
            load(settings.sky);
            followLights(level);
            atmosphere.sky = skyOfLight(SkyLight(level, m_lights));
            atmosphere.sky->model = m_model;
        }
        m_document.state<Views>().setAtmosphere(m_toggle->isChecked() ? atmosphere : Atmosphere());
    }

    void followLights(const Level& level) {
        const NodeIds changed = level.changedSince(std::exchange(m_level, level));
        const auto isLight = [&](NodeId id) { return level.find(id) && level[id].kind() == NodeKind::Light; };
        if (!std::ranges::all_of(m_lights, isLight) || std::ranges::any_of(changed, isLight)) {
            m_lights = nodesOfKind(level, NodeKind::Light);
        }
    }

    void load(const QString& path) {
        if (std::exchange(m_modelPath, path) == path) {
            return;
        }
        m_model = nullptr;
        m_loading.start(
            [key = sceneKey(path), source = m_document.source(), game = m_workspace.game()](const Progress& progress) {
                Notes notes;
                const auto model = key.isEmpty()
                                       ? std::nullopt
                                       : loadPropModels({key}, source, gameOrNull(game), notes, progress).value(key);
                for (const QString& note : notes) {
                    spdlog::info("{}", note.toStdString());
                }
                return model ? std::make_shared<const PlacedScene>(*model) : nullptr;
            },
            [this](const std::shared_ptr<const PlacedScene>& model) {
                m_model = model;
                show();
            });
    }

    Document& m_document;
    Workspace& m_workspace;
    const QAction* m_toggle;
    /// The level in which the lights were last looked for.
    Level m_level;
    NodeIds m_lights;
    std::optional<QString> m_modelPath;
    std::shared_ptr<const PlacedScene> m_model;
    BackgroundJob m_loading;
};

} // namespace

void installAtmosphereDisplay(Workspace& workspace) {
    const QAction* toggle =
        workspace.actions().addToggle({"show.atmosphere", Tr::tr("Sky and Fog"), Menu::Show, 4}, true, [](bool) {});
    workspace.documents().forEach(
        &workspace, [&workspace, toggle](Document& document) { document.state<AtmosphereDisplay>(workspace, toggle); });
}

} // namespace psy
