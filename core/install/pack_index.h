#pragma once

#include "core/texture/texture.h"

#include <QStringList>

/// Where things lie in a level pack (PPF). Indexing reads only headers, and decodes no pixel.
namespace psy {

struct ByteSpan {
    qsizetype offset = 0;
    qsizetype size = 0;
};

struct PackTexture {
    static constexpr int everyLanguage = -1, english = 0;

    QString name;
    int language = everyLanguage;
    /// Why it cannot be read. If so, it has no frames.
    QString problem;
    /// The frames without their pixels, which lie at the matching span.
    Texture shape;
    std::vector<ByteSpan> pixels;
    qsizetype offset = 0;
};

struct PackModel {
    QString name;
    ByteSpan span;
};

/// A script class, such as "Global.Props.Geometry", and its compiled Lua.
struct PackClass {
    QString name;
    ByteSpan span;
};

struct PackIndex {
    /// The 2005 disc release stores no size with a texture.
    bool isDiscRelease = false;
    std::vector<PackTexture> textures;
    std::vector<PackModel> models;
    std::vector<PackClass> classes;
    /// The level and the scenes that it refers to. Empty in common.ppf.
    ByteSpan tail;
    /// Why the rest of the pack cannot be read, with the offset. What came before is listed.
    QString problem;
};

/// Throws only if the bytes are no pack at all.
PackIndex indexPack(QByteArrayView bytes);

} // namespace psy
