#include "core/exchange/model/joint_matching.h"

#include "core/base/error.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/properties.h"
#include "core/exchange/model/rigs.h"
#include "core/level/clip_fitting.h"

namespace psy {
namespace {

/// Without Maya's ancestors or namespace.
QString looseJointName(const QString& name) {
    return storableName(name).section('|', -1).section(':', -1).trimmed().toLower();
}

class JointMatcher {
public:
    JointMatcher(const Model& model, const Rigs& rigs, const plb::Skeleton& skeleton, Report& report)
        : m_model(model), m_rigs(rigs), m_rig(std::span(&skeleton, 1)), m_binds(m_rig.worlds(m_rig.bindPose())),
          m_report(report) {
        UniqueNames names;
        for (const Rig::Joint& joint : m_rig.joints()) {
            m_exportedNames.append(naming::blenderName(names, joint.name));
        }
    }

    std::vector<ClipTarget> match() {
        std::vector<ClipTarget> targets;
        for (const auto& [top, nodes] : copies()) {
            ClipTarget target{top < 0 ? QString() : m_model.nodes[top].name, m_rig, driversAmong(nodes)};
            if (const int above = top < 0 ? -1 : m_model.nodes[top].parent; above >= 0) {
                target.name = m_model.nodes[above].name;
            }
            std::vector<int> matched;
            for (int joint = 0; joint < std::ssize(target.drivers); ++joint) {
                if (target.drivers[joint].node >= 0) {
                    matched.push_back(joint);
                }
            }
            if (!matched.empty()) {
                bindAtRestIfUnskinned(target, matched);
                align(target, matched);
                reportMissing(target);
                targets.push_back(std::move(target));
            }
        }
        return targets;
    }

private:
    bool couldBeJoint(const ModelNode& node) const {
        const property::Kind kind = property::kindOf(node.properties);
        return node.mesh < 0 && !node.light && (kind == property::Kind::Foreign || kind == property::Kind::Joint);
    }

    /// The nodes under each that has the root's name, or else all.
    std::map<int, std::vector<int>> copies() const {
        std::vector<int> tops;
        std::map<int, std::vector<int>> found;
        const QString rootName = looseJointName(m_rig.joints()[0].name);
        for (int index = 0; index < std::ssize(m_model.nodes); ++index) {
            const ModelNode& node = m_model.nodes[index];
            const bool isRoot =
                couldBeJoint(node) && (node.name == m_exportedNames[0] || looseJointName(node.name) == rootName);
            const int above = node.parent < 0 ? -1 : tops[node.parent];
            // An armature may have the name of its first bone.
            const bool isBelowItsObject = above >= 0 && m_rigs.isJoint(index) && !m_rigs.isJoint(above);
            tops.push_back(isRoot && (above < 0 || isBelowItsObject) ? index : above);
            if (isRoot && isBelowItsObject) {
                found.erase(above);
            }
            if (couldBeJoint(node)) {
                found[tops.back()].push_back(index);
            }
        }
        if (found.size() > 1) {
            found.erase(-1);
        }
        return found;
    }

    std::vector<ClipTarget::Driver> driversAmong(const std::vector<int>& nodes) const {
        std::vector<ClipTarget::Driver> drivers(m_rig.joints().size());
        QSet<int> taken;
        for (const bool isExact : {true, false}) {
            // Among those of one name, in order.
            std::multimap<QString, int> free;
            for (const int node : nodes) {
                if (const QString& name = m_model.nodes[node].name; !taken.contains(node)) {
                    free.emplace(isExact ? name : looseJointName(name), node);
                }
            }
            for (int joint = 0; joint < std::ssize(drivers); ++joint) {
                const QString name = isExact ? m_exportedNames[joint] : looseJointName(m_rig.joints()[joint].name);
                const auto found = free.lower_bound(name);
                if (drivers[joint].node < 0 && found != free.end() && found->first == name) {
                    drivers[joint] = {found->second, m_rigs.boundPlace(found->second)};
                    taken.insert(free.extract(found).mapped());
                }
            }
        }
        return drivers;
    }

    static Affine withoutScale(const Affine& world) {
        return Eigen::Translation3f(world.translation()) * decompose(world.linear()).rotation;
    }

    /// Where the mesh would be, going by the model's objects.
    Affine likelyMeshWorld(int node) const {
        const int holder = m_rigs.holderOfJoint(node);
        for (node = holder >= 0 ? holder : node; node >= 0; node = m_model.nodes[node].parent) {
            const Affine& world = m_rigs.restPlace(node);
            const bool isMesh =
                node == holder || property::kindOf(m_model.nodes[node].properties) == property::Kind::Mesh;
            if (isMesh && isInvertible(world.linear())) {
                return withoutScale(world);
            }
        }
        return Affine::Identity();
    }

    /// The armature's own place, with Y or Z up, counts if the first joint is then about as it is bound.
    Affine unskinnedMeshWorld(const ClipTarget& target, int first, float boneScale) const {
        const auto& [node, posed] = target.drivers[first];
        const auto miss = [&, joint = withoutScale(posed * Affine(m_model.jointAxes))](const Affine& meshWorld) {
            const Affine bound = meshWorld * Eigen::Scaling(boneScale) * m_binds[first];
            return (bound.translation() - joint.translation()).norm() / boneScale / unitsPerMetre +
                   (withoutScale(bound).linear() - joint.linear()).norm();
        };
        // A wider miss may be a pose, such as lying down.
        constexpr float nearMiss = 0.4F;
        Affine likely = likelyMeshWorld(node);
        const Affine armature = m_rigs.boundPlace(m_model.nodes[node].parent);
        for (const float degrees : {0.0F, 90.0F}) {
            Affine own = withoutScale(armature) * Eigen::AngleAxisf(toRadians(degrees), Vec3::UnitX());
            if (miss(own) < std::min(miss(likely) / 2, nearMiss)) {
                return own;
            }
        }
        return likely;
    }

    /// With no skin, a file does not say how it was bound, and its nodes may be in any pose. If each bone lies in its
    /// parent as the skeleton's does, the two have the same axes, and that is enough.
    void bindAtRestIfUnskinned(ClipTarget& target, const std::vector<int>& matched) const {
        const float size = target.drivers[matched[0]].bound.linear().colwise().norm().mean();
        int alike = 0, bones = 0;
        float ownLength = 0, modelLength = 0;
        for (const int joint : matched) {
            const int parent = m_rig.joints()[joint].parent;
            const Vec3& own = m_rig.bindPose()[joint].translation;
            if (m_rigs.isJoint(target.drivers[joint].node) || !isInvertible(target.drivers[joint].bound.linear())) {
                return;
            }
            if (parent >= 0 && target.drivers[parent].node >= 0 && own.norm() > 0.01F) {
                const Affine& above = target.drivers[parent].bound;
                const Vec3 way = target.drivers[joint].bound.translation() - above.translation();
                const Vec3 inParent = decompose(above.linear() * m_model.jointAxes).rotation.transpose() * way;
                ++bones;
                if (inParent.normalized().dot(own.normalized()) > 0.9999F) {
                    ++alike;
                    ownLength += own.norm();
                    // Without what the pose has made of the parent's size.
                    modelLength += size * (above.linear().inverse() * way).norm();
                }
            }
        }
        if (alike == 0 || 4 * alike < 3 * bones) {
            return;
        }
        const Affine meshWorld = unskinnedMeshWorld(target, matched[0], modelLength / ownLength);
        for (const int joint : matched) {
            Affine bind = m_binds[joint];
            bind.translation() *= modelLength / ownLength;
            target.drivers[joint].bound = meshWorld * bind * Affine(size * m_model.jointAxes.transpose());
        }
    }

    /// Finds where the skeleton's mesh lies in the model. The joints alone cannot say that if they are in a line.
    void align(ClipTarget& target, const std::vector<int>& matched) const {
        Eigen::Matrix3Xd own(3, matched.size()), theirs(3, matched.size());
        for (int at = 0; at < std::ssize(matched); ++at) {
            own.col(at) = m_binds[matched[at]].translation().cast<double>();
            theirs.col(at) = target.drivers[matched[at]].bound.translation().cast<double>();
        }
        const Eigen::Vector3d ownMiddle = own.rowwise().mean(), theirMiddle = theirs.rowwise().mean();
        const double ownSize = (own.colwise() - ownMiddle).norm(), theirSize = (theirs.colwise() - theirMiddle).norm();
        const bool hasSize = ownSize > 0.01 && theirSize > 1e-6;
        std::vector<Eigen::Matrix3d> turns{likelyMeshWorld(target.drivers[matched[0]].node).linear().cast<double>(),
                                           Eigen::Matrix3d::Identity()};
        if (hasSize) {
            turns.emplace_back(Eigen::umeyama(own, theirs, false).topLeftCorner<3, 3>());
        }
        double least = std::numeric_limits<double>::infinity();
        for (const Eigen::Matrix3d& turn : turns) {
            Eigen::Affine3d place(turn * (hasSize ? theirSize / ownSize : 1));
            place.translation() = theirMiddle - place.linear() * ownMiddle;
            const double miss = (place.inverse() * theirs - own).colwise().norm().maxCoeff();
            if (miss + 0.5 < least / 2) {
                least = miss;
                target.meshWorld = place.cast<float>();
            }
        }
        if (least > 0.5) {
            m_report.add(Tr::tr("The joints are bound up to %1 units from the skeleton's own. They keep their own "
                                "lengths, so check the clips. A file that has the skinned mesh gives the best result.")
                             .arg(std::ceil(least)));
        }
    }

    void reportMissing(const ClipTarget& target) const {
        for (std::size_t joint = 1; joint < target.drivers.size(); ++joint) {
            if (target.drivers[joint].node < 0) {
                m_report.add(Tr::tr("These joints are not in the file, and only follow their parents: %1."),
                             m_rig.joints()[joint].name);
            }
        }
    }

    const Model& m_model;
    const Rigs& m_rigs;
    const Rig m_rig;
    const std::vector<Affine> m_binds;
    Report& m_report;
    QStringList m_exportedNames;
};

} // namespace

std::vector<ClipTarget> matchTargets(const Model& model, const Level& rigged, NodeId top, Report& report) {
    const Rigs rigs(model);
    std::vector<ClipTarget> targets;
    const auto match = [&](const Node& node) {
        for (const plb::Skeleton& skeleton :
             node.mesh() ? std::span(node.mesh()->skeletons) : std::span<const plb::Skeleton>()) {
            std::ranges::move(JointMatcher(model, rigs, skeleton, report).match(), std::back_inserter(targets));
        }
    };
    rigged.forEach(match, top);
    if (targets.empty()) {
        targets.push_back({rigged[top].name()});
    }
    QHash<int, std::size_t> byHolder;
    const QStringList shapes = shapesUnder(rigged, top).values();
    for (std::size_t index = targets.size(); index-- > 0;) {
        targets[index].shapeNames = shapes;
        targets[index].shapeNames->sort();
        byHolder.insert(targets[index].drivers.empty() ? -1 : rigs.holderOfJoint(targets[index].drivers.back().node),
                        index);
    }
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        targets[byHolder.value(rigs.holderFor(node))].shapeNodes.push_back(node);
    }
    return targets;
}

} // namespace psy
