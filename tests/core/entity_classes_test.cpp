#include "core/author/entity_classes.h"
#include "core/install/game.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace psy::test {

class EntityClassesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDataFileIsCompleteAndIgnoresCase() {
        const EntityClasses classes = EntityClasses::builtIn();
        QCOMPARE(classes.find("gen_DARTSTART")->label(), "Player start");
        QCOMPARE(classes.find("global.props.teleporter")->findTyped("destLevel")->type, ClassVariable::Type::Level);
        for (const EntityClass& known : classes.all()) {
            QCOMPARE(known.labels.keys(), QStringList({"en", "fr"}));
            QVERIFY(known.category >= EntityClass::Category::Places && known.category < EntityClass::Category::Found);
        }
    }

    void classesAndVariablesAreLearnt() {
        plb::Domain root;
        root.children.emplace_back().entities = {{"a", "CA.Props.Canoe", "self.speed=3 Go()"},
                                                 {"b", "GLOBAL.Props.Teleporter", "self.destLevel='CAMA' self.x=1"}};
        EntityClasses classes = EntityClasses::builtIn();
        const std::size_t count = classes.all().size();
        classes.learnFrom(root);
        QCOMPARE(classes.all().size(), count + 1);
        QCOMPARE(classes.find("ca.props.canoe")->label(), "Canoe");
        QCOMPARE(classes.find("ca.props.canoe")->variables["speed"], "3");
        QCOMPARE(classes.find("Global.Props.Teleporter")->variables.values(), QStringList{"1"});

        classes.learnFrom(Game(dataPath("game")));
        QVERIFY(classes.find("GEN_dartstart")->uses > 0);
    }
};

PSY_TEST_SUITE(EntityClassesTest)

} // namespace psy::test

#include "entity_classes_test.moc"
