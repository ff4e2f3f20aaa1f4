#include "core/level/own_clips.h"

#include "core/animation/serializer.h"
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

/// Empty if there is none.
QString partOfClip(const QString& file, const QString& extension) {
    const QFileInfo info(file);
    const QString stem = info.path() + '/' + info.completeBaseName() + '.';
    for (const QString& candidate : {stem + extension, stem + extension.toUpper()}) {
        if (QFileInfo(candidate).isFile()) {
            return candidate;
        }
    }
    return info.suffix().toLower() == extension && info.isFile() ? file : QString();
}

} // namespace

ClipFiles readClipFiles(const QString& file) {
    const auto read = [&](const QString& extension) {
        const QString part = file.isEmpty() ? file : partOfClip(file, extension);
        return part.isEmpty() ? QByteArray() : readFile(part, maxAnimationBytes);
    };
    if (file.endsWith(".pba", Qt::CaseInsensitive)) {
        return {.pba = read("pba")};
    }
    const QByteArray jan = read("jan");
    return jan.isEmpty() ? ClipFiles() : ClipFiles{jan, read("pba"), read("eve")};
}

QString OwnClip::stamp() const {
    return !isHeld() ? file.path + fileStamp(file.path) + fileStamp(partOfClip(file.path, "pba"))
                     : hashText(Hash().add(held.jan).add(held.pba).value());
}

const OwnClip* OwnClips::find(const QString& path) const {
    const QString wanted = tidyClipPath(path);
    const auto found = std::ranges::find_if(
        list, [&](const OwnClip& clip) { return clip.path.compare(wanted, Qt::CaseInsensitive) == 0; });
    return found == list.end() ? nullptr : &*found;
}

void OwnClips::gain(const OwnClips& other) {
    const auto originOf = [](const OwnClip& clip) {
        return clip.source.path.isEmpty() ? clip.file.path : clip.source.path + '\n' + clip.sourceName;
    };
    ClipPaths paths;
    QHash<QString, std::size_t> byOrigin, byPath;
    for (std::size_t index = 0; index < list.size(); ++index) {
        paths.reserve(list[index].path);
        byOrigin.insert(originOf(list[index]), index);
        byPath.insert(clipKey(list[index].path), index);
    }
    byOrigin.remove({});
    for (OwnClip clip : other.list) {
        if (const auto same = byOrigin.constFind(originOf(clip)); same != byOrigin.cend()) {
            OwnClip& old = list[*same];
            if (const ClipFiles before = old.bytes(), now = clip.bytes(); now != ClipFiles() && now != before) {
                old.earlier << hashText(hashOf(before.jan)) << hashText(hashOf(before.pba));
                old.held = now;
            }
        } else if (const auto rival = byPath.constFind(clipKey(clip.path));
                   rival == byPath.cend() || list[*rival].bytes() != clip.bytes()) {
            clip.path = paths.claim(clip.path);
            list.push_back(std::move(clip));
        }
    }
}

const OwnClips& ownClips(const Level& level) {
    static const OwnClips none;
    const auto* clips = level.components.find<OwnClips>();
    return clips ? *clips : none;
}

QString tidyClipPath(const QString& typed) {
    static const QRegularExpression around(R"(^[\s"'/]+|[\s"']+$)"), slashes(R"([/\\]+)");
    const QString path = typed.normalized(QString::NormalizationForm_C).replace(slashes, "/").remove(around);
    const bool hasExtension = path.endsWith(".jan", Qt::CaseInsensitive) || path.endsWith(".pba", Qt::CaseInsensitive);
    return hasExtension || path.isEmpty() ? path : path + ".jan";
}

QString clipKey(const QString& path) {
    return tidyClipPath(path).toLower();
}

QString clipName(const QString& path) {
    return QFileInfo(tidyClipPath(path)).completeBaseName();
}

QString clipFolder(const QString& name) {
    return "Anims/" + clipFileName(name) + '/';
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
