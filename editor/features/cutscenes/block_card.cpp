#include "editor/features/cutscenes/block_card.h"

#include "editor/features/animation/clip_field.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/cutscenes/scene_tracks.h"
#include "editor/features/cutscenes/who_field.h"
#include "editor/features/logic/action_card.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QLineEdit>

namespace psy {
namespace {

template <class T, class Stored>
PropertyForm::Live<PropertyForm::Property<T>> blockMember(const InspectedParts& current, Stored Block::*member,
                                                          bool isOfOneBlock = false) {
    return [=, &current] {
        const auto get = [=, parts = current](const Level& level, const Node& node) {
            const bool applies =
                node.id == parts.scene && !parts.blocks.empty() && (!isOfOneBlock || parts.blocks.size() == 1);
            const Block* block = applies ? findBlock(level, parts.scene, parts.blocks.front()) : nullptr;
            if constexpr (std::is_same_v<Stored, float>) {
                block = block && member == &Block::aimHeight && turnsAnything(*block, 0) ? nullptr : block;
            }
            return block ? std::optional(static_cast<T>(block->*member)) : std::nullopt;
        };
        const auto set = [=, parts = current](Level& level, NodeId, const T& value) {
            const auto assign = [&](Block& block) { block.*member = static_cast<Stored>(value); };
            // These two say what a shot's keys are measured from.
            if constexpr (std::is_same_v<Stored, bool> || std::is_same_v<Stored, BlockKind>) {
                const Block* first = findBlock(level, parts.scene, parts.blocks.front());
                if (first && (first->kind == BlockKind::Follow || std::is_same_v<Stored, BlockKind>)) {
                    return changeBlocksInPlace(level, parts.scene, parts.blocks, assign);
                }
            }
            changeBlocks(level, parts.scene, parts.blocks, assign);
        };
        return PropertyForm::Property<T>{get, set};
    };
}

struct BlockRow {
    void addNumber(float Block::*member, bool isOfOneBlock) const {
        const auto number = [property = blockMember<float>(parts, member, isOfOneBlock)] {
            return PropertyForm::eachNode(property().get, property().set);
        };
        form.addLiveNumbers(label, {number}, hint.dragStep);
    }
    void operator()(float Block::*member) const { addNumber(member, false); }
    void operator()(bool Block::*member) const { form.addCheck(label, blockMember<bool>(parts, member)); }
    void operator()(Vec3 Block::*member) const { form.addColour(label, blockMember<Vec3>(parts, member)); }
    void operator()(Mover::Easing Block::*member) const {
        QStringList choices;
        for (const char* choice : hint.choices) {
            choices += choice ? QStringList{Tr::tr(choice)} : QStringList();
        }
        form.addChoice(label, choices, blockMember<int>(parts, member));
    }
    void operator()(QString Block::*member) const {
        kind == BlockKind::Clip ? addClip() : form.addText(label, blockMember<QString>(parts, member));
    }

    void operator()(Who Block::*member) const {
        auto* field = new WhoField(workspace, Role::Place, [=, &workspace = workspace, &parts = parts, label = label] {
            return [=, &document = workspace.document(), parts = parts](const Who& who) {
                document.edit(Tr::tr("Set %1").arg(label), [=](Edit& edit) {
                    changeBlocksInPlace(edit.level, parts.scene, parts.blocks,
                                        [&](Block& block) { block.*member = who; });
                });
            };
        });
        form.addRow(label, field, [=, &workspace = workspace, &parts = parts] {
            const Block* block = findBlock(workspace.document().level(), parts.scene, parts.blocks.front());
            field->showWho(block ? block->*member : Who());
            return true;
        });
    }

    void addClip() const {
        Document& document = workspace.document();
        auto* field = new ClipField(document);
        field->setObjectName(label);
        QObject::connect(
            field, &ChoiceBox::chosen, field, [&document, &parts = parts, label = label](const QString& path) {
                const auto clip = path.isEmpty() ? nullptr : document.state<ClipLibrary>().find(path);
                document.edit(Tr::tr("Set %1").arg(label), [=, parts = parts](Edit& edit) {
                    changeBlocks(edit.level, parts.scene, parts.blocks, [&](Block& block) {
                        const bool takesItsLength = clip && clip->seconds() > 0 && block.text.isEmpty() && !block.loops;
                        block.seconds = takesItsLength ? static_cast<float>(clip->seconds()) : block.seconds;
                        block.text = path;
                    });
                });
            });
        QObject::connect(field->lineEdit(), &QLineEdit::returnPressed, field, &QWidget::clearFocus,
                         Qt::QueuedConnection);
        form.addRow(label, field, [field, &document, &parts = parts] {
            const Cutscene& scene = *document.level()[parts.scene].components.find<Cutscene>();
            field->setNode(scene.tracks[parts.track].actor.isRaz ? noNode : scene.tracks[parts.track].actor.node.id);
            field->setValue(findBlock(scene, parts.blocks.front())->text);
            return true;
        });
    }

    Workspace& workspace;
    PropertyForm& form;
    const InspectedParts& parts;
    BlockKind kind;
    FieldHint hint;
    QString label = Tr::tr(hint.label);
};

PropertyForm* blockForm(Workspace& workspace, const InspectedParts& parts, const Block& block) {
    auto* form = new PropertyForm(workspace);
    form->nest();
    const BlockTraits& traits = traitsOf(block.kind);
    if (isShot(block) && takesKeys(block)) {
        QStringList shots;
        for (int kind = 0; kind < static_cast<int>(BlockKind::GameCamera); ++kind) {
            shots.append(Tr::tr(blockKinds()[kind].label));
        }
        form->addChoice(Tr::tr("Shot"), shots, blockMember<int>(parts, &Block::kind));
    }
    const auto row = [&](const FieldHint& hint) { return BlockRow{workspace, *form, parts, block.kind, hint}; };
    row({.label = QT_TRANSLATE_NOOP("psy::Tr", "Begins at"), .dragStep = 0.02}).addNumber(&Block::start, true);
    row({.label = traits.isMoment ? QT_TRANSLATE_NOOP("psy::Tr", "Holds for") : QT_TRANSLATE_NOOP("psy::Tr", "Lasts"),
         .dragStep = 0.02})(&Block::seconds);
    for (const BlockParameter& parameter : traits.parameters) {
        std::visit(row(parameter.hint), parameter.member);
    }
    return form;
}

RuleHandle handleOfBlock(const Level& level, NodeId scene, u32 id) {
    const auto find = [=](const Level& now) {
        const Block* block = findBlock(now, scene, id);
        return block ? &block->action : nullptr;
    };
    const auto change = [=](Level& now, const std::function<void(Action&)>& apply) {
        changeBlocks(now, scene, {id}, [&](Block& block) { apply(block.action); });
    };
    return {level, scene, RuleHandle::LoneAction{find, change}};
}

/// The rows of the selected block, which are made again when it is of another kind.
class BlockCard : public QWidget {
public:
    explicit BlockCard(Workspace& workspace) : m_workspace(workspace) {
        setObjectName("blockCard");
        m_title->setObjectName("classLabel");
        QBoxLayout* column = tightColumn(this);
        column->addWidget(m_title);
        column->addWidget(m_fault);
        // A clip's field belongs to one document.
        connect(&workspace.documents(), &OpenDocuments::switching, this,
                [this] { delete std::exchange(m_form, nullptr); });
    }
    ~BlockCard() override { delete m_form; }

    bool refresh() {
        Document& document = m_workspace.document();
        const InspectedParts parts(document);
        const Block* block =
            parts.blocks.empty() ? nullptr : findBlock(document.level(), parts.scene, parts.blocks.front());
        if (!block) {
            return false;
        }
        if (QWidget* typing = focusWidget(); typing && typing->hasFocus() && parts.blocks != m_parts.blocks) {
            typing->clearFocus(); // Commits to the blocks that it was typed for.
            return refresh();
        }
        m_parts = parts;
        const QString kind = Tr::tr(traitsOf(block->kind).label);
        const bool showsSeveral = parts.blocks.size() > 1;
        m_title->setText(showsSeveral ? Tr::tr("%1 × %2").arg(kind).arg(parts.blocks.size()) : kind);
        m_title->setVisible(showsSeveral || !(isShot(*block) && takesKeys(*block)));
        auto* column = static_cast<QBoxLayout*>(layout());
        if (m_form && std::exchange(m_kind, block->kind) != block->kind) {
            discard(std::exchange(m_form, nullptr));
        }
        if (!m_form) {
            m_kind = block->kind;
            column->insertWidget(1, m_form = blockForm(m_workspace, m_parts, *block));
        }
        m_form->setVisible(m_form->refresh());
        const bool isAction = block->kind == BlockKind::Action;
        if (isAction && !m_action) {
            column->addWidget(m_action = new ActionCard(m_workspace));
        }
        if (isAction) {
            m_action->showAction(handleOfBlock(document.level(), parts.scene, block->id), 0);
        }
        if (m_action) {
            m_action->setVisible(isAction);
        }
        const Track& track = document.level()[parts.scene].components.find<Cutscene>()->tracks[parts.track];
        showFault(*m_fault, isAction ? QString() : blockFault(document, track, *block));
        return true;
    }

    void focusText(bool toRetype) {
        const Block* block =
            isVisible() ? findBlock(m_workspace.document().level(), m_parts.scene, m_parts.blocks.front()) : nullptr;
        if (block && block->kind == BlockKind::Action) {
            m_action->focusEmptyText();
        }
        for (const BlockParameter& parameter :
             block ? std::span(traitsOf(block->kind).parameters) : std::span<const BlockParameter>()) {
            if (std::holds_alternative<QString Block::*>(parameter.member) && (toRetype || block->text.isEmpty())) {
                m_form->findChild<QWidget*>(Tr::tr(parameter.hint.label))->setFocus(Qt::TabFocusReason);
            }
        }
    }

private:
    Workspace& m_workspace;
    InspectedParts m_parts;
    BlockKind m_kind = BlockKind::FixedShot;
    PropertyForm* m_form = nullptr;
    ActionCard* m_action = nullptr;
    QLabel* m_title = plainLabel();
    QLabel* m_fault = faultLabel();
};

} // namespace

InspectedParts::InspectedParts(const Document& document) {
    const Node* node = document.activeNode();
    const Cutscene* found = node ? node->components.find<Cutscene>() : nullptr;
    if (!found) {
        return;
    }
    scene = node->id;
    const SceneParts selected(document.elements(), scene);
    const BlockIds concerned = selected.blocksConcerned();
    const Block* first = concerned.empty() ? nullptr : findBlock(*found, concerned.front());
    if (!first) {
        track = !selected.tracks.empty() && selected.tracks.front() < std::ssize(found->tracks)
                    ? selected.tracks.front()
                    : -1;
        return;
    }
    for (const Track& each : found->tracks) {
        for (const Block& block : each.blocks) {
            if (block.kind == first->kind && std::ranges::binary_search(concerned, block.id)) {
                blocks.push_back(block.id);
            }
        }
    }
    std::ranges::sort(blocks);
    track = trackOfBlock(*found, first->id);
    keys = selected.keys;
    if (keys.empty() && concerned.size() == 1 && first->keys.size() == 1) {
        keys = {{first->id, 0}};
    }
}

void addBlockSection(Workspace& workspace) {
    auto* card = new BlockCard(workspace);
    workspace.inspector().addSection(Tr::tr("Block"), 4).addRow({}, card, [card] { return card->refresh(); });
}

void showSelectedBlock(Workspace& workspace, bool toRetype) {
    workspace.showPanel("inspector");
    workspace.inspector().refresh();
    auto* card = static_cast<BlockCard*>(workspace.inspector().findChild<QWidget*>("blockCard"));
    workspace.inspector().reveal(*card);
    card->focusText(toRetype);
}

} // namespace psy
