#include "core/base/tr.h"
#include "core/optimise/atlas.h"
#include "core/optimise/lods.h"
#include "editor/features/exchange/exchange.h"
#include "editor/features/exchange/optimise_dialog.h"

namespace psy {
namespace {

template <class Tool, class Options>
OptimiseDialog::Operation withOptions(Tool tool, Options options) {
    return [=](Level& level, std::span<const NodeId> meshes, Notes& notes, const Progress& progress) {
        tool(level, meshes, options, notes, progress);
    };
}

void offerMerging(Workspace& workspace, const QString& title, const QString& explanation,
                  decltype(&mergeFragments) tool) {
    auto* dialog = new OptimiseDialog(workspace, title, explanation);
    const auto join = dialog->addCheck(Tr::tr("Join static meshes that share a material"), MergeOptions().joinMeshes);
    dialog->start([=] { return withOptions(tool, MergeOptions{join()}); });
}

void offerLods(Workspace& workspace) {
    auto* dialog = new OptimiseDialog(
        workspace, Tr::tr("Generate Levels of Detail"),
        Tr::tr("Adds simpler copies of each mesh, which the game draws from far away. Collision stays as it is."));
    const LodOptions defaults;
    const auto levels = dialog->addNumber(Tr::tr("Simpler levels"), defaults.levels, 1, 7, 0);
    const auto percent = dialog->addNumber(Tr::tr("Triangles that each keeps, in %"), 100 * defaults.share, 5, 80, 0);
    const auto pixels =
        dialog->addNumber(Tr::tr("Difference allowed, in pixels"), defaults.tolerancePixels, 0.5, 50, 1);
    const auto replace = dialog->addCheck(Tr::tr("Replace levels of detail that meshes have"), defaults.replace);
    dialog->start([=] {
        return withOptions(&generateLods, LodOptions{static_cast<int>(levels()), static_cast<float>(percent() / 100),
                                                     static_cast<float>(pixels()), replace()});
    });
}

} // namespace

void installOptimiseCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    actions.add({"optimise.merge", Tr::tr("&Merge Fragments…"), Menu::Optimise}, [&workspace] {
        offerMerging(workspace, Tr::tr("Merge Fragments"),
                     Tr::tr("Each fragment is a draw call. Merges those that share a material, and orders their "
                            "vertices for the cache."),
                     &mergeFragments);
    });
    actions.add({"optimise.lods", Tr::tr("Generate &Levels of Detail…"), Menu::Optimise},
                [&workspace] { offerLods(workspace); });
    actions.add({"optimise.atlas", Tr::tr("Build Texture &Atlases…"), Menu::Optimise}, [&workspace] {
        offerMerging(
            workspace, Tr::tr("Build Texture Atlases"),
            Tr::tr(
                "Packs textures that do not tile, and plain colours, on shared sheets, and then merges the fragments."),
            &buildAtlases);
    });
}

} // namespace psy
