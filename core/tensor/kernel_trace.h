#pragma once

#include "element.h"
#include "support/finding.h"

#include <map>
#include <vector>

namespace oplab {

/// Elements of an output that one instruction, or one scalar loop, wrote.
struct OutputWrite
{
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    std::uint64_t core = 0;
    /// An index into KernelTrace::sites.
    std::uint64_t site = 0;
    /// What a DataCopy was asked for after `end`, and left out.
    std::uint64_t droppedBytes = 0;
};

struct KernelSite
{
    QString operation;
    SourceLocation location;
};

/// One value on the way to an element. Its operands follow it, one level deeper.
struct HistoryStep
{
    enum class Kind : std::uint8_t {
        Instruction,
        /// A load that came before a scalar store. That the stored value depends on it is a guess.
        ScalarLoad,
        Input,
        Scalar,
        Padding,
        PastEnd,
        Unwritten,
        /// The history goes on, past a limit.
        Cut,
    };
    /// In the order of the enumeration.
    static inline const QStringList kindNames = {"instruction", "scalar-load", "input",     "scalar",
                                                 "padding",     "past-end",    "unwritten", "cut"};

    Kind kind = Kind::Instruction;
    int depth = 0;
    KernelSite site;
    /// Such as CAST_RINT.
    QString mode;
    /// -1 for what is not an instruction.
    int core = -1;
    /// Its operands stand under an earlier step.
    bool isRepeat = false;
    std::optional<DataType> type;
    std::optional<long double> value;
    /// Such as "input x", with the index of the element there. Empty for a value that is in no memory.
    QString memory;
    std::int64_t index = 0;
    /// An instruction's place in the order of execution, and its call site. A trace has both.
    std::uint64_t number = 0;
    std::uint64_t address = 0;
};

/// What a replay finds out about one output.
struct KernelTrace
{
    std::uint64_t cores = 0;
    std::vector<KernelSite> sites;
    /// In the order of execution.
    std::vector<OutputWrite> writes;
    bool areWritesCut = false;
    /// For the element asked about, depth first from its last write. Empty if it was never written.
    std::vector<HistoryStep> steps;

    /// As the kernel gets them, by HistoryStep::memory.
    struct Input
    {
        DataType type = DataType::Float32;
        std::uint64_t size = 0;
    };
    std::map<QString, Input> inputs;

    std::vector<const HistoryStep *> operandsOf(const HistoryStep &step) const
    {
        std::vector<const HistoryStep *> operands;
        for (const HistoryStep *next = &step + 1; next != steps.data() + steps.size() && next->depth > step.depth;
             ++next) {
            if (next->depth == step.depth + 1)
                operands.push_back(next);
        }
        return operands;
    }
};

} // namespace oplab
