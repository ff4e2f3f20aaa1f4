#pragma once

#include "core/exchange/import.h"
#include "core/geometry/geometry.h"
#include "core/texture/texture.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace psy::test {

/// Imports the files of tests/data/faults, and variations on them, from a scratch folder.
class FaultFiles {
public:
    FaultFiles();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Each of these returns the name.
    QString write(const QString& name, const QByteArray& bytes);
    QString replaced(const QString& name, const QByteArray& before, const QByteArray& after);
    QString changedGltf(const QString& name, const std::function<void(QJsonObject&)>& change);
    /// Afterwards, the files are as they were at first.
    Level import(const QString& name);
    QString refusalOf(const QString& name);

    /// Those of the last import.
    QString notes;

private:
    QTemporaryDir m_folder;
    QStringList m_written;
};

/// All that a level draws at the nearest level of detail, in the world.
Geometry drawnGeometry(const Level& level);
std::size_t collisionPolygonCount(const Level& level);
plb::Material firstMaterial(const Level& level);

/// The first texture, repeating and unfiltered, times the material's colour, at a point of a face. Throws if no face is
/// there.
Rgba colourAt(const Level& level, const Vec3& point);
/// As RRGGBBAA.
QByteArray hexOf(Rgba colour);

} // namespace psy::test
