#include "editor/features/animation/clip_field.h"
#include "editor/features/cutscenes/block_card.h"
#include "editor/features/cutscenes/open_cutscene.h"
#include "editor/features/cutscenes/scene_commands.h"
#include "editor/features/cutscenes/who_field.h"
#include "editor/shell/inspector.h"

#include <QPushButton>

namespace psy {
namespace {

using KeyTest = bool (*)(const Block&, int);
using StanceNumber = std::function<float&(Stance&)>;

/// Null unless the node is the cutscene, and has the first key.
const Block* blockOfFirstKey(const Level& level, const Node& node, const InspectedParts& parts) {
    const Block* block = node.id == parts.scene && !parts.keys.empty()
                             ? findBlock(level, parts.scene, parts.keys.front().block)
                             : nullptr;
    return block && parts.keys.front().key < std::ssize(block->keys) ? block : nullptr;
}

PropertyForm::Live<PropertyForm::Number> keyNumber(Workspace& workspace, KeyTest applies, const StanceNumber& number) {
    return [=, &workspace] {
        const InspectedParts parts(workspace.document());
        // A Staging is too slow to make for each row, so the one at hand serves wherever the level is still that.
        auto& open = workspace.state<OpenCutscene>();
        const Level shown = workspace.document().level();
        const Block* own = open.id() == parts.scene && !parts.keys.empty()
                               ? blockOfFirstKey(shown, shown[parts.scene], parts)
                               : nullptr;
        const Stance known = own ? open.staging().toWorld(*own, own->keys[parts.keys.front().key]) : Stance();
        const auto get = [=](const Level& level, const Node& node) -> std::optional<float> {
            const Block* block = blockOfFirstKey(level, node, parts);
            if (!block || !applies(*block, parts.keys.front().key)) {
                return {};
            }
            Stance stance = own && level.isSameAs(shown)
                                ? known
                                : Staging(level, node.id).toWorld(*block, block->keys[parts.keys.front().key]);
            return number(stance);
        };
        return PropertyForm::eachNode(get, [=](Level& level, NodeId id, float value) {
            changeKeys(level, id, parts.keys, [&](Stance& stance) { number(stance) = value; });
        });
    };
}

PropertyForm::Number keyTime(const InspectedParts& parts) {
    const auto get = [=](const Level& level, const Node& node) {
        const Block* block = parts.keys.size() == 1 ? blockOfFirstKey(level, node, parts) : nullptr;
        return block && block->keys.size() > 1
                   ? std::optional(static_cast<float>(block->timeOf(block->keys[parts.keys.front().key].at)))
                   : std::nullopt;
    };
    return PropertyForm::eachNode(get, [=](Level& level, NodeId id, float time) {
        const double shift = time - *get(level, level[id]);
        changeBlocks(level, id, {parts.keys.front().block},
                     [&](Block& block) { moveKeys(block, std::array{parts.keys.front().key}, shift); });
    });
}

void addKeySection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Key"), 5);
    form.addLiveNumbers(Tr::tr("Time"), {[&workspace] { return keyTime(InspectedParts(workspace.document())); }}, 0.02);
    std::vector<PropertyForm::Live<PropertyForm::Number>> position;
    position.reserve(3);
    for (int axis = 0; axis < 3; ++axis) {
        position.push_back(
            keyNumber(workspace, placesAnything, [axis](Stance& stance) -> float& { return stance.position[axis]; }));
    }
    form.addLiveNumbers(Tr::tr("Stands at"), position, 2);
    const auto add = [&](const QString& label, KeyTest applies, float Stance::*member, double step) {
        form.addLiveNumbers(
            label, {keyNumber(workspace, applies, [member](Stance& stance) -> float& { return stance.*member; })},
            step);
    };
    const KeyTest isOfShot = [](const Block& block, int) { return isShot(block); };
    add(Tr::tr("Heading"), turnsAnything, &Stance::yaw, 0.5);
    add(
        Tr::tr("Pitch"), [](const Block& block, int key) { return isShot(block) && turnsAnything(block, key); },
        &Stance::pitch, 0.25);
    add(Tr::tr("Roll"), isOfShot, &Stance::roll, 0.25);
    add(Tr::tr("Field of view"), isOfShot, &Stance::fieldOfView, 0.25);
    add(Tr::tr("Shake"), isOfShot, &Stance::shake, 0.02);
}

const Track* inspectedTrack(const Level& level, const InspectedParts& parts) {
    const Cutscene* scene = level.find(parts.scene) ? level[parts.scene].components.find<Cutscene>() : nullptr;
    return scene && parts.track >= 0 && parts.track < std::ssize(scene->tracks) ? &scene->tracks[parts.track] : nullptr;
}

template <class T>
void setInTrack(Level& level, const InspectedParts& parts, T Track::*member, const T& value) {
    if (inspectedTrack(level, parts)) {
        changeCutscene(level, parts.scene, [&](Cutscene& scene) { scene.tracks[parts.track].*member = value; });
    }
}

/// Holds the field of the current document.
class RestClipRow : public QWidget {
public:
    explicit RestClipRow(Workspace& workspace) : m_workspace(workspace) {
        tightRow(this);
        setToolTip(Tr::tr("Loops while no block plays a clip"));
        connect(&workspace.documents(), &OpenDocuments::switching, this,
                [this] { delete std::exchange(m_field, nullptr); });
    }

    bool refresh() {
        Document& document = m_workspace.document();
        const InspectedParts parts(document);
        const Track* track = inspectedTrack(document.level(), parts);
        if (!track || track->kind != TrackKind::Actor) {
            return false;
        }
        m_parts = parts;
        if (!m_field) {
            layout()->addWidget(m_field = new ClipField(document));
            m_field->setObjectName("restClip");
            fitIntoPanel(*m_field);
            connect(m_field, &ChoiceBox::chosen, this, [this, &document](const QString& path) {
                document.edit(Tr::tr("Set %1").arg(Tr::tr("Resting clip")), [path, its = m_parts](Edit& edit) {
                    setInTrack(edit.level, its, &Track::restClip, path);
                });
            });
        }
        m_field->setNode(track->actor.isRaz ? noNode : track->actor.node.id);
        m_field->setValue(track->restClip);
        return true;
    }

private:
    Workspace& m_workspace;
    InspectedParts m_parts;
    ClipField* m_field = nullptr;
};

void addTrackSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Track"), 6);
    auto* actor = new WhoField(workspace, Role::Thing, [&workspace] {
        return [&document = workspace.document(), parts = InspectedParts(workspace.document())](const Who& who) {
            document.edit(Tr::tr("Set %1").arg(Tr::tr("Actor")),
                          [=](Edit& edit) { setInTrack(edit.level, parts, &Track::actor, who); });
        };
    });
    form.addRow(Tr::tr("Actor"), actor, [&workspace, actor] {
        const Track* track = inspectedTrack(workspace.document().level(), InspectedParts(workspace.document()));
        if (track && track->kind == TrackKind::Actor) {
            actor->showWho(track->actor);
        }
        return track && track->kind == TrackKind::Actor;
    });
    auto* rest = new RestClipRow(workspace);
    form.addRow(Tr::tr("Resting clip"), rest, [rest] { return rest->refresh(); });
    form.addCheck(Tr::tr("The track is on"), [&workspace] {
        const InspectedParts parts(workspace.document());
        return PropertyForm::Property<bool>{
            [=](const Level& level, const Node& node) {
                const Track* track = node.id == parts.scene ? inspectedTrack(level, parts) : nullptr;
                return track ? std::optional(track->isOn) : std::nullopt;
            },
            [=](Level& level, NodeId, bool on) { setInTrack(level, parts, &Track::isOn, on); }};
    });
}

void addCutsceneSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Cutscene"), 7);
    form.addCheck(
        Tr::tr("The player can skip it"),
        [](const Level&, const Node& node) {
            const auto* scene = node.components.find<Cutscene>();
            return scene ? std::optional(scene->isSkippable) : std::nullopt;
        },
        [](Level& level, NodeId id, bool on) {
            changeCutscene(level, id, [on](Cutscene& scene) { scene.isSkippable = on; });
        });
    auto* show = new QPushButton(Tr::tr("Show the Timeline"));
    show->setObjectName("showTimeline");
    QObject::connect(show, &QPushButton::clicked, show, [&workspace] {
        workspace.showPanel(cutscenePanelId);
        workspace.inspector().refresh();
    });
    form.addRow({}, show, [&workspace] {
        const auto& open = workspace.state<OpenCutscene>();
        return !open.isShown() && workspace.document().isSelected(open.id());
    });
}

} // namespace

void addSceneSections(Workspace& workspace) {
    addKeySection(workspace);
    addTrackSection(workspace);
    addCutsceneSection(workspace);
}

} // namespace psy
