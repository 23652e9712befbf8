// Sorting and merging, largest score first. A record has eight bytes: the score, and its index in the upper four.
#include "lane_conversion.h"
#include "moves.h"
#include "type_support.h"

#include <cmath>
#include <numeric>

namespace oplab::sim {

namespace {

constexpr std::uint64_t recordBytes = 8;
constexpr std::uint32_t indexBytes = 4;

float scoreAt(const std::uint8_t *address, Element type)
{
    float score = 0;
    loadLanes(address, type, &score, 1);
    return score;
}

/// A NaN counts as the largest.
bool comesBefore(float first, float second)
{
    return first > second || (std::isnan(first) && !std::isnan(second));
}

Matrix recordsAt(const Operand &operand, const std::uint8_t *address, std::uint64_t count)
{
    return elementsAt(operand, address, count * recordBytes / elementBytes(operand.type));
}

} // namespace

void sortRuns(Opcode opcode, Operand destination, Operand scores, Operand indexes, std::uint32_t runs,
              std::uint32_t length)
{
    Machine &machine = Machine::called(opcode);
    if (!machine.core().has(Pipe::Vector))
        return;
    requireSupportedType(machine, scores.type);
    const std::uint32_t size = elementBytes(scores.type);
    const std::uint64_t count = std::uint64_t{runs} * length;
    machine.inspect(scores, count * size);

    Moves moves(scores.type);
    std::vector<float> values(length);
    std::vector<std::uint64_t> order(length);
    for (std::uint64_t first = 0; first < count; first += length) {
        loadLanes(scores.address + first * size, scores.type, values.data(), length);
        std::iota(order.begin(), order.end(), first);
        std::ranges::stable_sort(order, comesBefore,
                                 [&](std::uint64_t position) { return values[position - first]; });
        std::uint8_t *const records = destination.address + first * recordBytes;
        for (std::uint8_t *record = records; const std::uint64_t position : order) {
            moves.add(destination, record, scores, scores.address + position * size, size);
            moves.add(destination, record + indexBytes, indexes, indexes.address + position * indexBytes,
                      indexBytes);
            record += recordBytes;
        }
        moves.steer(recordsAt(destination, records, length),
                    elementsAt(scores, scores.address + first * size, length));
    }
    // Each round of merging joins four runs.
    const auto rounds = static_cast<std::uint64_t>(1 + std::bit_width(divideUp(length, 32) * 2 - 1) / 2);
    std::move(moves).issue(machine, {{},
                                     divideUp(count, 32) * rounds,
                                     {{Use::Reads, elementsAt(scores, scores.address, count)},
                                      {Use::Reads, elementsAt(indexes, indexes.address, count)},
                                      {Use::Writes, recordsAt(destination, destination.address, count)}}});
}

void mergeLists(Operand destination, const SortedLists &sorted)
{
    Machine &machine = Machine::called(Opcode::MrgSort);
    if (!machine.core().has(Pipe::Vector))
        return;
    requireSupportedType(machine, destination.type);
    const std::uint64_t perRepeat =
        std::accumulate(std::begin(sorted.lengths), std::end(sorted.lengths), std::uint64_t{0});
    Moves moves(destination.type);
    Operation operation{{}, divideUp(perRepeat * sorted.repeats, 32)};
    auto &taken = machine.core().mergedFrom;

    for (std::uint64_t repeat = 0; repeat < sorted.repeats; ++repeat) {
        const auto recordOf = [&](std::size_t list, std::uint64_t position) {
            return sorted.lists[list].address + (repeat * perRepeat + position) * recordBytes;
        };
        std::vector<std::size_t> open;
        for (std::size_t list = 0; list < SortedLists::limit; ++list) {
            if (sorted.lengths[list] == 0)
                continue;
            open.push_back(list);
            machine.inspect({recordOf(list, 0), sorted.lists[list].buffer}, sorted.lengths[list] * recordBytes);
            operation.uses.push_back(
                {Use::Reads, recordsAt(sorted.lists[list], recordOf(list, 0), sorted.lengths[list]), recordBytes});
        }
        taken = {};
        std::uint8_t *const records = destination.address + repeat * perRepeat * recordBytes;
        std::uint64_t merged = 0;
        while (!open.empty()) {
            const auto next = std::ranges::min_element(open, comesBefore, [&](std::size_t list) {
                return scoreAt(recordOf(list, taken[list]), destination.type);
            });
            moves.add(destination, records + merged++ * recordBytes, sorted.lists[*next],
                      recordOf(*next, taken[*next]), recordBytes);
            if (++taken[*next] < sorted.lengths[*next])
                continue;
            open.erase(next);
            if (sorted.stopsWhenOneEnds)
                break;
        }
        operation.addUse(Use::Writes, destination, records, merged * recordBytes / elementBytes(destination.type));
    }
    std::move(moves).issue(machine, std::move(operation));
}

std::uint32_t mergedFrom(std::size_t list)
{
    return Machine::running().core().mergedFrom.at(list);
}

} // namespace oplab::sim
