#pragma once

#include "project/operator_sources.h"
#include "project/test_files.h"
#include "support/task.h"

#include <QStringList>

namespace oplab {

/// A case file, as far as its text can be read.
struct CaseFileOutline
{
    QString path;
    QStringList operators;
    QStringList caseNames;

    bool operator==(const CaseFileOutline &) const = default;
};

/// What a folder holds, for browsing. Any folder will do, and nothing in it is run.
struct ProjectTree
{
    static constexpr std::size_t entryLimit = 50'000;

    struct Entry
    {
        QString path;
        bool isFolder = false;
        /// Folders first, then by name.
        std::vector<Entry> children;

        bool operator==(const Entry &) const = default;
    };

    /// Leaves out hidden files, build folders and run folders.
    static ProjectTree scan(const QString &root, const Cancellation &cancellation);

    Entry root;
    /// Every folder whose content is listed.
    QStringList folders;
    std::vector<OperatorSource> operators;
    std::vector<CaseFileOutline> caseFiles;
    QStringList unitTests;
    /// There was more than entryLimit.
    bool isCutShort = false;

    /// Those that the sources define or the case files name, in order of name.
    QStringList operatorNames() const;
    /// Those of its operators, each once. A folder may hold several projects.
    QStringList projectRoots() const;
    const CaseFileOutline *caseFileAt(const QString &path) const;
    /// `path` itself, or those under it.
    QStringList unitTestsAt(const QString &path, UnitTestType type) const;
    /// The paths of those with a case for `op`, or of all if it is empty.
    QStringList caseFilesOf(const QString &op) const;
    /// The files that declare it, and the C++ files in its op_host and op_kernel. Where operators share these
    /// folders, only the files that are named after it.
    QStringList sourcesOf(const QString &op) const;
    bool operator==(const ProjectTree &) const = default;
};

/// The project folder that a file lies in, or an empty string.
QString enclosingProject(const QString &path);

} // namespace oplab
