#pragma once

#include "common/events.h"
#include "instruction.h"
#include "pipe_dependencies.h"
#include "work_record.h"

#include <fstream>
#include <map>
#include <optional>

namespace oplab::sim {

class Machine;

/// Answers a launch's "timing" request: writes the instruction stream as WorkRecords.
class WorkRecorder : public InstructionConsumer
{
public:
    /// Joins the machine's instruction stream.
    WorkRecorder(Machine &machine, const Json &request, std::uintptr_t libraryBase);

    void consume(const Instruction &instruction) override;
    void endCore(std::int32_t core) override { m_cores.erase(core); }
    Json finish();

private:
    struct CoreState
    {
        /// By buffer, the pipe whose write the scalar unit has not waited for.
        std::map<std::int32_t, Pipe> writers;
        /// The scalar unit's data cache: the line that each place holds.
        std::array<std::uintptr_t, 256> cachedLines{};
        PipeDependencies dependencies;
    };

    void addVector(WorkRecord record, const Instruction &instruction, const VectorWork &work);
    void addOperation(WorkRecord record, const Operation &operation);
    void addMove(WorkRecord record, const Operand &destination, const Operand &source);
    void addScalar(WorkRecord record, const ScalarWork &work);
    void addSync(WorkRecord record, const SyncWork &work);
    void noteScalarWaitedFor(Pipe pipe);
    void addNeededFlags(const WorkRecord &record, const Instruction &instruction);

    std::uint32_t siteOf(const Instruction &instruction);
    void add(const WorkRecord &record);
    void endScalarStretch();
    void write(const WorkRecord &record);
    void writeHeld();

    Machine &m_machine;
    std::uintptr_t m_libraryBase;
    std::uint64_t m_recordLimit;
    std::ofstream m_file;
    std::uint64_t m_recordCount = 0;
    std::map<std::int32_t, CoreState> m_cores;
    CoreState *m_core = nullptr;
    std::map<std::pair<const void *, Opcode>, std::uint32_t> m_sites;
    std::vector<WorkRecord> m_scalarStretch;
    /// A flag is set right after the instruction that it stands for, and is only known to be needed later. So TIK's
    /// latest records are held back, and the flags to follow them are kept by the record's position.
    std::vector<WorkRecord> m_held;
    std::multimap<std::size_t, WorkRecord> m_flagsAfter;
    /// By the number that PipeDependencies knows an instruction by.
    std::map<std::uint64_t, std::size_t> m_heldPositions;
    std::uint64_t m_instructionCount = 0;
};

} // namespace oplab::sim
