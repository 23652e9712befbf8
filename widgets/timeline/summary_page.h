#pragma once

#include "timeline.h"

#include <QWidget>

namespace oplab {

/// The verdict on the bottleneck, its evidence, the set-up, and what could not be read.
QWidget *makeSummaryPage(const Timeline &timeline);

} // namespace oplab
