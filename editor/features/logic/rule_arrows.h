#pragma once

#include "editor/tools/views.h"

namespace psy {

/// A link between two nodes, as a view draws it.
struct RuleArrow {
    Vec3 from, to;
    /// Whether it belongs to a rule of the selection, or starts or ends there. Only those have labels.
    bool isOfSelection = false;
    /// Whether a rule that is on acts along it.
    bool acts = false;
    QString label;
};

/// The nearest of those that a camera may see, however many the level has. Those of the selection come last.
std::vector<RuleArrow> ruleArrows(const Views& views, const Camera& camera);

} // namespace psy
