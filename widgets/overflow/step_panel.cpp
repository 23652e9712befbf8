#include "step_panel.h"

#include "common/controls.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QSplitter>

namespace oplab {

StepPanel::StepPanel()
    : m_name(makeElidingLabel()), m_explanation(makeNote({}, "")), m_values(new RowTable("stepValues", {})),
      m_stack(new RowTable("stepStack", Tr::tr("No call stack was recorded.")))
{
    m_name->setObjectName("stepName");
    setLook(m_name, "role", "heading");
    m_explanation->setObjectName("stepExplanation");
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(fontMetrics().lineSpacing());
    QBoxLayout *words = makeBox(QBoxLayout::TopToBottom, {m_name, m_explanation}, 1, 3);
    words->setContentsMargins(8, 6, 8, 6);
    setLayout(makeBox(QBoxLayout::TopToBottom,
                      {widgetWith(words), makeSplitter(Qt::Vertical, m_values, m_stack, {4500, 5500})}, 1, 0));
    m_stack->setColumns({{Tr::tr("Call stack"), 26}, {QString()}});
    m_stack->onClicked([this](std::size_t row) {
        if (m_details.stack[row].location.line > 0)
            emit openRequested(m_details.stack[row].location);
    });
}

void StepPanel::showDetails(const QString &name, const QStringList &valueColumns, StepDetails details)
{
    m_details = std::move(details);
    m_name->setText(name);
    m_explanation->setText(m_details.explanation);
    m_explanation->setToolTip(plainTip(m_details.explanation));
    m_stack->setRows(m_details.stack.size(), [this](std::size_t row, int column) -> RowTable::Entry {
        const StackFrame &frame = m_details.stack[row];
        if (column == 1)
            return {frame.text};
        if (frame.location.line == 0)
            return {Tr::tr("within"), {}, 0, Tone::Muted};
        return {shortLocation(frame.location), {}, 0, Tone::Accent};
    });

    std::vector<RowTable::Column> columns;
    for (const QString &title : valueColumns)
        columns.push_back({title, 8});
    m_values->setColumns(columns);
    m_values->setRows(m_details.values.size(), [this](std::size_t row, int column) {
        return RowTable::Entry{m_details.values[row].value(column)};
    });
    m_values->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_values->setVisible(!m_details.values.empty());
}

SourceLocation StepPanel::sourceLine() const
{
    const std::vector<StackFrame> &stack = m_details.stack;
    const auto here = std::ranges::find_if(
        stack, [](const StackFrame &frame) { return QFileInfo(frame.location.file).isFile(); });
    return here != stack.end() ? here->location : stack.empty() ? SourceLocation() : stack.front().location;
}

} // namespace oplab
