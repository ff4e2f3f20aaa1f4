#include "core/author/texturing/texture_alignment.h"
#include "core/author/texturing/texture_carrying.h"
#include "core/base/error.h"
#include "tests/core/texturing/textured_level.h"
#include "tests/support/suite.h"

namespace psy::test {

class TextureAlignmentTest : public QObject {
    Q_OBJECT

    /// A board of 300 by 150, whose front has its top left corner at (30, 170, 0).
    struct Board : TexturedLevel {
        explicit Board(bool isImported = false) {
            const Vec3 min(30, 20, -10), max(330, 170, 0);
            id = isImported ? addMesh(level, "board", boxGeometry({min, max})) : add(min, max);
            paint({id}, isImported ? wide : square);
        }
        void apply(auto change, auto... arguments) {
            edit([&] { change(level, side(id), arguments...); });
        }
        void fit(Fit how = Fit::Both, const Vec2& repeats = Vec2::Ones()) { apply(fitTextures, how, repeats); }
        Vec2 topLeft() const { return uv(id, {30, 170, 0}); }
        Vec3 across() const { return uvStep(id, {30, 170, 0}, {330, 170, 0}); }
        Vec3 down() const { return uvStep(id, {30, 170, 0}, {30, 20, 0}); }

        NodeId id;
    };
    static void expectLaid(const Board& board, const Vec2& topLeft, const Vec3& across, const Vec3& down) {
        PSY_COMPARE_UV(board.topLeft(), topLeft);
        PSY_COMPARE_NEAR(board.across(), across, 3e-3);
        PSY_COMPARE_NEAR(board.down(), down, 3e-3);
        QCOMPARE(board.level[board.id].mesh()->fragments.size(), 1U);
    }
    static constexpr std::nullopt_t middle = std::nullopt;

private Q_SLOTS:
    void fitsInOneStep() {
        for (const bool isImported : {false, true}) {
            Board board(isImported);
            const plb::Collision* collision = board.level[board.id].collision();
            board.paint({board.id}, Board::wide);
            board.edit([&] { fitTextures(board.level, {board.id}, Fit::Both); });
            expectLaid(board, {0, 0}, {1, 0, 0}, {0, 1, 0});
            // Seen from behind, the image starts at the other end.
            PSY_COMPARE_NEAR(board.uvStep(board.id, {330, 170, -10}, {30, 20, -10}, -Vec3::UnitZ()), Vec3(1, 1, 0),
                             3e-3);
            QCOMPARE(board.level[board.id].collision(), collision);
            QCOMPARE(shapeOf(board.level[board.id]).has_value(), !isImported);
        }
    }

    void fitsOneWayOrSeveralTimes() {
        Board board;
        board.fit(Fit::Both, {3, 2});
        expectLaid(board, {0, 0}, {3, 0, 0}, {0, 2, 0});
        board.fit(Fit::Width);
        expectLaid(board, {0, 0}, {1, 0, 0}, {0, 0.5F, 0});
        board.fit(Fit::Height);
        expectLaid(board, {0, 0}, {2, 0, 0}, {0, 1, 0});
        QVERIFY_THROWS_EXCEPTION(Error, board.fit(Fit::Both, {0, 1}));
    }

    void fitsACrookedBoardAndARug() {
        Board board;
        const Affine lean = composeTransform({500, 0, 0}, {0, 0.7F, 0.3F}, Vec3::Ones());
        board.transform(board.id, lean);
        board.fit();
        const Vec3 normal = lean.linear() * Vec3::UnitZ();
        PSY_COMPARE_UV(board.uv(board.id, lean * Vec3(105, 140, 0), normal), Vec2(0.25F, 0.2F));

        const NodeId rug = board.add({0, 0, 0}, {100, 2, 200});
        board.paint({rug}, Board::wide);
        board.edit([&] { fitTextures(board.level, {rug}, Fit::Both); });
        PSY_COMPARE_NEAR(board.uvStep(rug, {50, 2, 0}, {50, 2, 200}, Vec3::UnitY()).cwiseAbs(), Vec3(1, 0, 0), 3e-3);
    }

    void turnsFlipsScalesAndShifts() {
        for (const bool isImported : {false, true}) {
            Board board(isImported);
            board.fit();
            // The image is 300 by 150 about (180, 95), and its right now points up.
            board.apply(turnTextures, 90, middle);
            expectLaid(board, {0.75F, -0.5F}, {0, 2, 0}, {-0.5F, 0, 0});
            board.fit();
            expectLaid(board, {1, 0}, {0, 1, 0}, {-1, 0, 0});
            board.apply(turnTextures, -90, middle);
            board.fit();
            board.apply(shiftTextures, Vec2(0.25F, 0.1F));
            expectLaid(board, {-0.25F, -0.1F}, {1, 0, 0}, {0, 1, 0});
            board.apply(scaleTextures, Vec2(-1, 1), middle);
            expectLaid(board, {0.75F, -0.1F}, {-1, 0, 0}, {0, 1, 0});
            board.apply(scaleTextures, Vec2(2, 4), Vec3(30, 170, 0));
            expectLaid(board, {0.75F, -0.1F}, {-0.5F, 0, 0}, {0, 0.25F, 0});
        }
        Board board;
        board.apply(turnTextures, 30, Vec3(0, 0, 0));
        const float cosine = std::sqrt(3.0F) / 2;
        PSY_COMPARE_UV(board.uv(board.id, {200 * cosine, 100, 0}), Vec2(1, 0));
    }

    void justifies() {
        Board board;
        const std::array<std::pair<Justify, Vec2>, 5> steps{{{Justify::Left, {0, -0.85F}},
                                                             {Justify::Top, {0, 0}},
                                                             {Justify::Right, {-0.5F, 0}},
                                                             {Justify::Bottom, {-0.5F, 0.25F}},
                                                             {Justify::Centre, {-0.25F, 0.125F}}}};
        for (const auto& [to, topLeft] : steps) {
            board.apply(justifyTextures, to);
            expectLaid(board, topLeft, {1.5F, 0, 0}, {0, 0.75F, 0});
        }
    }

    void alignsToAnEdgeAndResets() {
        Board board;
        // It stands on the right edge, so its own right points up and its bottom left corner is at (330, 20).
        board.apply(alignTextures, std::nullopt);
        expectLaid(board, {0.75F, -0.5F}, {0, 1.5F, 0}, {-0.75F, 0, 0});
        board.apply(alignTextures, Segment{Vec3(330, 20, 0), Vec3(30, 20, 0)});
        expectLaid(board, {0, 0.25F}, {1.5F, 0, 0}, {0, 0.75F, 0});
        board.apply(resetTextures);
        board.move(board.id, {-10, 0, 0});
        PSY_COMPARE_UV(board.topLeft(), Vec2(0.15F, -0.85F));
    }

    void whatWasLaidByHandOutlastsMovesParametersAndReopening() {
        Board board;
        board.fit();
        board.edit([&] { shiftTextures(board.level, board.side(board.id, Vec3::UnitY()), {0.1F, 0}); });
        Notes notes;
        board.level = savedAndReopened(board.level, notes);
        board.move(board.id, {-30, -20, 0});
        board.paint({board.id}, Board::wide);
        board.edit([&] { resizeShape(board.level, board.id, {Vec3(-150, 0, -5), Vec3(250, 400, 5)}); });
        PSY_COMPARE_UV(board.uv(board.id, {100, 300, 0}), Vec2(0.25F, 0.25F));
        PSY_COMPARE_UV(board.uv(board.id, {370, 400, -4}, Vec3::UnitY()), Vec2(1.9F, -0.02F));
    }

    void aLabelGoesOnceRoundACylinder() {
        TexturedLevel scene;
        const NodeId tin = scene.add({-100, 0, -100}, {100, 300, 100}, ShapeKind::Cylinder);
        const Vec2 wrapped = scene.uv(tin, {0, 50, 100});
        scene.edit([&] { fitTextures(scene.level, {tin}, Fit::Both); });
        PSY_COMPARE_UV(scene.uv(tin, {100, 75, 0}, Vec3::UnitX()) - scene.uv(tin, {0, 150, 100}), Vec2(0.25F, 0.25F));
        scene.edit([&] { resetTextures(scene.level, {tin}); });
        PSY_COMPARE_UV(scene.uv(tin, {0, 50, 100}), wrapped);
    }

    void aMapCoversASphereAndIsReset() {
        TexturedLevel scene;
        const NodeId globe = scene.add({-300, 0, -300}, {300, 600, 300}, ShapeKind::Sphere);
        const auto uvArea = [&] {
            float area = 0;
            const plb::Fragment& fragment = *scene.level[globe].mesh()->fragments.at(0);
            forEachTriangle(fragment, [&](u16 a, u16 b, u16 c) {
                const Vec2 first = uvAt(fragment, b, 0) - uvAt(fragment, a, 0),
                           second = uvAt(fragment, c, 0) - uvAt(fragment, a, 0);
                area += std::abs(first.x() * second.y() - first.y() * second.x()) / 2;
            });
            return area;
        };
        const float wrapped = uvArea();
        scene.edit([&] { fitTextures(scene.level, {globe}, Fit::Both); });
        // The triangles at the poles leave half of their rows unused.
        QVERIFY2(uvArea() > 0.8F && uvArea() < 1.001F, qPrintable(QString::number(uvArea())));
        scene.edit([&] { resetTextures(scene.level, {globe}); });
        QVERIFY(std::abs(uvArea() / wrapped - 1) < 1e-3F && shapeOf(scene.level[globe]));
    }

    void anImportedCurveKeepsItsVertices() {
        TexturedLevel scene;
        const NodeId ground = addMesh(scene.level, "ground", terrainGeometry(8));
        const auto uvSpan = [&] {
            Eigen::AlignedBox2f span;
            const plb::Fragment& fragment = *scene.level[ground].mesh()->fragments.at(0);
            for (std::size_t vertex = 0; vertex < fragment.vertices.size(); ++vertex) {
                span.extend(uvAt(fragment, vertex, 0));
            }
            return span;
        };
        scene.paint({ground}, TexturedLevel::square);
        scene.edit([&] { fitTextures(scene.level, {ground}, Fit::Both, {2, 3}); });
        QVERIFY(uvSpan().sizes().isApprox(Vec2(2, 3), 1e-3F));
        QCOMPARE(scene.level[ground].mesh()->fragments[0]->vertices.size(), 81U);
    }

    void bricksRunOnRoundACorner() {
        TexturedLevel scene;
        const NodeId house = scene.add({0, 0, -270}, {330, 200, 0}), shed = scene.add({330, 0, -500}, {400, 200, -270});
        const Vec3 east = Vec3::UnitX(), back = -Vec3::UnitZ();
        scene.edit([&] { continueTextures(scene.level, scene.side(house, east)); });
        // The walls at both of its ends are as good, so it is enough that it meets one.
        const Vec2 atFront = scene.uv(house, {330, 50, 0}, east) - scene.uv(house, {330, 50, 0});
        const Vec2 atBack = scene.uv(house, {330, 50, -270}, east) - scene.uv(house, {330, 50, -270}, back);
        QVERIFY(std::min(partOfRepeat(atFront).norm(), partOfRepeat(atBack).norm()) < 3e-3F);

        scene.paint({shed}, TexturedLevel::wide);
        scene.edit([&] { carryTexture(scene.level, scene.side(house), scene.side(house, east)); });
        PSY_COMPARE_UV(scene.uv(house, {330, 50, -100}, east), Vec2(430.0F / 200, -0.25F));
        scene.edit([&] { carryTexture(scene.level, scene.side(house, east), scene.side(shed)); });
        PSY_COMPARE_UV(scene.uv(shed, {380, 50, -270}), Vec2(650.0F / 200, -0.25F));
        QCOMPARE(lookOf(scene.level, scene.side(shed))->material.textures.at(0), TexturedLevel::square);
        scene.move(house, {17, 0, 0});
        PSY_COMPARE_UV(scene.uv(house, {347, 50, 0}, east), scene.uv(house, {347, 50, 0}));
    }
};

PSY_TEST_SUITE(TextureAlignmentTest)

} // namespace psy::test

#include "texture_alignment_test.moc"
