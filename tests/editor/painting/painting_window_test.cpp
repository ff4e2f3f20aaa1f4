#include "core/author/painting/scatter.h"
#include "core/level/queries.h"
#include "tests/editor/driver.h"

#include <QComboBox>
#include <QTemporaryDir>

namespace psy::test {

class PaintingWindowTest : public QObject {
    Q_OBJECT

    static Level yard() {
        Level level;
        addMesh(level, "floor", boxGeometry({Vec3(-1000, -10, -1000), Vec3(1000, 0, 1000)}));
        addMesh(level, "post", boxGeometry({Vec3(700, 0, -900), Vec3(740, 100, -860)}));
        return level;
    }

    static void reopen(Driver& driver) {
        const QTemporaryDir folder;
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        driver.reset({});
        QVERIFY(driver.open(folder.filePath("a.plb")));
    }

    static NodeIds scatteredIn(const Level& level) {
        NodeIds ids = nodesOfKind(level, NodeKind::Mesh);
        std::erase_if(ids, [&](NodeId id) { return !level[id].components.has<Scattered>(); });
        return ids;
    }

private Q_SLOTS:
    void aFloorIsDividedPaintedAndFaded() {
        Driver driver(yard());
        const Vec3 from(-300, 0, 300), to(300, 0, 300), middle(0, 0, 300), aside(0, 0, -300);
        const QByteArray bare = bytesOf(driver.level());
        driver.key(Qt::Key_G, Qt::ShiftModifier);
        driver.drag(driver.pixelOf(from), driver.pixelOf(to));
        QVERIFY(driver.workspace().noticeText().contains("Add Vertices"));
        QCOMPARE(bytesOf(driver.level()), bare);

        driver.trigger("paint.divide");
        const QByteArray divided = bytesOf(driver.level());
        driver.drag(driver.pixelOf(from), driver.pixelOf(to));
        const QByteArray painted = bytesOf(driver.level());
        driver.trigger("edit.undo");
        QCOMPARE(bytesOf(driver.level()), divided);
        driver.trigger("edit.redo");
        reopen(driver);
        QCOMPARE(bytesOf(driver.level()), painted);
        const QColor brown = driver.colourAt(middle), grey = driver.colourAt(aside);
        QVERIFY(brown.red() > brown.blue() + 20 && brown.red() < grey.red() - 20);

        driver.widget<QComboBox>("paintChannel").setCurrentIndex(1);
        driver.drag(driver.pixelOf(aside - Vec3(300, 0, 0)), driver.pixelOf(aside + Vec3(300, 0, 0)));
        QVERIFY(driver.colourAt(aside).red() < grey.red() - 40);
    }

    void postsAreScatteredAndRemoved() {
        Driver driver(yard());
        const Vec3 from(-500, 0, 300), to(500, 0, 300);
        const QByteArray bare = bytesOf(driver.level());
        driver.trigger("tool.scatter");
        driver.click(driver.pixelOf(Vec3(720, 100, -880)));
        driver.drag(driver.pixelOf(from), driver.pixelOf(to));
        const NodeIds made = scatteredIn(driver.level());
        QVERIFY(made.size() > 30);
        for (const NodeId id : made) {
            const Box3 box = worldBounds(driver.level(), std::array{id});
            QVERIFY(std::abs(box.min().y()) < 0.01F && std::abs(box.center().z() - 300) < 510);
        }
        driver.trigger("edit.undo");
        QCOMPARE(bytesOf(driver.level()), bare);
        driver.trigger("edit.redo");
        reopen(driver);
        QCOMPARE(scatteredIn(driver.level()), made);
        driver.drag(driver.pixelOf(from - Vec3(300, 0, 0)), driver.pixelOf(Vec3(0, 0, 300)), Qt::ControlModifier);
        QVERIFY(!scatteredIn(driver.level()).empty());
        for (const NodeId id : scatteredIn(driver.level())) {
            QVERIFY((worldBounds(driver.level(), std::array{id}).center() - from).norm() > 450);
        }
    }
};

PSY_TEST_SUITE(PaintingWindowTest)

} // namespace psy::test

#include "painting_window_test.moc"
