#pragma once

#include "common/events.h"
#include "instruction.h"
#include "work_record.h"

#include <array>
#include <fstream>
#include <map>
#include <optional>
#include <vector>

namespace oplab::sim {

class Machine;

/// Answers a launch's "timing" request: writes the instruction stream as WorkRecords, with each queue operation
/// turned into the flag that a device would use for it.
class WorkRecorder : public InstructionConsumer
{
public:
    /// Joins the machine's instruction stream.
    WorkRecorder(Machine &machine, const Json &request, std::uintptr_t libraryBase);

    void consume(const Instruction &instruction) override;
    Json finish();

private:
    struct BufferState
    {
        /// The pipe whose write the scalar unit has not waited for.
        std::optional<Pipe> writer;
        /// The FreeTensor that the next AllocTensor waits for.
        std::optional<WorkRecord> release;
    };

    struct BlockState
    {
        std::map<std::int32_t, BufferState> buffers;
        /// The scalar unit's data cache: the line that each place holds.
        std::array<std::uintptr_t, 256> cachedLines{};
    };

    void addVector(WorkRecord record, const Instruction &instruction, const VectorWork &work);
    void addCopy(WorkRecord record, const CopyWork &work);
    void addScalar(WorkRecord record, const ScalarWork &work);
    void addQueueOperation(WorkRecord record, Opcode opcode, std::int32_t buffer);
    void addSync(WorkRecord record, Opcode opcode, const SyncWork &work);
    void noteScalarWaitedFor(Pipe pipe);
    std::uint32_t siteOf(const Instruction &instruction);
    void add(const WorkRecord &record);
    void endScalarStretch();
    void write(const WorkRecord &record);

    Machine &m_machine;
    std::uintptr_t m_libraryBase;
    std::uint64_t m_recordLimit;
    std::ofstream m_file;
    std::uint64_t m_recordCount = 0;
    std::uint64_t m_step = 0;
    std::vector<BlockState> m_blocks;
    BlockState *m_block = nullptr;
    std::map<std::pair<const void *, Opcode>, std::uint32_t> m_sites;
    std::vector<WorkRecord> m_scalarStretch;
    /// The kernel was built against headers whose queues did not name their pipes.
    bool m_isOutdated = false;
};

} // namespace oplab::sim
