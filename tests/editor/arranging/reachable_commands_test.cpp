#include "tests/editor/driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QToolBar>
#include <QTreeWidget>

namespace psy::test {

class ReachableCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCommandThatCanBeUnavailableSaysWhy() {
        Driver driver;
        QStringList silent;
        for (const auto& [command, action] : driver.workspace().actions().entries()) {
            if (command.enabled && command.enabled.reason().isEmpty()) {
                silent.append(command.id);
            }
        }
        QVERIFY2(silent.isEmpty(), qPrintable("Give `enabled` a reason: " + silent.join(' ')));
    }

    void thePaletteListsUnavailableCommandsWithTheReason() {
        Driver driver(sampleLevel("platform"));
        driver.trigger("help.palette");
        auto& palette = driver.widget<QDialog>("commandPalette");
        auto* search = palette.findChild<QLineEdit*>();
        const auto firstRow = [&](const QString& typed) {
            search->setText(typed);
            return palette.findChild<QTreeWidget*>()->topLevelItem(0)->text(0).simplified();
        };
        QCOMPARE(firstRow("bridge"), "Mesh > Bridge Select at least 4 vertices, 2 edges or 2 faces first.");
        QCOMPARE(firstRow("ungroup"), "Object > Ungroup Select a group first.");
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(palette.isVisible());
        palette.close();
    }

    void everyButtonShowsInASmallWindow_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1366 x 768") << QSize(1346, 700);
        QTest::newRow("1920 x 1080 at 1.5") << QSize(1260, 640);
        QTest::newRow("1366 x 768 at 1.5") << QSize(890, 440);
    }
    void everyButtonShowsInASmallWindow() {
        QFETCH(const QSize, size);
        Driver driver;
        Workspace& window = driver.workspace();
        for (const QSize wanted : {size, QSize(1500, 920)}) {
            window.resize(wanted);
            QTRY_COMPARE(window.size(), wanted);
            driver.settle();
            for (const auto& [command, action] : window.actions().entries()) {
                const auto shows = [&, action = action](const QToolBar* bar) {
                    const QWidget* button = bar->widgetForAction(action);
                    return button && button->isVisible() && bar->rect().contains(button->geometry());
                };
                QVERIFY2(command.toolbar == Toolbar::None ||
                             std::ranges::any_of(window.findChildren<QToolBar*>(), shows),
                         qPrintable(command.id));
            }
            QVERIFY(driver.widget<QWidget>("snap/angle").isVisible());
        }
        QCOMPARE(driver.widget<QToolBar>("toolsToolbar").iconSize().width(), 24);
    }

    void theHierarchyHasManyRows() {
        Driver driver;
        driver.workspace().resize(1500, 920);
        QTRY_COMPARE(driver.workspace().height(), 920);
        driver.trigger("window.reset");
        const auto* rows = driver.widget<QWidget>("hierarchy").findChild<QTreeView*>();
        QVERIFY(rows->viewport()->height() / rows->sizeHintForRow(0) >= 25);
    }
};

PSY_TEST_SUITE(ReachableCommandsTest)

} // namespace psy::test

#include "reachable_commands_test.moc"
