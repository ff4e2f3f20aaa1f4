#include "core/author/prefabs/array_edits.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/copy_edits.h"
#include "editor/features/prefabs/prefab_features.h"
#include "editor/features/shapes/sweep_tool.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

/// A profile so slight that the path may turn as tightly as it likes.
std::shared_ptr<SweepSettings> slightSweep() {
    auto settings = std::make_shared<SweepSettings>();
    Shape& shape = settings->shape();
    shape.path.width = shape.path.height = shape.thickness = 1;
    return settings;
}

/// Draws a path as a sweep's is drawn, for the selected array or for a new one of what is selected.
class ArrayPathTool : public SweepTool {
public:
    explicit ArrayPathTool(Views& views) : SweepTool(views.toolContext(), slightSweep()), m_views(views) {}

protected:
    Vec3 pointAt(const DrawingSpot& spot, const Shape& /*shape*/) const override { return spot.inWorld(); }

    EditFunction addition(const Shape& shape) const override {
        return [path = shape.path](Edit& edit) {
            if (edit.selection.empty()) {
                throw Error(Tr::tr("Select an object first."));
            }
            const bool isArray = edit.selection.size() == 1 && arrayOf(&edit.level[edit.selection.front()]);
            NodeId array = isArray ? edit.selection.front() : makeArray(edit.level, edit.selection, {.count = 1});
            if (edit.isPreview) {
                // The next point must not land on an item, and only what a preview adds is passed through.
                const NodeId original = std::exchange(array, duplicateNodes(edit.level, std::array{array}).back());
                edit.level.edit(original).hidden = true;
            }
            layAlongPath(edit.level, array, path.points, path.isLoop);
            edit.selection = {array};
            edit.elements = {};
        };
    }

    void commit(const Shape& /*shape*/, const EditFunction& add) override {
        m_views.toolContext().document.edit(Tr::tr("Array Along a Path"), add);
        // The tool that is left to it shows the path's points.
        QMetaObject::invokeMethod(
            &m_views, [&views = m_views] { views.setTool(views.selectTool()); }, Qt::QueuedConnection);
    }

private:
    Views& m_views;
};

} // namespace

void installArrayPathTool(Workspace& workspace) {
    workspace.addTool({.id = "array.path",
                       .text = Tr::tr("Array Along a Path"),
                       .menu = Menu::Object,
                       .group = 6,
                       .icon = "kind-array",
                       .enabled = somethingIsSelected(workspace)},
                      [](Views& views) { return std::make_unique<ArrayPathTool>(views); });
}

} // namespace psy
