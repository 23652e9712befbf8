#pragma once

#include "inspected_output.h"

namespace oplab {

/// How one element of an output came about.
struct ElementHistory
{
    struct Input
    {
        QString label;
        DataType type = DataType::Float32;
        std::uint64_t index = 0;
        ExactNumber value;
    };
    struct Write
    {
        std::uint64_t core = 0;
        KernelSite site;
    };

    std::uint64_t index = 0;
    Shape coordinates;
    DataType type = DataType::Float32;
    /// Nothing if the case has no reference.
    std::optional<ExactNumber> expected;
    ExactNumber actual;
    /// At the same place, for those whose shape is the output's or broadcasts to it.
    std::vector<Input> inputs;
    /// In the order of execution, so the last is the one that counts.
    std::vector<Write> writes;
    /// For an element that was never written, the store that ends nearest before it.
    std::optional<Write> nearestWrite;
    /// One plain sentence on who wrote it.
    QString summary;
    KernelTrace trace;

    /// Replays the kernel. Throws Error.
    static ElementHistory of(const InspectedOutput &output, std::uint64_t index, const Cancellation &cancellation);

    Json toJson() const;
    /// For the console.
    QStringList toLines() const;
};

// A step's parts, as the console and the window word them.
QString stepTitle(const HistoryStep &step);
QString stepValue(const HistoryStep &step);
QString stepPlace(const HistoryStep &step);

} // namespace oplab
