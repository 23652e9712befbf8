// A sub-case: one choice from each of a case's lists. It is the unit that runs and gets a verdict.
#pragma once

#include "arithmetic.h"
#include "direct_launch.h"
#include "support/finding.h"
#include "suppression.h"
#include "tensor/generate.h"
#include "tensor/shape.h"

#include <array>
#include <memory>

namespace oplab {

/// A file that a case file names.
struct FileReference
{
    /// Absolute. It may not exist.
    QString path;
    /// Of the key that names it.
    SourceLocation location;
};

struct ScriptFunction
{
    FileReference script;
    QString name;
};

struct TensorDescription
{
    QString name;
    QString format;
    /// The file's spelling, in lower case: `float` and `float32` give different sub-case names.
    QString typeName;
    /// Nothing for an optional tensor that is left out.
    std::optional<DataType> type;
    /// As written, so it may hold -1 and -2.
    Shape declaredShape;
    /// Of the data.
    Shape shape;
    /// Empty if the case gives none.
    QString originalFormat;
    Shape originalShape;
    Json shapeRange;
    SourceLocation location;

    // For inputs only. Given values, in a list or a file, replace random ones.
    Distribution distribution = Distribution::Uniform;
    ValueRange range;
    std::shared_ptr<const std::vector<long double>> values;
    std::optional<FileReference> valueFile;
    bool isConst = false;

    std::uint64_t bytes() const { return type ? elementCount(shape) * byteSize(*type) : 0; }
};

struct Attribute
{
    QString name;
    /// Such as `int` or `list_float`.
    QString type;
    /// Floats that JSON cannot hold are the strings "nan", "inf" and "-inf".
    Json value;
    SourceLocation location;
};

enum class CaseMode : std::uint8_t { Default, MindSpore, PyTorch };

/// A case that a unit test file holds, which makes its own data.
struct UnitCase
{
    QString path;
    /// As the file knows it.
    QString name;
};

/// What all sub-cases of a case share.
struct CaseSettings
{
    QString name;
    QString op;
    CaseMode mode = CaseMode::Default;
    std::vector<Attribute> attributes;
    std::optional<ScriptFunction> reference;
    /// diff_thd and pct_thd.
    std::optional<std::array<double, 2>> errorThreshold;
    bool expectsFailure = false;
    bool zeroesOutputs = false;
    SourceLocation location;
    Arithmetic arithmetic;
    /// The "oplab" key as it is written.
    Json additions;
    std::optional<DirectLaunch> launch;
    std::vector<Suppression> suppressions;
    bool checksOverflow = false;
    std::optional<UnitCase> unit;
};

/// How a sweep or a shrink made a sub-case from another.
struct Derivation
{
    QString origin;
    /// Such as "negative". Empty if only sizes have changed.
    QString values;
};

struct SubCase
{
    QString name;
    std::shared_ptr<const CaseSettings> settings;
    std::vector<TensorDescription> inputs;
    std::vector<TensorDescription> outputs;
    /// The shapes of a derived sub-case's outputs are a guess, which its reference corrects.
    std::optional<Derivation> derivation;

    /// In the form of st_report.json's op_params.
    Json toJson() const;
};

} // namespace oplab
