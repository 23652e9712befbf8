#include "cases/case_completer.h"

#include "common/controls.h"
#include "support/tr.h"

#include <QKeyEvent>
#include <QListWidgetItem>
#include <QModelIndex>
#include <QPlainTextEdit>
#include <QRect>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSize>
#include <QTextBlock>
#include <QTextCursor>
#include <QWidget>

#include <algorithm>

namespace oplab {

CaseCompleter::CaseCompleter(CodeEditor &editor)
    : QObject(&editor), m_editor(editor), m_popup(new QListWidget(&editor))
{
    // A child and not a window, so that the editor keeps the focus and gets every key that the list does not use.
    m_popup->setObjectName("completions");
    m_popup->setFocusPolicy(Qt::NoFocus);
    m_popup->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_popup->hide();
    editor.installEventFilter(this);
    connect(m_popup, &QListWidget::clicked, this, [this](const QModelIndex &index) { insert(index.row()); });
    connect(&editor, &QPlainTextEdit::cursorPositionChanged, m_popup, &QWidget::hide);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, m_popup, &QWidget::hide);
    connect(&editor, &CodeEditor::keyTyped, this, [this](const QString &text) {
        if (text.size() == 1
            && (text[0].isLetter() || text[0] == u'"' || text[0] == u'_'
                || (m_wasOpen && (text[0].isDigit() || text[0] == u'\b'))))
            suggest();
    });
    scopeShortcuts(&editor, {makeAction(this, "complete", {}, Tr::tr("Complete"), Qt::CTRL | Qt::Key_Space,
                                        [this] { suggest(); })});
}

void CaseCompleter::suggest()
{
    constexpr int mostRows = 8;
    m_completion = completeCaseFile(m_editor.document()->toPlainText().left(m_editor.textCursor().position()));
    m_popup->clear();
    for (const Suggestion &suggestion : m_completion.suggestions)
        (new QListWidgetItem(suggestion.label, m_popup))->setToolTip(plainTip(suggestion.description));
    m_popup->setCurrentRow(0);

    const QRect caret = m_editor.cursorRect().translated(m_editor.viewport()->pos());
    QRect area(caret.bottomLeft(), QSize(m_popup->sizeHintForColumn(0) + 40,
                                         std::min(m_popup->count(), mostRows) * m_popup->sizeHintForRow(0) + 4));
    if (area.bottom() > m_editor.height() && caret.top() > area.height())
        area.moveBottom(caret.top());
    area.moveRight(std::min(area.right(), m_editor.width() - 1));
    m_popup->setGeometry(area);
    m_popup->setVisible(m_popup->count() > 0 && !m_editor.isReadOnly());
    m_popup->raise();
}

void CaseCompleter::insert(int row)
{
    static const QRegularExpression restOfString(R"re(^\w*"(\s*:\s?)?)re");
    const QString &insertion = m_completion.suggestions.at(row).insertion;
    QTextCursor cursor = m_editor.textCursor();
    const int position = cursor.position();
    const qsizetype rest =
        m_completion.isInString
            ? restOfString.match(cursor.block().text().mid(cursor.positionInBlock())).capturedLength()
            : 0;
    cursor.setPosition(position - static_cast<int>(m_completion.replaced));
    cursor.setPosition(position + static_cast<int>(rest), QTextCursor::KeepAnchor);
    cursor.insertText(insertion);
    m_editor.setTextCursor(cursor);
    m_popup->hide();
}

bool CaseCompleter::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        m_popup->hide();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    m_wasOpen = m_popup->isVisible();
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool accepts = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
    if (!m_wasOpen || !(accepts || key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Escape))
        return false;
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    else if (accepts)
        insert(m_popup->currentRow());
    else if (key == Qt::Key_Escape)
        m_popup->hide();
    else
        m_popup->setCurrentRow((m_popup->currentRow() + m_popup->count() + (key == Qt::Key_Up ? -1 : 1))
                               % m_popup->count());
    return true;
}

} // namespace oplab
