// Flags and barriers between a core's pipes.
#pragma once

#include "runtime_calls.h"

// In the order of oplab::sim::Pipe.
enum pipe_t : std::uint8_t { PIPE_S, PIPE_V, PIPE_M, PIPE_MTE1, PIPE_MTE2, PIPE_MTE3, PIPE_FIX, PIPE_ALL };
enum event_t : std::int8_t {
    EVENT_ID0,
    EVENT_ID1,
    EVENT_ID2,
    EVENT_ID3,
    EVENT_ID4,
    EVENT_ID5,
    EVENT_ID6,
    EVENT_ID7,
};

OPLAB_API void pipe_barrier(pipe_t pipe)
{
    oplab::sim::pipeBarrier(static_cast<oplab::sim::Pipe>(pipe));
}

OPLAB_API void set_flag(pipe_t from, pipe_t to, std::int32_t id)
{
    oplab::sim::setFlag(static_cast<oplab::sim::Pipe>(from), static_cast<oplab::sim::Pipe>(to), id);
}

OPLAB_API void wait_flag(pipe_t from, pipe_t to, std::int32_t id)
{
    oplab::sim::waitFlag(static_cast<oplab::sim::Pipe>(from), static_cast<oplab::sim::Pipe>(to), id);
}

namespace AscendC {

using TEventID = std::int8_t;

/// The signalling pipe is in the upper four bits, the waiting pipe in the lower four.
enum class HardEvent : std::uint8_t {
    S_V = PIPE_S << 4 | PIPE_V,
    S_MTE2 = PIPE_S << 4 | PIPE_MTE2,
    S_MTE3 = PIPE_S << 4 | PIPE_MTE3,
    V_S = PIPE_V << 4 | PIPE_S,
    V_V = PIPE_V << 4 | PIPE_V,
    V_MTE2 = PIPE_V << 4 | PIPE_MTE2,
    V_MTE3 = PIPE_V << 4 | PIPE_MTE3,
    MTE2_S = PIPE_MTE2 << 4 | PIPE_S,
    MTE2_V = PIPE_MTE2 << 4 | PIPE_V,
    MTE2_MTE3 = PIPE_MTE2 << 4 | PIPE_MTE3,
    MTE3_S = PIPE_MTE3 << 4 | PIPE_S,
    MTE3_V = PIPE_MTE3 << 4 | PIPE_V,
    MTE3_MTE2 = PIPE_MTE3 << 4 | PIPE_MTE2,
    MTE2_MTE1 = PIPE_MTE2 << 4 | PIPE_MTE1,
    MTE1_MTE2 = PIPE_MTE1 << 4 | PIPE_MTE2,
    MTE3_MTE1 = PIPE_MTE3 << 4 | PIPE_MTE1,
    MTE1_MTE3 = PIPE_MTE1 << 4 | PIPE_MTE3,
    MTE1_M = PIPE_MTE1 << 4 | PIPE_M,
    M_MTE1 = PIPE_M << 4 | PIPE_MTE1,
    MTE1_V = PIPE_MTE1 << 4 | PIPE_V,
    V_MTE1 = PIPE_V << 4 | PIPE_MTE1,
    MTE2_M = PIPE_MTE2 << 4 | PIPE_M,
    M_MTE2 = PIPE_M << 4 | PIPE_MTE2,
    M_V = PIPE_M << 4 | PIPE_V,
    V_M = PIPE_V << 4 | PIPE_M,
    M_S = PIPE_M << 4 | PIPE_S,
    M_FIX = PIPE_M << 4 | PIPE_FIX,
    FIX_M = PIPE_FIX << 4 | PIPE_M,
    MTE2_FIX = PIPE_MTE2 << 4 | PIPE_FIX,
    FIX_MTE2 = PIPE_FIX << 4 | PIPE_MTE2,
    MTE1_FIX = PIPE_MTE1 << 4 | PIPE_FIX,
    FIX_MTE1 = PIPE_FIX << 4 | PIPE_MTE1,
    FIX_MTE3 = PIPE_FIX << 4 | PIPE_MTE3,
    FIX_S = PIPE_FIX << 4 | PIPE_S,
    FIX_FIX = PIPE_FIX << 4 | PIPE_FIX,
};

} // namespace AscendC

namespace oplab::sim {

constexpr Pipe signallingPipe(AscendC::HardEvent event)
{
    return static_cast<Pipe>(static_cast<int>(event) >> 4);
}
constexpr Pipe waitingPipe(AscendC::HardEvent event)
{
    return static_cast<Pipe>(static_cast<int>(event) & 0xF);
}

} // namespace oplab::sim

namespace AscendC {

template <HardEvent event>
OPLAB_API void SetFlag(std::int32_t id)
{
    oplab::sim::setFlag(oplab::sim::signallingPipe(event), oplab::sim::waitingPipe(event), id);
}

template <HardEvent event>
OPLAB_API void WaitFlag(std::int32_t id)
{
    oplab::sim::waitFlag(oplab::sim::signallingPipe(event), oplab::sim::waitingPipe(event), id);
}

template <pipe_t pipe>
OPLAB_API void PipeBarrier()
{
    pipe_barrier(pipe);
}

template <pipe_t from, pipe_t to>
struct TQueSync
{
    OPLAB_API void SetFlag(TEventID id) { set_flag(from, to, id); }
    OPLAB_API void WaitFlag(TEventID id) { wait_flag(from, to, id); }
};

} // namespace AscendC
