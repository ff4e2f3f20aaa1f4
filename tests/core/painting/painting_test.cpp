#include "core/author/cutter.h"
#include "core/author/mesh_source.h"
#include "core/author/painting/scatter.h"
#include "core/author/painting/vertex_paint.h"
#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/author/shape_record.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/lighting/bake.h"
#include "core/lighting/bake_inputs.h"
#include "core/lighting/lit_paint.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace psy::test {

class PaintingTest : public QObject {
    Q_OBJECT

    static constexpr plb::Bgra red{0, 0, 127, 255};
    static inline const Paint redPaint{.colour = Vec3(1, 0, 0)};

    Level m_level;
    NodeId m_slab = noNode;

    void edit(const std::function<void()>& change) {
        const Level before = m_level;
        change();
        settle(before, m_level);
    }

    void paint(NodeId id, const Paint& with, const Dab& dab) {
        edit([&] { MeshesStroke(m_level, {id}, with).apply(m_level, std::array{dab}); });
    }

    /// Of the first vertex there that faces up, or down.
    static plb::Bgra colourAt(const Fragments& fragments, const Vec3& place, float facing = 1) {
        for (const auto& fragment : fragments) {
            for (std::size_t at = 0; at < fragment->vertices.size(); ++at) {
                const plb::Vertex& vertex = fragment->vertices[at];
                if ((vertex.position - place).norm() < 0.01F && unpackVector(vertex.packedNormal).y() * facing > 0.5F) {
                    return fragment->colours ? (*fragment->colours)[at] : neutralColour;
                }
            }
        }
        throw std::runtime_error("no vertex is there");
    }
    plb::Bgra colourAt(const Vec3& place, float facing = 1) const {
        return colourAt(m_level[m_slab].mesh()->fragments, place, facing);
    }

    NodeIds copies() const {
        NodeIds found;
        m_level.forEach([&](const Node& node) {
            if (node.components.has<Scattered>()) {
                found.push_back(node.id);
            }
        });
        return found;
    }

private Q_SLOTS:
    void init() {
        m_level = {};
        edit([&] { m_slab = addShape(m_level, rootNode, {.min = {-200, 0, -200}, .max = {200, 20, 200}}, {}); });
    }

    void paintsTheSideThatFacesTheBrush_data() {
        QTest::addColumn<bool>("hasSource");
        QTest::newRow("a shape") << true;
        QTest::newRow("a mesh from elsewhere") << false;
    }
    void paintsTheSideThatFacesTheBrush() {
        QFETCH(bool, hasSource);
        if (!hasSource) {
            m_level.edit(m_slab).components = {};
        }
        const plb::Collision* collision = m_level[m_slab].collision();
        paint(m_slab, redPaint, {.centre = {200, 20, 200}});
        QVERIFY(colourAt({200, 20, 200}) == red);
        QVERIFY(colourAt({200, 0, 200}, -1) == neutralColour);
        QVERIFY(colourAt({-200, 20, 200}) == neutralColour);
        QVERIFY(m_level[m_slab].mesh()->fragments[0]->material.has(plb::material_flag::vertexColours));
        QCOMPARE(currentSource(m_level[m_slab]) != nullptr, hasSource);
        QCOMPARE(m_level[m_slab].collision(), collision);
    }

    void fadesTowardsTheRimAndLeavesTheColourToOpacity() {
        paint(m_slab, redPaint, {.centre = {200, 20, 200}});
        // Halfway through the falloff, the weight is a half.
        paint(m_slab, {.opacity = 0.2F}, {.centre = {150, 20, 200}, .falloff = 1});
        QVERIFY(colourAt({200, 20, 200}) == (plb::Bgra{0, 0, 127, 153}));
        QVERIFY(m_level[m_slab].mesh()->fragments[0]->material.has(plb::material_flag::vertexAlpha));
    }

    void paintSurvivesResizingAndCutting() {
        paint(m_slab, redPaint, {.centre = {200, 20, 200}});
        edit([&] { QVERIFY(resizeShape(m_level, m_slab, {Vec3(-200, 0, -200), Vec3(600, 20, 200)})); });
        QVERIFY(colourAt({600, 20, 200}) == red);
        QVERIFY(colourAt({-200, 20, 200}) == neutralColour);
        edit([&] {
            const NodeId cutter = addShape(m_level, rootNode, {.min = {-50, -50, -50}, .max = {50, 50, 50}}, {});
            m_level.edit(cutter).components.set(Cutter());
        });
        paint(m_slab, redPaint, {.centre = {-200, 20, 200}});
        QVERIFY(colourAt({600, 20, 200}) == red);
        QVERIFY(colourAt({-200, 20, 200}) == red);
        QVERIFY(colourAt({-200, 20, -200}) == neutralColour);
        QVERIFY(shapeOf(m_level[m_slab]) && currentSource(m_level[m_slab])->modified);
    }

    void addsVerticesToPaintOn() {
        edit([&] { divideForPaint(m_level, m_slab, 100); });
        // Four by four squares above and below, and four on each side.
        QCOMPARE(triangleCount(*m_level[m_slab].mesh()->fragments[0]), std::size_t{2} * (2 * 16 + 4 * 4));
        QCOMPARE(m_level[m_slab].collision()->polygons.size(), std::size_t{12});
        paint(m_slab, redPaint, {.centre = {0, 20, 0}, .radius = 50});
        QVERIFY(colourAt({0, 20, 0}) == red);
        QVERIFY(colourAt({100, 20, 0}) == neutralColour);
        QVERIFY_THROWS_EXCEPTION(Error, divideForPaint(m_level, m_slab, 0.5F));
    }

    void aLightmapLeavesThePaintAsItIs() {
        paint(m_slab, redPaint, {.centre = {200, 20, 200}});
        const LightBake bake = bakeLight(m_level);
        const Fragments& lit = bake.fragmentsOf(m_level[m_slab]);
        QVERIFY(lit.front()->material.has(plb::material_flag::lightmap));
        QVERIFY(colourAt(lit, {200, 20, 200}) == red && colourAt(lit, {-200, 20, -200}) == neutralColour);
    }

    void theBakeLightsThePaint() {
        m_level.components.set(Lighting{.kind = Lighting::Kind::Vertex});
        const plb::Bgra lit = colourAt(bakeLight(m_level).fragmentsOf(m_level[m_slab]), {200, 20, 200});
        QVERIFY(lit != neutralColour);
        paint(m_slab, redPaint, {.centre = {200, 20, 200}});
        paint(m_slab, {.opacity = 0.2F}, {.centre = {200, 20, 200}});
        const plb::Bgra both = colourAt(bakeLight(m_level).fragmentsOf(m_level[m_slab]), {200, 20, 200});
        QVERIFY(both.b == 0 && both.g == 0 && both.a == 51 && std::abs(both.r - lit.r) <= 2);
    }

    void paintingBringsBackNoColoursThatTheBakeReplaced() {
        const Vec3 corner(200, 20, 200), opposite(-200, 20, -200);
        paint(m_slab, {.colour = Vec3(0, 1, 0)}, {.centre = {0, 20, 0}, .radius = 1000});
        const plb::Bgra green = colourAt(opposite);
        m_level.edit(m_slab).components.set(MeshLighting{.bake = MeshLighting::Bake::ReplaceColours});
        const Level unbaked = m_level;
        paint(m_slab, redPaint, {.centre = corner});
        QVERIFY(green != neutralColour && colourAt(opposite) == green && colourAt(corner) == red);
        QVERIFY(m_level[m_slab].components.get<MeshLighting>().bake == MeshLighting::Bake::ReplaceColours);

        m_level = unbaked;
        m_level.components.set(Lighting{.enabled = true});
        const Fragments before = bakeLight(m_level).fragmentsOf(m_level[m_slab]);
        paint(m_slab, redPaint, {.centre = {0, 20, 0}, .radius = 10});
        QVERIFY(colourAt(opposite) == green);
        paint(m_slab, redPaint, {.centre = corner});
        const Fragments after = bakeLight(m_level).fragmentsOf(m_level[m_slab]);
        QVERIFY(colourAt(after, opposite) == colourAt(before, opposite));
        QVERIFY(colourAt(after, corner) == (plb::Bgra{0, 0, colourAt(before, corner).r, 255}));
    }

    void paintsATerrain() {
        edit([&] { m_slab = addTerrain(m_level, rootNode, Vec3::Zero(), HeightField({5, 5}, {400, 400}), {}); });
        paint(m_slab, redPaint, {.radius = 50});
        paint(m_slab, {.opacity = 0}, {.centre = {100, 0, 0}, .radius = 50});
        QVERIFY(terrainOf(m_level[m_slab]));
        QVERIFY(colourAt({0, 0, 0}) == red);
        QVERIFY(colourAt({100, 0, 0}) == (plb::Bgra{127, 127, 127, 0}));
        QVERIFY(m_level[m_slab].mesh()->fragments.back()->material.has(plb::material_flag::vertexAlpha));
    }

    void scattersOnGroundThatIsFlatEnough() {
        // Level at a height of 300 to the left, and too steep to the right.
        const GroundFinder ground = [](const Vec3& point, const Dab&) {
            return GroundSpot{{point.x(), 300, point.z()}, point.x() < 0 ? Vec3(0, 1, 0) : Vec3(0.8F, 0.6F, 0)};
        };
        NodeId post = noNode;
        edit([&] { post = addShape(m_level, rootNode, {.min = {4950, 70, -50}, .max = {5050, 270, 50}}, {}); });
        const std::vector dabs(5, Dab{.centre = {0, 300, 0}, .radius = 1000});
        edit([&] { ScatterStroke(m_level, {post}, {.gap = 50, .sizeVariation = 0.2F}).add(m_level, dabs, ground); });
        const NodeIds made = copies();
        QVERIFY(made.size() > 20);
        std::set<float> heights;
        for (const NodeId id : made) {
            const Box3 box = worldBounds(m_level, std::array{id});
            const Vec3 foot = worldTransform(m_level, id).translation();
            QVERIFY(std::abs(box.min().y() - 300) < 0.01F && foot.x() < 0.01F && std::hypot(foot.x(), foot.z()) < 1000);
            QVERIFY(box.sizes().y() > 159.9F && box.sizes().y() < 240.1F && m_level[id].collision());
            QCOMPARE(m_level[m_level[id].parent].name(), m_level[post].name() + "_scatter");
            heights.insert(box.sizes().y());
            QVERIFY(std::ranges::none_of(made, [&](NodeId other) {
                return other != id && (worldTransform(m_level, other).translation() - foot).norm() < 40 + 40 + 50;
            }));
        }
        QVERIFY(heights.size() > made.size() / 2);

        const auto beyond = std::ranges::count_if(made, [&](NodeId id) {
            return (worldTransform(m_level, id).translation() - Vec3(0, 300, 0)).norm() > 500;
        });
        const std::array eraser{Dab{.centre = {0, 300, 0}, .radius = 500}};
        edit([&] { ScatterStroke(m_level, {m_slab}, {}).remove(m_level, eraser); });
        QCOMPARE(copies(), made);
        edit([&] { ScatterStroke(m_level, {post}, {}).remove(m_level, eraser); });
        QCOMPARE(std::ssize(copies()), beyond);
    }

    void scattersPropsThatLeanWithTheGround() {
        const Vec3 normal(0, 0.8F, 0.6F);
        NodeId prop = noNode;
        edit([&] { prop = addProp(m_level, rootNode, "props/rock.plb", Affine::Identity()); });
        edit([&] {
            ScatterStroke(m_level, {prop}, {.lean = 1})
                .add(m_level, std::array{Dab{.normal = normal, .radius = 400}}, [&](const Vec3& point, const Dab&) {
                    return GroundSpot{point, normal};
                });
        });
        QVERIFY(copies().size() > 5);
        for (const NodeId id : copies()) {
            const Affine world = worldTransform(m_level, id);
            QVERIFY(world.linear().col(1).normalized().isApprox(normal, 1e-3F));
            QVERIFY(std::abs(world.translation().dot(normal)) < 0.01F);
            QCOMPARE(scriptOf(m_level[id])->editVars, scriptOf(m_level[prop])->editVars);
        }
    }
};

PSY_TEST_SUITE(PaintingTest)

} // namespace psy::test

#include "painting_test.moc"
