#include "core/base/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace psy::test {

/// Holds the source to the rules of docs/architecture.md.
class LayoutTest : public QObject {
    Q_OBJECT

    using Graph = QMap<QString, QSet<QString>>;

    static QString folderOf(const QString& path) { return path.section('/', 0, -2); }

    /// A folder includes only those before it, and itself.
    static qsizetype rankOf(const QString& path) {
        static const QStringList order =
            QString("core/base core/plb core/geometry core/texture core/octree core/mesh core/animation core/level "
                    "core/collision "
                    "core/install core/author core/logic core/lighting core/optimise core/exchange core/check "
                    "core/project core/mod "
                    "render editor/document editor/tools editor/shell editor/features app")
                .split(' ');
        return std::ranges::find_if(order, [&](const QString& folder) { return path.startsWith(folder + '/'); }) -
               order.begin();
    }

    /// The folders that are on a cycle, or lead to one.
    static QStringList cyclic(Graph graph) {
        const auto isSettled = [&](const Graph::iterator& entry) {
            return std::ranges::none_of(*entry, [&](const QString& used) { return graph.contains(used); });
        };
        for (auto entry = graph.begin(); entry != graph.end();) {
            entry = isSettled(entry) ? (graph.erase(entry), graph.begin()) : std::next(entry);
        }
        return graph.keys();
    }

    QStringList matching(const QString& folderPattern, const QString& pattern) const {
        QStringList found;
        for (const auto& [path, text] : m_sources.asKeyValueRange()) {
            if (const auto match = QRegularExpression(pattern).match(text);
                match.hasMatch() && path.contains(QRegularExpression(folderPattern))) {
                found.append(path + ": " + match.captured());
            }
        }
        return found;
    }

    void forEachInclude(const std::function<void(const QString& path, const QString& included)>& visit) const {
        for (const auto& [path, text] : m_sources.asKeyValueRange()) {
            for (const auto& match : QRegularExpression(R"re(#include "([^"]+/[^"]+)")re").globalMatch(text)) {
                visit(path, match.captured(1));
            }
        }
    }

    QMap<QString, QString> m_sources;

private Q_SLOTS:
    void initTestCase() {
        const QDir root(sourcePath("."));
        for (const char* top : {"core", "render", "editor", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                m_sources.insert(root.relativeFilePath(path), QString::fromUtf8(readFile(path)));
            }
        }
        QVERIFY(m_sources.contains("editor/document/document.h"));
    }

    void aFolderIncludesOnlyThoseBeforeIt() {
        QStringList wrong;
        forEachInclude([&](const QString& path, const QString& included) {
            if (rankOf(included) > rankOf(path) || rankOf(path) > rankOf("app/")) {
                wrong.append(path + " includes " + included);
            }
        });
        QCOMPARE(wrong.join('\n'), "");
    }

    void noFoldersIncludeEachOther() {
        QCOMPARE(cyclic({{"a", {"b"}}, {"b", {"c", "d"}}, {"c", {"a"}}, {"d", {}}}), (QStringList{"a", "b", "c"}));
        Graph graph;
        forEachInclude([&](const QString& path, const QString& included) {
            if (folderOf(path) != folderOf(included)) {
                graph[folderOf(path)].insert(folderOf(included));
            }
        });
        QCOMPARE(cyclic(graph).join(' '), "");
    }

    void documentsAndToolsUseNoWidgets() {
        const QStringList widgets =
            QDir(PSYEDIT_WIDGET_HEADERS).entryList({"Q*"}, QDir::Files, QDir::Name).filter(QRegularExpression("^Q"));
        QVERIFY(widgets.contains("QLabel"));
        QCOMPARE(
            matching("^(core|render|editor/(document|tools))/", "<QtWidgets/|#include <(" + widgets.join('|') + ")>")
                .join('\n'),
            "");
    }

    void thereIsNoNestedEventLoop() {
        QCOMPARE(matching("",
                          R"(QEventLoop|processEvents|(\.|->)exec\(|Q(File|Input|Color|Font)Dialog::get|QMenu::exec|)"
                          R"(QMessageBox::(about|critical|information|question|warning)\b)")
                     .join('\n'),
                 "");
    }

    void thereIsOneThreadPool() {
        QCOMPARE(matching("^(?!core/base/thread_pool)",
                          R"(std::(async|j?thread)\b|QThreadPool|QThread::create|QtConcurrent|setPriority)")
                     .join('\n'),
                 "");
    }
};

PSY_TEST_SUITE(LayoutTest)

} // namespace psy::test

#include "layout_test.moc"
