#pragma once

#include "cost_editor.h"
#include "timeline_page.h"
#include "trace/source_lines.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace oplab {

/// The kernel's source with the cost of each line. Selecting a slice shows its line, and choosing a line its
/// slices.
class SourcePage : public TimelinePage
{
    Q_OBJECT

public:
    explicit SourcePage(Timeline &timeline);

    bool hasLines() const { return !m_costs.empty(); }
    void showLine(const SourceLocation &location);

signals:
    void openRequested(const oplab::SourceLocation &location);

private:
    void refresh() override;
    void showFile(const QString &file);
    void showCosts();
    void chooseCurrentLine();
    void locateFile();

    LineCosts m_costs;
    QComboBox *m_files;
    QLabel *m_remark;
    QPushButton *m_open;
    QPushButton *m_locate;
    CostEditor *m_editor;
    /// As the trace names it, and where it is here.
    QString m_file;
    QString m_path;
    std::map<QString, QString> m_located;
    /// The cursor and the selection follow each other, and this keeps either from leading back.
    bool m_isFollowing = false;
    int m_chosenLine = 0;
};

} // namespace oplab
