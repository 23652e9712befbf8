#pragma once

#include "bottleneck.h"

namespace oplab {

/// A profile against an earlier one.
struct ProfileComparison
{
    struct Line
    {
        QString name;
        QString unit;
        /// Nothing for what only the other has.
        std::optional<double> baseline;
        std::optional<double> current;

        /// Such as "-12.5%". Empty unless both have it.
        QString changeText() const;
        /// The name, the unit, both figures and the change.
        QStringList cells() const;
    };

    /// One sentence for each way in which the two were not taken alike.
    QStringList warnings;
    QString headline;
    /// The whole time first, if there is one.
    std::vector<Line> lines;

    static ProfileComparison of(const Profile &baseline, const RangeTotals &baselineTotals, const Profile &current,
                                const RangeTotals &currentTotals);
    static QStringList columns();
    Json toJson() const;
};

} // namespace oplab
