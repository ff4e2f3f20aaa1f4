#include "editor/tools/brush_tool.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/document/clock.h"
#include "render/overlay.h"

namespace psy {
namespace {

constexpr float dabSpacingInRadii = 0.25F;
constexpr float secondsBetweenHeldDabs = 0.05F;
/// A longer leap, as from a hilltop to the horizon, is not filled in.
constexpr int mostDabsInMove = 64;

/// Not every keyboard has brackets within easy reach.
int radiusStepOf(const KeyInput& key) {
    return key.text == "[" || key.text == "-" ? -1 : key.text == "]" || key.text == "+" || key.text == "=" ? 1 : 0;
}

int strengthStepOf(const KeyInput& key) {
    return key.text == "{" ? -1 : key.text == "}" ? 1 : 0;
}

} // namespace

BrushTool::BrushTool(const ToolContext& context, std::shared_ptr<BrushSettings> settings)
    : m_context(context), m_settings(std::move(settings)) {
    // A stroke works on a copy of the level, which must not take the place of a newer one.
    QObject::connect(&context.document, &Document::committedChanged, &m_listener, [this] {
        cancel();
        if (m_spot && !m_context.document.level().find(m_spot->node)) {
            m_spot.reset();
        }
    });
}

std::optional<BrushSpot> BrushTool::spotAt(const Pointer& pointer) const {
    const auto hit = m_context.picker.surface(pointer.ray());
    return hit ? std::optional(BrushSpot{hit->node, hit->point, hit->normal}) : std::nullopt;
}

Vec3 BrushTool::onSurface(const BrushSpot& spot, const Vec3& point) const {
    const float reach = m_settings->radius();
    const auto hit = m_context.picker.surface({point + reach * spot.normal, -spot.normal},
                                              {[&](NodeId id) { return id != spot.node; }});
    return hit && hit->distance < 2 * reach ? hit->point : point;
}

bool BrushTool::hover(const Pointer& pointer) {
    m_spot = spotAt(pointer);
    return m_spot.has_value();
}

bool BrushTool::press(const Pointer& pointer) {
    m_refusal.clear();
    std::optional<Stroke> stroke = hover(pointer) ? beginStroke(*m_spot, pointer) : std::nullopt;
    if (!stroke) {
        return false;
    }
    m_run = Run{std::move(*stroke), *m_spot, m_context.document.levelToEdit()};
    if (m_run->stroke.pace == Stroke::Pace::SpacedAndHeld) {
        m_run->ticks = std::make_unique<QObject>();
        m_context.document.state<Clock>().listen(*m_run->ticks, [this](float seconds) { rest(seconds); });
    }
    apply(dabsUpToSpot());
    return true;
}

void BrushTool::drag(const Pointer& pointer) {
    if (m_run && hover(pointer)) {
        apply(dabsUpToSpot());
    } else if (m_run) {
        m_run->lastDab.reset();
    }
}

Dab BrushTool::dabAt(const Vec3& point) const {
    return {point, m_spot->normal, m_settings->radius(), m_settings->strength(), m_settings->falloff()};
}

std::vector<Dab> BrushTool::dabsUpToSpot() const {
    // Along the surface, so that ground which rises under the brush does not count as a move.
    const Vec3 way = m_spot->point - m_run->lastDab.value_or(m_spot->point);
    const float steps =
        (way - m_spot->normal * m_spot->normal.dot(way)).norm() / (dabSpacingInRadii * m_settings->radius());
    if (!m_run->lastDab || m_run->stroke.pace == Stroke::Pace::EveryMove || !(steps < mostDabsInMove)) {
        return {dabAt(m_spot->point)};
    }
    std::vector<Dab> dabs;
    for (int step = 1; step <= static_cast<int>(steps); ++step) {
        dabs.push_back(dabAt(onSurface(*m_spot, *m_run->lastDab + way * (static_cast<float>(step) / steps))));
    }
    return dabs;
}

void BrushTool::rest(float seconds) {
    m_run->restingSeconds += seconds;
    if (m_spot && m_run->restingSeconds >= secondsBetweenHeldDabs) {
        apply(std::array{dabAt(m_spot->point)});
    }
}

void BrushTool::apply(std::span<const Dab> dabs) {
    if (dabs.empty()) {
        return;
    }
    m_run->lastDab = dabs.back().centre;
    m_run->restingSeconds = 0;
    m_refusal = m_context.document
                    .preview([&](Edit& edit) {
                        edit.level = m_run->level;
                        m_run->stroke.apply(edit.level, dabs);
                        m_run->level = edit.level;
                    })
                    .value_or(QString());
}

void BrushTool::release(const Pointer& /*pointer*/) {
    if (const std::optional<Run> run = std::exchange(m_run, std::nullopt)) {
        m_context.document.edit(run->stroke.label, [level = run->level, finish = run->stroke.finish](Edit& edit) {
            edit.level = level;
            if (finish) {
                finish(edit);
            }
        });
    }
}

void BrushTool::cancel() {
    if (std::exchange(m_run, std::nullopt)) {
        m_context.document.cancelPreview();
    }
}

bool BrushTool::wantsKey(const KeyInput& key) const {
    return radiusStepOf(key) != 0 || strengthStepOf(key) != 0;
}

bool BrushTool::keyPressed(const KeyInput& key) {
    if (const int step = radiusStepOf(key)) {
        m_settings->setRadius(std::round(m_settings->radius() * std::pow(1.2F, static_cast<float>(step))));
    }
    if (const int step = strengthStepOf(key)) {
        m_settings->setStrength(roundedTo(m_settings->strength() + 0.1F * static_cast<float>(step), 0.1F));
    }
    return false;
}

void BrushTool::sketchRing(Sketch& sketch, float radius, const QColor& colour, Qt::PenStyle style) const {
    constexpr int segments = 48;
    const Mat3 frame = rotationBetween(Vec3::UnitY(), m_spot->normal);
    std::vector<Vec2> pixels;
    for (int corner = 0; corner <= segments + 1; ++corner) {
        const float angle = 2 * pi * static_cast<float>(corner) / segments;
        const Vec3 point = m_spot->point + frame * Vec3(std::cos(angle), 0, std::sin(angle)) * radius;
        if (const auto pixel = corner <= segments ? sketch.camera().project(onSurface(*m_spot, point)) : std::nullopt) {
            pixels.push_back(*pixel);
        } else if (!pixels.empty()) {
            sketch.polyline(pixels, QColor(0, 0, 0, 70), 3.5F, Qt::SolidLine);
            sketch.polyline(std::exchange(pixels, {}), colour, 1.5F, style);
        }
    }
}

void BrushTool::sketch(Sketch& sketch) const {
    if (!m_spot || !m_context.document.level().find(m_spot->node)) {
        return;
    }
    sketchRing(sketch, m_settings->radius(), Qt::white, Qt::SolidLine);
    if (const float core = 1 - m_settings->falloff(); core > 0.05F && core < 0.95F) {
        sketchRing(sketch, core * m_settings->radius(), toColour(hoverColour), Qt::DashLine);
    }
    sketch.dot(onSurface(*m_spot, m_spot->point), Qt::white, 2);
    if (m_run && !m_refusal.isEmpty() && sketch.isActiveView()) {
        sketch.label(m_spot->point, m_refusal);
    }
}

QString BrushTool::hint() const {
    return (m_run ? Tr::tr("%1 · [ and ]: radius · Esc: cancel") : Tr::tr("%1 · [ and ]: radius · { and }: strength"))
        .arg(strokeHint());
}

} // namespace psy
