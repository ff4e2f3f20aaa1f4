#include "core/base/files.h"
#include "core/base/platform.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

namespace psy::test {

class TranslationTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text) {
        static const QRegularExpression placeholder(R"(%L?(\d+|n))");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found.append(match.captured());
        }
        found.sort();
        return found;
    }

private Q_SLOTS:
    void everyStringInTheCodeHasItsFrench() {
        const QTemporaryDir folder;
        const QString extracted = folder.filePath("extracted.ts");
        const Run run = runProgram(PSYEDIT_LUPDATE, {"-I", sourcePath("."), sourcePath("app"), sourcePath("core"),
                                                     sourcePath("render"), sourcePath("editor"), "-ts", extracted});
        QCOMPARE(run.status, 0);
        QTranslator french;
        QVERIFY(french.load(":/i18n/psyedit_fr.qm"));
        int strings = 0;
        QStringList faulty;
        for (QXmlStreamReader xml(readFile(extracted)); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                const QString english = xml.readElementText();
                const QString translated =
                    french.translate("psy::Tr", english.toUtf8().constData(), nullptr, english.contains("%n") ? 2 : -1);
                ++strings;
                if (translated.isEmpty() || placeholdersIn(translated) != placeholdersIn(english)) {
                    faulty.append(english);
                }
            }
        }
        QVERIFY(strings > 500);
        QVERIFY2(faulty.isEmpty(), qPrintable("Run ./dev translate, and translate:\n" + faulty.join('\n')));
    }

    void theProgramsSpeakTheChosenLanguage() {
        userSettings().setValue("language", "fr");
        QVERIFY(runCli({"info", dataPath("plb")}).errors.contains("n'est pas un fichier"));
    }
};

PSY_TEST_SUITE(TranslationTest)

} // namespace psy::test

#include "translation_test.moc"
