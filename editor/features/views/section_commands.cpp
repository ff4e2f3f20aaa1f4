#include "core/base/tr.h"
#include "editor/features/views/first_section.h"
#include "editor/features/views/section_handles.h"
#include "editor/features/views/view_features.h"
#include "editor/shell/workspace.h"
#include "editor/tools/selection_frame.h"

namespace psy {
namespace {

/// What was switched off, and what was selected then. It comes back unless something else is selected by then.
template <class Part>
struct SwitchedOff {
    std::optional<Part> part;
    NodeIds selection;
};

Box3 selectedBounds(const Document& document) {
    return selectionBounds(document.level(), document.shownSelection());
}

/// Adds the toggle for a part of the section, and the command that sets that part afresh.
template <class Part>
void addSectionPart(Workspace& workspace, const Command& toggle, const Command& fit, std::optional<Part> Section::*part,
                    Part (*first)(const Picker&, const Camera&, const Box3&)) {
    const auto set = [&workspace, part](const std::optional<Part>& value) {
        Section section = workspace.views().options().section;
        section.*part = value;
        workspace.views().setSection(section);
    };
    const auto setAfresh = [&workspace, set, first] {
        set(first(workspace.views().picker(), workspace.views().camera(), selectedBounds(workspace.document())));
    };
    QAction* action = workspace.actions().addToggle(toggle, false, [&workspace, part, set, setAfresh](bool on) {
        const std::optional<Part> now = workspace.views().options().section.*part;
        if (on == now.has_value()) {
            return;
        }
        auto& last = workspace.state<SwitchedOff<Part>>();
        const NodeIds& selection = workspace.document().selection();
        if (!on) {
            last = {now, selection};
            set(std::nullopt);
        } else if (last.part && (selection.empty() || selection == last.selection)) {
            set(last.part);
        } else {
            setAfresh();
        }
    });
    workspace.actions().add(fit, setAfresh);
    workspace.follow(&Views::optionsChanged, action, [&workspace, action, part] {
        action->setChecked((workspace.views().options().section.*part).has_value());
    });
}

void cutAtNextStorey(Workspace& workspace, bool upwards) {
    Views& views = workspace.views();
    const Section section = views.options().section;
    const Box3 selected = selectedBounds(workspace.document());
    views.setSection(withLimit(section, heightLimit,
                               section.height
                                   ? nextCutHeight(views.picker(), views.camera(), selected, *section.height, upwards)
                                   : firstCutHeight(views.picker(), views.camera(), selected)));
}

} // namespace

void addSectionCommands(Workspace& workspace) {
    const auto command = [](const char* id, const QString& text, const char* keys, const char* icon, bool isMain) {
        return Command{.id = id,
                       .text = text,
                       .menu = Menu::View,
                       .group = 2,
                       .shortcuts = keys,
                       .icon = icon,
                       .submenu = isMain ? QString() : Tr::tr("Adjust the Cut")};
    };
    addSectionPart(workspace, command("view.cutAway", Tr::tr("Cut Away Above a Height"), "Ctrl+H", "cut-away", true),
                   command("view.cutUnderCeiling", Tr::tr("Cut Under the Selection's Ceiling"), "", "isolate", false),
                   &Section::height, firstCutHeight);
    addSectionPart(workspace, command("view.sectionBox", Tr::tr("Section Box"), "Ctrl+Shift+H", "section-box", true),
                   command("view.boxSelection", Tr::tr("Fit the Section Box to the Selection"), "", "isolate", false),
                   &Section::box, firstSectionBox);
    workspace.actions().add(command("view.storeyUp", Tr::tr("Cut One Storey Higher"), "Alt+PgUp", "storey-up", false),
                            [&workspace] { cutAtNextStorey(workspace, true); });
    workspace.actions().add(
        command("view.storeyDown", Tr::tr("Cut One Storey Lower"), "Alt+PgDown", "storey-down", false),
        [&workspace] { cutAtNextStorey(workspace, false); });
    workspace.documents().forEach(&workspace, [](Document& document) { document.state<SectionHandles>(); });
}

} // namespace psy
