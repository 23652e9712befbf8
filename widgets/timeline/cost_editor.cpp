#include "cost_editor.h"

#include "common/theme.h"
#include <QMouseEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QTextBlock>
#include <QTextEdit>
#include <QTextFormat>
#include <algorithm>
#include <utility>

namespace oplab {

CostEditor::CostEditor() : m_margin(new QWidget(this))
{
    setObjectName("costEditor");
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    setMinimumHeight(40);
    m_margin->setToolTip(Tr::tr("Each line's work, and then its waiting, summed over all pipes and cores"));
    m_margin->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CostEditor::markCurrentLine);
}

void CostEditor::showSource(const QString &path, const QString &text)
{
    delete std::exchange(m_highlighter, nullptr);
    setPlainText(text);
    m_highlighter = makeHighlighter(document(), path);
    m_highlighter->setDark(isDarkTheme());
}

void CostEditor::setCosts(std::map<int, Cost> costs)
{
    m_costs = std::move(costs);
    qsizetype longest = 0;
    for (const auto &[line, cost] : m_costs)
        longest = std::max({longest, cost.work.size(), cost.waiting.size()});
    m_costWidth = static_cast<int>(longest + 1) * fontMetrics().horizontalAdvance(u'0');
    placeMargin();
    m_margin->update();
}

void CostEditor::goToLine(int line)
{
    if (line == currentLine())
        return;
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
}

void CostEditor::placeMargin()
{
    const int width = 2 * m_costWidth + fontMetrics().horizontalAdvance(toText(blockCount()) + "  ");
    setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(0, 0, width, viewport()->height());
}

void CostEditor::paintMargin()
{
    QPainter painter(m_margin);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect line = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (line.top() > m_margin->height())
            break;
        const auto paintCell = [&](int left, int width, const QString &text, double share, Tone tone) {
            QColor bar = colorOf(tone == Tone::Text ? Tone::Failed : tone);
            bar.setAlpha(60);
            const int barWidth = qRound(share * width);
            painter.fillRect(left + width - barWidth, line.top() + 1, barWidth, fontMetrics().height() - 1, bar);
            painter.setPen(colorOf(tone));
            painter.drawText(QRect(left, line.top(), width - 3, fontMetrics().height()), Qt::AlignRight, text);
        };
        if (const auto cost = m_costs.find(block.blockNumber() + 1); cost != m_costs.end()) {
            paintCell(0, m_costWidth, cost->second.work, cost->second.workShare, Tone::Text);
            paintCell(m_costWidth, m_costWidth, cost->second.waiting, cost->second.waitingShare, Tone::Muted);
        }
        paintCell(2 * m_costWidth, m_margin->width() - 2 * m_costWidth, toText(block.blockNumber() + 1), 0,
                  Tone::Muted);
    }
    painter.fillRect(2 * m_costWidth + 2, 0, 1, m_margin->height(), colorOf(Tone::Border));
}

void CostEditor::markCurrentLine()
{
    QTextEdit::ExtraSelection line{QTextCursor(textCursor().block()), {}};
    line.format.setBackground(washOf(Tone::Accent));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({line});
}

bool CostEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    if (watched == m_margin && event->type() == QEvent::MouseButtonPress)
        setTextCursor(cursorForPosition({0, static_cast<QMouseEvent *>(event)->pos().y()}));
    return QPlainTextEdit::eventFilter(watched, event);
}

void CostEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

void CostEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_highlighter) {
        m_highlighter->setDark(isDarkTheme());
        markCurrentLine();
    }
}

} // namespace oplab
