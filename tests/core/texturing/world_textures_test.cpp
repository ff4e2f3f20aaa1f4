#include "core/author/cutter.h"
#include "core/author/face_edits.h"
#include "core/author/texturing/texture_locking.h"
#include "core/base/files.h"
#include "core/level/copy_edits.h"
#include "core/level/structure_edits.h"
#include "core/logic/mover.h"
#include "tests/core/texturing/textured_level.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

class WorldTexturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neighboursAgreeAfterRandomMovesAndTurns() {
        std::mt19937 random(15);
        const auto between = [&](float low, float high) { return low + (high - low) * (random() % 10000) / 10000; };
        for (int round = 0; round < 40; ++round) {
            TexturedLevel scene;
            const float reach = round % 2 == 0 ? 2e3F : 1e5F;
            const Vec3 position{between(-reach, reach), between(-reach, reach), between(-reach, reach)};
            const Vec3 angles{round % 4 < 2 ? 0 : between(-1, 1), between(-3, 3), 0};
            const Affine place = composeTransform(position, angles, Vec3::Ones());
            const NodeId drawnThere = scene.add({-300, 0, -50}, {0, 250, 0}, ShapeKind::Box, place);
            // The other is made half as wide, looking the other way and somewhere else.
            const NodeId brought = scene.add({70, 0, 0}, {170, 250, 50});
            const Vec2 tiling{between(0.2F, 3), between(0.2F, 3)};
            for (const NodeId id : {drawnThere, brought}) {
                scene.edit([&] { editLooks(scene.level, {id}, [&](Look& look) { look.mapping.tiling = tiling; }); });
            }
            scene.transform(brought, composeTransform({340, 0, 0}, {0, pi, 0}, {2, 1, 1}));
            scene.transform(brought, place);
            for (const auto& [point, normal] :
                 {std::pair(Vec3(0, 30, 0), Vec3(0, 0, 1)), {{0, 220, -50}, {0, 0, -1}}, {{0, 250, -20}, {0, 1, 0}}}) {
                const Vec3 facing = place.linear() * normal;
                PSY_COMPARE_UV(scene.uv(brought, place * point, facing), scene.uv(drawnThere, place * point, facing));
            }
            QCOMPARE(scene.level[brought].mesh()->fragments.size(), 1U);
            QVERIFY(shapeOf(scene.level[brought]));
        }
    }

    void copiesChildrenAndPreviewsLieInTheWorld() {
        TexturedLevel scene;
        const NodeId wall = scene.add({0, 0, -50}, {300, 200, 0}), parent = scene.add({0, 0, 500}, {50, 50, 550});
        NodeId copy = noNode;
        scene.edit([&] {
            copy = duplicateNodesRepeatedly(scene.level, std::array{wall}, 1)[0][0];
            transformNodes(scene.level, std::array{copy}, Affine(Eigen::Translation3f(300, 0, 0)));
            reparentNodes(scene.level, std::array{wall}, parent);
        });
        PSY_COMPARE_UV(scene.uv(copy, {350, 50, 0}), Vec2(1.75F, -0.25F));

        const Level before = scene.level;
        transformNodes(scene.level, std::array{parent}, Affine(Eigen::Translation3f(30, 10, 0)));
        settleForView(before, scene.level);
        PSY_COMPARE_UV(scene.uv(wall, {50, 50, 0}), Vec2(0.25F, -0.25F));
        QCOMPARE(scene.level[wall].collision(), before[wall].collision());
        QVERIFY(scene.level[copy].mesh()->fragments == before[copy].mesh()->fragments);
    }

    void resizingMirroringAndExtrudingLeaveItInTheWorld() {
        TexturedLevel scene;
        const NodeId wall = scene.add({0, 0, -50}, {300, 200, 0});
        scene.move(wall, {30, 0, 0});
        scene.edit([&] { resizeShape(scene.level, wall, {Vec3(-400, 0, -25), Vec3(150, 300, 25)}); });
        PSY_COMPARE_UV(scene.uv(wall, {-150, 250, 0}), Vec2(-0.75F, -1.25F));
        scene.edit([&] { extrudeFaces(scene.level, {wall, scene.side(wall, Vec3::UnitY()).faces}, {0, 100, 0}); });
        PSY_COMPARE_UV(scene.uv(wall, {50, 350, 0}), Vec2(0.25F, -1.75F));
        scene.transform(wall, Affine(Eigen::Scaling(-1.0F, 1.0F, 1.0F)));
        PSY_COMPARE_UV(scene.uv(wall, {50, 350, 0}), Vec2(0.25F, -1.75F));
    }

    void aLockedPieceAndAMoverKeepTheirTextures() {
        TexturedLevel scene;
        const NodeId crate = scene.add({30, 0, -50}, {300, 200, 0}), door = scene.add({0, 0, -50}, {300, 200, 0});
        scene.move(crate, {-30, 0, 0});
        scene.edit([&] {
            setTextureLocked(scene.level, crate, true);
            scene.level.edit(door).components.set(Mover());
        });
        for (const NodeId id : {crate, door}) {
            scene.move(id, {70, 0, 0});
            PSY_COMPARE_UV(scene.uv(id, {120, 50, 0}), Vec2(0.25F, -0.25F));
        }
        scene.edit([&] { resizeShape(scene.level, crate, {Vec3(-135, 0, -25), Vec3(400, 300, 25)}); });
        PSY_COMPARE_UV(scene.uv(crate, {120, 50, 0}), Vec2(0.25F, -0.25F));
        scene.edit([&] { setTextureLocked(scene.level, crate, false); });
        PSY_COMPARE_UV(scene.uv(crate, {120, 50, 0}), Vec2(0.6F, -0.25F));
    }

    void anImportedMeshIsLockedUntilItIsUnlocked() {
        TexturedLevel scene;
        const NodeId cube = addMesh(scene.level, "cube", boxGeometry({Vec3(0, 0, -100), Vec3(100, 100, 0)}));
        const Fragments fragments = scene.level[cube].mesh()->fragments;
        scene.move(cube, {30, 0, 0});
        QVERIFY(isTextureLocked(scene.level, cube) && scene.level[cube].mesh()->fragments == fragments);
        scene.edit([&] { setTextureLocked(scene.level, cube, false); });
        Notes notes;
        scene.level = savedAndReopened(scene.level, notes);
        scene.move(cube, {10, 0, 0});
        PSY_COMPARE_UV(scene.uv(cube, {50, 50, 0}), Vec2(0.25F, -0.25F));
    }

    void theSidesOfAHoleLieInTheWorld() {
        TexturedLevel scene;
        const NodeId wall = scene.add({0, 0, -50}, {600, 300, 0}), cutter = scene.add({130, 100, -80}, {250, 220, 30});
        scene.move(wall, {-35, 10, 5});
        for (const bool hasOwnLook : {false, true}) {
            scene.edit([&] { scene.level.edit(cutter).components.set(Cutter{.hasOwnLook = hasOwnLook}); });
            scene.move(cutter, {10, 0, 0});
            PSY_COMPARE_UV(scene.uv(wall, {180, 100, -20}, Vec3::UnitY()), Vec2(0.9F, -0.1F));
            PSY_COMPARE_UV(scene.uv(wall, {hasOwnLook ? 150.0F : 140.0F, 150, -20}, Vec3::UnitX()), Vec2(0.1F, -0.75F));
            PSY_COMPARE_UV(scene.uv(wall, {50, 50, 5}), Vec2(0.25F, -0.25F));
        }
    }

    void aCylinderKeepsItsWrap() {
        TexturedLevel scene;
        const NodeId post = scene.add({-100, 0, -100}, {100, 200, 100}, ShapeKind::Cylinder);
        const Vec2 wrapped = scene.uv(post, {0, 50, 100});
        scene.move(post, {30, 20, 0});
        PSY_COMPARE_UV(scene.uv(post, {30, 70, 100}), wrapped);
        PSY_COMPARE_UV(scene.uv(post, {50, 220, 20}, Vec3::UnitY()), Vec2(0.25F, 0.1F));
    }

    void anImageThatIsNotSquareIsNotStretched() {
        TexturedLevel scene;
        const NodeId wall = scene.add({0, 0, -50}, {300, 300, 0});
        scene.paint({wall}, TexturedLevel::wide);
        PSY_COMPARE_NEAR(scene.uvStep(wall, {0, 100, 0}, {200, 0, 0}), Vec3(1, 1, 0), 2e-3);

        const QTemporaryDir folder;
        writeFile(folder.filePath("photo.png"), encodePng({30, 20, std::vector<Rgba>(600, {0, 0, 255, 255})}));
        scene.edit([&] {
            replaceTexture(scene.level, TexturedLevel::wide, addImageFile(scene.level, folder.filePath("photo.png")));
        });
        PSY_COMPARE_NEAR(scene.uvStep(wall, {0, 200, 0}, {300, 0, 0}), Vec3(1.5F, 1.5F, 0), 2e-3);

        const NodeId cube = addMesh(scene.level, "cube", boxGeometry({Vec3(0, 0, -100), Vec3(100, 100, 0)}));
        const Vec2 imported = scene.uv(cube, {20, 30, 0});
        scene.paint({cube}, TexturedLevel::wide);
        PSY_COMPARE_UV(scene.uv(cube, {20, 30, 0}), imported);
    }

    void aTextureIsReplacedInEveryPartOfAMaterial() {
        TexturedLevel scene;
        const NodeId wall = scene.add({0, 0, 0}, {100, 100, 100}), other = scene.add({0, 0, 0}, {100, 100, 100});
        editLooks(scene.level, {wall}, [](Look& look) {
            look.material.textures = {TexturedLevel::wide, TexturedLevel::square};
            look.material.detailTexture = TexturedLevel::square;
        });
        QCOMPARE(textureUseCounts(scene.level), (std::vector{2, 1}));
        replaceTexture(scene.level, TexturedLevel::square, TexturedLevel::wide);
        QCOMPARE(textureUseCounts(scene.level), (std::vector{0, 2}));
        QCOMPARE(usersOfTexture(scene.level, TexturedLevel::wide), (NodeIds{wall, other}));
    }
};

PSY_TEST_SUITE(WorldTexturesTest)

} // namespace psy::test

#include "world_textures_test.moc"
