#include "core/animation/clip.h"
#include "core/animation/new_clip.h"
#include "core/animation/serializer.h"
#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace psy::test {

class AnimationFilesTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) { return readFile(dataPath("animation/anims/test/" + name)); }
    static Rig chain(int joints) {
        plb::Joint joint{.name = joints == 3 ? "arm" : "tip"};
        for (int above = joints - 2; above >= 0; --above) {
            joint = {.name = above == 0 ? "root" : "spine", .children = {joint}};
        }
        return Rig(std::array{plb::Skeleton{.root = joint}});
    }

private Q_SLOTS:
    void everySampleComesBackAsTheSameBytes() {
        int files = 0;
        const QMap<QString, QByteArray> samples = filesUnder(dataPath("animation"));
        for (const auto& [path, bytes] : samples.asKeyValueRange()) {
            if (const auto format = animationFormatOf(path)) {
                QCOMPARE(rewriteAnimation(*format, bytes), bytes);
                const plb::Inspection inspection = inspectAnimation(*format, bytes);
                QCOMPARE(inspection.error, "");
                QCOMPARE(inspection.bytesRead, bytes.size());
                ++files;
            }
        }
        QVERIFY(files >= 11);
    }

    void whatTheGamesFilesGetAwayWithIsKept() {
        const QByteArray withNoNul = QByteArray::fromHex("41425045 65000000 01000000 02 4168 01000000 80  aabb");
        QCOMPARE(writePba(readPba(withNoNul)), withNoNul);
        QCOMPARE(readPba(withNoNul).channels[0].name.text, "Ah");
        Jan old = readJan(sample("every_200.jan"));
        old.constantRoot.reset();
        QVERIFY(!readJan(writeJan(old)).constantRoot);
    }

    void aFileThatEndsEarlyIsRefused() {
        for (const QString name : {"every_201.jan", "every_201.eve"}) {
            const QByteArray bytes = sample(name);
            for (qsizetype size = 0; size < bytes.size(); ++size) {
                const QString error = errorFrom([&] { rewriteAnimation(*animationFormatOf(name), bytes.first(size)); });
                QVERIFY2(error.contains("(at offset "), qPrintable(name + QString::number(size)));
            }
        }
    }

    void refusalsNameTheCause() {
        const auto refusal = [](qsizetype offset, const QByteArray& bytes) {
            return errorFrom([&] { readJan(sample("part_body.jan").replace(offset, bytes.size(), bytes)); });
        };
        QVERIFY(refusal(0, "CYSP").contains("this is no JAN"));
        QVERIFY(refusal(4, "\x64").contains("the layout of version 100 is not public"));
        QVERIFY(refusal(13, "\x09").contains("it has 3 tracks, and its header says 9"));
        QCOMPARE(refusal(34, "\x04"), "root > channel 0: a channel has the unknown type 4 (at offset 38)");
        QVERIFY(refusal(43, "\xE0").contains("no rotation"));
        QVERIFY(refusal(89, "xyz").contains("3 bytes are left over"));
    }

    void rotationsPackAsTheFormatsExamplesDo() {
        const std::array examples{std::pair(Vec4(0, 0, 0, 1), "000000600000"),
                                  std::pair(Vec4(-1, 0, 0, 0), "000000000100"),
                                  std::pair(Vec4(0.25F, -0.5F, -0.819680F, 0.125F), "003000420108")};
        for (const auto& [rotation, hex] : examples) {
            const PackedRotation packed = packRotation(Quat(rotation));
            QCOMPARE(QByteArrayView(packed).toByteArray().toHex(), hex);
            QVERIFY((unpackRotation(packed).coeffs() - rotation).norm() < 1e-5F);
        }
        QRandomGenerator random(18);
        for (int turn = 0; turn < 20000; ++turn) {
            const Quat rotation(Vec4(Vec4::NullaryExpr([&] { return random.bounded(2.0) - 1; }).normalized()));
            // The chord between unit quaternions is half the angle, and tells q from -q.
            const Vec4 chord = unpackRotation(packRotation(rotation)).coeffs() - rotation.coeffs();
            QVERIFY(toDegrees(2 * chord.norm()) < 0.025F);
        }
    }

    void aNewClipHasTheBytesThatTheSecondWriterGives() {
        const Jan wave = newJan(chain(3), 0, 31, [](int frame) {
            const Eigen::AngleAxisd turn(12 * frame * std::numbers::pi / 180, Eigen::Vector3d::UnitZ());
            // Every other one is negated, which the writer must undo.
            const Vec4 rotation = Eigen::Quaterniond(turn).coeffs().cast<float>() * (frame % 2 == 0 ? 1 : -1);
            return RigPose{{{0, 90, 0}}, {{0, 30, 0}, Quat(rotation)}, {{20, 0, 0}}};
        });
        QCOMPARE(writeJan(wave).toHex(), sample("baked.jan").toHex());
    }

    void aNewClipFollowsTheConventionsThatItIsGiven() {
        const JanConventions conventions{1, JanChannel::Rotation, JanHeader::otherTag, 16, 3, {1, 2, 0}};
        const QByteArray bytes = writeJan(newJan(
            chain(1), 0, 1, [](int) { return RigPose(1); }, conventions));
        QCOMPARE(bytes.first(18).toHex(' '), "4e 41 4a 50 c9 00 00 00 10 00 02 00 03 01 01 01 01 00");
        const JanTrack track = readJan(bytes).root;
        QCOMPARE((std::array{track.channels[0].type, track.channels[1].type, track.channels[2].type}),
                 (std::array<u16, 3>{1, 2, 0}));
        QCOMPARE(track.channels[0].keyCount, 2);
    }

    void whatAJanCannotHoldIsRefused() {
        const auto refusal = [](int joints, int frames, float x) {
            return errorFrom([&] {
                readJan(writeJan(newJan(chain(joints), 0, frames, [&](int) { return RigPose(joints, {{x, 0, 0}}); })));
            });
        };
        QCOMPARE(refusal(255, 2, 0), "");
        QCOMPARE(refusal(1, 65535, 0), "");
        QVERIFY(refusal(256, 2, 0).contains("256 joints"));
        QVERIFY(refusal(1, 65536, 0).contains("65536 frames"));
        QVERIFY(refusal(1, 2, NAN).contains("'tip'"));
    }

    void newWeightsHaveAtLeastTwoSamples() {
        const std::array curves{ShapeCurve{"a", {0.5F}}, ShapeCurve{"b", {-1, NAN, 2}}};
        QCOMPARE(writePba(newPba(curves)),
                 QByteArray::fromHex("41425045 65000000 02000000  02 6100 02000000 8080  02 6200 03000000 0000ff"));
    }
};

PSY_TEST_SUITE(AnimationFilesTest)

} // namespace psy::test

#include "animation_files_test.moc"
