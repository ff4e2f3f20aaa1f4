#include "core/plb/layout.h"
#include "core/plb/record_trail.h"
#include "core/plb/serializer.h"

namespace psy::plb {
namespace {

/// The Io that turns records into bytes.
class Writer {
public:
    explicit Writer(const ByteSink& sink) : m_sink(sink) {}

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
        if (std::any_of(value.text.begin(), value.text.end(),
                        [](QChar c) { return c.isNull() || c.unicode() > 0xFF; })) {
            fail(Tr::tr("'%1' has characters outside Latin-1, which a PLB cannot hold").arg(value.text));
        }
        const QByteArray stored =
            value.text.toLatin1() + (value.ending.isEmpty() && !value.text.isEmpty() ? String().ending : value.ending);
        field(label, static_cast<u32>(stored.size()));
        put(stored.data(), stored.size());
    }

    void name(const char* label, const String& value) {
        m_trail.setName(value.text);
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

} // namespace

void write(const Scene& scene, const ByteSink& sink) {
    Writer writer(sink);
    layout::scene(writer, scene);
    writer.put(scene.trailingBytes.data(), scene.trailingBytes.size());
}

qsizetype storedSize(const Scene& scene) {
    qsizetype size = 0;
    write(scene, [&](QByteArrayView piece) { size += piece.size(); });
    return size;
}

QByteArray write(const Scene& scene) {
    QByteArray bytes;
    bytes.reserve(storedSize(scene));
    write(scene, [&](QByteArrayView piece) { bytes.append(piece); });
    return bytes;
}

} // namespace psy::plb
