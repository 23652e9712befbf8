// The library's functions of whole rows. They are worked out in float, and rounded once at the end.
#include "lane_arithmetic.h"
#include "matrix_calls.h"
#include "summation.h"
#include "type_support.h"

namespace oplab::sim {

namespace {

using Values = std::vector<float>;

float sumOf(Values values, Element type = Element::Float)
{
    return sumAsTree(values, type);
}

/// `inputs` has one row of each. Gives a row of each output, where one value stands for a whole row.
std::vector<Values> computeRow(Opcode opcode, std::vector<Values> inputs, Element type)
{
    Values &row = inputs.front();
    if (opcode == Opcode::Sum)
        return {{sumOf(row, type)}};
    if (opcode == Opcode::Mean)
        return {{sumOf(row) / static_cast<float>(row.size())}};

    const bool hasEarlier = inputs.size() > 1;
    float largest = hasEarlier ? inputs[2].front() : -INFINITY;
    for (std::size_t column = 0; opcode != Opcode::SimpleSoftMax && column < row.size(); ++column)
        largest = maximum(largest, row[column]);
    for (float &value : row)
        value = std::exp(value - largest);
    if (opcode == Opcode::SoftmaxFlashV2) {
        const float rescale = hasEarlier ? std::exp(inputs[2].front() - largest) : 0;
        return {row, {sumOf(row) + (hasEarlier ? rescale * inputs[1].front() : 0)}, {largest}, {rescale}};
    }
    const float sum = hasEarlier ? inputs[1].front() : sumOf(row);
    for (float &value : row)
        value /= sum;
    return {row, {sum}, {largest}};
}

Matrix rowOf(const Matrix &matrix, std::uint64_t row)
{
    return partOf(matrix, row, 0, 1, matrix.columns.count);
}

void executeRows(Opcode opcode, const std::vector<Matrix> &outputs, const std::vector<Matrix> &inputs)
{
    for (std::uint64_t row = 0; row < inputs.front().rows.count; ++row) {
        std::vector<Values> values(inputs.size());
        for (std::size_t input = 0; input < inputs.size(); ++input)
            loadMatrix(rowOf(inputs[input], row), values[input]);
        values = computeRow(opcode, std::move(values), inputs.front().operand.type);
        for (std::size_t output = 0; output < outputs.size(); ++output) {
            values[output].resize(outputs[output].columns.count, float{values[output].front()});
            storeMatrix(values[output], rowOf(outputs[output], row));
        }
    }
}

} // namespace

void computeRows(Opcode opcode, const Matrix *outputs, std::size_t outputCount, const Matrix *inputs,
                 std::size_t inputCount)
{
    Machine &machine = Machine::called(opcode);
    requireSupportedType(machine, inputs->operand.type);
    if (elementCount(*inputs) == 0 && machine.core().has(Pipe::Vector))
        machine.stop("unsupported-api",
                     Message("%1 is given a shape of %2 by %3. Was its tiling or its shape filled in?",
                             opcodeName(opcode), inputs->rows.count, inputs->columns.count));
    const std::vector written(outputs, outputs + outputCount);
    const std::vector read(inputs, inputs + inputCount);
    Operation operation{inputs->operand.type, inputs->rows.count * repeatsFor(rowOf(*inputs, 0))};
    for (const Matrix &matrix : read)
        operation.uses.push_back({Use::Reads, matrix});
    for (const Matrix &matrix : written)
        operation.uses.push_back({Use::Writes, matrix});
    operation.execute = [=] { executeRows(opcode, written, read); };
    operation.listFlows = [=](const FlowVisitor &visit) {
        for (std::uint64_t row = 0; row < read.front().rows.count; ++row) {
            for (const Matrix &to : written) {
                for (const Matrix &from : read)
                    visit({opcode == Opcode::SimpleSoftMax && &from == read.data() ? Flow::EachToEach
                                                                                   : Flow::AllToAll,
                           rowOf(to, row), rowOf(from, row)});
            }
        }
    };
    machine.issueOperation(Pipe::Vector, std::move(operation));
}

void dequantize(const Matrix &destination, const Matrix &source, const Matrix &scales, float scale)
{
    Machine &machine = Machine::called(Opcode::AscendDequant);
    const bool hasScales = scales.operand.buffer != noOperand;
    Operation operation{source.operand.type, repeatsFor(source), {{Use::Reads, source}}};
    if (hasScales)
        operation.uses.push_back({Use::Reads, scales});
    operation.uses.push_back({Use::Writes, destination});
    operation.execute = [=] {
        Values values;
        loadMatrix(source, values);
        Values factors(values.size(), scale);
        // A 64-bit scale has a float in its lower half.
        Matrix floats = scales;
        if (scales.operand.type == Element::UInt64)
            floats = {{scales.operand.address, scales.operand.buffer, Element::Float},
                      scales.rows,
                      {scales.columns.count, 2},
                      {}};
        if (hasScales)
            loadMatrix(floats, factors);
        std::ranges::transform(values, factors, values.begin(), std::multiplies());
        storeMatrix(values, destination);
    };
    operation.listFlows = [=](const FlowVisitor &visit) {
        visit({Flow::EachToEach, destination, source});
        if (hasScales)
            visit({Flow::EachToEach, destination, scales});
    };
    machine.issueOperation(Pipe::Vector, std::move(operation));
}

} // namespace oplab::sim
