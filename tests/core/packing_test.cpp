#include "core/geometry/fragments.h"
#include "core/geometry/geometry.h"
#include "core/geometry/ray_scene.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

class PackingTest : public QObject {
    Q_OBJECT

    using Packed = std::vector<Shared<plb::Fragment>>;

    static Vec2 planUv(const Vec3& position, float repeatsToAUnit, const Vec2& offset) {
        return Vec2(position.x(), position.z()) * repeatsToAUnit + offset;
    }
    static Geometry mappedGround(int side, float repeatsToAUnit, const Vec2& offset) {
        Geometry ground = terrainGeometry(side);
        ground.uvSets.emplace_back();
        for (const Vec3& position : ground.positions) {
            ground.uvSets[0].push_back(planUv(position, repeatsToAUnit, offset));
        }
        return ground;
    }
    /// In pixels of 1,024, once the whole repeats that a fragment's first vertex lost are put back.
    static float worstError(const Packed& fragments, float repeatsToAUnit, const Vec2& offset) {
        float worst = 0;
        for (const auto& fragment : fragments) {
            const auto lost = [&](std::size_t vertex) -> Vec2 {
                return planUv(fragment->vertices[vertex].position, repeatsToAUnit, offset) - uvAt(*fragment, vertex, 0);
            };
            const Vec2 whole = lost(0).array().round();
            for (std::size_t vertex = 0; vertex < fragment->vertices.size(); ++vertex) {
                worst = std::max(worst, 1024 * (lost(vertex) - whole).cwiseAbs().maxCoeff());
            }
        }
        return worst;
    }
    static std::size_t trianglesIn(const Packed& fragments) {
        std::size_t count = 0;
        for (const auto& fragment : fragments) {
            count += triangleCount(*fragment);
        }
        return count;
    }

private Q_SLOTS:
    void uvsFarFromZeroLoseOnlyWholeRepeats() {
        const Vec2 offset(1000.3F, -777.7F);
        const Packed fragments = packFragments(mappedGround(8, 0.00137F, offset), {});
        QCOMPARE(fragments.size(), 1U);
        QVERIFY(worstError(fragments, 0.00137F, offset) < 0.1F);

        const Packed near = packFragments(mappedGround(1, 0.01F, {5, -3}), {});
        QVERIFY(uvAt(*near.at(0), 0, 0).isApprox(Vec2(5, -3), 1e-4F));
    }

    void aWideSpanIsSplit() {
        const Packed fragments = packFragments(mappedGround(60, 0.0713F, {0, 0}), {});
        QVERIFY(worstError(fragments, 0.0713F, {0, 0}) < 0.55F);
        QCOMPARE(trianglesIn(fragments), 7200U);
        // 428 repeats each way need seven pieces of 64.
        QVERIFY(fragments.size() <= 10 * 10);
    }

    void hugeFacesStayWholeAndLeaveSmallOnesPrecise() {
        Geometry both = mappedGround(1, 9, {0, 0});
        append(both, mappedGround(3, 0.00137F, {0.3F, 0}));
        const Packed fragments = packFragments(both, {});
        QCOMPARE(fragments.size(), 2U);
        QVERIFY(worstError({fragments[0]}, 0.00137F, {0.3F, 0}) < 0.1F);
        QCOMPARE(triangleCount(*fragments[1]), 2U);
    }

    void aLightmapKeepsItsPlaceAndItsPrecision() {
        Geometry ground = mappedGround(20, 0.02F, {500, 500});
        ground.uvSets.push_back(mappedGround(20, 1.0F / 2000, {0, 0}).uvSets[0]);
        for (const auto& fragment : packFragments(ground, {.flags = plb::material_flag::lightmap})) {
            QVERIFY(fragment->uvScale <= 8192.0F / 1024);
            const Vec2 wanted = planUv(fragment->vertices[0].position, 1.0F / 2000, {0, 0});
            QVERIFY((uvAt(*fragment, 0, 1) - wanted).norm() < 0.25F / 1024);
        }
    }

    void repackingKeepsWhatTheSourceHad() {
        const Level level = sampleLevel("every_field_319");
        plb::Fragment source = *level[nodeNamed(level, "puppet")].mesh()->fragments.at(0);
        source.modelFlags = 0x40;
        source.blendFlags |= 0x10;
        source.lod = 6;
        source.uvScale = 1000;
        std::ranges::fill(source.uvs, std::array<i16, 2>{30000, 29000});
        const plb::Fragment packed = *repackLike(unpackFragment(source), source).at(0);
        QCOMPARE(packed.modelFlags, 0x40U);
        QCOMPARE(packed.blendFlags & 0x10, 0x10);
        QCOMPARE(packed.lod, 6);
        QVERIFY(std::ranges::is_permutation(packed.skin.boneUnknowns, source.skin.boneUnknowns));
        QVERIFY(uvAt(packed, 0, 0).isApprox(Vec2(915.55F, 885.03F), 1e-4F));

        const auto [fresh, shift] = repackWithNewUvs(unpackFragment(source), source).at(0);
        QVERIFY(fresh->uvScale <= 2);
        QVERIFY((uvAt(*fresh, 0, 0) + shift).isApprox(Vec2(915.55F, 885.03F), 1e-4F));
    }

    void aRayMeetsTheSideOfASheetThatFacesIt() {
        Geometry sheet = terrainGeometry(6);
        for (std::size_t at = 0, count = sheet.indices.size(); at < count; at += 3) {
            sheet.indices.insert(sheet.indices.end(),
                                 {sheet.indices[at], sheet.indices[at + 2], sheet.indices[at + 1]});
        }
        const RayScene scene(sheet.positions, sheet.indices, RayScene::Use::FewRays);
        std::mt19937 random(1);
        std::uniform_real_distribution<float> across(1, 599);
        for (int shot = 0; shot < 400; ++shot) {
            const float side = shot % 2 == 0 ? 1 : -1;
            const auto hit = scene.nearest({Vec3(across(random), 2000 * side, across(random)), Vec3(0, -side, 0)});
            QVERIFY(hit && frontNormal(sheet.triangle(hit->face)).y() * side > 0);
        }
    }
};

PSY_TEST_SUITE(PackingTest)

} // namespace psy::test

#include "packing_test.moc"
