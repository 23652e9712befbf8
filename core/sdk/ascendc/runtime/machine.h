// The simulated device during one launch: memory, cores, and the consumers of the instruction stream.
#pragma once

#include "bounds_checker.h"
#include "core.h"
#include "debug_output.h"
#include "device_memory.h"
#include "executor.h"
#include "scheduler.h"
#include "write_tracker.h"

namespace oplab::sim {

struct MachineSettings
{
    std::string socName;
    std::int32_t physicalCores = 1;
    std::uint64_t unifiedBufferBytes = 0;
    bool hasDataCopyPad = true;
    /// If not, Compare works on whole repeats, whatever its mask or count.
    bool compareTakesMask = false;
    /// Whether a Cast with a rounding mode that its types do not have is known to do nothing.
    bool skipsInvalidCasts = false;
    std::int32_t blockCount = 1;
    std::uint64_t tilingKey = 0;
};

class Machine
{
public:
    explicit Machine(MachineSettings settings);
    Machine(const Machine &) = delete;
    Machine &operator=(const Machine &) = delete;

    /// The machine whose kernel is running. A process makes one launch.
    static Machine &running() { return *s_running; }
    static bool hasRunningCore() { return s_running != nullptr && s_running->m_core != nullptr; }

    const MachineSettings &settings() const { return m_settings; }
    DeviceMemory &memory() { return m_memory; }
    const DeviceMemory &memory() const { return m_memory; }
    Core &core() const { return *m_core; }
    WriteTracker &writeTracker() { return m_writeTracker; }
    DebugOutput &debugOutput() { return m_debugOutput; }

    enum Turn : std::uint8_t { BeforeExecuting, AfterExecuting };
    void addConsumer(InstructionConsumer &consumer, Turn turn = AfterExecuting)
    {
        m_consumers.insert(
            turn == BeforeExecuting ? std::ranges::find(m_consumers, &m_executor) : m_consumers.end(), &consumer);
    }

    void replaceExecutor(InstructionConsumer &executor)
    {
        *std::ranges::find(m_consumers, &m_executor) = &executor;
    }

    /// Runs `kernel` on every core.
    void run(const std::function<void()> &kernel);

    template <typename Work>
    void issue(Opcode opcode, Pipe pipe, const void *callSite, const Work &work)
    {
        const Instruction instruction{opcode, pipe, m_core->index(), callSite, work};
        for (InstructionConsumer *consumer : m_consumers)
            consumer->consume(instruction);
    }

    void waitForAllCores();

    std::uint8_t *systemWorkspace = nullptr;
    std::uint8_t *userWorkspace = nullptr;

private:
    void runCore(std::int32_t index, const std::function<void()> &kernel);
    void switchTo(Core &core);

    static inline Machine *s_running = nullptr;

    MachineSettings m_settings;
    DeviceMemory m_memory;
    Scheduler m_scheduler;
    Core *m_core = nullptr;
    std::vector<UnifiedBuffer> m_spareUnifiedBuffers;
    DebugOutput m_debugOutput;

    BoundsChecker m_boundsChecker{*this};
    Executor m_executor;
    WriteTracker m_writeTracker;
    std::vector<InstructionConsumer *> m_consumers{&m_boundsChecker, &m_executor, &m_writeTracker};

    std::int32_t m_coresAtBarrier = 0;
    std::uint64_t m_barriersPassed = 0;
    CallStack m_barrierStack;
};

} // namespace oplab::sim
