#pragma once

#include <QJsonObject>

namespace psy::cli {

/// The same facts for people and for programs.
struct Information {
    QStringList lines;
    QJsonObject json;
};

/// Of a JAN, PBA, EVE or APF.
Information describeAnimationFile(const QString& path);
Information describePackage(const QString& path);

} // namespace psy::cli
