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

    void palettesAndPixelArtStayExact() {
        const auto swatches = [](int width, int height, int run) {
            Image image{width, height};
            for (int at = 0; at < width * height; ++at) {
                const int cell = at % width / run + 31 * (at / width / run);
                image.pixels.push_back({u8(cell * 37), u8(cell * 101 / 3), u8(cell * 59), 255});
            }
            return image;
        };
        for (const Image& image :
             {swatches(256, 1, 1), swatches(10, 3, 1), swatches(48, 48, 1), swatches(500, 300, 5)}) {
            const Texture texture = makeTexture(image);
            QVERIFY(textureFromImageFile(writeDds(texture.frames[0])).frames == texture.frames);
            const Image stored = decodeFrame(texture.frames[0]);
            for (int at = 0; at < image.width * image.height; ++at) {
                const int x = (2 * (at % image.width) + 1) * stored.width / (2 * image.width);
                const int y = (2 * (at / image.width) + 1) * stored.height / (2 * image.height);
                QVERIFY(stored.pixels[y * stored.width + x] == image.pixels[at]);
            }
        }
        QCOMPARE(makeTexture(swatches(128, 128, 1)).frames[0].format, PixelFormat::Dxt1);
        QCOMPARE(makeTexture(swatches(16, 16, 1), 0, Pixels::Crisp).frames[0].width, 128);
    }

    void aTgaHasAlphaOnlyIfItSaysSo() {
        QByteArray tga = readFile(dataPath("faults/noalpha.tga"));
        QVERIFY(decodeImageFile(tga).pixels[7] == (Rgba{200, 40, 40, 255}));
        tga[17] = 0x28;
        QCOMPARE(decodeImageFile(tga).pixels[7].a, 0);
    }

    void runLengthBmpsAreRead() {
        const QByteArray bmp = readFile(dataPath("faults/rle8.bmp"));
        const Image image = decodeImageFile(bmp);
        QCOMPARE(QSize(image.width, image.height), QSize(37, 21));
        // The bottom row starts with six of colour 1 and one of colour 3.
        QVERIFY(image.pixels[20 * 37 + 5] == (Rgba{0x24, 0x19, 0x1A, 255}));
        QVERIFY(image.pixels[20 * 37 + 6] == (Rgba{0x2B, 0x1F, 0x5A, 255}));
        QVERIFY(errorFrom([&] { decodeImageFile(bmp.chopped(99)); }).contains("ends too soon"));

        // Four bits to a pixel: a run of 1, 3, 1, then 3, 1, 3 as they are.
        QByteArray nibbles = bmp.left(1162) + QByteArray::fromHex("0313 0003 3130 0001");
        nibbles[28] = 4;
        nibbles[30] = 2;
        const Image read = decodeImageFile(nibbles);
        for (int x = 0; x < 6; ++x) {
            QCOMPARE(read.pixels[20 * 37 + x].r, x % 2 == 0 ? 0x24 : 0x2B);
        }
    }

    void newerDdsHeadersAreReadAndACubeMapGivesItsFirstFace() {
        QByteArray dds = readFile(dataPath("faults/dx10_565.dds")).replace(148, 2, QByteArray::fromHex("1ff8"));
        QVERIFY(decodeImageFile(dds).pixels[0] == (Rgba{255, 0, 255, 255}));
        dds[128] = 98;
        QVERIFY(errorFrom([&] { readDds(dds); }).contains("BC7"));

        const QByteArray cube = readFile(dataPath("faults/cube.dds"));
        QCOMPARE(textureFromImageFile(cube).frames[0].faceCount, 6);
        QCOMPARE(writeDds(flatTextureFromImageFile(cube).frames[0]).size(), 128 + 32 + 3 * 8);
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
