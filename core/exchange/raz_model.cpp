#include "core/exchange/raz_model.h"

#include "core/base/error.h"
#include "core/install/clip_finder.h"
#include "core/level/clip_fitting.h"
#include "core/logic/raz_clips.h"

namespace psy {

// Open assumption: his model is named after him, as his clips' folder is.
std::pair<QString, Level> findRazModel(const Game& game, const Progress& progress) {
    const std::optional<FoundClip> standing = ClipFinder({}, {}, &game).find(razStandingClip);
    Resources resources({}, &game);
    QStringList paths;
    for (const auto& pack : standing ? game.packs(progress) : std::vector<std::shared_ptr<const Pack>>()) {
        std::ranges::transform(pack->index().models, std::back_inserter(paths), &PackModel::name);
    }
    for (const Resources::Located& loose : resources.list("characters", ".plb")) {
        paths.append(loose.path);
    }
    paths = paths.filter("dart", Qt::CaseInsensitive);
    paths.removeDuplicates();
    std::ranges::stable_sort(paths, {}, [](const QString& path) {
        return std::pair(!path.contains("dartnew.", Qt::CaseInsensitive), path.size());
    });
    for (const QString& path : standing ? paths : QStringList()) {
        progress.report(1);
        try {
            Notes unheard;
            if (const auto model = resources.findScene(path, unheard);
                model && ClipFitter(*model).bestFor(*standing->clip)) {
                return {path, *model};
            }
        } catch (const Error&) { // Another may serve.
            continue;
        }
    }
    throw Error(game.folder(), Tr::tr("Raz's model was not found. Place it from the Game panel, and select it."));
}

} // namespace psy
