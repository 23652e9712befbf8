#include "editor/file_text.h"

#include <QList>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <map>

namespace oplab {
namespace {

constexpr QStringView lineFeed = u"\n";
/// All that QTextDocument takes for the end of a line, longest first.
constexpr QStringView knownLineEnds[] = {u"\r\n", lineFeed, u"\r", u"\u2029"};

} // namespace

FileText::FileText(const QByteArray &bytes)
    : m_bytes(bytes), m_markedEncoding(QStringConverter::encodingForData(bytes))
{
    const QString decoded = QStringDecoder(m_markedEncoding.value_or(QStringConverter::Utf8))(bytes);
    m_isLossless = toBytes(decoded) == bytes && !decoded.contains(QChar::Null);
    m_text.reserve(decoded.size());
    qsizetype lineStart = 0;
    for (qsizetype position = 0; position < decoded.size(); ++position) {
        if (const QChar next = decoded[position];
            next != u'\n' && next != u'\r' && next != QChar::ParagraphSeparator)
            continue;
        const QStringView rest = QStringView(decoded).mid(position);
        m_lineEnds.push_back(
            *std::ranges::find_if(knownLineEnds, [&](QStringView end) { return rest.startsWith(end); }));
        m_text.append(QStringView(decoded).mid(lineStart, position - lineStart)).append(u'\n');
        lineStart = position + m_lineEnds.back().size();
        position = lineStart - 1;
    }
    m_text.append(QStringView(decoded).mid(lineStart));
}

QString FileText::formName() const
{
    const QString encoding = QStringConverter::nameForEncoding(m_markedEncoding.value_or(QStringConverter::Utf8));
    const QStringView end = m_lineEnds.empty() ? lineFeed : m_lineEnds.front();
    return encoding + (m_markedEncoding ? " BOM, " : ", ")
           + (end == lineFeed   ? "LF"
              : end.size() == 2 ? "CRLF"
                                : "CR");
}

QByteArray FileText::encode(const QString &text) const
{
    return text == m_text ? m_bytes : toBytes(withLineEnds(text));
}

QString FileText::withLineEnds(const QString &text) const
{
    if (std::ranges::adjacent_find(m_lineEnds, std::not_equal_to()) == m_lineEnds.end())
        return m_lineEnds.empty() ? text : QString(text).replace(u'\n', m_lineEnds.front().toString());

    // The ends are mixed. Lines are matched from both ends of the file, and in between by content and order.
    const QList<QStringView> before = QStringView(m_text).split(u'\n');
    const QList<QStringView> after = QStringView(text).split(u'\n');
    const qsizetype head =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    const qsizetype growth = after.size() - before.size();
    std::map<QStringView, QList<qsizetype>> linesWith;
    for (qsizetype line = head; line < before.size() - tail; ++line)
        linesWith[before[line]] << line;

    QString joined;
    for (qsizetype line = 0, origin = -1; line + 1 < after.size(); ++line) {
        if (line < head || growth == 0)
            origin = line;
        else if (line >= after.size() - tail)
            origin = line - growth;
        else
            origin = linesWith[after[line]].isEmpty() ? origin + 1 : linesWith[after[line]].takeFirst();
        QStringView end = m_lineEnds[std::min<std::size_t>(origin, m_lineEnds.size() - 1)];
        // A carriage return and then a line feed would read back as one line end.
        if (after[line].isEmpty() && end == lineFeed && joined.endsWith(u'\r'))
            end = u"\r";
        joined.append(after[line]).append(end);
    }
    return joined.append(after.back());
}

QByteArray FileText::toBytes(const QString &text) const
{
    return QStringEncoder(m_markedEncoding.value_or(QStringConverter::Utf8))(
        m_markedEncoding ? QChar(QChar::ByteOrderMark) + text : text);
}

} // namespace oplab
