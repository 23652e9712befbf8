// Sums, maxima and minima of pairs, blocks, repeats and whole tensors.
#include "data_calls.h"
#include "lane_conversion.h"
#include "queue_calls.h"
#include "summation.h"
#include "type_support.h"

#include <cmath>
#include <cstring>

namespace oplab::sim {

namespace {

/// The lanes are taken in groups, each of which gives one result. A whole tensor's groups are its repeats, whose
/// results are reduced in their turn.
struct Reduction
{
    enum Kind : std::uint8_t { Sum, Maximum, Minimum };

    struct Result
    {
        float value = 0;
        std::uint64_t index = 0;
    };

    Kind kind = Sum;
    ReduceLayout layout = ReduceLayout::Value;
    VectorWork work;
    Operand destination;
    std::uint32_t groupLanes = 0;
    bool isOfTensor = false;
    bool addsRepeatsInTurn = false;
    /// Whether a group with no active lane still gets a result.
    bool fillsIdleGroups = false;
    /// Where the result over all repeats goes as well, if anywhere.
    Operand summary;

    Element type() const { return work.source0.type; }
    std::uint32_t size() const { return elementBytes(type()); }
    std::uint32_t groupsPerRepeat() const { return work.lanesPerRepeat / groupLanes; }

    std::uint32_t resultElements() const
    {
        return layout == ReduceLayout::Value   ? 1
               : layout == ReduceLayout::Index ? sizeof(std::uint32_t) / size()
                                               : 2;
    }

    std::uint8_t *resultAt(std::uint64_t repeat, std::uint32_t group) const
    {
        return destination.address
               + (isOfTensor ? 0
                             : (repeat * destination.repeatStride * groupsPerRepeat() + group) * resultElements()
                                   * size());
    }

    /// Calls `visit(run, group)` for the active lanes, with no run crossing groups.
    template <typename Visit>
    void forEachPart(Visit visit) const
    {
        work.forEachRun([&](LaneRun run) {
            for (std::uint32_t lane = run.firstLane, end = run.firstLane + run.length; lane < end;) {
                const std::uint32_t length = std::min(end - lane, groupLanes - lane % groupLanes);
                visit(LaneRun{run.repeat, lane, length}, lane / groupLanes);
                lane += length;
            }
        });
    }

    /// The first of equals wins, and a NaN wins over everything.
    bool beats(float value, float best) const
    {
        return !std::isnan(best) && (std::isnan(value) || (kind == Maximum ? value > best : value < best));
    }

    float neutral() const { return kind == Sum ? 0 : kind == Maximum ? -INFINITY : INFINITY; }

    void store(std::uint8_t *place, Result result, ReduceLayout as) const
    {
        if (as == ReduceLayout::Index) {
            std::memcpy(place, &result.index, sizeof(std::uint32_t));
            return;
        }
        storeLanes(&result.value, type(), place + (as == ReduceLayout::IndexValue ? size() : 0), 1);
        if (as != ReduceLayout::Value)
            std::memcpy(place + (as == ReduceLayout::ValueIndex ? size() : 0), &result.index, size());
    }

    Result reduce(std::span<float> values, std::span<const std::uint8_t> isActive) const
    {
        if (kind == Sum)
            return {sumAsTree(values, type())};
        std::optional<Result> best;
        for (std::size_t lane = 0; lane < values.size(); ++lane) {
            if (isActive[lane] != 0 && (!best || beats(values[lane], best->value)))
                best = {values[lane], lane};
        }
        return best.value_or(Result{neutral()});
    }

    void execute() const
    {
        // All is read before anything is written, since the result may overwrite its source.
        const std::size_t lanes = std::size_t{work.repeats} * work.lanesPerRepeat;
        std::vector<float> values(lanes);
        std::vector<std::uint8_t> isActive(lanes);
        work.forEachRun([&](LaneRun run) {
            loadLanes(VectorWork::addressOf(work.source0, run), type(), &values[work.bitOf(run)], run.length);
            std::fill_n(&isActive[work.bitOf(run)], run.length, 1);
        });

        std::vector<float> sums;
        std::optional<Result> best;
        for (std::size_t first = 0; first < lanes; first += groupLanes) {
            const auto active = std::span(isActive).subspan(first, groupLanes);
            if (!fillsIdleGroups && std::ranges::find(active, 1) == active.end())
                continue;
            const Result result = reduce(std::span(values).subspan(first, groupLanes), active);
            if (!isOfTensor)
                store(resultAt(first / work.lanesPerRepeat, first % work.lanesPerRepeat / groupLanes), result,
                      layout);
            if (addsRepeatsInTurn && !sums.empty())
                sums.front() = addRounded(sums.front(), result.value, type());
            else if (kind == Sum)
                sums.push_back(result.value);
            else if (!best || beats(result.value, best->value))
                best = {result.value,
                        first / work.lanesPerRepeat * work.source0.repeatStride * (blockBytes / size())
                            + result.index};
        }
        if (summary.buffer == noOperand)
            return;
        const Result total = kind == Sum ? Result{sumAsTree(sums, type())} : best.value_or(Result{});
        store(summary.address, total, ReduceLayout::ValueIndex);
        if (isOfTensor)
            store(destination.address, total, layout);
    }

    void listFlows(const FlowVisitor &visit) const
    {
        const auto lanesOf = [&](LaneRun run) {
            return elementsAt(work.source0, VectorWork::addressOf(work.source0, run), run.length);
        };
        const auto flowTo = [&](const Matrix &to) {
            work.forEachLongRun([&](LaneRun run) { visit({Flow::AllToAll, to, lanesOf(run)}); });
        };
        if (summary.buffer != noOperand)
            flowTo(elementsAt(summary, summary.address, 2));
        if (isOfTensor)
            return flowTo(elementsAt(destination, destination.address, resultElements()));
        forEachPart([&](LaneRun run, std::uint32_t group) {
            visit({Flow::AllToAll, elementsAt(destination, resultAt(run.repeat, group), resultElements()),
                   lanesOf(run)});
        });
    }
};

Reduction shapeOf(Opcode opcode, std::uint32_t lanesPerRepeat)
{
    Reduction reduction;
    const Opcode sum = opcode >= Opcode::ReduceSum        ? Opcode::ReduceSum
                       : opcode >= Opcode::WholeReduceSum ? Opcode::WholeReduceSum
                       : opcode >= Opcode::BlockReduceSum ? Opcode::BlockReduceSum
                                                          : opcode;
    reduction.kind = static_cast<Reduction::Kind>(static_cast<int>(opcode) - static_cast<int>(sum));
    reduction.groupLanes = sum == Opcode::PairReduceSum    ? 2
                           : sum == Opcode::BlockReduceSum ? lanesPerRepeat * blockBytes / repeatBytes
                                                           : lanesPerRepeat;
    reduction.isOfTensor = sum == Opcode::ReduceSum;
    return reduction;
}

void addResultUses(const Reduction &reduction, Operation &operation)
{
    const std::uint32_t elements = reduction.resultElements();
    const std::uint32_t alignment = std::min(blockBytes, reduction.groupsPerRepeat() * reduction.size());
    std::uint8_t *last = nullptr;
    const auto add = [&](std::uint32_t repeat, std::uint32_t group) {
        if (std::uint8_t *result = reduction.resultAt(repeat, group); std::exchange(last, result) != result)
            operation.addUse(Use::Writes, reduction.destination, result, elements, alignment);
    };
    if (reduction.isOfTensor)
        return add(0, 0);
    if (!reduction.fillsIdleGroups)
        return reduction.forEachPart([&](LaneRun run, std::uint32_t group) { add(run.repeat, group); });
    for (std::uint32_t group = 0; group < reduction.work.repeats * reduction.groupsPerRepeat(); ++group)
        add(group / reduction.groupsPerRepeat(), group % reduction.groupsPerRepeat());
}

} // namespace

void reduceLanes(Opcode opcode, Lanes lanes, std::uint32_t repeats, Operand destination, Operand source,
                 Operand scratch, ReduceLayout layout)
{
    Machine &machine = Machine::called(opcode);
    if (!machine.core().has(Pipe::Vector))
        return;
    requireSupportedType(machine, source.type);
    VectorWork work{0, lanes, repeatBytes / elementBytes(source.type), {}, source, {}, {}};
    resolveLanes(machine, work, repeats);
    if (work.repeats == 0)
        return;

    Reduction reduction = shapeOf(opcode, work.lanesPerRepeat);
    reduction.layout = layout;
    reduction.work = work;
    reduction.destination = destination;
    reduction.addsRepeatsInTurn = opcode == Opcode::ReduceSum && scratch.buffer == noOperand;
    reduction.fillsIdleGroups = machine.settings().is310B() && reduction.groupsPerRepeat() > 1;
    if (reduction.isOfTensor || (reduction.groupsPerRepeat() == 1 && reduction.kind != Reduction::Sum))
        reduction.summary = registerOperand(
            machine, reduction.kind == Reduction::Sum ? Register::Sum : Register::Extreme, source.type);
    // A wild count must be refused before it is gone through lane by lane.
    if (work.repeats > OnChipMemory::bufferCapacity / blockBytes)
        machine.inspect(source, std::uint64_t{work.repeats} * repeatBytes);

    Operation operation{source.type, work.repeats};
    work.forEachLongRun([&](LaneRun run) {
        operation.addUse(Use::Reads, source, VectorWork::addressOf(work.source0, run), run.length);
    });
    if (scratch.buffer != noOperand)
        operation.addUse(Use::Scratch, scratch, scratch.address,
                         std::uint64_t{work.repeats} * (reduction.kind == Reduction::Sum ? 1 : 2),
                         elementBytes(source.type));
    addResultUses(reduction, operation);
    if (reduction.summary.buffer != noOperand)
        operation.addUse(Use::Writes, reduction.summary, reduction.summary.address, 2);
    operation.execute = [=] { reduction.execute(); };
    operation.listFlows = [=](const FlowVisitor &visit) { reduction.listFlows(visit); };
    machine.issueOperation(Pipe::Vector, std::move(operation));
}

} // namespace oplab::sim
