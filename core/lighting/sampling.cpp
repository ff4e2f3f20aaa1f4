#include "core/lighting/sampling.h"

#include <cmath>

namespace psy {
namespace {

u32 reversedBits(u32 bits) {
    u32 reversed = 0;
    for (int bit = 0; bit < 32; ++bit, bits >>= 1) {
        reversed = reversed << 1 | (bits & 1);
    }
    return reversed;
}

/// Owen's scrambling, by the hash of Laine and Karras, of a fraction whose bits are reversed.
float scrambledFraction(u32 reversed, u32 seed) {
    reversed += mixedBits(seed);
    for (const u32 factor : {0x6C50B47CU, 0xB82F1E52U, 0xC7AFE638U, 0x8D22F6E6U}) {
        reversed ^= reversed * factor;
    }
    return static_cast<float>(reversedBits(reversed) >> 8) / (1 << 24);
}

} // namespace

u32 mixedBits(u32 bits) {
    bits = (bits ^ bits >> 16 ^ 0x9E3779B9U) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

Vec2 stratifiedPoint(u32 index, u32 seed) {
    // The first two dimensions of Sobol's sequence.
    u32 second = 0;
    for (u32 bits = index, column = 1; bits != 0; bits >>= 1, column ^= column << 1) {
        second ^= (bits & 1) * column;
    }
    return {scrambledFraction(index, 2 * seed), scrambledFraction(second, 2 * seed + 1)};
}

Vec2 pointInDisc(const Vec2& square) {
    return std::sqrt(square.x()) * Vec2(std::cos(2 * pi * square.y()), std::sin(2 * pi * square.y()));
}

HemisphereRays::HemisphereRays(const Vec3& normal, u32 seed) : m_frame(frameAbout(normal)) {
    constexpr u32 tableCount = 8;
    static const std::vector<Vec3> tables = [] {
        std::vector<Vec3> all;
        for (u32 index = 0; index < tableCount * most; ++index) {
            const Vec2 square = stratifiedPoint(index % most, index / most);
            const Vec2 disc = pointInDisc(square);
            all.emplace_back(disc.x(), disc.y(), std::sqrt(1 - square.x()));
        }
        return all;
    }();
    const u32 bits = mixedBits(seed);
    m_directions = &tables[std::size_t{bits % tableCount} * most];
    m_frame *= Eigen::AngleAxisf(static_cast<float>(bits >> 8) * (2 * pi / (1 << 24)), Vec3::UnitZ()).matrix();
}

Vec2 evenPoint(u32 index) {
    // Roberts's R2 sequence, in 32-bit fixed point.
    return Vec2(static_cast<float>(0x80000000U + index * 3242174889U),
                static_cast<float>(0x80000000U + index * 2447445414U)) /
           4294967296.0F;
}

Vec3 pointInTriangle(const Triangle& corners, Vec2 square) {
    if (square.sum() > 1) {
        square = Vec2::Ones() - square;
    }
    return corners[0] + square.x() * (corners[1] - corners[0]) + square.y() * (corners[2] - corners[0]);
}

Vec3 liftedOff(const Vec3& position, const Vec3& normal) {
    return position + normal * (0.1F + 4e-6F * position.cwiseAbs().maxCoeff());
}

Mat3 frameAbout(const Vec3& normal) {
    Mat3 frame;
    frame.col(0) = normal.unitOrthogonal();
    frame.col(1) = normal.cross(frame.col(0));
    frame.col(2) = normal;
    return frame;
}

std::vector<Vec3> hemisphereDirections(int count) {
    constexpr float goldenAngle = 2.39996323F;
    std::vector<Vec3> directions;
    for (int index = 0; index < count; ++index) {
        const float area = (index + 0.5F) / count;
        const float angle = goldenAngle * index + 0.4F;
        directions.emplace_back(std::sqrt(area) * std::cos(angle), std::sqrt(area) * std::sin(angle),
                                std::sqrt(1 - area));
    }
    return directions;
}

void parallelForMany(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress) {
    const std::size_t batch = std::clamp<std::size_t>(count / 64, 1, 256);
    parallelFor((count + batch - 1) / batch,
                [&](std::size_t index) {
                    for (std::size_t at = index * batch; at < std::min(count, (index + 1) * batch); ++at) {
                        work(at);
                    }
                },
                progress);
}

} // namespace psy
