#pragma once

#include "overflow/kernel_overflow.h"
#include "overflow_view.h"
#include "report/result.h"
#include "tensor/kernel_trace.h"

namespace oplab {

/// The instructions of one launch.
class KernelOverflowView : public OverflowView
{
    Q_OBJECT

public:
    /// Of a stored account alone, with no links into its run.
    explicit KernelOverflowView(const QString &path);
    /// Replays the kernel if the run did not look for overflow. `run` need not have its cases.
    KernelOverflowView(const RunResult &run, const CaseResult &result, const QString &title);

    bool hasRun() const { return m_run.has_value(); }

signals:
    void sliceRequested(const oplab::HistoryStep &step);
    void elementRequested(std::size_t output, std::uint64_t index);

private:
    const KernelOverflow &overflow() const { return static_cast<const KernelOverflow &>(*trail()); }
    /// The first output element that the current step's overflow or underflow reaches. Null if there is none.
    const KernelOverflow::Reach *reach() const;
    void requestSlice();
    void openLine(const SourceLocation &location) override;

    std::optional<RunResult> m_run;
};

} // namespace oplab
