#include "core/mesh/cutting/flaws.h"

#include "core/mesh/cutting/unfolding.h"

namespace psy::csg {

bool needsMending(const PolyMesh& mesh, const FaceTest& isLoose, double tolerance) {
    using Wing = std::array<u32, 2>;
    std::vector<bool> isHub(mesh.positions->size());
    for (const Face& face : *mesh.faces) {
        for (const Corner& corner : isLoose(face) ? mesh.cornersOf(face) : std::span<const Corner>()) {
            isHub[corner.vertex] = true;
        }
    }
    Lists<Wing> wings(isHub.size(), [&](const auto& add) {
        for (const Face& face : *mesh.faces) {
            for (u32 number = 0; number < face.triangleCount(); ++number) {
                const std::array<Corner, 3> corners = mesh.triangleCorners(face, number);
                for (u32 side = 0; side < 3; ++side) {
                    if (isHub[corners[side].vertex]) {
                        add(corners[side].vertex, {corners[nextSide(side)].vertex, corners[previousSide(side)].vertex});
                    }
                }
            }
        }
    });
    const auto at = [&](u32 vertex) -> Vec3d { return (*mesh.positions)[vertex].cast<double>(); };
    FlawFinder finder(hairOf(tolerance));
    std::vector<Flaw> flaws;
    std::vector<u32> ends;
    for (u32 hub = 0; hub < mesh.positions->size() && flaws.empty(); ++hub) {
        const std::span<Wing> own = wings[hub];
        std::sort(own.begin(), own.end());
        ends.clear();
        for (const auto& [next, previous] : own) {
            ends.push_back(next);
            const auto beyond = std::ranges::equal_range(own, previous, {}, [](const Wing& wing) { return wing[0]; });
            if (beyond.empty()) {
                ends.push_back(previous);
            }
            for (const Wing& other : beyond) {
                if (hub < previous && isFold(at(hub), at(previous), at(other[1]), at(next), tolerance)) {
                    return true;
                }
            }
        }
        finder.find(hub, ends, *mesh.positions, flaws);
    }
    return !flaws.empty();
}

} // namespace psy::csg
