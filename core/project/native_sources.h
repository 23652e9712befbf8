// Which of a project's C++ files a test or an operator needs. The project's own build is not run.
#pragma once

#include "test_files.h"

#include <QMultiHash>
#include <QSet>

namespace oplab {

struct NativeSources
{
    QStringList sources;
    QStringList includeFolders;
};

class SourceIndex
{
public:
    /// Lists the C++ files under `root`, and under a `common` folder beside it.
    explicit SourceIndex(const QString &root);

    /// The files that register one of these operators' prototype, tiling or AI CPU kernel.
    QStringList registering(UnitTestType type, const QSet<QString> &operators) const;
    /// `starts`, and the source of the same name as each of the project's headers that they lead to. A header in
    /// one of `sdkFolders` goes before the project's.
    NativeSources closureOf(const QStringList &starts, const QStringList &sdkFolders) const;

private:
    /// The file whose path ends in `name` and has the most in common with `from`. Empty if there is none.
    QString nearest(const QString &name, const QString &from) const;

    QString m_root;
    /// By the name of the file.
    QMultiHash<QString, QString> m_paths;
};

/// The words that a test may mean an operator by: its strings, and what follows `op::`.
QSet<QString> operatorsNamedIn(const QString &testPath);

} // namespace oplab
