#include "core/install/pack.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/file_part.h"
#include "core/level/texture_edits.h"
#include "core/plb/serializer.h"

#include <QFileInfo>

namespace psy {
namespace {

/// Maps the file, so that only the pages with headers are read from disk.
PackIndex indexPackFile(const QString& path) {
    PackIndex index;
    viewFile(path, [&](QByteArrayView bytes, const ByteSink&) {
        index = namingFile(path, [&] { return indexPack(bytes); });
    });
    return index;
}

PackScene tailScene(PackScene::Kind kind, const QString& name, QByteArrayView rest, qsizetype offset) {
    PackScene found{kind, name, offset};
    qsizetype size = 0;
    try {
        std::tie(found.scene, size) = plb::readPrefix(rest);
    } catch (const Error& error) {
        found.problem = error.message();
        // The tail stores no sizes, so a scene that cannot be read is taken to end where the next one starts.
        const qsizetype next = rest.indexOf("CYSP", 1);
        size = next < 0 ? rest.size() : next;
    }
    found.bytes = rest.first(size).toByteArray();
    return found;
}

} // namespace

bool PackScene::isSkipped() const {
    const std::optional<u32> version = plb::peekVersion(bytes);
    return version && (*version < plb::oldestVersion || *version > plb::newestVersion);
}

const plb::Scene& PackScene::require(const QString& packPath) const {
    if (!scene) {
        throw Error(packPath, Tr::tr("'%1': %2").arg(name, problem));
    }
    return *scene;
}

std::vector<PackScene> splitTail(const QByteArray& tail, const QString& levelName, qsizetype tailOffset) {
    std::vector<PackScene> scenes;
    constexpr int mostFailures = 16; // Each may have read all the rest before it failed.
    int failures = 0;
    qsizetype at = 0;
    const auto take = [&](PackScene::Kind kind, const QString& name) {
        if (at < tail.size() && failures < mostFailures) {
            scenes.push_back(tailScene(kind, name, QByteArrayView(tail).sliced(at), tailOffset + at));
            at += scenes.back().bytes.size();
            failures += scenes.back().scene ? 0 : 1;
        }
    };
    take(PackScene::Kind::Level, levelName);
    if (!scenes.empty() && scenes.front().scene) {
        const std::vector<plb::String> references = scenes.front().scene->root.references;
        for (const plb::String& reference : references) {
            take(PackScene::Kind::Referenced, reference.text);
        }
    }
    return scenes;
}

QString sceneKey(const QString& storedPath) {
    const QString key = textureKey(storedPath);
    return key.endsWith(".plb") ? key.chopped(4) : key;
}

bool isPackPath(const QString& path) {
    return path.endsWith(".ppf", Qt::CaseInsensitive);
}

Pack::Pack(const QString& path) : m_path(path), m_index(indexPackFile(path)) {
    for (std::size_t at = 0; at < m_index.textures.size(); ++at) {
        const PackTexture& texture = m_index.textures[at];
        const QString key = textureKey(texture.name);
        if (texture.problem.isEmpty() && (!m_textures.contains(key) || texture.language == PackTexture::english ||
                                          (texture.language == PackTexture::everyLanguage &&
                                           m_index.textures[m_textures[key]].language > PackTexture::english))) {
            m_textures.insert(key, at);
        }
    }
    for (std::size_t at = m_index.models.size(); at-- > 0;) {
        m_models.insert(sceneKey(m_index.models[at].name), at);
    }
}

QString Pack::name() const {
    return QFileInfo(m_path).completeBaseName();
}

const PackTexture* Pack::findTexture(const QString& storedPath) const {
    const auto found = m_textures.find(textureKey(storedPath));
    return found == m_textures.end() ? nullptr : &m_index.textures[*found];
}

const PackModel* Pack::findModel(const QString& storedPath) const {
    const auto found = m_models.find(sceneKey(storedPath));
    return found == m_models.end() ? nullptr : &m_index.models[*found];
}

QByteArray Pack::bytes(ByteSpan span) const {
    return FilePart{m_path, span.offset, span.size}.read();
}

Texture Pack::texture(const PackTexture& entry) const {
    if (!entry.problem.isEmpty()) {
        throw Error(m_path, Tr::tr("texture '%1': %2").arg(entry.name, entry.problem));
    }
    Texture texture = entry.shape;
    const qsizetype start = entry.pixels.front().offset;
    const QByteArray stored = bytes({start, entry.pixels.back().offset + entry.pixels.back().size - start});
    for (std::size_t frame = 0; frame < texture.frames.size(); ++frame) {
        texture.frames[frame].pixels = stored.mid(entry.pixels[frame].offset - start, entry.pixels[frame].size);
    }
    return texture;
}

PackScene Pack::model(const PackModel& entry) const {
    PackScene found{PackScene::Kind::Model, entry.name, entry.span.offset, bytes(entry.span)};
    try {
        found.scene = plb::read(found.bytes);
    } catch (const Error& error) {
        found.problem = error.message();
    }
    return found;
}

std::vector<PackScene> Pack::levelScenes() const {
    return splitTail(bytes(m_index.tail), name(), m_index.tail.offset);
}

std::vector<PackScene> Pack::allScenes() const {
    std::vector<PackScene> scenes = levelScenes();
    for (const PackModel& entry : m_index.models) {
        scenes.push_back(model(entry));
    }
    return scenes;
}

} // namespace psy
