#include "core/level/queries.h"
#include "editor/tools/box_tool.h"
#include "editor/tools/move_tool.h"
#include "editor/tools/rotate_tool.h"
#include "editor/tools/scale_tool.h"
#include "editor/tools/view_input.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace psy::test {

/// The vertices of a mesh's first fragment, as a feature might offer them.
class VertexElements : public ElementKind {
public:
    QString deleteLabel() const override { return {}; }
    QStringList commands() const override { return {}; }
    ElementIds all(const Node& /*node*/) const override { return {}; }
    ElementIds follow(const Node& /*before*/, const Node& /*after*/, const ElementIds& ids) const override {
        return ids;
    }
    std::vector<Vec3> points(const Level& /*level*/, const Node& node, const ElementIds& ids) const override {
        std::vector<Vec3> points;
        for (const u32 id : ids) {
            points.emplace_back(node.mesh()->fragments[0]->vertices[id].position);
        }
        return points;
    }
    ElementIds transform(Edit& edit, NodeId node, const ElementIds& ids, const Affine& change) const override {
        auto& vertices = edit.level.edit(node).mesh()->fragments[0].edit().vertices;
        for (const u32 id : ids) {
            vertices[id].position = change * Vec3(vertices[id].position);
        }
        return ids;
    }
    void remove(Edit& /*edit*/, NodeId /*node*/, const ElementIds& /*ids*/) const override {}
};

/// Drives the tools with plain values, on a box of 200 that is seen from the front.
class ToolTest : public QObject {
    Q_OBJECT

    Views& views() { return m_document->state<Views>(); }
    ViewInput& input() { return m_document->state<ViewInput>(); }
    Vec2 pixelOf(const Vec3& point) { return views().camera().project(point).value(); }
    Box3 bounds() { return worldBounds(m_document->level(), std::array{m_box}); }

    template <class T>
    void grab(int handle, Qt::KeyboardModifiers modifiers = {}) {
        views().useTool(typeid(T).name(), toolOf<T>());
        const auto handles = static_cast<T&>(views().tool()).handles(views().camera());
        const Handle& found = *std::ranges::find(handles, handle, &Handle::id);
        const auto& pixels = found.pixels;
        m_grip = found.form == Handle::Form::Area ? Vec2((pixels[0] + pixels[pixels.size() / 2]) / 2)
                                                  : pixels[pixels.size() > 2 ? 8 : pixels.size() - 1];
        input().press(Qt::LeftButton, m_grip, modifiers);
    }
    void type(const QString& text) {
        for (const QChar letter : text) {
            const KeyInput key{letter == '\n' ? int{Qt::Key_Return} : int{letter.unicode()}, letter};
            QVERIFY(input().wantsKey(key));
            input().keyPressed(key);
        }
    }
    void compareBounds(const Vec3& min, const Vec3& max) {
        PSY_COMPARE_NEAR(bounds().min(), min, 0.05F);
        PSY_COMPARE_NEAR(bounds().max(), max, 0.05F);
    }

    VertexElements m_vertices;
    std::optional<Document> m_document;
    NodeId m_box = noNode;
    Vec2 m_grip;

private Q_SLOTS:
    void init() {
        Tasks::moment = std::chrono::minutes(1);
        Level level;
        m_box = addMesh(level, "box", boxGeometry({Vec3::Zero(), Vec3::Constant(200)}));
        m_document.emplace(level);
        m_document->select({m_box});
        // One unit to a pixel.
        views().rig().jumpTo({.yawRadians = 0, .pitchRadians = 0, .halfHeight = 360, .perspective = 0});
        views().toolOptions().snap = false;
    }

    void aClickSelectsAndAClickOnNothingLetsGo() {
        for (const auto& [point, selected] :
             {std::pair(Vec3(-300, 0, 0), NodeIds()), {Vec3(50, 50, 200), NodeIds{m_box}}}) {
            input().press(Qt::LeftButton, pixelOf(point), {});
            input().release(Qt::LeftButton, pixelOf(point), {});
            QCOMPARE(m_document->selection(), selected);
        }
    }

    void aDragIsPreviewedAndThenOneStep() {
        grab<MoveTool>(0);
        input().move(m_grip + Vec2(30, 9), {});
        compareBounds({30, 0, 0}, {230, 200, 200});
        QVERIFY(!m_document->isModified());
        input().release(Qt::LeftButton, m_grip + Vec2(62, 0), Qt::ControlModifier);
        compareBounds({50, 0, 0}, {250, 200, 200});
        QCOMPARE(m_document->history().position(), 1U);
    }

    void everyGestureTakesATypedAmount() {
        grab<BoxTool>(1);
        type("1+3*33\n");
        compareBounds({0, 0, 0}, {300, 200, 200});
        grab<RotateTool>(2);
        type("90\n");
        compareBounds({50, -50, 0}, {250, 250, 200});
        grab<ScaleTool>(1);
        type("0,5\n");
        compareBounds({50, 25, 0}, {250, 175, 200});
        grab<MoveTool>(1);
        type("-25\n");
        compareBounds({50, 0, 0}, {250, 150, 200});
    }

    void aScaleOfNothingIsRefused() {
        const QSignalSpy failures(&m_document->tasks(), &Tasks::failed);
        grab<ScaleTool>(ScaleTool::uniform);
        input().move(m_grip + Vec2(40, 0), {});
        type("0");
        compareBounds(Vec3::Zero(), Vec3::Constant(200));
        type("\n");
        QVERIFY(!m_document->isModified() && failures.size() == 1);

        grab<ScaleTool>(0);
        input().release(Qt::LeftButton, pixelOf(Vec3::Constant(100)) + Vec2(1, 0), Qt::ControlModifier);
        compareBounds({90, 0, 0}, {110, 200, 200});
    }

    void theManipulatorsActOnSelectedElements() {
        m_document->edit("Turn", transformSelection(Affine(Eigen::AngleAxisf(pi / 2, Vec3::UnitZ()))));
        ElementIds top;
        const auto vertices = m_document->level()[m_box].mesh()->fragments[0]->vertices;
        for (u32 id = 0; id < vertices.size(); ++id) {
            if (vertices[id].position.x() == 200) {
                top.push_back(id);
            }
        }
        m_document->select({}, {m_vertices, {{m_box, top}}});
        grab<MoveTool>(1, Qt::ShiftModifier);
        type("100\n");
        compareBounds({-200, 0, 0}, {0, 300, 200});
        grab<ScaleTool>(0);
        type("2\n");
        compareBounds({-300, 0, 0}, {100, 300, 200});
        QCOMPARE(m_document->level().idLimit(), m_box + 1);

        m_document->select({});
        m_document->undo();
        QCOMPARE(m_document->elements().of(m_vertices).at(m_box), top);
    }

    void aRayMeetsCollisionFromEitherSideAndPastASection() {
        const Ray down({50, 900, 60}, -Vec3::UnitY());
        QCOMPARE(views().picker().surface(down, {.collision = true})->point, Vec3(50, 200, 60));
        views().setSection({.height = 100});
        QVERIFY(!views().picker().surface(down, {.collision = true}));
        QCOMPARE(views().picker().surface(down, {.collision = true, .backs = true})->point, Vec3(50, 0, 60));
    }
};

PSY_TEST_SUITE(ToolTest)

} // namespace psy::test

#include "tool_test.moc"
