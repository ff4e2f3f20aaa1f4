#pragma once

#include "core/base/files.h"
#include "core/plb/record_trail.h"

#include <algorithm>
#include <limits>

namespace psy::plb {

/// The Io that turns records into bytes.
class Writer {
public:
    explicit Writer(const ByteSink& sink, const RecordFormat& format = sceneFormat) : m_sink(sink), m_trail(format) {}

    [[noreturn]] void fail(const QString& cause) const { m_trail.fail(cause, m_at); }

    void put(const void* data, std::size_t size) {
        m_sink({static_cast<const char*>(data), static_cast<qsizetype>(size)});
        m_at += static_cast<qsizetype>(size);
    }

    template <class T>
    void field(const char* /*label*/, const T& value) {
        put(&value, sizeof(T));
    }

    void field(const char* label, const String& value) {
        // A text that was empty, with no NUL, needs one once it is edited.
        text<u32>(label, value.ending.isEmpty() && !value.text.isEmpty() ? String(value.text) : value);
    }

    template <class Length>
    void text(const char* label, const String& value) {
        if (std::ranges::any_of(value.text, [](QChar c) { return c.isNull() || c.unicode() > 0xFF; })) {
            fail(Tr::tr("'%1' has characters outside Latin-1, which a %2 cannot hold")
                     .arg(value.text, m_trail.format().name));
        }
        const QByteArray stored = value.text.toLatin1() + value.ending;
        checkCount(label, stored.size(), std::min<quint64>(stored.size(), std::numeric_limits<Length>::max()));
        field(label, static_cast<Length>(stored.size()));
        put(stored.data(), stored.size());
    }

    void call(const String& name) { m_trail.setName(name.text); }

    void name(const char* label, const String& value) {
        call(value);
        field(label, value);
    }

    template <class T>
    T derived(const char* label, T value) {
        field(label, value);
        return value;
    }

    template <class T>
    bool present(const char* label, TrueWord stored, const std::optional<T>& value) {
        field(label, value ? stored.word : 0);
        return value.has_value();
    }

    template <class T>
    bool announced(QLatin1StringView marker, const std::optional<T>& value, const String& name) {
        if (!value && name.text == marker) {
            fail(Tr::tr("the name '%1' has a meaning of its own in a PLB").arg(name.text));
        }
        return value.has_value();
    }

    template <class T>
    void array(const char* label, const std::vector<T>& values, quint64 count) {
        checkCount(label, values.size(), count);
        put(values.data(), count * sizeof(T));
    }

    template <class T>
    void records(const char* label, const std::vector<T>& values, u32 count, auto&& describe) {
        checkCount(label, values.size(), count);
        for (u32 index = 0; index < count; ++index) {
            record(
                label, [&] { describe(values[index]); }, static_cast<int>(index));
        }
    }

    void rest(const char* /*label*/, const std::vector<u8>& bytes) { put(bytes.data(), bytes.size()); }

    template <class T>
    bool trailing(const std::optional<T>& value) {
        return value.has_value();
    }

    template <class T>
    void recordsUntil(const char* label, const std::vector<T>& values, QByteArrayView /*ending*/, u32 most,
                      auto&& describe) {
        records(label, values, static_cast<u32>(std::min<std::size_t>(values.size(), most)), describe);
    }

    void end() const {}

    void record(const char* label, auto&& describe, int index = -1) {
        m_trail.enter(label, index, m_at);
        describe();
        m_trail.leave();
    }

    template <class T>
    void bulk(const Shared<T>& shared, auto describe) {
        describe(*this, *shared);
    }

    void tag(const char* text) { put(text, 4); }

    template <class T>
    const T& open(const Shared<T>& shared) {
        return *shared;
    }

private:
    void checkCount(const char* label, quint64 held, quint64 stored) const {
        if (held != stored) {
            fail(Tr::tr("'%1' has %2 entries, where the format has room for %3").arg(label).arg(held).arg(stored));
        }
    }

    const ByteSink& m_sink;
    qsizetype m_at = 0;
    RecordTrail m_trail;
};

/// The bytes that `describe` writes.
QByteArray writeRecords(const RecordFormat& format, const std::function<void(Writer&)>& describe);

} // namespace psy::plb
