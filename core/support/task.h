#pragma once

#include "finding.h"

#include <atomic>
#include <exception>
#include <functional>
#include <vector>

namespace oplab {

struct Cancelled : std::exception
{
};

/// May be requested from any thread, and from a signal handler.
class Cancellation
{
public:
    void request() { m_requested = true; }
    bool isRequested() const { return m_requested; }
    void throwIfRequested() const
    {
        if (m_requested)
            throw Cancelled();
    }

private:
    std::atomic<bool> m_requested = false;
};

/// What a sub-case is busy with.
enum class Stage : std::uint8_t { Inputs, Building, Kernel, Reference, Comparing };

/// What a step of a sub-case works under, and where it leaves what it finds.
struct Task
{
    const Cancellation &cancellation;
    /// Takes one line of what compilers, kernels and scripts print, without its line end.
    std::function<void(const QString &)> log = [](const QString &) {};
    /// For each call into the user's code.
    double timeoutSeconds = 300;
    std::function<void(Stage)> enter = [](Stage) {};
    std::vector<Finding> findings;

    void fail(const QString &kind, const QString &message, const SourceLocation &location = {})
    {
        findings.push_back({kind, Severity::Error, message, location});
    }
    void warn(const QString &kind, const QString &message, const SourceLocation &location = {})
    {
        findings.push_back({kind, Severity::Warning, message, location});
    }
};

} // namespace oplab
