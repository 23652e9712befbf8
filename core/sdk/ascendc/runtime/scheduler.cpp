#include "scheduler.h"

#include <algorithm>
#include <new>
#include <set>

#include <sys/mman.h>

namespace oplab::sim {
namespace {

constexpr std::size_t stackBytes = std::size_t{8} << 20;
constexpr std::size_t guardBytes = std::size_t{1} << 20;

// makecontext cannot portably hand a pointer to the function that it starts.
Scheduler *startingScheduler = nullptr;

} // namespace

bool Scheduler::run(int coreCount, const std::function<void(int)> &body, Grouping grouping)
{
    m_body = &body;
    for (int started = 0; started < coreCount || !m_fibres.empty();) {
        const auto ready = std::ranges::find_if(
            m_fibres, [](const Fibre &fibre) { return fibre.isReady == nullptr || (*fibre.isReady)(); });
        if (ready != m_fibres.end()) {
            // Going to the back keeps a core that waits often from starving the others.
            m_fibres.splice(m_fibres.end(), m_fibres, ready);
            resume(ready);
            continue;
        }
        std::set<int> groups;
        for (const Fibre &fibre : m_fibres)
            groups.insert(fibre.core / grouping.size);
        if (started == coreCount || std::ssize(groups) >= grouping.limit)
            return false;
        for (int member = 0; member < grouping.size; ++member)
            add(started++);
    }
    return true;
}

void Scheduler::yield()
{
    m_running->isReady = nullptr;
    swapcontext(&m_running->context, &m_context);
}

void Scheduler::waitUntil(const std::function<bool()> &isReady)
{
    if (isReady())
        return;
    m_running->isReady = &isReady;
    swapcontext(&m_running->context, &m_context);
}

void Scheduler::enterFibre()
{
    Scheduler &self = *startingScheduler;
    Fibre &fibre = *self.m_running;
    (*self.m_body)(fibre.core);
    fibre.finished = true;
}

void Scheduler::add(int core)
{
    Fibre &fibre = m_fibres.emplace_back();
    fibre.core = core;
    fibre.stack = takeStack();
    getcontext(&fibre.context);
    fibre.context.uc_stack.ss_sp = fibre.stack;
    fibre.context.uc_stack.ss_size = stackBytes;
    fibre.context.uc_link = &m_context;
    makecontext(&fibre.context, &Scheduler::enterFibre, 0);
    startingScheduler = this;
}

void Scheduler::resume(std::list<Fibre>::iterator fibre)
{
    m_running = &*fibre;
    swapcontext(&m_context, &fibre->context);
    if (fibre->finished) {
        m_spareStacks.push_back(fibre->stack);
        m_fibres.erase(fibre);
    }
}

void *Scheduler::takeStack()
{
    if (!m_spareStacks.empty()) {
        void *stack = m_spareStacks.back();
        m_spareStacks.pop_back();
        return stack;
    }
    void *guard = mmap(nullptr, guardBytes + stackBytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (guard == MAP_FAILED)
        throw std::bad_alloc();
    mprotect(guard, guardBytes, PROT_NONE);
    return static_cast<char *>(guard) + guardBytes;
}

} // namespace oplab::sim
