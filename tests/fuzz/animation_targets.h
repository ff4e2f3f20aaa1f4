#pragma once

#include "tests/fuzz/targets.h"

namespace psy::test {

/// "jan", "pba", "eve", "apf" and "pkg".
std::map<QString, FuzzTarget> animationFuzzTargets();

} // namespace psy::test
