#include "editor/file_text.h"
#include "test_support.h"

#include <QList>
#include <QRandomGenerator>

namespace oplab {
namespace {

TEST(FileText, AnEditKeepsTheEncodingAndEachLinesEnd)
{
    const FileText mixed("\xEF\xBB\xBFone\r\ntwo\nthree\r\nfour");
    EXPECT_EQ(mixed.text(), "one\ntwo\nthree\nfour");
    EXPECT_EQ(mixed.encode("one\ntwo\nthree\nnew\nfour"), "\xEF\xBB\xBFone\r\ntwo\nthree\r\nnew\r\nfour");
    EXPECT_EQ(mixed.encode("1\ntwo\nthree\n4"), "\xEF\xBB\xBF"
                                                "1\r\ntwo\nthree\r\n4");

    const FileText wide(QByteArray("\xFF\xFEx\0", 4));
    EXPECT_EQ(wide.encode("y"), QByteArray("\xFF\xFEy\0", 4));
}

TEST(FileText, AnyLosslessFileComesBackAsItWas)
{
    const QList<QByteArray> pieces = {"a",        "\n",           "\r\n", "\r", "\xEF\xBB\xBF", "\xE2\x80\xA9",
                                      "\xC2\xA0", "\xE4\xB8\xAD", "\xFF"};
    QRandomGenerator random(1);
    for (int round = 0; round < 2000; ++round) {
        QByteArray bytes;
        for (int count = random.bounded(8); count > 0; --count)
            bytes += pieces[random.bounded(pieces.size())];
        const FileText file(bytes);
        EXPECT_TRUE(!file.isLossless() || file.encode(file.text()) == bytes) << bytes.toHex().toStdString();
    }
}

} // namespace

} // namespace oplab
