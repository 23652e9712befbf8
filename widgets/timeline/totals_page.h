#pragma once

#include "timeline_page.h"

class QLabel;

namespace oplab {

/// Each pipe's utilisation, the parallelism and each instruction's total, for the selected range or the whole.
class TotalsPage : public TimelinePage
{
public:
    explicit TotalsPage(Timeline &timeline);

private:
    void refresh() override;
    void showTotals(RangeTotals totals);
    RowTable::Entry pipeEntry(const RangeTotals::OfPipe &pipe, int column) const;
    RowTable::Entry instructionEntry(const RangeTotals::OfInstruction &instruction, int column) const;

    QLabel *m_caption;
    RowTable *m_pipes;
    RowTable *m_instructions;
    RangeTotals m_totals;
    LatestJob m_counting;
};

} // namespace oplab
