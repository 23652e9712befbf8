#include "machine.h"

std::int64_t block_idx = -1;
std::int64_t block_num = 0;

namespace oplab::sim {

Machine::Machine(MachineSettings settings) : m_settings(std::move(settings)) {}

void Machine::run(const std::function<void()> &kernel)
{
    s_running = this;
    block_num = m_settings.blockCount;
    if (!m_scheduler.run(m_settings.blockCount, [&](int index) { runCore(index, kernel); }))
        stopWithError("deadlock",
                      Message("Only %1 of the %2 cores reach this SyncAll. The others have already ended.",
                              m_coresAtBarrier, m_settings.blockCount),
                      m_barrierStack);
    m_writeTracker.reportUnwritten();
}

void Machine::waitForAllCores()
{
    if (m_settings.blockCount > m_settings.physicalCores)
        stopWithError("deadlock", Message("SyncAll needs all %1 blocks to run at once, and %2 has %3 cores.",
                                          m_settings.blockCount, m_settings.socName, m_settings.physicalCores));
    const std::uint64_t barrier = m_barriersPassed;
    if (m_coresAtBarrier == 0)
        m_barrierStack = currentCallStack();
    if (++m_coresAtBarrier == m_settings.blockCount) {
        m_coresAtBarrier = 0;
        ++m_barriersPassed;
    }
    Core &waiting = *m_core;
    m_scheduler.waitUntil([&] { return m_barriersPassed > barrier; });
    switchTo(waiting);
}

void Machine::runCore(std::int32_t index, const std::function<void()> &kernel)
{
    if (m_spareUnifiedBuffers.empty())
        m_spareUnifiedBuffers.push_back(m_memory.allocateUnifiedBuffer(m_settings.unifiedBufferBytes));
    Core core(index, m_spareUnifiedBuffers.back());
    m_spareUnifiedBuffers.pop_back();
    switchTo(core);
    kernel();
    core.finish();
    m_spareUnifiedBuffers.push_back(core.memory());
    m_core = nullptr;
}

void Machine::switchTo(Core &core)
{
    m_core = &core;
    block_idx = core.index();
}

} // namespace oplab::sim
