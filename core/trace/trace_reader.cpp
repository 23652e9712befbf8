#include "trace_reader.h"

#include "json_stream.h"
#include "support/files.h"
#include "support/parallel.h"
#include "trace_builder.h"

#include <QFileInfo>

#include <condition_variable>
#include <utility>

namespace oplab {
namespace {

/// Reads one file. Threads parse chunks whose ends they guess, and the results are taken in order. A chunk counts
/// only if it starts where the last one ended and is whole JSON, which proves the guess. Otherwise that stretch is
/// read again, one event at a time.
class PartReader
{
public:
    PartReader(const TracePart &part, std::size_t number, std::uint64_t base, TraceBuilder &builder)
        : m_part(part), m_number(number), m_base(base), m_builder(builder), m_stream(part),
          m_parser(builder.names(), number)
    {}

    void read(const Cancellation &cancellation, LoadProgress &progress, std::size_t chunkBytes)
    {
        findEvents();
        const std::uint64_t first = m_next;
        std::vector<std::unique_ptr<Worker>> workers(processorCount());
        parallelFor((m_part.size - first) / chunkBytes + 1, [&](std::size_t index, std::size_t thread) {
            // No thread may go on waiting for a chunk that will not come.
            auto giveUp = qScopeGuard([&] {
                const std::scoped_lock lock(m_mutex);
                m_hasFailed = true;
                m_turn.notify_all();
            });
            cancellation.throwIfRequested();
            if (!workers[thread])
                workers[thread] = std::make_unique<Worker>(*this);
            Chunk chunk = parseChunk(*workers[thread], first + index * chunkBytes, index == 0, chunkBytes);
            std::unique_lock lock(m_mutex);
            // Else a slow stretch would let the other threads fill the memory.
            m_turn.wait(lock, [&] { return index < m_taken + 4 * workers.size() || m_hasFailed; });
            m_parsed.emplace(index, std::move(chunk));
            while (!m_hasFailed && m_parsed.contains(m_taken))
                take(m_parsed.extract(m_taken++).mapped());
            progress.bytesRead = m_base + m_next;
            m_turn.notify_all();
            giveUp.dismiss();
        });
        if (m_hasEnded && m_isWrapped)
            readMembers(m_next);
        else if (!m_hasEnded && !m_isCutInsideEvent)
            m_builder.noteMissingEnd(m_part.path);
        m_builder.addHeader(m_header);
    }

private:
    struct Worker
    {
        explicit Worker(PartReader &reader)
            : stream(reader.m_part), parser(reader.m_builder.names(), reader.m_number)
        {}
        JsonStream stream;
        EventParser parser;
    };

    struct Chunk
    {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        std::optional<EventBatch> batch;
    };

    void findEvents()
    {
        const bool hasByteOrderMark = m_stream.at(0) == '\xEF';
        const std::uint64_t start = m_stream.skipBlanks(hasByteOrderMark ? 3 : 0);
        m_isWrapped = m_stream.at(start) == '{';
        const std::optional<std::uint64_t> list = m_isWrapped ? readMembers(start + 1) : start;
        if (m_stream.at(0) == '\xFF' || m_stream.at(0) == '\xFE')
            throw Error(Tr::tr("%1 is in UTF-16. A trace must be in UTF-8.", m_part.path));
        if (!list || m_stream.at(*list) != '[')
            throw Error(m_part.size == 0 ? Tr::tr("%1 is empty.", m_part.path)
                                         : Tr::tr("%1 is not a trace: it has no list of events.", m_part.path));
        m_next = m_stream.skipBlanks(*list + 1);
    }

    /// Takes the top object's members into the header, up to the events, and returns where those start.
    std::optional<std::uint64_t> readMembers(std::uint64_t place)
    {
        static const QStringList wanted = {"displayTimeUnit", "profilingType", "schemaVersion", "otherData"};
        while (true) {
            place = m_stream.skipBlanks(place);
            place = m_stream.at(place) == ',' ? m_stream.skipBlanks(place + 1) : place;
            const Json key = m_stream.at(place) == '"' ? m_stream.valueAt(place) : Json();
            if (!key.is_string())
                return std::nullopt;
            const std::uint64_t value =
                m_stream.skipBlanks(m_stream.skipBlanks(m_stream.endOfValue(place).value()) + 1);
            if (key == "traceEvents")
                return value;
            if (wanted.contains(key.get<QString>()))
                m_header[key.get<std::string>()] = m_stream.valueAt(value);
            place = m_stream.endOfValue(value).value_or(m_part.size);
        }
    }

    Chunk parseChunk(Worker &worker, std::uint64_t nominal, bool isFirst, std::size_t chunkBytes)
    {
        constexpr std::size_t lookAhead = 8192;
        JsonStream &stream = worker.stream;
        const auto eventNear = [&](std::uint64_t place) {
            return stream.likelyEventAfter(place, std::min(place + chunkBytes, m_part.size));
        };
        stream.read(nominal - 1, chunkBytes + lookAhead);
        Chunk chunk{isFirst ? nominal : eventNear(nominal), eventNear(nominal + chunkBytes)};
        if (chunk.start >= chunk.end || stream.at(chunk.end) != '{')
            return chunk;
        // With a bracket for the byte before the first event, and another for the comma after the last.
        const std::span<char> text = stream.read(chunk.start - 1, chunk.end - chunk.start + 1);
        const std::size_t last = std::string_view(text.data(), text.size()).find_last_not_of(" \t\r\n");
        if (last == std::string_view::npos || last == 0 || text[last] != ',')
            return chunk;
        const char before = std::exchange(text.front(), '[');
        text[last] = ']';
        chunk.batch.emplace().slices.reserve(text.size() / 100);
        if (!worker.parser.parseArray({text.data(), last + 1}, m_base + chunk.start - 1, *chunk.batch))
            chunk.batch.reset();
        text.front() = before;
        text[last] = ',';
        return chunk;
    }

    void take(const Chunk &chunk)
    {
        if (m_hasEnded)
            return;
        if (chunk.batch && chunk.start == m_next) {
            m_builder.add(*chunk.batch);
            m_next = chunk.end;
            return;
        }
        EventBatch batch;
        while (!m_hasEnded && m_next < chunk.end)
            readOneEvent(batch);
        m_builder.add(batch);
    }

    /// A stray bracket must not end the list.
    bool mayFollowTheEvents(std::uint64_t place)
    {
        const char next = m_stream.at(place);
        return next == '\0'
               || (m_isWrapped
                   && (next == '}' || (next == ',' && m_stream.at(m_stream.skipBlanks(place + 1)) != '{')));
    }

    void readOneEvent(EventBatch &batch)
    {
        const std::uint64_t start = m_next;
        const bool closes = m_stream.at(start) == ']';
        m_hasEnded = closes && mayFollowTheEvents(m_stream.skipBlanks(start + 1));
        if (closes && !m_hasEnded)
            batch.problems.add(EventProblem::Malformed, m_base + start);
        if (closes || m_stream.at(start) == ',') {
            m_next = m_stream.skipBlanks(start + 1);
            return;
        }
        const std::optional<std::uint64_t> end = m_stream.endOfValue(start);
        if (end && *end > start && std::cmp_less(*end - start, textFileLimitBytes)) {
            const std::span<const char> text = m_stream.read(start, *end - start);
            if (!m_parser.parseEvent({text.data(), text.size()}, m_base + start, batch))
                batch.problems.add(EventProblem::Malformed, m_base + start);
            m_next = m_stream.skipBlanks(*end);
            return;
        }
        // A stray bracket far from the end also runs on to it, and must not cost the events after it.
        constexpr std::uint64_t longestEvent = 2048;
        const bool isLast = m_stream.hasRunOut() && m_part.size - start < longestEvent;
        m_next = isLast ? m_part.size : m_stream.likelyEventAfter(start, m_part.size);
        m_isCutInsideEvent = m_next == m_part.size;
        batch.problems.add(m_isCutInsideEvent ? EventProblem::Truncated : EventProblem::Malformed, m_base + start);
    }

    const TracePart &m_part;
    std::size_t m_number;
    /// The sizes of the parts before it.
    std::uint64_t m_base;
    TraceBuilder &m_builder;
    Json m_header = Json::object();
    bool m_isWrapped = false;

    /// Guards all below.
    std::mutex m_mutex;
    std::condition_variable m_turn;
    JsonStream m_stream;
    EventParser m_parser;
    std::map<std::size_t, Chunk> m_parsed;
    std::size_t m_taken = 0;
    /// All before this place has been read.
    std::uint64_t m_next = 0;
    bool m_hasEnded = false;
    bool m_isCutInsideEvent = false;
    bool m_hasFailed = false;
};

Trace readWithTicks(const std::vector<TracePart> &parts, bool isCoarse, const Cancellation &cancellation,
                    LoadProgress &progress, std::size_t chunkBytes)
{
    TraceBuilder builder(parts, isCoarse);
    std::uint64_t base = 0;
    for (std::size_t number = 0; number < parts.size(); base += parts[number++].size)
        PartReader(parts[number], number, base, builder).read(cancellation, progress, chunkBytes);
    return builder.finish(cancellation);
}

} // namespace

Trace readTrace(const std::vector<TracePart> &parts, const Cancellation &cancellation, LoadProgress &progress,
                std::size_t chunkBytes)
{
    progress.bytesInAll = 0;
    for (const TracePart &part : parts) {
        if ((progress.bytesInAll += part.size) > traceLimitBytes)
            throw Error(Tr::tr("%1 is larger than the limit of %2 MiB.", part.path, traceLimitBytes >> 20));
    }
    try {
        return readWithTicks(parts, false, cancellation, progress, chunkBytes);
    } catch (const NeedsCoarseTicks &) {
        return readWithTicks(parts, true, cancellation, progress, chunkBytes);
    }
}

TracePart wholeFile(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        throw Error(file.exists() ? Tr::tr("%1 is not a regular file.", path) : Tr::tr("%1 does not exist.", path));
    return {path, 0, static_cast<std::uint64_t>(file.size())};
}

} // namespace oplab
