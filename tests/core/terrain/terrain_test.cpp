#include "core/author/face_edits.h"
#include "core/author/material_edits.h"
#include "core/author/mesh_source.h"
#include "core/check/check.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/geometry/fragments.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/lighting/bake.h"
#include "core/lighting/bake_settings.h"
#include "core/mod/game_build.h"
#include "core/project/level_file.h"
#include "tests/core/terrain/grounds.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTemporaryDir>
#include <random>

namespace psy::test {

class TerrainTest : public QObject {
    Q_OBJECT

    /// Of 3 × 2 tiles, the last ones narrow, with all that a brush can do.
    static TerrainLevel hillside() {
        TerrainLevel hills(groundOf(70, 45, rollingHeight));
        hills.paint(dabOn(-100, 400, 500, 0.5F), 1);
        hills.paint(dabOn(200, 300, 300, 0.5F), 2);
        hills.sculpt([](HeightField& ground) { setHoles(ground, dabOn(-900, -525, 40), true); });
        return hills;
    }

    static bool isBlend(const plb::Fragment& fragment) {
        return fragment.material.has(plb::material_flag::vertexAlpha);
    }

    static std::size_t blendTrianglesIn(const Level& level) {
        std::size_t count = 0;
        for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
            for (const auto& fragment : level[id].mesh()->fragments) {
                count += isBlend(*fragment) ? triangleCount(*fragment) : 0;
            }
        }
        return count;
    }

    static u32 groundUnder(const TerrainLevel& terrain, float x, float z) {
        const CollisionSoup soup = collisionSoup(terrain.level, terrain.id);
        const auto face = std::ranges::find_if(soup.faces, [&](const CollisionSoup::Face& each) {
            return rayDistanceToTriangle({Vec3(x, 1000, z), -Vec3::UnitY()}, soup.triangle(each)).has_value();
        });
        return face == soup.faces.end() ? plb::noIndex : face->surface >> 24;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void tilesJoinWithNoCrackOrSeam() {
        const TerrainLevel hills = hillside();
        for (const Geometry& geometry : {hills.drawn(), hills.solid()}) {
            QCOMPARE(geometry.triangleCount(), std::size_t{2 * 69 * 44 - 2});
            QCOMPARE(openEdgeCount(geometry), 2 * (69 + 44) + 4);
        }
        std::map<std::pair<float, float>, u32> normals;
        for (const auto& fragment : hills.fragments()) {
            for (const auto& [position, normal] : fragment->vertices) {
                QCOMPARE(normals.try_emplace({position.x(), position.z()}, normal).first->second, normal);
            }
        }
        const TerrainLevel slope(groundOf(40, 3, [](float x, float) { return 0.75F * x; }));
        for (const Vec3& normal : slope.drawn().normals) {
            PSY_COMPARE_NEAR(normal, Vec3(-0.6F, 0.8F, 0), 0.002);
        }
        QCOMPARE(faultsIn(plbcheck(hills.level)), "");
    }

    void aStrokeRemakesOnlyItsOwnTile() {
        TerrainLevel hills(groundOf(129, 129, rollingHeight));
        const TerrainLevel before = hills;
        Checker checker;
        checker.check(hills.level);
        hills.sculpt([](HeightField& ground) { raiseGround(ground, dabOn(2400, 2400, 300)); });
        QCOMPARE(hills.fragments().size(), std::size_t{3 + 16});
        for (std::size_t index = 0; index < hills.fragments().size(); ++index) {
            QCOMPARE(hills.fragments()[index] == before.fragments()[index], index != 3 + 15);
        }
        NodeIds changed = hills.level.changedSince(before.level);
        std::erase(changed, rootNode);
        QCOMPARE(changed, (NodeIds{hills.id, hills.level[hills.id].children->back()}));
        QVERIFY(before.level[hills.id].components.bytes(hills.level[hills.id].components) < 14'000);
        checker.check(hills.level);
        QCOMPARE(checker.examinedCount(), std::size_t{1 + 4});
    }

    void strokesGiveWhatDrawingAfreshDoes() {
        Conventions singleCell;
        singleCell.singleCellOnly = true;
        for (const Conventions& conventions : {Conventions(), singleCell}) {
            TerrainLevel hills(groundOf(70, 40), conventions);
            std::mt19937 random(3);
            for (int stroke = 0; stroke < 12; ++stroke) {
                // Within a few cells of where four tiles meet.
                const auto offset = [&] { return static_cast<float>(random() % 400) - 200; };
                const float x = -125 + offset();
                const GroundDab dab = dabOn(x, 625 + offset(), 60);
                hills.sculpt([&](HeightField& ground) {
                    stroke % 4 == 0   ? setHoles(ground, dab, stroke < 8)
                    : stroke % 4 == 1 ? paintLayer(ground, hills.ground(), dab, 1 + stroke % 3 % 2)
                                      : raiseGround(ground, dab, 20);
                });
                const TerrainLevel afresh(hills.ground(), conventions);
                QCOMPARE(drawnHash(hills.fragments()), drawnHash(afresh.fragments()));
                QCOMPARE(hills.solid().triangleCount(), afresh.solid().triangleCount());
                QVERIFY(std::abs(volumeOf(hills.solid()) - volumeOf(afresh.solid())) < 1);
            }
        }
    }

    void theBoundsFollowAPeakUpAndDown() {
        TerrainLevel wide(groundOf(513, 34));
        for (const auto& [direction, low, high] : {std::array{1.0F, 0.0F, 10.0F}, {-1, 0, 0}, {-1, -10, 0}}) {
            wide.sculpt([way = direction](HeightField& ground) { raiseGround(ground, dabOn(3000, 0, 200), way); });
            QCOMPARE(wide.level[wide.id].extent.min(), Vec3(-12'800, low, -825));
            QCOMPARE(wide.level[wide.id].extent.max(), Vec3(12'800, high, 825));
        }
    }

    void onlyTheRimOfPaintIsDrawnTwice() {
        TerrainLevel flat(groundOf(21, 21));
        flat.sculpt([](HeightField& ground) {
            forEachIn({GridPoint(11, 0), GridPoint(20, 20)}, [&](const GridPoint& at) {
                ground.set(at, {0, {255, 0}});
            });
        });
        QList<std::tuple<u32, bool, std::size_t>> found;
        for (const auto& fragment : std::span(flat.fragments()).subspan(3)) {
            found.append({fragment->material.textures[0], isBlend(*fragment), triangleCount(*fragment)});
        }
        QVERIFY((found == decltype(found){{0, false, 11 * 40}, {1, false, 9 * 40}, {1, true, 40}}));
        const Geometry blend = unpackFragment(*flat.fragments().back());
        for (std::size_t vertex = 0; vertex < blend.positions.size(); ++vertex) {
            QCOMPARE(int{blend.colours[vertex].a}, blend.positions[vertex].x() == 0 ? 0 : 255);
            QVERIFY(std::abs(std::abs(blend.uvSets[0][vertex].x()) - blend.positions[vertex].x() / 400) < 1e-3F);
        }
    }

    void theGroundMaterialFollowsThePaint() {
        TerrainLevel hills = hillside();
        const plb::Collision* solid = hills.level[hills.id].collision();
        hills.paint(dabOn(-1000, 0, 200), 1);
        QCOMPARE(hills.level[hills.id].collision(), solid);
        hills.edit([&] {
            Terrain terrain = terrainIn(hills.level, hills.id);
            terrain.layers[1].ground = 5;
            terrain.layers[2].ground = 9;
            hills.level.edit(hills.id).components.set(terrain);
        });
        QCOMPARE(groundUnder(hills, 1210, 20), 0U);
        QCOMPARE(groundUnder(hills, -1010, 20), 5U);
        QCOMPARE(groundUnder(hills, 210, 320), 9U);
        QCOMPARE(groundUnder(hills, -910, -520), plb::noIndex);
    }

    void collisionThatWasTakenAwayStaysAway() {
        TerrainLevel hills = hillside();
        hills.sculpt([](HeightField& ground) { setHoles(ground, dabOn(0, 0, 5000), true); });
        QVERIFY(!hills.level[hills.id].collision());
        hills.sculpt([](HeightField& ground) { setHoles(ground, dabOn(0, 0, 5000), false); });
        QCOMPARE(hills.solid().triangleCount(), std::size_t{2} * 69 * 44);
        hills.sculpt([](HeightField& ground) { ground = ground.resampled({11, 6}); });
        QCOMPARE(hills.solid().triangleCount(), std::size_t{100});
        hills.edit([&] { attachCollision(hills.level, hills.id, {}); });
        hills.sculpt([](HeightField& ground) { raiseGround(ground, dabOn(0, 0, 500)); });
        QVERIFY(!hills.level[hills.id].collision());
    }

    void theWalkerClimbsARampAndFallsDownAHole() {
        TerrainLevel cliff(groundOf(65, 33, [](float x, float) { return x > 0 ? 500 : 0; }));
        QVERIFY(cliff.walk({-1300, 0, 0}, Vec3::UnitX(), 4).x() < 0);
        cliff.sculpt([](HeightField& ground) {
            rampGround(ground, {-1000, 0, 0}, Dab{{300, 500, 0}, Vec3::UnitY(), 200});
        });
        const Vec3 top = cliff.walk({-1300, 0, 0}, Vec3::UnitX(), 4);
        QVERIFY2(top.x() > 400 && std::abs(top.y() - 500) < 1, qPrintable(toText(top)));
        cliff.sculpt([](HeightField& ground) { setHoles(ground, dabOn(-1000, 0, 250), true); });
        QVERIFY(cliff.walk({-1300, 0, 0}, Vec3::UnitX() / 2, 2).y() < -500);
    }

    void itStaysEditableAfterReopening() {
        TerrainLevel hills = hillside();
        hills.sculpt([&](HeightField& ground) {
            paintGroundColour(ground, hills.ground(), dabOn(0, 0, 400, 1), [](plb::Bgra) {
                return plb::Bgra{1, 2, 3, 4};
            });
        });
        const QString path = m_folder.filePath("hills.plb");
        saveLevelFile(hills.level, path);
        QVERIFY(QFileInfo(m_folder.filePath("hills.psyedit.json")).size() < 70 * 45 * 8);
        TerrainLevel opened = hills;
        Notes notes;
        opened.level = readLevelFile(path, notes);
        QCOMPARE(notes, Notes());
        QVERIFY(terrainIn(opened.level, hills.id) == terrainIn(hills.level, hills.id));
        for (TerrainLevel* each : {&hills, &opened}) {
            each->sculpt([](HeightField& ground) { raiseGround(ground, dabOn(-1000, 0, 300)); });
        }
        QCOMPARE(drawnHash(opened.fragments()), drawnHash(hills.fragments()));
        QCOMPARE(opened.solid().positions, hills.solid().positions);
    }

    void aDamagedSourceIsLeftOut() {
        const TerrainLevel hills = hillside();
        const QJsonObject sound = hills.level[hills.id].components.toJson()["terrain"].toObject();
        const auto isTerrainWith = [&](const QString& name, const QJsonValue& value) {
            QJsonObject json = sound;
            QJsonObject ground = json["ground"].toObject();
            (ground.contains(name) ? ground : json)[name] = value;
            json["ground"] = ground;
            QStringList problems;
            Node node = hills.level[hills.id];
            node.components = Components::fromJson({{"terrain", json}}, {}, problems);
            return terrainOf(node) != nullptr;
        };
        QVERIFY(isTerrainWith("sideLayer", 1));
        QVERIFY(!isTerrainWith("sideLayer", 3));
        QVERIFY(!isTerrainWith("points", QJsonArray{70, 46}));
        QVERIFY(!isTerrainWith("points", QJsonArray{2'000'000'000, -1}));
        QVERIFY(!isTerrainWith("size", QJsonArray{0, 1e30}));
        QVERIFY(!isTerrainWith("data", sound["ground"]["data"].toString().left(900)));
        QVERIFY(!isTerrainWith("tiles", QJsonArray()));
        QVERIFY(!isTerrainWith("layers", QJsonArray()));
    }

    void aMaterialEditGoesToItsLayers() {
        TerrainLevel hills = hillside();
        const Notes notes = hills.edit([&] {
            editLooks(hills.level, {hills.id}, textureSetter(hills.level, 2));
            editLooks(hills.level, {hills.id}, [](Look& look) { look.material.colour[0] = 0.5F; });
            editLooks(hills.level, {hills.id, {}, 1}, [](Look& look) { look.mapping.tiling *= 2; });
        });
        QCOMPARE(notes, Notes());
        QCOMPARE(terrainIn(hills.level, hills.id).layers[1].tiling, Vec2(1, 1));
        QSet<u32> textures;
        for (const auto& fragment : hills.fragments()) {
            textures << fragment->material.textures[0];
            QCOMPARE(fragment->material.colour[0], 0.5F);
        }
        QCOMPARE(textures, (QSet<u32>{1, 2}));
    }

    void editingItsFacesLeavesAPlainMesh() {
        TerrainLevel flat(groundOf(5, 5, rollingHeight));
        const FaceId face = sourceOf(flat.level[flat.id]).mesh[0].id;
        const Notes notes = flat.edit([&] { moveFaces(flat.level, {flat.id, {face}}, {0, 900, 0}); });
        QVERIFY(notes.join(' ').contains("'terrain' is now a plain mesh"));
        QVERIFY(!flat.level[flat.id].components.has<Terrain>());
        QVERIFY(flat.level[flat.id].extent.max().y() > 800);
    }

    void aCopyInAnotherLevelKeepsItsUnpaintedLayers() {
        const TerrainLevel source(groundOf(40, 5));
        TerrainLevel other(groundOf(2, 2));
        other.edit([&] {
            other.level.erase(std::array{other.id});
            std::ranges::reverse(other.level.textures.edit());
            other.id = graft(other.level, rootNode, extractNodes(source.level, std::array{source.id})).front();
        });
        other.paint(dabOn(0, 0, 5000), 2);
        QCOMPARE(other.fragments().back()->material.textures, std::vector<u32>{0});
        QCOMPARE(other.solid().triangleCount(), std::size_t{2} * 39 * 4);
    }

    void theBakeKeepsThePaintAndLightsBlendsAsTheirGround() {
        TerrainLevel hills(groundOf(17, 17, rollingHeight));
        hills.paint(dabOn(0, 0, 300, 1), 1);
        hills.sculpt([&](HeightField& ground) {
            paintGroundColour(ground, hills.ground(), dabOn(0, 0, 5000), [](plb::Bgra) {
                return plb::Bgra{0, 127, 127, 255};
            });
        });
        addMesh(hills.level, "roof", boxGeometry({Vec3(-100, 300, -100), Vec3(100, 320, 100)}));
        hills.level.edit(hills.id).components.set(MeshLighting{MeshLighting::Bake::MultiplyColours});
        hills.level.components.set(Lighting{.enabled = true, .detail = 25, .kind = Lighting::Kind::Vertex});
        const LightBake bake = bakeLight(hills.level);
        std::map<std::pair<float, float>, u8> greens;
        std::size_t blended = 0;
        for (const auto& fragment : bake.fragmentsOf(hills.level[hills.id])) {
            for (std::size_t vertex = 0; vertex < fragment->vertices.size(); ++vertex) {
                const Vec3& at = fragment->vertices[vertex].position;
                const plb::Bgra colour = (*fragment->colours)[vertex];
                QVERIFY(colour.b == 0 && colour.g > 0);
                if (isBlend(*fragment)) {
                    QCOMPARE(colour.g, greens.at({at.x(), at.z()}));
                    QVERIFY(std::abs(colour.a - hills.ground().groundAt(at).covers[0]) <= 2);
                    ++blended;
                } else {
                    greens[{at.x(), at.z()}] = colour.g;
                }
            }
        }
        QVERIFY(blended > hills.fragments().back()->vertices.size());
    }

    void theGameAndGltfGetItsTrianglesAndBlends() {
        TerrainLevel hills = hillside();
        hills.edit([&] { hills.level.edit(hills.id).mesh()->position = {100, 20, 0}; });
        Notes notes;
        const Level built = buildForGame(hills.level, {}, notes);
        QCOMPARE(faultsIn(plbcheck(built)), "");
        QVERIFY(!built[hills.id].components.has<Terrain>());
        QCOMPARE(built[hills.id].mesh()->fragments.size(), hills.fragments().size() - 3);
        QCOMPARE(collisionSoup(built, hills.id).faces.size(), hills.solid().triangleCount());
        exportGltf(hills.level, m_folder.filePath("hills.glb"), notes);
        QCOMPARE(notes, Notes());
        QVERIFY(blendTrianglesIn(hills.level) > 100);
        QCOMPARE(blendTrianglesIn(importModel(m_folder.filePath("hills.glb"), {}, notes)),
                 blendTrianglesIn(hills.level));
    }
};

PSY_TEST_SUITE(TerrainTest)

} // namespace psy::test

#include "terrain_test.moc"
