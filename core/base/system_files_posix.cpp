#include "core/base/system_files.h"

#ifndef Q_OS_WIN

#include <unistd.h>

#include <cstdio>

namespace psy::system_files {
namespace {

Failure unless(bool succeeded) {
    return succeeded ? Failure() : qt_error_string();
}

} // namespace

Failure rename(const QString& from, const QString& to) {
    return unless(std::rename(QFile::encodeName(from), QFile::encodeName(to)) == 0);
}

Failure remove(const QString& path) {
    return unless(std::remove(QFile::encodeName(path)) == 0);
}

bool hardLink(const QString& from, const QString& to) {
    return link(QFile::encodeName(from), QFile::encodeName(to)) == 0;
}

QString asSpelledOnDisk(const QString& path) {
    return path;
}

Replacement::Replacement(const QString& path) : m_file(path) {}

Replacement::~Replacement() = default;

Failure Replacement::open() {
    return unless(m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
}

Failure Replacement::commit() {
    return unless(m_file.commit());
}

} // namespace psy::system_files

#endif
