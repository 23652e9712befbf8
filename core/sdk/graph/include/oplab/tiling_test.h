// Calls an Ascend C operator's tiling function from a test. docs/prototype-and-tiling-tests.md has an example.
#pragma once

#include <oplab/host/op_def.h>

#include <optional>

namespace oplab {

struct TilingTensor
{
    TilingTensor(std::vector<std::int64_t> dims, ge::DataType dataType, ge::Format storageFormat = ge::FORMAT_ND)
        : shape(dims), originShape(std::move(dims)), type(dataType), format(storageFormat),
          originFormat(storageFormat)
    {}

    TilingTensor &origin(std::vector<std::int64_t> dims, ge::Format formatOfDims)
    {
        originShape = std::move(dims);
        originFormat = formatOfDims;
        return *this;
    }
    /// For an input that the tiling function reads. They must fill the tensor.
    template <typename T>
    TilingTensor &values(const std::vector<T> &elements)
    {
        const auto *first = reinterpret_cast<const std::uint8_t *>(elements.data());
        bytes.emplace(first, first + elements.size() * sizeof(T));
        return *this;
    }

    std::vector<std::int64_t> shape;
    std::vector<std::int64_t> originShape;
    ge::DataType type;
    ge::Format format;
    ge::Format originFormat;
    std::optional<std::vector<std::uint8_t>> bytes;
};

struct TilingResult
{
    /// The data as a plain structure with the same fields. Throws if its size differs by more than padding.
    template <typename T>
    T dataAs() const
    {
        T structure;
        copyData(&structure, sizeof(T));
        return structure;
    }
    /// The data as numbers of one type.
    template <typename T>
    std::vector<T> dataAsList() const
    {
        std::vector<T> numbers(data.size() / sizeof(T));
        copyData(numbers.data(), numbers.size() * sizeof(T));
        return numbers;
    }

    ge::graphStatus status = ge::GRAPH_FAILED;
    std::uint32_t blockDim = 0;
    std::uint64_t key = 0;
    /// In bytes, up to the last that is not 0.
    std::vector<std::size_t> workspaces;
    std::vector<std::uint8_t> data;

private:
    void copyData(void *destination, std::size_t size) const;
};

/// Inputs and outputs are given in the operator's order. A case that does not fit the operator's OpDef throws, so
/// that it is never mistaken for a refusal by the tiling function.
class TilingCase
{
public:
    explicit TilingCase(std::string opType) : m_opType(std::move(opType)) {}

    /// By default, the first that the OpDef has a configuration for.
    TilingCase &soc(const std::string &name);

    TilingCase &input(const TilingTensor &tensor) { return inputList({tensor}); }
    TilingCase &input(const std::vector<std::int64_t> &shape, ge::DataType type, ge::Format format = ge::FORMAT_ND)
    {
        return input(TilingTensor(shape, type, format));
    }
    TilingCase &inputList(const std::vector<TilingTensor> &tensors);
    /// Leaves out an optional input.
    TilingCase &noInput() { return inputList({}); }

    TilingCase &output(const TilingTensor &tensor) { return outputList({tensor}); }
    TilingCase &output(const std::vector<std::int64_t> &shape, ge::DataType type, ge::Format format = ge::FORMAT_ND)
    {
        return output(TilingTensor(shape, type, format));
    }
    TilingCase &outputList(const std::vector<TilingTensor> &tensors);

    /// Those left out take the OpDef's defaults. Without an OpDef, give them all, in order.
    template <typename T>
    TilingCase &attr(const std::string &name, const T &value)
    {
        if constexpr (std::is_same_v<T, bool> || !(std::is_arithmetic_v<T> || std::is_enum_v<T>))
            return addAttribute(name, value);
        else if constexpr (std::is_floating_point_v<T>)
            return addAttribute(name, static_cast<float>(value));
        else
            return addAttribute(name, static_cast<std::int64_t>(value));
    }
    TilingCase &attr(const std::string &name, const char *value) { return addAttribute(name, std::string(value)); }
    TilingCase &attr(const std::string &name, std::initializer_list<std::int64_t> values)
    {
        return addAttribute(name, std::vector<std::int64_t>(values));
    }

    /// Stands in for what the operator's TilingParse function would make. It must outlive `run`.
    TilingCase &compileInfo(void *info);

    TilingResult run() const;

private:
    TilingCase &addAttribute(const std::string &name, const ops::OpAttrDef::Value &value);

    std::string m_opType;
    std::string m_soc;
    std::vector<std::vector<TilingTensor>> m_inputs;
    std::vector<std::vector<TilingTensor>> m_outputs;
    std::vector<std::pair<std::string, ops::OpAttrDef::Value>> m_attributes;
    void *m_compileInfo = nullptr;
};

} // namespace oplab
