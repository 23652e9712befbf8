#include "source_page.h"

#include "common/controls.h"
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace oplab {

SourcePage::SourcePage(Timeline &timeline)
    : TimelinePage(timeline, "sourcePage"), m_costs(costsOfLines(timeline.trace(), timeline.analysis().totals)),
      m_files(makeComboBox("sourceFile", 18)), m_remark(makeElidingLabel()),
      m_open(makeButton("editSource", Tr::tr("Open in Editor"),
                        [this] {
                            emit openRequested({m_path, m_editor->currentLine()});
                        })),
      m_locate(makeButton("locateSource", Tr::tr("Locate…"), [this] { locateFile(); })), m_editor(new CostEditor)
{
    m_files->setAccessibleName(Tr::tr("Source file"));
    for (const auto &entry : m_costs) {
        m_files->addItem(QFileInfo(entry.first).fileName(), entry.first);
        m_files->setItemData(m_files->count() - 1, plainTip(entry.first), Qt::ToolTipRole);
    }
    setContent({m_files, m_remark, m_locate, m_open}, 1, m_editor);
    connect(m_files, &QComboBox::activated, this, [this] { showLine({m_files->currentData().toString(), 1}); });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &SourcePage::chooseCurrentLine);
    refreshOn({&Timeline::selected});
}

void SourcePage::refresh()
{
    const Trace &trace = m_timeline.trace();
    if (m_isFollowing)
        return;
    const std::vector<RangeTotals::OfInstruction> &costliest = m_timeline.analysis().totals.instructions;
    if (const std::optional<SliceRef> selection = m_timeline.selection();
        selection && !trace.label(*selection).stack.empty())
        showLine(trace.label(*selection).location());
    for (auto instruction = costliest.begin(); m_file.isEmpty() && instruction != costliest.end(); ++instruction) {
        if (const Label &label = trace.labels[instruction->labels.front()];
            !label.stack.empty() && label.kind == SliceKind::Work)
            showLine(label.location());
    }
    if (m_file.isEmpty() && hasLines())
        showLine({m_costs.begin()->first, 1});
    showCosts();
}

void SourcePage::showLine(const SourceLocation &location)
{
    const QScopedValueRollback following(m_isFollowing, true);
    if (location.file != m_file)
        showFile(location.file);
    m_editor->goToLine(location.line);
    m_chosenLine = 0;
}

void SourcePage::showFile(const QString &file)
{
    // Enough for any source, and a bound on what a damaged trace can ask for.
    constexpr int mostBlankLines = 100'000;
    m_file = file;
    m_files->setCurrentIndex(m_files->findData(file));
    SourceText source;
    try {
        source = sourceOf(m_timeline.profile(), m_located.contains(file) ? m_located.at(file) : file);
    } catch (const Error &error) {
        // The costs still stand by their line numbers.
        source = {
            QString(m_costs[file].empty() ? 0 : std::min(m_costs[file].rbegin()->first, mostBlankLines), u'\n'),
            {},
            error.message()};
    }
    m_path = source.path;
    m_editor->showSource(file, source.text);
    m_remark->setText(source.remark);
    m_remark->setToolTip(plainTip(source.remark));
    m_open->setVisible(!m_path.isEmpty());
    m_locate->setVisible(source.text.trimmed().isEmpty());
    showCosts();
}

void SourcePage::showCosts()
{
    const TimeScale &scale = m_timeline.scale();
    Tick most = 1;
    for (const auto &[line, cost] : m_costs[m_file])
        most = std::max({most, cost.work, cost.waiting});
    const auto textOf = [&](Tick ticks) { return ticks > 0 ? scale.number(ticks) : QString(); };
    const auto shareOf = [&](Tick ticks) { return static_cast<double>(ticks) / static_cast<double>(most); };
    std::map<int, CostEditor::Cost> costs;
    for (const auto &[line, cost] : m_costs[m_file])
        costs[line] = {textOf(cost.work), textOf(cost.waiting), shareOf(cost.work), shareOf(cost.waiting)};
    m_editor->setCosts(std::move(costs));
    if (m_remark->toolTip().isEmpty())
        m_remark->setText(Tr::tr("Work and waiting by line, in %1", scale.unitName()));
}

void SourcePage::chooseCurrentLine()
{
    if (m_isFollowing || std::exchange(m_chosenLine, m_editor->currentLine()) == m_editor->currentLine())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const auto cost = m_costs[m_file].find(m_chosenLine);
    if (cost == m_costs[m_file].end())
        return m_timeline.highlight({});
    m_timeline.highlightOnly(cost->second.labels);
    m_timeline.goTo(cost->second.longestSlice);
}

void SourcePage::locateFile()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Locate %1", QFileInfo(m_file).fileName()),
                                                      m_timeline.profile().path);
    if (path.isEmpty())
        return;
    const int line = m_editor->currentLine();
    m_located[m_file] = path;
    showLine({std::exchange(m_file, {}), line});
}

} // namespace oplab
