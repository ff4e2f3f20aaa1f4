#pragma once

#include <memory>

namespace psy {

/// A value that copies share until one of them is edited. Keep a copy for as long as you use `identity` as a key.
template <class T>
class Shared {
public:
    Shared() : m_value(defaultValue()) {}
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const T* identity() const { return m_value.get(); }

    /// The reference is good until this object is next copied.
    T& edit() {
        if (isShared()) {
            m_value = std::make_shared<T>(*m_value);
        }
        return *m_value;
    }

    /// Compares identity, not content.
    bool operator==(const Shared&) const = default;

private:
    /// Reading the count orders nothing between threads, but lowering it does. So once `probe` has gone, the reads of
    /// a thread that has just let go of the value come before our writes.
    bool isShared() const {
        const std::shared_ptr<T> probe = m_value;
        return probe.use_count() > 2;
    }

    static const std::shared_ptr<T>& defaultValue() {
        static const auto value = std::make_shared<T>();
        return value;
    }

    std::shared_ptr<T> m_value;
};

} // namespace psy
