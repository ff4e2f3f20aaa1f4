#pragma once

#include "core/install/field_survey.h"
#include "core/install/game.h"
#include "core/install/jan_survey.h"
#include "core/install/scene_counts.h"
#include "core/octree/inference.h"

namespace psy {

/// How well we read an install. It holds no game content: no name but a pack's, and no position.
struct GameReport {
    struct Finding {
        QString pack;
        /// Such as "level", "referenced scene 0", "model 12" or "texture 3".
        QString item;
        /// Where the item starts in the pack. An offset in `reason` counts from the start of a scene.
        qsizetype offset = 0;
        QString reason;
    };
    struct PackRow {
        QString name;
        bool isDiscRelease = false;
        qint64 textures = 0, scenes = 0, identical = 0;
        /// Of the level alone.
        SceneCounts level;
    };

    struct Animations {
        qint64 packageFiles = 0;
        /// By AnimationFormat.
        std::array<qint64, 4> files{};
        qint64 identical = 0;
        JanSurvey survey;
    };

    std::vector<PackRow> packs;
    Animations animations;
    std::vector<Finding> failures;
    /// Scenes of versions that the game itself refuses, and JANs of those whose layout is not public.
    std::vector<Finding> skipped;
    SceneCounts counts;
    Evidence evidence;
    FieldSurvey fields;

    /// Whether something failed, or no leaf layout fits.
    bool hasErrors() const;
    QJsonObject toJson() const;
    QString toText() const;
};

/// Reads every scene of every pack and every animation, writes it again in memory and compares the bytes.
GameReport verifyGame(const Game& game, const Progress& progress = {});

} // namespace psy
