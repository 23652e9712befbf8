#pragma once

#include "timeline.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace oplab {

/// The strip above the lanes: the filter, the overview between the Start and End fields, and the unit.
class RangeBar : public QWidget
{
public:
    explicit RangeBar(Timeline &timeline);

private:
    QLineEdit *makeTimeField(const QString &name, const QString &title, Tick TickRange::*edge);
    void showView();
    void chooseUnit(bool cycles);

    Timeline &m_timeline;
    QLineEdit *m_start;
    QLineEdit *m_end;
    QComboBox *m_unit;
};

} // namespace oplab
