#include "core/base/error.h"
#include "core/base/files.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace psy::test {

class SerializerTest : public QObject {
    Q_OBJECT

    static QByteArray everyField() { return readFile(dataPath("plb/every_field_319.plb")); }
    static QString errorOf(QByteArrayView bytes) {
        try {
            plb::read(bytes);
        } catch (const Error& error) {
            return error.message();
        }
        return {};
    }

private Q_SLOTS:
    void samplesComeBackByteForByte() {
        const QFileInfoList files = QDir(dataPath("plb")).entryInfoList({"*.plb"});
        QCOMPARE(files.size(), 9);
        for (const QFileInfo& file : files) {
            QVERIFY2(bytesOf(sampleLevel(file.baseName())) == readFile(file.filePath()), qPrintable(file.fileName()));
        }
    }

    void fieldsHaveTheValuesOfTheSecondReader() {
        const plb::Scene scene = plb::read(everyField());
        const plb::Mesh& crate = scene.root.meshes[1];
        QCOMPARE(crate.name.text, "café crate");
        QCOMPARE(crate.position, Vec3(1500, 150, 800));
        QCOMPARE(crate.scriptClass.text, "Global.Props.Geometry");
        QCOMPARE(scene.root.meshes[0].triggers[1].name.text, "tv_floor");
        QCOMPARE((*scene.root.meshes[0].collision)->polygons.size(), 1164U);
        QCOMPARE(scene.root.entities[1].editVars->text, "self.startCollidee=0");
    }

    void truncationNamesTheRecordAndOffset() {
        const QString message = errorOf(readFile(dataPath("plb/hills.plb")).left(2000));
        QVERIFY2(message.startsWith("root > mesh 'ground' > fragment 0: ") && message.contains("offset"),
                 qPrintable(message));
        const QByteArray bytes = everyField();
        for (qsizetype size = 0; size < bytes.size(); size += 97) {
            QVERIFY(errorOf(bytes.left(size)).contains("offset"));
        }
    }

    void oldVersionsAreRefusedByNumber() {
        QVERIFY(errorOf(everyField().replace(4, 2, "\x2f\x01")).contains("version 303"));
    }

    void aHugeCountIsRefused() {
        QVERIFY(errorOf(everyField().replace(12, 4, "\xff\xff\xff\xff")).contains("more than the file can hold"));
    }

    void damagedFilesAreRefusedOrComeBackTheSame() {
        std::mt19937 random(1);
        const QByteArray original = everyField() + "trailing";
        const std::vector<plb::Field> fields = plb::inspect(original).fields;
        int accepted = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray bytes = original;
            const plb::Field& field = fields[random() % fields.size()];
            bytes[std::min(field.offset + qsizetype(random() % 8), bytes.size() - 1)] =
                static_cast<char>(random() % 2 * random());
            if (errorOf(bytes).isEmpty()) {
                ++accepted;
                QVERIFY2(bytesOf(levelFromScene(plb::read(bytes))) == bytes, field.label);
            }
        }
        QVERIFY(accepted > 1000);
    }

    void inspectionCoversEveryByteOnce() {
        const QByteArray bytes = everyField();
        const std::vector<plb::Field> fields = plb::inspect(bytes).fields;
        qsizetype at = 0;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            QCOMPARE(fields[index].offset, at);
            if (index + 1 == fields.size() || fields[index + 1].depth <= fields[index].depth) {
                at += fields[index].size;
            }
        }
        QCOMPARE(at, bytes.size());
    }

    void namesOutsideLatin1AreNotWritten() {
        plb::Scene scene;
        scene.root.name = "木";
        QVERIFY_THROWS_EXCEPTION(Error, plb::write(scene));
    }
};

PSY_TEST_SUITE(SerializerTest)

} // namespace psy::test

#include "serializer_test.moc"
