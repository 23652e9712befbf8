#include "suppression.h"

#include "support/tr.h"

namespace oplab {

const QStringList &Suppression::kinds()
{
    static const QStringList names = {"out-of-bounds", "misaligned",      "uninitialized-read", "buffer-exhausted",
                                      "queue-misuse",  "pipe-race",       "core-race",          "input-written",
                                      "tiling-key",    "unsupported-api", "overflow",           "underflow"};
    return names;
}

Suppression Suppression::read(const Field &field)
{
    field.checkKeys({"kind", "file", "line", "reason"});
    Suppression read{kinds()[field.required("kind").oneOf(kinds(), Tr::tr("kind of finding"))],
                     field.required("file").text().replace(u'\\', u'/'), 0, field.required("reason").text()};
    if (const Field line = field["line"]) {
        if (line.integer() < 1 || line.integer() > std::numeric_limits<int>::max())
            line.fail(Tr::tr("Lines count from 1."));
        read.line = static_cast<int>(line.integer());
    }
    if (read.reason.isEmpty())
        field["reason"].fail(Tr::tr("Say in \"reason\" why this finding does no harm."));
    return read;
}

Json Suppression::toJson() const
{
    return {{"kind", kind}, {"file", file}, {"line", line}, {"reason", reason}};
}

bool Suppression::covers(const Finding &finding) const
{
    const SourceLocation &location = finding.location;
    return finding.kind == kind && (location.file == file || location.file.endsWith(u'/' + file))
           && (line == 0 || location.line == line);
}

void suppress(std::vector<Finding> &findings, const std::vector<Suppression> &suppressions)
{
    for (Finding &finding : findings) {
        for (const Suppression &suppression : suppressions) {
            if (!suppression.covers(finding))
                continue;
            finding.severity = Severity::Warning;
            finding.suppressedFor = suppression.reason;
        }
    }
}

} // namespace oplab
