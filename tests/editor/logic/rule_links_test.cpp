#include "editor/features/hierarchy/hierarchy_model.h"
#include "editor/features/logic/rule_arrows.h"
#include "editor/features/logic/rules_model.h"
#include "editor/shell/theme.h"
#include "tests/editor/logic/gatehouse.h"
#include "tests/editor/logic/rules_driver.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLineEdit>
#include <QTreeView>

namespace psy::test {

class RuleLinksTest : public QObject {
    Q_OBJECT

    static Gatehouse wiredHouse() {
        Gatehouse house;
        addRule(house.level, house.plate, house.entering({newAction(Verb::Start, {house.door})}));
        return house;
    }

    static QTreeView& listOf(Driver& driver) {
        driver.settle();
        return driver.widget<QTreeView>("logicList");
    }

    static QStringList listed(Driver& driver) {
        const QAbstractItemModel& model = *listOf(driver).model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            const QModelIndex index = model.index(row, RulesModel::Sentence);
            rows.append((index.data(Qt::DecorationRole).isValid() ? "! " : "") + index.data().toString());
        }
        return rows;
    }

    static void clickCell(Driver& driver, int row, int column) {
        QTreeView& list = listOf(driver);
        const QRect cell = list.visualRect(list.model()->index(row, column));
        list.setFocus();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
        driver.settle();
    }

private Q_SLOTS:
    void copiesOfAPairAreNewPairs() {
        const Gatehouse house = wiredHouse();
        Driver driver(house.level);
        driver.document().select({house.door});
        driver.settle();
        driver.widget<QLineEdit>("Name").setFocus();
        driver.key(Qt::Key_A, Qt::ControlModifier);
        driver.type("gate");
        driver.key(Qt::Key_Return);
        const QString original = "Raz enters plate → Start gate";
        const QString pair = "Raz enters plate_2 → Start gate_2";
        const auto after = [&](const NodeIds& selection, const QStringList& commands) {
            driver.document().goToStep(1);
            driver.document().select(selection);
            for (const QString& command : commands) {
                driver.trigger(command);
            }
            if (auto* array = driver.workspace().findChild<QDialog*>("arrayDialog")) {
                array->accept();
                driver.settle();
            }
            return Gatehouse::sentencesOf(driver.level());
        };
        for (const QStringList& copy : {QStringList{"edit.duplicate"}, QStringList{"edit.copy", "edit.paste"}}) {
            QCOMPARE(after({house.plate}, copy), (QStringList{original, "Raz enters plate_2 → Start gate"}));
            QCOMPARE(after({house.plate, house.door}, copy), (QStringList{original, pair}));
        }
        QCOMPARE(
            after({house.plate, house.door}, {"object.array"}),
            (QStringList{original, pair, "Raz enters plate_3 → Start gate_3", "Raz enters plate_4 → Start gate_4"}));
        QCOMPARE(after({house.door}, {"edit.delete"}), QStringList{"Raz enters plate → Start (deleted)"});
        QCOMPARE(after({house.door}, {"edit.delete", "edit.undo"}), QStringList{original});

        // In another level, the ids of the first mean other nodes.
        Document& first = driver.document();
        Document& second = driver.documents().add(Gatehouse().level);
        for (const NodeIds& copied : {NodeIds{house.plate, house.door}, NodeIds{house.plate}}) {
            driver.documents().show(first);
            after(copied, {"edit.copy"});
            driver.documents().show(second);
            driver.trigger("edit.paste");
        }
        QCOMPARE(Gatehouse::sentencesOf(second.level()),
                 (QStringList{"Raz enters plate_2 → Start gate", "Raz enters plate_3 → Start (deleted)"}));
    }

    void thePanelListsFindsSwitchesOpensAddsAndDeletes() {
        Gatehouse house = wiredHouse();
        addRule(house.level, house.crate, {.actions = {Gatehouse::saying("Déjà vu"), newAction(Verb::Hide)}});
        Driver driver(house.level);
        RulesDriver rules(driver);
        driver.key(Qt::Key_F4);
        const QString opens = "Raz enters plate → Start door";
        const QString says = "! The level starts → Say “Déjà vu” · Hide (nothing)";
        QCOMPARE(listed(driver), (QStringList{says, opens}));
        driver.widget<QLineEdit>("logicSearch").setFocus();
        driver.type("CRATE deja");
        QCOMPARE(listed(driver), QStringList{says});
        driver.widget<QLineEdit>("logicSearch").clear();
        clickCell(driver, 1, RulesModel::On);
        QVERIFY(!findRule(driver.level(), {house.plate, 0})->isOn && driver.document().selection().empty());

        QTest::mouseClick(&driver.widget<QWidget>("logicAdd"), Qt::LeftButton);
        rules.addAction(Verb::Reverse);
        rules.pickTargets({house.onKnob});
        QVERIFY(findRule(driver.level(), {rootNode, 0}));
        const QString reverses = "The level starts → Reverse door";
        driver.document().select({house.door});
        driver.widget<QAbstractButton>("logicOfSelection").click();
        QCOMPARE(listed(driver), (QStringList{reverses, opens}));
        QCOMPARE(rules.allShown(rules.inspector(), "usingRule").size(), 2);

        clickCell(driver, 1, RulesModel::Sentence);
        QCOMPARE(driver.document().selection(), NodeIds{house.plate});
        QCOMPARE(static_cast<QAbstractButton&>(rules.shown(rules.openCard(), "ruleSentence")).text(), opens);
        driver.key(Qt::Key_Delete);
        QCOMPARE(listed(driver), QStringList{reverses});
        QVERIFY(driver.level().find(house.plate));
    }

    void arrowsLeadFromSubjectToTarget() {
        const Gatehouse house = wiredHouse();
        Driver driver(house.level);
        const auto arrows = [&] { return ruleArrows(driver.views(), driver.views().camera()); };
        QCOMPARE(arrows().size(), 1U);
        PSY_COMPARE_NEAR(arrows()[0].from, house.onPlate, 1);
        PSY_COMPARE_NEAR(arrows()[0].to, Vec3(0, 150, -500), 1);
        QVERIFY(!arrows()[0].isOfSelection && arrows()[0].label.isEmpty());
        driver.document().select({house.door});
        QCOMPARE(arrows()[0].label, "Start door");

        const auto isPainted = [&] {
            driver.waitUntilDrawn();
            const QImage image = driver.workspace().viewport().grab().toImage();
            // At several places, since a thin line may cover one pixel only in part.
            return std::ranges::any_of(std::array{0.25F, 0.3F, 0.35F, 0.4F}, [&](float share) {
                const Vec2 pixel = driver.pixelOf(house.onPlate * (1 - share) + Vec3(0, 150, -500) * share);
                const QColor colour = image.pixelColor((toPoint(pixel) * image.devicePixelRatio()).toPoint());
                return colour.red() > 220 && colour.red() > colour.blue() + 30;
            });
        };
        QVERIFY(isPainted());
        driver.trigger("show.links");
        QVERIFY(!isPainted());
        driver.trigger("object.hide");
        QVERIFY(arrows().empty());
    }

    void aCounterIsPlacedWithAFirstRule() {
        Driver driver(Gatehouse().level);
        RulesDriver rules(driver);
        driver.trigger("add.counter");
        driver.click(driver.pixelOf(Vec3(0, 0, 500)));
        rules.typeIn(rules.eventRows(), "Reaches", "10/4+0,1");
        rules.addAction(Verb::ResetCounter);
        QCOMPARE(Gatehouse::sentencesOf(driver.level()), QStringList{"counter reaches 3 → Reset counter"});
        QCOMPARE(nodeIcon(*driver.document().activeNode()).cacheKey(), icon("kind-counter").cacheKey());
    }

    void thousandsOfRulesMakeFewWidgetsAndArrows() {
        Gatehouse house;
        Rules many;
        for (int number = 0; number < 2000; ++number) {
            const NodeId place =
                house.level.add(rootNode, Node{Helper{QString("spot"), Vec3(number % 40 * 15, 0, number * 0.4F)}});
            many.list.push_back(
                house.entering({newAction(Verb::Teleport, {place}), Gatehouse::saying(QString("n%1;").arg(number))}));
        }
        house.level.edit(house.plate).components.set(many);
        Driver driver(house.level);
        RulesDriver rules(driver);
        driver.trigger("panel.logic");
        QCOMPARE(listOf(driver).model()->rowCount(), 2000);
        driver.widget<QLineEdit>("logicSearch").setText("n1234;");
        clickCell(driver, 0, RulesModel::Sentence);
        QCOMPARE(rules.cards().size(), 20);
        QVERIFY(!rules.openCard().visibleRegion().isEmpty());
        rules.type("Text", "found");
        QCOMPARE(findRule(driver.level(), {house.plate, 1234})->actions[1].text, "found");
        rules.click(rules.shown(rules.inspector(), "rulesOn"));
        QVERIFY(
            static_cast<QAbstractButton&>(rules.shown(*rules.cards()[0], "ruleSentence")).text().contains("n1240;"));
        QCOMPARE(ruleArrows(driver.views(), driver.views().camera()).size(), 120U);
    }
};

PSY_TEST_SUITE(RuleLinksTest)

} // namespace psy::test

#include "rule_links_test.moc"
