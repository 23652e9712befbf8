// The way that values took through a kernel's instructions or a network's nodes. The command and the view show
// either through this.
#pragma once

#include "magnitudes.h"

namespace oplab {

enum class Role : std::uint8_t {
    Good,
    Origin, ///< Its inputs are good, and its results are not.
    Entry,  ///< Bad values arrive here from something that was not recorded.
    PassesOn,
    Contains, ///< A module that holds an origin.
    Absorbs,  ///< It takes bad values, and its results are finite.
    Harmless,
    AtLimit, ///< Its results reach the largest number of their type, as they do under saturation.
    Underflow,
};

/// For JSON.
QString keyOf(Role role);
/// For people. Empty for Good.
QString titleOf(Role role);

struct TrailStep
{
    QString name;
    /// Such as "add.cpp:12" or "step 3, rank 0".
    QString place;
    Role role = Role::Good;
    /// Of the floating-point result that comes nearest to its limit, if there is one.
    std::optional<DataType> type;
    /// That result's largest finite magnitude, if it is known.
    std::optional<double> largest;
    bool exceedsLimit = false;
};

struct StackFrame
{
    SourceLocation location;
    /// The function, or the text of the line.
    QString text;
};

struct StepDetails
{
    QString explanation;
    /// One text for each of OverflowTrail::valueColumns().
    std::vector<QStringList> values;
    /// Innermost first.
    std::vector<StackFrame> stack;
    std::optional<ExponentHistogram> histogram;
    /// What could not be read.
    QStringList problems;
};

/// Does not change once it is made, and may be used from any thread.
class OverflowTrail
{
public:
    virtual ~OverflowTrail() = default;

    virtual std::size_t size() const = 0;
    /// In the order of execution.
    virtual TrailStep step(std::size_t index) const = 0;
    /// Quicker than step().
    virtual Role roleAt(std::size_t index) const = 0;
    /// May read large files.
    virtual StepDetails details(std::size_t index, const Cancellation &cancellation) const = 0;
    virtual QStringList valueColumns() const = 0;
    /// Where the first overflow is to be blamed.
    virtual std::optional<std::size_t> first() const = 0;
    virtual QString verdict() const = 0;
    /// What was looked at, and how.
    virtual QString subject() const = 0;
    virtual QStringList problems() const { return {}; }
    /// If not, finding nothing proves nothing.
    virtual bool isWhole() const = 0;
};

/// Such as "inf", or a few digits.
QString magnitudeText(double value);
/// Such as "2.3 bits". Empty if it is not known.
QString headroomText(const TrailStep &step);

} // namespace oplab
