#pragma once

#include "editor/tools/camera_rig.h"
#include "editor/tools/select_tool.h"
#include "render/view_content.h"

#include <QRect>

namespace psy {

class Views;
using ToolFactory = std::function<std::unique_ptr<Tool>(Views&)>;

/// The one or four views of a document, which keeps this as a state: their cameras, what they show, and its tools.
/// The viewport widget only draws this and feeds it input.
class Views : public QObject {
    Q_OBJECT

public:
    struct Pane {
        CameraRig rig;
        /// In the widget's logical pixels.
        QRect area;
    };

    explicit Views(Document& document);

    Document& document() const { return m_document; }
    const PlacedScene& scene() const { return m_scene; }
    /// The nodes that the marker overlay is made of.
    const QSet<NodeId>& markedNodes() const { return m_marked; }
    const Picker& picker() const { return m_picker; }
    Picker& picker() { return m_picker; }
    ToolContext toolContext() { return {m_document, m_picker, m_toolOptions}; }
    /// Call `resketch` after changing them.
    ToolOptions& toolOptions() { return m_toolOptions; }

    /// The camera of the view that the pointer was last in. Call `cameraMoved` after changing the rig.
    const Camera& camera() const { return m_panes[m_activePane].rig.shown(); }
    CameraRig& rig() { return m_panes[m_activePane].rig; }
    void cameraMoved();
    /// Flies every view to a box in the world.
    void frame(const Box3& bounds);
    /// Frames the playable area at once, from the usual direction.
    void frameOpeningView();
    /// The same, unless the level was saved with its cameras. Also brings back its modes and section.
    void showSavedView();
    /// Takes over what belongs to the window and not to a level: the size, the number of views, and the options
    /// but for the modes and the section.
    void takeSettingsFrom(const Views& other);

    std::span<Pane> panes() { return std::span(m_panes).first(isSplit() ? 4 : 1); }
    std::size_t activePane() const { return m_activePane; }
    void setActivePane(std::size_t pane);
    void setFourViews(bool four);
    void setSize(QSize size);

    /// The mode in these is the active view's.
    ViewOptions options() const;
    void setOptions(const ViewOptions& options);
    template <class T>
    void setOption(T ViewOptions::*option, const T& value) {
        if (ViewOptions changed = options(); std::exchange(changed.*option, value) != value) {
            setOptions(changed);
        }
    }
    /// What is cut away now, which is nothing while the level is played.
    const Section& section() const { return m_content.cuts.section(); }
    void setSection(const Section& section) { setOption(&ViewOptions::section, section); }
    /// Replaces the overlay of that name. Overlays are drawn in the order of their names, and kept between frames.
    void setOverlay(const QString& name, Overlay overlay);
    /// See DrawSource::setStandIns.
    void setStandIns(QHash<NodeId, Shared<plb::Fragment>> standIns);
    void setProps(const std::vector<Prop>& props);
    void setAtmosphere(const Atmosphere& atmosphere);
    void setBake(std::shared_ptr<const LightBake> bake);
    /// For PosedRigs, through which features pose meshes. A call is cheap unless other meshes are posed than before.
    void setPoses(ShownPoses poses);
    /// Shows only these nodes, or everything if there are none.
    void isolate(const NodeIds& ids);
    /// Shows nodes elsewhere than the level has them. The document hears nothing.
    void stage(StagedNodes staged);
    /// While there is a `sketcher`, the first view shows a shot, and it takes the place of the other sketchers there.
    void setShot(std::function<void(Sketch&)> sketcher);
    void setHovered(NodeId id);
    void setSeconds(double seconds) { m_content.seconds = seconds; }
    /// While there is one, it fills the widget, and nothing is sketched but the tool. A call is cheap unless it begins
    /// or ends that.
    void setPlayerView(std::optional<PlayerView> view);
    const ViewContent& content() const { return m_content; }

    /// Is called for each view whenever it is sketched, before the tool, unless the tool steers the camera.
    void addSketcher(std::function<void(Sketch&)> sketcher) { m_sketchers.push_back(std::move(sketcher)); }
    /// The same for what explains an overlay, and so is sketched whenever the overlays are drawn.
    void addLegend(std::function<void(Sketch&)> legend) { m_legends.push_back(std::move(legend)); }
    void sketch(Sketch& sketch) const;
    /// Asks for the sketches and the tool's hint to be made again. It does not draw the level.
    void resketch() { Q_EMIT sketchNeeded(); }

    Tool& tool() const { return *m_tool; }
    SelectTool& selectTool() { return m_selectTool; }
    /// Makes the tool of this id the current one. Each is made once for a document, and the empty id is the select
    /// tool's.
    void useTool(const QString& id, const ToolFactory& make);
    /// Empty also for a tool that was not made by `useTool`.
    QString toolId() const;
    /// The tool must outlive its time as the current one.
    void setTool(Tool& tool);
    /// Returns to the tool that was current before this one.
    void leaveTool() { setTool(*m_previousTool); }

    /// Where the pointer is, or nothing while it is outside the views.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    void setPointer(const std::optional<Pointer>& pointer) { m_pointer = pointer; }

Q_SIGNALS:
    /// After `scene()` is up to date.
    void nodesChanged(const NodeIds& ids);
    void overlaysChanged();
    void posesChanged();
    void everythingChanged();
    void cameraChanged();
    void sectionChanged();
    /// Also when another view becomes the active one.
    void optionsChanged();
    void drawNeeded();
    void sketchNeeded();
    void toolAboutToChange();
    void toolChanged();

private:
    bool isSplit() const { return m_fourViews && !m_content.player; }
    void followLevel();
    void followSelection();
    void showChanges(const NodeIds& ids);
    void showMarkers();
    void showSection();
    void storeView(Level& level) const;

    Document& m_document;
    PlacedScene m_scene;
    ViewContent m_content{m_scene};
    Picker m_picker{m_content, [this] { return Picker::Sight{camera(), m_content.shownOptions(m_activePane)}; }};
    ToolOptions m_toolOptions;
    SelectTool m_selectTool{toolContext()};
    std::map<QString, std::unique_ptr<Tool>> m_tools;
    Tool* m_tool = &m_selectTool;
    Tool* m_previousTool = &m_selectTool;
    std::array<Pane, 4> m_panes;
    std::size_t m_activePane = 0;
    bool m_fourViews = false;
    QSize m_size{1280, 720};
    std::optional<Pointer> m_pointer;
    std::vector<std::function<void(Sketch&)>> m_sketchers, m_legends;
    std::function<void(Sketch&)> m_shotSketcher;
    QSet<NodeId> m_marked;
};

/// Makes a T from a document's ToolContext and `args`.
template <class T, class... Args>
ToolFactory toolOf(const Args&... args) {
    return [=](Views& views) { return std::make_unique<T>(views.toolContext(), args...); };
}

} // namespace psy
