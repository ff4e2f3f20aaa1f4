#include "core/project/transfer.h"

#include "core/base/error.h"
#include "core/plb/serializer.h"
#include "core/project/side_file.h"
#include "core/texture/texture.h"

#include <QDataStream>

namespace psy {
namespace {

/// Gives each member to `exchange`, which reads or writes it.
void transferConventions(auto& conventions, auto&& exchange) {
    exchange(conventions.leaf, conventions.cube, conventions.root, conventions.tag, conventions.noNavigation,
             conventions.countByteTied, conventions.singleCellOnly);
    for (auto& octant : conventions.slotOctants) {
        exchange(octant);
    }
}

} // namespace

QByteArray packForTransfer(const Level& level) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << QByteArray(PSYEDIT_VERSION) << plb::write(sceneFromLevel(level)) << writeSideFile(level);
    transferConventions(level.conventions, [&](const auto&... values) { (out << ... << values); });
    for (const LevelTexture& texture : *level.textures) {
        out << texture.origin << texture.file
            << (texture.image ? writeDds(texture.image->frames.front()) : QByteArray());
    }
    return bytes;
}

Level unpackTransfer(const QByteArray& bytes) {
    QDataStream in(bytes);
    QByteArray version;
    QByteArray scene;
    QByteArray side;
    in >> version >> scene >> side;
    if (version != PSYEDIT_VERSION) {
        throw Error(Tr::tr("The clipboard comes from another version of PsyEdit."));
    }
    Level level = levelFromScene(plb::read(scene));
    if (!side.isEmpty()) {
        applySideFile(level, parseSideFile(side));
    }
    transferConventions(level.conventions, [&](auto&... values) { (in >> ... >> values); });
    for (LevelTexture& texture : level.textures.edit()) {
        QByteArray dds;
        in >> texture.origin >> texture.file >> dds;
        if (dds.isEmpty()) {
            texture.origin = LevelTexture::Origin::Missing;
        } else {
            texture.image = std::make_shared<Texture>(readDds(dds));
        }
    }
    return level;
}

} // namespace psy
