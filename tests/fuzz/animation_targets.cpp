#include "tests/fuzz/animation_targets.h"

#include "core/animation/clip.h"
#include "core/animation/serializer.h"
#include "core/install/jan_survey.h"
#include "core/install/package_index.h"
#include "tests/support/fixtures.h"
#include "tests/support/packs.h"

namespace psy::test {
namespace {

plb::Joint jointOfTrack(const JanTrack& track) {
    plb::Joint joint{.name = track.name};
    std::ranges::transform(track.children, std::back_inserter(joint.children), jointOfTrack);
    return joint;
}

void playJan(const QByteArray& bytes) {
    const Jan jan = readJan(bytes);
    const Rig rig(std::array{plb::Skeleton{.root = jointOfTrack(jan.root)}});
    const Clip clip({bytes});
    const std::optional<ClipBinding> binding = clip.bindTo(rig);
    promise(binding && binding->firstJoint == 0, "a clip fits its own skeleton");
    for (const float seconds : {-1.0F, 0.4F, clip.seconds(), 1e9F}) {
        RigPose pose = rig.bindPose();
        clip.applyTo(pose, *binding, seconds, seconds > 1);
        promise(pose[0].rotation.coeffs().allFinite(), "a joint has a rotation");
        rig.skinMatrices(pose);
    }
    JanSurvey survey;
    survey.add(jan);
    survey.answers();
}

void playPba(const QByteArray& bytes) {
    const Clip clip({.pba = bytes});
    for (const Pba::Channel& shape : clip.shapes()) {
        const float weight = clip.shapeWeight(shape.name.text, 0.11F, bytes.size() % 2 == 0).value_or(-1);
        promise(weight >= 0 && weight <= 1, "a weight lies between 0 and 1");
    }
}

QList<QByteArray> animationSeeds(const QString& extension) {
    QMap<QString, QByteArray> files = filesUnder(dataPath("animation"));
    files.removeIf([&](const auto& file) { return !file.key().endsWith(extension); });
    return files.values();
}

FuzzTarget animationTarget(const QString& extension, const std::function<void(const QByteArray&)>& use) {
    return {[use, format = *animationFormatOf(extension)](const QByteArray& bytes) {
                promise(inspectAnimation(format, bytes).bytesRead <= bytes.size(),
                        "the inspector stays inside the file");
                promise(rewriteAnimation(format, bytes) == bytes, "a file that parses writes back the same bytes");
                use(bytes);
            },
            [extension] { return animationSeeds(extension); }};
}

void parsePackageIndex(const QByteArray& bytes) {
    inspectPackageIndex(bytes);
    const PackageIndex index = readPackageIndex(bytes);
    promise(writePackageIndex(index) == bytes.first(packageIndexSize(bytes.first(PackageIndex::headerBytes))),
            "an index that parses writes back the same bytes");
    index.paths();
}

} // namespace

std::map<QString, FuzzTarget> animationFuzzTargets() {
    return {{"jan", animationTarget(".jan", playJan)},
            {"pba", animationTarget(".pba", playPba)},
            {"eve", animationTarget(".eve", [](const QByteArray& bytes) { eventsOf(readEve(bytes)); })},
            {"apf", animationTarget(".apf", readApf)},
            {"pkg", {parsePackageIndex, [] { return animationSeeds(".pkg"); }}}};
}

} // namespace psy::test
