// The kernel's calls about queues, flags and the launch.
#include "machine.h"

namespace oplab::sim {
namespace {

Core &core()
{
    return Machine::running().core();
}

void issueQueueOperation(Opcode opcode, const void *callSite, LocalBuffer buffer)
{
    Machine::running().issue(opcode, Pipe::Scalar, callSite, SyncWork{Pipe::Scalar, buffer.index});
}

} // namespace

void openPipe(void *pipe)
{
    if (!Machine::hasRunningCore())
        stopWithError("queue-misuse", Message("A TPipe must be made inside the kernel, not as a global variable."));
    core().pipeObject = pipe;
}

void resetPipe()
{
    core().resetBuffers();
}

void *currentPipe()
{
    return core().pipeObject;
}

std::int32_t createQueue(bool inUnifiedBuffer, std::uint32_t buffers, std::uint64_t bytes)
{
    if (!inUnifiedBuffer)
        stopWithError("unsupported-api",
                      Message("The simulator has no cube unit yet: queues can be at VECIN, VECOUT or VECCALC."));
    return core().createQueue(buffers, bytes);
}

void setQueuePipes(std::int32_t queue, Pipe filler, Pipe user)
{
    // A queue of no buffers is only an error once it is used.
    if (std::ranges::count(core().buffers(), queue, &Core::Buffer::queue) > 0)
        core().setQueuePipes(queue, filler, user);
}

void setBypassesL2(const void *address, bool bypasses)
{
    Machine::running().memory().setBypassesL2(address, bypasses);
}

LocalBuffer firstBuffer(std::int32_t queue)
{
    return core().firstBuffer(queue);
}

LocalBuffer allocateBuffer(std::int32_t queue)
{
    const LocalBuffer buffer = core().allocate(queue);
    issueQueueOperation(Opcode::AllocTensor, __builtin_return_address(0), buffer);
    return buffer;
}

void enqueueBuffer(std::int32_t queue, LocalBuffer buffer)
{
    core().enqueue(queue, buffer);
    issueQueueOperation(Opcode::EnQue, __builtin_return_address(0), buffer);
}

LocalBuffer dequeueBuffer(std::int32_t queue)
{
    const LocalBuffer buffer = core().dequeue(queue);
    issueQueueOperation(Opcode::DeQue, __builtin_return_address(0), buffer);
    return buffer;
}

void freeBuffer(LocalBuffer buffer)
{
    core().release(buffer);
    issueQueueOperation(Opcode::FreeTensor, __builtin_return_address(0), buffer);
}

std::int32_t queuedBuffers(std::int32_t queue)
{
    return core().queuedCount(queue);
}

std::int32_t idleBuffers(std::int32_t queue)
{
    return core().idleCount(queue);
}

std::int32_t nextEventId(Pipe from, Pipe to, bool reserve)
{
    return core().nextEventId(from, to, reserve);
}

void releaseEventId(Pipe from, Pipe to, std::int32_t id)
{
    core().releaseEventId(from, to, id);
}

void setFlag(Pipe from, Pipe to, std::int32_t id)
{
    core().setFlag(from, to, id);
    Machine::running().issue(Opcode::SetFlag, from, __builtin_return_address(0), SyncWork{to, id});
}

void waitFlag(Pipe from, Pipe to, std::int32_t id)
{
    core().waitFlag(from, to, id);
    Machine::running().issue(Opcode::WaitFlag, to, __builtin_return_address(0), SyncWork{from, id});
}

void pipeBarrier(Pipe pipe)
{
    Machine::running().issue(Opcode::PipeBarrier, pipe, __builtin_return_address(0), SyncWork{pipe});
}

void syncAllCores()
{
    Machine::running().issue(Opcode::SyncAll, Pipe::All, __builtin_return_address(0), SyncWork{Pipe::All});
    Machine::running().waitForAllCores();
}

std::uint64_t tilingKey()
{
    return Machine::running().settings().tilingKey;
}

std::uint8_t *systemWorkspace()
{
    return Machine::running().systemWorkspace;
}

std::uint8_t *userWorkspace()
{
    return Machine::running().userWorkspace;
}

} // namespace oplab::sim
