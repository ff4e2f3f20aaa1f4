#include "core/exchange/model/model.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/properties.h"

#include <QFileInfo>
#include <cstring>

namespace psy {

bool ModelTexture::operator==(const ModelTexture& other) const {
    return image == other.image && uvSet == other.uvSet && uvSetName == other.uvSetName &&
           transform.matrix() == other.transform.matrix() && wrap == other.wrap && crisp == other.crisp;
}

TransformBits bitsOf(const Affine& transform) {
    TransformBits bits{};
    std::memcpy(bits.data(), transform.data(), sizeof bits);
    return bits;
}

void leaveOutHidden(Model& model, Report& report) {
    bool lostMesh = false;
    for (ModelNode& node : model.nodes) {
        const bool isEntity = node.mesh < 0 && node.properties.contains(property::scriptClass);
        if (node.hidden && !isEntity && !naming::isCollisionOnly(node.name) && !naming::isTrigger(node.name)) {
            if (node.mesh >= 0 || node.light) {
                report.add(Tr::tr("These are hidden in the file, and were left out: %1."), node.name);
            }
            lostMesh = lostMesh || node.mesh >= 0;
            node.leftOut = true;
            node.mesh = -1;
            node.light.reset();
        }
    }
    if (lostMesh && std::ranges::none_of(model.nodes, [](const ModelNode& node) { return node.mesh >= 0; })) {
        throw Error(Tr::tr("All of its meshes are hidden. Show them, and export it again."));
    }
}

void reportLostClip(Report& report, const QString& name, const QString& cause) {
    // A "%" in the cause must not be taken for the names' place.
    report.add(Tr::tr("These clips were left out: %1.") + ' ' + QString(cause).replace('%', QChar(0xFF05)), name);
}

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
