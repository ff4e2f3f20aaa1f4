#include "core/exchange/link/model_copies.h"

#include <QSet>
#include <map>

namespace psy {
namespace {

struct Cluster {
    ModelCopy place;
    /// How many copies of each object are there.
    std::map<NodeId, int> counts;
};

bool isSameShift(const Affine& a, const Affine& b) {
    const float slack = 0.1F + 1e-4F * a.translation().norm();
    return (a.translation() - b.translation()).norm() < slack && a.linear().isApprox(b.linear(), 1e-3F);
}

/// By parent.
std::map<NodeId, std::vector<Cluster>> clustersOf(std::span<const PlacedPart> parts) {
    std::map<NodeId, std::vector<Cluster>> clusters;
    for (const PlacedPart& part : parts) {
        std::vector<Cluster>& near = clusters[part.parent];
        // Copies are made one after another, so the newest cluster is the likeliest.
        const auto same = std::find_if(near.rbegin(), near.rend(), [&](const Cluster& cluster) {
            return isSameShift(cluster.place.shift, part.shift);
        });
        const Affine shift = isSameShift(part.shift, Affine::Identity()) ? Affine::Identity() : part.shift;
        ++(same == near.rend() ? near.emplace_back(Cluster{{part.parent, shift}}) : *same).counts[part.object];
    }
    return clusters;
}

} // namespace

std::vector<ModelCopy> findModelCopies(std::span<const PlacedPart> parts, const NodeIds& homes) {
    QSet<NodeId> objects;
    for (const PlacedPart& part : parts) {
        objects.insert(part.object);
    }
    const auto clusters = clustersOf(parts);
    const auto weight = [](const Cluster& cluster) {
        return std::pair(cluster.counts.size(), cluster.place.shift.matrix().isIdentity(0));
    };
    std::vector<ModelCopy> copies;
    QSet<NodeId> filled;
    const Cluster* largest = nullptr;
    for (const auto& entry : clusters) {
        for (const Cluster& cluster : entry.second) {
            largest = largest && weight(*largest) >= weight(cluster) ? largest : &cluster;
            const auto reaches = [&](int times) {
                return 2 * std::ranges::count_if(cluster.counts,
                                                 [&](const auto& held) { return held.second >= times; }) >
                       objects.size();
            };
            for (int times = 1; reaches(times); ++times) {
                copies.push_back(cluster.place);
                filled.insert(entry.first);
            }
        }
    }
    for (const NodeId home : homes) {
        if (!filled.contains(home)) {
            copies.push_back({home});
        }
    }
    if (copies.empty() && largest) {
        copies.push_back(largest->place);
    }
    return copies;
}

} // namespace psy
