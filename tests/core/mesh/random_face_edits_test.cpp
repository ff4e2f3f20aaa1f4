#include "core/author/face_edits.h"
#include "core/author/material_edits.h"
#include "core/author/shape_edits.h"
#include "core/collision/polygon_edits.h"
#include "core/level/transform_edits.h"
#include "core/octree/surface.h"
#include "tests/core/mesh/faces.h"
#include "tests/support/fixtures.h"
#include "tests/support/solids.h"
#include "tests/support/suite.h"

#include <numeric>
#include <random>

namespace psy::test {

class RandomFaceEditsTest : public QObject {
    Q_OBJECT

    Level m_level;
    NodeId m_id = noNode;
    std::mt19937 m_random;

    const Node& node() const { return m_level[m_id]; }
    /// Not std's distributions, which differ between libraries.
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(m_random() % 100003) / 100003;
    }
    Vec3 offset(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    FaceIds someFaces() {
        const FaceIds all = MeshFaces(node()).all();
        std::set<FaceId> some;
        for (auto left = m_random() % 3 + 1; left > 0; --left) {
            some.insert(all[m_random() % all.size()]);
        }
        return {some.begin(), some.end()};
    }
    /// An even seed gives a shape, and an odd one a mesh that has no source.
    void start(int seed, ShapeKind kind) {
        m_random.seed(seed);
        m_level = Level();
        m_id = addShape(m_level, rootNode, {.kind = kind, .max = {700, 500, 600}, .sides = 10, .steps = 4}, {});
        if (seed % 2 == 1) {
            m_level.edit(m_id).components = {};
        }
    }
    void reopen() {
        Notes notes;
        const QString name = node().name();
        m_level = savedAndReopened(m_level, notes);
        m_id = nodeNamed(m_level, name);
        QCOMPARE(notes, Notes());
    }
    static std::vector<std::array<float, 9>> sorted(const Geometry& geometry) {
        std::vector<std::array<float, 9>> all;
        for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
            if (const auto [a, b, c] = geometry.triangle(face); hasArea({a, b, c})) {
                all.push_back({a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z()});
            }
        }
        std::sort(all.begin(), all.end());
        return all;
    }
    /// The vertices of each face, which do not depend on where it is or which way round.
    std::map<FaceId, std::set<VertexId>> facesById() const {
        const PolyMesh mesh = sourceOf(node()).mesh;
        std::map<FaceId, std::set<VertexId>> all;
        for (const Face& face : *mesh.faces) {
            for (const Corner& corner : mesh.cornersOf(face)) {
                all[face.id].insert(corner.vertex);
            }
        }
        return all;
    }

    /// Returns the faces that have been given new vertices.
    FaceIds editAtRandom() {
        FaceIds faces = someFaces();
        const Box3 was = boxAround(node(), faces);
        const Vec3 step = offset(60);
        switch (m_random() % 8) {
        case 0:
        case 1:
            extrudeFaces(m_level, {m_id, faces}, step);
            [&] { PSY_COMPARE_NEAR(boxAround(node(), faces).min(), was.min() + step, 0.001); }();
            return faces;
        case 2:
        case 3:
            moveFaces(m_level, {m_id, faces}, step);
            [&] { PSY_COMPARE_NEAR(boxAround(node(), faces).max(), was.max() + step, 0.001); }();
            break;
        case 4:
            transformFaces(m_level, {m_id, faces}, composeTransform(step, step / 500, Vec3::Ones() + offset(0.1F)));
            break;
        case 5:
            editLooks(m_level, {m_id, faces}, [&](Look& look) {
                look.material.colour[0] = static_cast<float>(m_random() % 3) / 2;
                look.mapping.tiling.x() = static_cast<float>(1 + m_random() % 2);
                look.project = m_random() % 4 == 0;
            });
            break;
        case 6:
            editLooks(m_level, {m_id}, [&](Look& look) { look.mapping.offset = step.head<2>(); });
            break;
        default:
            transformContents(m_level, m_id, Affine(Eigen::Scaling(-1.0F, 1.0F, 1.0F)));
        }
        return {};
    }

private Q_SLOTS:
    void idsLastAndSolidsStayClosed() {
        using enum ShapeKind;
        for (int seed = 0; seed < 12; ++seed) {
            start(seed, std::array{Box, Stairs, Cylinder, Cone, Arch, Room}[seed / 2]);
            std::vector<u32> polygons(node().collision()->polygons.size());
            std::iota(polygons.begin(), polygons.end(), 0);
            setGroundMaterial(m_level, m_id, polygons, 7);
            for (int round = 1; round <= 60; ++round) {
                const auto before = facesById();
                const FaceIds lifted = editAtRandom();
                if (round % 15 == 0) {
                    reopen();
                }
                QVERIFY(currentSource(node()) || round < 5);
                const auto after = facesById();
                // A mirror of a mesh that has no source yet gives other geometry, and so other ids.
                for (const auto& [id, vertices] : currentSource(node()) ? before : after) {
                    QVERIFY(after.contains(id));
                    QVERIFY(after.at(id) == vertices || std::count(lifted.begin(), lifted.end(), id) == 1);
                }
                const Geometry drawn = joinedGeometry(node().mesh()->fragments);
                QCOMPARE(openEdgeCount(drawn), 0);
                QVERIFY(sorted(drawn) == sorted(collisionGeometry(node())));
            }
            for (const plb::Polygon& polygon : node().collision()->polygons) {
                QCOMPARE(groundMaterialOf(polygon.surface), 7U);
            }
            settle(Level(), m_level);
            QCOMPARE(faultsIn(seed % 6 == 1 ? plbcheck(m_level) : QJsonObject()), "");
        }
    }

    void anIdIsNeverUsedAgain() {
        start(1, ShapeKind::Stairs);
        std::set<FaceId> gone;
        for (int round = 0; round < 40; ++round) {
            const FaceIds doomed{MeshFaces(node()).all().back()};
            deleteFaces(m_level, {m_id, doomed});
            gone.insert(doomed[0]);
            if (round % 10 == 0) {
                reopen();
            }
            extrudeFaces(m_level, {m_id, someFaces()}, offset(50));
            QVERIFY(trianglesOf(node(), FaceIds(gone.begin(), gone.end())).empty());
        }
    }

    void hundredsOfEditsAndBackLeaveNoDrift() {
        using enum ShapeKind;
        for (int seed = 0; seed < 4; ++seed) {
            start(seed, seed < 2 ? Box : Ramp);
            const Geometry first = joinedGeometry(node().mesh()->fragments);
            for (int round = 1; round <= 100; ++round) {
                const FaceIds faces = someFaces();
                const Vec3 step = offset(80).array().round();
                moveFaces(m_level, {m_id, faces}, step);
                editLooks(m_level, {m_id}, [&](Look& look) {
                    look.mapping = {Vec2(between(0.01F, 3), between(0.01F, 3)), Vec2(between(-20, 20), 0.3F)};
                });
                if (round % 25 == 0) {
                    reopen();
                }
                moveFaces(m_level, {m_id, faces}, -step);
            }
            editLooks(m_level, {m_id}, [](Look& look) { look.mapping = {}; });
            const Geometry last = joinedGeometry(node().mesh()->fragments);
            QCOMPARE(last.indices.size(), first.indices.size());
            for (std::size_t corner = 0; corner < first.indices.size(); ++corner) {
                const u32 was = first.indices[corner], is = last.indices[corner];
                QCOMPARE(last.positions[is], first.positions[was]);
                PSY_COMPARE_NEAR(last.normals[is], first.normals[was], 0.002);
                // A few steps of the stored form.
                QVERIFY((last.uvSets[0][is] - first.uvSets[0][was]).norm() < 5e-4F);
            }
        }
    }
};

PSY_TEST_SUITE(RandomFaceEditsTest)

} // namespace psy::test

#include "random_face_edits_test.moc"
