#pragma once

#include <QByteArray>
#include <QString>
#include <QStringConverter>
#include <QStringView>

#include <optional>
#include <vector>

namespace oplab {

/// A file's text with plain line feeds, and all that it takes to write an edited text back in the same form.
class FileText
{
public:
    explicit FileText(const QByteArray &bytes = {});

    const QByteArray &bytes() const { return m_bytes; }
    const QString &text() const { return m_text; }
    /// False if decoding lost something, so that writing the text back would damage the file.
    bool isLossless() const { return m_isLossless; }
    /// Such as "UTF-8, CRLF".
    QString formName() const;

    /// With this file's encoding and byte order mark. Lines that it had keep their ends.
    QByteArray encode(const QString &text) const;

private:
    QString withLineEnds(const QString &text) const;
    QByteArray toBytes(const QString &text) const;

    QByteArray m_bytes;
    std::optional<QStringConverter::Encoding> m_markedEncoding;
    QString m_text;
    /// What ends each line but the last.
    std::vector<QStringView> m_lineEnds;
    bool m_isLossless = true;
};

} // namespace oplab
