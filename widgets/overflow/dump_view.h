#pragma once

#include "overflow/dump_trail.h"
#include "overflow_view.h"

namespace oplab {

/// The nodes of an msProbe or MindSpore dump.
class DumpView : public OverflowView
{
    Q_OBJECT

public:
    explicit DumpView(const QString &path);

    /// Empty for none.
    void setBaseline(const QString &path);

signals:
    void caseRequested(const std::shared_ptr<const oplab::DumpTrail> &dump, std::size_t index);

private:
    void reload();
    void chooseBaseline();

    QString m_baselinePath;
    QAction *m_baseline;
};

} // namespace oplab
