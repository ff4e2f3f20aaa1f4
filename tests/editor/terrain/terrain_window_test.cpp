#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/files.h"
#include "core/texture/texture.h"
#include "editor/document/clock.h"
#include "editor/shell/number_field.h"
#include "render/renderer.h"
#include "tests/editor/driver.h"

#include <QMimeData>
#include <QTemporaryDir>
#include <QToolButton>

namespace psy::test {

/// Each starts with a terrain of 3200 × 3200 that was dragged out with the pointer, seen from above.
class TerrainWindowTest : public QObject {
    Q_OBJECT

    const Terrain& terrain() { return terrainIn(m_driver->level(), m_id); }
    GroundPoint groundAt(float x, float z) { return terrain().ground.groundAt({x, 0, z}); }
    Vec2 pixelOf(float x, float z) { return m_driver->pixelOf({x, 0, z}); }
    std::size_t steps() { return m_driver->document().history().position(); }
    void enter(const QString& name, const QString& text) {
        m_driver->settle();
        m_driver->widget<NumberField>(name).setFocus(Qt::TabFocusReason);
        m_driver->type(text);
        m_driver->key(Qt::Key_Return);
        m_driver->workspace().viewport().setFocus();
    }

    std::unique_ptr<Driver> m_driver;
    NodeId m_id = noNode;
    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { m_driver = std::make_unique<Driver>(); }
    void cleanupTestCase() { m_driver.reset(); }

    void init() {
        m_driver->reset({});
        m_driver->document().state<Clock>().hold();
        m_driver->views().rig().lookFrom(1, true);
        m_driver->views().frame({Vec3(-2600, 0, -2600), Vec3(2600, 0, 2600)});
        m_driver->settle();
        m_driver->trigger("add.terrain");
        m_driver->drag(pixelOf(1600, -1600), pixelOf(-1600, 1600));
        QCOMPARE(m_driver->views().toolId(), "tool.sculpt");
        m_id = m_driver->document().selection().at(0);
        QCOMPARE(terrain().ground.size(), Vec2(3200, 3200));
        QCOMPARE(terrain().ground.points(), GridPoint(65, 65));
        m_driver->trigger("terrain.raise");
        enter("brushRadius", "400");
        enter("brushStrength", "100");
        enter("brushFalloff", "0");
    }

    void aStrokeIsOneStepThatUndoesToTheSameBytes() {
        const QByteArray before = bytesOf(m_driver->level());
        m_driver->press(pixelOf(-1050, 0));
        m_driver->hover(pixelOf(-1000, 0));
        m_driver->hover(pixelOf(1000, 0));
        QCOMPARE(steps(), std::size_t{1});
        m_driver->release(pixelOf(1000, 0));
        QCOMPARE(steps(), std::size_t{2});
        // Dabs of 20 lie 100 apart however far a move goes, so eight reach each point of the way.
        QCOMPARE(groundAt(0, 0).height, 160.0F);
        QCOMPARE(groundAt(500, 0).height, 160.0F);
        QCOMPARE(groundAt(0, 450).height, 0.0F);
        m_driver->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bytesOf(m_driver->level()), before);
    }

    void aHeldButtonGoesOnAndEscapeTakesItAllBack() {
        m_driver->press(pixelOf(0, 0), Qt::ControlModifier);
        for (int tick = 0; tick < 8; ++tick) {
            m_driver->document().state<Clock>().step(0.03F);
        }
        QCOMPARE(groundAt(0, 0).height, -100.0F);
        m_driver->key(Qt::Key_Escape);
        m_driver->document().state<Clock>().step(1);
        m_driver->release(pixelOf(0, 0));
        QCOMPARE(groundAt(0, 0).height, 0.0F);
        QCOMPARE(steps(), std::size_t{1});
    }

    void bracketsChangeTheRadiusAndNotTheSelection() {
        m_driver->type("]][");
        QCOMPARE(m_driver->widget<NumberField>("brushRadius").text(), "480");
        QCOMPARE(m_driver->document().selection(), NodeIds{m_id});
    }

    void aRampEndsWhereTheDragDoes() {
        m_driver->click(pixelOf(1000, 0));
        m_driver->trigger("terrain.ramp");
        m_driver->press(pixelOf(-1000, 0));
        m_driver->hover(pixelOf(1000, 300));
        m_driver->hover(pixelOf(1000, 0));
        m_driver->release(pixelOf(1000, 0));
        QVERIFY(std::abs(groundAt(0, 0).height - 10) < 0.1F);
        QCOMPARE(groundAt(500, 500).height, 0.0F);
    }

    void aHoleCanBeClosedAgain() {
        m_driver->trigger("terrain.hole");
        m_driver->click(pixelOf(0, 0));
        QVERIFY(groundAt(10, 10).isHole);
        m_driver->click(pixelOf(0, 0), Qt::ControlModifier);
        QVERIFY(terrain().ground == flatGround({3200, 3200}));
    }

    void paintShowsInTheOrderOfItsLayers() {
        m_driver->trigger("terrain.paint");
        for (const u8 layer : {1, 2}) {
            const QString path = m_folder.filePath(QString("flat%1.png").arg(layer));
            writeFile(path, encodePng({1, 1, {layer == 1 ? Rgba{255, 0, 0, 255} : Rgba{0, 0, 255, 255}}}));
            m_driver->settle();
            QTest::mouseClick(&m_driver->widget<QToolButton>(QString("terrainLayer%1").arg(layer)), Qt::LeftButton);
            enter("brushStrength", "100");
            m_driver->click(pixelOf(1000, 1000 * layer - 1500));
            QMimeData file;
            file.setUrls({QUrl::fromLocalFile(path)});
            m_driver->drop(file, pixelOf(1000, 1000 * layer - 1500));
            enter("brushStrength", "50");
            m_driver->click(pixelOf(-500, 600 + 100 * layer));
        }
        m_driver->hover(pixelOf(1500, 1500));
        // Half blue over half red over green grass, from whichever side it is seen.
        for (const float turn : {0.0F, pi}) {
            m_driver->views().rig().jumpTo({Vec3(-500, 0, 750), turn, 0.8F, 1000});
            m_driver->views().cameraMoved();
            const QColor colour = m_driver->colourAt({-500, 0, 750});
            QVERIFY2(colour.blue() > 1.3 * colour.red() && colour.red() > 1.2 * colour.green(),
                     qPrintable(colour.name()));
        }
    }

    void theInspectorResamplesItAndItReopensEditable() {
        m_driver->click(pixelOf(0, 0));
        enter("Tiling0", "2");
        QCOMPARE(terrain().layers[2].tiling.x(), 2.0F);
        enter("Points0", "1000");
        enter("Extent2", "1600");
        enter("Extent1", "60");
        QCOMPARE(terrain().ground.points(), GridPoint(513, 65));
        QVERIFY(m_driver->saveTo(m_folder.filePath("hill.plb")));
        m_driver->reset({});
        QVERIFY(m_driver->open(m_folder.filePath("hill.plb")));
        QCOMPARE(groundAt(300, 0).height, 60.0F);
        QCOMPARE(groundAt(0, 300).height, 0.0F);
        m_driver->key(Qt::Key_Y);
        m_driver->click(pixelOf(0, 0));
        QCOMPARE(groundAt(0, 0).height, 80.0F);
    }

    void aStepOfALargeTerrainDrawsOnlyWhatItChanges() {
        enter("Points0", "257");
        enter("Points1", "257");
        enter("brushRadius", "50");
        const auto trianglesOfAStep = [&] {
            const std::size_t before = m_driver->workspace().viewport().renderer()->counters().triangles;
            m_driver->document().state<Clock>().step(0.1F);
            m_driver->waitUntilDrawn();
            return m_driver->workspace().viewport().renderer()->counters().triangles - before;
        };
        m_driver->press(pixelOf(200, 200));
        trianglesOfAStep();
        trianglesOfAStep();
        QCOMPARE(trianglesOfAStep(), std::size_t{2} * 32 * 32);
        m_driver->release(pixelOf(200, 200));
        QVERIFY(m_driver->document().history().current().bytes < 250'000);
    }
};

PSY_TEST_SUITE(TerrainWindowTest)

} // namespace psy::test

#include "terrain_window_test.moc"
