#include "core/level/own_clips.h"

#include "core/animation/serializer.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/names.h"
#include "core/level/component_type.h"

#include <QRegularExpression>

namespace psy {

PSY_COMPONENT(OwnClips);

namespace {

/// Of ".jan" and ".pba".
constexpr qsizetype clipExtensionLength = 4;

QString clipStemKey(const QString& path) {
    return clipKey(path).chopped(clipExtensionLength);
}

/// Events are never imported, so those that lie beside the old one stay.
void renewClip(OwnClip& old, const OwnClip& fresh) {
    constexpr qsizetype mostVersions = 50;
    if (const ClipFiles before = old.bytes(); clipHash(fresh.held) != clipHash(before)) {
        old.held = {fresh.held.jan, fresh.held.pba, before.eve};
    }
    old.source = fresh.source;
    old.sourceName = fresh.sourceName;
    old.versions.removeIf([&](const QString& version) { return fresh.versions.contains(version); });
    old.versions += fresh.versions;
    old.versions.remove(0, std::max<qsizetype>(old.versions.size() - mostVersions, 0));
}

} // namespace

std::optional<QString> clipPartBeside(const QString& file, const QString& extension) {
    const QFileInfo info(file);
    const QString stem = info.path() + '/' + info.completeBaseName() + '.';
    for (const QString& candidate :
         {info.suffix().toLower() == extension ? file : QString(), stem + extension, stem + extension.toUpper()}) {
        if (!file.isEmpty() && QFileInfo(candidate).isFile()) {
            return candidate;
        }
    }
    return {};
}

ClipFiles readClipFiles(const QString& file) {
    const auto read = [&](const QString& extension) {
        const std::optional<QString> part = clipPartBeside(file, extension);
        return part ? readFile(*part, maxAnimationBytes) : QByteArray();
    };
    if (file.endsWith(".pba", Qt::CaseInsensitive)) {
        return {.pba = read("pba")};
    }
    const QByteArray jan = read("jan");
    return jan.isEmpty() ? ClipFiles() : ClipFiles{jan, read("pba"), read("eve")};
}

QString clipHash(const ClipFiles& files) {
    return hashText(Hash().add(files.jan).add(files.pba).value());
}

Clip OwnClip::clip() const {
    const ClipFiles files = bytes();
    if (files.isEmpty()) {
        throw Error(file.path, Tr::tr("The clip's file is missing or empty."));
    }
    return namingFile(isHeld() ? path : file.path, [&] { return Clip(files); });
}

QString OwnClip::stamp() const {
    return isHeld()
               ? clipHash(held)
               : file.path + fileStamp(file.path) + fileStamp(clipPartBeside(file.path, "pba").value_or(QString()));
}

const OwnClip* OwnClips::find(const QString& path) const {
    const QString wanted = storableName(tidyClipPath(path));
    const auto found = std::ranges::find_if(
        list, [&](const OwnClip& clip) { return clip.path.compare(wanted, Qt::CaseInsensitive) == 0; });
    return found == list.end() ? nullptr : &*found;
}

QStringList OwnClips::gain(const OwnClips& other) {
    ClipPaths paths;
    QHash<std::pair<QString, QString>, std::size_t> bySource;
    QHash<QString, std::size_t> byPath;
    for (std::size_t index = 0; index < list.size(); ++index) {
        paths.reserve(list[index].path);
        bySource.insert({list[index].source.path, list[index].sourceName}, index);
        byPath.insert(clipKey(list[index].path), index);
    }
    QStringList gained;
    for (const OwnClip& clip : other.list) {
        const bool isImported = clip.isHeld() && !clip.source.path.isEmpty();
        std::size_t index = isImported ? bySource.value({clip.source.path, clip.sourceName}, list.size()) : list.size();
        const std::size_t rival = byPath.value(clipKey(clip.path), list.size());
        if (index == list.size() && rival < list.size() && clipHash(list[rival].bytes()) == clipHash(clip.bytes())) {
            index = rival;
        }
        if (index == list.size()) {
            list.emplace_back(clip).path = paths.claim(clip.path);
        } else if (isImported) {
            renewClip(list[index], clip);
        }
        gained.append(list[index].path);
    }
    return gained;
}

const OwnClips& ownClips(const Level& level) {
    static const OwnClips none;
    const auto* clips = level.components.find<OwnClips>();
    return clips ? *clips : none;
}

QStringList addOwnClips(Level& level, const OwnClips& clips) {
    OwnClips all = ownClips(level);
    QStringList paths = all.gain(clips);
    if (all != ownClips(level)) {
        level.components.set(std::move(all));
    }
    return paths;
}

QString tidyClipPath(const QString& typed) {
    static const QRegularExpression around(R"(^[\s"'/]+|[\s"']+$)"), slashes(R"([/\\]+)");
    const QString path = typed.normalized(QString::NormalizationForm_C).replace(slashes, "/").remove(around);
    const bool hasExtension = path.endsWith(".jan", Qt::CaseInsensitive) || path.endsWith(".pba", Qt::CaseInsensitive);
    return hasExtension || path.isEmpty() ? path : path + ".jan";
}

QString clipKey(const QString& path) {
    return storableName(tidyClipPath(path)).toLower();
}

QString clipName(const QString& path) {
    return QFileInfo(tidyClipPath(path)).completeBaseName();
}

QString clipFolder(const QString& name) {
    return "Anims/" + safeRelativePath(storableName(name).replace('/', '_').replace('\\', '_')) + '/';
}

QString clipFileName(const QString& name) {
    constexpr qsizetype longest = 80;
    static const QRegularExpression unsafe(R"([^A-Za-z0-9_.() +-]+|\.{2,})"), ends(R"(^[. ]+|[. ]+$)");
    const QString plain = storableName(withoutAccents(name)).replace(unsafe, "_").left(longest).remove(ends);
    return safeRelativePath(plain.isEmpty() ? QStringLiteral("clip") : plain);
}

void ClipPaths::reserve(const QString& path) {
    if (!tidyClipPath(path).isEmpty()) {
        m_taken.insert(clipStemKey(path));
    }
}

QString ClipPaths::claim(const QString& path) {
    const QString wanted = tidyClipPath(path).isEmpty() ? QStringLiteral("Anims/clip.jan") : tidyClipPath(path);
    QString free = wanted;
    for (int& number = m_lastNumbers[clipStemKey(wanted)]; m_taken.contains(clipStemKey(free));) {
        free = wanted.chopped(clipExtensionLength) + '_' + QString::number(++number + 1) +
               wanted.right(clipExtensionLength);
    }
    reserve(free);
    return free;
}

} // namespace psy
