#include "npy_header.h"

#include "support/error.h"
#include "support/tr.h"

#include <QRegularExpression>
#include <QtEndian>

namespace oplab {
namespace {

constexpr qint64 headerLimitBytes = qint64{1} << 20;

QRegularExpressionMatch field(const QString &header, const QString &key, const QString &valuePattern)
{
    return QRegularExpression("['\"]" + key + "['\"]\\s*:\\s*" + valuePattern).match(header);
}

} // namespace

std::optional<NpyHeader> readNpyHeader(QFile &file)
{
    const QByteArray magic = "\x93NUMPY";
    const QByteArray start = file.read(12);
    if (!start.startsWith(magic))
        return std::nullopt;
    const auto damaged = [&] { return Error(Tr::tr("%1 has a damaged .npy header.", file.fileName())); };
    if (start.size() < 12)
        throw damaged();

    const bool isVersion1 = start[6] == 1;
    const qint64 length =
        isVersion1 ? qFromLittleEndian<quint16>(start.data() + 8) : qFromLittleEndian<quint32>(start.data() + 8);
    file.seek(isVersion1 ? 10 : 12);
    const QString text = QString::fromUtf8(file.read(std::min(length, headerLimitBytes)));
    const QRegularExpressionMatch order = field(text, "fortran_order", "(True|False)");
    const QRegularExpressionMatch shape = field(text, "shape", R"(\(([\d\sL,]*)\))");
    if (length > headerLimitBytes || !order.hasMatch() || !shape.hasMatch())
        throw damaged();

    const QRegularExpressionMatch descr = field(text, "descr", R"(['"]([<>|=]?)([a-zA-Z])(\d+)['"])");
    // NumPy has no bfloat16 of its own, and saves the one from ml_dtypes as two opaque bytes.
    const bool isBFloat16 = descr.captured(2) == "V" && descr.captured(3) == "2";
    const auto type = descr.hasMatch()
                          ? dataTypeOfKind(descr.captured(2).at(0).toLatin1(), descr.captured(3).toUInt())
                          : std::nullopt;
    if (!type && !isBFloat16)
        throw Error(Tr::tr("%1 does not hold plain numbers of a type that operators use.", file.fileName()));

    NpyHeader header{
        type.value_or(DataType::BFloat16), {}, descr.captured(1) == ">", order.captured(1) == "True", file.pos()};
    for (const QString &size :
         shape.captured(1).remove(QRegularExpression(R"([\sL])")).split(u',', Qt::SkipEmptyParts)) {
        bool fits = false;
        header.shape.push_back(size.toLongLong(&fits));
        if (!fits)
            throw damaged();
    }
    return header;
}

} // namespace oplab
