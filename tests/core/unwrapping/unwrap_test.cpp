#include "core/author/shape_edits.h"
#include "core/geometry/fragments.h"
#include "core/lighting/lightmap_form.h"
#include "core/project/new_level.h"
#include "tests/core/terrain/grounds.h"
#include "tests/core/unwrapping/sheet_survey.h"
#include "tests/support/modelled_place.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <random>

namespace psy::test {

class UnwrapTest : public QObject {
    Q_OBJECT

    static Level levelOf(const Geometry& geometry, float texelsPerMetre = 16, const MeshLighting& own = {}) {
        Level level;
        plb::MeshBody mesh{.name = "mesh"};
        mesh.fragments = packFragments(geometry, checkMaterial(level));
        level.edit(level.add(rootNode, {mesh})).components.set(own);
        level.components.set(Lighting{.texelsPerMetre = texelsPerMetre});
        settle(Level(), level);
        return level;
    }
    static const Fragments& fragmentsOf(const Level& level, const QString& name = "mesh") {
        return level[nodeNamed(level, name)].mesh()->fragments;
    }
    /// A grid of quads, each corner where `place` puts it.
    static Geometry sheetOf(u32 columns, u32 rows, const std::function<Vec3(float, float)>& place) {
        Geometry geometry{.uvSets = {{}}};
        for (u32 row = 0; row <= rows; ++row) {
            for (u32 column = 0; column <= columns; ++column) {
                const Vec2 uv = Vec2(column, row).cwiseQuotient(Vec2(columns, rows));
                const auto at = static_cast<u32>(geometry.positions.size());
                geometry.positions.push_back(place(uv.x(), uv.y()));
                geometry.uvSets[0].push_back(uv);
                if (row < rows && column < columns) {
                    geometry.indices.insert(geometry.indices.end(),
                                            {at, at + 1, at + columns + 2, at, at + columns + 2, at + columns + 1});
                }
            }
        }
        return geometry;
    }
    static Level randomShapes(u32 seed, int count) {
        std::mt19937 random(seed);
        const auto within = [&](float low, float high) {
            return low + (high - low) * static_cast<float>(random() % 1000) / 1000;
        };
        Level level;
        const plb::Material material = seed % 2 == 0 ? checkMaterial(level) : plb::Material();
        const float half = within(300, 2500);
        addShape(level, rootNode, {.min = {-half, -50, -half}, .max = {half, 0, within(300, 2500)}}, material);
        for (int index = 0; index < count; ++index) {
            const Shape shape{static_cast<ShapeKind>(random() % shapeKindCount), Vec3::Zero(),
                              Vec3{within(150, 900), within(150, 700), within(150, 900)}};
            addShape(
                level, rootNode, shape, material,
                composeTransform({within(-half, half), 0, within(-half, half)}, {0, within(0, 6), 0}, Vec3::Ones()));
        }
        settle(Level(), level);
        return level;
    }

private Q_SLOTS:
    void randomLevelsKeepEveryRule_data() {
        QTest::addColumn<u32>("seed");
        for (u32 seed = 0; seed < 12; ++seed) {
            QTest::addRow("%u", seed) << seed;
        }
    }
    void randomLevelsKeepEveryRule() {
        QFETCH(u32, seed);
        const SheetSurvey survey(withUnlitLightmaps(randomShapes(seed, static_cast<int>(seed % 12 * (seed % 5)))));
        QCOMPARE(survey.faults(), "");
        QVERIFY2(survey.texelsPerMetre() > 0.85 * 16 && survey.texelsPerMetre() < 2 * 16,
                 qPrintable(QString::number(survey.texelsPerMetre())));
    }

    void modelledAndCutMeshesAreStoredAsTheGameNeeds() {
        const Level lit = withUnlitLightmaps(modelledPlace());
        QCOMPARE(SheetSurvey(lit).faults(), "");
        QCOMPARE(faultsIn(plbcheck(lit)), faultsIn(plbcheck(modelledPlace())));
        QCOMPARE(bytesOf(withUnlitLightmaps(modelledPlace())), bytesOf(lit));
    }

    void aBallAndARingKeepEveryRule() {
        const auto ball = [](float u, float v) -> Vec3 {
            return Vec3(std::cos(2 * pi * u) * std::sin(pi * v), std::cos(pi * v),
                        std::sin(2 * pi * u) * std::sin(pi * v)) *
                   900;
        };
        QCOMPARE(SheetSurvey(withUnlitLightmaps(levelOf(sheetOf(64, 32, ball)))).faults(), "");
        const auto ring = [](float u, float v) -> Vec3 {
            const float out = 500 + 150 * std::cos(2 * pi * v);
            return {out * std::cos(2 * pi * u), 150 * std::sin(2 * pi * v), out * std::sin(2 * pi * u)};
        };
        QCOMPARE(SheetSurvey(withUnlitLightmaps(levelOf(sheetOf(48, 12, ring)))).faults(), "");
    }

    void chartsThatAreMostlyBorderFillTheirSheetsWithIt() {
        std::mt19937 random(3);
        const auto noise = [&] { return static_cast<float>(random() % 140); };
        const auto crumpled = [&](float u, float v) { return Vec3{u * 3000 + noise(), noise(), v * 3000 + noise()}; };
        const Level level = levelOf(sheetOf(40, 40, crumpled));
        QCOMPARE(SheetSurvey(withUnlitLightmaps(level)).faults(0.3), "");
        for (const LightmapLayout::Sheet& sheet : unwrapLevel(level, BakeInputs(level)).sheets) {
            QCOMPARE_LT(10 * std::ranges::count(sheet.owners, LightmapLayout::noChart), 3 * std::ssize(sheet.owners));
        }
    }

    void aSpiralRampIsNotLaidOverItself() {
        const auto spiral = [](float u, float v) {
            return Vec3(std::cos(8 * pi * u) * (20 + 600 * v), 40 * u, std::sin(8 * pi * u) * (20 + 600 * v));
        };
        const SheetSurvey survey(withUnlitLightmaps(levelOf(sheetOf(128, 3, spiral))));
        QCOMPARE(survey.faults(), "");
        QVERIFY(survey.islands >= 4 && survey.islands < 20);
    }

    void paintOnATerrainSharesTheGroundsTexels() {
        TerrainLevel hills(groundOf(97, 97, rollingHeight));
        const SheetSurvey bare(withUnlitLightmaps(hills.level));
        hills.paint(dabOn(2000, 2000, 1500, 0.9F), 1);
        hills.paint(dabOn(3000, 2500, 900, 0.9F), 2);
        const SheetSurvey painted(withUnlitLightmaps(hills.level));
        QCOMPARE(painted.faults(), "");
        QVERIFY(painted.triangles > bare.triangles + 1000);
        QCOMPARE(painted.islands, bare.islands);
        QCOMPARE(painted.allTexels, bare.allTexels);
    }

    void heavyTilingKeepsPrecisionItsPatternAndItsEdges() {
        Geometry box = boxGeometry({Vec3(0, -300, 0), Vec3(9000, 0, 5000)});
        for (std::size_t vertex = 0; vertex < box.positions.size(); ++vertex) {
            const Vec3& at = box.positions[vertex];
            box.uvSets[0][vertex] = Vec2(at.x() + at.z() / 4 + 3 * at.y(), at.z() - at.y()) / 50;
        }
        const Level level = levelOf(box, 8), lit = withUnlitLightmaps(level);
        QCOMPARE(SheetSurvey(lit).faults(), "");
        const Geometry before = joinedGeometry(fragmentsOf(level)), after = joinedGeometry(fragmentsOf(lit));
        std::map<std::array<float, 6>, int> edges;
        double volume = 0;
        for (std::size_t face = 0; face < after.triangleCount(); ++face) {
            const Triangle corners = after.triangle(face);
            volume += corners[0].dot(frontNormal(corners)) / 6;
            for (int corner = 0; corner < 3; ++corner) {
                const Vec3 &a = corners[corner], &b = corners[(corner + 1) % 3];
                ++edges[{a.x(), a.y(), a.z(), b.x(), b.y(), b.z()}];
                --edges[{b.x(), b.y(), b.z(), a.x(), a.y(), a.z()}];
                const Vec2 off = after.uvSets[0][after.indices[3 * face + corner]] -
                                 Vec2(a.x() + a.z() / 4 + 3 * a.y(), a.z() - a.y()) / 50;
                QVERIFY((off.array() - off.array().round()).abs().maxCoeff() < 0.005F);
            }
        }
        QVERIFY(std::ranges::all_of(edges, [](const auto& edge) { return edge.second == 0; }));
        QVERIFY(std::abs(volume / (9000.0 * 5000 * 300) - 1) < 1e-4);
        QVERIFY(before.triangleCount() == 12 && after.triangleCount() < 2000);
    }

    void tilingPastAllReasonKeepsVertexLight() {
        Geometry floor = sheetOf(1, 1, [](float u, float v) { return Vec3(u * 1000, 0, v * 1000); });
        for (Vec2& uv : floor.uvSets[0]) {
            uv *= 100'000;
        }
        Notes notes;
        QCOMPARE(SheetSurvey(withUnlitLightmaps(levelOf(floor), &notes)).sheets, 0);
        QVERIFY(notes.join("").contains("repeats too often"));
    }

    void aHugeFloorKeepsWithinTheMemoryLimit() {
        const Level level = levelOf(boxGeometry({Vec3(0, -100, 0), Vec3(74000, 0, 74000)}));
        const LightmapLayout layout = unwrapLevel(level, BakeInputs(level));
        int texels = 0;
        for (const auto& sheet : layout.sheets) {
            texels += sheet.width * sheet.height;
        }
        QVERIFY2(texels > 7 << 20 && texels <= 12 << 20, qPrintable(QString::number(texels)));
        // All of the limit would give √(8 Mi ÷ (2 × 740² × 16²)) = 17%.
        QVERIFY2(layout.notes.join("").contains(QRegularExpression(" 1[4-7]%")), qPrintable(layout.notes.join("")));
    }

    void aSoundSecondUvSetIsKeptAndAnUnsoundOneIsNot() {
        // Left to itself, a tube is cut in several strips. Its own set has it in one, whose far end is twice as dense.
        Geometry tube = sheetOf(
            24, 4, [](float u, float v) { return Vec3(300 * std::cos(6 * u), 900 * v, 300 * std::sin(6 * u)); });
        QVERIFY(SheetSurvey(withUnlitLightmaps(levelOf(tube))).islands >= 3);
        const auto withSecond = [&](const std::function<Vec2(Vec2)>& map) {
            Geometry own = tube;
            own.uvSets.push_back(own.uvSets[0]);
            std::ranges::transform(own.uvSets[0], own.uvSets[1].begin(), map);
            return withUnlitLightmaps(levelOf(own));
        };
        const Level kept =
            withSecond([](const Vec2& uv) { return Vec2(uv.x(), (uv.y() + std::max(uv.y() - 0.5F, 0.0F)) / 3); });
        QCOMPARE(SheetSurvey(kept).faults(), "");
        QCOMPARE(SheetSurvey(kept).islands, 1);
        const Geometry stored = joinedGeometry(fragmentsOf(kept));
        const auto texelAt = [&](float height) {
            return stored
                .uvSets[1][std::ranges::find(stored.positions, Vec3(300, height, 0)) - stored.positions.begin()];
        };
        QVERIFY(std::abs((texelAt(900) - texelAt(450)).norm() / (texelAt(450) - texelAt(0)).norm() - 2) < 0.01F);

        const std::array<std::function<Vec2(Vec2)>, 3> unsound{
            [](const Vec2& uv) { return Vec2(uv * 3); }, [](const Vec2&) { return Vec2(0, 0); },
            [](const Vec2& uv) { return Vec2(std::abs(uv.x() - 0.5F), uv.y()); }};
        for (const auto& map : unsound) {
            const SheetSurvey survey(withSecond(map));
            QVERIFY(survey.islands >= 3);
            QCOMPARE(survey.faults(), "");
        }
    }

    void sizeChoosesTheKindUnlessTheMeshDoes() {
        using Kind = MeshLighting::Kind;
        const auto sheetsOf = [](float side, Kind kind) {
            return SheetSurvey(withUnlitLightmaps(
                                   levelOf(boxGeometry({Vec3::Zero(), Vec3::Constant(side)}), 16, {.kind = kind})))
                .sheets;
        };
        QCOMPARE(sheetsOf(100, Kind::BySize), 0);
        QCOMPARE(sheetsOf(100, Kind::Lightmap), 1);
        QCOMPARE(sheetsOf(200, Kind::BySize), 1);
        QCOMPARE(sheetsOf(200, Kind::Vertex), 0);
    }

    void aMeshScalesItsDensityWithItsSizeInTheWorld() {
        Level level = randomShapes(2, 8);
        const NodeId id = addMesh(level, "fine", boxGeometry({Vec3::Zero(), Vec3::Constant(100)}));
        level.edit(id).mesh()->scale = Vec3::Constant(3);
        level.edit(id).components.set(MeshLighting{.densityScale = 4});
        Level lit = withUnlitLightmaps(level);
        const double others = SheetSurvey(lit).coveredTexels;
        lit.erase(std::array{id});
        const double ratio =
            std::sqrt((others - SheetSurvey(lit).coveredTexels) / 54) / SheetSurvey(lit).texelsPerMetre();
        QVERIFY2(ratio > 3.3 && ratio < 4.7, qPrintable(QString::number(ratio)));
    }

    void damagedNumbersDoNoHarm() {
        const float nan = std::numeric_limits<float>::quiet_NaN();
        Geometry box = boxGeometry({Vec3::Zero(), Vec3::Constant(400)});
        QCOMPARE(SheetSurvey(withUnlitLightmaps(levelOf(box, nan, {.densityScale = -3}))).bleeding, 0);
        Level level = levelOf(box);
        level.edit(nodeNamed(level, "mesh")).mesh()->fragments[0].edit().vertices[0].position.x() = nan;
        QCOMPARE(SheetSurvey(withUnlitLightmaps(level)).sheets, 0);
        std::ranges::fill(box.positions, Vec3(1, 2, 3));
        QCOMPARE(SheetSurvey(withUnlitLightmaps(levelOf(box, 16, {.kind = MeshLighting::Kind::Lightmap}))).bleeding, 0);
    }

    void lightIsStoredSoThatDoublingShowsIt() {
        const Level level = levelOf(boxGeometry({Vec3::Zero(), Vec3::Constant(400)}));
        const BakeInputs inputs(level);
        const LightmapLayout layout = unwrapLevel(level, inputs);
        StoredLightmaps stored(level, inputs, layout);
        stored.setSheet(layout, 0, std::vector(4 * layout.sheets[0].owners.size(), Radiance(0.25F, 2, 100)));
        for (const int mip : {0, 1}) {
            // 127.5 × light ^ (1 / 2.2)
            QVERIFY(decodeFrame((*stored.textures)[stored.firstSheet].image->frames[0], mip).pixels.back() ==
                    (Rgba{68, 175, 255, 255}));
        }
    }
};

PSY_TEST_SUITE(UnwrapTest)

} // namespace psy::test

#include "unwrap_test.moc"
