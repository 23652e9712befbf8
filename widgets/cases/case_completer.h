#pragma once

#include "edit/completion.h"
#include "editor/code_editor.h"

#include <QEvent>
#include <QListWidget>
#include <QObject>

namespace oplab {

/// Offers the schema's keys and values while a case file is typed, and on Ctrl+Space.
class CaseCompleter : public QObject
{
public:
    explicit CaseCompleter(CodeEditor &editor);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void suggest();
    void insert(int row);

    CodeEditor &m_editor;
    QListWidget *m_popup;
    Completion m_completion;
    /// Before the key that is being handled.
    bool m_wasOpen = false;
};

} // namespace oplab
