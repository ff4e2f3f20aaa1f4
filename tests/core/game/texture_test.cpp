#include "core/base/files.h"
#include "core/texture/texture.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

namespace psy::test {

class TextureTest : public QObject {
    Q_OBJECT

    static QByteArray firstPixel(const Texture::Frame& frame, int mip = 0) {
        const Rgba pixel = decodeFrame(frame, mip).pixels.front();
        return QByteArray(reinterpret_cast<const char*>(&pixel), 4).toHex();
    }
    static Image filled(int width, int height, Rgba colour) {
        return {width, height, std::vector<Rgba>(width * height, colour)};
    }

private Q_SLOTS:
    void everyFormatDecodesAndSurvivesDds() {
        using enum PixelFormat;
        const std::vector<std::tuple<PixelFormat, QByteArray, QByteArray>> cases{
            {Bgra8, "10203040", "30201040"},
            {Bgrx8, "10203040", "302010ff"},
            {Bgr8, "102030", "302010ff"},
            {A4R4G4B4, "2143", "33221144"},
            {A1R5G5B5, "007c", "ff000000"},
            {X1R5G5B5, "e003", "00ff00ff"},
            {R5G6B5, "1ff8", "ff00ffff"},
            {Alpha8, "40", "ffffff40"},
            {Luminance8, "40", "404040ff"},
            {Luminance8Alternate, "41", "414141ff"},
            {Dxt1, "00f81f0001000000", "0000ffff"},
            {Dxt1, "1f0000f803000000", "00000000"},
            {Dxt3, "0300000000000000e007000000000000", "00ff0033"},
            {Dxt5, "8040010000000000e007000000000000", "00ff0040"},
            {V8U8, "7f00", "ff80ffff"},
            {V16U16, "00000080", "8000ffff"},
            {Palette8, "01", "07060508"}};
        for (const auto& [format, stored, expected] : cases) {
            const QByteArray palette = QByteArray::fromHex("0102030405060708").leftJustified(1024, 0);
            const Texture::Frame frame{format, 1, 1, 1, 1, palette, QByteArray::fromHex(stored)};
            QCOMPARE(firstPixel(frame), expected);
            QCOMPARE(firstPixel(readDds(writeDds(frame)).frames.front()), expected);
        }
    }

    void ddsWithRedFirstIsReordered() {
        QByteArray dds = writeDds({PixelFormat::Bgra8, 1, 1, 1, 1, {}, QByteArray::fromHex("10203040")});
        dds.replace(92, 12, QByteArray::fromHex("ff000000 00ff0000 0000ff00"));
        QCOMPARE(firstPixel(readDds(dds).frames.front()), "10203040");
    }

    void anySizeBecomesAPowerOfTwoWithAllMips() {
        const Texture::Frame frame = makeTexture(filled(100, 33, {255, 0, 0, 255})).frames.front();
        QCOMPARE(frame.format, PixelFormat::Dxt1);
        QCOMPARE(QSize(frame.width, frame.height), QSize(128, 32));
        QCOMPARE(frame.mipCount, 8);
        QCOMPARE(frame.pixels.size(), 8 * (256 + 64 + 16 + 4 + 2 + 1 + 1 + 1));
        QCOMPARE(firstPixel(frame, 7), "ff0000ff");
        QCOMPARE(writeDds(frame).mid(84, 4), "DXT1");
        QVERIFY(textureFromImageFile(writeDds(frame)).frames.front() == frame);
    }

    void alphaChoosesTheFormatAndHiddenColourDoesNotBleed() {
        QCOMPARE(makeTexture(filled(8, 8, {0, 0, 0, 100})).frames.front().format, PixelFormat::Dxt5);
        Image leaf = filled(8, 8, {0, 255, 0, 255});
        leaf.pixels[0] = {255, 0, 255, 0};
        QCOMPARE(alphaUseOf(leaf), AlphaUse::CutOut);
        const Texture::Frame frame = makeTexture(leaf).frames.front();
        QCOMPARE(frame.format, PixelFormat::Dxt1);
        QCOMPARE(firstPixel(frame).right(2), "00");
        QCOMPARE(firstPixel(frame, 1), "00ff00ff");
    }

    void imageFilesAreReadOrRefusedWithTheCause() {
        const Image image{2, 1, {{1, 2, 3, 4}, {5, 6, 7, 8}}};
        QVERIFY(decodeImageFile(encodePng(image)).pixels == image.pixels);

        const auto tga = [](const char* size) {
            return QByteArray::fromHex(QByteArray("000002000000000000000000") + size + "1820");
        };
        QVERIFY(decodeImageFile(tga("01000100") + "abc").pixels.front() == (Rgba{'c', 'b', 'a', 255}));
        QVERIFY(errorFrom([&] { decodeImageFile(tga("40004000") + QByteArray(500, 0)); }).contains("ends too soon"));
        QVERIFY(errorFrom([&] { decodeImageFile(tga("00500100")); }).contains("20480 × 1"));
        QVERIFY(errorFrom([] { decodeImageFile("plain text"); }).contains("not a PNG"));

        const QByteArray dds = writeDds(makeTexture(image).frames.front());
        for (qsizetype size = 0; size < dds.size(); ++size) {
            QVERIFY(!errorFrom([&] { readDds(dds.left(size)); }).isEmpty());
        }
    }
};

PSY_TEST_SUITE(TextureTest)

} // namespace psy::test

#include "texture_test.moc"
