#pragma once

#include "support/task.h"

#include <map>
#include <mutex>

namespace oplab {

/// Slow steps that many sub-cases share. The first to ask does the work while the others wait, and each gets
/// the findings, so a build error is compiled once and fails them all.
template <typename Value>
class PreparedOnce
{
public:
    template <typename Prepare>
    const std::optional<Value> &get(const QString &key, Task &task, Prepare prepare)
    {
        Entry &entry = entryFor(key);
        const std::scoped_lock lock(entry.mutex);
        if (!entry.isDone) {
            Task own{task.cancellation, task.log, task.timeoutSeconds};
            entry.value = prepare(own);
            entry.findings = std::move(own.findings);
            entry.isDone = true;
        }
        task.findings.insert(task.findings.end(), entry.findings.begin(), entry.findings.end());
        return entry.value;
    }

private:
    struct Entry
    {
        std::mutex mutex;
        bool isDone = false;
        std::optional<Value> value;
        std::vector<Finding> findings;
    };

    Entry &entryFor(const QString &key)
    {
        const std::scoped_lock lock(m_mutex);
        return m_entries[key];
    }

    std::mutex m_mutex;
    std::map<QString, Entry> m_entries;
};

} // namespace oplab
