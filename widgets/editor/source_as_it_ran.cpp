#include "source_as_it_ran.h"

#include "common/messages.h"
#include "report/kept_sources.h"

#include <QFileInfo>

namespace oplab {

void requestLineOfRun(DocumentView &view, InfoBar &notice, const RunResult &run, const SourceLocation &location)
{
    attempt(&view, [&] {
        const SourceLocation kept{sourceAsItRan(run, location.file), location.line};
        if (kept.file == location.file || !QFileInfo::exists(location.file)) {
            emit view.openRequested(kept);
            return;
        }
        notice.showMessage(
            Tone::Warning,
            Tr::tr("%1 has changed since this run, so its lines may have moved.",
                   QFileInfo(location.file).fileName()),
            {{Tr::tr("Open It as It Ran"), [&view, kept] { emit view.openRequested(kept); }},
             {Tr::tr("Open It as It Is"), [&view, location] { emit view.openRequested(location); }}});
    });
}

} // namespace oplab
