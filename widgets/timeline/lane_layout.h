#pragma once

#include "trace/trace.h"
#include <map>
#include <set>

namespace oplab {

/// Which lanes are shown, in what order and how tall. Lengths are pixels from the top of the first.
class LaneLayout
{
public:
    struct Lane
    {
        enum Kind : std::uint8_t { OfGroup, OfTrack, OfCounter };

        Kind kind = OfGroup;
        /// Among the trace's groups, tracks or counters.
        std::uint32_t index = 0;

        auto operator<=>(const Lane &) const = default; // NOLINT(modernize-use-nullptr)
    };

    /// Where a row of slices is drawn.
    struct Stripe
    {
        SliceRef row;
        int top = 0;
        int height = 0;
    };

    struct Band
    {
        Lane lane;
        int top = 0;
        int height = 0;
        bool isPinned = false;
        bool canFold = false;
        std::vector<Stripe> stripes;
    };

    /// Of many cores only `openGroup` starts unfolded.
    LaneLayout(const Trace &trace, std::uint32_t openGroup, int textHeight);

    /// The pinned ones come first.
    const std::vector<Band> &bands() const { return m_bands; }
    int height() const { return m_bands.empty() ? 0 : m_bands.back().top + m_bands.back().height; }
    int pinnedHeight() const { return m_pinnedHeight; }
    const Band *bandAt(int y) const;
    /// The slice's own stripe or, if that is not shown, the whole of its lane or of its folded group.
    std::optional<Stripe> stripeOf(SliceRef slice) const;
    /// Those that pass the filter, of the bands that lie at least partly between the two.
    std::vector<std::uint32_t> tracksBetween(int top, int bottom) const;
    std::vector<std::uint32_t> shownTracks() const { return tracksBetween(0, height()); }
    QString nameOf(Lane lane) const;
    /// With its group's.
    QString fullNameOf(Lane lane) const;

    /// A folded group has one thin stripe for each track. A folded track has only its first rows at full height.
    bool isFolded(Lane lane) const { return m_folded.contains(lane); }
    void setFolded(Lane lane, bool folds);
    void foldGroups(bool folds);
    void setPinned(Lane lane, bool pins);
    /// Terms are separated by commas. A lane is shown if its full name has all the words of any one.
    void setFilter(const QString &text);
    const QString &filter() const { return m_filter; }
    bool showsFlags() const { return m_showsFlags; }
    void setShowsFlags(bool shows);
    /// Undoes whatever hides the slice.
    void reveal(SliceRef slice);

private:
    std::uint32_t groupOf(Lane lane) const;
    bool passesFilter(Lane lane) const;
    std::vector<Lane> membersOf(std::uint32_t group) const;
    void arrange();
    void addGroup(std::uint32_t group);
    void addMember(Lane lane, bool isPinned);

    const Trace &m_trace;
    int m_textHeight;
    std::set<Lane> m_folded;
    std::vector<Lane> m_pinned;
    QString m_filter;
    bool m_showsFlags = true;
    std::vector<Band> m_bands;
    std::map<Lane, std::size_t> m_places;
    int m_pinnedHeight = 0;
};

} // namespace oplab
