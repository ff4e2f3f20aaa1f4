#include "core/base/hash.h"

#define XXH_STATIC_LINKING_ONLY
#define XXH_IMPLEMENTATION
#define XXH_NAMESPACE psy_
#include <xxhash.h>

namespace psy {

quint64 hashOf(QByteArrayView bytes, quint64 seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

QString hashText(quint64 hash) {
    return QString::number(hash, 16);
}

StreamHash::StreamHash() : m_state(std::make_unique<XXH3_state_t>()) {
    XXH3_64bits_reset(m_state.get());
}

StreamHash::~StreamHash() = default;

void StreamHash::add(QByteArrayView piece) {
    XXH3_64bits_update(m_state.get(), piece.data(), piece.size());
}

quint64 StreamHash::value() const {
    return XXH3_64bits_digest(m_state.get());
}

} // namespace psy
