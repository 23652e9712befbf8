// The simulated device during one launch: memory, cores, and the consumers of the instruction stream.
#pragma once

#include "bounds_checker.h"
#include "core.h"
#include "debug_output.h"
#include "device_memory.h"
#include "executor.h"
#include "finding_log.h"
#include "meetings.h"
#include "scheduler.h"
#include "used_api.h"
#include "write_tracker.h"

namespace oplab::sim {

struct MachineSettings
{
    std::string socName;
    /// The vendor's __CCE_AICORE__.
    int architecture = 0;
    SpaceSizes capacities{};
    /// If not, Compare works on whole repeats, whatever its mask or count.
    bool compareTakesMask = false;
    /// Whether a Cast with a rounding mode that its types do not have is known to do nothing.
    bool skipsInvalidCasts = false;
    std::int32_t blockCount = 1;
    /// The cores of one block, and how many blocks the chip runs at once.
    std::int32_t vectorsPerBlock = 1;
    std::int32_t cubesPerBlock = 0;
    std::int32_t blocksAtOnce = 1;
    std::uint64_t tilingKey = 0;
    /// The vendor's compiler adds the flags that it knows to be needed.
    bool synchronisesAutomatically = true;
    /// The kernel was recorded from TIK, whose compiler places every flag.
    bool isTik = false;

    bool hasSeparateCores() const { return architecture == 220; }
    bool is310P() const { return architecture == 200; }
    bool is310B() const { return architecture == 300; }
    std::int32_t vectorCount() const { return blockCount * vectorsPerBlock; }
    std::int32_t coreCount() const { return blockCount * (vectorsPerBlock + cubesPerBlock); }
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

    /// For the functions that kernels call, and only for them: notes the call's site for all that it issues.
    static __attribute__((always_inline)) Machine &called(Opcode opcode)
    {
        s_running->m_opcode = opcode;
        s_running->m_callSite = __builtin_return_address(0);
        return *s_running;
    }

    const MachineSettings &settings() const { return m_settings; }
    DeviceMemory &memory() { return m_memory; }
    const DeviceMemory &memory() const { return m_memory; }
    Core &core() const { return *m_core; }
    Core &cubeCoreOf(std::int32_t block) { return m_cores.at(m_settings.vectorCount() + block); }
    WriteTracker &writeTracker() { return m_writeTracker; }
    DebugOutput &debugOutput() { return m_debugOutput; }
    FindingLog &findings() { return m_findings; }
    Meetings &meetings() { return m_meetings; }
    UsedApi &usedApi() { return m_usedApi; }

    enum Turn : std::uint8_t { BeforeExecuting, AfterExecuting };
    void addConsumer(InstructionConsumer &consumer, Turn turn = AfterExecuting);
    void replaceExecutor(Executor &executor);

    /// Runs `kernel` on every core.
    void run(const std::function<void()> &kernel);

    /// The call that is under way.
    Actor call(Pipe pipe = Pipe::Scalar) const { return {m_opcode, pipe, m_core->index, m_callSite, m_step}; }
    /// For a call that issues instructions of several kinds.
    Machine &as(Opcode opcode)
    {
        m_opcode = opcode;
        return *this;
    }

    template <typename Work>
    void issue(Pipe pipe, const Work &work)
    {
        const Instruction instruction{call(pipe), work};
        for (InstructionConsumer *consumer : m_consumers)
            consumer->consume(instruction);
        m_step += instruction.isInHistory() ? 1 : 0;
        ++m_core->instructionsIssued;
    }

    /// Does nothing on a core that lacks the pipe or one of the memories.
    void issueOperation(Pipe pipe, Operation operation);
    void issueFlag(SyncWork::Kind kind, Pipe from, Pipe to, std::uint32_t id);
    void order(Pipe first, Pipe second);

    /// For a call whose addresses or answer depend on data: makes sure that this can be read, before it is issued.
    void inspect(Operand operand, std::uint64_t bytes);

    /// Lets other cores run. `what` says what it waits for, should that never come.
    void waitUntil(const std::function<bool()> &isReady, const std::function<Message()> &what);
    void yield();
    /// Later instructions are that core's.
    void switchTo(Core &core);

    Place placeOf(const std::uint8_t *address, std::uint64_t bytes) const;
    [[noreturn]] void stop(const char *kind, const Message &message)
    {
        m_findings.stop(kind, call(), {message, {}});
    }

    std::uint8_t *systemWorkspace = nullptr;
    std::uint8_t *userWorkspace = nullptr;
    /// Where the Matmul library passes data between a vector core and its cube core; null until then.
    std::uint8_t *matmulWorkspace = nullptr;
    /// The first TILING_KEY_IS, for as long as none has held.
    std::optional<Actor> unmatchedKeyTest;
    bool hasMatchedKey = false;
    /// The kernel was built against headers whose queues did not name their pipes.
    bool hasQueueWithoutPipes = false;

private:
    struct Waiter
    {
        Actor call;
        const std::function<Message()> *what = nullptr;
    };

    void startBlock(std::int32_t block);
    void runCore(std::int32_t position, const std::function<void()> &kernel);
    std::vector<std::int32_t> coresOf(std::int32_t block) const;
    [[noreturn]] void stopForDeadlock();

    static inline Machine *s_running = nullptr;

    MachineSettings m_settings;
    DeviceMemory m_memory;
    Scheduler m_scheduler;
    Meetings m_meetings;
    /// Of the blocks that have started and not ended.
    std::map<std::int32_t, Core> m_cores;
    std::map<std::int32_t, Waiter> m_waiters;
    std::int32_t m_blocksStarted = 0;
    Core *m_core = nullptr;
    Opcode m_opcode = Opcode::PipeBarrier;
    const void *m_callSite = nullptr;
    std::uint64_t m_step = 0;

    FindingLog m_findings;
    DebugOutput m_debugOutput;
    UsedApi m_usedApi;
    BoundsChecker m_boundsChecker{*this};
    Executor m_ownExecutor;
    Executor *m_executor = &m_ownExecutor;
    WriteTracker m_writeTracker;
    std::vector<InstructionConsumer *> m_consumers{&m_boundsChecker, m_executor, &m_writeTracker};
};

} // namespace oplab::sim
