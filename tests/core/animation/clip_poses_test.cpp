#include "core/animation/clip.h"
#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace psy::test {

class ClipPosesTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) { return readFile(dataPath("animation/anims/test/" + name)); }
    static Vec4 numbers(const QJsonValue& list) {
        return Vec4::NullaryExpr([&](Eigen::Index index) { return list[index].toDouble(); });
    }
    static Rig rigOf(const std::vector<plb::Joint>& roots) {
        std::vector<plb::Skeleton> skeletons(roots.size());
        std::ranges::transform(roots, skeletons.begin(),
                               [](const plb::Joint& root) { return plb::Skeleton{.root = root}; });
        return Rig(skeletons);
    }
    /// Bound as jan_cases.py binds it.
    static plb::Joint jointOf(const QJsonArray& parents, int index) {
        plb::Joint joint{static_cast<u16>(index), QString("joint%1").arg(index), Vec3(index, 10, 0),
                         Vec3(0, 0, 3 * index)};
        for (int child = index + 1; child < parents.size(); ++child) {
            if (parents[child] == index) {
                joint.children.push_back(jointOf(parents, child));
            }
        }
        return joint;
    }
    static plb::Joint named(const char* name, const std::vector<plb::Joint>& children = {}) {
        return {.name = name, .children = children};
    }

private Q_SLOTS:
    void theSamplesHaveTheSecondReadersPoses() {
        const QJsonObject truth = QJsonDocument::fromJson(readFile(dataPath("animation/truth.json"))).object();
        QCOMPARE(truth.size(), 5);
        for (const QString& name : truth.keys()) {
            const Clip clip({sample(name + ".jan")});
            const QJsonObject times = truth[name].toObject();
            for (const QString& seconds : times.keys()) {
                RigPose pose(clip.tracks().size());
                clip.applyTo(pose, {}, seconds.toFloat(), false);
                QCOMPARE(std::ssize(pose), times[seconds].toArray().size());
                for (int joint = 0; joint < std::ssize(pose); ++joint) {
                    const QJsonValue expected = times[seconds][joint];
                    PSY_COMPARE_NEAR(pose[joint].translation, numbers(expected["translation"]).head<3>(), 1e-3);
                    PSY_COMPARE_NEAR(pose[joint].scale, numbers(expected["scale"]).head<3>(), 1e-5);
                    QVERIFY(pose[joint].rotation.angularDistance(Quat(numbers(expected["rotation"]))) < 1e-4F);
                }
            }
        }
    }

    void randomRigsStandWhereTheSecondReaderPutsThem() {
        const QTemporaryDir folder;
        QCOMPARE(runTool("jan_cases.py", {"poses", folder.path()}).errors, "");
        const QJsonArray cases = QJsonDocument::fromJson(readFile(folder.filePath("poses.json"))).array();
        QCOMPARE(cases.size(), 20);
        for (const auto& entry : cases) {
            const QJsonValue each = entry;
            const Clip clip({readFile(folder.filePath(each["file"].toString()))});
            const Rig rig = rigOf({jointOf(each["parents"].toArray(), 0)});
            RigPose pose = rig.bindPose();
            clip.applyTo(pose, clip.bindTo(rig).value(), each["seconds"].toDouble(), each["loop"].toBool());
            const std::vector<Affine> worlds = rig.worlds(pose);
            for (int joint = 0; joint < std::ssize(worlds); ++joint) {
                for (int row = 0; row < 3; ++row) {
                    const Vec4 difference =
                        worlds[joint].matrix().row(row).transpose() - numbers(each["worlds"][joint][row]);
                    QVERIFY(difference.head<3>().norm() < 1e-3F && std::abs(difference.w()) < 0.05F);
                }
            }
        }
    }

    void aSkinFollowsItsJointAndAParentsScaleOnlyMovesIt() {
        const Rig rig = rigOf({{.id = 0x1000,
                                .position = {0, 100, 0},
                                .rotationDegrees = {-1, -1, -1},
                                .children = {{.id = 0x1001, .position = {10, 0, 0}}}}});
        QCOMPARE(rig.indexOfId(0x1001), 1);
        QCOMPARE(rig.indexOfId(1), -1);
        RigPose pose = rig.bindPose();
        pose[0].rotation = Eigen::AngleAxisf(pi / 2, Vec3::UnitZ());
        pose[0].scale = Vec3::Constant(2);
        PSY_COMPARE_NEAR(rig.skinMatrices(pose)[0] * Vec3(15, 100, 0), Vec3(0, 130, 0), 1e-3);
        PSY_COMPARE_NEAR(rig.skinMatrices(pose)[1] * Vec3(15, 100, 0), Vec3(0, 125, 0), 1e-3);
        pose[0].scale.setZero();
        PSY_COMPARE_NEAR(rig.skinMatrices(pose)[1] * Vec3(15, 100, 0), Vec3(0, 105, 0), 1e-3);
        blendPose(pose, rig.bindPose(), 0.5F);
        PSY_COMPARE_NEAR(rig.worlds(pose)[1].translation(), Vec3(3.5355F, 103.5355F, 0), 1e-3);
    }

    void aClipBindsByItsRootsNameAndItsShape() {
        const Clip arm({sample("part_body.jan")});
        const auto limb = [](const char* root, const char* next) { return named(root, {named(next, {named("tip")})}); };
        const auto first = [&](const std::vector<plb::Joint>& roots) {
            return arm.bindTo(rigOf(roots)).value_or(ClipBinding{-1}).firstJoint;
        };
        QCOMPARE(first({named("root", {limb("ARM", "hand"), limb("a|b|arm", "hand")})}), 4);
        QCOMPARE(first({named("other"), named("root", {limb("ARM", "hand")})}), 2);
        QCOMPARE(first({named("arm", {named("hand"), named("tip")}), limb("arm", "hand")}), 3);
        QCOMPARE(first({named("arm", {limb("elbow", "hand")})}), -1);
        QCOMPARE(first({limb("leg", "hand")}), -1);
        QVERIFY(!arm.bindTo(rigOf({limb("arm", "hand")}))->namesDiffer);
        QVERIFY(arm.bindTo(rigOf({limb("arm", "paw")}))->namesDiffer);
    }

    void weightsHoldThenDropOrRepeatEachOnItsOwn() {
        // Smile is 0, 128, 255, 64 and Blink is 255, 0.
        const Clip clip({.pba = sample("every_201.pba")});
        const auto weight = [&](const char* name, float frame, bool loop) {
            return qRound(clip.shapeWeight(name, frame / 30, loop).value_or(-1) * 255);
        };
        QCOMPARE(clip.seconds(), 4 / 30.0F);
        QCOMPARE(weight("Smile", 0.5F, false), 64);
        QCOMPARE(weight("Smile", 3.5F, false), 64);
        QCOMPARE(weight("Smile", 4.1F, false), 0);
        QCOMPARE(weight("Smile", 3.5F, true), 32);
        QCOMPARE(weight("Blink", 2.2F, false), 0);
        QCOMPARE(weight("Blink", 2.2F, true), 204);
        QCOMPARE(weight("smile", 1, false), -255);
    }

    void eventsTakeTheirNamesByVersion() {
        for (const auto& [file, expected] :
             {std::pair("every_201.eve", "Step left 3, Step right 33"), std::pair("old.eve", "One 0, Two 9")}) {
            const Clip clip({.jan = sample("baked.jan"), .eve = sample(file)});
            QStringList events;
            for (const Clip::Event& event : clip.events()) {
                events.append(QString("%1 %2").arg(event.name).arg(event.seconds * 30));
            }
            QCOMPARE(events.join(", "), expected);
        }
    }
};

PSY_TEST_SUITE(ClipPosesTest)

} // namespace psy::test

#include "clip_poses_test.moc"
