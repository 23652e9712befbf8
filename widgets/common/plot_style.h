#pragma once

class QCustomPlot;

namespace oplab {

/// Gives a plot's background and axes the current theme's colours.
void stylePlot(QCustomPlot &plot);

} // namespace oplab
