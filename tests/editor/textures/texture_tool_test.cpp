#include "core/author/shape_edits.h"
#include "core/author/texturing/texture_locking.h"
#include "core/level/settle.h"
#include "core/project/new_level.h"
#include "editor/document/selection_edits.h"
#include "editor/features/textures/texture_tool.h"
#include "editor/shell/number_field.h"
#include "tests/editor/driver.h"
#include "tests/support/drawn_uvs.h"

#include <QTemporaryDir>
#include <QToolButton>

namespace psy::test {

class TextureToolTest : public QObject {
    Q_OBJECT

    /// A block of 630 by 400 by 500, seen from above its front right corner, with the tool on its front.
    struct Bench : Driver {
        static Level block() {
            Level level;
            addShape(level, rootNode, {.min = {-300, 0, -500}, .max = {330, 400, 0}}, checkMaterial(level));
            psy::settle(Level(), level);
            return level;
        }
        Bench() : Driver(block()) {
            views().frame({Vec3(-300, 0, -500), Vec3(330, 400, 0)});
            settle();
            key(Qt::Key_T, Qt::ShiftModifier);
            click(pixelOf({220, 80, 0}));
        }
        NodeId box() { return nodeNamed(level(), "box"); }
        Vec2 uv(const Vec3& point, const Vec3& normal = Vec3::UnitZ()) {
            return drawnUvAt(level(), box(), point, normal);
        }
        Vec2 handle(int id) {
            const auto all = dynamic_cast<TextureTool&>(views().tool()).handles(views().camera());
            const std::vector<Vec2>& pixels = std::ranges::find(all, id, &Handle::id)->pixels;
            return pixels[id == TextureTool::turn ? 36 : pixels.size() - 1];
        }
        void dragAndType(const Vec2& from, const QString& amount) {
            press(from);
            hover(from + Vec2(12, 0));
            type(amount);
            key(Qt::Key_Return);
            release(from);
        }
    };

private Q_SLOTS:
    void aDragIsPreviewedUndoneAndSaved() {
        Bench ui;
        QVERIFY(!ui.document().isModified());
        ui.press(ui.pixelOf({220, 80, 0}));
        ui.hover(ui.pixelOf({270, 105, 0}), Qt::ControlModifier);
        QVERIFY(ui.document().isPreviewing());
        PSY_COMPARE_UV(ui.uv({50, 25, 0}), Vec2(0, 0));
        ui.release(ui.pixelOf({270, 105, 0}), Qt::ControlModifier);
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!ui.document().isModified());
        PSY_COMPARE_UV(ui.uv({50, 25, 0}), Vec2(0.25F, -0.125F));
        ui.document().redo();

        const QTemporaryDir folder;
        QVERIFY(ui.saveTo(folder.filePath("a.plb")));
        ui.reset({});
        QVERIFY(ui.open(folder.filePath("a.plb")));
        ui.document().select({ui.box()});
        ui.document().edit("move", transformSelection(Affine(Eigen::Translation3f(10, 0, 0))));
        PSY_COMPARE_UV(ui.uv({60, 25, 0}), Vec2(0, 0));
        PSY_COMPARE_UV(ui.uv({50, 400, -100}, Vec3::UnitY()), Vec2(0.25F, -0.5F));
    }

    void handlesTakeTypedAmounts() {
        Bench ui;
        // Both leave the middle of the face, (15, 200), as it was.
        const Vec2 middle(0.075F, -1);
        ui.dragAndType(ui.handle(TextureTool::scaleWidth), "2");
        PSY_COMPARE_UV(ui.uv({115, 250, 0}), middle + Vec2(0.25F, -0.25F));
        ui.dragAndType(ui.handle(TextureTool::turn), "90");
        PSY_COMPARE_UV(ui.uv({-35, 300, 0}), middle + Vec2(0.25F, -0.25F));
        Q_EMIT ui.widget<NumberField>("textureTurn0").typed(-90);
        ui.key(Qt::Key_Right, Qt::ShiftModifier);
        PSY_COMPARE_UV(ui.uv({115, 250, 0}), middle + Vec2(0.125F, -0.25F));
    }

    void clicksAlignToAnEdgeAndCarryOver() {
        Bench ui;
        ui.click(ui.pixelOf({200, 0, 0}));
        PSY_COMPARE_UV(ui.uv({-250, 50, 0}), Vec2(0.25F, -0.25F));
        ui.click(ui.pixelOf({330, 100, -250}), Qt::ControlModifier);
        PSY_COMPARE_UV(ui.uv({330, 50, -20}, Vec3::UnitX()), Vec2(650.0F / 200, -0.25F));
        PSY_COMPARE_NEAR(ui.workspace().state<FaceSelection>().normal(), Vec3::UnitX(), 1e-5);
    }

    void theButtonFitsAndTheLockHolds() {
        Bench ui;
        ui.key(Qt::Key_Q);
        ui.document().select({ui.box()});
        ui.key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isTextureLocked(ui.level(), ui.box()) && ui.workspace().actions().find("texture.lock")->isChecked());
        ui.document().edit("move", transformSelection(Affine(Eigen::Translation3f(300, 0, 0))));
        PSY_COMPARE_UV(ui.uv({350, 50, 0}), Vec2(0.25F, -0.25F));
        ui.widget<QToolButton>("button.texture.fit").click();
        PSY_COMPARE_UV(ui.uv({63, 300, 0}), Vec2(0.1F, 0.25F));
    }

    void theEyedropperGivesTheSelectionAnotherFacesLook() {
        Bench ui;
        ui.document().edit("tint", [box = ui.box(), front = ui.workspace().state<FaceSelection>().faces()](Edit& edit) {
            editLooks(edit.level, {box, front}, [](Look& look) { look.mapping.tiling = {3, 3}; });
        });
        ui.click(ui.pixelOf({330, 100, -250}));
        ui.trigger("texture.pick");
        ui.click(ui.pixelOf({0, 100, 0}));
        PSY_COMPARE_UV(ui.uv({330, 50, -20}, Vec3::UnitX()), Vec2(0.3F, -0.75F));
        QCOMPARE(ui.views().toolId(), "tool.texture");
    }
};

PSY_TEST_SUITE(TextureToolTest)

} // namespace psy::test

#include "texture_tool_test.moc"
