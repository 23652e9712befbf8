#pragma once

#include "json.h"

#include <QStringList>

#include <map>

namespace oplab {

/// Which of the user's lines ran, over a whole run. Lines that gave no code are not listed.
struct Coverage
{
    struct Line
    {
        /// Not a count, since gcov counts a line again after each call that is inlined into it.
        bool isReached = false;
        /// The ways out of the line's conditions, and how many of them were taken.
        int branches = 0;
        int branchesTaken = 0;

        bool isPartial() const { return isReached && branchesTaken < branches; }
    };

    std::map<QString, std::map<int, Line>> files;

    static Coverage fromJson(const Json &json);
    Json toJson() const;

    /// The totals, and then each stretch of lines that did not run and each line with a branch that was not taken.
    QStringList describe() const;
};

} // namespace oplab
