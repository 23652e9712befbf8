// JSON as Python writes it, with bare NaN and Infinity. It is read as a stream of events, so that a file which
// breaks off gives all that came before.
#pragma once

#include "support/files.h"
#include "support/task.h"

#include <QFileInfo>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

namespace oplab {

constexpr qint64 dumpFileLimitBytes = qint64{4} << 30;

/// `Handler` has open(isList), close(), key(text), string(text), number(value, isWhole), boolean(value) and null().
/// Texts last until the next event. Gives a sentence on where the file is damaged, or else an empty string. Throws
/// Error if it cannot be read at all.
template <typename Handler>
QString readPythonJson(const QString &path, Handler &handler, const Cancellation &cancellation)
{
    // NOLINTBEGIN(readability-identifier-naming): the library calls these.
    struct Events : rapidjson::BaseReaderHandler<>
    {
        Handler &to;
        const Cancellation &cancellation;
        int depth = 0;

        bool Null() { return to.null(), true; }
        bool Bool(bool value) { return to.boolean(value), true; }
        bool Int(int value) { return Int64(value); }
        bool Uint(unsigned value) { return Int64(value); }
        bool Int64(std::int64_t value) { return to.number(static_cast<double>(value), true), true; }
        bool Uint64(std::uint64_t value) { return to.number(static_cast<double>(value), true), true; }
        bool Double(double value) { return to.number(value, false), true; }
        bool String(const char *text, unsigned length, bool) { return to.string({text, length}), true; }
        bool Key(const char *text, unsigned length, bool) { return to.key({text, length}), true; }
        bool StartObject() { return open(false); }
        bool StartArray() { return open(true); }
        bool EndObject(unsigned) { return to.close(), --depth >= 0; }
        bool EndArray(unsigned) { return to.close(), --depth >= 0; }

        bool open(bool isList)
        {
            constexpr int depthLimit = 200;
            to.open(isList);
            return ++depth < depthLimit && !cancellation.isRequested();
        }
    };
    // NOLINTEND(readability-identifier-naming)

    if (QFileInfo(path).size() > dumpFileLimitBytes)
        throw Error(Tr::tr("%1 is larger than the limit of %2 MiB.", path, dumpFileLimitBytes >> 20));
    const QByteArray content = readBytes(path);
    rapidjson::MemoryStream bytes(content.constData(), content.size());
    rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> stream(bytes);
    Events events{{}, handler, cancellation};
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag>(stream,
                                                                                                        events);
    cancellation.throwIfRequested();
    if (!result.IsError())
        return {};
    const auto offset = static_cast<qsizetype>(result.Offset());
    const auto line = std::count(content.begin(), content.begin() + offset, '\n') + 1;
    if (content.trimmed().isEmpty())
        return Tr::tr("%1 is empty.", path);
    if (events.depth == 0 && result.Code() != rapidjson::kParseErrorDocumentRootNotSingular)
        return Tr::tr("%1 is not JSON in UTF-8.", path);
    // A token that the end of the file cuts is reported at its start.
    if (constexpr qsizetype longestToken = 10;
        offset + longestToken > content.size() && !content.trimmed().endsWith('}'))
        return Tr::tr("%1 breaks off at line %2.", path, line);
    return Tr::tr("%1 is damaged at line %2: %3", path, line,
                  result.Code() == rapidjson::kParseErrorTermination ? Tr::tr("It is nested too deeply.")
                                                                     : rapidjson::GetParseError_En(result.Code()));
}

} // namespace oplab
