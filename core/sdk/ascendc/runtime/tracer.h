#pragma once

#include "common/events.h"
#include "recent_instructions.h"
#include "write_log.h"

namespace oplab::sim {

class Machine;

/// Answers a launch's "trace" request: who wrote one output, and how one of its elements came about. A launch
/// without that request has no tracer, and pays nothing.
class Tracer : public InstructionConsumer
{
public:
    /// Joins the machine's instruction stream.
    Tracer(Machine &machine, const Json &request, const std::uint8_t *output, std::uintptr_t libraryBase);

    void consume(const Instruction &instruction) override;
    void settle() { m_recent.settle(); }
    Json finish();

private:
    struct Settler : InstructionConsumer
    {
        explicit Settler(Tracer &owner) : tracer(owner) {}
        void consume(const Instruction &) override { tracer.settle(); }
        Tracer &tracer;
    };

    void followIfWritten();

    const Machine &m_machine;
    std::string m_writesPath;
    std::uintptr_t m_libraryBase;
    WriteLog m_writes;
    RecentInstructions m_recent{m_machine};
    Settler m_settler{*this};
    /// Null if only the writes are wanted.
    const std::uint8_t *m_element = nullptr;
    Element m_type = Element::Other;
    /// Since the steps were last worked out.
    bool m_isWritten = false;
    Json m_steps = Json::array();
};

} // namespace oplab::sim
