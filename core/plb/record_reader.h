#pragma once

#include "core/base/progress.h"
#include "core/plb/record_trail.h"
#include "core/plb/serializer.h"

#include <QScopedValueRollback>
#include <QtEndian>
#include <cstring>

namespace psy::plb {

template <class T>
QString displayed(const T& value) {
    if constexpr (std::is_same_v<T, Box3>) {
        return displayed(value.min()) + " … " + displayed(value.max());
    } else if constexpr (std::is_same_v<T, u32>) {
        return value > 0xFFFF ? "0x" + QString::number(value, 16).toUpper() : QString::number(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return QString::number(value);
    } else if constexpr (std::is_same_v<T, std::array<char, 4>>) {
        return QString::fromLatin1(value.data(), value.size());
    } else {
        QStringList parts;
        for (const auto& part : value) {
            parts.append(displayed(part));
        }
        return parts.join(", ");
    }
}

/// The Io that fills records from bytes, and lists the fields as it goes if it is given a list.
class Reader {
public:
    explicit Reader(QByteArrayView bytes, const RecordFormat& format = sceneFormat,
                    std::vector<Field>* fields = nullptr)
        : m_bytes(bytes), m_trail(format), m_fields(fields) {}

    qsizetype offset() const { return m_at; }
    [[noreturn]] void fail(const QString& cause) const { m_trail.fail(cause, m_at); }

    template <class T>
    void field(const char* label, T& value) {
        std::memcpy(static_cast<void*>(&value), take(label, 1, sizeof(T)), sizeof(T));
        note(label, sizeof(T), [&] { return displayed(value); });
    }

    void field(const char* label, String& value) {
        text<u32>(label, value);
        if (value.ending.isEmpty() ? !value.text.isEmpty() : value.ending.back() != '\0') {
            fail(Tr::tr("the text of '%1' does not end with a NUL").arg(label));
        }
    }

    template <class Length>
    void text(const char* label, String& value) {
        const qsizetype start = m_at;
        const auto size = qFromLittleEndian<Length>(take(label, 1, sizeof(Length)));
        const QByteArrayView stored(take(label, size, 1), size);
        const qsizetype length = std::ranges::find(stored, '\0') - stored.begin();
        value.text = QString::fromLatin1(stored.first(length));
        if (size - length != 1) {
            value.ending = stored.sliced(length).toByteArray();
        }
        note(label, m_at - start, [&] { return value.text; });
    }

    void call(const String& name) { m_trail.setName(name.text); }

    void name(const char* label, String& value) {
        field(label, value);
        call(value);
    }

    template <class T>
    T derived(const char* label, T value) {
        field(label, value);
        return value;
    }

    template <class T>
    bool present(const char* label, TrueWord& stored, std::optional<T>& value) {
        if (const u32 word = derived(label, u32{}); word != 0) {
            stored.word = word;
            value.emplace();
        }
        return value.has_value();
    }

    template <class T>
    bool announced(QLatin1StringView marker, std::optional<T>& value, const String& /*name*/) {
        const QByteArrayView rest = m_bytes.sliced(m_at);
        if (rest.size() > 4 + marker.size() && qFromLittleEndian<u32>(rest.data()) > marker.size() &&
            rest.sliced(4).startsWith(QByteArrayView(marker.data(), marker.size())) &&
            rest[4 + marker.size()] == '\0') {
            value = T{};
        }
        return value.has_value();
    }

    template <class T>
    void array(const char* label, std::vector<T>& values, quint64 count) {
        const char* source = take(label, count, sizeof(T));
        if (count > 0 && !m_skimming) {
            values.resize(count);
            std::memcpy(static_cast<void*>(values.data()), source, count * sizeof(T));
        }
        note(label, count * sizeof(T), [&] { return QString("%1 × %2 B").arg(count).arg(sizeof(T)); });
    }

    void rest(const char* label, std::vector<u8>& bytes) {
        if (!atEnd()) {
            array(label, bytes, m_bytes.size() - m_at);
        }
    }

    template <class T>
    bool trailing(std::optional<T>& value) {
        if (!atEnd()) {
            value = T{};
        }
        return value.has_value();
    }

    template <class T>
    void recordsUntil(const char* label, std::vector<T>& values, QByteArrayView ending, u32 most, auto&& describe) {
        while (values.size() < most && !atEnd() && (ending.isEmpty() || !m_bytes.sliced(m_at).startsWith(ending))) {
            record(
                label, [&] { describe(values.emplace_back()); }, static_cast<int>(values.size()));
        }
    }

    void end() const {
        if (!atEnd()) {
            fail(Tr::tr("%1 bytes are left over").arg(m_bytes.size() - m_at));
        }
    }

    /// Grows the list as records are read, so that a false count costs nothing.
    template <class T>
    void records(const char* label, std::vector<T>& values, u32 count, auto&& describe) {
        if (count > (m_bytes.size() - m_at) / 4) {
            fail(Tr::tr("the count of %1 for '%2' is more than the file can hold").arg(count).arg(label));
        }
        for (u32 index = 0; index < count; ++index) {
            record(
                label, [&] { describe(values.emplace_back()); }, static_cast<int>(index));
        }
    }

    void record(const char* label, auto&& describe, int index = -1) {
        const std::size_t entry = m_fields ? m_fields->size() : 0;
        if (m_fields) {
            m_fields->push_back({label, index, m_trail.depth(), m_at, -1, {}});
        }
        m_trail.enter(label, index, m_at);
        describe();
        if (m_fields) {
            Field& listed = (*m_fields)[entry];
            listed.size = m_at - listed.offset;
            listed.value = m_trail.name();
        }
        m_trail.leave();
    }

    void tag(const char* text) {
        if (!m_bytes.sliced(m_at).startsWith(text) && (m_at == 0 || m_bytes.size() - m_at >= 4)) {
            fail(m_at == 0 ? Tr::tr("this is no %1, which starts with \"%2\"").arg(m_trail.format().name, text)
                           : Tr::tr("\"%1\" was expected").arg(text));
        }
        take(text, 4, 1);
        note("tag", 4, [&] { return QString(text); });
    }

    template <class T>
    T& open(Shared<T>& shared) {
        return shared.edit();
    }

    /// Only finds where the record ends, and that it is sound.
    template <class T>
    void bulk(Shared<T>& shared, auto describe) {
        m_unfilled.push_back({m_at, [&held = shared.edit(), describe](Reader& reader) { describe(reader, held); }});
        const QScopedValueRollback skimming(m_skimming, true);
        T scratch;
        describe(*this, scratch);
    }

    void fillBulkRecords(const ByteSink& doneWith) const {
        constexpr qsizetype batchBytes = 16 << 20;
        for (auto first = m_unfilled.begin(); first != m_unfilled.end();) {
            const auto end = std::find_if(first, m_unfilled.end(), [&](const Unfilled& record) {
                return record.offset > first->offset + batchBytes;
            });
            parallelFor(end - first, [&](std::size_t index) {
                Reader reader(m_bytes.sliced(first[index].offset));
                first[index].fill(reader);
            });
            if (doneWith && end != m_unfilled.end()) {
                doneWith(m_bytes.first(end->offset));
            }
            first = end;
        }
    }

private:
    struct Unfilled {
        qsizetype offset;
        std::function<void(Reader&)> fill;
    };

    bool atEnd() const { return m_at == m_bytes.size(); }

    const char* take(const char* label, quint64 count, std::size_t size) {
        const quint64 left = m_bytes.size() - m_at;
        if (count > left / size) {
            fail(Tr::tr("the file ends too soon: '%1' needs %2 bytes, and %3 are left")
                     .arg(label)
                     .arg(static_cast<double>(count) * size, 0, 'f', 0)
                     .arg(left));
        }
        return m_bytes.data() + std::exchange(m_at, m_at + count * size);
    }

    void note(const char* label, qsizetype size, auto&& value) {
        if (m_fields) {
            m_fields->push_back({label, -1, m_trail.depth(), m_at - size, size, value()});
        }
    }

    QByteArrayView m_bytes;
    qsizetype m_at = 0;
    RecordTrail m_trail;
    std::vector<Field>* m_fields;
    bool m_skimming = false;
    std::vector<Unfilled> m_unfilled;
};

/// Lists every field that `describe` reads, as far as the file can be read.
Inspection inspectRecords(QByteArrayView bytes, const RecordFormat& format,
                          const std::function<void(Reader&)>& describe);

} // namespace psy::plb
