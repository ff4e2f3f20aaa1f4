#include "editor/features/textures/texture_grid.h"

#include "core/base/platform.h"
#include "core/base/tr.h"
#include "editor/shell/property_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace psy {
namespace {

constexpr QLatin1StringView thumbnailSideKey("textures/thumbnailSide");

} // namespace

TextureGrid::TextureGrid(Workspace& workspace)
    : m_workspace(workspace), m_bar(new QHBoxLayout), m_search(new QLineEdit), m_listed(new QComboBox),
      m_tiles(new TextureTiles(m_model)) {
    m_search->setObjectName("textureSearch");
    m_search->setPlaceholderText(Tr::tr("Search textures"));
    m_search->setClearButtonEnabled(true);
    setFocusProxy(m_search);
    m_listed->setObjectName("texturesListed");
    m_listed->addItems({Tr::tr("Starters and this level's"), Tr::tr("In use")});
    fitIntoPanel(*m_listed);
    m_tiles->setObjectName("textureTiles");
    m_tiles->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* side = new QSlider(Qt::Horizontal);
    side->setToolTip(Tr::tr("The size of the thumbnails"));
    side->setRange(56, TextureModel::largestThumbnail);
    side->setValue(userSettings().value(thumbnailSideKey, 96).toInt());
    side->setMaximumWidth(100);
    m_tiles->setSide(side->value());

    m_bar->addWidget(m_search, 1);
    m_bar->addWidget(m_listed);
    m_bar->addWidget(side);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addLayout(m_bar);
    column->addWidget(m_tiles);

    connect(side, &QSlider::valueChanged, this, [this](int pixels) {
        m_tiles->setSide(pixels);
        userSettings().setValue(thumbnailSideKey, pixels);
    });
    connect(m_search, &QLineEdit::textChanged, this, &TextureGrid::refill);
    connect(m_listed, &QComboBox::currentIndexChanged, this, &TextureGrid::refill);
    // The choice is copied, since using it changes the rows.
    connect(m_tiles, &TextureTiles::chosen, this,
            [this](const QModelIndex& index) { Q_EMIT chosen(TextureChoice(m_model.entry(index).choice)); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_model.rowCount({}) == 1) {
            Q_EMIT m_tiles->chosen(m_model.index(0));
        }
    });
    connect(m_tiles, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        if (const QModelIndex index = m_tiles->indexAt(at); index.isValid()) {
            Q_EMIT menuRequested(m_model.entry(index), m_tiles->viewport()->mapToGlobal(at));
        }
    });
    connect(&workspace, &Workspace::gameChanged, this, &TextureGrid::followGame);
    workspace.follow(&Document::committedChanged, this, [this] {
        if (listed() != Listed::Game) {
            refill();
        }
    });
    followGame();
}

void TextureGrid::addButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    m_bar->addWidget(button);
}

TextureGrid::Listed TextureGrid::listed() const {
    return static_cast<Listed>(m_listed->currentIndex());
}

void TextureGrid::followGame() {
    m_listing.cancel();
    m_gameEntries.reset();
    m_listed->removeItem(static_cast<int>(Listed::Game));
    if (m_workspace.game()) {
        m_listed->addItem(Tr::tr("The game's"));
    }
}

const std::vector<TextureEntry>& TextureGrid::gameEntries() {
    if (!m_gameEntries) {
        m_gameEntries.emplace();
        m_listing.start(
            [game = *m_workspace.game()](const Progress& progress) { return gameTextureEntries(game, progress); },
            [this](std::vector<TextureEntry> entries) {
                m_gameEntries = std::move(entries);
                refill();
            });
    }
    return *m_gameEntries;
}

void TextureGrid::refill() {
    if (!isVisible()) {
        return;
    }
    const bool isOfGame = listed() == Listed::Game;
    std::vector<TextureEntry> entries =
        isOfGame ? gameEntries() : levelTextureEntries(m_workspace.document().committed());
    const QStringList words = searchKey(m_search->text()).simplified().split(' ');
    std::erase_if(entries, [&](const TextureEntry& entry) {
        return (listed() == Listed::Used && entry.uses == 0) || !hasAllWords(entry.key, words);
    });
    m_tiles->setEmptyText(isOfGame && m_listing.isRunning() ? Tr::tr("Reading the packs…")
                                                            : Tr::tr("No texture matches."));
    m_model.setEntries(std::move(entries));
    mark(m_marked);
}

void TextureGrid::mark(std::optional<u32> texture) {
    m_marked = texture;
    if (const QModelIndex row = m_model.rowOf(texture); listed() != Listed::Game) {
        m_tiles->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
        if (!row.isValid()) {
            m_tiles->clearSelection();
        }
    }
}

void TextureGrid::reveal(std::optional<u32> texture) {
    if (texture && !m_model.rowOf(texture).isValid()) {
        m_search->clear();
        m_listed->setCurrentIndex(static_cast<int>(Listed::All));
    }
    mark(texture);
    m_tiles->scrollTo(m_model.rowOf(texture));
}

void TextureGrid::showEvent(QShowEvent* /*event*/) {
    refill();
}

} // namespace psy
