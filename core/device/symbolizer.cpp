#include "symbolizer.h"

#include "compiler_errors.h"

#include <QDir>
#include <QIODevice>

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <algorithm>
#include <memory>
#include <span>

namespace oplab {
namespace {

using DieList = std::unique_ptr<Dwarf_Die, decltype(&std::free)>;

SourceLocation locationOf(const char *file, Dwarf_Word line)
{
    return {QDir::cleanPath(QString::fromUtf8(file)), static_cast<int>(line)};
}

Dwarf_Word numberOf(Dwarf_Die &die, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr(&die, name, &attribute), &value);
    return value;
}

/// The line of an address, then the call of each inlined function around it.
std::vector<SourceLocation> locationsAt(Dwarf *dwarf, Dwarf_Addr address)
{
    Dwarf_Die unit;
    Dwarf_Line *line = dwarf_addrdie(dwarf, address, &unit) != nullptr ? dwarf_getsrc_die(&unit, address) : nullptr;
    int number = 0;
    if (line == nullptr || dwarf_lineno(line, &number) != 0)
        return {};
    std::vector<SourceLocation> locations = {locationOf(dwarf_linesrc(line, nullptr, nullptr), number)};

    Dwarf_Die *scopes = nullptr;
    Dwarf_Files *files = nullptr;
    if (dwarf_getscopes(&unit, address, &scopes) <= 0)
        return locations;
    // Past an inlined function those scopes lead to its definition; its callers are its own parents.
    const DieList innermost(scopes, std::free);
    const int count = dwarf_getscopes_die(innermost.get(), &scopes);
    const DieList parents(count > 0 ? scopes : nullptr, std::free);
    dwarf_getsrcfiles(&unit, &files, nullptr);
    for (Dwarf_Die &scope : std::span(parents.get(), std::max(count, 0))) {
        if (dwarf_tag(&scope) == DW_TAG_inlined_subroutine)
            locations.push_back(locationOf(dwarf_filesrc(files, numberOf(scope, DW_AT_call_file), nullptr, nullptr),
                                           numberOf(scope, DW_AT_call_line)));
    }
    return locations;
}

} // namespace

Symbolizer::Symbolizer(const QString &library)
    : m_file(library),
      m_dwarf(m_file.open(QIODevice::ReadOnly) ? dwarf_begin(m_file.handle(), DWARF_C_READ) : nullptr, dwarf_end)
{}

std::vector<SourceLocation> Symbolizer::userLocations(std::uint64_t returnOffset) const
{
    // One byte back is inside the call, whose line may not be that of the instruction after it.
    auto locations = m_dwarf ? locationsAt(m_dwarf.get(), returnOffset - 1) : std::vector<SourceLocation>();
    std::erase_if(locations, [](const SourceLocation &location) { return !isUsersFile(location.file); });
    return locations;
}

SourceLocation innermostUserLocation(const QString &library, const std::vector<std::uint64_t> &returnOffsets)
{
    const Symbolizer symbolizer(library);
    for (const std::uint64_t offset : returnOffsets) {
        if (const std::vector<SourceLocation> locations = symbolizer.userLocations(offset); !locations.empty())
            return locations.front();
    }
    return {};
}

} // namespace oplab
