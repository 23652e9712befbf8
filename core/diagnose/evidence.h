#pragma once

#include "cause.h"
#include "compare/marked_tensor.h"
#include "tensor/spacing.h"
#include "write_layout.h"

namespace oplab {

/// What every test of the diagnosis looks at, and where it leaves what it concludes.
class Evidence
{
public:
    struct Sample
    {
        std::uint64_t index = 0;
        double expected = 0;
        double actual = 0;
    };
    /// Where in the expected tensor the value at an index of the actual one belongs. Nothing for padding.
    using Origin = std::function<std::optional<std::uint64_t>(std::uint64_t)>;

    /// `trace` may be null.
    Evidence(const MarkedTensor &tensor, const KernelTrace *trace);

    /// Errors that the kernel wrote, spread over all of them, in an order in which any beginning is spread too.
    static std::vector<Sample> sampleErrors(const MarkedTensor &tensor, std::uint64_t limit);

    std::uint64_t errorsIn(std::uint64_t first, std::uint64_t end) const;
    double errorShare() const { return static_cast<double>(tensor.errorCount()) / static_cast<double>(size); }
    /// Equal but for a few roundings, however lax or tight the case's own rule is.
    bool isNear(double value, double wanted) const;
    /// Whether nearly every sample is the expected value from its origin.
    bool valuesComeFrom(const Origin &origin) const;

    /// Of the samples; 0 if there are none.
    template <typename Test>
    double shareWhere(Test test) const
    {
        return static_cast<double>(std::ranges::count_if(samples, test))
               / std::max(static_cast<double>(samples.size()), 1.0);
    }

    /// Of the store that starts at `index` or last before it. Unknown without a trace.
    SourceLocation storeAt(std::uint64_t index) const;
    void conclude(const QString &kind, double weight, const QString &sentence, const SourceLocation &location = {});

    const MarkedTensor &tensor;
    const KernelTrace *const trace;
    const WriteLayout layout;
    const std::vector<Sample> samples;
    const std::uint64_t size;
    /// The kernel's, which a precision mode can make narrower than the files'.
    const DataType type;
    const Spacing spacing;
    /// The elements in a 32-byte block.
    const std::uint64_t blockLength;
    /// The last axis longer than 1, if another comes before it; else 0.
    const std::uint64_t rowLength;
    /// The mean magnitude of the expected values.
    const double typicalValue;

    std::vector<Cause> causes;
};

// The tests, by what they look at.
void examineGaps(Evidence &evidence);
void examinePositions(Evidence &evidence);
void examineMovement(Evidence &evidence);
void examineValues(Evidence &evidence);
void examineSums(Evidence &evidence);
void examineHistory(Evidence &evidence);

} // namespace oplab
