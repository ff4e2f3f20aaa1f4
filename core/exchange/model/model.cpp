#include "core/exchange/model/model.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QFileInfo>

namespace psy {

void checkModelDepth(int depth) {
    // The root domain, a holder of lights and the parts of a collision take up the rest.
    constexpr int maxDepth = limits::nesting - 4;
    if (depth > maxDepth) {
        throw Error(Tr::tr("Its objects are nested more than %1 deep. Flatten the hierarchy.").arg(maxDepth));
    }
}

std::optional<QString> findBesideModel(const QString& modelPath, const QString& namedPath) {
    const QFileInfo model(modelPath);
    const QString path = namedPath.trimmed().replace('\\', '/').remove('"');
    const QString name = path.section('/', -1);
    // Opening a network path on Windows would send the user's credentials to whoever wrote the model.
    const QString local = path.startsWith("//") ? name : path;
    for (const QString& candidate : {local, name, "textures/" + name, model.completeBaseName() + ".fbm/" + name}) {
        if (auto found = findIgnoringCase(model.absolutePath(), candidate); found && QFileInfo(*found).isFile()) {
            return found;
        }
    }
    return {};
}

} // namespace psy
