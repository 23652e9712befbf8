#pragma once

#include "dump_analysis.h"
#include "dump_readers.h"

#include <mutex>

namespace oplab {

/// A dump with its analysis.
class DumpTrail : public OverflowTrail
{
public:
    /// `baselinePath` may be empty. Throws Error.
    DumpTrail(const QString &path, const QString &baselinePath, const Cancellation &cancellation);

    const DumpPart &partOf(std::size_t index) const { return m_dump.parts[m_analysis.judgements.at(index).part]; }
    const DumpNode &nodeOf(std::size_t index) const
    {
        return partOf(index).nodes[m_analysis.judgements[index].node];
    }
    /// Of those with that name, the first that is not good, or else the first. Throws Error.
    std::size_t indexOf(const QString &name) const;

    std::size_t size() const override { return m_analysis.judgements.size(); }
    TrailStep step(std::size_t index) const override;
    Role roleAt(std::size_t index) const override { return m_analysis.judgements.at(index).role; }
    StepDetails details(std::size_t index, const Cancellation &cancellation) const override;
    QStringList valueColumns() const override;
    std::optional<std::size_t> first() const override { return m_analysis.first; }
    QString verdict() const override;
    QString subject() const override;
    QStringList problems() const override { return m_problems; }
    bool isWhole() const override { return std::ranges::none_of(m_dump.parts, &DumpPart::isDamaged); }

private:
    QString placeOf(const DumpPart &part) const;
    void addStack(std::size_t index, StepDetails &details, const Cancellation &cancellation) const;

    Dump m_dump;
    QString m_baselinePath;
    DumpAnalysis m_analysis;
    QStringList m_problems;
    /// A stack.json is often larger than its dump, so it is read when first needed.
    mutable std::map<const DumpPart *, CallStacks> m_stacks;
    mutable std::mutex m_stacksMutex;
};

} // namespace oplab
