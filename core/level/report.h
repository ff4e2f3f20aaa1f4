#pragma once

#include "core/level/level.h"

#include <map>
#include <mutex>
#include <set>

namespace psy {

/// Gathers remarks from any thread, and says each once, with the names that it concerns.
class Report {
public:
    /// A "%1" in the sentence stands for the names.
    void add(const QString& sentence, const QString& name = {});
    Notes notes() const;

private:
    std::mutex m_mutex;
    std::map<QString, std::set<QString>> m_names;
};

} // namespace psy
