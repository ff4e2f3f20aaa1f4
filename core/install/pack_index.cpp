#include "core/install/pack_index.h"

#include "core/base/error.h"
#include "core/texture/pixel_format.h"

#include <QtEndian>
#include <bit>
#include <cmath>

namespace psy {
namespace {

/// Assumed: what format 1 is in a pack that stores no texture sizes to tell by.
constexpr PixelFormat discReleaseFormat1 = PixelFormat::Bgr8;

constexpr int mostLanguages = 64;

/// Reads forwards through a part of the pack. Offsets count from the start of the file.
class PackCursor {
public:
    PackCursor(QByteArrayView file, ByteSpan part) : m_file(file), m_at(part.offset), m_end(part.offset + part.size) {}

    qsizetype offset() const { return m_at; }
    ByteSpan rest() const { return {m_at, m_end - m_at}; }
    [[noreturn]] void fail(const QString& cause) const {
        throw Error(Tr::tr("%1 (at offset %2)").arg(cause, QString::number(m_at)));
    }

    ByteSpan skip(qsizetype size) {
        if (size > m_end - m_at) {
            fail(Tr::tr("the data ends too soon: %1 bytes are needed, and %2 are left").arg(size).arg(m_end - m_at));
        }
        return {std::exchange(m_at, m_at + size), size};
    }
    QByteArrayView bytes(qsizetype size) { return m_file.sliced(skip(size).offset, size); }
    template <class T>
    T number() {
        return qFromLittleEndian<T>(bytes(sizeof(T)).data());
    }
    QString string16() {
        const QByteArrayView stored = bytes(number<u16>());
        return QString::fromLatin1(stored.data(), qstrnlen(stored.data(), stored.size()));
    }
    PackCursor sizedPart() { return {m_file, skip(number<u32>())}; }

    /// Passes `marker` if it comes next.
    bool accept(QByteArrayView marker) {
        const bool found = m_file.sliced(m_at, m_end - m_at).startsWith(marker);
        m_at += found ? marker.size() : 0;
        return found;
    }
    void expect(const char* tag) {
        if (!accept(tag)) {
            fail(Tr::tr("\"%1\" was expected").arg(tag));
        }
    }

private:
    QByteArrayView m_file;
    qsizetype m_at;
    qsizetype m_end;
};

void indexFrame(PackCursor& cursor, PackTexture& texture, PixelFormat format1) {
    cursor.skip(4);
    const u32 format = cursor.number<u32>();
    const u32 type = cursor.number<u32>();
    cursor.skip(4);
    const u32 width = cursor.number<u32>();
    const u32 height = cursor.number<u32>();
    const u32 mips = cursor.number<u32>();
    cursor.skip(16);
    if (type > 1) {
        cursor.fail(Tr::tr("the layout of textures of type %1 is not known").arg(type));
    }
    if (format > static_cast<u32>(PixelFormat::Palette8)) {
        cursor.fail(Tr::tr("pixel format %1 is not known").arg(format));
    }
    requireImageSize(width, height);
    Texture::Frame frame{format == 1 ? format1 : static_cast<PixelFormat>(format), static_cast<int>(width),
                         static_cast<int>(height)};
    if (mips > static_cast<u32>(fullMipCount(frame.width, frame.height))) {
        cursor.fail(Tr::tr("%1 mips are too many for its size").arg(mips));
    }
    frame.mipCount = static_cast<int>(mips > 0 ? mips : std::bit_width(std::min(width, height)));
    frame.faceCount = type == 1 ? 6 : 1;
    if (frame.format == PixelFormat::Palette8 && cursor.number<u16>() != 0) {
        frame.palette = cursor.bytes(1024).toByteArray();
    }
    texture.pixels.push_back(cursor.skip(frameBytes(frame)));
    texture.shape.frames.push_back(std::move(frame));
}

/// Returns whether the texture could be read. If not, it is left with its problem and no frames.
bool indexTexture(PackCursor& cursor, PackTexture& texture, PixelFormat format1) {
    texture = {.language = texture.language, .offset = cursor.offset()};
    try {
        cursor.skip(12);
        const bool named = cursor.number<u32>() != 0;
        const bool animated = cursor.number<u32>() != 0;
        cursor.skip(20);
        texture.name = named ? cursor.string16() : QString();
        u32 frames = 1;
        if (animated) {
            frames = cursor.number<u32>();
            cursor.skip(12);
            const auto rate = cursor.number<float>();
            texture.shape.framesPerSecond = std::isfinite(rate) ? std::clamp(rate, 0.0F, 1000.0F) : 0;
            cursor.skip(8);
        }
        if (frames == 0) {
            cursor.fail(Tr::tr("the animation has no frames"));
        }
        for (u32 frame = 0; frame < frames; ++frame) {
            indexFrame(cursor, texture, format1);
        }
    } catch (const Error& error) {
        texture = {texture.name, texture.language, error.message(), {}, {}, texture.offset};
    }
    return texture.problem.isEmpty();
}

void indexTextures(PackCursor& cursor, int language, PackIndex& index) {
    for (int left = cursor.number<u16>(); left > 0; --left) {
        if (index.isDiscRelease) {
            PackTexture& texture = index.textures.emplace_back(PackTexture{.language = language});
            if (!indexTexture(cursor, texture, discReleaseFormat1)) {
                throw Error(Tr::tr("texture '%1': %2. A pack of the 2005 release stores no texture sizes, so what "
                                   "follows it cannot be read.")
                                .arg(texture.name, texture.problem));
            }
            continue;
        }
        cursor.expect(" XT1");
        const PackCursor body = cursor.sizedPart();
        PackTexture& texture = index.textures.emplace_back(PackTexture{.language = language});
        // Only the size tells whether format 1 has four bytes to a pixel or three.
        if (PackCursor wide = body; !indexTexture(wide, texture, PixelFormat::Bgrx8)) {
            PackCursor narrow = body;
            indexTexture(narrow, texture, PixelFormat::Bgr8);
        }
    }
}

void indexLanguages(PackCursor& cursor, PackIndex& index) {
    for (int blocks = 1; cursor.accept("\xFF\xFF"); ++blocks) {
        if (blocks > mostLanguages) {
            cursor.fail(Tr::tr("it has more than %1 languages").arg(mostLanguages));
        }
        const int language = cursor.number<u16>();
        PackCursor block = cursor.sizedPart();
        try {
            indexTextures(block, language, index);
        } catch (const Error& error) { // The block's size lets the rest be read.
            index.textures.push_back({.language = language, .problem = error.message(), .offset = block.offset()});
        }
    }
}

bool acceptVersion(PackCursor& cursor, const char* marker) {
    const bool found = cursor.accept(marker);
    if (const u16 version = found ? cursor.number<u16>() : 1; version != 1) {
        cursor.fail(Tr::tr("pack version %1 is not known").arg(version));
    }
    return found;
}

void indexModelsAndScripts(PackCursor& cursor, PackIndex& index) {
    cursor.expect("MPAK");
    for (int left = cursor.number<u16>(); left > 0; --left) {
        const QString name = cursor.string16();
        cursor.skip(2);
        index.models.push_back({name, cursor.sizedPart().rest()});
    }
    const bool scriptsHavePaths = acceptVersion(cursor, "\xFC\xFC");
    for (int left = cursor.number<u16>(); left > 0; --left) {
        const QString name = cursor.string16();
        index.classes.push_back({name, cursor.sizedPart().rest()});
    }
    for (int left = cursor.number<u16>(); left > 0; --left) {
        if (scriptsHavePaths) {
            cursor.string16();
        }
        cursor.sizedPart();
    }
}

} // namespace

PackIndex indexPack(QByteArrayView bytes) {
    PackCursor cursor(bytes, {0, bytes.size()});
    if (!cursor.accept("PPAK")) {
        throw Error(Tr::tr("This is not a level pack, which starts with \"PPAK\"."));
    }
    PackIndex index;
    try {
        index.isDiscRelease = !acceptVersion(cursor, "\xFD\xFD");
        indexLanguages(cursor, index);
        indexTextures(cursor, PackTexture::everyLanguage, index);
        indexModelsAndScripts(cursor, index);
        index.tail = cursor.rest();
    } catch (const Error& error) {
        index.problem = error.message();
    }
    return index;
}

} // namespace psy
