#pragma once

#include "lane_layout.h"
#include "time_viewport.h"
#include "trace/bottleneck.h"
#include "trace/slice_search.h"

#include "common/latest_job.h"
#include <QDeadlineTimer>
#include <QObject>
#include <memory>

namespace oplab {

struct AnalysedProfile
{
    Profile profile;
    ProfileAnalysis analysis;

    static std::shared_ptr<const AnalysedProfile> load(const QString &path, const Cancellation &cancellation,
                                                       LoadProgress &progress);
};

/// What the views of one profile share: what is in sight, what is selected, and what is marked.
class Timeline : public QObject
{
    Q_OBJECT

public:
    /// A stretch of time on some of the tracks.
    struct Region
    {
        TickRange range;
        /// Empty for all that are shown.
        std::vector<std::uint32_t> tracks;
    };

    struct Overlays
    {
        bool arrows = true;
        bool criticalPath = false;
    };

    explicit Timeline(std::shared_ptr<const AnalysedProfile> data);
    ~Timeline() override;

    /// For work on other threads to hold.
    const std::shared_ptr<const AnalysedProfile> &data() const { return m_data; }
    const Profile &profile() const { return m_data->profile; }
    const Trace &trace() const { return m_data->profile.trace; }
    const ProfileAnalysis &analysis() const { return m_data->analysis; }

    const TimeScale &scale() const { return m_scale; }
    void setScale(const TimeScale &scale);

    const TimeViewport &viewport() const { return m_viewport; }
    TickRange view() const { return m_viewport.range(); }
    void jumpTo(TickRange range);
    /// For the wheel, a drag or a held key: moves that follow each other closely are undone as one.
    void glideTo(TickRange range);
    void undoZoom();
    void zoomToSelection();
    /// Lets the view go on to `time`, if the trace ends before that.
    void extendTo(Tick time);

    const LaneLayout &lanes() const { return m_lanes; }
    void changeLanes(const std::function<void(LaneLayout &)> &change);

    std::optional<SliceRef> selection() const { return m_selection; }
    void select(std::optional<SliceRef> slice);
    /// Selects it, and brings it into sight.
    void goTo(SliceRef slice);
    const std::optional<Region> &region() const { return m_region; }
    void setRegion(std::optional<Region> region);

    /// Empty unless some slices are to stand out.
    const LabelSet &highlighted() const { return m_highlighted; }
    /// The slices of the highlighted labels in the lanes that are shown, in the order of time.
    const std::vector<SliceRef> &matches() const { return m_matches; }
    bool isSearching() const { return m_searching.isBusy(); }
    void highlight(LabelSet labels);
    void highlightOnly(const std::vector<std::uint32_t> &labels);
    /// Where the selected slice is among the matches.
    std::optional<std::size_t> currentMatch() const;
    void goToNextMatch(bool isBackward);

    /// Names by time.
    const std::map<Tick, QString> &markers() const { return m_markers; }
    /// What the run found, by time. Each starts out with a marker.
    const std::map<Tick, QString> &findings() const { return m_findings; }
    /// An empty name gives the next free letter.
    void setMarker(Tick time, const QString &name = {});
    void removeMarkers(TickRange range);

    Overlays overlays() const { return m_overlays; }
    void setOverlays(Overlays overlays);

signals:
    void scaleChanged();
    void viewChanged();
    void lanesChanged();
    void selected();
    void revealRequested(oplab::SliceRef slice);
    void regionChanged();
    /// The matches, the markers or the overlays.
    void marksChanged();

private:
    void findMatches();
    std::size_t countMatchesBefore(Tick time, SliceRef ref) const;

    std::shared_ptr<const AnalysedProfile> m_data;
    TimeScale m_scale;
    TimeViewport m_viewport;
    QDeadlineTimer m_gesture;
    LaneLayout m_lanes;
    std::optional<SliceRef> m_selection;
    std::optional<Region> m_region;
    LabelSet m_highlighted;
    std::vector<SliceRef> m_matches;
    /// A step that was asked for before the matches were known.
    std::optional<bool> m_owedStepIsBackward;
    LatestJob m_searching;
    std::map<Tick, QString> m_markers;
    std::map<Tick, QString> m_findings;
    Overlays m_overlays;
};

} // namespace oplab
