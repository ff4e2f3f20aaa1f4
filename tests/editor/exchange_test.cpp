#include "core/author/props.h"
#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/level/own_clips.h"
#include "core/level/queries.h"
#include "tests/core/logic/script/logic_level.h"
#include "tests/editor/animation/arm.h"
#include "tests/editor/logic/player.h"
#include "tests/support/models.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTimer>

namespace psy::test {

class ExchangeTest : public QObject {
    Q_OBJECT

    static void chooseNextFile(const QString& path) {
        QTimer::singleShot(0, [path] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QLineEdit*>()->setText(path);
            QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
        });
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theSelectionIsExported() {
        Driver driver(wallOfMaterials(3));
        driver.document().select({nodeNamed(driver.level(), "quad2")});
        chooseNextFile(m_folder.filePath("piece"));
        driver.trigger("file.exportSelectionGltf");
        Notes notes;
        const Level back = importModel(m_folder.filePath("piece.glb"), {}, notes);
        QCOMPARE(nodesOfKind(back, NodeKind::Mesh).size(), 1U);
        QCOMPARE(worldBounds(back, std::array{rootNode}).max(), Vec3(300, 100, 0));
        QCOMPARE(back.textures->size(), 1U);
    }

    void aChangedFileIsOneClickAway() {
        const auto writeTower = [&](float height) {
            ForeignGltf gltf;
            gltf.addNode("tower", boxGeometry({Vec3::Zero(), Vec3(100, height, 100)}));
            return gltf.save(m_folder.filePath("castle.glb"));
        };
        Driver driver;
        driver.workspace().files().import({writeTower(100)});
        const auto height = [&] { return driver.level()[nodeNamed(driver.level(), "tower")].extent.max().y(); };
        auto& button = driver.widget<QPushButton>("reimport");
        for (const float wanted : {300.0F, 500.0F}) {
            QTest::qWait(350);
            QVERIFY(!button.isVisible());
            writeTower(wanted);
            QTRY_VERIFY(button.isVisible());
            QTest::mouseClick(&button, Qt::LeftButton);
            QCOMPARE(height(), wanted);
        }
        driver.trigger("edit.undo");
        QCOMPARE(height(), 300);
    }

    void aRigBringsItsClipsAndTakesMore() {
        Driver driver;
        driver.workspace().files().import({dataPath("blender/rig.glb")});
        driver.document().select({nodeNamed(driver.level(), "Body")});
        driver.trigger("panel.animation");
        const QAbstractItemModel& listed = *driver.widget<QAbstractItemView>("clipList").model();
        QTRY_COMPARE(listed.rowCount(), 4);

        writeFile(m_folder.filePath("more.fbx"), readFile(dataPath("blender/rig.fbx")));
        chooseNextFile(m_folder.filePath("more.fbx"));
        driver.trigger("clips.import");
        QTRY_COMPARE(listed.rowCount(), 8);
        driver.trigger("edit.undo");
        QTRY_COMPARE(listed.rowCount(), 4);
        driver.trigger("edit.redo");

        QVERIFY(driver.saveTo(m_folder.filePath("stage.plb")));
        QVERIFY(QFile::remove(m_folder.filePath("more.fbx")));
        driver.reset({});
        QVERIFY(driver.open(m_folder.filePath("stage.plb")));
        QCOMPARE(ownClips(driver.level()).list.size(), 8U);
        QCOMPARE(ownClips(driver.level()).find("Anims/more/Grow.jan")->clip().seconds(), 0.4F);
    }

    void thePlaytestShowsTheClipThatARulePlays_data() {
        QTest::addColumn<QString>("actor");
        for (const char* actor : {"mesh", "mesh with a script", "entity with a model"}) {
            QTest::newRow(actor) << actor;
        }
    }
    void thePlaytestShowsTheClipThatARulePlays() {
        QFETCH(QString, actor);
        LogicLevel made;
        const Vec3 shoulder(-200, 40, 300);
        NodeId id = noNode;
        if (actor == "entity with a model") {
            Level model;
            arm::add(model, arm::mesh());
            writeFile(m_folder.filePath("arm.plb"), bytesOf(model));
            id = addProp(made.level, rootNode, "arm.plb", LogicLevel::at(shoulder));
        } else {
            plb::MeshBody mesh = arm::mesh(shoulder);
            if (actor != "mesh") {
                mesh.flags = plb::MeshBody::hasScriptFlag;
                mesh.scriptClass = "Global.Props.Geometry";
            }
            id = arm::add(made.level, mesh);
        }
        arm::giveClips(made.level);
        made.atStart({made.takes(1), {.verb = Verb::PlayClip, .targets = refsTo({id}), .text = "anims/arm/bend"}});
        Driver driver;
        driver.documents().add(made.level, {.source = m_folder.filePath("level.plb")}, &driver.document());
        const auto isArm = [&](const Vec3& point) {
            const QColor colour = driver.colourAt(shoulder + point);
            return colour.red() > 2 * colour.green();
        };
        WindowPlayer player(driver);
        player.start();
        player.wait(0.5F);
        QVERIFY(isArm({350, 0, -30}) && !isArm({200, 170, -30}));
        player.wait(2);
        QVERIFY(!isArm({350, 0, -30}) && isArm({200, 170, -30}));
    }

    void aRigIsExportedWithTheClipsThatAreTicked() {
        Driver driver;
        driver.workspace().files().import({dataPath("blender/rig.glb")});
        driver.document().select({nodeNamed(driver.level(), "Body")});
        driver.trigger("clips.export");
        QTRY_VERIFY(qobject_cast<QDialog*>(QApplication::activeModalWidget()));
        QWidget* chooser = QApplication::activeModalWidget();
        auto* search = chooser->findChild<QLineEdit*>();
        QTest::keyClicks(search, "RIG wa");
        for (QPushButton* button : chooser->findChildren<QPushButton*>()) {
            if (button->text() == "Tick None") {
                button->click();
            }
        }
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_VERIFY(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()));
        chooseNextFile(m_folder.filePath("body"));
        QTRY_VERIFY(QFileInfo::exists(m_folder.filePath("body.glb")));
        Notes notes;
        const Level back = importModel(m_folder.filePath("body.glb"), {}, notes);
        QCOMPARE(ownClips(back).list.size(), 2U);
        QVERIFY(ownClips(back).find("Anims/body/Grow") && ownClips(back).find("Anims/body/_con"));
    }

    void anAtlasShowsItsFiguresAndLooksTheSame() {
        Driver driver(wallOfMaterials(110));
        driver.views().frame(worldBounds(driver.level(), std::array{rootNode}));
        driver.settle();
        const QImage before = driver.workspace().viewport().grabFramebuffer();
        driver.trigger("optimise.atlas");
        auto& figures = driver.widget<QTableWidget>("costFigures");
        QTRY_VERIFY(figures.item(0, 1));
        QCOMPARE(figures.item(0, 0)->text(), "110");
        QCOMPARE(figures.item(0, 1)->text(), "1");
        QTest::mouseClick(figures.window()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Mesh).size(), 1U);
        driver.settle();

        const QImage after = driver.workspace().viewport().grabFramebuffer();
        int coloured = 0;
        int far = 0;
        double total = 0;
        for (int pixel = 0; pixel < before.width() * before.height(); ++pixel) {
            const QColor was = before.pixelColor(pixel % before.width(), pixel / before.width());
            const QColor now = after.pixelColor(pixel % before.width(), pixel / before.width());
            const int difference = std::max({std::abs(was.red() - now.red()), std::abs(was.green() - now.green()),
                                             std::abs(was.blue() - now.blue())});
            coloured += was.saturation() > 100 ? 1 : 0;
            far += difference > 16 ? 1 : 0;
            total += difference;
        }
        // The tolerance that docs/import-export.md states.
        QVERIFY(coloured > 20000);
        QVERIFY2(total / coloured < 3 && far < coloured / 100,
                 qPrintable(QString("%1 %2 %3").arg(total / coloured).arg(far).arg(coloured)));
        driver.trigger("edit.undo");
        QCOMPARE(nodesOfKind(driver.level(), NodeKind::Mesh).size(), 110U);
    }
};

PSY_TEST_SUITE(ExchangeTest)

} // namespace psy::test

#include "exchange_test.moc"
