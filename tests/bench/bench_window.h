#pragma once

#include "editor/shell/file_controller.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

namespace psy::bench {

/// The real window, with a view of 1280 × 720.
class BenchWindow : public Workspace {
public:
    BenchWindow();

    /// Handles events until the long work that has been asked for is over.
    void finishWork();
    void waitUntilDrawn();
    /// Handles waiting events, which includes drawing, and waits for the graphics driver.
    void draw();
    /// From the start of `work` until the window has shown its result.
    double timeShown(const std::function<void()>& work);
    /// The same, until background work is over too.
    double timeSettled(const std::function<void()>& work);
    void trigger(const QString& id);
    /// The median time for a frame while the camera turns.
    double timeFrame();
    /// The same in a window little larger than the view. Blender's whole window is 1280 × 720.
    double timeFrameWithoutPanels();
};

} // namespace psy::bench
