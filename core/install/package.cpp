#include "core/install/package.h"

#include "core/base/error.h"
#include "core/install/package_index.h"
#include "core/level/texture_edits.h"

namespace psy {

bool isPackagePath(const QString& path) {
    return path.endsWith(".pkg", Qt::CaseInsensitive);
}

QByteArray packageIndexBytes(const QString& path) {
    const FilePart whole{path};
    return whole.readStart(packageIndexSize(whole.readStart(PackageIndex::headerBytes)));
}

QString gamePathKey(const QString& storedPath) {
    // textureKey drops a texture's extension, which here tells files apart.
    return textureKey(storedPath + '.').chopped(1);
}

Package::Package(const QString& path) : m_path(path) {
    const QByteArray bytes = packageIndexBytes(path);
    namingFile(path, [&] {
        const PackageIndex index = readPackageIndex(bytes);
        const QStringList paths = index.paths();
        const qint64 packageSize = QFileInfo(path).size();
        for (qsizetype number = 0; number < paths.size(); ++number) {
            const FilePart& file = m_files.emplace_back(
                FilePart{path, index.files[number].offset, index.files[number].size, paths[number]});
            if (file.offset + file.size > packageSize) {
                throw Error(Tr::tr("File %1 of its index runs past its end.").arg(number));
            }
            const QString key = gamePathKey(file.innerPath);
            m_numbers.insert(key, m_numbers.value(key, number));
        }
    });
}

const FilePart* Package::find(const QString& storedPath) const {
    const auto found = m_numbers.find(gamePathKey(storedPath));
    return found == m_numbers.end() ? nullptr : &m_files[*found];
}

} // namespace psy
