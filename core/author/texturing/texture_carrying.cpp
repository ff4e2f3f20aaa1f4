#include "core/author/texturing/texture_carrying.h"

#include "core/author/texturing/face_textures.h"

#include <algorithm>
#include <queue>

namespace psy {
namespace {

void foldOnto(FaceTextures& textures, u32 face, const LaidTexture& from) {
    const LaidTexture there = textures.laidOn(face);
    textures.setFrame(face, from.foldedOnto(there.point, there.normal));
}

/// Spreads over the faces of a target from their neighbours, always by the best edge that is left.
class TextureSpread {
public:
    explicit TextureSpread(FaceTextures& textures)
        : m_textures(textures), m_mesh(textures.mesh()), m_joins(m_mesh, facesOf(trianglesIn(m_mesh, anySlot))),
          m_waits(m_mesh.faceCount()) {
        for (const u32 face : textures.faces()) {
            m_waits[face] = 1;
        }
    }

    void run() {
        for (u32 face = 0; face < m_mesh.faceCount(); ++face) {
            if (!m_waits[face] && m_textures.hasUvs(face) && !m_textures.materialOf(face).textures.empty()) {
                offer(face);
            }
        }
        spread();
        FaceIndices seeds = m_textures.faces();
        std::ranges::stable_sort(seeds, std::greater(), [&](u32 face) {
            return std::tuple(m_textures.isByHand(face), isWall(face), m_mesh.normalOf(m_mesh[face]).squaredNorm());
        });
        for (const u32 seed : seeds) {
            if (std::exchange(m_waits[seed], 0)) {
                offer(seed);
                spread();
            }
        }
    }

private:
    struct Step {
        std::array<bool, 4> merits;
        float length;
        u32 from, to;
        auto operator<=>(const Step&) const = default;
    };

    bool isWall(u32 face) const { return std::abs(m_textures.normalOf(face).y()) < 0.5F; }

    void offer(u32 from) {
        const Face& face = m_mesh[from];
        for (u32 corner = 0; corner < face.cornerCount; ++corner) {
            const u32 opposite = m_joins.opposites[face.firstCorner + corner];
            if (const u32 to = opposite == plb::noIndex ? from : m_joins.corners[opposite].first; m_waits[to]) {
                const auto [start, end] = m_mesh.edge(face, corner);
                const bool isInPlane = m_textures.normalOf(from).dot(m_textures.normalOf(to)) > 0.9995F;
                const bool isByHand = m_textures.isByHand(from);
                m_steps.push(
                    {{m_textures.materialOf(from).textures == m_textures.materialOf(to).textures, isByHand && isInPlane,
                      isByHand && isWall(from) == isWall(to), isWall(from) && isWall(to)},
                     ((*m_mesh.positions)[end] - (*m_mesh.positions)[start]).norm(),
                     from,
                     to});
            }
        }
    }

    void spread() {
        while (!m_steps.empty()) {
            const Step step = m_steps.top();
            m_steps.pop();
            if (std::exchange(m_waits[step.to], 0)) {
                m_textures.pin(step.from);
                foldOnto(m_textures, step.to, m_textures.laidOn(step.from));
                offer(step.to);
            }
        }
    }

    FaceTextures& m_textures;
    const PolyMesh& m_mesh;
    const FaceJoins m_joins;
    std::vector<u8> m_waits;
    std::priority_queue<Step> m_steps;
};

} // namespace

void carryTexture(Level& level, const LookTarget& from, const LookTarget& to) {
    FaceTextures source(level, from);
    if (source.faces().empty()) {
        return;
    }
    const u32 largest = source.largestOf(source.faces());
    const LaidTexture laid = source.laidOn(largest);
    const Look look{source.materialOf(largest), source.draft().slots[source.mesh()[largest].slot].mapping};
    // Otherwise the two would part when their mesh is moved.
    if (from.mesh == to.mesh) {
        for (const u32 face : source.faces()) {
            source.pin(face);
        }
        source.store(level);
    }
    copyLook(level, to, look);
    FaceTextures textures(level, to);
    for (const FaceTextures::Island& island : textures.islands()) {
        const LaidTexture there = textures.laidOn(island.largest);
        const TextureFrame frame = laid.foldedOnto(there.point, there.normal);
        for (const u32 face : island.faces) {
            island.isFlat ? textures.setFrame(face, frame) : foldOnto(textures, face, laid);
        }
    }
    textures.store(level);
}

void continueTextures(Level& level, const LookTarget& target) {
    FaceTextures textures(level, target);
    TextureSpread(textures).run();
    textures.store(level);
}

} // namespace psy
