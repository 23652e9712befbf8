// The kernel's calls about pipes, pools, queues and buffers.
#include "queue_calls.h"

#include <oplab/tik/runtime_calls.h>

namespace oplab::sim {

namespace {

using Buffer = BufferTable::Buffer;

BufferTable::Queue &queueAt(Machine &machine, std::int32_t handle)
{
    BufferTable::Queue *queue = machine.core().buffers.queueAt(handle);
    if (queue == nullptr)
        machine.stop("queue-misuse",
                     Message("This queue or buffer has no memory: InitBuffer has not given it any."));
    return *queue;
}

BufferTable::Pool &poolAt(Machine &machine, std::int32_t handle, Space space)
{
    BufferTable::Pool *pool = machine.core().buffers.poolAt(handle, space);
    if (pool == nullptr)
        machine.stop("queue-misuse", space == Space::Global
                                         ? Message("A buffer cannot be at the position GM.")
                                         : Message("This pool has no memory: InitBufPool has not given it any."));
    return *pool;
}

Buffer &bufferOf(Machine &machine, LocalBuffer view)
{
    BufferTable &buffers = machine.core().buffers;
    if (!buffers.has(view.index) || buffers[view.index].state == Buffer::Unused)
        machine.stop("queue-misuse", Message("This LocalTensor did not come from a queue."));
    return buffers[view.index];
}

/// `pattern` takes the core and the buffer's name.
template <typename Pattern>
void reportMisuse(Machine &machine, Gravity gravity, const Actor &actor, const Buffer &buffer, Pattern pattern)
{
    // What a core cannot use, it only goes through the motions with.
    if (machine.core().has(buffer.space))
        machine.findings().add("queue-misuse", gravity, actor, [&] {
            const Place place = machine.placeOf(buffer.begin, buffer.bytes);
            return Fault{pattern(actor.core, place.name), place};
        });
}

void issueQueueFlag(Machine &machine, Opcode opcode, SyncWork::Kind kind, BufferTable::Flag flag,
                    std::int16_t buffer)
{
    const Core &core = machine.core();
    machine.hasQueueWithoutPipes = machine.hasQueueWithoutPipes || flag.from == Pipe::All;
    if (flag.from != flag.to && core.has(core.buffers[buffer].space))
        machine.as(opcode).issueFlag(kind, flag.from, flag.to, firstQueueFlag + buffer);
}

void warnIfOverfull(Machine &machine, const BufferTable::Pool &pool)
{
    // A device does not check this either, and kernels that never touch the excess run correctly on it.
    if (pool.next > pool.end && machine.core().has(pool.space))
        machine.findings().add(
            "buffer-exhausted", Gravity::Warning,
            {Opcode::InitBuffer, Pipe::Scalar, machine.core().index, machine.call().callSite}, [&] {
                return Fault{Message("This takes the %1 handed out to %2 bytes, where there are %3. Touching the "
                                     "excess is an error.",
                                     spaceName(pool.space), pool.next - pool.begin, pool.end - pool.begin),
                             {}};
            });
}

void reset(Machine &machine, std::int32_t pool)
{
    Core &core = machine.core();
    for (const Buffer &buffer : core.buffers.buffers()) {
        if (pool == 0 && buffer.state == Buffer::Allocated && !core.buffers.isOwn(buffer))
            reportMisuse(machine, Gravity::Warning,
                         {Opcode::AllocTensor, Pipe::Scalar, core.index, buffer.allocatedAt, machine.call().step},
                         buffer, [](int index, const std::string &name) {
                             return Message("Core %1 takes %2 here and never gives it back with FreeTensor.", index,
                                            name);
                         });
    }
    core.buffers.resetPool(pool);
}

std::int32_t ownQueue(Machine &machine, std::int32_t &handle, Space space, std::uint64_t bytes)
{
    if (handle == 0)
        handle = makeQueue(machine, BufferTable::ownPool, {space, Pipe::Vector, Pipe::Vector}, 1, bytes);
    return handle;
}

LocalBuffer firstOf(Machine &machine, std::int32_t queue)
{
    return machine.core().buffers.viewOf(queueAt(machine, queue).buffers.front());
}

LocalBuffer registerView(Machine &machine, Register which)
{
    constexpr std::uint32_t registerCount = 3;
    const Opcode opcode = machine.call().opcode;
    LocalBuffer view = firstOf(machine, ownQueue(machine, machine.core().registerQueue, Space::Unified,
                                                 std::uint64_t{registerCount} * blockBytes));
    machine.as(opcode);
    return {view.address + static_cast<std::size_t>(which) * blockBytes, blockBytes, view.index};
}

} // namespace

std::int32_t makeQueue(Machine &machine, std::int32_t pool, QueueKind kind, std::uint32_t count,
                       std::uint64_t bytes)
{
    BufferTable &buffers = machine.core().buffers;
    const BufferTable::Pool *source = pool != BufferTable::ownPool ? &poolAt(machine, pool, kind.space) : nullptr;
    const std::int32_t handle = buffers.createQueue(pool, kind, count, bytes, machine.call().callSite);
    if (handle == 0)
        machine.stop("buffer-exhausted",
                     Message("InitBuffer has made more than %1 buffers on core %2. A device has 64.",
                             OnChipMemory::bufferLimit, machine.core().index));
    for (std::uint32_t made = 0; made < count; ++made)
        machine.as(Opcode::InitBuffer)
            .issue(Pipe::Scalar, BufferWork{buffers.viewOf(buffers.queueAt(handle)->buffers[made])});
    if (source != nullptr)
        warnIfOverfull(machine, *source);
    return handle;
}

LocalBuffer allocateFrom(Machine &machine, std::int32_t queue)
{
    BufferTable::Queue &owner = queueAt(machine, queue);
    BufferTable &buffers = machine.core().buffers;
    for (std::size_t tried = 0; tried < owner.buffers.size(); ++tried) {
        const std::int16_t index = owner.buffers[owner.nextToAllocate];
        owner.nextToAllocate = owner.nextToAllocate + 1 < owner.buffers.size() ? owner.nextToAllocate + 1 : 0;
        Buffer &buffer = buffers[index];
        if (std::exchange(buffer.state, Buffer::Allocated) == Buffer::Allocated)
            continue;
        buffer.allocatedAt = machine.call().callSite;
        if (const auto release = std::exchange(buffer.release, std::nullopt))
            issueQueueFlag(machine, Opcode::AllocTensor, SyncWork::Wait, *release, index);
        return buffers.viewOf(index);
    }
    const Buffer &first = buffers[owner.buffers.front()];
    const Place place = machine.placeOf(first.begin, first.bytes);
    machine.findings().stop(
        "queue-misuse", machine.call(),
        {Message("AllocTensor on core %1 finds all %2 buffers in use in the queue of %3. Is a FreeTensor missing?",
                 machine.core().index, owner.buffers.size(), place.name),
         place});
}

void enqueueIn(Machine &machine, std::int32_t queue, LocalBuffer buffer, std::optional<BufferTable::Flag> flag)
{
    BufferTable::Queue &owner = queueAt(machine, queue);
    const Buffer &queued = bufferOf(machine, buffer);
    if (queued.queue != queue && queued.state != Buffer::Plain)
        reportMisuse(machine, Gravity::Warning, machine.call(), queued, [](int core, const std::string &name) {
            return Message("EnQue on core %1 adds %2 to a queue that it did not come from.", core, name);
        });
    if (owner.kind.depth > 0 && std::ssize(owner.waiting) >= owner.kind.depth)
        reportMisuse(machine, Gravity::Error, machine.call(), queued, [&](int core, const std::string &name) {
            return Message(
                "EnQue on core %1 adds %2 to a queue that is full at its depth of %3. Is a DeQue missing?", core,
                name, owner.kind.depth);
        });
    owner.waiting.emplace_back(buffer.index, flag.value_or(BufferTable::Flag{owner.kind.filler, owner.kind.user}));
    issueQueueFlag(machine, Opcode::EnQue, SyncWork::Set, owner.waiting.back().second, buffer.index);
}

LocalBuffer dequeueFrom(Machine &machine, std::int32_t queue)
{
    BufferTable::Queue &owner = queueAt(machine, queue);
    if (owner.waiting.empty()) {
        const Buffer &first = machine.core().buffers[owner.buffers.front()];
        const Place place = machine.placeOf(first.begin, first.bytes);
        machine.findings().stop("queue-misuse", machine.call(),
                                {Message("DeQue on core %1 finds nothing in the queue of %2. Is an EnQue missing?",
                                         machine.core().index, place.name),
                                 place});
    }
    const auto [index, flag] = owner.waiting.front();
    owner.waiting.pop_front();
    issueQueueFlag(machine, Opcode::DeQue, SyncWork::Wait, flag, index);
    return machine.core().buffers.viewOf(index);
}

void freeIn(Machine &machine, std::int32_t queue, LocalBuffer buffer)
{
    Buffer &freed = bufferOf(machine, buffer);
    const QueueKind kind = queueAt(machine, queue).kind;
    if (freed.state == Buffer::Idle)
        return reportMisuse(machine, Gravity::Error, machine.call(), freed, [](int core, const std::string &name) {
            return Message("FreeTensor on core %1 frees %2, which is free already.", core, name);
        });
    if (freed.queue != queue)
        reportMisuse(machine, Gravity::Warning, machine.call(), freed, [](int core, const std::string &name) {
            return Message("FreeTensor on core %1 gives %2 to a queue that it did not come from.", core, name);
        });
    if (freed.state == Buffer::Plain)
        return;
    freed.state = Buffer::Idle;
    freed.release = {kind.user, kind.filler};
    issueQueueFlag(machine, Opcode::FreeTensor, SyncWork::Set, *freed.release, buffer.index);
}

Operand registerOperand(Machine &machine, Register which, Element type)
{
    const LocalBuffer view = registerView(machine, which);
    return {view.address, view.index, type};
}

void openPipe(void *pipe)
{
    if (!Machine::hasRunningCore())
        stopWithError("queue-misuse", Message("A TPipe must be made inside the kernel, not as a global variable."));
    Machine &machine = Machine::called(Opcode::PipeBarrier);
    machine.core().pipeObject = pipe;
    // A TPipe ends with a barrier, which only matters if the kernel goes on.
    if (std::exchange(machine.core().hasClosedPipe, false))
        machine.issue(Pipe::All, SyncWork{});
}

void closePipe(void *pipe)
{
    Machine &machine = Machine::called(Opcode::PipeBarrier);
    if (machine.core().pipeObject != pipe)
        return;
    reset(machine, 0);
    machine.core().pipeObject = nullptr;
    machine.core().hasClosedPipe = true;
}

void *currentPipe()
{
    return Machine::running().core().pipeObject;
}

std::int32_t createBuffers(std::int32_t pool, QueueKind kind, std::uint32_t buffers, std::uint64_t bytes)
{
    return makeQueue(Machine::called(Opcode::InitBuffer), pool, kind, buffers, bytes);
}

std::int32_t createPool(std::int32_t parent, Space space, std::uint64_t bytes, std::int32_t sharesWith)
{
    Machine &machine = Machine::called(Opcode::InitBuffer);
    BufferTable::Pool &source = poolAt(machine, parent, space);
    const std::int32_t handle = machine.core().buffers.createPool(
        source, bytes, sharesWith != 0 ? &poolAt(machine, sharesWith, space) : nullptr);
    warnIfOverfull(machine, source);
    return handle;
}

void resetPool(std::int32_t pool)
{
    Machine &machine = Machine::called(Opcode::PipeBarrier);
    // The library waits for the queues' buffers to come free.
    machine.issue(Pipe::All, SyncWork{});
    reset(machine, pool);
}

LocalBuffer remainingMemory(Space space)
{
    Machine &machine = Machine::called(Opcode::InitBuffer);
    const BufferTable::Pool &pool = poolAt(machine, 0, space);
    const std::uint64_t bytes = pool.end - std::min(pool.next, pool.end);
    return firstOf(machine, ownQueue(machine, machine.core().stackQueues[{space, bytes}], space, bytes));
}

LocalBuffer memoryAt(Space space, std::uint32_t offset, std::uint32_t bytes)
{
    Machine &machine = Machine::called(Opcode::InitBuffer);
    const std::uint64_t capacity = poolAt(machine, 0, space).end;
    const LocalBuffer whole =
        firstOf(machine, ownQueue(machine, machine.core().wholeSpaceQueues[static_cast<std::size_t>(space)], space,
                                  capacity));
    // The line that made it names only one of the tensors in it.
    machine.core().buffers[whole.index].madeAt = nullptr;
    return {whole.address + offset, bytes, whole.index};
}

LocalBuffer placeTensor(std::int32_t slot, std::int32_t number, const char *name, Space space, std::uint32_t offset,
                        std::uint32_t bytes)
{
    Machine &machine = Machine::called(Opcode::InitBuffer);
    BufferTable &buffers = machine.core().buffers;
    auto &[queue, tenant] = machine.core().tensorSlots[slot];
    if (std::exchange(tenant, number) != number && queue != 0)
        buffers.dropQueue(queueAt(machine, std::exchange(queue, 0)));
    const LocalBuffer view = firstOf(machine, ownQueue(machine, queue, space, bytes));
    Buffer &buffer = buffers[view.index];
    buffer.name = name;
    buffer.offset = offset;
    return view;
}

LocalBuffer registerOf(Register which)
{
    return registerView(Machine::called(Opcode::InitBuffer), which);
}

Space spaceOfBuffer(LocalBuffer buffer)
{
    return Machine::running().core().spaceOf({buffer.address, buffer.index});
}

void noteIndexed(LocalBuffer buffer)
{
    if (BufferTable &buffers = Machine::running().core().buffers; buffers.has(buffer.index))
        buffers[buffer.index].isIndexed = true;
}

LocalBuffer firstBuffer(std::int32_t queue)
{
    return firstOf(Machine::called(Opcode::AllocTensor), queue);
}

LocalBuffer allocateBuffer(std::int32_t queue)
{
    return allocateFrom(Machine::called(Opcode::AllocTensor), queue);
}

void enqueueBuffer(std::int32_t queue, LocalBuffer buffer)
{
    enqueueIn(Machine::called(Opcode::EnQue), queue, buffer);
}

void enqueueBetween(std::int32_t queue, LocalBuffer buffer, Pipe filler, Pipe user)
{
    enqueueIn(Machine::called(Opcode::EnQue), queue, buffer, {{filler, user}});
}

LocalBuffer dequeueBuffer(std::int32_t queue)
{
    return dequeueFrom(Machine::called(Opcode::DeQue), queue);
}

void freeBufferOf(std::int32_t queue, LocalBuffer buffer)
{
    freeIn(Machine::called(Opcode::FreeTensor), queue, buffer);
}

std::int32_t queuedBuffers(std::int32_t queue)
{
    return static_cast<std::int32_t>(queueAt(Machine::called(Opcode::DeQue), queue).waiting.size());
}

std::int32_t idleBuffers(std::int32_t queue)
{
    Machine &machine = Machine::called(Opcode::AllocTensor);
    return static_cast<std::int32_t>(
        std::ranges::count_if(queueAt(machine, queue).buffers, [&](std::int16_t index) {
            return machine.core().buffers[index].state != Buffer::Allocated;
        }));
}

void resetPipe()
{
    Machine::running().core().buffers.resetPool(0);
}

std::int32_t createQueue(bool, std::uint32_t buffers, std::uint64_t bytes)
{
    return makeQueue(Machine::called(Opcode::InitBuffer), 0, {}, buffers, bytes);
}

void setQueuePipes(std::int32_t queue, Pipe filler, Pipe user)
{
    if (BufferTable::Queue *named = Machine::running().core().buffers.queueAt(queue))
        named->kind = {Space::Unified, filler, user};
}

void freeBuffer(LocalBuffer buffer)
{
    Machine &machine = Machine::called(Opcode::FreeTensor);
    freeIn(machine, bufferOf(machine, buffer).queue, buffer);
}

} // namespace oplab::sim
