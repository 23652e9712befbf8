// What the timing model needs to know of an instruction. The host program writes a file of these, and the
// engine schedules them.
#pragma once

#include <oplab/ascendc/runtime_calls.h>

#include <cstdint>

namespace oplab::sim {

struct WorkRecord
{
    enum class Kind : std::uint8_t {
        Vector,
        Transfer,
        /// All the accesses of one call site, in a stretch of scalar code that makes no other call.
        Scalar,
        /// The cube unit's; `count` is in fractals of 16 by 16 by 32 bytes.
        Matrix,
        Set,
        Wait,
        Barrier,
        /// Between cores: `address` is the meeting, and `count` the signals that it needs.
        Signal,
        Await,
    };

    Kind kind = Kind::Barrier;
    Pipe pipe = Pipe::Scalar;
    /// The pipe at a flag's other end.
    Pipe otherPipe = Pipe::Scalar;
    Element type = Element::Other;
    /// The cycles that one repeat needs to get its blocks through the unified buffer's bank groups.
    std::uint8_t bankPasses = 1;
    /// Of a transfer.
    Space from = Space::Global;
    Space to = Space::Unified;
    bool isGlobal = false;
    /// For a transfer or a scalar access: it stores.
    bool writes = false;
    bool bypassesL2 = false;
    /// The simulator's index of the core, which counts on where blocks outnumber cores.
    std::uint32_t block = 0;
    /// An index into the launch's list of sites.
    std::uint32_t site = 0;
    /// Repeats, rows or accesses; a flag's id.
    std::uint32_t count = 0;
    /// Of a scalar's accesses to global memory, those that its cache did not hold.
    std::uint32_t misses = 0;
    /// What it moved or wrote, in all.
    std::uint64_t bytes = 0;
    /// What a vector instruction read.
    std::uint64_t bytesRead = 0;
    /// Of a transfer's first row in global memory, and the distance to the next.
    std::uint64_t address = 0;
    std::uint64_t pitch = 0;
    /// Its number in an element's history.
    std::uint64_t step = 0;
};

} // namespace oplab::sim
