#include "core/install/package_index.h"

#include "core/plb/record_reader.h"
#include "core/plb/record_writer.h"

namespace psy {
namespace {

static_assert(sizeof(PackageIndex::File) == 16 && sizeof(PackageIndex::Node) == 12);
constexpr plb::RecordFormat packageFormat{"PKG"};

template <class Io>
void describePackageIndex(Io& io, auto& index) {
    io.tag("ZPKG");
    if (const u32 version = io.derived("version", u32{1}); version != 1) {
        io.fail(Tr::tr("'%1' cannot be %2").arg("version").arg(version));
    }
    io.field("dataOffset", index.dataOffset);
    const u32 fileCount = io.derived("fileCount", static_cast<u32>(index.files.size()));
    io.field("nodeOffset", index.nodeOffset);
    const u32 nodeCount = io.derived("nodeCount", static_cast<u32>(index.nodes.size()));
    io.field("nameOffset", index.nameOffset);
    io.field("extensionOffset", index.extensionOffset);
    if (index.dataOffset > PackageIndex::maxBytes) {
        io.fail(Tr::tr("its index is larger than the limit of %1 MB").arg(PackageIndex::maxBytes >> 20));
    }
    const quint64 filesEnd = PackageIndex::headerBytes + quint64{fileCount} * sizeof(PackageIndex::File);
    const quint64 nodesEnd = index.nodeOffset + quint64{nodeCount} * sizeof(PackageIndex::Node);
    if (!std::ranges::is_sorted(std::array<quint64, 6>{filesEnd, index.nodeOffset, nodesEnd, index.nameOffset,
                                                       index.extensionOffset, index.dataOffset})) {
        io.fail(Tr::tr("its tables overlap"));
    }
    io.array("padding", index.padding[0], PackageIndex::headerBytes - 32);
    io.array("files", index.files, fileCount);
    io.array("padding", index.padding[1], index.nodeOffset - filesEnd);
    io.array("nodes", index.nodes, nodeCount);
    io.array("padding", index.padding[2], index.nameOffset - nodesEnd);
    io.array("names", index.names, index.extensionOffset - index.nameOffset);
    io.array("extensions", index.extensions, index.dataOffset - index.extensionOffset);
}

QString textOfTable(const std::vector<u8>& table, std::size_t offset) {
    const auto start = table.begin() + std::min(offset, table.size());
    const auto limit = start + std::min<qsizetype>(table.end() - start, PackageIndex::maxPathLength);
    const auto end = std::find(start, limit, 0);
    if (end == limit) {
        throw Error(Tr::tr("No file's name starts at offset %1 of its table.").arg(offset));
    }
    return QString::fromLatin1(QByteArrayView(&*start, end - start));
}

/// With a slash at its end, or empty.
QStringList folderOfEachFile(const PackageIndex& index) {
    const auto& nodes = index.nodes;
    // Whether `next` is 0 at the end of a branch is unknown, so one that names another branch is ignored.
    std::vector<bool> isBeside(1 << 16), isReached(nodes.size());
    for (const PackageIndex::Node& node : nodes) {
        isBeside[node.lower] = isBeside[node.higher] = true;
    }
    QStringList folders(std::ssize(index.files));
    std::vector<std::pair<std::size_t, QString>> waiting(nodes.empty() ? 0 : 1);
    while (!waiting.empty()) {
        const auto [number, prefix] = std::move(waiting.back());
        waiting.pop_back();
        if (number >= nodes.size() || isReached[number] || prefix.size() >= PackageIndex::maxPathLength) {
            throw Error(Tr::tr("Its tree of folders is broken at node %1.").arg(number));
        }
        isReached[number] = true;
        const PackageIndex::Node& node = nodes[number];
        const QString spelled = prefix + QLatin1Char(static_cast<char>(node.letter));
        const QString folder = spelled + '/';
        for (qsizetype file = node.firstFile; file < node.endFile; ++file) {
            if (file >= folders.size() || !folders[file].isEmpty()) {
                throw Error(Tr::tr("Its tree of folders is broken at node %1.").arg(number));
            }
            folders[file] = folder;
        }
        for (const u16 link : {node.lower, node.higher}) {
            if (link != 0) {
                waiting.emplace_back(link, prefix);
            }
        }
        if (node.next != 0 && node.next < nodes.size() && !isBeside[node.next]) {
            waiting.emplace_back(node.next, spelled);
        }
    }
    return folders;
}

} // namespace

QStringList PackageIndex::paths() const {
    constexpr std::size_t maxFiles = 65535;
    if (files.size() > maxFiles) {
        throw Error(Tr::tr("It lists %1 files, and can hold at most %2.").arg(files.size()).arg(maxFiles));
    }
    QStringList found = folderOfEachFile(*this);
    for (qsizetype number = 0; number < found.size(); ++number) {
        found[number] +=
            textOfTable(names, files[number].name) + '.' + textOfTable(extensions, files[number].extension);
    }
    return found;
}

qsizetype packageIndexSize(QByteArrayView header) {
    const u32 stated = header.size() >= 12 && header.startsWith("ZPKG") ? qFromLittleEndian<u32>(header.data() + 8) : 0;
    return stated > PackageIndex::maxBytes ? header.size() : std::max<qsizetype>(stated, header.size());
}

PackageIndex readPackageIndex(QByteArrayView bytes) {
    plb::Reader reader(bytes, packageFormat);
    PackageIndex index;
    describePackageIndex(reader, index);
    return index;
}

QByteArray writePackageIndex(const PackageIndex& index) {
    return plb::writeRecords(packageFormat, [&](plb::Writer& writer) { describePackageIndex(writer, index); });
}

plb::Inspection inspectPackageIndex(QByteArrayView bytes) {
    PackageIndex index;
    QStringList paths;
    plb::Inspection inspection = plb::inspectRecords(bytes, packageFormat, [&](plb::Reader& reader) {
        describePackageIndex(reader, index);
        paths = index.paths();
    });
    // A file's entry says little without the path that the other tables give it.
    std::vector<plb::Field> entries;
    for (int number = 0; number < paths.size(); ++number) {
        const PackageIndex::File& file = index.files[number];
        const qsizetype size = sizeof(file);
        entries.push_back({"file", number, 1, PackageIndex::headerBytes + number * size, size,
                           Tr::tr("%1: %2 bytes from offset %3")
                               .arg(paths[number], QString::number(file.size), QString::number(file.offset))});
    }
    auto& fields = inspection.fields;
    if (const auto table = std::ranges::find(fields, std::string_view("files"), &plb::Field::label);
        table != fields.end()) {
        fields.insert(table + 1, entries.begin(), entries.end());
    }
    return inspection;
}

} // namespace psy
