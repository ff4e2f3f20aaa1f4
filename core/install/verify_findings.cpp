#include "core/install/verify_findings.h"

#include <QRegularExpression>

namespace psy {

std::optional<QString> rewritingFault(const QByteArray& written, const QByteArray& original) {
    if (written == original) {
        return {};
    }
    const qsizetype offset = std::ranges::mismatch(written, original).in2 - original.begin();
    return Tr::tr("it is written back with other bytes (at offset %1)").arg(offset);
}

QString withoutNames(QString message) {
    static const QRegularExpression name(R"( '.*?'(?= > |: ))", QRegularExpression::DotMatchesEverythingOption);
    return message.remove(name);
}

QString withoutPath(const Error& error, const QString& path) {
    return error.message().remove(QDir::toNativeSeparators(path) + ": ");
}

} // namespace psy
