#pragma once

#include "support/error.h"
#include "support/finding.h"

namespace oplab {

/// An Error that keeps its places apart from its words. Its message is the first problem's.
class CreateError : public Error
{
public:
    explicit CreateError(std::vector<Finding> errors) : Error(errors.at(0).toText()), problems(std::move(errors)) {}
    CreateError(const QString &text, const SourceLocation &location)
        : CreateError({Finding{{}, Severity::Error, text, location}})
    {}

    /// Moves the errors out of `findings`, which must have one, and leaves the warnings.
    static CreateError takeFrom(std::vector<Finding> &findings)
    {
        const auto isError = [](const Finding &finding) { return finding.severity == Severity::Error; };
        std::vector<Finding> errors;
        std::ranges::copy_if(findings, std::back_inserter(errors), isError);
        std::erase_if(findings, isError);
        return CreateError(std::move(errors));
    }

    std::vector<Finding> problems;
};

} // namespace oplab
