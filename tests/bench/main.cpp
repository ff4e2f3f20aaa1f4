#include "core/base/platform.h"
#include "editor/shell/theme.h"
#include "render/renderer.h"
#include "tests/bench/stopwatch.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTextStream>

/// psyedit-bench MODE FILE SCRATCH: one process of bench.py.
int main(int argc, char** argv) {
    using namespace psy::bench;
    const std::map<std::string, Figures (*)(const QString&, const QString&)> modes{
        {"editing", timeEditing},     {"opening", timeOpening},   {"features", timeFeatures},
        {"overlays", timeOverlays},   {"playing", timePlaying},   {"rules", timeRules},
        {"shapes", timeShapes},       {"trees", timeTrees},       {"assimp", timeAssimp},
        {"texturing", timeTexturing}, {"cutting", timeCutting},   {"sculpting", timeSculpting},
        {"meshes", timeMeshEditing},  {"elements", timeElements}, {"views", timeViews},
        {"brushes", timeBrushes},     {"prefabs", timePrefabs},   {"rigs", timeRigs},
        {"cutscenes", timeCutscenes}, {"baking", timeBaking}};
    if (argc != 4 || !modes.contains(argv[1])) {
        return 2;
    }
    const auto mode = modes.at(argv[1]);
    psy::requestOpenGl();
    const bool needsWindow = mode != timeAssimp && mode != timeTrees && mode != timeBaking;
    const std::unique_ptr<QCoreApplication> application(needsWindow ? new QApplication(argc, argv)
                                                                    : new QCoreApplication(argc, argv));
    psy::setUpProcess();
    if (needsWindow) {
        psy::applyTheme();
    }
    const QStringList arguments = QCoreApplication::arguments();
    const Figures figures = mode(arguments[2], arguments[3]);
    QTextStream(stdout) << "TIMES " << QJsonDocument(figures).toJson(QJsonDocument::Compact) << Qt::endl;
    return 0;
}
