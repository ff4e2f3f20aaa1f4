#pragma once

#include <QByteArrayView>
#include <QString>
#include <memory>

struct XXH3_state_s;

/// XXH3. Unlike qHash it is the same on every machine and in every version, so that it can be saved.
namespace psy {

quint64 hashOf(QByteArrayView bytes, quint64 seed = 0);
QString hashText(quint64 hash);

/// The `hashOf` bytes that come a piece at a time, however they are divided.
class StreamHash {
public:
    StreamHash();
    ~StreamHash();
    void add(QByteArrayView piece);
    quint64 value() const;

private:
    std::unique_ptr<XXH3_state_s> m_state;
};

/// A hash of several arrays, which also tells where each ends.
class Hash {
public:
    /// Any contiguous container of values that have no padding.
    template <class Values>
    Hash& add(const Values& values) {
        const auto size = static_cast<qsizetype>(values.size()) * qsizetype{sizeof *values.data()};
        m_value = hashOf({reinterpret_cast<const char*>(values.data()), size}, m_value);
        return *this;
    }
    quint64 value() const { return m_value; }

private:
    quint64 m_value = 0;
};

} // namespace psy
