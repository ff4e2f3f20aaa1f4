#include "editor/features/views/bookmarks.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/shell/workspace.h"
#include "editor/tools/view_saving.h"

namespace psy {
namespace {

using BookmarkList = std::vector<Bookmarks::Bookmark>;

QString tidyBookmarkName(const QString& name, std::size_t index) {
    constexpr int longestName = 80;
    const QString tidy = name.simplified().left(longestName);
    return tidy.isEmpty() ? Tr::tr("View %1").arg(index + 1) : tidy;
}

Bookmarks::Bookmark presentView(Document& document) {
    auto& views = document.state<Views>();
    return {
        {}, static_cast<int>(views.activePane()), savedPose(views.rig().goal()), savedSection(views.options().section)};
}

EditFunction bookmarkEdit(const std::function<void(BookmarkList&)>& change) {
    return [change](Edit& edit) {
        const auto before = edit.level.components.get<Bookmarks>();
        Bookmarks after = before;
        change(after.list);
        if (after.list.empty()) {
            edit.level.components.remove<Bookmarks>();
        } else if (after != before) {
            edit.level.components.set(std::move(after));
        }
    };
}

} // namespace

QStringList bookmarkNames(const Document& document) {
    QStringList names;
    if (const auto* bookmarks = document.committed().components.find<Bookmarks>()) {
        for (std::size_t index = 0; index < std::min(bookmarks->list.size(), mostBookmarks); ++index) {
            names.append(tidyBookmarkName(bookmarks->list[index].name, index));
        }
    }
    return names;
}

void addBookmark(Document& document, const QString& name) {
    document.edit(Tr::tr("Add Bookmark"), bookmarkEdit([name, view = presentView(document)](BookmarkList& list) {
                      if (list.size() >= mostBookmarks) {
                          throw Error(Tr::tr("A level can have at most %1 bookmarks.").arg(mostBookmarks));
                      }
                      list.push_back(view);
                      list.back().name = tidyBookmarkName(name, list.size() - 1);
                  }));
}

void replaceBookmark(Document& document, std::size_t index) {
    document.edit(Tr::tr("Replace Bookmark"), bookmarkEdit([index, view = presentView(document)](BookmarkList& list) {
                      if (index < list.size()) {
                          list[index] = {list[index].name, view.view, view.camera, view.section};
                      }
                  }));
}

void renameBookmark(Document& document, std::size_t index, const QString& name) {
    document.editSoon(Tr::tr("Rename Bookmark"), bookmarkEdit([index, name](BookmarkList& list) {
                          if (index < list.size()) {
                              list[index].name = tidyBookmarkName(name, index);
                          }
                      }));
}

void deleteBookmark(Document& document, std::size_t index) {
    document.edit(Tr::tr("Delete Bookmark"), bookmarkEdit([index](BookmarkList& list) {
                      if (index < list.size()) {
                          list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
                      }
                  }));
}

void goToBookmark(Workspace& workspace, std::size_t index) {
    const BookmarkList list = workspace.document().committed().components.get<Bookmarks>().list;
    Views& views = workspace.views();
    if (index >= list.size() || views.tool().steersCamera()) {
        return;
    }
    const Bookmarks::Bookmark& bookmark = list[index];
    const auto camera = cameraOf(bookmark.camera);
    if (!camera) {
        workspace.notify({Tr::tr("The camera of this bookmark is damaged. Replace it, or delete it.")});
        return;
    }
    const bool isShown = bookmark.view >= 0 && bookmark.view < std::ssize(views.panes());
    views.panes()[isShown ? bookmark.view : 0].rig.animateTo(*camera);
    views.setSection(sectionOf(bookmark.section));
    views.cameraMoved();
}

} // namespace psy
