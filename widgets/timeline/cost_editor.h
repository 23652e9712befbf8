#pragma once

#include "highlight/highlighter.h"
#include <QPlainTextEdit>
#include <map>

class QResizeEvent;

namespace oplab {

/// A source that cannot be edited, with what each line cost in its margin.
class CostEditor : public QPlainTextEdit
{
public:
    struct Cost
    {
        QString work;
        QString waiting;
        /// Of the costliest line's, from 0 to 1.
        double workShare = 0;
        double waitingShare = 0;
    };

    CostEditor();

    void showSource(const QString &path, const QString &text);
    /// By line, from 1.
    void setCosts(std::map<int, Cost> costs);
    int currentLine() const { return textCursor().blockNumber() + 1; }
    void goToLine(int line);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void placeMargin();
    void paintMargin();
    void markCurrentLine();

    QWidget *m_margin;
    Highlighter *m_highlighter = nullptr;
    std::map<int, Cost> m_costs;
    int m_costWidth = 0;
};

} // namespace oplab
