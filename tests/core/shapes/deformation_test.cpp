#include "core/geometry/fragments.h"
#include "core/mesh/deformation.h"
#include "core/mesh/derivation.h"
#include "core/mesh/shape.h"
#include "core/mesh/vertex_moves.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace psy::test {

class DeformationTest : public QObject {
    Q_OBJECT
    using Kind = Deformer::Kind;

    static constexpr double postVolume = 100.0 * 1000 * 100;
    static PolyMesh post() { return shapeMesh({.min = {-50, 0, -50}, .max = {50, 1000, 50}}); }
    static Geometry drawn(const PolyMesh& mesh, const std::vector<Deformer>& deformers) {
        return slotGeometry(deformed(mesh, deformers), 0);
    }
    static bool hasVolume(const Geometry& geometry, double volume, double share) {
        return std::abs(volumeOf(geometry) / volume - 1) < share;
    }

private Q_SLOTS:
    void aBendIsAnArcOfTheSameLength() {
        const Geometry bent = drawn(post(), {{Kind::Bend, 90}});
        const float radius = 1000 / (pi / 2);
        PSY_COMPARE_NEAR(boundsOf(bent.positions).min(), Vec3(-50, 0, -50), 0.01F);
        PSY_COMPARE_NEAR(boundsOf(bent.positions).max(), Vec3(radius, radius + 50, 50), 0.01F);
        QVERIFY(hasVolume(bent, postVolume, 0.005));
        QCOMPARE(bent.triangleCount(), 12U * 8 + 4);

        const Geometry bow = drawn(post(), {{.kind = Kind::Bend, .amount = 180, .direction = 90, .isCentred = true}});
        PSY_COMPARE_NEAR(boundsOf(bow.positions).min(), Vec3(-50, 500 - 1000 / pi - 50, -1000 / pi), 0.01F);
    }

    void aBendIsNoTighterThanTheMeshIsThick() {
        const Geometry bent = drawn(shapeMesh({}), {{Kind::Bend, -360}});
        for (std::size_t corner = 0; corner < bent.indices.size(); ++corner) {
            QVERIFY(frontNormal(bent.triangle(corner / 3)).normalized().dot(bent.normals[bent.indices[corner]]) > 0.9F);
        }
        QVERIFY(hasVolume(bent, 200.0 * 200 * 200, 0.01));
    }

    void theOthersHaveTheVolumesOfTheirFormulas() {
        QVERIFY(hasVolume(drawn(post(), {{Kind::Taper, 50}}), postVolume * (1 + 0.5 + 0.25) / 3, 1e-4));
        const Geometry leaning = drawn(post(), {{Kind::Lean, 45}});
        QVERIFY(hasVolume(leaning, postVolume, 1e-4));
        QCOMPARE(leaning.triangleCount(), 12U);
        PSY_COMPARE_NEAR(boundsOf(leaning.positions).max(), Vec3(1050, 1000, 50), 0.01F);
        const Geometry twisted = drawn(post(), {{Kind::Twist, 90}});
        QVERIFY(hasVolume(twisted, postVolume, 0.02));
        PSY_COMPARE_NEAR(boundsOf(twisted.positions).max(), Vec3(70.71F, 1000, 70.71F), 0.01F);
    }

    void texturesFollowTheSurfaceAndHardEdgesStayHard() {
        const Geometry bent = drawn(post(), {{Kind::Bend, 90}});
        const Vec3 centre(1000 / (pi / 2), 0, 0);
        int onFront = 0, onOutside = 0;
        for (std::size_t vertex = 0; vertex < bent.positions.size(); ++vertex) {
            const Vec3 out = (bent.positions[vertex] - centre).cwiseProduct(Vec3(1, 1, 0));
            const float height = std::atan2(out.y(), -out.x()) * centre.x();
            if (bent.normals[vertex].z() > 0.999F) {
                ++onFront;
                const Vec2 expected = Vec2(centre.x() - out.norm(), -height) / unitsPerRepeat;
                QVERIFY((bent.uvSets[0][vertex] - expected).norm() < 1e-3F);
            }
            onOutside += bent.normals[vertex].dot(out.normalized()) > 0.999F;
        }
        QCOMPARE(onFront, 2 * 13);
        QCOMPARE(onOutside, 2 * 13);
    }

    void rougheningIsBoundedAndFollowsItsSeed() {
        Deformer rough{.kind = Kind::Roughen, .amount = 20, .size = 100, .seed = 7};
        const Geometry first = drawn(post(), {rough});
        const Box3 bounds = boundsOf(first.positions);
        QVERIFY(Box3(Vec3(-70, -20, -70), Vec3(70, 1020, 70)).contains(bounds));
        QVERIFY(bounds.max().x() > 58 && bounds.min().z() < -58);
        QVERIFY(drawn(post(), {rough}).positions == first.positions);
        ++rough.seed;
        QVERIFY(drawn(post(), {rough}).positions != first.positions);
    }

    void growthIsLimited() {
        const Geometry rough =
            drawn(shapeMesh({.max = Vec3::Constant(1e5F)}), {{.kind = Kind::Roughen, .amount = 1, .size = 2}});
        QVERIFY(rough.triangleCount() <= 12 + mostTrianglesAddedByDeformers);
        QVERIFY(rough.triangleCount() > mostTrianglesAddedByDeformers / 3);
        QCOMPARE(openEdgeCount(rough), 0);
    }

    void aMirroredMeshGivesTheMirroredResult() {
        std::vector<Deformer> deformers{{Kind::Bend, 60}, {Kind::Twist, 45}, {Kind::Roughen, 30}};
        const Geometry before = drawn(post(), deformers);
        const Affine mirror = Eigen::Translation3f(30, 0, 0) * Eigen::Scaling(-1.0F, 1.0F, 1.0F);
        PolyMesh mesh = post();
        transformPolyMesh(mesh, mirror);
        for (Deformer& deformer : deformers) {
            deformer.follow(mirror);
        }
        const Geometry after = drawn(mesh, deformers);
        QCOMPARE(after.triangleCount(), before.triangleCount());
        QVERIFY(hasVolume(after, volumeOf(before), 0.05));
        for (const Vec3& position : before.positions) {
            QVERIFY(std::ranges::any_of(after.positions,
                                        [&](const Vec3& at) { return (at - mirror * position).norm() < 0.01F; }));
        }
    }

    void randomStacksKeepEveryShapeClosed() {
        QRandomGenerator random(15);
        const auto between = [&](float low, float high) {
            return low + static_cast<float>(random.bounded(1.0)) * (high - low);
        };
        for (int round = 0; round < 100; ++round) {
            const Shape shape{.kind = static_cast<ShapeKind>(round % shapeKindCount),
                              .max = {between(100, 900), between(200, 900), between(100, 900)},
                              .sides = random.bounded(3, 20)};
            std::vector<Deformer> deformers(random.bounded(1, 4));
            for (Deformer& deformer : deformers) {
                deformer = {static_cast<Kind>(random.bounded(Deformer::kindCount)),
                            between(-40, 40),
                            random.bounded(3),
                            between(0, 360),
                            random.bounded(2) == 0,
                            between(150, 400),
                            round};
            }
            const Geometry geometry = drawn(shapeMesh(shape), deformers);
            if (shape.kind != ShapeKind::Plane) {
                QCOMPARE(openEdgeCount(geometry), 0);
                QVERIFY(volumeOf(geometry) > 0);
            }
            for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
                QVERIFY2(frontNormal(geometry.triangle(face)).norm() > 0.01F, qPrintable(QString::number(round)));
            }
        }
    }

    void anyNumbersGiveAWholeMesh() {
        for (const float number : {0.0F, 1e-30F, -1e30F, 1e30F}) {
            for (int kind = -1; kind <= Deformer::kindCount; ++kind) {
                const Deformer odd{static_cast<Kind>(kind),
                                   number,
                                   99,
                                   number,
                                   false,
                                   -number * number,
                                   -5,
                                   DeformerSpace{.x = Vec3::Constant(number)}};
                const Geometry geometry = drawn(post(), {odd});
                QCOMPARE(openEdgeCount(geometry), 0);
                QVERIFY(std::ranges::all_of(geometry.positions, [](const Vec3& at) { return at.allFinite(); }));
            }
        }
    }
};

PSY_TEST_SUITE(DeformationTest)

} // namespace psy::test

#include "deformation_test.moc"
