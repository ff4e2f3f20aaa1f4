#include "core/base/files.h"
#include "core/logic/mover.h"
#include "editor/features/hierarchy/hierarchy_view.h"
#include "editor/features/mod/lua_edit.h"
#include "editor/shell/inspector.h"
#include "tests/editor/logic/gatehouse.h"
#include "tests/editor/logic/rules_driver.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTranslator>

namespace psy::test {

class RuleCardsTest : public QObject {
    Q_OBJECT

    struct Bench {
        explicit Bench(const Gatehouse& house) : driver(house.level), owner(house.plate) {
            driver.document().select({owner});
            driver.settle();
        }

        const Rule& rule(std::size_t index = 0) { return *findRule(driver.level(), {owner, index}); }
        QStringList sentences() { return Gatehouse::sentencesOf(driver.level()); }
        std::size_t steps() { return driver.document().history().position(); }
        QString fault(QWidget& within) {
            const QList<QWidget*> labels = rules.allShown(within, "ruleFault");
            return labels.isEmpty() ? QString() : static_cast<QLabel*>(labels.front())->text();
        }
        void rearrange(QWidget& within, const QString& button, const QString& how) {
            rules.click(rules.shown(within, button));
            rules.chooseInMenu(how);
        }

        Driver driver;
        RulesDriver rules{driver};
        NodeId owner;
    };

private Q_SLOTS:
    void theRulesOfSeveralObjectsAreListedAndOpen() {
        Gatehouse house;
        addRule(house.level, house.plate, house.entering({newAction(Verb::Start, {house.door})}));
        Bench bench(house);
        bench.driver.document().select({house.door, house.plate});
        QVERIFY(bench.rules.cards().isEmpty());
        bench.rules.click(bench.rules.shown(bench.rules.inspector(), "usingRule"));
        QCOMPARE(bench.driver.document().selection(), NodeIds{house.plate});
        QCOMPARE(bench.rules.allShown(bench.rules.openCard(), "actionCard").size(), 1);
    }

    void escapeClosesAListAndKeepsTheSelection() {
        const Gatehouse house;
        Bench bench(house);
        bench.rules.addRule();
        bench.rules.click(bench.rules.shown(bench.rules.eventRows(), "How often"));
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Escape);
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QCOMPARE(bench.driver.document().selection(), NodeIds{house.plate});
    }

    void aPlateIsWiredToADoorUndoneSavedAndReopened() {
        const Gatehouse house;
        Bench bench(house);
        Driver& driver = bench.driver;
        RulesDriver& rules = bench.rules;
        rules.addRule();
        rules.addAction(Verb::Start);
        QCOMPARE(bench.fault(rules.action()), "It has no target. Pick a mover or a timer.");
        rules.click(rules.shown(rules.action(), "pickPrompt"));
        QVERIFY(driver.views().tool().hint().contains("a mover or a timer"));
        driver.click(driver.pixelOf(house.onKnob));
        QCOMPARE(driver.document().selection(), NodeIds{house.plate});
        QCOMPARE(bench.fault(rules.action()), "");
        rules.addAction(Verb::Wait);
        rules.type("Seconds", "2*(1+0,25)");
        rules.addAction(Verb::Message);
        QVERIFY(!bench.fault(rules.action()).isEmpty());
        driver.type("<b>Open & shut %1");
        driver.key(Qt::Key_Return);
        rules.choose(rules.eventRows(), "How often", "Only once");
        rules.choose(rules.eventRows(), "Only if", "A flag is clear");
        rules.typeIn(rules.eventRows(), "Flag", "alarm");
        rules.chooseEvent(Event::Leaves);
        const QStringList made{
            "Raz leaves plate (once, if alarm is clear) → Start door · Wait 2.5 s · Say “<b>Open & shut %1”"};
        QCOMPARE(bench.sentences(), made);
        QCOMPARE(bench.steps(), 11U);

        driver.document().goToStep(0);
        QVERIFY(rules.cards().isEmpty());
        driver.document().goToStep(11);
        const QTemporaryDir folder;
        QVERIFY(driver.saveTo(folder.filePath("a.plb")));
        writeFile(folder.filePath("a.lua"), "function ringBell(level) end\n");
        driver.reset({});
        QVERIFY(driver.open(folder.filePath("a.plb")));
        QCOMPARE(bench.sentences(), made);

        driver.document().select({house.plate});
        rules.addAction(Verb::SetFlag);
        rules.choose(rules.action(), "Flag", "alarm");
        QCOMPARE(bench.rule().actions.back().text, "alarm");
        rules.addAction(Verb::Call);
        rules.choose(rules.action(), "Function", "ringBell");
        QCOMPARE(bench.rule().actions.back().text, "ringBell");
        rules.type("Function", "openVault");
        rules.click(rules.shown(rules.action(), "openOwnScript"));
        QVERIFY(driver.widget<LuaEdit>().text().contains("function openVault("));
    }

    void whatDoesNotSuitIsRefusedWithAWayOut() {
        Gatehouse house;
        addRule(house.level, house.plate, house.entering({newAction(Verb::Start), newAction(Verb::Count)}));
        Bench bench(house);
        Driver& driver = bench.driver;
        RulesDriver& rules = bench.rules;
        rules.pickTargets({house.onCrate});
        QVERIFY(driver.workspace().noticeText().startsWith("'crate' is not a counter.\n"));
        QCOMPARE(driver.views().toolId(), "reference");
        driver.key(Qt::Key_Escape);
        QCOMPARE(driver.views().toolId(), "tool.move");
        QCOMPARE(bench.steps(), 0U);
        rules.click(rules.shown(rules.action(), "chooseTarget"));
        QTest::mouseClick(&rules.shown(rules.action(), "newTarget"), Qt::LeftButton);

        driver.answerNextQuestion("Spinner");
        rules.pickIn(rules.action(0), {house.onCrate});
        QCOMPARE(driver.level()[house.crate].components.get<Mover>().kind, Mover::Kind::Spinner);
        QVERIFY(!driver.level()[house.crate].components.get<Mover>().startsRunning);
        QCOMPARE(bench.sentences(), QStringList{"Raz enters plate → Start crate · Add 1 to counter"});
        QCOMPARE(bench.steps(), 2U);
    }

    void targetsComeFromTheHierarchyAListAndSeveralClicks() {
        Gatehouse house;
        addRule(house.level, house.plate, house.entering({newAction(Verb::Hide)}));
        Bench bench(house);
        Driver& driver = bench.driver;
        RulesDriver& rules = bench.rules;
        rules.click(rules.shown(rules.action(), "pickTarget"));
        driver.click(driver.pixelOf(house.onCrate), Qt::ShiftModifier);
        auto& tree = driver.widget<HierarchyView>();
        const QPoint row = tree.visualRect(tree.nodes().indexOf(house.door)).center();
        QTest::mousePress(tree.viewport(), Qt::LeftButton, {}, row);
        driver.settle();
        QTest::mouseRelease(tree.viewport(), Qt::LeftButton, {}, row);
        QCOMPARE(driver.document().selection(), NodeIds{house.plate});
        rules.chooseTarget(rules.action(), "FLO");
        QCOMPARE(bench.sentences(), QStringList{"Raz enters plate → Hide crate, door, floor"});
        rules.click(*rules.allShown(rules.action(), "removeTarget")[1]);
        QCOMPARE(bench.sentences(), QStringList{"Raz enters plate → Hide crate, floor"});

        rules.click(rules.shown(rules.eventRows(), "removeTarget"));
        QVERIFY(!rules.allShown(rules.openCard(), "ruleMark").isEmpty());
        rules.pickSubjects({house.onPlate});
        QVERIFY(bench.rule().subjects == refsTo({house.plate}));
        QVERIFY(rules.allShown(rules.openCard(), "ruleMark").isEmpty());
    }

    void rulesAndActionsAreRearranged() {
        Gatehouse house;
        addRule(house.level, house.plate,
                house.entering({newAction(Verb::Start, {house.door}), newAction(Verb::Kill)}));
        Bench bench(house);
        RulesDriver& rules = bench.rules;
        bench.rearrange(rules.openCard(), "ruleMenu", "Duplicate");
        bench.rearrange(rules.action(0), "actionMenu", "Duplicate");
        bench.rearrange(rules.action(1), "actionMenu", "Move Down");
        bench.rearrange(rules.action(), "verb", "Send a mover back");
        bench.rearrange(rules.action(0), "actionMenu", "Remove");
        bench.rearrange(rules.openCard(), "ruleMenu", "Move Down");
        QCOMPARE(&rules.openCard(), rules.cards()[1]);
        QCOMPARE(bench.sentences(), (QStringList{"Raz enters plate → Start door · Kill Raz",
                                                 "Raz enters plate → Kill Raz · Send door back"}));
        bench.rearrange(*rules.cards()[0], "ruleMenu", "Remove");
        rules.click(rules.shown(rules.openCard(), "ruleIsOn"));
        QVERIFY(!bench.rule().isOn && bench.rule().actions[0].verb == Verb::Kill);
        QCOMPARE(bench.steps(), 8U);

        bench.driver.trigger("object.lock");
        bench.driver.document().select({house.plate});
        QVERIFY(!rules.action().isEnabled() && !rules.shown(rules.inspector(), "addRule").isEnabled());
        bench.driver.trigger("object.addRule");
        QCOMPARE(bench.sentences().size(), 1);
        QVERIFY(bench.driver.workspace().noticeText().contains("locked"));
    }

    void aDragIsOneStepAndEditingKeepsFocusAndScroll() {
        Gatehouse house;
        addRule(house.level, house.plate, house.entering(std::vector(12, newAction(Verb::Fog))));
        Bench bench(house);
        RulesDriver& rules = bench.rules;
        QWidget& start = rules.shown(rules.action(8), "Begins at0");
        bench.driver.workspace().inspector().ensureWidgetVisible(&start, 0, 200);
        const QScrollBar& bar = *bench.driver.workspace().inspector().verticalScrollBar();
        const int scrolled = bar.value();
        QVERIFY(scrolled > 0);
        QTest::mousePress(&start, Qt::LeftButton, {}, {10, 5});
        for (const int x : {20, 30, 40}) {
            QTest::mouseMove(&start, {x, 5});
            bench.driver.workspace().inspector().refresh();
        }
        QTest::mouseRelease(&start, Qt::LeftButton, {}, {40, 5});
        QCOMPARE(bench.rule().actions[8].fogStart, 1300.0F);
        QCOMPARE(bench.steps(), 1U);

        rules.click(start);
        bench.driver.type("-5");
        bench.driver.key(Qt::Key_Tab);
        QCOMPARE(bench.rule().actions[8].fogStart, 0.0F);
        QCOMPARE(QApplication::focusWidget(), &rules.shown(rules.action(8), "Thickest at0"));
        QCOMPARE(bar.value(), scrolled);
        QCOMPARE(std::ranges::count(bench.rule().actions, newAction(Verb::Fog)), 11);
    }

    void lateTextGoesToTheRuleThatItWasTypedFor() {
        Gatehouse house;
        for (const char* text : {"a", "b"}) {
            addRule(house.level, house.plate, house.entering({Gatehouse::saying(text)}));
        }
        addRule(house.level, house.crate, house.entering({Gatehouse::saying("c")}));
        Bench bench(house);
        Driver& driver = bench.driver;
        RulesDriver& rules = bench.rules;
        const auto typeMore = [&](const QString& text) {
            rules.shown(rules.action(), "Text").setFocus();
            driver.key(Qt::Key_End);
            driver.type(text);
        };
        rules.click(rules.shown(*rules.cards()[0], "ruleSentence"));
        bench.rearrange(rules.openCard(), "ruleMenu", "Move Down");
        typeMore("1");
        driver.trigger("edit.undo");
        typeMore("2");
        driver.document().select({house.crate});
        typeMore("3");
        Document& first = driver.document();
        driver.documents().add(house.level);
        driver.settle();
        QCOMPARE(
            Gatehouse::sentencesOf(first.level()),
            (QStringList{"Raz enters plate → Say “c3”", "Raz enters plate → Say “a12”", "Raz enters plate → Say “b”"}));
        QCOMPARE(bench.steps(), 0U);
    }

    void theClickThatCommitsATextStillLands() {
        Gatehouse house;
        addRule(house.level, house.plate, house.entering({}));
        Bench bench(house);
        bench.rules.addAction(Verb::Message);
        bench.driver.type("hello");
        QWindow* window = bench.driver.workspace().windowHandle();
        const QWidget& add = bench.rules.shown(bench.rules.inspector(), "addRule");
        const QPoint pixel = add.mapTo(add.window(), add.rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, pixel);
        bench.driver.settle();
        QTest::mouseRelease(window, Qt::LeftButton, {}, pixel);
        QCOMPARE(bench.sentences(), (QStringList{"Raz enters plate → Say “hello”", "Raz enters plate → "}));
    }

    void everyRowFitsTheInspector_data() {
        QTest::addColumn<bool>("isFrench");
        QTest::newRow("English") << false;
        QTest::newRow("French") << true;
    }
    void everyRowFitsTheInspector() {
        QFETCH(bool, isFrench);
        QTranslator french;
        QVERIFY(!isFrench || (french.load(":/i18n/psyedit_fr.qm") && QCoreApplication::installTranslator(&french)));
        Gatehouse house;
        renameNode(house.level, house.door, QString(200, 'W'));
        // One more than is known, as from a newer version.
        for (int first = 0; first <= std::ssize(verbKinds()); first += 15) {
            Rule rule{.event = first == 0 ? Event::MoverArrives : static_cast<Event>(77),
                      .subjects = {{house.door}},
                      .stop = std::numeric_limits<int>::min(),
                      .condition = Condition::FlagIsSet};
            for (int verb = first; verb < first + 15; ++verb) {
                rule.actions.push_back(newAction(static_cast<Verb>(verb), {house.door}));
            }
            addRule(house.level, house.plate, rule);
        }
        Bench bench(house);
        for (QWidget* card : bench.rules.cards()) {
            bench.rules.click(bench.rules.shown(*card, "ruleSentence"));
        }
        QVERIFY(bench.rules.allShown(bench.rules.inspector(), "actionCard").size() > std::ssize(verbKinds()));
        QVERIFY(bench.rules.inspector().width() <= 320);
        QCOMPARE(bench.driver.workspace().inspector().horizontalScrollBar()->maximum(), 0);
    }
};

PSY_TEST_SUITE(RuleCardsTest)

} // namespace psy::test

#include "rule_cards_test.moc"
