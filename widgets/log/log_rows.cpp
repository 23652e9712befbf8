#include "log/log_rows.h"

namespace oplab {

bool LogFilter::accepts(const LogEntry &entry) const
{
    if (entry.isHeading && !subCase.isEmpty())
        return false;
    return entry.line.level >= lowestLevel && (caseName.isEmpty() || entry.caseName == caseName)
           && (subCase.isEmpty() || entry.subCase == subCase)
           && entry.line.text.contains(text, Qt::CaseInsensitive);
}

int LogRows::forgetDropped()
{
    const int dropped = rowFrom(m_store->begin());
    m_numbers.erase(m_numbers.begin(), m_numbers.begin() + dropped);
    m_nextNumber = std::max(m_nextNumber, m_store->begin());
    return dropped;
}

bool LogRows::catchUp(QDeadlineTimer deadline)
{
    constexpr std::size_t linesPerLookAtTheClock = 256;
    while (m_nextNumber < m_store->end()) {
        if (const LogEntry &entry = m_store->at(m_nextNumber); m_filter.accepts(entry)) {
            m_numbers.push_back(m_nextNumber);
            m_longestLength = std::max(m_longestLength, entry.line.text.size());
        }
        if (++m_nextNumber % linesPerLookAtTheClock == 0 && deadline.hasExpired())
            break;
    }
    return m_nextNumber == m_store->end();
}

} // namespace oplab
