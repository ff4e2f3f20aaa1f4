#include "core/lighting/sheet_light.h"

namespace psy {
namespace {

class SheetFinisher {
public:
    SheetFinisher(const LightTexels& all, const CellLinks& links, u32 sheet)
        : m_all(all), m_links(links), m_sheet(sheet), m_first(all.firstOfSheet[sheet]),
          m_light(all.firstOfSheet[sheet + 1] - m_first), m_isKnown(m_light.size()) {}

    std::vector<Radiance> run(const SoftLight& soft, const Progress& progress) {
        m_all.forEachOfSheet(
            m_sheet,
            [&](const LightTexels::Spot&, u32 index) {
                const LightTexels::Texel& texel = m_all.texels[index];
                const bool hasCell = texel.cell != LightTexels::none;
                m_isKnown[index - m_first] = hasCell && !soft.ofCell(texel.cell).isBuried ? 1 : 0;
                m_light[index - m_first] = hasCell ? Radiance(texel.direct + soft.at(texel)) : Radiance::Zero();
            },
            progress);

        std::vector<u32> besideWalls, unknown;
        const LightmapLayout::Sheet& sheet = m_all.layout.sheets[m_sheet];
        for (int y = 0; y < sheet.height; ++y) {
            for (int x = 0; x < sheet.width; ++x) {
                const u32 index = m_all.indexOf({m_sheet, x, y});
                if (m_all.texels[index].isBesideWall || !isKnown(index)) {
                    if (sheet.chartAt(x, y) != LightmapLayout::noChart) {
                        (isKnown(index) ? besideWalls : unknown).push_back(index);
                    }
                }
            }
        }
        const std::vector<u32> corners = besideWalls;
        change(
            besideWalls, [&](u32 index) { return dimmedForOtherSide(index); }, progress);
        // Deeper in than the smallest mip reads it may be a room whose walls face outwards, which must stay dark.
        constexpr int buriedRings = 3;
        for (int ring = 0; ring < buriedRings; ++ring) {
            change(
                unknown, [&](u32 index) { return fromAround(index, ring == 0); }, progress);
        }
        std::erase_if(unknown, [&](u32 index) {
            return (m_isKnown[index - m_first] = m_all.texels[index].face == LightTexels::none ? 0 : 1) != 0;
        });
        while (change(
            unknown, [&](u32 index) { return fromAround(index, false); }, progress)) {
        }
        for (const u32 index : corners) {
            dimPastCorner(index);
        }
        return std::move(m_light);
    }

private:
    bool isKnown(u32 index) const { return m_isKnown[index - m_first] != 0; }
    const Radiance& lightOf(u32 index) const { return m_light[index - m_first]; }

    /// Gives the texels their new light all at once, and leaves in the list those that got none.
    bool change(std::vector<u32>& texels, const std::function<std::optional<Radiance>(u32)>& lightFor,
                const Progress& progress) {
        std::vector<std::optional<Radiance>> lights(texels.size());
        parallelForMany(
            texels.size(), [&](std::size_t at) { lights[at] = lightFor(texels[at]); }, progress.silent());
        std::size_t left = 0;
        for (std::size_t at = 0; at < lights.size(); ++at) {
            if (const std::optional<Radiance>& light = lights[at]) {
                m_light[texels[at] - m_first] = *light;
                m_isKnown[texels[at] - m_first] = 1;
            } else {
                texels[left++] = texels[at];
            }
        }
        texels.resize(left);
        return left < lights.size();
    }

    bool isMuchBrighter(u32 bright, u32 dark) const {
        return (lightOf(bright) > leakThatIsUnseen * lightOf(dark)).any();
    }

    /// Whether the first is much brighter, and a wall stands between them.
    bool wouldLeak(u32 bright, u32 dark) const {
        const LightTexels::Texel &a = m_all.texels[bright], &b = m_all.texels[dark];
        return isMuchBrighter(bright, dark) && !m_links.areOneOrLinked(a.cell, b.cell) && !m_all.areJoined(a, b);
    }

    std::optional<Radiance> dimmedForOtherSide(u32 index) const {
        Radiance light = lightOf(index);
        m_all.forEachAround(m_all.spotOf(index), [&](u32 around) {
            if (isKnown(around) && wouldLeak(index, around)) {
                light = light.min(leakThatIsUnseen * lightOf(around));
            }
        });
        return light;
    }

    /// Whether filtering reads the texel this far from `from` at a place that can be reached from there.
    bool isReadFrom(const LightTexels::Texel& from, const Eigen::Vector2i& away) const {
        // A little outside what it is read for, so that no square corner gets in between two of these points.
        constexpr float reach = 1.15F;
        for (int axis = 0; axis < 2; ++axis) {
            for (int step = -4; step <= 4 && std::abs(away[axis]) == 2; ++step) {
                Vec2 point = away.cast<float>();
                point[axis] *= 1 - reach / 2;
                point[1 - axis] += static_cast<float>(step) / 4;
                if (m_all.scene.isClear(from.origin, from.origin + m_all.faces[from.face].steps * point)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// The corner of a room may poke between the texels around a bright one, and hold none of them.
    void dimPastCorner(u32 dark) {
        const LightTexels::Texel& inside = m_all.texels[dark];
        const LightTexels::Spot spot = m_all.spotOf(dark);
        const auto dim = [&](u32 bright) {
            if (m_all.texels[bright].face == LightTexels::none || !isMuchBrighter(bright, dark)) {
                return;
            }
            const LightTexels::Spot other = m_all.spotOf(bright);
            bool isBesideRoom = false;
            m_all.forEachAround(other, [&](u32 around) {
                isBesideRoom = isBesideRoom || m_links.areOneOrLinked(inside.cell, m_all.texels[around].cell);
            });
            if (!isBesideRoom && isReadFrom(inside, {other.x - spot.x, other.y - spot.y}) && wouldLeak(bright, dark)) {
                m_light[bright - m_first] = lightOf(bright).min(leakThatIsUnseen * lightOf(dark));
            }
        };
        m_all.forEachAround(spot, dim, 2);
    }

    std::optional<Radiance> fromAround(u32 index, bool mayBeUnderWall) const {
        std::array<u32, 8> all{};
        std::size_t count = 0;
        m_all.forEachAround(m_all.spotOf(index), [&](u32 around) {
            if (isKnown(around)) {
                all[count++] = around;
            }
        });
        if (count == 0) {
            return {};
        }
        const std::span<const u32> known(all.data(), count);
        const u32 darkest = std::ranges::min(known, {}, [&](u32 around) { return lightOf(around).sum(); });
        Radiance sum = Radiance::Zero();
        float total = 0;
        for (const u32 around : known) {
            const auto leaksTo = [&](u32 other) { return wouldLeak(around, other); };
            if (!mayBeUnderWall || around == darkest || std::ranges::none_of(known, leaksTo)) {
                sum += lightOf(around);
                ++total;
            }
        }
        return sum / total;
    }

    static constexpr float leakThatIsUnseen = 1.4F;

    const LightTexels& m_all;
    const CellLinks& m_links;
    u32 m_sheet, m_first;
    std::vector<Radiance> m_light;
    std::vector<u8> m_isKnown;
};

} // namespace

std::vector<Radiance> lightOfSheet(const LightTexels& texels, const CellLinks& links, const SoftLight& soft, u32 sheet,
                                   const Progress& progress) {
    return SheetFinisher(texels, links, sheet).run(soft, progress);
}

} // namespace psy
