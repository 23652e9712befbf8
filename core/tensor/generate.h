#pragma once

#include "data_type.h"
#include "support/task.h"

namespace oplab {

enum class Distribution : std::uint8_t { Uniform, Normal, Laplace, Beta, Triangular, Relu, Sigmoid, Tanh, Softmax };

/// In the order of the enumeration.
const QStringList &distributionNames();

/// A case file's `value_range`. For normal, laplace and beta the two are parameters, not bounds.
struct ValueRange
{
    double low = 0;
    double high = 0;
};

struct RandomTensor
{
    DataType type = DataType::Float32;
    std::uint64_t elements = 0;
    Distribution distribution = Distribution::Uniform;
    ValueRange range;
    /// From RandomStream::keyFor.
    std::uint64_t key = 0;
};

/// Writes a raw file. Each element is a function of the key and its index, whatever the number of threads.
void generateTensor(const RandomTensor &tensor, const QString &path, const Cancellation &cancellation);

} // namespace oplab
