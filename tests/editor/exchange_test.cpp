#include "core/exchange/import.h"
#include "core/level/queries.h"
#include "tests/editor/driver.h"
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
