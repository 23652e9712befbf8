#include "json_stream.h"

#include "event_parser.h"
#include "support/files.h"

#include <QIODevice>

namespace oplab {
namespace {

bool isBlank(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

} // namespace

JsonStream::JsonStream(const TracePart &part) : m_file(part.path), m_offset(part.offset), m_size(part.size)
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(Tr::tr("Cannot read %1: %2.", part.path, m_file.errorString()));
}

std::span<char> JsonStream::read(std::uint64_t place, std::size_t count)
{
    constexpr std::size_t leastRead = 16384;
    place = std::min(place, m_size);
    count = std::min(count, m_size - place);
    if (place < m_start || place + count > m_start + m_held) {
        m_start = place;
        m_held = std::min(std::max(count, leastRead), m_size - place);
        m_buffer.resize(std::max(m_buffer.size(), m_held + EventParser::padding));
        const std::uint64_t inFile = m_offset + place;
        if (!m_file.seek(static_cast<qint64>(inFile))
            || std::cmp_not_equal(m_file.read(m_buffer.data(), static_cast<qint64>(m_held)), m_held))
            throw Error(Tr::tr("%1 changed while it was being read.", m_file.fileName()));
    }
    return {m_buffer.data() + (place - m_start), count};
}

std::uint64_t JsonStream::skipBlanks(std::uint64_t place)
{
    while (isBlank(at(place)))
        ++place;
    return place;
}

std::optional<std::uint64_t> JsonStream::endOfString(std::uint64_t place)
{
    for (char character = at(++place); character != '"'; character = at(++place)) {
        m_hasRunOut = place >= m_size;
        if (character == '\0' || character == '\n')
            return std::nullopt;
        place += character == '\\' ? 1 : 0;
    }
    return place + 1;
}

std::optional<std::uint64_t> JsonStream::endOfValue(std::uint64_t place)
{
    constexpr std::size_t deepest = 256;
    // A lost quote or brace is noticed within an event or two, and does not swallow the rest of the file.
    std::string open;
    char previous = ':';
    for (;; place = skipBlanks(place)) {
        const char character = at(place);
        m_hasRunOut = place >= m_size;
        const bool opens = character == '{' || character == '[';
        const bool isPunctuation = character == ',' || character == ':' || character == '}' || character == ']';
        if (character == '\0' || (previous == '"' && !isPunctuation) || open.size() > deepest
            || (opens && open.ends_with('{') && previous != ':'))
            return std::nullopt;
        if (open.empty() && isPunctuation)
            return place;
        const std::optional<std::uint64_t> next = character == '"' ? endOfString(place) : place + 1;
        if (!next)
            return std::nullopt;
        place = *next;
        previous = character;
        if (opens)
            open.push_back(character);
        else if (character == '}' || character == ']')
            open.pop_back();
        if (open.empty() && (isPunctuation || character == '"'))
            return place;
    }
}

std::uint64_t JsonStream::likelyEventAfter(std::uint64_t place, std::uint64_t limit)
{
    for (; place < limit; ++place) {
        if (at(place) != '}')
            continue;
        if (const std::uint64_t comma = skipBlanks(place + 1); at(comma) == ',' && at(skipBlanks(comma + 1)) == '{')
            return std::min(skipBlanks(comma + 1), limit);
    }
    return limit;
}

Json JsonStream::valueAt(std::uint64_t place)
{
    const std::optional<std::uint64_t> end = endOfValue(place);
    if (!end || std::cmp_greater(*end - place, textFileLimitBytes))
        return {};
    const std::span<const char> text = read(place, *end - place);
    Json value = Json::parse(text.begin(), text.end(), nullptr, false);
    return value.is_discarded() ? Json() : value;
}

std::uint64_t JsonStream::lineOf(std::uint64_t place)
{
    constexpr std::uint64_t step = 1 << 20;
    std::uint64_t line = 1;
    for (std::uint64_t start = 0; start < place; start += step)
        line += std::ranges::count(read(start, std::min(step, place - start)), '\n');
    return line;
}

Json eventOf(const Trace &trace, SliceRef ref)
{
    std::uint64_t place = trace.slice(ref).offset;
    for (const TracePart &part : trace.parts) {
        if (place >= part.size) {
            place -= part.size;
            continue;
        }
        try {
            Json event = JsonStream(part).valueAt(place);
            const QString name = textIn(event, "name");
            return event.is_object() && (name.isEmpty() || name == trace.label(ref).name) ? event : Json();
        } catch (const Error &) {
            break;
        }
    }
    return {};
}

} // namespace oplab
