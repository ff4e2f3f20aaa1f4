#pragma once

#include <functional>
#include <future>

namespace psy {

/// Starts `work` on the program's one thread pool, at once: it never queues behind other work. The future holds any
/// exception, and does not wait when it is destroyed.
std::future<void> startOnPool(std::function<void()> work);

} // namespace psy
