#include "core/author/face_edits.h"
#include "core/author/material_edits.h"
#include "core/author/mesh_draft.h"
#include "core/author/place_edits.h"
#include "core/author/prefabs/array_edits.h"
#include "core/author/texturing/texture_locking.h"
#include "core/base/error.h"
#include "core/collision/polygon_edits.h"
#include "core/collision/walker.h"
#include "core/level/collision_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/logic/mover.h"
#include "tests/core/cutters/cut_level.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

class CuttersTest : public QObject, CutLevel {
    Q_OBJECT

    static constexpr double cutVolume = wallVolume - doorwayVolume;

    Vec3 walked(const Vec3& from, float seconds) const {
        CollisionWorld world(level);
        Walker walker(world, from);
        walker.advance({Vec3::UnitX()}, seconds);
        return walker.feet();
    }
    /// Calls `visit` with the fragment, number and corners of each triangle that the wall draws.
    void forEachDrawn(const std::function<void(u32, u32, const Triangle&)>& visit) const {
        for (u32 fragment = 0; fragment < fragments(wall).size(); ++fragment) {
            u32 number = 0;
            for (const Triangle& corners : trianglesOf(*fragments(wall)[fragment])) {
                visit(fragment, number++, corners);
            }
        }
    }
    static bool isOnDoorway(const Triangle& corners) {
        const Box3 box = boundsOf(corners);
        return doorwayAt(0).contains(box) && box.sizes().x() > 0;
    }
    /// The polygons of the wall's collision that pass a test, and their ground types.
    std::map<u32, u32> grounds(const std::function<bool(const Triangle&)>& isWanted) const {
        std::map<u32, u32> found;
        const plb::Collision& collision = *level[wall].collision();
        for (u32 index = 0; index < collision.polygons.size(); ++index) {
            if (isWanted(collision.triangle(collision.polygons[index]))) {
                found[index] = groundMaterialOf(collision.polygons[index].surface);
            }
        }
        return found;
    }
    void paint(const std::function<bool(const Triangle&)>& isWanted, u32 ground) {
        std::vector<u32> polygons;
        for (const auto& [polygon, had] : grounds(isWanted)) {
            polygons.push_back(polygon);
        }
        edit([&] { setGroundMaterial(level, wall, polygons, ground); });
    }
    std::set<u32> groundsOn(const std::function<bool(const Triangle&)>& isWanted) const {
        std::set<u32> all;
        for (const auto& [polygon, ground] : grounds(isWanted)) {
            all.insert(ground);
        }
        return all;
    }
    static auto facing(const Vec3& normal) {
        return [normal](const Triangle& corners) { return frontNormal(corners).normalized().dot(normal) > 0.99F; };
    }

private Q_SLOTS:
    void init() { static_cast<CutLevel&>(*this) = {}; }

    void theWalkerGoesThroughADoorwayAndFallsDownAPit() {
        const NodeId floor = addBox({Vec3(-1000, -100, -500), Vec3(3000, 0, 500)});
        PSY_COMPARE_NEAR(walked({-300, 0, 0}, 1.5F), Vec3(-25 - raz::radius, 0, 0), 0.5F);
        const Node* whole = level.find(floor);
        const NodeId doorway = addCutter(doorwayAt(0), wall);
        QCOMPARE(faultOf(wall, cutVolume), "");
        QCOMPARE(level.find(floor), whole);
        QVERIFY(walked({-300, 0, 0}, 1.5F).x() > 400);
        QVERIFY(walked({-300, 0, 300}, 1.5F).x() < 0);
        QVERIFY(!level[doorway].collision());
        QCOMPARE(joinedGeometry(fragments(doorway)).triangleCount(), 0U);

        addCutter({Vec3(200, -100, -200), Vec3(900, 0, 200)}, floor);
        QVERIFY(walked({-300, 0, 0}, 1.8F).y() < -200);
    }

    void theHoleFollowsItsCutterAndTheWallKeepsItsParameters() {
        const QByteArray whole = bytesOf(level);
        const NodeId doorway = addCutter(doorwayAt(0));
        QCOMPARE(cuttersOf(level[wall]), NodeIds{doorway});
        move(doorway, {0, 0, 500});
        QCOMPARE(faultOf(wall, wallVolume - doorwayVolume / 2), "");
        edit([&] { QVERIFY(resizeShape(level, wall, {Vec3(-25, 0, -500), Vec3(25, 400, 1500)})); });
        QCOMPARE(faultOf(wall, 2 * wallVolume - doorwayVolume), "");
        edit([&] { QVERIFY(resizeShape(level, doorway, doorwayAt(0).extend(Vec3(0, 0, 300)))); });
        QCOMPARE(faultOf(wall, 2 * wallVolume - 2 * doorwayVolume), "");

        edit([&] { removeNodes(level, std::array{doorway}); });
        QVERIFY(!isModified(level[wall]));
        edit([&] { QVERIFY(resizeShape(level, wall, {Vec3(-25, 0, -500), Vec3(25, 400, 500)})); });
        QCOMPARE(faultOf(wall, wallVolume), "");
        QCOMPARE(bytesOf(level).size(), whole.size());
    }

    void aPreviewShowsTheHole() {
        const NodeId doorway = addCutter(doorwayAt(2000));
        Level shown = level;
        transformNodes(shown, std::array{doorway}, Affine(Eigen::Translation3f(0, 0, -2000)));
        settleForView(level, shown);
        QVERIFY(std::abs(volumeOf(joinedGeometry(shown[wall].mesh()->fragments)) - cutVolume) < 10);
    }

    void onlyWhatChangedIsMadeAgain() {
        const NodeId doorway = addCutter(doorwayAt(0), wall);
        const NodeId far = addBox({Vec3(2000, 0, -500), Vec3(2050, 400, 500)});
        const NodeId window = addCutter({Vec3(1900, 100, 0), Vec3(2100, 200, 100)});
        edit([&] {
            setTextureLocked(level, wall, true);
            setTextureLocked(level, doorway, true);
        });
        const Fragments had = fragments(wall);
        move(window, {0, 50, 0});
        move(wall, {13.7F, 0, 0.1F});
        edit([&] { renameNode(level, doorway, "door"); });
        QVERIFY(fragments(wall) == had);
        QCOMPARE(faultOf(far, wallVolume - 50 * 100 * 100), "");
    }

    void aCutterGoesWithTheWallThatItWasDrawnOn() {
        const NodeId doorway = addCutter(doorwayAt(200), wall);
        NodeId copy = noNode;
        edit([&] {
            copy = duplicateNodes(level, std::array{wall}).front();
            transformNodes(level, std::array{copy},
                           Eigen::Translation3f(900, 0, 0) * Eigen::Scaling(1.0F, 1.0F, -1.0F));
        });
        QCOMPARE(faultOf(copy, cutVolume), "");
        QVERIFY(walked({700, 0, -200}, 0.6F).x() > 925);
        edit([&] { level.edit(wall).components.set(Mover()); });
        QCOMPARE(faultOf(wall, cutVolume), "");

        edit([&] { copy = graft(level, rootNode, extractNodes(level, std::array{copy})).front(); });
        move(copy, {900, 0, 0});
        QCOMPARE(faultOf(copy, cutVolume), "");
        edit([&] { makeArray(level, std::array{doorway}, {.count = 3, .offset = {0, 0, -250}}); });
        QCOMPARE(faultOf(wall, wallVolume - 3 * doorwayVolume), "");
    }

    void aGroupOfCuttersCutsWhereItIsMoved() {
        const NodeIds doorways{addCutter(doorwayAt(1800)), addCutter(doorwayAt(2200))};
        NodeId group = noNode;
        edit([&] { group = groupNodes(level, doorways); });
        move(group, {0, 0, -2000});
        QCOMPARE(faultOf(wall, wallVolume - 2 * doorwayVolume), "");
    }

    void whatIsPutInAHoleIsSpared() {
        const NodeId doorway = addCutter(doorwayAt(0));
        const NodeId frame = addBox({Vec3(-60, 0, -100), Vec3(60, 250, 100)});
        QCOMPARE(faultOf(frame, 120.0 * 250 * 200), "");
        const NodeId stool = addBox({Vec3(490, 0, -10), Vec3(510, 20, 10)});
        move(stool, {-500, 0, 0});
        QCOMPARE(faultOf(stool, 8000), "");
        move(stool, {0, 0, 100});
        QCOMPARE(faultOf(stool, 4000), "");
        edit([&] { level.edit(stool).components.set(Mover()); });
        QCOMPARE(faultOf(stool, 8000), "");
        edit([&] { level.edit(wall).components.set(NeverCut()); });
        QCOMPARE(faultOf(wall, wallVolume), "");

        changeCutter(doorway, [&](Cutter& cutter) { cutter.only = {{stool}}; });
        QCOMPARE(faultOf(stool, 4000), "");
        move(stool, {0, 0, -100});
        QVERIFY(!level[stool].collision());
        move(stool, {500, 0, 0});
        QCOMPARE(faultOf(stool, 8000), "");
    }

    void anImportedMeshGainsASourceOnlyIfItIsCut() {
        const NodeId block = addMesh(level, "block", boxGeometry({Vec3(1000, 0, 0), Vec3(1200, 200, 200)}));
        const NodeId cutter = addCutter({Vec3(1200, 0, 0), Vec3(1300, 100, 100)});
        QVERIFY(level[block].components.isEmpty());
        move(cutter, {-150, 50, 50});
        QCOMPARE(faultOf(block, 7e6), "");
    }

    void collisionOfItsOwnAndDistantLevelsAreCutToo() {
        const NodeId block = addMesh(level, "block", boxGeometry({Vec3(1000, 0, 0), Vec3(1200, 200, 200)}));
        const NodeId unseen = addMesh(level, "unseen", boxGeometry({Vec3(1000, 0, 0), Vec3(1200, 200, 200)}));
        edit([&] {
            Fragments& own = level.edit(block).mesh()->fragments;
            own.front().edit().lod = 1;
            own.push_back(packFragments(boxGeometry({Vec3(1000, 0, 0), Vec3(1200, 100, 200)}), {}, 2).front());
            level.edit(unseen).mesh()->fragments.clear();
        });
        addCutter({Vec3(1050, -50, 50), Vec3(1150, 300, 150)});
        QVERIFY(std::abs(volumeOf(joinedGeometry({fragments(block)[0]})) - 6e6) < 10);
        QVERIFY(std::abs(volumeOf(joinedGeometry({fragments(block)[1]})) - 3e6) < 10);
        QVERIFY(std::abs(volumeOf(collisionGeometry(level[block])) - 6e6) < 10);
        QVERIFY(std::abs(volumeOf(collisionGeometry(level[unseen])) - 6e6) < 10);
    }

    void itIsSavedAndStaysAdjustable() {
        const NodeId doorway = addCutter(doorwayAt(0), wall);
        QCOMPARE(faultsIn(plbcheck(level)), "");
        Notes notes;
        const QByteArray saved = bytesOf(level);
        level = savedAndReopened(level, notes);
        QCOMPARE(notes, Notes());
        QCOMPARE(bytesOf(level), saved);
        QVERIFY(shapeOf(level[wall]) && shapeOf(level[doorway]));
        move(doorway, {0, 0, 500});
        QCOMPARE(faultOf(wall, wallVolume - doorwayVolume / 2), "");
    }

    void pickingFindsThePlainFaceOrTheCutter() {
        const NodeId doorway = addCutter(doorwayAt(0));
        const MeshFaces faces(level[wall]);
        int sides = 0;
        forEachDrawn([&](u32 fragment, u32 number, const Triangle& corners) {
            const auto found = faces.find(fragment, number);
            const auto side = holeSideAt(level, wall, corners);
            QCOMPARE(found.has_value(), !isOnDoorway(corners));
            QCOMPARE(side ? side->cutter : noNode, found ? noNode : doorway);
            QVERIFY(!found || facing(faces.mesh().normalOf(faces.mesh()[found->face]).normalized())(corners));
            sides += side ? 1 : 0;
        });
        QCOMPARE(sides, 6);
        QCOMPARE(MeshFaces(level[doorway]).cast({Vec3(-200, 100, 0), Vec3::UnitX()}).value().distance, 150);

        edit([&] { moveFaces(level, {wall, sideFacing(level[wall], Vec3::UnitY())}, {0, 400, 0}); });
        QCOMPARE(faultOf(wall, 2 * wallVolume - doorwayVolume), "");
    }

    void sidesLookLikeTheWallUntilTheCutterIsGivenALook() {
        const NodeId doorway = addCutter(doorwayAt(0));
        QCOMPARE(fragments(wall).size(), 1U);
        // On every upright face, the texture has one size, and its rows lie at one height.
        const Geometry drawn = unpackFragment(*fragments(wall)[0]);
        std::optional<float> atFloor;
        for (std::size_t vertex = 0; vertex < drawn.positions.size(); ++vertex) {
            if (std::abs(drawn.normals[vertex].y()) < 0.1F) {
                const float v = drawn.uvSets[0][vertex].y() + drawn.positions[vertex].y() / unitsPerRepeat;
                atFloor = atFloor.value_or(v);
                QVERIFY(std::abs(v - *atFloor) < 1e-3F);
            }
        }
        edit([&] { editLooks(level, {doorway}, [](Look& look) { look.material.colour = {1, 0, 0, 1}; }); });
        QCOMPARE(faultOf(wall, cutVolume), "");
        forEachDrawn([&](u32 fragment, u32, const Triangle& corners) {
            QCOMPARE(fragments(wall)[fragment]->material.colour[1], isOnDoorway(corners) ? 0 : 1);
        });
        changeCutter(doorway, [](Cutter& cutter) { cutter.hasOwnLook = false; });
        QCOMPARE(fragments(wall).size(), 1U);
    }

    void editsOfCollisionLastOrAreRefused() {
        paint([](const Triangle&) { return true; }, 2);
        const NodeId doorway = addCutter(doorwayAt(0));
        QCOMPARE(groundsOn(isOnDoorway), std::set{2U});
        const auto isLintel = [](const Triangle& corners) {
            return facing(-Vec3::UnitY())(corners) && corners[0].y() > 1;
        };
        paint(facing(Vec3::UnitY()), 5);
        paint(isLintel, 0);
        move(doorway, {0, 0, 100});
        QCOMPARE(groundsOn(facing(Vec3::UnitY())), std::set{5U});
        QCOMPARE(groundsOn(isLintel), std::set{0U});
        QCOMPARE(groundsOn(facing(Vec3::UnitZ())), std::set{2U});

        edit([&] { attachCollision(level, wall, {}); });
        move(doorway, {0, 0, 100});
        QVERIFY(!level[wall].collision());
        edit([&] { generateCollision(level, std::array{wall}); });
        move(doorway, {0, 0, 100});
        QCOMPARE(faultOf(wall, cutVolume), "");
        QVERIFY_THROWS_EXCEPTION(Error, edit([&] { removePolygons(level, wall, std::array{0U}); }));
    }

    void aDeformedMeshIsCutAndPickedByItsPlainFaces() {
        edit([&] {
            MeshDraft draft(level[wall]);
            draft.deformers.push_back({.kind = Deformer::Kind::Taper, .amount = 50});
            draft.store(level.edit(wall));
        });
        constexpr double frustum = wallVolume * (1 + 0.5 + 0.25) / 3;
        QCOMPARE(faultOf(wall, frustum), "");
        QVERIFY(shapeOf(level[wall]));
        const MeshFaces faces(level[wall]);
        std::set<u32> found;
        forEachDrawn([&](u32 fragment, u32 number, const Triangle&) {
            found.insert(faces.find(fragment, number).value().face);
        });
        QCOMPARE(found.size(), 6U);

        addCutter({Vec3(-500, -500, 0), Vec3(500, 900, 900)});
        QCOMPARE(faultOf(wall, frustum / 2), "");
    }

    void aFlushCutterOpensATurnedWall() {
        std::mt19937 random(15);
        const auto upTo = [&](int most) { return static_cast<float>(random() % (100 * most)) / 100; };
        for (int round = 0; round < 20; ++round) {
            init();
            const Vec3 at{upTo(9000), upTo(900), upTo(9000)};
            const Affine place = composeTransform(at, {0, upTo(6), 0}, Vec3::Ones());
            edit([&] { transformNodes(level, std::array{wall}, place); });
            edit([&] {
                const Shape flush{.min = Vec3(-25, 0, -100), .max = Vec3(25, 250, 100)};
                makeCutter(level, addShape(level, rootNode, flush, {}, place), round % 2 == 0 ? wall : noNode);
            });
            QCOMPARE(faultOf(wall, cutVolume), "");
            const Geometry drawn = joinedGeometry(fragments(wall));
            for (std::size_t face = 0; face < drawn.triangleCount(); ++face) {
                QVERIFY(!rayDistanceToTriangle({Vec3(-100, 100, 10), Vec3::UnitX()}, drawn.triangle(face)));
            }
        }
    }

    void afterAnyEditsEachSolidIsAsIfCutAfresh() {
        std::mt19937 random(16);
        const auto step = [&] { return 50 * (static_cast<float>(random() % 7) - 3); };
        NodeIds ids{wall, addBox({Vec3(-400, -50, -400), Vec3(400, 50, 400)}), addCutter(doorwayAt(0), wall),
                    addCutter(doorwayAt(150))};
        for (int round = 0; round < 80; ++round) {
            const NodeId id = ids[random() % ids.size()], other = ids[random() % ids.size()];
            if (const auto kind = random() % 8; kind == 0 && ids.size() < 8) {
                edit([&] { ids.push_back(duplicateNodes(level, std::array{id}).front()); });
            } else if (kind == 1 && !reparentRefusal(level, std::array{id}, other)) {
                edit([&] { reparentNodes(level, std::array{id}, other); });
            } else if (Components own = level[id].components; kind == 2) {
                own.has<NeverCut>() ? own.remove<NeverCut>() : own.set(NeverCut());
                edit([&] { level.edit(id).components = own; });
            } else {
                move(id, {step(), 0, step()});
            }
            Level afresh = level;
            settle(Level(), afresh);
            for (const NodeId each : ids) {
                QCOMPARE(std::round(volumeOf(joinedGeometry(fragments(each))) / 1000),
                         std::round(volumeOf(joinedGeometry(afresh[each].mesh()->fragments)) / 1000));
            }
        }
    }

    void anOpenMeshIsNoCutter() {
        const NodeId plane = addShape(level, rootNode, {.kind = ShapeKind::Plane}, {});
        QVERIFY_THROWS_EXCEPTION(Error, makeCutter(level, plane));
    }
};

PSY_TEST_SUITE(CuttersTest)

} // namespace psy::test

#include "cutters_test.moc"
