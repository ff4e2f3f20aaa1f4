#include "core/mesh/derivation.h"
#include "tests/core/cutting/mesh_checks.h"
#include "tests/core/cutting/random_solids.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

Q_DECLARE_METATYPE(psy::test::cuts::Placing)

namespace psy::test::cuts {

class BooleanPropertiesTest : public QObject {
    Q_OBJECT

    static void addPlacings() {
        QTest::addColumn<Placing>("placing");
        QTest::newRow("on the grid") << Placing::OnGrid;
        QTest::newRow("turned alike") << Placing::TurnedAlike;
        QTest::newRow("far out") << Placing::FarOut;
        QTest::newRow("brought back") << Placing::BroughtBack;
        QTest::newRow("tumbled") << Placing::Tumbled;
        QTest::newRow("crooked") << Placing::Crooked;
    }

    /// PSYEDIT_SEEDS asks for more.
    static u32 seedCount(int usual) { return std::max(usual, qEnvironmentVariableIntValue("PSYEDIT_SEEDS")); }

    /// A triangle that has a corner twice is as closed as a line is.
    static int crackCount(const PolyMesh& mesh) {
        const Geometry all = slotGeometry(mesh, 0);
        std::vector<u32> proper;
        for (u32 face = 0; face < all.triangleCount(); ++face) {
            if (const auto [a, b, c] = all.triangle(face); a != b && b != c && c != a) {
                proper.push_back(face);
            }
        }
        return openEdgeCount(pickFaces(all, proper));
    }

private Q_SLOTS:
    void cutsJoinsAndClipsMatchSampling_data() { addPlacings(); }
    void cutsJoinsAndClipsMatchSampling() {
        QFETCH(Placing, placing);
        PolyMesh result;
        for (u32 seed = 0; seed < seedCount(placing == Placing::Crooked ? 10 : 30); ++seed) {
            QCOMPARE(tryRandomCuts(seed, placing, 3, result), "");
        }
    }

    void cutsThatOnceLeftFlawsLeaveNone() {
        const std::vector<std::pair<Placing, std::vector<u32>>> cases{
            {Placing::FarOut, {398, 2132}},
            {Placing::BroughtBack, {613}},
            {Placing::Tumbled, {350, 974, 986, 1091, 1298}},
            {Placing::Crooked, {10, 24, 56, 73, 86, 103, 108, 129, 164, 201, 229, 240, 406, 511, 941, 1489, 1709}}};
        PolyMesh result;
        for (const auto& [placing, seeds] : cases) {
            for (const u32 seed : seeds) {
                QCOMPARE(tryRandomCuts(seed, placing, 3, result), "");
            }
        }
    }

    void anOpenMeshLosesWhatAClosedOneDoes_data() { addPlacings(); }
    void anOpenMeshLosesWhatAClosedOneDoes() {
        QFETCH(Placing, placing);
        for (u32 seed = 0; seed < 30; ++seed) {
            QCOMPARE(tryRandomOpenCut(seed, placing), "");
        }
    }

    void scrambledSolidsStillGiveClosedOnes() {
        std::mt19937 random(15);
        const auto scrambled = [&] {
            return tubeMesh(3, 4, [&](u32, u32) {
                return Vec3{random() % 3 * 50.0F, random() % 3 * 50.0F, random() % 3 * 50.0F};
            });
        };
        for (int round = 0; round < 150; ++round) {
            const PolyMesh first = scrambled();
            const std::vector<Operand> others = {{sideBySide(first, scrambled()), {0}}, {scrambled(), {0}}};
            const PolyMesh block = boxMesh({0, 0, 0}, {100, 100, 150});
            QCOMPARE(crackCount(subtracted(block, others).value_or(block)), 0);
            QCOMPARE(crackCount(united(scrambled(), others)), 0);
        }
    }
};

PSY_TEST_SUITE(BooleanPropertiesTest)

} // namespace psy::test::cuts

#include "boolean_properties_test.moc"
