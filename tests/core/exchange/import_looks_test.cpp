#include "core/base/files.h"
#include "core/exchange/gltf_export.h"
#include "core/level/queries.h"
#include "tests/core/exchange/importing.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace psy::test {

/// The quads of the OBJ, FBX and Collada files stand from 0 to 100 in X and Y. Those of the glTF files lie within 200
/// of the origin, with UVs from 0 to 2. q.png is red and green above, and blue and yellow below.
class ImportLooksTest : public QObject {
    Q_OBJECT

    static Eigen::AlignedBox2f uvRange(const Level& level) {
        Eigen::AlignedBox2f range;
        const Geometry drawn = drawnGeometry(level);
        for (const Vec2& uv : drawn.uvSets.at(0)) {
            range.extend(uv);
        }
        return range;
    }
    static QByteArray onWall(const Level& level, float x, float y) { return hexOf(colourAt(level, {x, y, 0})); }
    static QByteArray atUv(const Level& level, float u, float v) {
        return hexOf(colourAt(level, {200 * u - 200, 0, 200 * v - 200}));
    }
    static u8 srgb(double linear) { return u8(std::lround(255 * (1.055 * std::pow(linear, 1 / 2.4) - 0.055))); }

    Level withMaterial(const QString& file, const QByteArray& json) {
        return m_files.import(m_files.changedGltf(
            file, [&](QJsonObject& root) { root["materials"] = QJsonArray{QJsonDocument::fromJson(json).object()}; }));
    }
    Level withMtl(const QByteArray& statements) {
        m_files.write("tiled.mtl", "newmtl m\n" + statements + '\n');
        return m_files.import("tiled.obj");
    }
    Level collada(const QByteArray& sampler, const QByteArray& shading) {
        m_files.replaced("quad.dae", "<!-- sampler -->", sampler);
        return m_files.import(m_files.replaced("quad.dae", "<!-- shading -->", shading));
    }

    const QByteArray m_red = "ff0000ff", m_green = "00ff00ff", m_blue = "0000ffff", m_yellow = "ffff00ff";
    const QByteArray m_diffuse = "<diffuse><texture texture='q-sampler' texcoord='uv'/></diffuse>";
    const QByteArray m_secondSet = R"(P: "UVSet", "KString", "", "", "second")";
    FaultFiles m_files;

private Q_SLOTS:
    void tilingAndOffsetComeIn() {
        const Level obj = m_files.import("tiled.obj");
        QVERIFY(uvRange(obj).isApprox({Vec2(0.25F, -1), Vec2(4.25F, 1)}, 1e-3F));
        QCOMPARE(onWall(obj, 2, 10), m_blue);
        QCOMPARE(onWall(obj, 10, 40), m_green);
        QVERIFY(uvRange(m_files.import("tile.fbx")).sizes().isApprox(Vec2(8, 8), 1e-3F));
        m_files.replaced("set2.fbx", m_secondSet, R"(P: "Scaling", "Vector", "", "A",3,5,1)");
        QVERIFY(uvRange(m_files.import("set2.fbx")).sizes().isApprox(Vec2(3, 5), 1e-3F));
        const Level maya = collada("", "<diffuse><texture texture='q-sampler' texcoord='uv'><extra><technique "
                                       "profile='MAYA'><repeatU>3</repeatU></technique></extra></texture></diffuse>");
        QVERIFY(uvRange(maya).sizes().isApprox(Vec2(6, 1), 1e-3F));
    }

    void optionsOfAnyLengthLeaveThePathWhole() {
        QCOMPARE(onWall(m_files.import("short.obj"), 25, 75), m_red);
        m_files.write("2 q.png", readFile(dataPath("faults/q.png")));
        const Level level = withMtl("MAP_KD -blendu on -s 2 -bm 1 -o 0,5 2 q.png");
        QCOMPARE(m_files.notes, "");
        QCOMPARE(onWall(level, 10, 75), m_green);
    }

    void aTextureUsesTheUvsThatItNames() {
        QCOMPARE(onWall(m_files.import("set2.fbx"), 10, 10), m_green);
        // Collada's sets may start at 1. The second is the positions, and so covers the image once.
        for (const auto& [channel, colour] : {std::pair("TEX1", m_green), {"TEX2", m_red}}) {
            m_files.replaced("quad.dae", "source=\"#u\"/>",
                             "source='#u' set='1'/><input offset='0' semantic='TEXCOORD' source='#p' set='2'/>");
            QCOMPARE(onWall(collada("", QByteArray(m_diffuse).replace("uv", channel)), 40, 75), colour);
        }
    }

    void masksCutOut() {
        const Level obj = m_files.import("mapd.obj");
        QCOMPARE(firstMaterial(obj).flags, plb::material_flag::binaryAlpha);
        QCOMPARE(colourAt(obj, {25, 75, 0}).a, 0);
        QCOMPARE(onWall(obj, 75, 25), m_yellow);

        const Level tiled = withMtl("map_Kd -s 4 4 q.png\nmap_d mask.png");
        QCOMPARE(colourAt(tiled, {44, 56, 0}).a, 0);
        QCOMPARE(onWall(tiled, 56, 19), m_red);
        QCOMPARE(onWall(withMtl("map_Kd q.png\nmap_d q.png"), 25, 25), m_blue);

        m_files.replaced("set2.fbx", m_secondSet, "");
        m_files.replaced("set2.fbx", "q.png", "mask.png");
        const Level fbx =
            m_files.import(m_files.replaced("set2.fbx", R"(3, "DiffuseColor")", R"(3, "TransparentColor")"));
        QCOMPARE(colourAt(fbx, {25, 75, 0}).a, 0);
        QCOMPARE(onWall(fbx, 75, 25), "808080ff");

        const Level dae = collada("", m_diffuse + "<transparent opaque='RGB_ZERO'><texture texture='mask-sampler' "
                                                  "texcoord='uv'/></transparent>");
        QCOMPARE(onWall(dae, 10, 75), m_red);
        QCOMPARE(colourAt(dae, {40, 25, 0}).a, 0);
    }

    void aTgaWithNoAlphaIsOpaque() {
        const Level level = m_files.import("noalpha.obj");
        QCOMPARE(firstMaterial(level).flags, 0U);
        QCOMPARE(onWall(level, 20, 20), "c82828ff");
    }

    void everyFaceHasItsPaletteColourAlsoInTheMod() {
        const Image palette = decodeImageFile(readFile(dataPath("faults/pal.png")));
        const Level level = m_files.import("vox.obj");
        Notes notes;
        exportGltf(level, m_files.path("vox.glb"), notes);
        for (const Level& each : {level, m_files.import("vox.glb")}) {
            for (int face = 0; face < 256; ++face) {
                const int row = face / 16;
                QCOMPARE(onWall(each, 100 * (face % 16) + 30, 100 * row + 60), hexOf(palette.pixels[face]));
            }
        }
        QCOMPARE(runCli({"convert", m_files.path("vox.obj"), m_files.path("vox.plb")}).status, 0);
        installSampleGame(m_files.path("game"));
        QCOMPARE(runCli({"export-mod", m_files.path("vox.plb"), "--game", m_files.path("game"), "--force"}).status, 0);
        int files = 0;
        for (QDirIterator dds(m_files.path(""), {"pal.dds"}, QDir::Files, QDirIterator::Subdirectories); dds.hasNext();
             ++files) {
            QVERIFY(std::ranges::equal(std::span<const Rgba>(decodeImageFile(readFile(dds.next())).pixels).first(256),
                                       palette.pixels));
        }
        QCOMPARE(files, 2);
    }

    void sharpPixelsAreEnlarged() {
        const Level level = m_files.import(m_files.replaced("clamp.gltf", R"("wrapS": 33071)", R"("magFilter": 9728)"));
        QCOMPARE(level.textures->at(0).image->frames[0].width, 512);
        QCOMPARE(onWall(level, 24.9F, 75), m_red);
    }

    void mirroredAndClampedTexturesLookRightWhenRepeated() {
        // The image's red rises by 30 from each of its eight columns to the next.
        const Level mirrored = m_files.import("mirrored_repeat.gltf");
        for (int column = 0; column < 16; ++column) {
            for (const float v : {0.4F, 1.7F}) {
                QCOMPARE(atUv(mirrored, (column + 0.5F) / 8, v),
                         hexOf({u8(30 * std::min(column, 15 - column)), 0, 0, 255}));
            }
        }
        m_files.replaced("set2.fbx", m_secondSet,
                         "P: \"Scaling\", \"Vector\", \"\", \"A\",2,1,1\nP: \"WrapModeU\", \"enum\", \"\", \"\",1");
        for (const Level& clamped :
             {m_files.import("set2.fbx"), m_files.import("clamp.gltf"), withMtl("map_Kd -clamp on -s 2 1 1 q.png"),
              collada("<wrap_s>CLAMP</wrap_s>", m_diffuse)}) {
            QCOMPARE(onWall(clamped, 24, 75), m_red);
            for (const float x : {26.0F, 49.0F, 51.0F, 60.0F, 99.0F}) {
                QCOMPARE(onWall(clamped, x, 75), m_green);
                QCOMPARE(onWall(clamped, x, 25), m_yellow);
            }
            QCOMPARE(collisionPolygonCount(clamped), 2U);
        }
        const Level dae = collada("<wrap_s>MIRROR</wrap_s>", m_diffuse);
        QCOMPARE(onWall(dae, 60, 75), m_green);
        QCOMPARE(onWall(dae, 90, 75), m_red);
    }

    void aCutOutIsCutWhereItsMaterialSays() {
        const Level level = m_files.import("alpha_cutoff.gltf");
        QCOMPARE(firstMaterial(level).flags, plb::material_flag::binaryAlpha);
        QCOMPARE(atUv(level, 0.2F, 0.3F), "00c800ff");
        QCOMPARE(atUv(level, 0.8F, 0.3F).right(2), "00");
        const Level faded = m_files.import(
            m_files.replaced("alpha_cutoff.gltf", "\"baseColorT", "\"baseColorFactor\": [1, 1, 1, 0.5], \"baseColorT"));
        QCOMPARE(atUv(faded, 0.2F, 0.3F).right(2), "00");
    }

    void emissionIsAddedToTheColour() {
        const Level textured = m_files.import("emissive_as_base.gltf");
        QCOMPARE(atUv(textured, 0.05F, 0.06F), hexOf({255, 255, srgb(0.1), 255}));
        QCOMPARE(atUv(textured, 0.5F, 0.6F), hexOf({srgb(0.8), srgb(0.1), srgb(0.1), 255}));
        QCOMPARE(firstMaterial(textured).flags, 0U);
        const Level plain = m_files.import("emissive_dropped.gltf");
        QCOMPARE(atUv(plain, 0.5F, 0.6F), hexOf({255, 255, srgb(0.8), 255}));
        QCOMPARE(firstMaterial(plain).flags, plb::material_flag::selfIlluminated);
        const Level strong = withMaterial("emissive_dropped.gltf", R"({"emissiveFactor": [0.1, 0, 0.01],
            "pbrMetallicRoughness": {"baseColorFactor": [0, 0.2, 0, 1]},
            "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 5}}})");
        QCOMPARE(atUv(strong, 0.5F, 0.6F), hexOf({srgb(0.5), srgb(0.2), srgb(0.05), 255}));

        QCOMPARE(onWall(withMtl("map_Kd q.png\nKe 0 0 1"), 25, 75), "ff00ffff");
        QCOMPARE(onWall(withMtl("Kd 0 1 0\nmap_Ke q.png"), 25, 25), "00ffffff");
        QCOMPARE(onWall(collada("", m_diffuse + "<emission><color>0 0 1 1</color></emission>"), 10, 75), "ff00ffff");
        m_files.replaced("set2.fbx", "0.5,0.5,0.5", "0.5,0.5,0.5\nP: \"EmissiveColor\", \"Color\", \"\", \"A\",0,0,1");
        QCOMPARE(onWall(m_files.import("set2.fbx"), 10, 10), "00ffffff");
    }

    void glassIsSeenThrough() {
        const plb::Material glass = firstMaterial(m_files.import("transmission.gltf"));
        QCOMPARE(glass.flags, plb::material_flag::alpha);
        QCOMPARE(glass.colour[3], 0.25F);
        const Level panes = withMaterial("clamp.gltf", R"({"extensions": {"KHR_materials_transmission":
            {"transmissionFactor": 1, "transmissionTexture": {"index": 0}}}})");
        QCOMPARE(onWall(panes, 10, 75), "ffffff40");
        QCOMPARE(onWall(panes, 40, 75), "ffffffff");
    }

    void paintThatNoMaterialUsesComesIn() {
        const Geometry drawn = drawnGeometry(m_files.import("blender4_color1.gltf"));
        const auto corner = std::ranges::find(drawn.positions, Vec3(-200, 0, 200)) - drawn.positions.begin();
        QVERIFY(drawn.colours.at(corner) == (plb::Bgra{0, 127, 0, 255}));
    }

    void aCubeMapGivesItsFirstFace() {
        QCOMPARE(withMtl("map_Kd cube.dds").textures->at(0).image->frames[0].faceCount, 1);
    }
};

PSY_TEST_SUITE(ImportLooksTest)

} // namespace psy::test

#include "import_looks_test.moc"
