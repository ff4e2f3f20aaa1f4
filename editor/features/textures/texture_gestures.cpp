#include "editor/features/textures/texture_gestures.h"

#include "core/author/texturing/texture_alignment.h"
#include "core/base/tr.h"
#include "editor/features/textures/texture_targets.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"

namespace psy {
namespace {

class TextureGesture : public Gesture {
public:
    TextureGesture(const ToolContext& context, LaidTexture laid, Pointer press)
        : m_context(context), m_laid(std::move(laid)), m_press(std::move(press)),
          m_targets(selectedTargets(context.document)) {}

    QString hint() const override { return Tr::tr("Ctrl: turn snapping on or off"); }
    Document::Repeatable repeatable() const override { return Document::Repeatable::No; }
    void sketch(Sketch& sketch) const override {
        sketch.line(m_laid.point, m_laid.point + m_reach, Qt::white, 1.5F, Qt::DashLine);
        sketch.dot(m_laid.point, Qt::white, 3);
        sketch.dot(Vec3(m_laid.point + m_reach), Qt::white);
    }

protected:
    Step stepOf(bool changes, TargetChange change, const QString& readout) const {
        return {changes ? changingTargets(m_context.document, m_targets, std::move(change)) : nullptr, readout};
    }

    const ToolContext m_context;
    const LaidTexture m_laid;
    const Pointer m_press;
    /// From the point, for the sketch.
    Vec3 m_reach = Vec3::Zero();

private:
    const LookTargets m_targets;
};

class TextureShift : public TextureGesture {
public:
    TextureShift(const ToolContext& context, const LaidTexture& laid, std::vector<Segment> outline,
                 const Pointer& press)
        : TextureGesture(context, laid, press), m_outline(std::move(outline)) {}

    QString label() const override { return Tr::tr("Shift Texture"); }
    QString hint() const override { return Tr::tr("Shift: one way only · Ctrl: turn snapping on or off"); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        const auto to = positionOnPlane(pointer, m_laid.point, m_laid.normal);
        const Vec2 sizes = m_laid.repeatSpans().colwise().norm();
        if (!to || !sizes.allFinite()) {
            return {};
        }
        Vec2 distances = m_laid.frame.change(*to - m_laid.point).cwiseProduct(sizes);
        const int main = std::abs(distances.y()) > std::abs(distances.x()) ? 1 : 0;
        const float sense = distances[main] < 0 ? -1 : 1;
        for (const int axis : {0, 1}) {
            distances[axis] = m_context.options.snaps(pointer) ? snapped(distances[axis], axis, sizes[axis])
                                                               : std::round(distances[axis]);
        }
        distances[main] = typed ? *typed * sense : distances[main];
        distances[1 - main] = typed || pointer.shift() ? 0 : distances[1 - main];
        const Vec2 repeats = distances.cwiseQuotient(sizes);
        m_reach = m_laid.repeatSpans() * repeats;
        return stepOf(
            !repeats.isZero(0),
            [repeats](Level& level, const LookTarget& target) { shiftTextures(level, target, repeats); },
            formatNumber(distances.x(), 1) + "   " + formatNumber(distances.y(), 1));
    }

private:
    /// To a quarter of the grid's step, since a whole one is a large part of an image, or to a corner of the faces.
    float snapped(float distance, int axis, float size) const {
        constexpr float catchPixels = 8;
        float nearest = catchPixels * m_press.camera.unitsPerPixel(m_laid.point);
        float result = roundedTo(distance, m_context.options.gridStep / 4);
        for (const Segment& edge : m_outline) {
            const float gap = std::remainder(m_laid.frame.uvAt(edge[0])[axis] * size - distance, size);
            if (std::abs(gap) < nearest) {
                nearest = std::abs(gap);
                result = distance + gap;
            }
        }
        return result;
    }

    const std::vector<Segment> m_outline;
};

class TextureTurn : public TextureGesture {
public:
    TextureTurn(const ToolContext& context, const LaidTexture& laid, const Pointer& press)
        : TextureGesture(context, laid, press), m_circle(press, laid.point, laid.normal, armLengthPixels) {}

    QString label() const override { return Tr::tr("Rotate Texture"); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        const float dragged = toDegrees(m_circle.follow(pointer));
        const float degrees = typed.value_or(
            roundedTo(dragged, m_context.options.snaps(pointer) ? m_context.options.angleStepDegrees : 0.5F));
        m_reach = Eigen::AngleAxisf(toRadians(degrees), m_laid.normal) * m_circle.startDirection() * armLengthPixels *
                  m_press.camera.unitsPerPixel(m_laid.point);
        return stepOf(
            degrees != 0,
            [degrees, pivot = m_laid.point](Level& level, const LookTarget& target) {
                turnTextures(level, target, degrees, pivot);
            },
            formatNumber(degrees, 1) + u'°');
    }

private:
    CircleConstraint m_circle;
};

class TextureScale : public TextureGesture {
public:
    TextureScale(const ToolContext& context, const LaidTexture& laid, Vec2 axes, Vec3 direction, const Pointer& press)
        : TextureGesture(context, laid, press), m_axes(std::move(axes)), m_direction(std::move(direction)) {}

    QString label() const override { return Tr::tr("Scale Texture"); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        constexpr float snapStep = 0.25F, fineStep = 0.01F;
        const auto from = positionOnLine(m_press, m_laid.point, m_direction);
        const auto to = positionOnLine(pointer, m_laid.point, m_direction);
        if (!typed && !(from && to)) {
            return {};
        }
        const float step = m_context.options.snaps(pointer) ? snapStep : fineStep;
        const float factor = typed ? *typed : std::max(step, roundedTo(*to / *from, step));
        const Vec2 factors = Vec2::Ones() + m_axes * (factor - 1);
        m_reach = m_direction * from.value_or(0) * factor;
        return stepOf(
            factor != 1,
            [factors, pivot = m_laid.point](Level& level, const LookTarget& target) {
                scaleTextures(level, target, factors, pivot);
            },
            "× " + formatNumber(factor, 2));
    }

private:
    const Vec2 m_axes;
    const Vec3 m_direction;
};

} // namespace

std::unique_ptr<Gesture> textureShiftGesture(const ToolContext& context, const LaidTexture& laid,
                                             const std::vector<Segment>& outline, const Pointer& press) {
    return std::make_unique<TextureShift>(context, laid, outline, press);
}

std::unique_ptr<Gesture> textureTurnGesture(const ToolContext& context, const LaidTexture& laid, const Pointer& press) {
    return std::make_unique<TextureTurn>(context, laid, press);
}

std::unique_ptr<Gesture> textureScaleGesture(const ToolContext& context, const LaidTexture& laid, const Vec2& axes,
                                             const Vec3& direction, const Pointer& press) {
    return std::make_unique<TextureScale>(context, laid, axes, direction, press);
}

} // namespace psy
