#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/geometry/fragments.h"
#include "core/geometry/ray_scene.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/lighting/bake.h"
#include "core/lighting/bake_inputs.h"
#include "core/lighting/bake_settings.h"
#include "core/lighting/bake_tracer.h"
#include "core/logic/mover.h"
#include "core/logic/rule_kinds.h"
#include "core/mod/game_build.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

namespace psy::test {

class BakeTest : public QObject {
    Q_OBJECT

    /// A white sun of strength 1 in the +X half of the sky, 45° up, so that a shadow is as long as its caster is tall.
    static Lighting sunOnly() {
        return {.enabled = true,
                .sunTurnDegrees = 90,
                .sunHeightDegrees = 45,
                .sunColour = Vec3::Ones(),
                .sunStrength = 1,
                .skyStrength = 0,
                .bounce = 0};
    }
    static Lighting ofVertices(Lighting lighting) {
        lighting.kind = Lighting::Kind::Vertex;
        return lighting;
    }
    static NodeId addBox(Level& level, const Vec3& min, const Vec3& max, std::array<float, 4> colour = {1, 1, 1, 1}) {
        return addShape(level, rootNode, {.min = min, .max = max}, {.colour = colour});
    }
    static Level yard(const Lighting& lighting) {
        Level level;
        addBox(level, {-1000, -50, -1000}, {1000, 0, 1000});
        level.components.set(ofVertices(lighting));
        settle(Level(), level);
        return level;
    }
    /// The red, green and blue that the view shows on the first surface below a point.
    Vec3 colourBelow(const Level& level, const Vec3& point, const QString& name = "box") const {
        const NodeId id = nodeNamed(level, name);
        const Geometry geometry = joinedGeometry(m_bake.fragmentsOf(level[id]));
        const Ray ray(worldTransform(level, id).inverse() * point, -Vec3::UnitY());
        const auto hit = RayScene(geometry.positions, geometry.indices, RayScene::Use::FewRays).nearest(ray).value();
        const Vec3 weights(1 - hit.weights.sum(), hit.weights.x(), hit.weights.y());
        Vec3 sum = Vec3::Zero();
        for (int corner = 0; corner < 3; ++corner) {
            const plb::Bgra colour = geometry.colours[geometry.indices[3 * hit.face + corner]];
            sum += weights[corner] * Vec3(colour.r, colour.g, colour.b);
        }
        return sum;
    }
    static Vec3 shown(float light) { return Vec3::Constant(127 * std::pow(light, 1 / 2.2F)); }

    LightBake m_bake;

private Q_SLOTS:
    void anOpenFloorGetsTheCosineAndIsNotDivided() {
        Lighting lighting = sunOnly();
        lighting.skyColour = Vec3::Ones();
        lighting.skyStrength = 0.25F;
        Level level = yard(lighting);
        m_bake = bakeLight(level);
        PSY_COMPARE_NEAR(colourBelow(level, {10, 5, 30}), shown(std::sqrt(0.5F) + 0.25F), 1.5F);
        QCOMPARE(joinedGeometry(m_bake.fragmentsOf(level[nodeNamed(level, "box")])).triangleCount(), 12U);
    }

    void aShadowFallsWhereTheSunSays() {
        Level level = yard(sunOnly());
        addBox(level, {0, 0, -100}, {200, 400, 100});
        m_bake = bakeLight(level);
        for (const Vec3& inShadow : {Vec3(-15, 5, 0), Vec3(-200, 5, 40), Vec3(-330, 5, 0)}) {
            PSY_COMPARE_NEAR(colourBelow(level, inShadow), Vec3::Zero(), 20);
        }
        // The first is at the foot of the pillar, where the vertices under it must not show.
        for (const Vec3& lit : {Vec3(203, 5, 7), Vec3(-480, 5, 0), Vec3(-200, 5, 180), Vec3(700, 5, 700)}) {
            PSY_COMPARE_NEAR(colourBelow(level, lit), shown(std::sqrt(0.5F)), 6);
        }
    }

    void aRoomHasAShadowAndAColourBleed() {
        Level level;
        level.components.set(ofVertices({}));
        addShape(level, rootNode,
                 {.kind = ShapeKind::Room,
                  .min = {-550, -50, -550},
                  .max = {550, 600, 550},
                  .ceiling = true,
                  .doorway = false},
                 {.colour = {0.8F, 0.8F, 0.8F, 1}});
        addBox(level, {-500, 0, -500}, {-490, 550, 500}, {1, 0, 0, 1});
        addBox(level, {490, 0, -500}, {500, 550, 500}, {0, 1, 0, 1});
        addBox(level, {-100, 200, 100}, {100, 220, 300});
        const NodeId lamp = addLight(level, rootNode, plb::Light::point, {0, 400, 0});
        level.edit(lamp).as<plb::Light>()->colour = Vec3::Ones();
        level.edit(lamp).components.set(LampSettings{.strength = 2, .range = 1500});
        m_bake = bakeLight(level);
        const Vec3 byRed = colourBelow(level, {-450, 5, -50}, "room");
        const Vec3 byGreen = colourBelow(level, {450, 5, -50}, "room");
        QVERIFY2(byRed.x() > 1.12F * byRed.y() && byRed.x() > 1.12F * byRed.z(), qPrintable(toText(byRed)));
        QVERIFY2(byGreen.y() > 1.12F * byGreen.x() && byGreen.y() > 1.12F * byGreen.z(), qPrintable(toText(byGreen)));
        const Vec3 shaded = colourBelow(level, {0, 5, 380}, "room");
        QVERIFY2(shaded.z() > 20 && shaded.z() < 0.7F * colourBelow(level, {0, 5, -380}, "room").z(),
                 qPrintable(toText(shaded)));

        level.erase(std::array{lamp});
        m_bake = bakeLight(level);
        PSY_COMPARE_NEAR(colourBelow(level, {-450, 5, -480}, "room"), Vec3::Zero(), 0);
    }

    void aSheetOfTwoFacesHasAFrontOnEitherSide() {
        using What = LightTracer::Seen::What;
        const auto seenFrom = [](const Level& level, float height) {
            const BakeInputs inputs(level);
            const Vec3 towards = Vec3(0, -height, 0).normalized();
            return LightTracer(inputs, {}).gather({Vec3(20, height, 30), towards}, towards, 0, 0).what;
        };
        Geometry sheet;
        sheet.positions = {{0, 0, 0}, {100, 0, 0}, {100, 0, 100}, {0, 0, 100}};
        sheet.normals.assign(4, Vec3::UnitY());
        sheet.indices = {0, 1, 2, 0, 2, 3};
        Level level;
        addMesh(level, "one side", sheet);
        QVERIFY((seenFrom(level, 50) == What::Back) != (seenFrom(level, -50) == What::Back));
        sheet.indices = {1, 0, 3, 1, 3, 2};
        addMesh(level, "other side", sheet);
        QVERIFY(seenFrom(level, 50) == What::Front && seenFrom(level, -50) == What::Front);
    }

    void aSpotLightKeepsToItsCone() {
        Level level = yard({.sunStrength = 0, .skyStrength = 0});
        level.edit(addLight(level, rootNode, plb::Light::spot, {0, 400, 0})).as<plb::Light>()->colour = Vec3::Ones();
        m_bake = bakeLight(level);
        PSY_COMPARE_NEAR(colourBelow(level, {0, 5, 0}), shown(3 * 0.5F * 0.5F), 8);
        PSY_COMPARE_NEAR(colourBelow(level, {450, 5, 0}), Vec3::Zero(), 3);
    }

    void dividingLeavesNoCracksAndNoOtherChange() {
        Level level = yard({.enabled = true, .detail = 60});
        for (const ShapeKind kind : {ShapeKind::Stairs, ShapeKind::Cone, ShapeKind::Arch}) {
            const Vec3 corner = Vec3(130, -3, 90) * static_cast<int>(kind) - Vec3(600, 0, 600);
            addShape(level, rootNode, {.kind = kind, .min = corner, .max = corner + Vec3(433, 510, 377)}, {});
        }
        settle(Level(), level);
        const Level before = level;
        m_bake = bakeLight(level);

        for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
            const Geometry own = joinedGeometry(level[id].mesh()->fragments);
            const Geometry baked = joinedGeometry(m_bake.fragmentsOf(level[id]));
            QVERIFY(baked.triangleCount() > own.triangleCount());
            QCOMPARE(openEdgeCount(baked), 0);
            QVERIFY(std::abs(volumeOf(baked) / volumeOf(own) - 1) < 1e-4);
        }

        Level fresh = before;
        applyBakedLight(fresh);
        applyBake(level, m_bake);
        QVERIFY(bytesOf(fresh) == bytesOf(level));
        QVERIFY(level[nodeNamed(level, "arch")].collision() == before[nodeNamed(level, "arch")].collision());
        QCOMPARE(faultsIn(plbcheck(level)), "");
        applyBakedLight(level);
        QVERIFY(bytesOf(fresh) == bytesOf(level));
    }

    void movingACasterPutsTheBakeOutOfDate() {
        Level level = yard(sunOnly());
        const NodeId pillar = addBox(level, {0, 0, 0}, {100, 100, 100});
        QVERIFY(!m_bake.isOf(level));
        m_bake = bakeLight(level);
        addEntity(level, rootNode, "dummy", Affine::Identity());
        QVERIFY(m_bake.isOf(level));
        transformNodes(level, std::array{pillar}, Affine(Eigen::Translation3f(1, 0, 0)));
        QVERIFY(!m_bake.isOf(level));
    }

    void meshesWithTheirOwnLightingAreBakedOnlyOnRequest() {
        Level level = yard(sunOnly());
        const NodeId floor = nodeNamed(level, "box");
        plb::Fragment& fragment = level.edit(floor).mesh()->fragments[0].edit();
        fragment.colours.emplace(fragment.vertices.size(), plb::Bgra{0, 127, 254, 255});
        m_bake = bakeLight(level);
        QVERIFY(!m_bake.meshes.contains(floor));
        const Vec3 lit = shown(std::sqrt(0.5F));
        level.edit(floor).components.set(MeshLighting{MeshLighting::Bake::MultiplyColours});
        m_bake = bakeLight(level);
        PSY_COMPARE_NEAR(colourBelow(level, {0, 5, 9}), lit.cwiseProduct(Vec3(2, 1, 0)), 1);
        level.edit(floor).components.set(MeshLighting{MeshLighting::Bake::ReplaceColours});
        m_bake = bakeLight(level);
        PSY_COMPARE_NEAR(colourBelow(level, {0, 5, 9}), lit, 1);
    }

    void actorsTakeLightAndLeaveNoShadow() {
        Level level = yard(sunOnly());
        const NodeId door = addBox(level, {0, 0, -100}, {200, 400, 100});
        const NodeId wall = addBox(level, {0, 0, 400}, {200, 400, 600});
        level.edit(door).components.set(Mover{.stops = {{{0, 0, -300}}}});
        addRule(level, rootNode, {.actions = {newAction(Verb::Hide, {wall})}});
        m_bake = bakeLight(level);
        for (const Vec3& point : {Vec3(100, 5, 0), Vec3(-200, 5, 0), Vec3(100, 5, 500), Vec3(-200, 5, 500)}) {
            PSY_COMPARE_NEAR(colourBelow(level, point), shown(std::sqrt(0.5F)), 2);
        }
        PSY_COMPARE_NEAR(colourBelow(level, {90, 500, 5}, level[door].name()), shown(std::sqrt(0.5F)), 2);
        PSY_COMPARE_NEAR(colourBelow(level, {90, 500, 505}, level[wall].name()), shown(std::sqrt(0.5F)), 2);

        Notes notes;
        const Level built = buildForGame(level, level.conventions, notes);
        QVERIFY(joinedGeometry(built[door].mesh()->fragments).colours ==
                joinedGeometry(m_bake.fragmentsOf(level[door])).colours);
        QVERIFY(hasOwnLighting(*built[door].mesh()));
    }

    void aMoverIsLitWhereItCanBeSeen() {
        Level level = yard(sunOnly());
        // One starts inside the floor, and one in a slot that is only just wider than it.
        const NodeId lift = addBox(level, {-600, -40, -100}, {-400, -10, 100});
        level.edit(lift).components.set(Mover{.stops = {{{0, 400, 0}}}});
        addBox(level, {0, 25, -150}, {300, 40, 150});
        const NodeId drawer = addBox(level, {50, 0, -100}, {250, 20, 100});
        const NodeId group = groupNodes(level, std::array{drawer});
        level.edit(group).components.set(Mover{.stops = {{{600, 0, 0}}}});
        m_bake = bakeLight(level);
        PSY_COMPARE_NEAR(colourBelow(level, {-510, 5, 9}, level[lift].name()), shown(std::sqrt(0.5F)), 3);
        PSY_COMPARE_NEAR(colourBelow(level, {140, 22, 9}, level[drawer].name()), shown(std::sqrt(0.5F)), 3);
    }

    void onlyAMoversWayMattersToTheBake() {
        Level level = yard(sunOnly());
        const NodeId lift = addBox(level, {0, 0, 0}, {200, 20, 200});
        Mover mover{.stops = {{{0, 400, 0}}}};
        level.edit(lift).components.set(mover);
        m_bake = bakeLight(level);
        mover.seconds = mover.pauseSeconds = mover.stops[0].pauseSeconds = 9;
        mover.easing = Mover::Easing::None;
        mover.repeat = Mover::Repeat::BackAndForth;
        level.edit(lift).components.set(mover);
        addRule(level, lift, {.actions = {newAction(Verb::Start, {lift}), newAction(Verb::Hide, {lift})}});
        QVERIFY(m_bake.isOf(level));
        mover.stops[0].offset.y() = 500;
        level.edit(lift).components.set(mover);
        QVERIFY(!m_bake.isOf(level));
    }

    void cancellingChangesNothing() {
        Level level = yard(sunOnly());
        const Level before = level;
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, applyBakedLight(level, progress));
        QVERIFY(level.isSameAs(before));
    }

    void brokenGeometryIsBakedAround() {
        Level level = yard(sunOnly());
        auto& vertices = level.edit(addBox(level, {0, 0, 0}, {90, 90, 90})).mesh()->fragments[0].edit().vertices;
        vertices[0].position.x() = std::nanf("");
        vertices[5].position.y() = 3e38F;
        vertices[9].packedNormal = 0;
        m_bake = bakeLight(level);
        PSY_COMPARE_NEAR(colourBelow(level, {700, 5, 700}), shown(std::sqrt(0.5F)), 2);
    }
};

PSY_TEST_SUITE(BakeTest)

} // namespace psy::test

#include "bake_test.moc"
