#include "core/project/transfer.h"

#include "core/base/error.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"
#include "core/project/side_file.h"
#include "core/texture/texture.h"

#include <QDataStream>

namespace psy {
namespace {

QByteArray transferVersion() {
    return PSYEDIT_VERSION " " + QByteArray::number(sideFileVersion);
}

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
    out << transferVersion() << plb::write(sceneFromLevel(level)) << writeSideFile(level, 0, {}) << level.lineage;
    transferConventions(level.conventions, [&](const auto&... values) { (out << ... << values); });
    for (const LevelTexture& texture : *level.textures) {
        out << texture.origin << texture.file << static_cast<quint32>(texture.image ? texture.image->frames.size() : 0);
        if (texture.image) {
            out << texture.image->framesPerSecond;
            for (const Texture::Frame& frame : texture.image->frames) {
                out << writeDds(frame);
            }
        }
    }
    return bytes;
}

Level unpackTransfer(const QByteArray& bytes) {
    QDataStream in(bytes);
    QByteArray version;
    QByteArray scene;
    QByteArray side;
    in >> version >> scene >> side;
    if (version != transferVersion()) {
        throw Error(Tr::tr("The clipboard comes from another version of PsyEdit."));
    }
    Level level = levelFromScene(plb::read(scene));
    if (!side.isEmpty()) {
        applySideFile(level, parseSideFile(side), 0, {});
    }
    in >> level.lineage;
    transferConventions(level.conventions, [&](auto&... values) { (in >> ... >> values); });
    for (LevelTexture& texture : level.textures.edit()) {
        quint32 frameCount = 0;
        in >> texture.origin >> texture.file >> frameCount;
        if (frameCount == 0) {
            texture.origin = LevelTexture::Origin::Missing;
            continue;
        }
        Texture image;
        in >> image.framesPerSecond;
        for (QByteArray dds; image.frames.size() < frameCount;) {
            in >> dds;
            image.frames.push_back(readDds(dds).frames.front());
        }
        texture.image = std::make_shared<Texture>(std::move(image));
    }
    return level;
}

} // namespace psy
