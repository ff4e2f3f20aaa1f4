#include "core/author/face_edits.h"
#include "core/author/material_edits.h"
#include "core/author/shape_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/collision/polygon_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"
#include "core/level/transform_edits.h"
#include "core/octree/surface.h"
#include "core/optimise/lods.h"
#include "core/project/new_level.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

namespace psy::test {

class MeshSourceTest : public QObject {
    Q_OBJECT

    /// A cube of 200 on the origin, with no source.
    Level m_level;
    NodeId m_id = noNode;

    const Node& node() const { return m_level[m_id]; }
    const Fragments& fragments() const { return node().mesh()->fragments; }
    Fragments& editedFragments() { return m_level.edit(m_id).mesh()->fragments; }
    FaceIds top() const { return sideFacing(node(), Vec3::UnitY()); }
    void raise(const FaceIds& faces) { moveFaces(m_level, {m_id, faces}, {0, 50, 0}); }
    void paint(const FaceIds& faces) {
        editLooks(m_level, {m_id, faces}, [](Look& look) { look.material.colour = {1, 0, 0, 1}; });
    }
    std::vector<u32> polygonsFacing(const Vec3& normal) const {
        std::vector<u32> found;
        const Geometry solid = collisionGeometry(node());
        for (u32 face = 0; face < solid.triangleCount(); ++face) {
            if (frontNormal(solid.triangle(face)).normalized().dot(normal) > 0.99F) {
                found.push_back(face);
            }
        }
        return found;
    }
    std::ptrdiff_t countGround(u32 material) const {
        return std::ranges::count_if(node().collision()->polygons, [&](const plb::Polygon& polygon) {
            return groundMaterialOf(polygon.surface) == material;
        });
    }

private Q_SLOTS:
    void init() {
        m_level = Level();
        m_id = addMesh(m_level, "cube", boxGeometry(Shape().box()));
    }

    void idsAreTheSameBeforeAndAfterTheFirstEdit() {
        const FaceIds faces = top();
        QVERIFY(node().components.isEmpty());
        Notes notes;
        QCOMPARE(sideFacing(savedAndReopened(m_level, notes)[m_id], Vec3::UnitY()), faces);
        paint({});
        QVERIFY(node().components.isEmpty());
        raise(faces);
        QCOMPARE(top(), faces);
        QCOMPARE(boxAround(node(), faces).min().y(), 250);
        QVERIFY(node().components.bytes() > 24 * sizeof(Vec3));
        // A copy that differs only in its vertices costs only those, and a little for itself.
        auto moved = node().components.get<MeshSource>();
        moved.mesh.positions.edit().shrink_to_fit();
        Components next;
        next.set(moved);
        const std::size_t own = sizeof(MeshSource) + moved.mesh.positions->size() * sizeof(Vec3);
        QVERIFY(next.bytes(node().components) >= own && next.bytes(node().components) < own + 64);
        QVERIFY(savedAndReopened(m_level, notes)[m_id].components == node().components);
    }

    void aStaleSourceNeverComesBack() {
        const std::function<void(plb::Fragment&)> changes[] = {
            [](plb::Fragment& fragment) { fragment.vertices[0].position.z() -= 9; },
            [](plb::Fragment& fragment) { fragment.vertices[0].packedNormal = 0; },
            [](plb::Fragment& fragment) { std::swap(fragment.indices[0], fragment.indices[1]); },
            [](plb::Fragment& fragment) { fragment.uvs[0][0] = 99; },
            [](plb::Fragment& fragment) { fragment.uvScale *= 2; },
            [](plb::Fragment& fragment) { fragment.colours.emplace(fragment.vertices.size(), neutralColour); },
            [](plb::Fragment& fragment) { fragment.lod = 1; }};
        for (const auto& change : changes) {
            init();
            const FaceIds faces = top();
            raise(faces);
            change(editedFragments()[0].edit());
            QVERIFY(!currentSource(node()));
            QVERIFY(trianglesOf(node(), faces).empty());
            Notes notes;
            QVERIFY(!savedAndReopened(m_level, notes)[m_id].components.has<MeshSource>());
            transformContents(m_level, m_id, Affine(Eigen::Translation3f(1, 0, 0)));
            QVERIFY(!currentSource(node()));
        }
        editedFragments()[0].edit().colours.emplace(24, plb::Bgra{1, 2, 3, 4});
        raise(top());
        QVERIFY(fragments()[0]->colours == std::vector(24, plb::Bgra{1, 2, 3, 4}));
    }

    void whatOptimisingMadeLastsThroughTheNextEdit() {
        m_id = addMesh(m_level, "hills", terrainGeometry(20));
        raise({MeshFaces(node()).all().at(100)});
        Notes notes;
        generateLods(m_level, std::array{m_id}, {.levels = 1}, notes);
        QCOMPARE(fragments().size(), 2U);
        const std::size_t distant = triangleCount(*fragments()[1]);
        raise({MeshFaces(node()).all().at(300)});
        QCOMPARE(fragments().size(), 2U);
        QCOMPARE(triangleCount(*fragments()[1]), distant);
    }

    void aMirrorACopyAndRenumberingKeepTheIds() {
        addTexture(m_level, {{"unused.dds"}});
        editLooks(m_level, {m_id}, textureSetter(m_level, checkMaterial(m_level).textures[0]));
        const FaceIds side = sideFacing(node(), Vec3::UnitX());
        extrudeFaces(m_level, {m_id, side}, {300, 0, 0});
        removeUnusedTextures(m_level);
        transformContents(m_level, m_id, Affine(Eigen::Scaling(-1.0F, 1.0F, 1.0F)));
        Level other;
        addTexture(other, {{"first.dds"}});
        m_id = graft(other, rootNode, extractNodes(m_level, std::array{m_id})).at(0);
        m_level = other;
        QCOMPARE(sideFacing(node(), -Vec3::UnitX()), side);
        const Geometry before = joinedGeometry(fragments());
        moveFaces(m_level, {m_id, side}, {-100, 0, 0});
        QCOMPARE(fragments()[0]->material.textures, std::vector{1U});
        QCOMPARE(std::round(volumeOf(collisionGeometry(node()))), 600.0 * 200 * 200);
        moveFaces(m_level, {m_id, side}, {100, 0, 0});
        const Geometry after = joinedGeometry(fragments());
        for (std::size_t corner = 0; corner < before.indices.size(); ++corner) {
            QVERIFY((after.uvSets[0][after.indices[corner]] - before.uvSets[0][before.indices[corner]]).norm() < 1e-3F);
            PSY_COMPARE_NEAR(after.normals[after.indices[corner]], before.normals[before.indices[corner]], 0.002);
        }
    }

    void collisionEditsLastThroughFaceEdits() {
        raise(top());
        setGroundMaterial(m_level, m_id, polygonsFacing(Vec3::UnitY()), 3);
        extrudeFaces(m_level, {m_id, top()}, {0, 50, 0});
        QCOMPARE(countGround(3), 10);
        setGroundMaterial(m_level, m_id, std::array{polygonsFacing(-Vec3::UnitY()).at(0)}, 4);
        raise(top());
        QCOMPARE(countGround(4), 1);
        removePolygons(m_level, m_id, polygonsFacing(-Vec3::UnitY()));
        raise(top());
        QCOMPARE(node().collision()->polygons.size(), 18U);
        QCOMPARE(countGround(3), 10);
        QCOMPARE(node().collision()->bounds.max().y(), 400);
    }

    void otherAttributesAndUntouchedFragmentsStay() {
        Geometry lit = boxGeometry(Shape().box());
        lit.uvSets.emplace_back(24, Vec2(0.25F, 0.75F));
        lit.colours.assign(24, {9, 8, 7, 6});
        editedFragments() = {packFragments(lit, {.flags = plb::material_flag::lightmap, .lightmap = 4})[0],
                             packFragments(boxGeometry({Vec3::Constant(-900), Vec3::Constant(-800)}), {})[0]};
        const Shared<plb::Fragment> far = fragments()[1];
        const auto collision = node().mesh()->collision;
        const FaceIds faces = top();
        paint(faces);
        QVERIFY(node().mesh()->collision == collision);
        extrudeFaces(m_level, {m_id, faces}, {0, 50, 0});
        QCOMPARE(fragments().size(), 3U);
        QVERIFY(fragments()[1] == far);
        for (const int index : {0, 2}) {
            const Geometry geometry = unpackFragment(*fragments()[index]);
            QCOMPARE(fragments()[index]->material.lightmap, 4U);
            QVERIFY(geometry.colours == std::vector(20, plb::Bgra{9, 8, 7, 6}));
            for (const Vec2& uv : geometry.uvSets.at(1)) {
                QVERIFY((uv - Vec2(0.25F, 0.75F)).norm() < 1e-4F);
            }
        }
    }

    void distantLevelsOfDetailFollow() {
        Geometry flat = terrainGeometry(12);
        for (Vec3& position : flat.positions) {
            position.y() = 0;
        }
        m_id = addMesh(m_level, "ground", flat);
        flat.indices = {0, 12, 168, 0, 168, 156};
        editedFragments()[0].edit().lod = 1;
        editedFragments().push_back(packFragments(flat, {}, 2).at(0));
        QCOMPARE(trianglesOf(node(), MeshFaces(node()).all()).size(), 288U);
        const FaceIds faces = top();
        paint(faces);
        extrudeFaces(m_level, {m_id, faces}, {0, 100, 0});
        raise(faces);
        QCOMPARE(fragments().size(), 2U);
        QCOMPARE(triangleCount(*fragments()[0]), 288U + 96);
        QCOMPARE(triangleCount(*fragments()[1]), 2U + 8);
        QCOMPARE(fragments()[1]->lod, 2);
        QCOMPARE(fragments()[1]->material.colour[1], 0);
        QCOMPARE(fragments()[1]->bounds.max().y(), 150);
        QCOMPARE(node().collision()->polygons.size(), 288U + 96);
    }

    void aPreviewOfPartOfAMeshDrawsTheSame() {
        editedFragments().push_back(packFragments(boxGeometry({Vec3::Constant(-900), Vec3::Constant(-800)}), {})[0]);
        editedFragments().push_back(packFragments(boxGeometry({Vec3(100, 200, 100), Vec3::Constant(300)}), {})[0]);
        const FaceIds faces = top();
        Level preview = m_level;
        MeshFaces(node()).around(faces).lendTo(preview.edit(m_id));
        QCOMPARE(sourceOf(preview[m_id]).mesh.faceCount(), 12U);
        moveFaces(preview, {m_id, faces, true}, {0, 50, 0});
        raise(faces);
        QCOMPARE(drawnHash(preview[m_id].mesh()->fragments), drawnHash(fragments()));
    }

    void tilingChangesOnlyTheUvsOfAnyFragment() {
        m_level = sampleLevel("every_field_319");
        const Level before = m_level;
        int rigged = 0;
        for (const NodeId id : nodesOfKind(m_level, NodeKind::Mesh)) {
            editLooks(m_level, {id}, [](Look& look) { look.mapping.tiling = {0.5F, 0.5F}; });
        }
        Notes notes;
        m_level = savedAndReopened(m_level, notes);
        for (const NodeId id : nodesOfKind(m_level, NodeKind::Mesh)) {
            m_id = id;
            editLooks(m_level, {id}, [](Look& look) { look.mapping.tiling = {0.25F, 0.25F}; });
            QCOMPARE(fragments().size(), before[id].mesh()->fragments.size());
            for (std::size_t index = 0; index < fragments().size(); ++index) {
                const plb::Fragment &was = *before[id].mesh()->fragments[index], &is = *fragments()[index];
                if (was.uvSets > 0) {
                    QVERIFY(currentSource(node()));
                    QCOMPARE(is.indices, was.indices);
                    QCOMPARE(is.blendShapes.size(), was.blendShapes.size());
                    QVERIFY(is.skin.boneUnknowns == was.skin.boneUnknowns);
                    QVERIFY((uvAt(is, 1, 0) - uvAt(is, 0, 0) - (uvAt(was, 1, 0) - uvAt(was, 0, 0)) / 4).norm() < 1e-3F);
                    rigged += faceEditRefusal(m_level, id) ? 1 : 0;
                }
            }
        }
        QVERIFY(rigged > 0);
    }

    void projectingKeepsASkinAndBlendShapes() {
        Geometry rigged = boxGeometry(Shape().box());
        rigged.influences.assign(24, {{3, 5}, {0.25F, 0.75F}});
        rigged.morphs = {{"sourire é", std::vector(24, Vec3(0, 10, 0)), {}}};
        editedFragments() = packFragments(rigged, {});
        editLooks(m_level, {m_id}, [](Look& look) { look.mapping.offset.x() = 0.5F; });
        Notes notes;
        m_level = savedAndReopened(m_level, notes);
        QVERIFY(currentSource(node()));
        editLooks(m_level, {m_id}, [](Look& look) { look.project = true; });
        const Geometry geometry = unpackFragment(*fragments().at(0));
        QCOMPARE(geometry.morphs.at(0).name, "sourire é");
        PSY_COMPARE_NEAR(geometry.morphs[0].offsets.at(23), Vec3(0, 10, 0), 0.02);
        QVERIFY(geometry.influences.at(23).joints == rigged.influences[0].joints);
        QVERIFY_THROWS_EXCEPTION(Error, raise(top()));
    }

    void aResizedShapeKeepsItsIdsPaintAndGround() {
        m_id = addShape(m_level, rootNode, {.kind = ShapeKind::Room, .max = {900, 600, 900}}, {});
        const PolyMesh made = sourceOf(node()).mesh;
        const FaceIds half{made[7].triangleId(1)};
        paint(half);
        setGroundMaterial(m_level, m_id, polygonsFacing(-Vec3::UnitY()), 6);
        const auto underneath = countGround(6);
        const FaceIds all = MeshFaces(node()).all();
        QVERIFY(resizeShape(m_level, m_id, {Vec3::Zero(), Vec3(9000, 400, 3000)}));
        QCOMPARE(MeshFaces(node()).all(), all);
        QCOMPARE(sourceOf(node()).mesh.positions->size(), made.positions->size());
        QVERIFY(trianglesOf(*fragments().back()) == trianglesOf(node(), half));
        QCOMPARE(countGround(6), underneath);

        setShape(m_level, m_id, {.kind = ShapeKind::Cone});
        QVERIFY(MeshFaces(node()).all().front() > all.back());
        QCOMPARE(openEdgeCount(joinedGeometry(fragments())), 0);
    }

    void aShapeWhoseUvsWereLaidOutAnewIsNoShape() {
        m_id = addShape(m_level, rootNode, {}, {});
        editedFragments()[0].edit().uvScale /= 4;
        QVERIFY(!shapeOf(node()));
        paint(top());
        QVERIFY(!shapeOf(node()));
    }

    void aDamagedSourceCostsOnlyItself() {
        m_id = addShape(m_level, rootNode, {}, {});
        settle(Level(), m_level);
        const QTemporaryDir folder;
        saveLevelFile(m_level, folder.filePath("a.plb"));
        const QByteArray whole = readFile(folder.filePath("a.psyedit.json"));
        const std::tuple<QByteArray, QByteArray, bool> faults[] = {{"\"data\":\"", "\"data\":\"AAAA", true},
                                                                   {"\"slots\":[", "\"slots\":[7,", true},
                                                                   {"\"slots\":[", "\"slots\":[{},", false},
                                                                   {"\"fragments\":1", "\"fragments\":-1", false},
                                                                   {"\"fragments\":1", "\"fragments\":0", false}};
        for (const auto& [from, to, isNoted] : faults) {
            QVERIFY(whole.contains(from));
            writeFile(folder.filePath("a.psyedit.json"), QByteArray(whole).replace(from, to));
            Notes notes;
            m_level = readLevelFile(folder.filePath("a.plb"), notes);
            QCOMPARE(!notes.isEmpty(), isNoted);
            QVERIFY(!currentSource(node()));
            QVERIFY(shapeOf(node()));
            raise(top());
            QCOMPARE(std::round(volumeOf(collisionGeometry(node()))), 200.0 * 200 * 250);
        }
    }
};

PSY_TEST_SUITE(MeshSourceTest)

} // namespace psy::test

#include "mesh_source_test.moc"
