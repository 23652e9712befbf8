#pragma once

#include "cases/sub_case.h"
#include "overflow_mode.h"
#include "trail.h"

namespace oplab {

/// What overflow detection saw of one launch, with a step for each place in the kernel that issues instructions.
/// docs/overflow.md describes the stored form.
class KernelOverflow : public OverflowTrail
{
public:
    static constexpr int formatVersion = 1;

    /// Elements of an output, by its position.
    struct Reach
    {
        std::size_t output = 0;
        QString name;
        std::uint64_t first = 0;
        std::uint64_t end = 0;
    };

    /// The lanes of one place that overflowed, or that underflowed. The facts are those of the first that matters.
    struct Event
    {
        /// It reaches an output or scalar code, as padding does not.
        bool matters = false;
        bool isInReference = false;
        bool isAtomic = false;
        std::uint64_t lanes = 0;
        QString cause;
        QString type;
        KernelFacts facts;
        std::int64_t element = 0;
        std::vector<double> operands;
        double result = 0;
        std::vector<Reach> reaches;
    };

    struct Site
    {
        QString name;
        /// The return address, from the start of the kernel's library.
        std::uint64_t address = 0;
        /// Of its first instruction.
        int core = 0;
        std::uint64_t step = 0;
        std::uint64_t instructions = 0;
        std::vector<SourceLocation> stack;
        /// The sites whose overflows it reads.
        std::vector<std::size_t> carries;
        std::optional<Event> overflow;
        std::optional<Event> underflow;
        /// Nothing if it has no floating-point results.
        std::optional<DataType> type;
        double largest = 0;
        ExponentHistogram histogram;

        SourceLocation location() const { return stack.empty() ? SourceLocation() : stack.front(); }
        /// The one to show. Null if there is none.
        const Event *event() const;
    };

    /// Throws Json::exception.
    explicit KernelOverflow(Json stored);
    /// Throws Error.
    static KernelOverflow load(const QString &path);
    /// By its first bytes.
    static bool isStoredIn(const QString &path);
    void save(const QString &path) const;

    const std::vector<Site> &sites() const { return m_sites; }
    /// The site's own event, or that of the origin which it passes on. Null if there is none.
    const Event *eventBehind(std::size_t index) const;
    QString subCaseName() const { return textIn(m_stored, "sub_case"); }

    /// Marks each overflow that only reaches elements which are Inf or NaN in the reference too. A path may be
    /// empty.
    void compareWithReference(const SubCase &subCase, const QStringList &expectedPaths);
    /// In the order in which they first happened.
    std::vector<Finding> findings() const;

    std::size_t size() const override { return m_sites.size(); }
    TrailStep step(std::size_t index) const override;
    Role roleAt(std::size_t index) const override { return roleOf(m_sites.at(index)); }
    StepDetails details(std::size_t index, const Cancellation &cancellation) const override;
    QStringList valueColumns() const override;
    std::optional<std::size_t> first() const override;
    QString verdict() const override;
    QString subject() const override;
    QStringList problems() const override;
    bool isWhole() const override { return m_stored.value("is_whole", false); }

private:
    Role roleOf(const Site &site) const;
    /// The first origin that matters among those that the site reads. Null if there is none.
    const Site *sourceOf(const Site &site) const;
    QString describe(const Site &site, const Event &event) const;

    Json m_stored;
    std::vector<Site> m_sites;
};

} // namespace oplab
