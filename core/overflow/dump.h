// What msProbe or MindSpore recorded of a network, whichever layout it came in.
#pragma once

#include "support/task.h"
#include "tensor/data_type.h"
#include "tensor/shape.h"

#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace oplab {

/// In the order of how bad they are.
enum class Badness : std::uint8_t { None, NegativeInfinity, Infinity, NotANumber };

/// A tensor or a scalar that a node takes or gives. Its texts are in its part's pool.
struct DumpValue
{
    /// Such as "input_args.0", "input_kwargs.dim" or "output.1".
    std::string_view slot;
    std::string_view typeName;
    /// Such as "2,3". Nothing for a scalar.
    std::optional<std::string_view> shape;
    /// A tensor's file, in its part's data folder, or a scalar's value as JSON.
    std::string_view text;
    std::string_view format;
    std::optional<double> max;
    std::optional<double> min;
    std::optional<double> mean;
    std::optional<double> largestFinite;
    /// What counts of NaN and Inf say, where the dump has them.
    Badness counted = Badness::None;
    bool hasCounts = false;
    std::optional<DataType> type;
    bool isOutput = false;

    bool isTensor() const { return shape.has_value(); }
    Shape sizes() const;
    bool isEmpty() const;
    Badness badness() const;
    /// Nothing if it is hidden behind an Inf or a NaN.
    std::optional<double> largestMagnitude() const;
};

struct DumpNode
{
    std::string_view name;
    /// A kernel's operator. Empty where the name has it.
    std::string_view opType;
    std::vector<DumpValue> values;
    /// The device's status register showed an overflow.
    bool isFlagged = false;
};

/// One step of one rank. It cannot be copied, since its nodes point into its pool.
class DumpPart
{
public:
    DumpPart() = default;
    DumpPart(DumpPart &&) = default;
    DumpPart &operator=(DumpPart &&) = default;

    /// Lasts as long as the part.
    std::string_view pooled(std::string_view text);
    std::string_view pooled(const QString &text) { return pooled(std::string_view(text.toUtf8())); }
    /// Takes "torch.float16", "Float16", "DT_FLOAT16", "BF16" and the like.
    void setType(DumpValue &value, std::string_view name);

    QString folder;
    /// Where the tensors' files are.
    QString dataFolder;
    std::optional<std::int64_t> step;
    std::optional<std::int64_t> rank;
    /// In the order of execution.
    std::vector<DumpNode> nodes;
    /// By node, the module that it lies in.
    std::unordered_map<std::string_view, std::string_view> parents;
    QStringList problems;
    /// Some nodes or statistics are missing.
    bool isDamaged = false;
    /// It records the device's overflow flag, which needs no statistics.
    bool hasFlags = false;

private:
    struct Hash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    std::unordered_set<std::string, Hash, std::equal_to<>> m_pool;
    std::unordered_map<const char *, std::optional<DataType>> m_types;
};

struct Dump
{
    QString path;
    /// By step, then by rank.
    std::vector<DumpPart> parts;

    /// A dump.json, a statistic.csv, a .npy file, or a folder that has such at any depth. What is damaged is read
    /// as far as it goes. Throws Error if there is no node at all.
    static Dump read(const QString &path, const Cancellation &cancellation);
};

/// Quick, and false for a project that merely holds a dump.
bool isDump(const QString &path);

inline QString textOf(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Takes "nan", "-Infinity" and the like too.
std::optional<double> statisticIn(std::string_view text);

} // namespace oplab
