#include "core/lighting/texel_shadows.h"

#include "core/lighting/direct_light.h"
#include "core/lighting/sampling.h"

namespace psy {
namespace {

class SheetShadows {
public:
    using Lights = DirectLight::Lights;

    SheetShadows(LightTexels& all, const DirectLight& lights, u32 sheet, u32 edgeSamples)
        : m_all(all), m_lights(lights), m_sheet(sheet), m_first(all.firstOfSheet[sheet]),
          m_states(all.firstOfSheet[sheet + 1] - m_first) {
        for (u32 sample = 0; sample < edgeSamples; ++sample) {
            m_offsets.emplace_back(stratifiedPoint(sample, 0) - Vec2::Constant(0.5F));
        }
    }

    void run(const Progress& progress) {
        m_all.forEachOfSheet(
            m_sheet, [&](const LightTexels::Spot&, u32 index) { lightCentre(index); }, progress.part(0, 0.3F));
        m_all.forEachOfSheet(
            m_sheet, [&](const LightTexels::Spot& spot, u32 index) { findEdge(spot, index); }, progress.silent());
        std::vector<u32> wave;
        for (u32 index = m_first; index < m_first + m_states.size(); ++index) {
            if (stateOf(index).wanted != 0) {
                wave.push_back(index);
            }
        }
        for (bool isFirst = true; !wave.empty(); isFirst = false) {
            std::vector<Lights> partial(wave.size());
            parallelForMany(
                wave.size(), [&](std::size_t at) { partial[at] = refine(wave[at]); },
                isFirst ? progress.part(0.3F, 1) : progress.silent());
            wave = nextWave(wave, partial);
        }
    }

private:
    struct State {
        Lights seen = 0, hidden = 0;
        /// Those for which it is yet to be sampled finely, and those for which it has been.
        Lights wanted = 0, refined = 0;
    };

    State& stateOf(u32 texel) { return m_states[texel - m_first]; }

    void lightCentre(u32 index) {
        if (LightTexels::Texel& texel = m_all.texels[index]; texel.cell != LightTexels::none) {
            const DirectLight::Sample sample = m_lights.at(texel.origin, texel.normal);
            texel.direct = sample.light;
            stateOf(index) = {sample.seen, sample.hidden};
        }
    }

    void findEdge(const LightTexels::Spot& spot, u32 index) {
        if (State& own = stateOf(index); (own.seen | own.hidden) != 0) {
            m_all.forEachAround(spot, [&](u32 around) {
                own.wanted |= (own.seen & stateOf(around).hidden) | (own.hidden & stateOf(around).seen);
            });
        }
    }

    /// Returns the lights that reach only part of it.
    Lights refine(u32 index) {
        constexpr u32 firstSamples = 16;
        LightTexels::Texel& texel = m_all.texels[index];
        State& state = stateOf(index);
        const Lights only = std::exchange(state.wanted, 0);
        state.refined |= only;
        const auto& steps = m_all.faces[texel.face].steps;
        const auto isOwn = [&](const Vec2& offset) {
            return m_all.scene.isClear(texel.origin, texel.origin + steps * offset);
        };
        const bool isOpen = std::ranges::all_of(
            std::array<Vec2, 4>{{{-0.55F, -0.55F}, {0.55F, -0.55F}, {-0.55F, 0.55F}, {0.55F, 0.55F}}}, isOwn);

        const DirectLight::Sample centre = m_lights.at(texel.origin, texel.normal, 0, only);
        DirectLight::Sample sum{Radiance::Zero(), centre.seen, centre.hidden};
        u32 count = 0;
        for (; count < m_offsets.size() && (count != firstSamples || (sum.seen & sum.hidden) != 0); ++count) {
            const Vec2 offset = isOpen || isOwn(1.1F * m_offsets[count]) ? m_offsets[count] : Vec2::Zero();
            const DirectLight::Sample sample =
                m_lights.at(texel.origin + steps * offset, texel.normal, count + 1, only);
            sum = {sum.light + sample.light, sum.seen | sample.seen, sum.hidden | sample.hidden};
        }
        texel.direct = (texel.direct - centre.light).max(0) + sum.light / static_cast<float>(count);
        return sum.seen & sum.hidden;
    }

    std::vector<u32> nextWave(std::span<const u32> wave, std::span<const Lights> partial) {
        std::vector<u32> next;
        for (std::size_t at = 0; at < wave.size(); ++at) {
            if (partial[at] == 0) {
                continue;
            }
            m_all.forEachAround(m_all.spotOf(wave[at]), [&](u32 around) {
                State& state = stateOf(around);
                const Lights more = partial[at] & (state.seen | state.hidden) & ~state.refined;
                if (more != 0 && std::exchange(state.wanted, state.wanted | more) == 0) {
                    next.push_back(around);
                }
            });
        }
        return next;
    }

    LightTexels& m_all;
    const DirectLight& m_lights;
    u32 m_sheet, m_first;
    std::vector<State> m_states;
    std::vector<Vec2> m_offsets;
};

} // namespace

void lightTexelsDirectly(LightTexels& texels, u32 edgeSamples, const Progress& progress) {
    const DirectLight lights(texels.scene);
    const auto share = [&](u32 sheet) {
        return static_cast<float>(texels.firstOfSheet[sheet]) / static_cast<float>(texels.texels.size());
    };
    for (u32 sheet = 0; sheet < texels.layout.sheets.size(); ++sheet) {
        SheetShadows(texels, lights, sheet, edgeSamples).run(progress.part(share(sheet), share(sheet + 1)));
    }
}

} // namespace psy
