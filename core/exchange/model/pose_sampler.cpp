#include "core/exchange/model/pose_sampler.h"

#include "core/animation/keys.h"
#include "core/exchange/model/rigs.h"

namespace psy {
namespace {

/// A joint that is scaled below this has no axes to speak of.
constexpr double vanishedScale = 1e-12;

/// A value that differs only by rounding stays as it was, so that a joint at rest needs no keys.
template <class Held, class Value>
void takeIfMoved(Held&& held, const Value& value, double tolerance) {
    if (!((held.template cast<double>() - value).cwiseAbs().maxCoeff() <= tolerance)) {
        held = value.template cast<float>();
    }
}

} // namespace

std::vector<int> nodesThatMove(const Model& model, const ClipTarget& target) {
    std::set<int> nodes;
    for (const ClipTarget::Driver& driver : target.drivers) {
        for (int node = driver.node; node >= 0 && nodes.insert(node).second;) {
            node = model.nodes[node].parent;
        }
    }
    return {nodes.begin(), nodes.end()};
}

PoseSampler::PoseSampler(const Model& model, const ClipTarget& target, std::span<const int> nodes,
                         std::span<const NodeMotion* const> motions, bool packsRotations)
    : m_rig(target.rig), m_packsRotations(packsRotations), m_toMesh(target.meshWorld.cast<double>().inverse()),
      m_worlds(nodes.size()), m_wanted(target.drivers.size()), m_reached(m_wanted), m_pose(m_rig.bindPose()) {
    const auto slotOf = [&](int node) {
        return static_cast<int>(std::ranges::lower_bound(nodes, node) - nodes.begin());
    };
    for (const int node : nodes) {
        const ModelNode& source = model.nodes[node];
        m_nodes.push_back({source.parent < 0 ? -1 : slotOf(source.parent), source.local.cast<double>()});
    }
    for (const NodeMotion* motion : motions) {
        m_nodes[slotOf(motion->node)].motion = motion;
    }
    // The target's axes, at the places of the model's joints.
    std::vector<Place> binds;
    for (std::size_t index = 0; index < target.drivers.size(); ++index) {
        const int parent = m_rig.joints()[index].parent;
        const Place above = parent < 0 ? Place::Identity() : binds[parent];
        const Eigen::Vector3d translation = m_pose[index].translation.cast<double>();
        const Place local = Eigen::Translation3d(translation) * m_pose[index].rotation.cast<double>().normalized();
        Place& bind = binds.emplace_back(above * local);
        if (const auto& [node, bound] = target.drivers[index]; node >= 0 && isInvertible(bound.linear())) {
            const Place inMesh = m_toMesh * bound.cast<double>();
            bind.translation() = inMesh.translation();
            m_joints.push_back({slotOf(node), inMesh.inverse() * bind,
                                translation - above.inverse(Eigen::Isometry) * bind.translation()});
        } else {
            const Joint leader = parent < 0 ? Joint{-1, m_toMesh.inverse()} : m_joints[parent];
            m_joints.push_back({leader.node, leader.inNode * local});
        }
    }
}

PoseSampler::Frame PoseSampler::frameOf(const Place& place, const Turn& expected, const Eigen::Vector3d& lastScale) {
    Frame frame{place.translation(), place.linear().colwise().norm().transpose(), expected};
    Eigen::Index thinnest = 0;
    const bool isFlat = frame.scale.minCoeff(&thinnest) < vanishedScale;
    if ((frame.scale.array() < vanishedScale).count() > 1) {
        return frame;
    }
    Eigen::Matrix3d axes = place.linear() * frame.scale.cwiseMax(vanishedScale).cwiseInverse().asDiagonal();
    if (isFlat) {
        axes.col(thinnest) = axes.col((thinnest + 1) % 3).cross(axes.col((thinnest + 2) % 3));
    } else if (axes.determinant() < 0) {
        // The axis that was mirrored before, or else the one that points furthest from where it is expected.
        Eigen::Index mirrored = 0;
        if (lastScale.minCoeff(&mirrored) >= 0) {
            (expected.toRotationMatrix().transpose() * axes).diagonal().minCoeff(&mirrored);
        }
        axes.col(mirrored) *= -1;
        frame.scale[mirrored] *= -1;
    }
    m_wasSheared |= !(axes.transpose() * axes).isIdentity(0.02);
    frame.turn = Turn(axes).normalized();
    return frame;
}

void PoseSampler::poseJoint(int index) {
    // Each packed rotation is a little off, which adds up along a limb.
    constexpr double mostDrift = 0.1;
    const int parent = m_rig.joints()[index].parent;
    const Frame above = parent < 0 ? Frame() : m_wanted[parent],
                reachedAbove = parent < 0 ? Frame() : m_reached[parent];
    const Joint& joint = m_joints[index];
    JointPose& pose = m_pose[index];
    Frame& wanted = m_wanted[index];
    wanted = frameOf(worldOf(joint.node) * joint.inNode, above.turn * pose.rotation.cast<double>(), wanted.scale);

    Turn turn = above.turn.conjugate() * wanted.turn;
    turn.coeffs() *= turn.dot(pose.rotation.cast<double>()) < 0 ? -1 : 1;
    takeIfMoved(pose.rotation.coeffs(), turn.coeffs(), 2e-6);
    takeIfMoved(pose.scale, wanted.scale, 1e-5 * wanted.scale.cwiseAbs().maxCoeff());

    Eigen::Vector3d way = above.turn.conjugate() * (wanted.position - above.position);
    if ((reachedAbove.position + reachedAbove.turn * way - wanted.position).norm() > mostDrift) {
        way = reachedAbove.turn.conjugate() * (wanted.position - reachedAbove.position);
    }
    const Eigen::Vector3d translation =
        (above.scale.array().abs() > 1e-6)
            .select(way.cwiseQuotient(above.scale) + joint.offset, pose.translation.cast<double>());
    takeIfMoved(pose.translation, translation, 1e-3 / std::max(above.scale.cwiseAbs().maxCoeff(), 1.0));

    const Quat stored = m_packsRotations ? unpackRotation(packRotation(pose.rotation)) : pose.rotation;
    m_reached[index].position = reachedAbove.position + reachedAbove.turn * way;
    m_reached[index].turn = reachedAbove.turn * stored.cast<double>().normalized();
}

const RigPose& PoseSampler::poseAt(double seconds) {
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        const Node& node = m_nodes[index];
        m_worlds[index] =
            worldOf(node.parent) * (node.motion ? node.motion->local(seconds).cast<double>() : node.local);
    }
    for (int index = 0; index < std::ssize(m_joints); ++index) {
        poseJoint(index);
    }
    return m_pose;
}

} // namespace psy
