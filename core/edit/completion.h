#pragma once

#include <QString>

#include <vector>

namespace oplab {

struct Suggestion
{
    QString label;
    QString insertion;
    QString description;
};

struct Completion
{
    /// What has been typed of the word, and the characters before the cursor that an insertion replaces.
    QString prefix;
    qsizetype replaced = 0;
    bool isInString = false;
    std::vector<Suggestion> suggestions;
};

/// The keys or values that the case file's schema allows where `textBefore` ends.
Completion completeCaseFile(const QString &textBefore);

} // namespace oplab
