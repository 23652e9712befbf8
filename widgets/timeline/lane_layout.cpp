#include "lane_layout.h"

#include <algorithm>
#include <array>

namespace oplab {
namespace {

/// Of each kind, in a folded track.
constexpr std::ptrdiff_t fullRows = 2;

bool isDeep(const Track &track)
{
    return std::ranges::count(track.rows, SliceKind::Work, &Row::kind) > fullRows + 1
           || std::ranges::count(track.rows, SliceKind::Wait, &Row::kind) > fullRows + 1;
}

} // namespace

LaneLayout::LaneLayout(const Trace &trace, std::uint32_t openGroup, int textHeight)
    : m_trace(trace), m_textHeight(textHeight)
{
    constexpr std::size_t fewCores = 2;
    for (std::uint32_t group = 0; trace.hasPipes && trace.groups.size() > fewCores && group < trace.groups.size();
         ++group) {
        if (group != openGroup)
            m_folded.insert({Lane::OfGroup, group});
    }
    for (std::uint32_t track = 0; trace.hasPipes && track < trace.tracks.size(); ++track) {
        if (isDeep(trace.tracks[track]))
            m_folded.insert({Lane::OfTrack, track});
    }
    arrange();
}

const LaneLayout::Band *LaneLayout::bandAt(int y) const
{
    const auto after = std::ranges::upper_bound(m_bands, y, {}, &Band::top);
    return after == m_bands.begin() || y >= height() ? nullptr : &after[-1];
}

std::optional<LaneLayout::Stripe> LaneLayout::stripeOf(SliceRef slice) const
{
    const Lane track{Lane::OfTrack, slice.track};
    auto place = m_places.find(track);
    if (const Lane group{Lane::OfGroup, groupOf(track)}; place == m_places.end() && isFolded(group))
        place = m_places.find(group);
    if (place == m_places.end())
        return std::nullopt;
    const Band &band = m_bands[place->second];
    slice.index = 0;
    const auto own = std::ranges::find(band.stripes, slice, &Stripe::row);
    return own != band.stripes.end() ? *own : Stripe{slice, band.top, band.height};
}

std::vector<std::uint32_t> LaneLayout::tracksBetween(int top, int bottom) const
{
    std::vector<std::uint32_t> tracks;
    for (const Band &band : m_bands) {
        if (band.top + band.height <= top || band.top > bottom)
            continue;
        const bool standsForMembers = band.lane.kind == Lane::OfGroup && isFolded(band.lane);
        for (const Lane lane : standsForMembers ? membersOf(band.lane.index) : std::vector{band.lane}) {
            if (lane.kind == Lane::OfTrack)
                tracks.push_back(lane.index);
        }
    }
    std::ranges::sort(tracks);
    return tracks;
}

QString LaneLayout::nameOf(Lane lane) const
{
    return lane.kind == Lane::OfGroup   ? m_trace.groups[lane.index].name
           : lane.kind == Lane::OfTrack ? m_trace.tracks[lane.index].name
                                        : m_trace.counters[lane.index].name;
}

QString LaneLayout::fullNameOf(Lane lane) const
{
    const Group &group = m_trace.groups[groupOf(lane)];
    return (group.name + u' ' + (lane.kind == Lane::OfGroup ? group.note : nameOf(lane))).trimmed();
}

void LaneLayout::setFolded(Lane lane, bool folds)
{
    if (folds)
        m_folded.insert(lane);
    else
        m_folded.erase(lane);
    arrange();
}

void LaneLayout::foldGroups(bool folds)
{
    std::erase_if(m_folded, [](Lane lane) { return lane.kind == Lane::OfGroup; });
    for (std::uint32_t group = 0; folds && group < m_trace.groups.size(); ++group)
        m_folded.insert({Lane::OfGroup, group});
    arrange();
}

void LaneLayout::setPinned(Lane lane, bool pins)
{
    std::erase(m_pinned, lane);
    if (pins)
        m_pinned.push_back(lane);
    arrange();
}

void LaneLayout::setFilter(const QString &text)
{
    m_filter = text;
    arrange();
}

void LaneLayout::setShowsFlags(bool shows)
{
    m_showsFlags = shows;
    arrange();
}

void LaneLayout::reveal(SliceRef slice)
{
    const Lane track{Lane::OfTrack, slice.track};
    if (!m_places.contains(track))
        m_folded.erase({Lane::OfGroup, groupOf(track)});
    if (!m_places.contains(track) && !passesFilter(track))
        m_filter.clear();
    m_showsFlags = m_showsFlags || m_trace.label(slice).kind != SliceKind::Work;
    arrange();
}

std::uint32_t LaneLayout::groupOf(Lane lane) const
{
    return lane.kind == Lane::OfGroup   ? lane.index
           : lane.kind == Lane::OfTrack ? m_trace.tracks[lane.index].group
                                        : m_trace.counters[lane.index].group;
}

bool LaneLayout::passesFilter(Lane lane) const
{
    const QString name = fullNameOf(lane);
    bool hasTerm = false;
    for (const QString &term : m_filter.split(u',')) {
        const QStringList words = term.split(u' ', Qt::SkipEmptyParts);
        hasTerm = hasTerm || !words.isEmpty();
        if (!words.isEmpty() && std::ranges::all_of(words, [&](const QString &word) {
                return name.contains(word, Qt::CaseInsensitive);
            }))
            return true;
    }
    return !hasTerm;
}

std::vector<LaneLayout::Lane> LaneLayout::membersOf(std::uint32_t group) const
{
    std::vector<Lane> members;
    for (const std::uint32_t track : m_trace.groups[group].tracks)
        members.push_back({Lane::OfTrack, track});
    for (const std::uint32_t counter : m_trace.groups[group].counters)
        members.push_back({Lane::OfCounter, counter});
    std::erase_if(members,
                  [this](Lane lane) { return !passesFilter(lane) || std::ranges::count(m_pinned, lane) > 0; });
    return members;
}

void LaneLayout::arrange()
{
    m_bands.clear();
    m_places.clear();
    for (const Lane lane : m_pinned)
        addMember(lane, true);
    m_pinnedHeight = height();
    for (std::uint32_t group = 0; group < m_trace.groups.size(); ++group)
        addGroup(group);
    for (std::size_t place = 0; place < m_bands.size(); ++place)
        m_places[m_bands[place].lane] = place;
}

void LaneLayout::addGroup(std::uint32_t group)
{
    constexpr std::size_t mostStripes = 9;
    std::vector<Lane> members = membersOf(group);
    if (members.empty())
        return;
    m_bands.push_back({{Lane::OfGroup, group}, height(), m_textHeight + 7, false, true});
    if (!isFolded(m_bands.back().lane)) {
        for (const Lane lane : members)
            addMember(lane, false);
        return;
    }
    std::erase_if(members, [this](Lane lane) {
        return lane.kind != Lane::OfTrack || m_trace.tracks[lane.index].rows.front().kind() != SliceKind::Work;
    });
    members.resize(std::min(members.size(), mostStripes));
    Band &band = m_bands.back();
    for (int top = band.top + 2; const Lane lane : members) {
        band.stripes.push_back({{lane.index}, top, (band.height - 4) / static_cast<int>(members.size())});
        top += band.stripes.back().height;
    }
}

void LaneLayout::addMember(Lane lane, bool isPinned)
{
    constexpr int thin = 3;
    Band band{lane, height(), 2 * m_textHeight + 4, isPinned};
    if (lane.kind == Lane::OfTrack) {
        std::map<SliceKind, int> counts;
        int bottom = band.top + 2;
        m_trace.forEachRow(std::array{lane.index}, [&](SliceRef ref, const Row &row) {
            if (row.kind() != SliceKind::Work && !m_showsFlags)
                return;
            const bool isThin = row.kind() == SliceKind::Set || (++counts[row.kind()] > fullRows && isFolded(lane));
            band.stripes.push_back(
                {ref, bottom, isThin ? thin : m_textHeight + (row.kind() == SliceKind::Work ? 3 : -1)});
            bottom += band.stripes.back().height + 1;
        });
        band.height = std::max(bottom + 2 - band.top, m_textHeight + 7);
        band.canFold = isDeep(m_trace.tracks[lane.index]);
    }
    m_bands.push_back(std::move(band));
}

} // namespace oplab
