// Runs the cores as fibres on one thread. A core runs until it ends or has to wait for another, so the
// order of execution, and with it every result, is the same on each run.
#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <vector>

#include <ucontext.h>

namespace oplab::sim {

class Scheduler
{
public:
    /// Calls `body` once for each core index. Returns false if cores are left that wait for ever.
    bool run(int coreCount, const std::function<void(int)> &body);

    /// Lets other cores run until `isReady` holds. Only for use from inside `body`.
    void waitUntil(const std::function<bool()> &isReady);

private:
    struct Fibre
    {
        ucontext_t context{};
        void *stack = nullptr;
        int core = 0;
        const std::function<bool()> *isReady = nullptr;
        bool finished = false;
    };

    static void enterFibre();
    void start(int core);
    void resume(std::list<Fibre>::iterator fibre);
    void *takeStack();

    const std::function<void(int)> *m_body = nullptr;
    ucontext_t m_context{};
    std::list<Fibre> m_fibres;
    Fibre *m_running = nullptr;
    std::vector<void *> m_spareStacks;
};

} // namespace oplab::sim
