#pragma once

#include "core/plb/serializer.h"

/// The tables at the start of PsychonautsData2.pkg, as docs/formats.md describes them.
namespace psy {

struct PackageIndex {
    static constexpr qsizetype headerBytes = 512;
    /// A larger index is refused. The game's has half a megabyte.
    static constexpr u32 maxBytes = 64 << 20;
    static constexpr qsizetype maxPathLength = 1024;

#pragma pack(push, 1)
    struct File {
        u8 unknownBefore;
        u16 extension;
        u8 unknownAfter;
        u32 name, offset, size;
    };
#pragma pack(pop)
    /// One letter of a ternary search tree of folders.
    struct Node {
        u8 letter, unknown;
        u16 lower, higher, next, firstFile, endFile;
    };

    u32 dataOffset = 0, nodeOffset = 0, nameOffset = 0, extensionOffset = 0;
    std::vector<File> files;
    std::vector<Node> nodes;
    std::vector<u8> names, extensions;
    /// Before the files, the nodes and the names.
    std::array<std::vector<u8>, 3> padding;

    /// Of each file, as stored: make it safe before using it on a disk. Throws if the tables do not fit together.
    QStringList paths() const;
};

/// How much of a package is its index, going by the header. As much as is there, if that makes no sense.
qsizetype packageIndexSize(QByteArrayView header);

PackageIndex readPackageIndex(QByteArrayView bytes);
QByteArray writePackageIndex(const PackageIndex& index);
plb::Inspection inspectPackageIndex(QByteArrayView bytes);

} // namespace psy
