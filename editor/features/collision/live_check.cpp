#include "editor/features/collision/live_check.h"

#include <set>

namespace psy {

LiveCheck::LiveCheck(Document& document) : m_document(document) {
    connect(&document, &Document::committedChanged, this, &LiveCheck::check);
    connect(&document, &Document::currentChanged, this, [this] { m_document.isCurrent() ? check() : m_job.cancel(); });
    check();
}

void LiveCheck::check() {
    // A change during a run is seen when that ends, so that results keep coming during a stream of edits.
    if (m_job.isRunning() || !m_document.isCurrent() || (m_hasChecked && m_level.isSameAs(m_document.committed()))) {
        return;
    }
    const Level level = m_document.committed();
    m_job.start([checker = m_checker, level](const Progress& progress) { return checker->check(level, progress); },
                [this, level](std::vector<Problem> problems) { publish(level, std::move(problems)); });
}

void LiveCheck::publish(Level level, std::vector<Problem> problems) {
    Q_EMIT aboutToChange();
    m_level = std::move(level);
    m_problems = std::move(problems);
    m_hasChecked = true;
    check();
    Q_EMIT changed();
}

void LiveCheck::fix(const QString& label, std::vector<Problem> problems) {
    m_document.edit(label, [checked = m_level, problems = std::move(problems)](Edit& edit) {
        if (edit.level.isSameAs(checked)) {
            fixProblems(edit.level, problems, edit.progress);
            return;
        }
        std::set<std::pair<ProblemKind, NodeId>> wanted;
        for (const Problem& problem : problems) {
            wanted.emplace(problem.kind, problem.node);
        }
        std::vector<Problem> current = checkLevel(edit.level, edit.progress);
        std::erase_if(current, [&](const Problem& problem) { return !wanted.contains({problem.kind, problem.node}); });
        fixProblems(edit.level, current, edit.progress);
    });
}

} // namespace psy
