#include "core/geometry/fragments.h"
#include "core/geometry/ray_scene.h"
#include "core/level/queries.h"
#include "core/level/settle.h"
#include "core/optimise/atlas.h"
#include "core/optimise/atlas_sheets.h"
#include "core/optimise/draw_cost.h"
#include "core/optimise/lods.h"
#include "core/texture/texture.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <deque>
#include <random>

namespace psy::test {

class OptimiseTest : public QObject {
    Q_OBJECT

    template <class Tool, class Options>
    Level optimised(const Level& before, Tool tool, const Options& options) {
        Level level = before;
        m_notes.clear();
        tool(level, nodesOfKind(level, NodeKind::Mesh), options, m_notes, Progress());
        settle(before, level);
        return level;
    }

    /// Vertices transformed for each triangle, with a cache of 16.
    static double cacheMisses(const plb::Fragment& fragment) {
        std::deque<u16> cache(16, 0xFFFF);
        double misses = 0;
        for (const u16 index : fragment.indices) {
            if (std::ranges::count(cache, index) == 0) {
                cache.pop_front();
                cache.push_back(index);
                ++misses;
            }
        }
        return misses / static_cast<double>(triangleCount(fragment));
    }

    /// By where it is in the world: the texel that each corner shows, a little inside, and the one a texel outside.
    using Samples = std::map<std::array<long, 4>, Vec3>;
    static Samples cornerColours(const Level& level, int mip) {
        std::map<u32, Image> images;
        Samples samples;
        forEachPlaced(level, [&](const Node& node, const Affine& world) {
            for (const auto& fragment : node.mesh() ? node.mesh()->fragments : Fragments()) {
                const Geometry geometry = unpackFragment(*fragment);
                for (std::size_t at = 0; at < geometry.indices.size(); ++at) {
                    const u32* face = &geometry.indices[at / 3 * 3];
                    const auto blend = [&](const auto& values, float inwards) {
                        return (values[geometry.indices[at]] * (1 - inwards) +
                                (values[face[0]] + values[face[1]] + values[face[2]]) * inwards / 3)
                            .eval();
                    };
                    for (const long side : {1, -1}) {
                        Vec3 colour(fragment->material.colour.data());
                        for (const u32 texture : fragment->material.textures) {
                            if (!images.contains(texture)) {
                                images[texture] = decodeFrame(level.textures->at(texture).image->frames[0], mip);
                            }
                            const Image& image = images[texture];
                            const Vec2 uv = blend(geometry.uvSets[0], 0.15F * float(side));
                            const auto texel = [](float value, int size) {
                                return int((value - std::floor(value)) * float(size));
                            };
                            const Rgba pixel =
                                image.pixels.at(texel(uv.y(), image.height) * image.width + texel(uv.x(), image.width));
                            colour = colour.cwiseProduct(Vec3(pixel.r, pixel.g, pixel.b) / 255);
                        }
                        const Vec3 place = world * blend(geometry.positions, 0.15F);
                        samples[{std::lround(place.x()), std::lround(place.y()), std::lround(place.z()), side}] =
                            255 * colour;
                    }
                }
            }
        });
        return samples;
    }

    Notes m_notes;

private Q_SLOTS:
    void mergingKeepsTheWorldAsItWas() {
        Level before;
        for (int number = 0; number < 20; ++number) {
            const NodeId id =
                addMesh(before, QString("box%1").arg(number), boxGeometry({Vec3::Zero(), Vec3(10, 20, 30)}));
            plb::MeshBody& mesh = *before.edit(id).mesh();
            mesh.position.x() = 100 * float(number);
            mesh.rotation.y() = float(number);
            mesh.scale.y() = number == 3 ? 2 : 1;
            mesh.flags = number == 7 ? plb::MeshBody::hasScriptFlag : 0;
        }
        before.add(nodeNamed(before, "box5"), {plb::Light{.name = "lamp"}});
        fitDomainBounds(before);
        const Level level = optimised(before, mergeFragments, MergeOptions());
        QCOMPARE(drawCostOf(before).drawCalls, 20);
        QCOMPARE(drawCostOf(level).drawCalls, 2);
        QCOMPARE(nodesOfKind(level, NodeKind::Mesh).size(), 3U);
        QCOMPARE(worldTransform(level, nodeNamed(level, "lamp", NodeKind::Light)).translation(), Vec3(500, 0, 0));
        const QJsonObject was = plbcheck(before);
        const QJsonObject now = plbcheck(level);
        QCOMPARE(faultsIn(now), "");
        for (const char* figure : {"triangles", "collision_triangles", "world_bounds"}) {
            QCOMPARE(now[figure], was[figure]);
        }
        QVERIFY(std::abs(now["collision_volume"].toDouble() - 21 * 6000) < 10);
        QCOMPARE(drawCostOf(optimised(before, mergeFragments, MergeOptions{false})).drawCalls, 20);
    }

    void mergingKeepsNavigationAndRigs() {
        const Level before = sampleLevel("every_field_319");
        const Level level = optimised(before, buildAtlases, MergeOptions());
        const Level merged = optimised(level, mergeFragments, MergeOptions());
        QVERIFY(!merged.scene.navigation->empty());
        QVERIFY(merged[nodeNamed(merged, "puppet")].mesh()->fragments ==
                before[nodeNamed(before, "puppet")].mesh()->fragments);
        QCOMPARE(drawCostOf(merged).triangles, drawCostOf(before).triangles);
        QCOMPARE(faultsIn(plbcheck(merged)), "");
    }

    void verticesAreOrderedForTheCache() {
        std::vector<u32> faces(2 * 30 * 30);
        std::iota(faces.begin(), faces.end(), 0);
        std::ranges::shuffle(faces, std::mt19937(1));
        Level before;
        const NodeId id = addMesh(before, "ground", pickFaces(terrainGeometry(30), faces));
        QVERIFY(cacheMisses(*before[id].mesh()->fragments[0]) > 2.5);
        QVERIFY(cacheMisses(*optimised(before, mergeFragments, MergeOptions())[id].mesh()->fragments[0]) < 0.8);
    }

    void levelsOfDetailAreSimplerAndStayClose() {
        Level before;
        const NodeId id = addMesh(before, "ground", terrainGeometry(60));
        addMesh(before, "box", boxGeometry({Vec3::Zero(), Vec3(10, 20, 30)}));
        const Level level = optimised(before, generateLods, LodOptions());
        const plb::MeshBody& mesh = *level[id].mesh();
        QCOMPARE(mesh.lodCount, 3);
        QCOMPARE(mesh.fragments.size(), 3U);
        QVERIFY(mesh.lodDistances[0] > 3000 && mesh.lodDistances[1] > mesh.lodDistances[0]);
        QVERIFY(mesh.collision == before[id].mesh()->collision);
        const Geometry full = unpackFragment(*mesh.fragments[0]);
        for (const int step : {1, 2}) {
            QCOMPARE(mesh.fragments[step]->lod, 1 << step);
            const Geometry simple = unpackFragment(*mesh.fragments[step]);
            QVERIFY(double(simple.triangleCount()) <= 7200 * std::pow(0.4, step) + 1);
            QCOMPARE(openEdgeCount(simple), 4 * 60);
            const RayScene rays(simple.positions, simple.indices, RayScene::Use::FewRays);
            for (std::size_t face = 0; face < full.triangleCount(); face += 7) {
                const Triangle corners = full.triangle(face);
                const auto hit =
                    rays.nearest({(corners[0] + corners[1] + corners[2]) / 3 + Vec3(0, 1000, 0), -Vec3::UnitY()});
                // The error that sets the distance is a mean, so single points may be a few pixels off.
                QVERIFY(hit && std::abs(hit->distance - 1000) / mesh.lodDistances[step - 1] * 738 < 6);
            }
        }
        QCOMPARE(level[nodeNamed(level, "box")].mesh()->lodCount, 0);
        QCOMPARE(faultsIn(plbcheck(level)), "");
        QVERIFY(optimised(level, generateLods, LodOptions()).isSameAs(level));
    }

    void aHundredAndTenMaterialsBecomeOneFragmentWithTheSameColours() {
        const Level before = wallOfMaterials(110, 64);
        const Level level = optimised(before, buildAtlases, MergeOptions());
        QCOMPARE(drawCostOf(before).drawCalls, 110);
        QCOMPARE(drawCostOf(level).drawCalls, 1);
        QCOMPARE(level.textures->size(), 1U);
        QCOMPARE(level.textures->at(0).image->frames[0].mipCount, 4);
        QCOMPARE(faultsIn(plbcheck(level)), "");
        for (const int mip : {0, 2}) {
            const Samples was = cornerColours(before, mip);
            const Samples now = cornerColours(level, mip);
            QCOMPARE(now.size(), 110U * 12);
            for (const auto& [place, colour] : was) {
                // Compression to five bits a channel, once more.
                PSY_COMPARE_NEAR(now.at(place), colour, 9.0F);
            }
        }
    }

    void nothingBleedsAtTheSmallestMip() {
        const Level before = wallOfMaterials(110, 1);
        const Samples now = cornerColours(optimised(before, buildAtlases, MergeOptions()), 3);
        for (const auto& [place, colour] : cornerColours(before, 0)) {
            PSY_COMPARE_NEAR(now.at(place), colour, 4.0F);
        }
    }

    void fullSheetsStartAnotherAndTilingTexturesStayOut() {
        Level before = wallOfMaterials(14, 512);
        before.edit(nodeNamed(before, "quad1")).mesh()->fragments[0].edit().uvScale = 3;
        before.textures.edit()[2].origin = LevelTexture::Origin::Game;
        const Level level = optimised(before, buildAtlases, MergeOptions());
        QCOMPARE(level.textures->size(), 4U);
        QCOMPARE(drawCostOf(level).drawCalls, 4);
        for (const LevelTexture& texture : *level.textures) {
            QVERIFY(texture.image->frames[0].width <= 2048);
        }
        QCOMPARE(m_notes.filter("tile1").filter("cannot repeat").size(), 1);
        QCOMPARE(m_notes.filter("tile2").filter("game's own").size(), 1);
    }

    void joiningTurnsTheBasisAndLeavesBillboardsAndWhatHangsOnThem() {
        Geometry bumpy = boxGeometry({Vec3::Zero(), Vec3::Constant(100)});
        bumpy.basis.assign(bumpy.positions.size(), {packVector(Vec3::UnitX()), 0, 0});
        Level level;
        for (const char* name : {"one", "two"}) {
            level.edit(addMesh(level, name, bumpy)).mesh()->rotation = {0, pi / 2, 0};
        }
        const NodeId sign = addMesh(level, "sign", bumpy);
        level.edit(sign).mesh()->fragments[0].edit().material.flags |= plb::material_flag::billboard;
        const NodeId badge = addMesh(level, "badge", bumpy, sign);
        const Level after = optimised(level, mergeFragments, MergeOptions());
        QCOMPARE(nodesOfKind(after, NodeKind::Mesh), (NodeIds{sign, badge, nodeNamed(after, "merged")}));
        QCOMPARE(triangleCount(*after[badge].mesh()->fragments.at(0)), 12U);
        for (const auto& basis : *after[nodeNamed(after, "merged")].mesh()->fragments.at(0)->basis) {
            PSY_COMPARE_NEAR(unpackVector(basis[0]), -Vec3::UnitZ(), 0.005F);
        }
    }

    void editorOnlyNodesAreNotCountedAndStayWhereTheyAre() {
        Level plain;
        addMesh(plain, "one", terrainGeometry(2));
        const NodeId two = addMesh(plain, "two", terrainGeometry(3));
        plain.edit(two).mesh()->position = {500, 0, 0};
        Level level = plain;
        const NodeId guide = level.add(two, {Helper{"guide", {0, 70, 0}}});
        QCOMPARE(drawCostOf(level).bytes, drawCostOf(plain).bytes);
        const Level after = optimised(level, mergeFragments, MergeOptions());
        QCOMPARE(drawCostOf(after).drawCalls, 1);
        PSY_COMPARE_NEAR(worldTransform(after, guide).translation(), Vec3(500, 70, 0), 0.01F);
        QVERIFY(bytesOf(after) == bytesOf(optimised(plain, mergeFragments, MergeOptions())));
    }

    void aTextureThatIsExactStaysSoOnItsSheet() {
        Image noise{64, 64, {}};
        std::mt19937 random(1);
        const auto channel = [&] { return static_cast<u8>(random()); };
        std::generate_n(std::back_inserter(noise.pixels), 64 * 64, [&] {
            return Rgba{channel(), channel(), channel(), 255};
        });
        std::array tiles{Tile{std::make_shared<Texture>(makeTexture(noise, 0, Pixels::Exact)), Vec3::Ones(), true}};
        const SheetSize size = layOutSheets(tiles).front();
        const Image sheet = decodeFrame(paintSheet(tiles, 0, size, false, {}).frames.front());
        const auto row = sheet.pixels.begin() + (tiles[0].y + tileMargin) * sheet.width + tiles[0].x + tileMargin;
        QVERIFY(std::equal(row, row + 64, noise.pixels.begin()));
    }
};

PSY_TEST_SUITE(OptimiseTest)

} // namespace psy::test

#include "optimise_test.moc"
