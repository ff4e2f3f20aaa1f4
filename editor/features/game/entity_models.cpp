#include "editor/features/game/entity_models.h"

#include "core/base/tr.h"
#include "editor/features/game/game_features.h"
#include "editor/features/game/stand_in_layer.h"

#include <spdlog/spdlog.h>

namespace psy {
namespace {

PropModels loadAndLog(const QSet<QString>& keys, const QString& levelPath, const Game* game, const Progress& progress) {
    Notes notes;
    PropModels models = loadPropModels(keys, levelPath, game, notes, progress);
    for (const QString& note : notes) {
        spdlog::warn("{}", note.toStdString());
    }
    return models;
}

/// Reads the model that each entity names, and draws it there, or else a stand-in.
class EntityModels : public QObject {
public:
    EntityModels(Document& document, Workspace& workspace, const QAction* toggle)
        : m_workspace(workspace), m_document(document), m_toggle(toggle), m_loaded(document.state<LoadedProps>()),
          m_standIns(document.state<Views>()) {
        connect(toggle, &QAction::toggled, this, &EntityModels::startOver);
        connect(&m_document, &Document::committedChanged, this, &EntityModels::followLevel);
        connect(&m_document, &Document::currentChanged, this, [this] {
            if (m_isStale) {
                startOver();
            }
        });
        connect(&workspace, &Workspace::gameChanged, this, &EntityModels::startOver);
        connect(&m_document, &Document::fileChanged, this, [this] {
            if (m_document.source() != m_source) {
                startOver();
            }
        });
    }

private:
    void startOver() {
        m_isStale = !m_document.isCurrent();
        if (m_isStale) {
            return;
        }
        m_source = m_document.source();
        m_loaded.models.clear();
        m_keys.clear();
        m_level = m_document.committed();
        m_level.forEach([this](const Node& node) { readKey(node.id); });
        show();
    }

    void followLevel() {
        if (m_isStale) {
            startOver();
            return;
        }
        const Level before = std::exchange(m_level, m_document.committed());
        bool changed = false;
        for (const NodeId id : m_level.changedSince(before)) {
            changed = readKey(id) || changed;
        }
        if (changed) {
            show();
        }
    }

    /// Returns whether the node now names another model.
    bool readKey(NodeId id) {
        const auto keyOf = m_workspace.game() ? shownModelKey : propModelKey;
        const QString key = m_level.find(id) ? keyOf(m_level[id]) : QString();
        return key.isEmpty() ? m_keys.remove(id) : std::exchange(m_keys[id], key) != key;
    }

    void show() {
        std::vector<Prop> props;
        QSet<QString> wanted;
        QSet<NodeId> modelled;
        for (auto entity = m_keys.cbegin(); entity != m_keys.cend(); ++entity) {
            if (const auto model = m_loaded.models.constFind(*entity); model == m_loaded.models.cend()) {
                wanted.insert(*entity);
            } else if (*model && m_toggle->isChecked()) {
                props.push_back({**model, entity.key()});
                modelled.insert(entity.key());
            }
        }
        m_document.state<Views>().setProps(props);
        m_standIns.show(m_toggle->isChecked(), modelled);
        m_loading.cancel();
        if (!wanted.isEmpty()) {
            m_loading.start(
                [wanted, source = m_document.source(), game = m_workspace.game()](const Progress& progress) {
                    return loadAndLog(wanted, source, gameOrNull(game), progress);
                },
                [this](const PropModels& loaded) {
                    m_loaded.models.insert(loaded);
                    Q_EMIT m_loaded.changed();
                    show();
                });
        }
    }

    Workspace& m_workspace;
    Document& m_document;
    const QAction* m_toggle;
    LoadedProps& m_loaded;
    StandInLayer m_standIns;
    /// Whether it has yet to start over, which waits until its tab is in front.
    bool m_isStale = true;
    QString m_source;
    Level m_level;
    QHash<NodeId, QString> m_keys;
    BackgroundJob m_loading;
};

} // namespace

void installEntityModels(Workspace& workspace) {
    const QAction* toggle = workspace.actions().addToggle(
        {"show.entityModels", Tr::tr("Entity &Models"), Menu::Show, 4}, true, [](bool) {});
    workspace.documents().forEach(
        &workspace, [&workspace, toggle](Document& document) { document.state<EntityModels>(workspace, toggle); });
}

} // namespace psy
