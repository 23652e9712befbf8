#pragma once

#include "support/files.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

inline void PrintTo(const QString &text, std::ostream *stream)
{
    *stream << '"' << text.toStdString() << '"';
}

MATCHER_P(Mentions, part, "")
{
    return arg.contains(QString(part));
}

namespace oplab {

class ScratchFolder
{
public:
    QString path(const QString &name = {}) const
    {
        return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
    }

    QString write(const QString &name, const QByteArray &content) const
    {
        makeFolder(folderOf(path(name)));
        QFile file(path(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
        return path(name);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace oplab
