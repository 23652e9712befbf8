// Which of a project's C++ files a test or an operator needs. The project's own build is not run.
#pragma once

#include "test_files.h"

#include <QMultiHash>
#include <QSet>

namespace oplab {

/// The project's headers that one file leads to, and the folders in which the compiler is to look for them.
struct IncludedHeaders
{
    QStringList paths;
    QStringList folders;
};

class SourceIndex
{
public:
    /// Lists the C++ files under `root`, and under a `common` folder beside it.
    explicit SourceIndex(const QString &root);

    /// The files that register one of these operators' prototype, tiling or AI CPU kernel.
    QStringList registering(UnitTestType type, const QSet<QString> &operators) const;
    /// A header in one of `sdkFolders` goes before the project's, unless it has an #include_next.
    IncludedHeaders headersOf(const QString &source, UnitTestType type, const QStringList &sdkFolders) const;
    /// `starts`, and the source beside each of the project's headers that they lead to, unless that header belongs
    /// to the graph side of the project.
    QStringList aiCpuClosureOf(const QStringList &starts, const QStringList &sdkFolders) const;
    /// The sources that are named as these headers are, and register a prototype's function for one of `operators`.
    QStringList registeringBeside(const QStringList &headers, const QSet<QString> &operators) const;
    /// The sources that define `symbol`, as the linker spells it: those named as one of `headers` is, or else the
    /// nearest to `from`.
    QStringList defining(const QString &symbol, const QStringList &headers, const QString &from) const;

private:
    /// The file whose path ends in `name` and has the most in common with `from`, where one in a part of the
    /// project that is not about `type` comes last. Empty if there is none.
    QString nearest(const QString &name, const QString &from, UnitTestType type) const;
    /// Beside the header if there is one, and else the nearest.
    QStringList sourcesNamedAs(const QStringList &headers) const;

    QString m_root;
    /// By the name of the file.
    QMultiHash<QString, QString> m_paths;
};

/// The words that a test may mean an operator by: its strings and what follows `op::`, and every unqualified one if
/// it uses that namespace.
QSet<QString> operatorsNamedIn(const QString &testPath);

} // namespace oplab
