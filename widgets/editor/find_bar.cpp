#include "editor/find_bar.h"

#include "common/controls.h"
#include "support/tr.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QLayout>
#include <QTextCursor>
#include <QToolBar>

#include <algorithm>

namespace oplab {

FindBar::FindBar(CodeEditor &editor)
    : m_editor(editor), m_find(makeSearchField(Tr::tr("Find"))), m_replacement(new QLineEdit),
      m_count(makeLabel({}, "muted"))
{
    setObjectName("findBar");
    m_find->setObjectName("find");
    m_count->setObjectName("matchCount");
    m_replacement->setObjectName("replacement");
    m_replacement->setPlaceholderText(Tr::tr("Replace with"));

    const auto searchAgain = [this] { select(m_editor.textCursor().selectionStart(), false); };
    QToolBar *tools = makeToolBar();
    const auto addOption = [&](const char *name, const char *sign, const QString &text) {
        QAction *option = makeAction(this, name, {}, text, {}, searchAgain);
        option->setIconText(sign);
        option->setCheckable(true);
        tools->addAction(option);
        return option;
    };
    m_matchesCase = addOption("matchCase", "Aa", Tr::tr("Match Case"));
    m_matchesWords = addOption("matchWords", "|ab|", Tr::tr("Whole Words"));
    m_isRegular = addOption("regularExpression", ".*", Tr::tr("Regular Expression"));
    tools->addAction(
        makeAction(this, "previousMatch", "up", Tr::tr("Find Previous"), {}, [this] { findNext(true); }));
    tools->addAction(makeAction(this, "nextMatch", "down", Tr::tr("Find Next"), {}, [this] { findNext(false); }));
    QAction *closeBar =
        makeAction(this, "closeFind", "close", Tr::tr("Close"), Qt::Key_Escape, [this] { dismiss(); });
    tools->addAction(closeBar);
    scopeShortcuts(this, {closeBar});
    scopeShortcuts(&editor, {closeBar});

    m_replaceRow =
        widgetWith(makeRow({m_replacement, makeButton("replaceOne", Tr::tr("Replace"), [this] { replaceOne(); }),
                            makeButton("replaceAll", Tr::tr("Replace All"), [this] { replaceAll(); })}));
    setLayout(
        makeBox(QBoxLayout::TopToBottom, {widgetWith(makeRow({m_find, m_count, tools})), m_replaceRow}, -1, 2));
    layout()->setContentsMargins(8, 4, 6, 4);
    setTabOrder(m_find, m_replacement);

    connect(m_find, &QLineEdit::textEdited, this, searchAgain);
    connect(m_find, &QLineEdit::returnPressed, this,
            [this] { findNext(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    hide();
}

void FindBar::activate(bool withReplace)
{
    const QString selected = m_editor.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_find->setText(m_isRegular->isChecked() ? QRegularExpression::escape(selected) : selected);
    m_replaceRow->setVisible(withReplace && !m_editor.isReadOnly());
    show();
    m_find->setFocus();
    m_find->selectAll();
    select(m_editor.textCursor().selectionStart(), false);
}

void FindBar::findNext(bool isBackward)
{
    if (m_find->text().isEmpty())
        return activate(false);
    show();
    select(isBackward ? m_editor.textCursor().selectionStart() : m_editor.textCursor().selectionEnd(), isBackward);
}

QRegularExpression FindBar::pattern() const
{
    QString source = m_isRegular->isChecked() ? m_find->text() : QRegularExpression::escape(m_find->text());
    if (m_matchesWords->isChecked() && !source.isEmpty())
        source = "(?<!\\w)(?:" + source + ")(?!\\w)";
    QRegularExpression::PatternOptions options = QRegularExpression::MultilineOption;
    return QRegularExpression(
        source, options.setFlag(QRegularExpression::CaseInsensitiveOption, !m_matchesCase->isChecked()));
}

QString FindBar::replacementFor(const QRegularExpressionMatch &match) const
{
    if (!m_isRegular->isChecked())
        return m_replacement->text();
    static const QRegularExpression piece(R"(\\(\d)|.)");
    QString filled;
    for (const QRegularExpressionMatch &part : piece.globalMatch(m_replacement->text()))
        filled += part.capturedLength(1) > 0 ? match.captured(part.captured(1).toInt()) : part.captured();
    return filled;
}

std::vector<QRegularExpressionMatch> FindBar::allMatches() const
{
    std::vector<QRegularExpressionMatch> matches;
    const QRegularExpression wanted = pattern();
    if (wanted.pattern().isEmpty() || !wanted.isValid())
        return matches;
    const QString text = m_editor.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    for (const QRegularExpressionMatch &match : wanted.globalMatch(text)) {
        if (match.capturedLength() > 0)
            matches.push_back(match);
    }
    return matches;
}

void FindBar::select(qsizetype from, bool isBackward)
{
    const QRegularExpression wanted = pattern();
    m_editor.highlightMatches(wanted);
    const std::vector<QRegularExpressionMatch> matches = allMatches();
    setLook(m_find, "isInvalid", matches.empty() && !m_find->text().isEmpty());
    if (matches.empty()) {
        m_count->setText(m_find->text().isEmpty() ? QString()
                         : wanted.isValid()       ? Tr::tr("No matches")
                                                  : wanted.errorString());
        return;
    }
    const std::size_t next =
        std::ranges::partition_point(matches, [&](const auto &match) { return match.capturedStart() < from; })
        - matches.begin();
    const std::size_t chosen = (next + (isBackward ? matches.size() - 1 : 0)) % matches.size();
    QTextCursor cursor(m_editor.document());
    cursor.setPosition(static_cast<int>(matches[chosen].capturedStart()));
    cursor.setPosition(static_cast<int>(matches[chosen].capturedEnd()), QTextCursor::KeepAnchor);
    m_editor.setTextCursor(cursor);
    m_count->setText(Tr::tr("%1 of %2", chosen + 1, matches.size()));
}

void FindBar::replaceOne()
{
    QTextCursor cursor = m_editor.textCursor();
    for (const QRegularExpressionMatch &match : allMatches()) {
        if (match.capturedStart() == cursor.selectionStart() && match.capturedEnd() == cursor.selectionEnd()) {
            cursor.insertText(replacementFor(match));
            break;
        }
    }
    select(cursor.selectionEnd(), false);
}

void FindBar::replaceAll()
{
    const std::vector<QRegularExpressionMatch> matches = allMatches();
    QTextCursor cursor = m_editor.textCursor();
    cursor.beginEditBlock();
    for (auto match = matches.rbegin(); match != matches.rend(); ++match) {
        cursor.setPosition(static_cast<int>(match->capturedStart()));
        cursor.setPosition(static_cast<int>(match->capturedEnd()), QTextCursor::KeepAnchor);
        cursor.insertText(replacementFor(*match));
    }
    cursor.endEditBlock();
    m_count->setText(Tr::tr("Replaced: %1", matches.size()));
}

void FindBar::dismiss()
{
    m_editor.highlightMatches({});
    m_editor.setFocus();
    hide();
}

} // namespace oplab
