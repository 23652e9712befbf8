#include "metrics_page.h"

#include "common/controls.h"
#include "metric_chart.h"
#include <QComboBox>
#include <QHeaderView>

namespace oplab {
namespace {

constexpr int allRatios = -1;

} // namespace

MetricsPage::MetricsPage(Timeline &timeline)
    : TimelinePage(timeline, "metricsPage"), m_tables(makeComboBox("metricTable", 20)),
      m_charted(makeComboBox("chartedMetric", 20)),
      m_table(new RowTable("metrics", Tr::tr("The table has no rows."))), m_chart(new MetricChart)
{
    m_tables->setAccessibleName(Tr::tr("Table"));
    m_charted->setAccessibleName(Tr::tr("Chart"));
    for (const MetricTable &each : timeline.profile().tables)
        m_tables->addItem(each.title);
    m_tables->setCurrentIndex(
        std::max({m_tables->findText("PipeUtilization"), m_tables->findText("op_summary", Qt::MatchStartsWith),
                  m_tables->findText("kernel_details"), m_tables->findText(Tr::tr("Compute load")), 0}));
    m_table->allowSorting();
    setContent({m_tables, m_charted}, 2, makeSplitter(Qt::Horizontal, m_chart, m_table, {4200, 5800}));
    connect(m_tables, &QComboBox::activated, this, &MetricsPage::showTable);
    connect(m_charted, &QComboBox::activated, this, &MetricsPage::showChart);
}

void MetricsPage::refresh()
{
    if (m_table->model()->columnCount() == 0)
        showTable();
}

const MetricTable &MetricsPage::table() const
{
    return m_timeline.profile().tables.at(m_tables->currentIndex());
}

void MetricsPage::showTable()
{
    constexpr qsizetype widest = 44;
    const MetricTable &shown = table();
    std::vector<RowTable::Column> columns;
    m_charted->clear();
    if (MetricChart::ratioColumnsOf(shown).size() > 1)
        m_charted->addItem(Tr::tr("All ratios"), allRatios);
    for (int column = 0; const QString &title : shown.columns) {
        const qsizetype first = shown.rows.empty() ? 0 : shown.rows.front()[column].size();
        columns.push_back({title, static_cast<int>(std::min(std::max(title.size(), first) * 9 / 8 + 3, widest))});
        if (shown.spreadOf(column))
            m_charted->addItem(title, column);
        ++column;
    }
    if (m_charted->currentData() != allRatios)
        m_charted->setCurrentIndex(std::max(
            m_charted->findText("(?i).*(duration|total.time|cycles).*|value", Qt::MatchRegularExpression), 0));
    m_table->setColumns(columns);
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    m_table->setRows(shown.rows.size(), [&shown](std::size_t row, int column) -> RowTable::Entry {
        const QString &text = shown.rows[row][column];
        // It stands among the figures, and sorts below them.
        if (text == "NA" || text == "N/A")
            return {.text = text, .number = -HUGE_VAL, .tone = Tone::Muted};
        return {text, shown.numberAt(row, column)};
    });
    // A vector kernel's first twenty columns are NA, and would push its figures out of sight.
    for (int column = 0; column < shown.columns.size(); ++column) {
        if (std::ranges::all_of(shown.rows, [column](const QStringList &row) { return row[column] == "NA"; }))
            m_table->header()->moveSection(m_table->header()->visualIndex(column), m_table->header()->count() - 1);
    }
    showChart();
}

void MetricsPage::showChart()
{
    m_chart->setVisible(m_charted->count() > 0);
    m_charted->setVisible(m_charted->count() > 0);
    if (m_charted->currentData() == allRatios)
        m_chart->showRatios(table());
    else if (m_charted->count() > 0)
        m_chart->showColumn(table(), m_charted->currentData().toInt());
}

} // namespace oplab
