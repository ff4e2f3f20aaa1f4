#pragma once

#include "core/level/level.h"

#include <QMap>

/// Made-up level packs and installs.
namespace psy::test {

struct StoredTexture {
    QByteArray name;
    u32 format = 0;
    u32 type = 0;
    u32 width = 1, height = 1, mips = 1;
    /// All that follows the frame's header.
    QByteArray pixels = QByteArray(4, '\xFF');
};

struct StoredPack {
    std::vector<StoredTexture> textures;
    std::vector<std::pair<QByteArray, QByteArray>> models;
    QByteArray tail;
    bool isDiscRelease = false;

    QByteArray bytes() const;
};

/// Writes a pack into the install at `root`, making it if need be, and returns its path.
QString installPack(const QString& root, const QString& name, const QByteArray& bytes);
/// Copies tests/data/game to `root`.
void installSampleGame(const QString& root);
QString samplePack(const QString& install = "game");

/// A level with ground enough to settle every convention.
Level groundLevel(const Conventions& conventions = {});
/// The content of every file under a folder, by relative path.
QMap<QString, QByteArray> filesUnder(const QString& folder);

/// The message of the Error that `work` throws. Empty if it throws none.
QString errorFrom(const std::function<void()>& work);

} // namespace psy::test
