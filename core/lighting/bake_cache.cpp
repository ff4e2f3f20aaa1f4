#include "core/lighting/bake_cache.h"

#include "core/base/error.h"
#include "core/base/platform.h"
#include "core/lighting/bake_inputs.h"
#include "core/plb/serializer.h"
#include "core/texture/texture.h"

#include <spdlog/spdlog.h>

#include <QCoreApplication>
#include <QDataStream>
#include <QDateTime>

namespace psy {
namespace {

/// A file is the hash of the rest, then the notes, the floors, the added textures, and the lit meshes as a PLB.
constexpr qsizetype cacheHashBytes = sizeof(quint64);

plb::Scene sceneOfFragments(const NodeIds& meshes, const std::function<const Fragments&(NodeId)>& fragmentsOf) {
    plb::Scene scene;
    for (const NodeId id : meshes) {
        scene.root.meshes.emplace_back().fragments = fragmentsOf(id);
    }
    return scene;
}

/// What a level's bake is kept under.
struct CacheKey {
    explicit CacheKey(const Level& level) {
        const BakeInputs inputs(level);
        stamp = inputs.stamp();
        for (const BakeInputs::Surface& surface : inputs.surfaces) {
            if (surface.receives() && (meshes.empty() || meshes.back() != surface.mesh)) {
                meshes.push_back(surface.mesh);
            }
        }
        // Another build may bake in another way.
        static const QByteArray program = PSYEDIT_VERSION + fileStamp(QCoreApplication::applicationFilePath()).toUtf8();
        StreamHash sources;
        sources.add(program);
        plb::write(sceneOfFragments(meshes, [&](NodeId id) -> const Fragments& { return level[id].mesh()->fragments; }),
                   [&](QByteArrayView piece) { sources.add(piece); });
        content = Hash().add(std::array{stamp, sources.value()}).value();
    }

    QString pathIn(const QString& folder) const { return folder + '/' + hashText(content) + ".bake"; }

    /// Those that take light.
    NodeIds meshes;
    quint64 stamp, content;
};

std::optional<LightBake> bakeFromBytes(QByteArrayView bytes, const CacheKey& key, const Level& level) {
    QDataStream stream(QByteArray::fromRawData(bytes.data(), bytes.size()));
    quint64 hash = 0;
    stream >> hash;
    if (bytes.size() < cacheHashBytes || hash != hashOf(bytes.sliced(cacheHashBytes), key.content)) {
        return {};
    }
    LightBake bake{
        .textures = level.textures, .firstAdded = static_cast<u32>(level.textures->size()), .stamp = key.stamp};
    QStringList names;
    QByteArray floors;
    stream >> bake.notes >> floors >> names;
    bake.floors.resize(floors.size() / sizeof(FloorLight));
    std::ranges::copy(floors, reinterpret_cast<char*>(bake.floors.data()));
    for (const QString& name : std::as_const(names)) {
        QByteArray dds;
        stream >> dds;
        bake.textures.edit().push_back(
            {{name}, LevelTexture::Origin::New, std::make_shared<const Texture>(readDds(dds))});
    }
    const plb::Scene scene = plb::read(bytes.sliced(stream.device()->pos()));
    for (std::size_t index = 0; index < key.meshes.size(); ++index) {
        const NodeId id = key.meshes[index];
        bake.meshes.insert(id, {level[id].mesh()->fragments, scene.root.meshes.at(index).fragments});
    }
    return bake;
}

QByteArray bytesOfBake(const LightBake& bake, const CacheKey& key) {
    const auto added = std::span(*bake.textures).subspan(bake.firstAdded);
    QStringList names;
    for (const LevelTexture& texture : added) {
        names.append(texture.ref.path.text);
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << quint64{0} << bake.notes
           << QByteArray(reinterpret_cast<const char*>(bake.floors.data()),
                         std::ssize(bake.floors) * qsizetype{sizeof(FloorLight)})
           << names;
    for (const LevelTexture& texture : added) {
        stream << writeDds(texture.image->frames.front());
    }
    plb::write(
        sceneOfFragments(key.meshes, [&](NodeId id) -> const Fragments& { return bake.meshes.constFind(id)->lit; }),
        [&](QByteArrayView piece) { bytes.append(piece); });
    stream.device()->seek(0);
    stream << hashOf(QByteArrayView(bytes).sliced(cacheHashBytes), key.content);
    return bytes;
}

} // namespace

BakeCache::BakeCache() : BakeCache(userFolder() + "/bakes", qint64{512} << 20) {}

std::optional<LightBake> BakeCache::load(const Level& level) const {
    try {
        const CacheKey key(level);
        QFile file(key.pathIn(m_folder));
        if (!file.exists()) {
            return {};
        }
        std::optional<LightBake> bake = bakeFromBytes(readFile(file.fileName(), m_mostBytes), key, level);
        if (bake && file.open(QIODevice::Append | QIODevice::ExistingOnly)) {
            file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
        }
        return bake;
    } catch (const Error& error) {
        spdlog::warn("A kept bake was not read: {}", error.what());
        return {};
    }
}

void BakeCache::store(const Level& level, const LightBake& bake) const {
    try {
        const CacheKey key(level);
        if (const QByteArray bytes = bytesOfBake(bake, key); bytes.size() <= m_mostBytes) {
            writeFileAndFolders(key.pathIn(m_folder), bytes);
            trim();
        }
    } catch (const Error& error) {
        spdlog::warn("A bake was not kept: {}", error.what());
    }
}

void BakeCache::trim() const {
    // A small file counts as this much, which bounds their number too.
    const qint64 leastBytes = m_mostBytes / 256;
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.bake*"}, QDir::Files, QDir::Time)) {
        bytes += std::max(file.size(), leastBytes);
        if (bytes > m_mostBytes) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace psy
