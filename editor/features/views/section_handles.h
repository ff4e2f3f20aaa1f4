#pragma once

#include "editor/tools/handles.h"
#include "editor/tools/views.h"

namespace psy {

/// After the sides of the box, as Section numbers them.
inline constexpr int heightLimit = Section::sideCount;

/// The section must have that limit.
float limitOf(const Section& section, int limit);
/// No side passes the opposite one.
Section withLimit(Section section, int limit, float value);

/// The arrows that drag a document's section, beside the handles of any tool. This is a state of the document.
class SectionHandles : public Tool {
public:
    explicit SectionHandles(Document& document);

    /// Each has its limit as id.
    std::vector<Handle> handles(const Camera& camera) const;

    bool hover(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { m_drag.reset(); }
    void cancel() override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    struct Drag {
        int limit;
        Section before;
        Vec3 anchor;
        /// Along the axis from the anchor, at the press.
        float grabbed;
        Pointer pointer;
        QString typed;
    };

    /// Where a limit's handle stands.
    Vec3 anchorOf(int limit, const Camera& camera) const;

    Views& m_views;
    std::optional<int> m_hovered;
    std::optional<Drag> m_drag;
};

} // namespace psy
