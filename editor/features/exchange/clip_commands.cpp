#include "core/author/cutting/finished_level.h"
#include "core/author/props.h"
#include "core/base/error.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/exchange/raz_model.h"
#include "core/install/clip_finder.h"
#include "core/level/clip_fitting.h"
#include "core/level/copy_edits.h"
#include "core/level/report.h"
#include "editor/features/exchange/clip_chooser.h"
#include "editor/features/exchange/exchange.h"
#include "editor/features/game/game_features.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"
#include "render/rigged_model.h"

namespace psy {
namespace {

/// What clips are made for or exported with.
struct ClipSubject {
    QString name;
    Level scene;
    NodeId top = rootNode;
};

/// Finds it on a worker. `node` is a mesh or an entity, or noNode for Raz.
struct ClipSubjectSearch {
    const Game* install() const { return gameOrNull(game); }

    ClipSubject find(const Level& level, const Progress& progress) const {
        if (node == noNode) {
            ClipSubject raz{"Raz", findRazModel(game.value(), progress).second};
            raz.scene.edit(rootNode).setName(raz.name);
            return raz;
        }
        if (!level.find(node)) {
            throw Cancelled();
        }
        ClipSubject subject{level[node].name(), level,
                            level[node].kind() == NodeKind::Domain ? node : rigTopOf(level, node)};
        if (const QString key = shownModelKey(level[node]); subject.top == noNode && !key.isEmpty()) {
            Notes notes;
            const std::optional<Level> model = loadPropModels({key}, levelPath, install(), notes, progress).value(key);
            if (!model) {
                throw Error(notes.join(' '));
            }
            subject = {QFileInfo(key).completeBaseName(), *model};
            subject.scene.edit(rootNode).setName(subject.name);
        }
        if (subject.top == noNode || RiggedModel(subject.scene, subject.top).isEmpty()) {
            throw Error(
                Tr::tr("'%1' has no skeleton and no blend shapes. Select a rigged mesh, or an entity that shows one.")
                    .arg(level[node].name()));
        }
        return subject;
    }

    NodeId node;
    QString levelPath;
    std::optional<Game> game;
};

ClipSubjectSearch searchFor(Workspace& workspace, bool isRaz) {
    workspace.commitTyping();
    const Document& document = workspace.document();
    return {isRaz ? noNode : document.selection().back(), document.source(), workspace.game()};
}

void chooseAndImportClips(Workspace& workspace, const ClipSubjectSearch& search) {
    const QString title = Tr::tr("Import Clips");
    askForFiles(workspace, title, Tr::tr("Models (%1)").arg("*.glb *.gltf *.fbx"),
                [=, &workspace](const QStringList& paths) {
                    workspace.document().edit(title, [=](Edit& edit) {
                        const ClipSubject subject = search.find(edit.level, edit.progress.silent());
                        float done = 0;
                        for (const QString& path : paths) {
                            const float start = std::exchange(done, done + 1 / static_cast<float>(paths.size()));
                            const OwnClips clips = importClips(path, subject.scene, subject.top, {search.install()},
                                                               edit.notes, edit.progress.part(start, done));
                            Report imported;
                            for (const QString& clipPath : addOwnClips(edit.level, clips)) {
                                imported.add(Tr::tr("Imported the clips %1."), clipPath);
                            }
                            edit.notes = imported.notes() + edit.notes;
                        }
                    });
                });
}

struct ClipOffer {
    ClipSubject subject;
    std::vector<ListedClip> clips;
};

ClipOffer clipOfferFor(const ClipSubjectSearch& search, const Level& level, const Progress& progress) {
    ClipOffer offer{search.find(level, progress.part(0, 0.3F))};
    const ClipPlaces places{ownClips(level), search.levelPath, search.game};
    offer.clips = places.fitting(RiggedModel(offer.subject.scene, offer.subject.top), progress.part(0.3F, 1)).clips;
    return offer;
}

void exportWithClips(Workspace& workspace, const ClipSubjectSearch& search, const ClipSubject& subject,
                     const QStringList& clipPaths, const QString& path) {
    const auto work = [=](const Level& level, const Progress& progress) {
        ClipFinder finder(ownClips(level), search.levelPath, search.install());
        OwnClips clips;
        for (const QString& clipPath : clipPaths) {
            progress.report(0);
            clips.list.push_back({clipPath, finder.find(clipPath).value_or(FoundClip()).files});
        }
        Level model =
            subject.top == rootNode ? subject.scene : extractNodes(withoutCutters(subject.scene), NodeIds{subject.top});
        model.components.set(std::move(clips));
        Notes notes{Tr::tr("Exported %1").arg(QDir::toNativeSeparators(path))};
        exportGltf(model, path, notes, progress);
        return notes;
    };
    workspace.document().read(Tr::tr("Export with Clips"), work,
                              [&workspace](const Notes& notes) { workspace.notify(notes); });
}

void chooseAndExportClips(Workspace& workspace, const ClipSubjectSearch& search) {
    const QString title = Tr::tr("Export with Clips");
    const auto list = [search](const Level& level, const Progress& progress) {
        return clipOfferFor(search, level, progress);
    };
    workspace.document().read(title, list, [=, &workspace](const ClipOffer& offer) {
        auto* chooser = new ClipChooser(offer.subject.name, offer.clips, &workspace);
        showDialog(workspace, chooser, [=, &workspace, subject = offer.subject] {
            askWhereToSave(workspace, title, Tr::tr("glTF (*.glb *.gltf)"), clipFileName(subject.name) + ".glb",
                           [=, &workspace, chosen = chooser->chosen()](const QString& path) {
                               exportWithClips(workspace, search, subject, chosen, path);
                           });
        });
    });
}

} // namespace

void installClipCommands(Workspace& workspace) {
    const auto add = [&](const char* id, const QString& text, int group, bool isRaz, auto* command) {
        const auto run = [=, &workspace] { command(workspace, searchFor(workspace, isRaz)); };
        workspace.actions().add({.id = id,
                                 .text = text,
                                 .menu = Menu::File,
                                 .group = group,
                                 .enabled = isRaz ? Requirement() : objectsAreSelected(workspace)},
                                [=, &workspace] { isRaz ? requireGame(workspace, run) : run(); });
    };
    add("clips.import", Tr::tr("Import Clips for Selection…"), 1, false, chooseAndImportClips);
    add("clips.importForRaz", Tr::tr("Import Clips for Raz…"), 1, true, chooseAndImportClips);
    add("clips.export", Tr::tr("Export Selection with Clips…"), 2, false, chooseAndExportClips);
    add("clips.exportRaz", Tr::tr("Export Raz with Clips…"), 2, true, chooseAndExportClips);
}

} // namespace psy
