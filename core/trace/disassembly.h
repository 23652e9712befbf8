#pragma once

#include "profile.h"
#include "support/task.h"

namespace oplab {

/// A kernel's code, by address.
struct Disassembly
{
    struct Line
    {
        /// 0 for a heading.
        std::uint32_t address = 0;
        QString text;
    };

    std::vector<Line> lines;
    /// What kind of code this is.
    QString remark;
    /// A slice then has the address after its call, and not that of an instruction of its own.
    bool isOfReturnAddresses = false;

    /// For a trace of Oplab's, the compiled kernel, through objdump. For the vendor's, the instructions that ran.
    /// Throws Error if there is neither.
    static Disassembly of(const Profile &profile, const Cancellation &cancellation);

    std::optional<std::size_t> lineOf(const Slice &slice) const;
    /// As the slices of that line have it.
    std::uint32_t sliceAddressOf(std::size_t line) const;
};

} // namespace oplab
