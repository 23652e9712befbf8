#pragma once

#include "editor/document_tabs.h"
#include "project/workspace.h"

namespace oplab {

/// What the project tree does to files. Each asks the user, and says what went wrong.
class FileOperations
{
public:
    FileOperations(Workspace &workspace, DocumentTabs &documents) : m_workspace(workspace), m_documents(documents)
    {}

    void newFile(const QString &folder);
    void newFolder(const QString &folder);
    void rename(const QString &path);
    /// To the trash. Where there is none, only if the user then agrees to lose it.
    void remove(const QString &path);

private:
    Workspace &m_workspace;
    DocumentTabs &m_documents;
};

} // namespace oplab
