#pragma once

#include "core/animation/new_clip.h"
#include "core/install/game.h"
#include "core/octree/inference.h"

#include <map>

/// What an install's own animations say about the format's open conventions.
namespace psy {

class JanSurvey {
public:
    void add(const Jan& jan);
    void add(const JanSurvey& other);

    /// What is decided, and the defaults for the rest.
    JanConventions conventions() const;
    /// With the ids "totals", "length", "rotation", "plain_header" and "channel_order".
    std::vector<Answer> answers() const;

private:
    /// For each question, how many files fit each candidate, and how many could have.
    struct Poll {
        std::map<QString, qint64> votes;
        qint64 voters = 0;

        void vote(const QStringList& fitting);
        /// Those that nine voters in ten allow.
        QStringList candidates() const;
    };

    Poll m_totals, m_length, m_rotation, m_plainHeader, m_channelOrder;
};

/// For writing a JAN: the defaults if `game` is null or has no package. It reads every JAN the first time, and
/// remembers the answer in the user's folder until the package changes.
JanConventions janConventions(const Game* game, const Progress& progress = {});

} // namespace psy
