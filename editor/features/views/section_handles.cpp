#include "editor/features/views/section_handles.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/view_input.h"

namespace psy {
namespace {

constexpr QColor sectionColour(255, 140, 128);

int axisOfLimit(int limit) {
    return limit == heightLimit ? 1 : limit / 2;
}

bool isSeenEndOn(int axis, const Camera& camera, const Vec3& at) {
    return std::abs(camera.directionTo(at)[axis]) > 0.97F;
}

} // namespace

float limitOf(const Section& section, int limit) {
    return limit == heightLimit ? *section.height
                                : (limit % 2 == 1 ? section.box->max() : section.box->min())[limit / 2];
}

Section withLimit(Section section, int limit, float value) {
    if (std::isnan(value)) {
        return section;
    }
    value = std::clamp(value, -Section::farthest, Section::farthest);
    if (limit == heightLimit) {
        section.height = value;
    } else if (section.box && limit % 2 == 1) {
        section.box->max()[limit / 2] = std::max(value, section.box->min()[limit / 2] + 1);
    } else if (section.box) {
        section.box->min()[limit / 2] = std::min(value, section.box->max()[limit / 2] - 1);
    }
    return section;
}

SectionHandles::SectionHandles(Document& document) : m_views(document.state<Views>()) {
    document.state<ViewInput>().addSideTool(*this);
    m_views.addSketcher([this](Sketch& view) { sketch(view); });
}

Vec3 SectionHandles::anchorOf(int limit, const Camera& camera) const {
    const Section& section = m_views.section();
    if (m_drag && m_drag->limit == limit && camera == m_drag->pointer.camera) {
        return m_drag->anchor +
               Vec3::Unit(axisOfLimit(limit)) * (limitOf(section, limit) - limitOf(m_drag->before, limit));
    }
    if (limit == heightLimit) {
        // The plane has no end, so its handle keeps to the side of the view, clear of the axes in the corner.
        const Vec3 onPlane(camera.pivot.x(), *section.height, camera.pivot.z());
        const float y = camera.project(onPlane).value_or(Vec2::Zero()).y();
        const float inView = std::max(std::min(y, camera.size.y() - 40), 64.0F);
        return camera.unproject({camera.size.x() - viewManipulatorRoom(camera).width() - 24, inView},
                                y == inView ? onPlane : camera.pivot);
    }
    // On the rim of the top, where they are not taken for the Resize tool's.
    const Box3& box = *section.box;
    Vec3 anchor(box.center().x(), box.max().y(), box.center().z());
    if (axisOfLimit(limit) == 1) {
        const Vec3 right = camera.axes().col(0);
        anchor = (right.array() < 0).select(box.max(), box.min());
    }
    anchor[axisOfLimit(limit)] = limitOf(section, limit);
    return anchor;
}

std::vector<Handle> SectionHandles::handles(const Camera& camera) const {
    constexpr float arrowPixels = 32;
    const Section& section = m_views.section();
    std::vector<Handle> found;
    for (int limit = section.box ? 0 : heightLimit; limit < heightLimit + (section.height ? 1 : 0); ++limit) {
        const int axis = axisOfLimit(limit);
        const Vec3 anchor = anchorOf(limit, camera);
        const auto from = camera.project(anchor);
        const auto to = camera.project(anchor + Vec3::Unit(axis) * 10 * camera.unitsPerPixel(anchor));
        if (!from || !to || isSeenEndOn(axis, camera, anchor)) {
            continue;
        }
        const Vec2 arrow = (*to - *from).normalized() * arrowPixels;
        if (limit == heightLimit || limit % 2 == 1) {
            found.push_back({limit, Handle::Form::Arrow, sectionColour, {*from, *from + arrow}});
        }
        if (limit == heightLimit || limit % 2 == 0) {
            found.push_back({limit, Handle::Form::Arrow, sectionColour, {*from, *from - arrow}});
        }
    }
    return found;
}

bool SectionHandles::hover(const Pointer& pointer) {
    m_hovered = handleAt(handles(pointer.camera), pointer.pixel);
    return m_hovered.has_value();
}

bool SectionHandles::press(const Pointer& pointer) {
    if (!hover(pointer)) {
        return false;
    }
    const Vec3 anchor = anchorOf(*m_hovered, pointer.camera);
    if (const auto grabbed = positionOnLine(pointer, anchor, Vec3::Unit(axisOfLimit(*m_hovered)))) {
        m_drag = Drag{*m_hovered, m_views.section(), anchor, *grabbed, pointer};
    }
    return m_drag.has_value();
}

void SectionHandles::drag(const Pointer& pointer) {
    const bool hasMoved = std::exchange(m_drag->pointer, pointer).pixel != pointer.pixel;
    const auto position = positionOnLine(pointer, m_drag->anchor, Vec3::Unit(axisOfLimit(m_drag->limit)));
    if (hasMoved && position && m_drag->typed.isEmpty()) {
        // The grid's steps are those of floors and walls, so a cut on one would hide just what is wanted.
        const float step = pointer.control() ? m_views.toolOptions().gridStep : 1;
        const float value = roundedTo(limitOf(m_drag->before, m_drag->limit) + *position - m_drag->grabbed, step);
        m_views.setSection(withLimit(m_drag->before, m_drag->limit, value));
    }
}

void SectionHandles::cancel() {
    if (const auto ended = std::exchange(m_drag, std::nullopt)) {
        m_views.setSection(ended->before);
    }
}

bool SectionHandles::keyPressed(const KeyInput& key) {
    if (key.key == Qt::Key_Return || key.key == Qt::Key_Enter) {
        m_drag.reset();
        return true;
    }
    if (typeInto(m_drag->typed, key)) {
        try {
            m_views.setSection(
                withLimit(m_drag->before, m_drag->limit, static_cast<float>(evaluateArithmetic(m_drag->typed))));
        } catch (const Error&) {
            m_views.setSection(m_drag->before); // It is not a number yet.
        }
    }
    return false;
}

void SectionHandles::sketch(Sketch& sketch) const {
    const Section& section = m_views.section();
    const Camera& camera = sketch.camera();
    if (section.box) {
        for (const auto& [from, to] : boxEdges(*section.box, Affine::Identity())) {
            sketch.line(from, to, withAlpha(sectionColour, 170), 1, Qt::DashLine);
        }
    }
    if (section.height && camera.perspective == 0 && camera.alignedAxis().value_or(1) != 1) {
        const Vec3 middle(camera.pivot.x(), *section.height, camera.pivot.z());
        const Vec3 half = camera.axes().col(0) * camera.size.x() * camera.unitsPerPixel(middle);
        sketch.line(middle - half, middle + half, sectionColour, 1, Qt::DashLine);
    }
    const std::optional<int> active = m_drag ? m_drag->limit : m_hovered;
    for (const Handle& handle : handles(camera)) {
        const bool isActive = handle.id == active && sketch.isActiveView();
        sketchHandle(sketch, handle, isActive);
        sketch.dot(handle.pixels.front(), sectionColour, 3.5F);
    }
    if (m_drag && sketch.isActiveView()) {
        sketch.label(Vec2(m_drag->pointer.pixel + Vec2(18, 18)),
                     m_drag->typed.isEmpty() ? formatNumber(limitOf(section, m_drag->limit)) : m_drag->typed);
    }
}

QString SectionHandles::hint() const {
    return m_drag ? Tr::tr("Type a number · Ctrl: steps of the grid · Esc: cancel")
                  : Tr::tr("Drag: cut away more or less");
}

} // namespace psy
