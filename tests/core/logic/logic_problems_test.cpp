#include "core/author/entity_edits.h"
#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/base/files.h"
#include "core/check/check.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/logic/pieces.h"
#include "core/logic/rule_kinds.h"
#include "core/mod/level_surroundings.h"
#include "core/project/new_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace psy::test {

class LogicProblemsTest : public QObject {
    Q_OBJECT

    static Affine at(float x, float y, float z) { return Affine(Eigen::Translation3f(x, y, z)); }

    QString found(const Game* game = nullptr, const QString& path = {}) {
        settle(Level(), m_level);
        QStringList ids;
        for (const Problem& problem : checkLevel(m_level, {}, surroundingsOf(path, game))) {
            ids.append(problem.id());
        }
        return ids.join(' ');
    }

    NodeId counter() {
        Node node{Helper{freeName(m_level, "counter")}};
        node.components.set(Counter());
        return m_level.add(rootNode, node);
    }

    static Action add(NodeId counter, float amount) { return {Verb::Count, {{counter}}, {}, {}, amount}; }

    void setOnlyRules(std::vector<Rule> rules) { m_level.edit(rootNode).components.set(Rules{std::move(rules)}); }

    Level m_level;

private Q_SLOTS:
    void init() { m_level = newLevel({}); }

    void noPieceHasAProblem() {
        QCOMPARE(pieces().size(), 12U);
        for (const Piece& piece : pieces()) {
            piece.add(m_level, rootNode, at(600, 0, 600));
            QCOMPARE(piece.id + found(), piece.id);
        }
    }

    void aRuleNeedsItsTarget() {
        const NodeId trigger = addTrigger(m_level, rootNode, {Vec3(500, 0, 0), Vec3(600, 100, 100)});
        const NodeId floor = nodeNamed(m_level, "floor");
        const auto messageFor = [&](const Action& action) {
            setOnlyRules({{.event = Event::Enters, .subjects = {{trigger}}, .actions = {action}}});
            settle(Level(), m_level);
            const auto problems = checkLevel(m_level);
            return problems.size() == 1 ? problems[0].message : QString::number(problems.size());
        };
        QCOMPARE(messageFor(newAction(Verb::Teleport, {trigger + 50})),
                 "Rule 1: Teleport Raz: Its target was deleted. Pick a place.");
        QCOMPARE(messageFor(newAction(Verb::Hide)),
                 "Rule 1: Hide something: It has no target. Pick a mesh or an entity.");
        QCOMPARE(messageFor(newAction(Verb::Reverse, {floor})), "Rule 1: Reverse a mover: 'floor' is not a mover.");
        QCOMPARE(messageFor(newAction(Verb::Message)), "Rule 1: Show a message: Fill in its field 'Text'.");
        QCOMPARE(messageFor(newAction(Verb::Hide, {floor})), "0");
        setOnlyRules({{.isOn = false, .actions = {newAction(Verb::Hide)}}});
        QCOMPARE(found(), "");
    }

    void aDesignersTextStaysTextInASentence() {
        const NodeId id = counter();
        renameNode(m_level, id, "100%2");
        QCOMPARE(describeRule(m_level, {.event = Event::CounterReaches,
                                        .subjects = {{id}},
                                        .number = 3,
                                        .once = true,
                                        .actions = {add(id, 2), {.text = "%1 <b>"}}}),
                 "100%2 reaches 3 (once) → Add 2 to 100%2 · Say “%1 <b>”");
    }

    void aCheckpointNeedsItsBox() {
        const NodeId checkpoint = addEntity(m_level, rootNode, "GEN_respawnpoint", at(400, 0, 0));
        QCOMPARE(found(), "entity-without-box");
        fixProblems(m_level, checkLevel(m_level));
        QCOMPARE(found(), "");
        QCOMPARE(m_level[boxOf(m_level, checkpoint)].name(), "tv_GEN_respawnpoint");
    }

    void aModelNeedsAModel() {
        const NodeId prop = addEntity(m_level, rootNode, "global.props.geometry", at(400, 0, 0), "self.meshName=''");
        QCOMPARE(found(), "entity-without-model");
        setEditVars(m_level, prop, "self.meshName='Props/rock.plb'");
        QCOMPARE(found(), "");
    }

    void classesAndLevelsAreLookedForInTheInstall() {
        const QTemporaryDir folder;
        copyFolder(dataPath("game"), folder.path());
        addEntity(m_level, rootNode, "My.Lamp", at(400, 0, 0));
        addEntity(m_level, rootNode, "my.lamp", at(500, 0, 0));
        setOnlyRules({{.actions = {{.verb = Verb::LoadLevel, .text = " zzaa "}}}});
        const Game game(folder.path());
        QCOMPARE(found(&game), "unknown-class");
        writeFileAndFolders(folder.filePath("ModResource/Lamps/scripts/my/LAMP.lua"), "");
        const Game withMod(folder.path());
        QCOMPARE(found(&withMod), "");

        setOnlyRules({{.actions = {{.verb = Verb::LoadLevel, .text = "Deep mine"}}}});
        QCOMPARE(found(&withMod), "unknown-level");
        writeFileAndFolders(folder.filePath("work/Deep mine.plb"), bytesOf(m_level));
        QCOMPARE(found(&withMod, folder.filePath("work/first.plb")), "");
    }

    void functionsAndFlagsMustExist() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.plb");
        Rule rule{.condition = Condition::FlagIsSet, .flag = "Key ", .actions = {{.verb = Verb::Call, .text = "boo"}}};
        setOnlyRules({rule});
        QCOMPARE(found(nullptr, path), "unknown-function flag-never-set");
        setOnlyRules({rule, {.actions = {{.verb = Verb::SetFlag, .text = "key"}}}});
        writeFileAndFolders(folder.filePath("mine.lua"), "function boo(level)\n");
        QCOMPARE(found(nullptr, path), "logic-cannot-be-built");
        writeFileAndFolders(folder.filePath("mine.lua"), "function boo(level)\nend\n");
        QCOMPARE(found(nullptr, path), "");
    }

    void aStartInsideASolidMovesOnTop() {
        addShape(m_level, rootNode,
                 {.kind = ShapeKind::Room, .min = {-900, 0, -900}, .max = {900, 900, 900}, .ceiling = true}, {});
        transformNodes(m_level, std::array{nodeNamed(m_level, "start", NodeKind::Entity)}, at(0, 50, 0));
        QCOMPARE(found(), "");
        addShape(m_level, rootNode, {.min = {-100, 0, -100}, .max = {100, 200, 100}}, {});
        addShape(m_level, rootNode, {.min = {40, 0, -300}, .max = {60, 300, 300}}, {});
        addShape(m_level, rootNode, {.min = {-80, 200, -80}, .max = {80, 350, 80}}, {});
        QCOMPARE(found(), "start-inside-solid");
        fixProblems(m_level, checkLevel(m_level));
        QCOMPARE(found(), "");
        QVERIFY(worldTransform(m_level, nodeNamed(m_level, "start", NodeKind::Entity))
                    .translation()
                    .isApprox(Vec3(0, 350, 0)));
    }

    void onlyLoopsThatNeverEndAreReported() {
        const NodeId id = counter();
        Rule rule{.event = Event::CounterReaches, .subjects = {{id}}, .number = 3};
        const Action reset = newAction(Verb::ResetCounter, {id});
        const auto with = [&](std::vector<Action> actions) {
            rule.actions = std::move(actions);
            setOnlyRules({rule});
            return found();
        };
        QCOMPARE(with({reset}), "");
        QCOMPARE(with({add(id, 1)}), "");
        QCOMPARE(with({reset, add(id, 3)}), "endless-loop");
        QCOMPARE(with({reset, newAction(Verb::Wait), add(id, 3)}), "");
        rule.condition = Condition::FlagIsClear;
        rule.flag = "done";
        QCOMPARE(with({{.verb = Verb::SetFlag, .text = "Done"}, reset, add(id, 3)}), "");

        rule = {.event = Event::Respawns};
        QCOMPARE(with({newAction(Verb::Kill)}), "endless-loop");
        rule.once = true;
        QCOMPARE(with({newAction(Verb::Kill)}), "");
    }
};

PSY_TEST_SUITE(LogicProblemsTest)

} // namespace psy::test

#include "logic_problems_test.moc"
