#pragma once

#include <QElapsedTimer>
#include <QJsonObject>
#include <algorithm>
#include <functional>
#include <vector>

namespace psy::bench {

/// By name. bench.py compares those in lower case with a peer, and lists the others as they are.
using Figures = QJsonObject;

inline double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(int runs, const std::function<double(int)>& measure) {
    std::vector<double> values(runs);
    for (int run = 0; run < runs; ++run) {
        values[run] = measure(run);
    }
    std::sort(values.begin(), values.end());
    return values[runs / 2];
}

Figures timeEditing(const QString& model, const QString& scratch);
Figures timeOpening(const QString& level, const QString& scratch);
Figures timeFeatures(const QString& level, const QString& scratch);
Figures timeOverlays(const QString& level, const QString& scratch);
Figures timeViews(const QString& level, const QString& scratch);
Figures timePlaying(const QString& level, const QString& scratch);
/// These make their own levels.
Figures timeRules(const QString& level, const QString& scratch);
Figures timeCutting(const QString& level, const QString& scratch);
Figures timeMeshEditing(const QString& level, const QString& scratch);
Figures timeShapes(const QString& level, const QString& scratch);
Figures timePrefabs(const QString& level, const QString& scratch);
Figures timeSculpting(const QString& level, const QString& scratch);
Figures timeBrushes(const QString& level, const QString& scratch);
Figures timeTexturing(const QString& level, const QString& scratch);
Figures timeElements(const QString& level, const QString& scratch);
Figures timeCutscenes(const QString& file, const QString& scratch);
Figures timeRigs(const QString& model, const QString& scratch);
Figures timeBaking(const QString& model, const QString& scratch);
Figures timeTrees(const QString& model, const QString& scratch);
Figures timeAssimp(const QString& model, const QString& scratch);

} // namespace psy::bench
