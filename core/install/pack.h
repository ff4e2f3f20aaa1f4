#pragma once

#include "core/install/pack_index.h"
#include "core/plb/records.h"

#include <QHash>

namespace psy {

/// A scene of a pack, read as far as it can be.
struct PackScene {
    enum class Kind { Level, Referenced, Model };

    Kind kind = Kind::Model;
    QString name;
    /// Where `bytes` lie in the pack.
    qsizetype offset = 0;
    QByteArray bytes;
    std::optional<plb::Scene> scene;
    /// Why there is no `scene`.
    QString problem;

    /// Whether it has a version that the game itself refuses.
    bool isSkipped() const;
    /// The scene, or else throws its problem.
    const plb::Scene& require(const QString& packPath) const;
};

/// The level in a pack's tail, then the scenes that it refers to.
std::vector<PackScene> splitTail(const QByteArray& tail, const QString& levelName, qsizetype tailOffset = 0);

/// What two spellings of one scene's path have in common.
QString sceneKey(const QString& storedPath);

/// A level pack on disk. It holds only the index, and reads the rest when asked, on any thread.
class Pack {
public:
    /// Throws an Error that names the file.
    explicit Pack(const QString& path);

    const QString& path() const { return m_path; }
    /// The file's name without its extension, which is the level's.
    QString name() const;
    const PackIndex& index() const { return m_index; }

    /// A readable texture, in English if it has languages. Null if there is none.
    const PackTexture* findTexture(const QString& storedPath) const;
    const PackModel* findModel(const QString& storedPath) const;

    QByteArray bytes(ByteSpan span) const;
    /// Throws the texture's problem.
    Texture texture(const PackTexture& entry) const;
    PackScene model(const PackModel& entry) const;
    /// The level, then the scenes that it refers to. Empty for common.ppf.
    std::vector<PackScene> levelScenes() const;
    /// Those, then every model.
    std::vector<PackScene> allScenes() const;

private:
    QString m_path;
    PackIndex m_index;
    QHash<QString, std::size_t> m_textures;
    QHash<QString, std::size_t> m_models;
};

bool isPackPath(const QString& path);

} // namespace psy
