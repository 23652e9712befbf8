#pragma once

#include "support/finding.h"

#include <QFile>

#include <memory>

struct Dwarf;

namespace oplab {

/// Reads a library's debug information. One that has none gives no locations.
class Symbolizer
{
public:
    explicit Symbolizer(const QString &library);

    /// Of a return address from the start of the library: the user's own lines, innermost first, through inlined
    /// calls.
    std::vector<SourceLocation> userLocations(std::uint64_t returnOffset) const;

private:
    QFile m_file;
    std::shared_ptr<Dwarf> m_dwarf;
};

/// The innermost place in the user's own files, inlined calls included. `returnOffsets` are return addresses
/// from the start of the library, innermost first; those outside it are passed over.
SourceLocation innermostUserLocation(const QString &library, const std::vector<std::uint64_t> &returnOffsets);

} // namespace oplab
