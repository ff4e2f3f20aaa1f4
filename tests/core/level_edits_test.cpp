#include "core/base/error.h"
#include "core/base/names.h"
#include "core/level/copy_edits.h"
#include "core/level/entity_data.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/plb/serializer.h"
#include "core/project/transfer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QtEndian>
#include <random>

namespace psy::test {

class LevelEditsTest : public QObject {
    Q_OBJECT

    static Notes edited(Level& level, const std::function<void()>& edit) {
        const Level before = level;
        edit();
        return settle(before, level);
    }
    static Affine moveBy(float x, float y, float z) { return Affine(Eigen::Translation3f(x, y, z)); }

private Q_SLOTS:
    void eulerAnglesComeBackAlsoAtRightAngles() {
        std::mt19937 random(2);
        std::uniform_real_distribution<float> angle(-3, 3);
        for (int round = 0; round < 2000; ++round) {
            const Vec3 angles(angle(random), round % 2 == 0 ? angle(random) : (round % 4 - 2) * pi / 2, angle(random));
            const Mat3 expected =
                (Eigen::AngleAxisf(angles.z(), Vec3::UnitZ()) * Eigen::AngleAxisf(angles.y(), Vec3::UnitY()) *
                 Eigen::AngleAxisf(angles.x(), Vec3::UnitX()))
                    .toRotationMatrix();
            QVERIFY((rotationFromEuler(angles) - expected).norm() < 1e-5F);
            QVERIFY((rotationFromEuler(eulerFromRotation(expected)) - expected).norm() < 1e-5F);
            PSY_COMPARE_NEAR(eulerFromRotation(rotationFromEuler(angles), angles), angles, 2e-3F);
        }
    }

    void movingAScriptedMeshChangesOnlyItsPosition() {
        Level level = sampleLevel("every_field_319");
        const QByteArray before = bytesOf(level);
        QVERIFY(edited(level, [&] {
                    transformNodes(level, std::array{nodeNamed(level, "café crate")}, moveBy(10, 0, 0));
                }).isEmpty());
        const QByteArray after = bytesOf(level);
        const qsizetype x = before.indexOf("caf\xe9 crate") + 11;
        QCOMPARE(after.left(x), before.left(x));
        QCOMPARE(after.mid(x + 4), before.mid(x + 4));
        QCOMPARE(qFromLittleEndian<float>(after.data() + x), 1510.0F);
    }

    void staleVisibilityAndNavigationAreRemoved() {
        Level level = sampleLevel("every_field_319");
        QCOMPARE(edited(level, [&] { transformNodes(level, std::array{nodeNamed(level, "shed")}, moveBy(5000, 0, 0)); })
                     .size(),
                 1);
        QVERIFY(!level.scene.hasVisibility());
        QCOMPARE(plbcheck(level)["navigation_polygons"].toInt(), 2);
        QCOMPARE(edited(level, [&] { removeNodes(level, std::array{nodeNamed(level, "ground")}); }).size(), 1);
        const QJsonObject summary = plbcheck(level);
        QCOMPARE(summary["navigation_polygons"].toInt(), 0);
        QCOMPARE(faultsIn(summary), "");
    }

    void anEntityKeepsItsMeshAndData() {
        Level level = sampleLevel("every_field_319");
        const std::vector<u8> line = entityDataOf(level, nodeNamed(level, "splLadd1", NodeKind::Entity))->bytes;
        edited(level, [&] {
            removeNodes(level, std::array{nodeNamed(level, "café crate")});
            duplicateNodes(level,
                           std::array{nodeNamed(level, "puppet"), nodeNamed(level, "splLadd1", NodeKind::Entity)});
            reparentNodes(level, std::array{nodeNamed(level, "puppet"), nodeNamed(level, "splLadd1", NodeKind::Entity)},
                          nodeNamed(level, "annexDOMAIN", NodeKind::Domain));
            transformNodes(level, std::array{nodeNamed(level, "puppet")}, moveBy(0, 7, 0));
        });
        const plb::Scene scene = plb::read(bytesOf(level));
        for (const plb::Domain* domain : {&scene.root, &scene.root.children[0]}) {
            QCOMPARE(domain->entityData.size(), 1U);
            for (const plb::Entity& entity : domain->entities) {
                if (entity.name.text.startsWith("puppet")) {
                    QCOMPARE(domain->meshes.at(entity.mesh).name.text, entity.name.text);
                    QCOMPARE(entity.position, Vec3(600, domain == &scene.root ? 150 : 157, 1900));
                } else if (entity.name.text.startsWith("splLadd")) {
                    QCOMPARE(domain->entityData.at(entity.data).bytes, line);
                }
            }
        }
        QCOMPARE(plbcheck(level)["entities"].toInt(), 5);
    }

    void whatTheFormatCannotHoldIsRefused() {
        Level level = sampleLevel("every_field_319");
        const NodeId ground = nodeNamed(level, "ground");
        QVERIFY(reparentRefusal(level, std::array{nodeNamed(level, "puppet")}, ground)->contains("points at the mesh"));
        QVERIFY(reparentRefusal(level, std::array{nodeNamed(level, "tv_gate", NodeKind::Trigger)}, rootNode)
                    ->contains("cannot hold"));
        QVERIFY(reparentRefusal(level, std::array{nodeNamed(level, "café crate")}, nodeNamed(level, "lid"))
                    ->contains("inside itself"));
        const Affine mirror(Eigen::Scaling(-1.0F, 1.0F, 1.0F));
        QVERIFY_THROWS_EXCEPTION(Error, transformNodes(level, std::array{nodeNamed(level, "puppet")}, mirror));
        QVERIFY_THROWS_EXCEPTION(
            Error, transformNodes(level, std::array{nodeNamed(level, "start", NodeKind::Entity)}, mirror));
        QVERIFY_THROWS_EXCEPTION(Error, renameNode(level, ground, "地面"));
    }

    void shearAndMirrorsAreBakedRightSideOut() {
        std::mt19937 random(3);
        std::uniform_real_distribution<float> value(-2, 2);
        Level level;
        const Box3 box(Vec3(10, 20, 30), Vec3(110, 220, 330));
        double volume = 0;
        for (int round = 0; round < 40; ++round) {
            const NodeId parent = addMesh(level, "parent", boxGeometry(box));
            const NodeId child = addMesh(level, "child", boxGeometry(box), parent);
            const Affine turn(Eigen::AngleAxisf(value(random), Vec3(1, 2, 3).normalized()));
            Affine change = moveBy(value(random), 50, 0);
            do {
                change.linear() = Mat3::NullaryExpr([&] { return value(random); });
            } while (std::abs(change.linear().determinant()) < 0.5F);
            edited(level, [&] { transformNodes(level, std::array{child}, turn); });
            edited(level, [&] { transformNodes(level, std::array{parent}, change); });
            const Vec3 stored = level[child].mesh()->fragments[0]->vertices[0].position;
            PSY_COMPARE_NEAR(worldTransform(level, child) * stored, change * turn * box.min(), 0.02F);
            volume += 2 * std::abs(change.linear().determinant()) * box.volume();
        }
        const QJsonObject summary = plbcheck(level);
        QCOMPARE(faultsIn(summary), "");
        QVERIFY(std::abs(summary["collision_volume"].toDouble() / volume - 1) < 1e-4);
    }

    void aMirroredStripStaysRightSideOut() {
        Level level = sampleLevel("every_field_319");
        const QJsonObject before = plbcheck(level);
        edited(level, [&] {
            transformNodes(level, std::array{nodeNamed(level, "café crate")},
                           Affine(Eigen::Scaling(1.0F, -1.0F, 1.0F)));
        });
        const QJsonObject after = plbcheck(level);
        QCOMPARE(faultsIn(after), "");
        QCOMPARE(after["triangles"], before["triangles"]);
    }

    void pastedNodesBringTheirTexturesAndConventions() {
        const Level source = sampleLevel("every_field_319");
        Level target = sampleLevel("every_field_317");
        target = extractNodes(target, std::array{nodeNamed(target, "ground")});
        target.conventions.leaf = LeafLayout::CountLow;
        removeNodes(target, std::array{nodeNamed(target, "ground")});
        const QByteArray clipboard = packForTransfer(extractNodes(
            source, std::array{nodeNamed(source, "puppet"), nodeNamed(source, "shed"), nodeNamed(source, "lid")}));
        edited(target, [&] { graft(target, rootNode, unpackTransfer(clipboard)); });
        const u32 texture = target[nodeNamed(target, "shed")].mesh()->fragments[0]->material.textures[0];
        QCOMPARE(target.textures->at(texture).ref.path.text, "textures\\crate.dds");
        const auto cornerOfLid = [](const Level& level) {
            const NodeId lid = nodeNamed(level, "lid");
            return Vec3(worldTransform(level, lid) * level[lid].mesh()->fragments[0]->vertices[0].position);
        };
        PSY_COMPARE_NEAR(cornerOfLid(target), cornerOfLid(source), 0.01F);
        const QJsonObject summary = plbcheck(target, {"--leaf", "count-low"});
        QCOMPARE(faultsIn(summary), "");
        QCOMPARE(summary["entities"].toInt(), 1);
    }

    void namesOutsideLatin1StayDistinct() {
        QCOMPARE(storableName("Cafe\u0301 木"), "Café u6728");
        UniqueNames names;
        QCOMPARE(names.claim("rock.001"), "rock.001");
        QCOMPARE(names.claim("rock"), "rock");
        QCOMPARE(names.claim("rock"), "rock.002");
    }
};

PSY_TEST_SUITE(LevelEditsTest)

} // namespace psy::test

#include "level_edits_test.moc"
