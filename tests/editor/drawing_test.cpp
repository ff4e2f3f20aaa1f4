#include "core/level/settle.h"
#include "core/level/texture_edits.h"
#include "render/renderer.h"
#include "tests/editor/driver.h"

#include <QTemporaryDir>

namespace psy::test {

/// CTest also runs this at display scales 1.5 and 2.
class DrawingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

    /// A square that faces +Z, with two sets of UVs.
    static Geometry wall(float z, float half = 500) {
        const std::vector<Vec2> uvs{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        return {.positions = {{-half, half, z}, {half, half, z}, {half, -half, z}, {-half, -half, z}},
                .uvSets = {uvs, uvs, uvs},
                .indices = {0, 1, 2, 0, 2, 3}};
    }
    static NodeId addWall(Level& level, const Geometry& geometry, const plb::Material& material, u8 lod = 0) {
        const Level before = level;
        const NodeId id = level.add(rootNode, {plb::MeshBody{.fragments = packFragments(geometry, material, lod)}});
        settle(before, level);
        return id;
    }
    /// Exact pixels: the left half and the right half.
    static u32 addHalves(Level& level, Rgba left, Rgba right) {
        Texture::Frame frame{PixelFormat::Bgra8, 8, 1};
        for (int x = 0; x < 8; ++x) {
            const Rgba pixel = x < 4 ? left : right;
            frame.pixels.append(static_cast<char>(pixel.b))
                .append(static_cast<char>(pixel.g))
                .append(static_cast<char>(pixel.r))
                .append(static_cast<char>(pixel.a));
        }
        return addNewTexture(level, "halves", {{frame}});
    }

    void show(const Level& level, const ViewOptions& options = {.grid = false, .shadeUnlit = false}) {
        m_driver->reset(level);
        m_driver->views().setOptions(options);
        m_driver->views().rig().jumpTo({.yawRadians = 0, .pitchRadians = 0});
    }
    bool shows(const Vec3& point, const Vec3& expected) {
        const QColor colour = m_driver->colourAt(point);
        const Vec3 found(colour.red(), colour.green(), colour.blue());
        const bool close = (found - expected).cwiseAbs().maxCoeff() <= 3;
        if (!close) {
            qWarning("%s is not %s", qPrintable(toText(found)), qPrintable(toText(expected)));
        }
        return close;
    }
    Renderer::Counters drawn() {
        m_driver->waitUntilDrawn();
        return m_driver->workspace().viewport().renderer()->counters();
    }

    const Vec3 m_left{-250, 0, 0};
    const Vec3 m_right{250, 0, 0};

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<Driver>(); }
    void cleanupTestCase() { m_driver.reset(); }

    void layersLightmapAndColoursMultiply() {
        Level level;
        Geometry geometry = wall(0);
        geometry.colours.assign(4, {127, 127, 64, 255});
        const u32 base = addHalves(level, {200, 100, 40, 255}, {200, 100, 40, 255});
        const u32 layer = addHalves(level, {0, 0, 0, 0}, {0, 200, 200, 255});
        const u32 lightmap = addHalves(level, {128, 64, 128, 255}, {128, 64, 128, 255});
        addWall(level, geometry,
                {.flags = plb::material_flag::lightmap,
                 .colour = {1, 1, 0.5F, 1},
                 .textures = {base, layer},
                 .lightmap = lightmap});
        show(level);
        QVERIFY(shows(m_left, {101, 50, 20}));
        QVERIFY(shows(m_right, {0, 100, 100}));
        show(level, {.mode = ViewMode::TextureOnly, .grid = false});
        QVERIFY(shows(m_left, {200, 100, 20}));
        show(level, {.mode = ViewMode::Normals, .grid = false});
        QVERIFY(shows(m_left, {128, 128, 255}));
    }

    void cutOutsBlendingAndDecals() {
        namespace flag = plb::material_flag;
        Level level;
        addWall(level, wall(0), {.colour = {0, 0, 0.4F, 1}});
        const u32 half = addHalves(level, {255, 0, 0, 0}, {200, 0, 0, 255});
        Level cut = level;
        addWall(cut, wall(1), {.flags = flag::binaryAlpha, .textures = {half}});
        show(cut);
        QVERIFY(shows(m_left, {0, 0, 102}) && shows(m_right, {200, 0, 0}));

        Level blended = level;
        addWall(blended, wall(20), {.flags = flag::alpha, .colour = {1, 0, 0, 0.5F}});
        addWall(blended, wall(10), {.flags = flag::alpha, .colour = {0, 1, 0, 0.5F}});
        addWall(blended, wall(30), {.flags = flag::additive, .colour = {0, 0, 0.2F, 1}});
        show(blended);
        QVERIFY(shows(m_left, {128, 64, 76}));

        addWall(level, wall(0, 333), {.flags = flag::decal, .colour = {0, 1, 0, 1}});
        show(level);
        m_driver->views().rig().jumpTo({.yawRadians = 1.2F, .pitchRadians = 0.4F});
        for (int x = -300; x <= 300; x += 100) {
            QVERIFY(shows(Vec3(x, x / 3.0F, 0), {0, 255, 0}));
        }
    }

    void onlyDoubleSidedFacesShowFromBehind() {
        Level level;
        addWall(level, wall(100), {.flags = plb::material_flag::doubleSided, .colour = {1, 0, 0, 1}});
        addWall(level, wall(0), {.colour = {0, 1, 0, 1}});
        show(level);
        m_driver->trigger("view.back");
        QVERIFY(shows(m_left, {255, 0, 0}));
    }

    void texturesScroll() {
        Level level;
        addWall(level, wall(0),
                {.textures = {addHalves(level, {255, 0, 0, 255}, {0, 0, 255, 255})}, .uvScrollVelocity = {0.25F, 0}});
        show(level);
        m_driver->views().setSeconds(2);
        QVERIFY(shows(m_left, {0, 0, 255}));
        QVERIFY(m_driver->workspace().viewport().renderer()->isAnimating());
    }

    void levelsOfDetailGoByDistanceOrChoice() {
        Level level;
        const NodeId id = addWall(level, wall(0), {.colour = {1, 0, 0, 1}}, 1);
        plb::MeshBody& mesh = *level.edit(id).mesh();
        mesh.fragments.push_back(packFragments(wall(0), {.colour = {0, 1, 0, 1}}, 2)[0]);
        mesh.lodDistances = {5000};
        show(level, {.lod = 1, .grid = false, .shadeUnlit = false});
        QVERIFY(shows(m_left, {0, 255, 0}));
        show(level, {.lod = ViewOptions::lodByDistance, .grid = false, .shadeUnlit = false});
        QVERIFY(shows(m_left, {255, 0, 0}));
        m_driver->views().rig().zoom(-8, Vec3::Zero());
        QVERIFY(shows(m_left, {0, 255, 0}));
    }

    void oneUnitIsCleanAcrossAHugeLevel() {
        Level level;
        addWall(level, wall(-49'999, 50'000), {.colour = {0, 1, 0, 1}});
        addWall(level, wall(-50'000, 51'234), {.colour = {1, 0, 0, 1}});
        addWall(level, wall(50'000, 0.5F), {.colour = {0, 0, 1, 1}});
        show(level);
        for (const float perspective : {1.0F, 0.0F}) {
            m_driver->views().rig().jumpTo({.pivot = {0, 0, 50'000},
                                            .yawRadians = 0.1F,
                                            .pitchRadians = 0.1F,
                                            .halfHeight = 2,
                                            .perspective = perspective});
            QVERIFY(shows({0, 0, 50'000}, {0, 0, 255}));
            for (int step = -3; step <= 3; ++step) {
                QVERIFY(shows({step * 0.3F, 1, 50'000}, {0, 255, 0}));
            }
        }
    }

    void theOpeningViewLeavesOutTheSky() {
        Level level = sampleLevel("platform");
        addWall(level, boxGeometry({Vec3::Constant(-90'000), Vec3::Constant(90'000)}), {});
        m_driver->reset(level);
        QVERIFY(m_driver->views().camera().halfHeight < 2000);
    }

    void onlyWhatChangedIsDrawnAgain() {
        Level level;
        addMesh(level, "terrain", terrainGeometry(40));
        const NodeId box = addMesh(level, "box", boxGeometry({Vec3(1900, 400, 1900), Vec3(2100, 600, 2100)}));
        m_driver->reset(level);
        m_driver->document().select({box});
        const Renderer::Counters idle = drawn();
        const Vec2 middle = m_driver->pixelOf({2000, 500, 2000});
        m_driver->hover(middle);
        m_driver->hover(middle - Vec2(0, 60));
        QCOMPARE(drawn().frames, idle.frames);

        m_driver->press(middle);
        m_driver->hover(middle + Vec2(20, 0));
        const Renderer::Counters dragging = drawn();
        m_driver->release(middle + Vec2(40, 0));
        QVERIFY(drawn().triangles - dragging.triangles <= 24);

        m_driver->views().rig().jumpTo({.pivot = {-5000, 0, -5000}});
        m_driver->views().cameraMoved();
        const std::size_t before = m_driver->workspace().viewport().renderer()->counters().triangles;
        QCOMPARE(drawn().triangles, before);
    }

    void theProgramSavesAScreenshotOrSaysWhyNot() {
        const QTemporaryDir folder;
        const QString program = QCoreApplication::applicationDirPath() + "/psyedit";
        const QStringList arguments{dataPath("plb/hills.plb"), "--game", "none", "--screenshot",
                                    folder.filePath("out.png")};
        QCOMPARE(
            runProgram(program, arguments + QStringList{"--view", "top", "--show", "collision,octree,cube"}).status, 0);
        QVERIFY(QImage(folder.filePath("out.png")).width() >= 800);
        const Run withMissing =
            runProgram(program, arguments + QStringList{"missing.plb", dataPath("plb/platform.plb")});
        QVERIFY(withMissing.status == 2 && withMissing.errors.contains("missing.plb"));
        const Run withoutGl = runProgram(program, arguments + QStringList{"-platform", "offscreen"});
        QCOMPARE(withoutGl.status, 2);
        QVERIFY(withoutGl.errors.contains("OpenGL 3.3"));
    }
};

PSY_TEST_SUITE(DrawingTest)

} // namespace psy::test

#include "drawing_test.moc"
