#pragma once

#include "instruction.h"

#include <string>
#include <vector>

namespace oplab::sim {

/// Knows which bytes of the outputs have been written.
class WriteTracker : public InstructionConsumer
{
public:
    struct Output
    {
        std::string name;
        const std::uint8_t *begin = nullptr;
        std::uint64_t elements = 0;
        std::uint32_t elementBytes = 0;
        /// Receives one bit per element, lowest first, set where it was never written. Only made if any is.
        std::string maskPath;
    };

    void watch(Output output);
    void forget(const std::uint8_t *output);
    void consume(const Instruction &instruction) override;
    /// Reports an error for each output that has an element with a byte never written.
    void reportUnwritten() const;

private:
    /// Bytes that a DataCopy was asked for and did not move.
    struct DroppedTail
    {
        std::uint64_t offset = 0;
        std::uint64_t bytes = 0;
        std::uint64_t askedBytes = 0;
        const void *callSite = nullptr;
    };

    struct Watched
    {
        Output output;
        /// One bit per byte, padding included.
        std::vector<std::uint64_t> written;
        std::vector<DroppedTail> droppedTails;
    };

    Watched *watchedAt(const std::uint8_t *address);
    static void report(const Watched &watched);

    std::vector<Watched> m_outputs;
};

} // namespace oplab::sim
