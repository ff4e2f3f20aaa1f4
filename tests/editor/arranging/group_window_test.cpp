#include "core/author/place_edits.h"
#include "core/level/groups.h"
#include "editor/shell/number_field.h"
#include "editor/tools/box_tool.h"
#include "editor/tools/open_group.h"
#include "tests/core/arranging/arranged_level.h"
#include "tests/editor/driver.h"

#include <QLabel>
#include <QToolButton>

namespace psy::test {

/// A yard that holds a bench of two blocks and a crate, and a rock that lies outside it.
class GroupWindowTest : public QObject {
    Q_OBJECT

    Driver& driver() { return *m_driver; }
    NodeIds selection() { return driver().document().selection(); }
    NodeId open() { return driver().document().state<OpenGroup>().id(); }
    /// On top of a block, and clear of the manipulator.
    Vec2 on(NodeId id) { return driver().pixelOf(boxAround(driver().level(), id).max() - Vec3(20, 0, 20)); }

    void doubleClick(const Vec2& pixel) {
        driver().click(pixel);
        Viewport& viewport = driver().workspace().viewport();
        for (const auto& [type, buttons] : {std::pair(QEvent::MouseButtonDblClick, Qt::LeftButton),
                                            std::pair(QEvent::MouseButtonRelease, Qt::NoButton)}) {
            QMouseEvent event(type, toPoint(pixel), viewport.mapToGlobal(toPoint(pixel)), Qt::LeftButton, buttons, {});
            QCoreApplication::sendEvent(&viewport, &event);
        }
        driver().settle();
    }

    void typeInField(const QString& name, const QString& text) {
        auto& field = driver().widget<NumberField>(name);
        QVERIFY(field.isVisible());
        field.setFocus();
        field.selectAll();
        driver().type(text);
        driver().key(Qt::Key_Return);
    }

    std::unique_ptr<Driver> m_driver;
    Level m_level;
    NodeId m_left = noNode, m_right = noNode, m_crate = noNode, m_rock = noNode, m_bench = noNode, m_yard = noNode;

private Q_SLOTS:
    void initTestCase() {
        m_left = addBlock(m_level, {100, 0, 0}, {300, 100, 200});
        m_right = addBlock(m_level, {400, 0, 0}, {600, 100, 200});
        m_crate = addBlock(m_level, {100, 0, 400}, {300, 100, 600});
        m_rock = addBlock(m_level, {-487, 0, 0}, {-287, 150, 200});
        m_bench = groupNodes(m_level, std::array{m_left, m_right});
        m_yard = groupNodes(m_level, std::array{m_bench, m_crate});
        renameNode(m_level, m_bench, "bench");
        renameNode(m_level, m_yard, "yard");
        m_driver = std::make_unique<Driver>();
    }
    void init() {
        driver().reset(m_level);
        driver().settle();
        driver().trigger("tool.select");
    }
    void cleanupTestCase() { m_driver.reset(); }

    void aClickSelectsTheGroupAndADoubleClickGoesInside() {
        driver().hover(on(m_left));
        QCOMPARE(driver().views().content().hovered.size(), 5U);
        driver().click(on(m_left));
        QCOMPARE(selection(), NodeIds{m_yard});
        driver().trigger("tool.move");
        doubleClick(on(m_left));
        QCOMPARE(selection(), NodeIds{m_bench});
        doubleClick(on(m_left));
        QCOMPARE(selection(), NodeIds{m_left});
        auto& banner = driver().widget<QFrame>("groupBanner");
        QVERIFY(banner.isVisible());
        QCOMPARE(banner.findChild<QLabel*>()->text(), "Inside yard › bench");
        driver().trigger("select.all");
        QCOMPARE(selection(), (NodeIds{m_left, m_right}));
        driver().key(Qt::Key_Escape);
        QCOMPARE(selection(), NodeIds{m_bench});
        QCOMPARE(open(), m_yard);
        driver().click(on(m_rock));
        QCOMPARE(selection(), NodeIds{m_rock});
        QVERIFY(!banner.isVisible());
    }

    void aRectangleAndARightClickSelectGroups() {
        driver().drag(on(m_left), on(m_left) + Vec2(8, 8));
        QCOMPARE(selection(), NodeIds{m_yard});
        driver().document().select({m_crate});
        driver().drag({2, 200}, Vec2(driver().views().camera().size.cast<float>() - Vec2(2, 2)));
        QCOMPARE(selection(), (NodeIds{m_bench, m_crate}));
        driver().click({3, 3});
        QCOMPARE(open(), noNode);
        driver().drag(on(m_right), on(m_right), {}, Qt::RightButton);
        QCOMPARE(selection(), NodeIds{m_yard});
        driver().widget<QWidget>("contextMenu").close();
    }

    void whatIsMadeInsideBelongsToTheGroup() {
        driver().document().select({m_rock});
        driver().trigger("edit.copy");
        driver().document().select({m_right});
        driver().trigger("edit.delete");
        QCOMPARE(open(), m_bench);
        driver().trigger("add.box");
        driver().draw({400, 0, 400}, {500, 0, 500}, 50);
        driver().trigger("edit.paste");
        QCOMPARE(treeText(driver().level()), "box_4 yard(bench(box box_2 box_5) box_3)");
        driver().trigger("edit.undo");
        driver().document().select({m_yard});
        driver().trigger("edit.paste");
        QCOMPARE(driver().document().activeNode()->parent, rootNode);
        driver().document().select({m_yard});
        driver().trigger("group.ungroup");
        QCOMPARE(treeText(driver().level()), "box_4 box_5 bench(box box_2) box_3");
    }

    void aGroupsSizeAndPlaceAreTyped() {
        driver().document().select({m_bench});
        driver().settle();
        QCOMPARE(driver().widget<NumberField>("Overall size0").text(), "500");
        QCOMPARE(selectionBox(driver().level(), {{m_bench}})->box.sizes(), Vec3(500, 100, 200));
        typeInField("Overall size0", "1000");
        PSY_COMPARE_NEAR(boxAround(driver().level(), m_left).min(), Vec3(-150, 0, 0), 1e-3);

        Level level = m_level;
        const NodeId figment = addEntity(level, rootNode, "Figment", Affine(Eigen::Translation3f(-400, 200, 100)));
        const NodeId domain = groupNodes(level, std::array{m_rock, figment});
        driver().reset(level);
        driver().document().select({domain});
        driver().settle();
        QCOMPARE(driver().widget<NumberField>("Position0").text(), "-387");
        typeInField("Position0", "0");
        QCOMPARE(worldTransform(driver().level(), figment).translation(), Vec3(-13, 200, 100));
    }

    void similarThingsAreSelectedAndLinedUp() {
        driver().document().select({m_left});
        driver().trigger("select.similar.mesh");
        QCOMPARE(selection(), (NodeIds{m_right, m_crate, m_left}));
        auto& button = driver().widget<QToolButton>("align.z.most.button");
        QVERIFY(button.isVisible());
        button.click();
        QCOMPARE(boxAround(driver().level(), m_right).max(), Vec3(600, 100, 600));
        QCOMPARE(driver().document().history().current().label, "Align to the Most Z");
    }

    void snappingIsOnAtFirstAndSaysSo() {
        const auto dragRock = [&](Qt::KeyboardModifiers modifiers = {}) {
            driver().document().select({m_rock});
            const Vec3 centre(-387, 75, 100);
            const Vec3 grip = centre + Vec3::UnitX() * 60 * driver().views().camera().unitsPerPixel(centre);
            driver().drag(driver().pixelOf(grip), driver().pixelOf(grip + Vec3(-108, 0, 0)), modifiers);
            const float left = boxAround(driver().level(), m_rock).min().x();
            driver().trigger("edit.undo");
            return left;
        };
        auto& target = driver().widget<QToolButton>("snapTarget");
        driver().trigger("tool.move");
        QCOMPARE(target.text(), "To the grid");
        QCOMPARE(dragRock(), -600.0F);
        QVERIFY(std::abs(dragRock(Qt::ControlModifier) + 595) < 1);
        driver().trigger("options.snap");
        QCOMPARE(target.text(), "Snap is off");
        QCOMPARE(driver().widget<QLabel>("snapState").text(), "Snapping off (hold Ctrl: on)");
        QVERIFY(std::abs(dragRock() + 595) < 1);
        driver().trigger("options.snap.steps");
        QCOMPARE(target.text(), "By steps");
        QCOMPARE(dragRock(), -587.0F);
    }
};

PSY_TEST_SUITE(GroupWindowTest)

} // namespace psy::test

#include "group_window_test.moc"
