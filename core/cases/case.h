#pragma once

#include "tensor_choices.h"

namespace oplab {

constexpr int fuzzCallLimit = 2000;

struct FuzzPlan
{
    ScriptFunction function;
    int calls = 0;
};

/// One object of a case file.
struct Case
{
    /// Its place in the document's root list.
    std::size_t index = 0;
    std::shared_ptr<const CaseSettings> settings;
    std::vector<TensorChoices> inputs;
    std::vector<TensorChoices> outputs;
    std::optional<FuzzPlan> fuzz;

    /// A fuzz case has one per call of its function, unless the function returns lists.
    std::size_t subCaseCount() const;
    /// In a fuzz case, the fuzzed keys hold placeholders.
    SubCase subCase(std::size_t position) const;
    QString subCaseName(std::size_t position) const;
};

/// Records its problems through `field`, and throws InvalidField if any is an error.
Case readCase(const Field &field, std::size_t index);

} // namespace oplab
