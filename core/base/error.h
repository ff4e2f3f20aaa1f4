#pragma once

#include "core/base/tr.h"

#include <QDir>
#include <QString>
#include <stdexcept>

namespace psy {

/// An expected failure. The message is for the user, and names the file, the place and the cure.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    Error(const QString& path, const QString& cause)
        : Error(Tr::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Runs `work`, and puts the file's name in front of any Error that it throws.
template <class Work>
auto namingFile(const QString& path, Work&& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

} // namespace psy
