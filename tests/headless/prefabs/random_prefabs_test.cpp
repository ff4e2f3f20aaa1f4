#include "core/author/edit_vars.h"
#include "core/level/structure_edits.h"
#include "core/logic/rules.h"
#include "core/project/level_file.h"
#include "editor/document/document.h"
#include "tests/headless/prefabs/street_model.h"
#include "tests/support/prefab_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <random>

namespace psy::test {

/// Makes the same random edits of a document and of a model. A node carries its number in the model as a Counter.
class RandomStreets {
public:
    using Model = StreetModel;

    explicit RandomStreets(int seed) : m_random(seed), m_hasEntity(seed % 2 == 0) {
        Level level;
        const Level empty = level;
        NodeIds parts;
        for (const int part : {1, 2}) {
            const Vec3 base(50.0F * static_cast<float>(part), 0, 20);
            m_model.parts[part] = {base, 100, 1};
            parts.push_back(
                addShape(level, rootNode, {.min = base - Vec3(10, 0, 10), .max = base + Vec3(10, 100, 10)}, {}));
            level.edit(parts.back()).components.set(Counter{part});
        }
        const NodeId lamp = makePrefab(level, parts, Vec3(0, 0, 0));
        NodeIds members;
        for (const int post : {3, 4}) {
            m_model.posts[post] = {0, 0, 100.0F * static_cast<float>(post)};
            members.push_back(duplicateNodes(level, std::array{lamp}).back());
            transformNodes(level, std::array{members.back()}, moveBy(m_model.posts[post]));
            // What a lamp itself holds is shared by all lamps, so its number goes on a group round it.
            members.back() = groupNodes(level, std::array{members.back()});
            level.edit(members.back()).components.set(Counter{post});
        }
        if (m_hasEntity) {
            members.push_back(addEntity(level, rootNode, playerStartClass, Affine::Identity()));
        }
        const NodeId street = makePrefab(level, members, Vec3(0, 0, 0));
        settle(empty, level);
        m_model.copies = {{lamp, {false, Affine::Identity()}}, {street, {true, Affine::Identity()}}};
        m_plain = {lamp, street};
        start(level);
    }

    void step() {
        m_copy = anyOf(m_model.copies);
        m_at = {anyOf(m_model.postsOf(m_copy)), anyOf(m_model.parts)};
        const std::array steps{
            &RandomStreets::movePart,      &RandomStreets::reshapePart,     &RandomStreets::paint,
            &RandomStreets::paint,         &RandomStreets::paint,           &RandomStreets::revertOrApply,
            &RandomStreets::revertOrApply, &RandomStreets::addOrRemovePart, &RandomStreets::addOrRemovePost,
            &RandomStreets::movePost,      &RandomStreets::addCopy,         &RandomStreets::moveCopy,
            &RandomStreets::setVariable,   &RandomStreets::undoOrRedo,      &RandomStreets::reopen};
        m_lastStep = m_model.copies.size() < 4 ? 10 : below(steps.size());
        (this->*steps[m_lastStep])();
    }

    /// Empty if the level is as the model says, and every part is still the node that it was.
    QString fault() {
        QStringList faults = std::exchange(m_notes, {});
        std::map<std::pair<NodeId, Model::Address>, NodeId> nodes;
        std::size_t overrides = 0;
        for (const auto& [copy, expected] : m_model.copies) {
            for (const auto& post : m_model.postsOf(copy)) {
                for (const auto& part : m_model.parts) {
                    const Model::Address at{post.first, part.first};
                    const NodeId id = nodes[{copy, at}] = nodeAt(copy, at);
                    overrides += m_model.reachOf(copy, at) != Model::Everywhere ? 1 : 0;
                    faults += id == noNode ? "a part is missing" : faultOfPart(copy, at, id);
                }
            }
            if (expected.isStreet && m_hasEntity) {
                faults += faultOfVariables(copy);
                overrides += expected.variables.size();
            }
        }
        faults += collisionsOf(level()).size() != nodes.size() ? "there are other parts" : "";
        faults +=
            overriddenValues(level(), std::array{rootNode}).size() != overrides ? "other values are overridden" : "";
        m_nodes = std::move(nodes);
        faults.removeAll(QString());
        return faults.isEmpty() ? QString() : QString("after step kind %1: %2").arg(m_lastStep).arg(faults.front());
    }

private:
    const Level& level() const { return m_document->level(); }
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    float amount() { return static_cast<float>(10 + below(20) * 5); }
    template <class Map>
    typename Map::key_type anyOf(const Map& map) {
        return std::next(map.begin(), static_cast<std::ptrdiff_t>(below(map.size())))->first;
    }

    NodeId numbered(NodeId top, int number) const {
        const NodeIds all = top == noNode ? NodeIds() : nodesUnder(level(), std::array{top});
        const auto found =
            std::ranges::find(all, number, [&](NodeId id) { return level()[id].components.get<Counter>().start; });
        return found == all.end() ? noNode : *found;
    }
    NodeId nodeAt(NodeId copy, const Model::Address& at) const {
        return numbered(at.first == 0 ? copy : numbered(copy, at.first), at.second);
    }
    NodeId entityIn(NodeId copy) const { return nodesOfKind(level(), NodeKind::Entity, std::array{copy}).at(0); }

    QString faultOfPart(NodeId copy, const Model::Address& at, NodeId id) {
        const Box3 wanted = m_model.boxOf(copy, at), drawn = worldBounds(level(), std::array{id});
        const Box3 solid = transformedBox(worldTransform(level(), id), level()[id].collision()->bounds);
        const auto old = m_nodes.find({copy, at});
        return mismatch(drawn.min(), wanted.min(), 0.1) + mismatch(drawn.max(), wanted.max(), 0.1) +
               mismatch(solid.center(), wanted.center(), 0.1) +
               (redOf(level(), {id}) != m_model.red(copy, at) ? "a colour is wrong" : "") +
               (old != m_nodes.end() && old->second != id ? "a part is another node" : "");
    }

    QString faultOfVariables(NodeId copy) {
        Model::Variables wanted = m_model.copies.at(copy).variables, found;
        wanted.insert(m_model.variables.begin(), m_model.variables.end());
        const EditVars variables(scriptOf(level()[entityIn(copy)])->editVars);
        for (const EditVars::Variable& variable : variables.variables()) {
            found[variable.name] = variable.value.toInt();
        }
        return found != wanted ? "a variable is wrong" : "";
    }

    void start(const Level& opened) {
        m_document = std::make_unique<Document>(opened);
        QObject::connect(m_document.get(), &Document::noted, [this](const Notes& notes) { m_notes += notes; });
        QObject::connect(&m_document->tasks(), &Tasks::failed,
                         [this](const QString&, const QString& why) { m_notes += why; });
        m_models = {m_model};
    }

    /// The model must already be as the edit leaves it.
    void edit(const std::function<void(Level&)>& change) {
        const quint64 serial = m_document->history().current().serial;
        m_document->edit("Edit", [&](Edit& work) { change(work.level); });
        if (m_document->history().current().serial != serial) {
            m_models.resize(m_document->history().position());
            m_models.push_back(m_model);
        }
    }

    void shift(NodeId id, const Vec3& by) {
        edit([&](Level& to) {
            transformNodes(to, std::array{id}, moveBy(m_model.copies.at(m_copy).place.linear() * by));
        });
    }

    void movePart() {
        const Vec3 by(amount(), amount(), -amount());
        m_model.parts.at(m_at.second).position += by;
        shift(nodeAt(m_copy, m_at), by);
    }

    void movePost() {
        if (const Vec3 by(amount(), 0, amount()); m_at.first != 0) {
            m_model.posts.at(m_at.first) += by;
            shift(copyAt(level(), nodeAt(m_copy, m_at)), by);
        }
    }

    void reshapePart() {
        const float height = m_model.parts.at(m_at.second).height = amount();
        edit([&](Level& to) { setHeight(to, nodeAt(m_copy, m_at), height); });
    }

    /// The first lamp and street override nothing, so that there is always something to revert to.
    bool mayOverride() const { return std::ranges::count(m_plain, m_copy) == 0; }

    void keepIn(NodeId id, NodeId keeper) {
        edit([&](Level& to) {
            keepChangesIn(to, id, noNode);
            keepChangesIn(to, id, keeper);
        });
    }

    void paint() {
        const NodeId id = nodeAt(m_copy, m_at);
        auto reach = static_cast<Model::Reach>(below(mayOverride() ? 3 : 2));
        reach = reach == Model::ThisPostOfEveryStreet && m_at.first == 0 ? Model::Everywhere : reach;
        keepIn(id, reach == Model::Everywhere ? noNode : reach == Model::ThisCopy ? m_copy : copyAt(level(), id));
        const float red = static_cast<float>(++m_lastNumber) / 1024;
        m_model.red(m_copy, m_at, std::max(reach, m_model.reachOf(m_copy, m_at))) = red;
        edit([&](Level& to) { paintRed(to, {id}, red); });
    }

    void revertOrApply() {
        const std::vector<OverriddenValue> values = overriddenValues(level(), std::array{m_copy});
        if (values.empty()) {
            return;
        }
        const OverriddenValue& value = values[below(values.size())];
        const bool applies = below(2) == 0;
        Model::Copy& copy = m_model.copies.at(m_copy);
        if (value.variable.isEmpty()) {
            const auto at =
                std::ranges::find(m_nodes, value.node, [](const auto& each) { return each.second; })->first.second;
            if (applies) {
                m_model.parts.at(at.second).red = m_model.red(m_copy, at);
            }
            if (copy.reds.erase(at) == 0 || applies) {
                m_model.streetReds.erase(at);
            }
        } else if (const int own = copy.variables.extract(value.variable).mapped(); applies) {
            m_model.variables[value.variable] = own;
        }
        edit([&](Level& to) { applies ? applyOverride(to, value) : revertOverride(to, value, m_notes); });
    }

    void duplicateAs(NodeId id, int number) {
        edit([&](Level& to) { to.edit(duplicateNodes(to, std::array{id}).back()).components.set(Counter{number}); });
    }

    void addOrRemovePart() {
        const NodeId id = nodeAt(m_copy, m_at);
        if (m_model.parts.size() > 1 + below(4)) {
            m_model.parts.erase(m_at.second);
            edit([&](Level& to) { removeNodes(to, std::array{id}); });
            return;
        }
        const Model::Address added{m_at.first, ++m_lastNumber};
        const float red = m_model.red(m_copy, m_at);
        (m_model.parts[added.second] = m_model.parts.at(m_at.second)).red = red;
        m_model.red(m_copy, added, m_model.reachOf(m_copy, m_at)) = red;
        duplicateAs(id, added.second);
    }

    void addOrRemovePost() {
        const NodeId id = m_at.first == 0 ? noNode : numbered(m_copy, m_at.first);
        if (id != noNode && m_model.posts.size() > 1 + below(3)) {
            m_model.posts.erase(m_at.first);
            edit([&](Level& to) { removeNodes(to, std::array{id}); });
        } else if (id != noNode) {
            const int post = ++m_lastNumber;
            m_model.posts[post] = m_model.posts.at(m_at.first);
            for (const auto& part : m_model.parts) {
                const Model::Address from{m_at.first, part.first}, to{post, part.first};
                if (const Model::Reach reach = m_model.reachOf(m_copy, from); reach != Model::Everywhere) {
                    const float red = m_model.red(m_copy, from);
                    m_model.streetReds[to] = m_model.red(m_copy, to, reach) = red;
                }
            }
            duplicateAs(id, post);
        }
    }

    void addCopy() {
        if (m_model.copies.size() > 5 && mayOverride()) {
            m_model.copies.erase(m_copy);
            edit([&](Level& to) { removeNodes(to, std::array{m_copy}); });
            return;
        }
        edit([&, pastes = below(2) == 0](Level& to) {
            const std::array ids{m_copy};
            const NodeId added = (pastes ? graft(to, rootNode, extractNodes(to, ids)) : duplicateNodes(to, ids)).back();
            m_model.copies.emplace(added, m_model.copies.at(m_copy));
        });
    }

    void moveCopy() {
        Model::Copy& copy = m_model.copies.at(m_copy);
        const bool mirrors = below(3) == 0 && level()[m_copy].mesh();
        const Affine change = moveBy({10 * amount(), 0, -10 * amount()}) *
                              Eigen::AngleAxisf(static_cast<float>(below(4)) * pi / 2, Vec3::UnitY()) *
                              Eigen::Scaling(Vec3(Vec3(mirrors ? -1 : 1, 1, 1) * (below(4) == 0 ? 1.25F : 1)));
        copy.place = change * copy.place;
        edit([&](Level& to) { transformNodes(to, std::array{m_copy}, change); });
    }

    void setVariable() {
        if (!m_hasEntity || m_at.first == 0) {
            return;
        }
        const NodeId id = entityIn(m_copy);
        const QString name = below(2) == 0 ? "speed" : "size";
        const bool keeps = mayOverride() && below(2) == 0;
        keepIn(id, keeps ? m_copy : noNode);
        Model::Variables& own = m_model.copies.at(m_copy).variables;
        (keeps || own.contains(name) ? own : m_model.variables)[name] = ++m_lastNumber;
        EditVars variables(scriptOf(level()[id])->editVars);
        variables.set(name, QString::number(m_lastNumber));
        edit([&](Level& to) { setEditVars(to, id, variables.source()); });
    }

    void undoOrRedo() {
        const std::size_t position = m_document->history().position();
        m_document->goToStep(std::min(position - std::min(position, below(5)) + below(3), m_models.size() - 1));
        m_model = m_models[m_document->history().position()];
    }

    void reopen() {
        saveLevelFile(m_document->levelToSave(), m_folder.filePath("streets.plb"));
        start(readLevelFile(m_folder.filePath("streets.plb"), m_notes));
    }

    std::mt19937 m_random;
    const bool m_hasEntity;
    QTemporaryDir m_folder;
    std::unique_ptr<Document> m_document;
    Notes m_notes;
    Model m_model;
    /// One for each step of the history.
    std::vector<Model> m_models;
    NodeIds m_plain;
    std::map<std::pair<NodeId, Model::Address>, NodeId> m_nodes;
    /// What this step is about.
    NodeId m_copy = noNode;
    Model::Address m_at;
    int m_lastNumber = 10;
    std::size_t m_lastStep = 0;
};

class RandomPrefabsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { Tasks::moment = std::chrono::minutes(1); }

    /// PSYEDIT_SEEDS asks for more.
    void nestedPrefabsWithOverridesFollowAModelThroughUndoSaveAndReopen() {
        for (int seed = 0; seed < std::max(10, qEnvironmentVariableIntValue("PSYEDIT_SEEDS")); ++seed) {
            RandomStreets streets(seed);
            for (int round = 0; round < 80; ++round) {
                const QString fault = streets.fault();
                QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1, round %2, %3").arg(seed).arg(round).arg(fault)));
                streets.step();
            }
        }
    }
};

PSY_TEST_SUITE(RandomPrefabsTest)

} // namespace psy::test

#include "random_prefabs_test.moc"
