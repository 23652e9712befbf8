// Runs the cores as fibres on one thread. A core runs until it ends or has to wait for another, so the
// order of execution, and with it every result, is the same on each run.
#pragma once

#include <ucontext.h>

#include <functional>
#include <limits>
#include <list>
#include <vector>

namespace oplab::sim {

class Scheduler
{
public:
    /// Cores with neighbouring indexes that start together, and how many such groups a device runs at once.
    struct Grouping
    {
        int size;
        int limit;
    };

    /// Calls `body` once for each core index. A group only starts when no earlier core can go on. Returns false if
    /// cores are left that wait for ever.
    bool run(int coreCount, const std::function<void(int)> &body,
             Grouping grouping = {1, std::numeric_limits<int>::max()});

    /// Lets other cores run until `isReady` holds. These two are only for use from inside `body`.
    void waitUntil(const std::function<bool()> &isReady);
    /// Lets each core that can go on have a turn.
    void yield();

private:
    struct Fibre
    {
        ucontext_t context{};
        void *stack = nullptr;
        int core = 0;
        /// Null if it waits for nothing.
        const std::function<bool()> *isReady = nullptr;
        bool finished = false;
    };

    static void enterFibre();
    void add(int core);
    void resume(std::list<Fibre>::iterator fibre);
    void *takeStack();

    const std::function<void(int)> *m_body = nullptr;
    ucontext_t m_context{};
    std::list<Fibre> m_fibres;
    Fibre *m_running = nullptr;
    std::vector<void *> m_spareStacks;
};

} // namespace oplab::sim
