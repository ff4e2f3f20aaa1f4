#include "editor/document/saving.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/level_file.h"
#include "core/project/side_file.h"

#include <spdlog/spdlog.h>

#include <QDir>

namespace psy {
namespace {

struct LastSave {
    std::shared_ptr<SideFileWriter> writer = std::make_shared<SideFileWriter>();
};

} // namespace

QString levelStamp(const QString& path) {
    const QString level = fileStamp(path);
    return level.isEmpty() ? level : level + ' ' + fileStamp(sideFilePath(path));
}

bool isChangedOnDisk(const Document& document) {
    const QString now = levelStamp(document.path());
    return !now.isEmpty() && now != document.file().stamp;
}

void writeDocument(Document& document, const QString& path, const std::function<void()>& saved) {
    document.tasks().enqueue(Tr::tr("Save"), [&document, path, saved] {
        const bool wasOurs = path == document.path() && !isChangedOnDisk(document);
        const auto write = [path, from = document.path(), level = document.levelToSave(),
                            writer = document.state<LastSave>().writer](const Progress& progress) {
            Level whole = level;
            if (!from.isEmpty() && from != path) {
                adoptClips(whole, from);
            }
            saveLevelFile(whole, path, {.backup = true, .writer = writer}, progress);
        };
        const auto done = [&document, path, saved] {
            document.setFile({path, path, levelStamp(path)});
            document.setModified(false);
            spdlog::info("{}", Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)).toStdString());
            if (saved) {
                saved();
            }
        };
        // What a failed save has left behind is not another program's doing.
        const auto abandoned = [&document, path, wasOurs] {
            if (wasOurs) {
                document.setFile({path, document.source(), levelStamp(path)});
            }
        };
        return Task{write, done, abandoned};
    });
}

} // namespace psy
