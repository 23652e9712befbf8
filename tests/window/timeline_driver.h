#pragma once

#include "timeline/timeline_canvas.h"
#include "timeline/timeline_view.h"
#include "window/driver.h"

namespace oplab {

inline TimelineView &currentTimelineView(MainWindow &window)
{
    auto *view = qobject_cast<TimelineView *>(window.workbench().documents().current());
    if (!view)
        throw std::runtime_error("the current tab is no timeline");
    return *view;
}

inline Timeline &awaitTimeline(MainWindow &window)
{
    TimelineView &view = currentTimelineView(window);
    if (!eventually([&view] { return view.panes() != nullptr; }))
        throw std::runtime_error("no timeline came: " + labelsIn(&view).toStdString());
    QTest::qWait(20);
    return view.panes()->timeline();
}

} // namespace oplab
