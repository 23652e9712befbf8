// The calls that copy or fill a matrix.
#include "matrix_calls.h"

#include "data_calls.h"
#include "lane_arithmetic.h"
#include "lane_conversion.h"

#include <cstring>
#include <span>

namespace oplab::sim {

namespace {

/// The destination's columns that the source has too.
Matrix sharedColumns(Matrix destination, const Matrix &source)
{
    destination.columns.count = std::min(destination.columns.count, source.columns.count);
    return destination;
}

void moveElements(const Matrix &destination, const Matrix &source, AtomicMode atomic)
{
    const std::uint64_t size = elementBytes(source.operand.type);
    forEachCommonRun(destination, source, [&](MatrixIndex index, std::uint64_t count) {
        storeBytes(addressIn(destination, index), addressIn(source, index), count * size, atomic);
    });
}

void fill(const Matrix &matrix, std::uint64_t bits)
{
    forEachStretch(matrix, [&](const std::uint8_t *address, std::uint64_t bytes) {
        fillElements(const_cast<std::uint8_t *>(address), bytes, bits, elementBytes(matrix.operand.type));
    });
}

/// A matrix of that shape in `storage`.
Matrix denseLike(const Matrix &shape, Element type, std::vector<std::uint8_t> &storage)
{
    storage.resize(elementCount(shape) * elementBytes(type));
    return rowMajor({storage.data(), noOperand, type}, shape.rows.count, shape.columns.count, shape.columns.count,
                    {shape.batches.count, shape.rows.count * shape.columns.count});
}

void executeCopy(const Matrix &destination, Matrix source, Conversion conversion, Atomic atomic)
{
    const Element type = destination.operand.type;
    const Matrix shared = sharedColumns(destination, source);
    std::vector<std::uint8_t> storage;
    if (type != source.operand.type || conversion.appliesRelu || conversion.scale != 1) {
        // Integers that stay integers would lose bits as floats.
        const bool staysWhole = type == Element::Int32 && source.operand.type == type;
        const Matrix converted = denseLike(shared, type, storage);
        if (staysWhole) {
            moveElements(converted, source, {});
            for (std::int32_t &value :
                 std::span(reinterpret_cast<std::int32_t *>(storage.data()), elementCount(converted)))
                value = std::max(value, 0);
        } else {
            std::vector<float> values;
            loadMatrix(source, values);
            for (float &value : values)
                value = conversion.appliesRelu ? maximum(value * conversion.scale, 0) : value * conversion.scale;
            storeMatrix(values, converted);
        }
        source = converted;
    } else if (destination.operand.buffer == source.operand.buffer) {
        const Matrix kept = denseLike(shared, type, storage);
        moveElements(kept, source, {});
        source = kept;
    }
    if (destination.columns.count > source.columns.count)
        fill(destination, 0);
    moveElements(shared, source, {atomic, type});
}

} // namespace

void issueMatrixCopy(Machine &machine, const Matrix &destination, const Matrix &source, const CopyOptions &options)
{
    const Core &core = machine.core();
    const std::uint32_t alignment = options.alignment;
    const Conversion conversion = options.conversion;
    const Atomic atomic = options.atomic;
    machine.issueOperation(copyingPipe(core.spaceOf(source.operand), core.spaceOf(destination.operand)),
                           {source.operand.type,
                            repeatsFor(destination),
                            {{Use::Reads, source, alignment}, {Use::Writes, destination, alignment}},
                            [=] { executeCopy(destination, source, conversion, atomic); },
                            [=](const FlowVisitor &visit) {
                                visit({Flow::EachToEach, sharedColumns(destination, source), source});
                            },
                            atomic});
}

void copyMatrix(Opcode opcode, const Matrix &destination, const Matrix &source, Conversion conversion)
{
    Machine &machine = Machine::called(opcode);
    // Extract reads the indexes from the middle of the records, and TIK moves single fields and halves of blocks.
    const bool isField = opcode == Opcode::Extract || opcode == Opcode::Scatter;
    const bool isMask = opcode == Opcode::GetCmpMask || opcode == Opcode::SetCmpMask;
    const bool isTik = machine.settings().isTik;
    issueMatrixCopy(machine, destination, source,
                    {conversion,
                     destination.operand.buffer == globalBuffer ? machine.core().atomic.kind : Atomic::None,
                     isField           ? (isTik ? 2 : 4)
                     : isMask && isTik ? 16
                                       : blockBytes});
}

void fillMatrix(const Matrix &destination, std::uint64_t bits)
{
    Machine &machine = Machine::called(Opcode::Fill);
    const Space space = machine.core().spaceOf(destination.operand);
    // Global memory is filled from the unified buffer.
    if (space == Space::Global && !machine.core().has(Space::Unified))
        return;
    machine.issueOperation(
        space == Space::Global ? Pipe::Mte3
        : space == Space::L1   ? Pipe::Mte2
                               : Pipe::Mte1,
        {destination.operand.type, 1, {{Use::Writes, destination}}, [=] { fill(destination, bits); }});
}

} // namespace oplab::sim
