#include "editor/features/mod/lua_edit.h"

#include "core/logic/lua/lexer.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <map>

namespace psy {
namespace {

constexpr int indentWidth = 4;
constexpr int marginPadding = 8;

/// A line's state is the number of [[ that it leaves open, doubled, plus 1 if they are a comment's.
class LuaColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        using enum lua4::Token::Kind;
        static const std::map<lua4::Token::Kind, QColor> colours{
            {Keyword, 0xc792ea}, {Number, 0xf0a868}, {String, 0xa5d67a}, {Comment, 0x8b93a3}};
        const int before = std::max(previousBlockState(), 0);
        const std::string reopened = std::string(before % 2 == 1 ? "--" : "") + std::string(before - before % 2, '[');
        const std::string text = reopened + line.toLatin1().toStdString();
        const std::vector<lua4::Token> tokens = lua4::tokensOf(text);
        setCurrentBlockState(0);
        for (auto token = tokens.begin(); token->kind != End; ++token) {
            const auto start = static_cast<int>(token->text.data() - text.data() - std::ssize(reopened));
            const int length = static_cast<int>(token->text.size()) + std::min(start, 0);
            if (colours.contains(token->kind)) {
                setFormat(std::max(start, 0), length, colours.at(token->kind));
            } else if (token->kind == Name && token[1].text == "(") {
                setFormat(start, length, QColor(0x82b4ff));
            }
            if (token->text.starts_with("[[") || token->text.starts_with("--[[")) {
                setCurrentBlockState(token->unclosed == 0 ? 0 : 2 * token->unclosed + (token->kind == Comment ? 1 : 0));
            }
        }
    }
};

QString indentOf(const QString& line) {
    static const QRegularExpression indent("^[ \t]*");
    return indent.match(line).captured();
}

} // namespace

LuaEdit::LuaEdit() : m_margin(new QWidget(this)) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() + 1);
    setFont(fixed);
    setTabStopDistance(fontMetrics().horizontalAdvance(' ') * indentWidth);
    setLineWrapMode(NoWrap);
    new LuaColours(document());
    m_margin->installEventFilter(this);
    connect(this, &LuaEdit::blockCountChanged, this, &LuaEdit::fitMargin);
    connect(this, &LuaEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    connect(this, &LuaEdit::cursorPositionChanged, this, &LuaEdit::shadeLines);
    fitMargin();
}

QString LuaEdit::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void LuaEdit::replaceText(const QString& text) {
    const int before = line();
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    goToLine(before);
}

void LuaEdit::goToLine(int line) {
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    cursor.setPosition(cursor.position() + static_cast<int>(indentOf(cursor.block().text()).size()));
    setTextCursor(cursor);
    centerCursor();
}

void LuaEdit::markMistake(int line) {
    m_mistake = line;
    shadeLines();
}

void LuaEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        breakLine();
    } else if (event->key() == Qt::Key_Tab && !textCursor().hasSelection()) {
        insertPlainText(QString(indentWidth - textCursor().positionInBlock() % indentWidth, ' '));
    } else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab) {
        shiftLines(event->key() == Qt::Key_Tab);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void LuaEdit::breakLine() {
    static const QRegularExpression opensBlock(R"((\b(then|else|do|repeat|function\b[^()]*\([^()]*\))|\{)\s*$)");
    const QString before = textCursor().block().text().first(textCursor().positionInBlock());
    const bool goesIn = !before.contains("--") && before.contains(opensBlock);
    insertPlainText('\n' + indentOf(before) + QString(goesIn ? indentWidth : 0, ' '));
    ensureCursorVisible();
}

void LuaEdit::shiftLines(bool toTheRight) {
    static const QRegularExpression oneStep(QString("^(\t| {0,%1})").arg(indentWidth));
    QTextCursor cursor = textCursor();
    const int first = document()->findBlock(cursor.selectionStart()).blockNumber();
    const int last = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).blockNumber();
    cursor.beginEditBlock();
    for (int number = first; number <= last; ++number) {
        QTextCursor start(document()->findBlockByNumber(number));
        const auto removed = static_cast<int>(toTheRight ? 0 : oneStep.match(start.block().text()).capturedLength());
        start.setPosition(start.position() + removed, QTextCursor::KeepAnchor);
        start.insertText(QString(toTheRight ? indentWidth : 0, ' '));
    }
    cursor.endEditBlock();
}

void LuaEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitMargin();
}

bool LuaEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_margin && event->type() == QEvent::Paint) {
        paintMargin();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void LuaEdit::fitMargin() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 2 * marginPadding;
    setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void LuaEdit::paintMargin() {
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), palette().window());
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > m_margin->height()) {
            break;
        }
        const int number = block.blockNumber() + 1;
        painter.setPen(QColor(number == m_mistake ? 0xff8088 : number == line() ? 0xdfe2e8 : 0x8b93a3));
        painter.drawText(QRectF(0, row.top(), m_margin->width() - marginPadding, row.height()), Qt::AlignRight,
                         QString::number(number));
    }
}

void LuaEdit::shadeLines() {
    QList<QTextEdit::ExtraSelection> shaded;
    for (const auto& [number, colour] : {std::pair(line(), QColor(0x2a2e37)), std::pair(m_mistake, QColor(0x4a262b))}) {
        if (const QTextBlock block = document()->findBlockByNumber(number - 1); block.isValid()) {
            QTextEdit::ExtraSelection& shade = shaded.emplace_back();
            shade.cursor = QTextCursor(block);
            shade.format.setBackground(colour);
            shade.format.setProperty(QTextFormat::FullWidthSelection, true);
        }
    }
    setExtraSelections(shaded);
    m_margin->update();
}

} // namespace psy
