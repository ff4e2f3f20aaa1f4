#pragma once

#include <functional>

namespace psy {

class NumberField;

/// Makes a field show and change a number that is no part of the level. `set` follows each step of a drag, and may
/// bring the value into range.
void bindNumber(NumberField& field, const std::function<double()>& get, const std::function<void(double)>& set);

} // namespace psy
