#include "core/exchange/model/rigs.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/properties.h"

namespace psy {
namespace {

/// A joint id has 12 bits for the joint and 4 for its skeleton.
constexpr u32 maxJoints = 4096;
constexpr std::size_t maxSkeletons = 16;

u32 countJoints(const plb::Joint& joint) {
    u32 count = 1;
    for (const plb::Joint& child : joint.children) {
        count += countJoints(child);
    }
    return count;
}

} // namespace

bool isInvertible(const Mat3& linear) {
    return linear.allFinite() && linear.colwise().norm().minCoeff() > 1e-9F &&
           std::abs(linear.colwise().normalized().determinant()) > 1e-6F;
}

Rigs::Rigs(const Model& model) : m_model(model), m_isJoint(model.nodes.size()) {
    if (model.skins.empty() && model.clips.empty()) {
        return;
    }
    for (const ModelNode& node : model.nodes) {
        m_worlds.push_back(node.parent < 0 ? node.local : m_worlds[node.parent] * node.local);
    }
    findRoots();
    // Empties under a joint are its tips and attachment points.
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        const ModelNode& source = model.nodes[node];
        if (source.parent >= 0 && m_isJoint[source.parent] && source.mesh < 0 && !source.light &&
            !source.properties.contains(property::scriptClass) && !naming::isTrigger(source.name)) {
            addMember(node, jointFor(source.parent));
        }
    }
    for (auto& [node, member] : m_members) {
        std::ranges::sort(member.children);
    }
    for (auto& [holder, roots] : m_rootsByHolder) {
        if (roots.size() > maxSkeletons) {
            throw Error(Tr::tr("A mesh can have at most %1 skeletons.").arg(maxSkeletons));
        }
        for (u32 skeleton = 0; skeleton < roots.size(); ++skeleton) {
            u32 count = 0;
            number(roots[skeleton], skeleton, count);
        }
    }
    for (const auto& [node, holder] : m_holders) {
        bind(node);
    }
    for (const auto& [holder, roots] : m_rootsByHolder) {
        for (const int root : roots) {
            bindTheRest(root, holder);
        }
    }
}

const ModelSkin* Rigs::skinOf(int node) const {
    const ModelNode& source = m_model.nodes[node];
    const bool skinned = source.mesh >= 0 && source.skin >= 0 && !m_model.skins[source.skin].joints.empty();
    return skinned ? &m_model.skins[source.skin] : nullptr;
}

int Rigs::commonAncestor(int a, int b) const {
    while (a != b) {
        int& later = a > b ? a : b;
        later = m_model.nodes[later].parent;
    }
    return a;
}

int Rigs::above(int node, QLatin1StringView kind) const {
    while (node >= 0 && m_model.nodes[node].properties[property::kind] != kind) {
        node = m_model.nodes[node].parent;
    }
    return node;
}

void Rigs::findRoots() {
    std::map<int, int> roots;
    QSet<int> allRoots;
    for (int node = 0; node < std::ssize(m_model.nodes); ++node) {
        if (const ModelSkin* skin = skinOf(node)) {
            int root = skin->joints[0];
            for (const int joint : skin->joints) {
                root = commonAncestor(root, joint);
            }
            roots[node] = jointFor(root);
            allRoots.insert(roots[node]);
        }
    }
    std::map<int, int> holdersByRoot;
    for (auto [node, root] : roots) {
        const int ourRig = above(root, QLatin1StringView("rig"));
        const int ourMesh = above(ourRig, QLatin1StringView("mesh"));
        // A skin that moves part of another's skeleton shares that skeleton.
        for (int up = root; up >= 0 && ourMesh < 0;) {
            up = m_model.nodes[up].parent;
            root = allRoots.contains(up) ? up : root;
        }
        root = ourMesh < 0 ? root : ourRig;
        for (const int joint : skinOf(node)->joints) {
            addMember(joint, root);
        }
        const int holder = holdersByRoot.emplace(root, ourMesh < 0 ? node : ourMesh).first->second;
        m_holders[node] = holder;
        m_rootsByHolder[holder] =
            ourMesh < 0 || m_members[root].children.empty() ? std::vector{root} : m_members[root].children;
        std::ranges::sort(m_rootsByHolder[holder]);
    }
}

/// The node itself, unless it only undoes the scale of the joint above it.
int Rigs::jointFor(int node) const {
    while (node >= 0 && naming::isUnscaler(m_model.nodes[node])) {
        node = m_model.nodes[node].parent;
    }
    return node;
}

void Rigs::addMember(int node, int root) {
    m_isJoint[node] = true;
    node = jointFor(node);
    m_members[node];
    for (; node != root && node >= 0; node = jointFor(m_model.nodes[node].parent)) {
        m_isJoint[node] = true;
        std::vector<int>& siblings = m_members[jointFor(m_model.nodes[node].parent)].children;
        if (std::ranges::find(siblings, node) != siblings.end()) {
            return;
        }
        siblings.push_back(node);
    }
}

void Rigs::number(int node, u32 skeleton, u32& count) {
    if (count == maxJoints) {
        throw Error(Tr::tr("A skeleton can have at most %1 joints.").arg(maxJoints));
    }
    m_members[node].id = static_cast<u16>(skeleton << 12 | count++);
    for (const int child : m_members[node].children) {
        number(child, skeleton, count);
    }
}

void Rigs::bind(int node) {
    const ModelSkin& skin = *skinOf(node);
    Affine& placement = m_placements[node] = m_worlds[node];
    if (skin.inverseBinds.empty()) {
        return;
    }
    if (!skin.placedByNode) {
        // By a joint that another skin has bound already, or else by the top one.
        const auto anchor = std::ranges::min_element(
            skin.joints, {}, [&](int joint) { return std::pair(!m_members[joint].bind, joint); });
        placement =
            m_members[*anchor].bind.value_or(m_worlds[*anchor]) * skin.inverseBinds[anchor - skin.joints.begin()];
    }
    for (std::size_t slot = 0; slot < skin.joints.size(); ++slot) {
        std::optional<Affine>& bound = m_members[skin.joints[slot]].bind;
        if (!bound && isInvertible(skin.inverseBinds[slot].linear())) {
            bound = placement * skin.inverseBinds[slot].inverse();
        }
    }
}

/// A joint that no skin names lies in its parent as the model has it.
void Rigs::bindTheRest(int node, int holder) {
    Member& member = m_members[node];
    member.holder = holder;
    if (!member.bind) {
        Affine local = Affine::Identity();
        int above = node;
        for (; above >= 0 && (above == node || jointFor(above) != above); above = m_model.nodes[above].parent) {
            local = m_model.nodes[above].local * local;
        }
        member.bind = boundPlace(above) * local;
    }
    for (const int child : member.children) {
        bindTheRest(child, holder);
    }
}

Affine Rigs::boundPlace(int node) const {
    const auto member = m_members.find(node);
    if (member != m_members.end() && member->second.bind) {
        return *member->second.bind;
    }
    return node < 0 ? Affine::Identity() : m_worlds[node];
}

int Rigs::holderOfJoint(int node) const {
    return m_members.contains(node) ? m_members.at(node).holder : -1;
}

std::vector<int> Rigs::jointNodes(int holder, std::size_t skeleton) const {
    std::vector<int> nodes, waiting{m_rootsByHolder.at(holder)[skeleton]};
    while (!waiting.empty()) {
        const std::vector<int>& children = m_members.at(nodes.emplace_back(waiting.back())).children;
        waiting.pop_back();
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return nodes;
}

int Rigs::holderFor(int node) const {
    return m_holders.contains(node) ? m_holders.at(node) : -1;
}

std::vector<u16> Rigs::jointIds(int node) const {
    std::vector<u16> ids;
    for (const int joint : skinOf(node)->joints) {
        ids.push_back(m_members.at(jointFor(joint)).id);
    }
    return ids;
}

plb::Joint Rigs::jointAt(int node, const Affine& toMesh, const Affine& parentFrame,
                         const std::vector<ExportedJoint>& exported) const {
    const Member& member = m_members.at(node);
    const ModelNode& source = node < 0 ? ModelNode{.name = "root"} : m_model.nodes[node];
    Affine frame = toMesh * boundPlace(node);
    const auto number = static_cast<std::size_t>(source.properties[property::id].toInt(-1));
    const ExportedJoint* was = number < exported.size() ? &exported[number] : nullptr;
    frame.linear() = was                            ? was->axes
                     : isInvertible(frame.linear()) ? decompose(frame.linear() * m_model.jointAxes).rotation
                                                    : Mat3::Identity();
    const Affine local = parentFrame.inverse(Eigen::Isometry) * frame;

    // The game empties a longer name.
    plb::Joint joint{member.id, storableName(source.name).left(250), local.translation(),
                     eulerFromRotation(local.linear()) * toDegrees(1)};
    if (joint.rotationDegrees == Vec3::Constant(-1)) {
        joint.rotationDegrees.x() += 360;
    }
    if (was) {
        const Affine old = jointTransform(*was->joint);
        joint.unknown = was->joint->unknown;
        joint.name = source.properties[property::alias] == source.name ? was->joint->name : joint.name;
        joint.position = (old.translation() - joint.position).norm() < 0.02F ? was->joint->position : joint.position;
        if (old.linear().isApprox(local.linear(), 1e-4F)) {
            joint.rotationDegrees = was->joint->rotationDegrees;
        }
    }
    for (const int child : member.children) {
        joint.children.push_back(jointAt(child, toMesh, frame, exported));
    }
    return joint;
}

std::vector<plb::Skeleton> Rigs::skeletons(int holder, const Affine& meshWorld,
                                           const std::vector<plb::Skeleton>& exported) const {
    std::vector<ExportedJoint> exportedJoints;
    const auto list = [&](const auto& self, const plb::Joint& joint, const Mat3& parentAxes) -> void {
        const Mat3 axes = parentAxes * jointTransform(joint).linear();
        exportedJoints.push_back({&joint, axes});
        for (const plb::Joint& child : joint.children) {
            self(self, child, axes);
        }
    };
    for (const plb::Skeleton& skeleton : exported) {
        list(list, skeleton.root, Mat3::Identity());
    }
    std::vector<plb::Skeleton> made;
    for (const int root : m_rootsByHolder.at(holder)) {
        const int parent = root < 0 ? -1 : m_model.nodes[root].parent;
        plb::Joint joint = jointAt(root, meshWorld.inverse(), Affine::Identity(), exportedJoints);
        const plb::String name = made.size() < exported.size()    ? exported[made.size()].name
                                 : parent < 0 || !m_isJoint[root] ? joint.name
                                                                  : storableName(m_model.nodes[parent].name);
        made.push_back({name, countJoints(joint), std::move(joint)});
    }
    return made;
}

} // namespace psy
