#include "core/level/transform_edits.h"
#include "core/lighting/light_probe.h"
#include "tests/core/lightmaps/lit_places.h"
#include "tests/support/suite.h"

#define PSY_COMPARE_LIGHT(actual, expected, share)                                                                     \
    PSY_COMPARE_NEAR((actual).cwiseQuotient(expected).cwiseAbs().eval(), Vec3::Ones(), share)

namespace psy::test {

class LightmapLightTest : public QObject {
    Q_OBJECT

    using Quad = std::array<Vec3, 4>;

    /// The share of a point's view that a polygon fills, by Lambert's formula.
    static float formFactor(const Vec3& point, const Vec3& normal, const Quad& quad) {
        float sum = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const Vec3 a = quad[corner] - point, b = quad[(corner + 1) % 4] - point;
            sum += std::atan2(a.cross(b).norm(), a.dot(b)) * a.cross(b).normalized().dot(normal);
        }
        return std::abs(sum) / (2 * pi);
    }
    static Quad quadAt(const Vec3& corner, const Vec3& across, const Vec3& down) {
        return {corner, corner + across, corner + across + down, corner + down};
    }
    static Eigen::ArrayXf steps(float first, float end, float step) {
        const int count = static_cast<int>(std::ceil((end - first) / step));
        return Eigen::ArrayXf::LinSpaced(count, first, first + step * static_cast<float>(count - 1));
    }
    static Vec3 grey(float light) { return Vec3::Constant(light); }
    static LitPlace sunlitFloor() {
        LitPlace place;
        place.lighting.sunStrength = 1;
        place.box({-500, -20, -500}, {500, 0, 500});
        return place;
    }
    static inline const float sunOnFloor = std::sqrt(0.5F);

private Q_SLOTS:
    void aRoomMatchesItsFormFactors() {
        constexpr int tiles = 8;
        const Vec3 size(600, 400, 500), lamp(200, 220, 250);
        const std::array<Vec3, 6> colours{
            Vec3(0.8F, 0.1F, 0.1F), Vec3(0.1F, 0.7F, 0.1F), grey(0.5F), grey(0.8F), grey(0.7F), Vec3(0.2F, 0.3F, 0.8F)};
        struct Tile {
            Quad quad;
            Vec3 middle, normal, reflectance, direct, bounced = Vec3::Zero();
            int wall;
        };
        LitPlace place;
        place.lamp(lamp, {.strength = 1.5F, .range = 1500});
        std::vector<Tile> all;
        for (int wall = 0; wall < 6; ++wall) {
            const int axis = wall / 2;
            Box3 slab(grey(-30), size + grey(30));
            (wall % 2 == 0 ? slab.max() : slab.min())[axis] = wall % 2 * size[axis];
            place.box(slab.min(), slab.max(), LitPlace::reflecting(colours[wall]));
            const Vec3 across = size.cwiseProduct(Vec3::Unit((axis + 1) % 3)) / tiles;
            const Vec3 down = size.cwiseProduct(Vec3::Unit((axis + 2) % 3)) / tiles;
            for (int row = 0; row < tiles; ++row) {
                for (int column = 0; column < tiles; ++column) {
                    const Vec3 corner = Vec3::Unit(axis) * (wall % 2 * size[axis]) + across * column + down * row;
                    const Vec3 middle = corner + (across + down) / 2, normal = Vec3::Unit(axis) * (1 - wall % 2 * 2);
                    const float fade = 1 - (lamp - middle).norm() / 1500;
                    all.push_back({quadAt(corner, across, down), middle, normal, colours[wall],
                                   grey(1.5F * fade * fade * normal.dot((lamp - middle).normalized())), Vec3::Zero(),
                                   wall});
                }
            }
        }
        for (int bounces = 0; bounces <= 3; ++bounces) {
            place.lighting.bounces = bounces;
            if (bounces != 2) {
                const BakedLevel baked = place.baked();
                for (const Tile& tile : all) {
                    const Vec3 light = baked.lightFrom(tile.middle + tile.normal, -tile.normal);
                    PSY_COMPARE_LIGHT(light, tile.direct + tile.bounced, 0.05);
                }
            }
            const std::vector<Tile> before = all;
            for (Tile& tile : all) {
                tile.bounced.setZero();
                for (const Tile& other : before) {
                    const float share = other.wall == tile.wall ? 0 : formFactor(tile.middle, tile.normal, other.quad);
                    tile.bounced += share * other.reflectance.cwiseProduct(other.direct + other.bounced);
                }
            }
        }
    }

    void aWallHidesItsShareOfTheSky() {
        LitPlace place = sunlitFloor();
        place.lighting = {.enabled = true, .sunStrength = 0, .skyColour = grey(1), .skyStrength = 1, .bounce = 0};
        place.box({-40, 0, -500}, {0, 300, 500});
        const BakedLevel baked = place.baked();
        for (const float x : {1.0F, 20.0F, 100.0F, 400.0F}) {
            const float hidden = formFactor({x, 0, 0}, Vec3::UnitY(), quadAt({0, 0, -500}, {0, 300, 0}, {0, 0, 1000}));
            PSY_COMPARE_LIGHT(baked.lightFrom({x, 1, 0}), grey(1 - hidden), 0.05);
        }
    }

    void aGlowingPanelLightsByItsFormFactor_data() {
        QTest::addColumn<float>("side");
        QTest::addColumn<float>("glow");
        QTest::addColumn<bool>("casts");
        QTest::newRow("large") << 500.0F << 1.0F << true;
        QTest::newRow("small") << 30.0F << 80.0F << true;
        QTest::newRow("no shadow") << 100.0F << 10.0F << false;
    }
    void aGlowingPanelLightsByItsFormFactor() {
        QFETCH(const float, side);
        QFETCH(const float, glow);
        QFETCH(const bool, casts);
        LitPlace place = sunlitFloor();
        place.lighting.sunStrength = 0;
        const Vec3 colour(1, 0.5F, 0.25F), corner(-side / 2, 200, -side / 2), across(0, 0, side), down(side, 0, 0);
        plb::Material material = LitPlace::reflecting(colour);
        material.flags |= plb::material_flag::selfIlluminated;
        const NodeId panel = place.sheet(corner, across, down, material);
        place.level.edit(panel).components.set(MeshLighting{.castsShadows = casts, .glow = glow});
        place.lighting.bounces = 0;
        const BakedLevel baked = place.baked();
        for (const Vec3& point : {Vec3(0, 0, 0), Vec3(120, 0, -60), Vec3(-200, 0, 150)}) {
            const Vec3 expected = colour * glow * formFactor(point, Vec3::UnitY(), quadAt(corner, across, down));
            PSY_COMPARE_LIGHT(baked.lightFrom(point + Vec3::UnitY()), expected, 0.07);
        }
    }

    void aBulbAndAPaintedSkyHideNoLight() {
        LitPlace place = sunlitFloor();
        place.lighting.bounces = 0;
        const plb::Material glowing{.flags = plb::material_flag::selfIlluminated | plb::material_flag::doubleSided};
        place.box(grey(-5000), grey(5000), glowing);
        place.level.edit(place.box({-30, 370, -30}, {30, 430, 30}, glowing)).components.set(MeshLighting{.glow = 0});
        place.lamp({0, 400, 0}, {.strength = 2, .range = 800});
        PSY_COMPARE_LIGHT(place.baked().lightFrom({0, 1, 0}), grey(sunOnFloor + 0.5F), 0.03);
    }

    void aShadowIsAsSoftAsItsLampIsLarge() {
        for (const float radius : {0.0F, 60.0F}) {
            LitPlace place = sunlitFloor();
            place.lighting.sunStrength = place.lighting.bounce = 0;
            place.box({-500, 298, -500}, {0, 300, 500});
            place.lamp({0, 600, 0}, {.strength = 1, .range = 1e6F, .radius = radius});
            const BakedLevel baked = place.baked();
            for (const float x : {-70.0F, -30.0F, -10.0F, 10.0F, 30.0F, 70.0F}) {
                // The share of a disc that lies beyond a chord.
                const float chord = std::clamp(x / (radius + 1e-3F), -1.0F, 1.0F);
                const float seen = 0.5F + (std::asin(chord) + chord * std::sqrt(1 - chord * chord)) / pi;
                PSY_COMPARE_NEAR(baked.lightFrom({x, 1, 0}), grey(seen), 0.07);
            }
        }
    }

    void lightPassesTheHolesOfACutOut() {
        LitPlace place = sunlitFloor();
        place.lighting.bounces = 0;
        plb::Material slats = place.striped({{0, 0, 0, 255}, {0, 0, 0, 0}, {0, 0, 0, 255}, {0, 0, 0, 0}});
        slats.flags |= plb::material_flag::binaryAlpha;
        place.sheet({0, 100, -200}, {400, 0, 0}, {0, 0, 400}, slats);
        const BakedLevel baked = place.baked();
        for (int stripe = 0; stripe < 4; ++stripe) {
            PSY_COMPARE_NEAR(baked.lightFrom({-50.0F + 100 * stripe, 1, 0}), grey(stripe % 2 * sunOnFloor), 0.03);
        }
    }

    void aBounceHasTheColoursOfTheTexture() {
        LitPlace place;
        place.lighting.sunStrength = 1;
        place.lighting.bounces = 1;
        place.sheet({-600, 0, 0}, {1200, 0, 0}, {0, 0, 600}, place.striped({{230, 0, 0, 255}, {0, 0, 230, 255}}));
        place.sheet({-600, 300, 0}, {1200, 0, 0}, {0, -300, 0}, {});
        const BakedLevel baked = place.baked();
        for (const float x : {-300.0F, 0.0F, 250.0F}) {
            const auto from = [&](float left) {
                return std::pow(230 / 255.0F, 2.2F) * sunOnFloor *
                       formFactor({x, 100, 0}, Vec3::UnitZ(), quadAt({left, 0, 0}, {600, 0, 0}, {0, 0, 600}));
            };
            PSY_COMPARE_NEAR(baked.lightFrom({x, 100, 1}, -Vec3::UnitZ()), Vec3(from(-600), 0, from(0)), 0.015);
        }
    }

    void aThinWallLetsNoLightThrough_data() {
        QTest::addColumn<float>("density");
        QTest::addColumn<float>("turn");
        QTest::newRow("square") << 16.0F << 0.0F;
        QTest::newRow("turned") << 16.0F << 31.0F;
        QTest::newRow("texels wider than the wall") << 3.0F << 0.0F;
        QTest::newRow("those, turned") << 4.0F << 45.0F;
        QTest::newRow("those, askew") << 2.0F << 17.0F;
    }
    void aThinWallLetsNoLightThrough() {
        QFETCH(const float, density);
        QFETCH(const float, turn);
        LitPlace place = sunlitFloor();
        place.lighting.sunStrength = place.lighting.skyStrength = 2;
        place.lighting.texelsPerMetre = density;
        place.hut(10, turn);
        const Eigen::AngleAxisf turned(toRadians(turn), Vec3::UnitY());
        place.lamp(turned * Vec3(215, 30, 0), {.strength = 10, .radius = 80});
        const BakedLevel baked = place.baked();
        for (const float along : steps(-199.5F, 200, 3)) {
            for (const float in : {199.5F, 195.0F, 100.0F, -199.5F}) {
                for (const Vec3& towards :
                     {Vec3(along, 0, in), Vec3(in, 0, along), Vec3(along, 300, in), Vec3(200, 100 + in / 2, along)}) {
                    PSY_COMPARE_NEAR(baked.lightFrom({0, 150, 0}, turned * towards - Vec3(0, 150, 0)), Vec3::Zero(), 0);
                }
            }
        }
        QVERIFY(baked.lightFrom({0, 400, 0}).minCoeff() > 3);
    }

    void overlappingPiecesHaveNoDarkRims() {
        LitPlace place = sunlitFloor();
        place.lighting.bounces = 0;
        place.lighting.sunHeightDegrees = 90;
        place.lighting.sunSizeDegrees = 0;
        const plb::Material twoSided{.flags = plb::material_flag::doubleSided};
        place.box({-150, -10, -150}, {150, 80, 150}, twoSided, 20);
        place.box({-60, 0, -250}, {60, 140, 250}, twoSided, 20);
        place.box({300, 1, -100}, {450, 3, 100}, twoSided);
        const BakedLevel baked = place.baked();
        for (const float x : steps(-480.3F, 480, 1)) {
            PSY_COMPARE_LIGHT(baked.lightFrom({x, 500, 0.3F * x - 80}), grey(1), 0.06);
        }
    }

    void aPieceInsideAnotherLeavesNoBlotches() {
        for (const float turn : steps(0, 90, 7)) {
            LitPlace place = sunlitFloor();
            place.lighting.bounces = 0;
            place.lighting.sunHeightDegrees = 90;
            place.lighting.sunSizeDegrees = 0;
            place.lighting.texelsPerMetre = 6 + turn / 7;
            place.box({-200, -10, -200}, {200, 60, 200}, {}, turn);
            place.box({-199, 5, -199}, {199, 40, 199}, {}, turn);
            const BakedLevel baked = place.baked();
            for (const float side : steps(turn, 360, 90)) {
                const Eigen::AngleAxisf turned(toRadians(side), Vec3::UnitY());
                for (const float along : steps(-200, 200, 2)) {
                    // Within a texel of a corner there may be a faint shadow.
                    const float share = std::abs(along) < 192 ? 0.06F : 0.35F;
                    PSY_COMPARE_LIGHT(baked.lightFrom(turned * Vec3(201, 1, along)), grey(1), share);
                }
            }
        }
    }

    void theGroundUnderAStackedLedgeIsShadedButNotBlack() {
        LitPlace place = sunlitFloor();
        place.lighting.skyStrength = 1;
        place.lighting.bounces = 0;
        place.box({-200, -10, -200}, {200, 20, 200}, {}, 20);
        place.box({-210, 20, -210}, {210, 50, 210}, {}, 20);
        const BakedLevel baked = place.baked();
        for (const float side : steps(20, 360, 90)) {
            const Eigen::AngleAxisf turned(toRadians(side), Vec3::UnitY());
            for (const float along : steps(-190, 190, 2)) {
                // At the wall's foot the sky is open up to 63° on one side, which is 0.28 of a floor's view.
                QVERIFY(baked.lightFrom(turned * Vec3(201, 1, along)).x() > 0.18F);
            }
        }
    }

    void aWallThatIsSunkInOpenGroundHasNoDarkFoot() {
        LitPlace place;
        place.lighting.sunStrength = 1;
        place.lighting.skyStrength = 0.02F;
        place.lighting.bounces = 0;
        place.sheet({-500, 0, -500}, {1000, 0, 0}, {0, 0, 1000}, {});
        place.box({-50, -17, -200}, {0, 200, 200});
        const BakedLevel baked = place.baked();
        for (const float z : steps(-195, 200, 5)) {
            PSY_COMPARE_LIGHT(baked.lightFrom({1, 0.5F, z}, -Vec3::UnitX()), grey(sunOnFloor + 0.01F), 0.05);
        }
    }

    void neighbouringPiecesShowNoSeam() {
        LitPlace place;
        place.lighting.skyStrength = 0.5F;
        place.box({-400, -20, -300}, {3, 0, 300});
        place.level.edit(place.box({3, -20, -300}, {400, 0, 300})).components.set(MeshLighting{.densityScale = 0.6F});
        place.box({-200, 150, -200}, {100, 170, 200});
        place.lamp({60, 90, 50}, {.strength = 1});
        const BakedLevel baked = place.baked();
        for (const float z : steps(-290, 300, 10)) {
            PSY_COMPARE_LIGHT(baked.lightFrom({2.9F, 1, z}), baked.lightFrom({3.1F, 1, z}), 0.04);
        }
    }

    void aSmallPropAndAProbeMatchTheLightmapAround() {
        LitPlace place = sunlitFloor();
        place.lighting.skyStrength = 0.3F;
        place.box({100, 0, -400}, {140, 300, 400});
        place.box({-340, 0, -400}, {-300, 300, 400}, LitPlace::reflecting({0.9F, 0.2F, 0.1F}));
        const Vec3 expected = place.baked().lightFrom({-50, 1, 0});
        QVERIFY(expected.x() > 1.3F * expected.z());
        PSY_COMPARE_LIGHT(LightProbe(place.finished()).at({-50, 1, 0}, Vec3::UnitY()).matrix(), expected, 0.12);
        const NodeId mat = place.box({-70, 0, -20}, {-30, 2, 20});
        const BakedLevel baked = place.baked();
        QVERIFY(!baked.level[mat].mesh()->fragments[0]->material.has(plb::material_flag::lightmap));
        PSY_COMPARE_LIGHT(baked.lightFrom({-50, 5, 0}), expected, 0.08);
    }

    void paintIsKeptAndLit() {
        LitPlace place = sunlitFloor();
        const NodeId floor = nodeNamed(place.level, "box");
        plb::Fragment& fragment = place.level.edit(floor).mesh()->fragments[0].edit();
        fragment.colours.emplace(fragment.vertices.size(), plb::Bgra{64, 127, 127, 255});
        place.level.edit(floor).components.set(MeshLighting{MeshLighting::Bake::MultiplyColours});
        PSY_COMPARE_LIGHT(place.baked().lightFrom({0, 1, 0}), Vec3(1, 1, std::pow(64 / 127.0F, 2.2F)) * sunOnFloor,
                          0.03);
    }

    void aMirroredOrBrokenMeshSpoilsNothing() {
        LitPlace place = sunlitFloor();
        const NodeId block = place.box({0, 0, 0}, {200, 200, 200});
        transformNodes(place.level, std::array{block}, Affine(Eigen::Scaling(1.0F, 1.0F, -1.0F)));
        Level level = place.finished();
        auto& vertices = level.edit(addShape(level, rootNode, {.min = {-400, 0, 250}, .max = {-200, 9, 450}}, {}))
                             .mesh()
                             ->fragments[0]
                             .edit()
                             .vertices;
        vertices[0].position.x() = std::nanf("");
        vertices[5].position.y() = 3e38F;
        vertices[9].packedNormal = 0;
        PSY_COMPARE_LIGHT(BakedLevel(level).lightFrom({100, 300, -100}), grey(sunOnFloor), 0.03);
    }
};

PSY_TEST_SUITE(LightmapLightTest)

} // namespace psy::test

#include "lightmap_light_test.moc"
