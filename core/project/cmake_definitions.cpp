#include "cmake_definitions.h"

#include "support/files.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace oplab {

namespace {

const QString listsName = QStringLiteral("/CMakeLists.txt");

QStringList definitionsAmong(const QStringList &arguments, bool takesBareNames)
{
    static const QRegularExpression definition(R"(^(?:-D)?([A-Za-z_]\w*(?:=[^$]*)?)$)");
    static const QStringList keywords = {"PRIVATE", "PUBLIC", "INTERFACE"};
    QStringList definitions;
    for (const QString &argument : arguments) {
        const QRegularExpressionMatch parts = definition.match(argument);
        if (parts.hasMatch()
            && (argument.startsWith("-D") || argument.contains(u'=')
                || (takesBareNames && !keywords.contains(argument))))
            definitions << "-D" + parts.captured(1);
    }
    return definitions;
}

class CMakeReader
{
public:
    CMakeReader(QString op, QString socFamily, const QString &top)
        : m_op(std::move(op)), m_socFamily(std::move(socFamily)), m_top(top)
    {
        m_variables["CMAKE_SOURCE_DIR"] = m_variables["PROJECT_SOURCE_DIR"] = top;
    }

    void readFolder(const QString &folder)
    {
        m_variables["CMAKE_CURRENT_SOURCE_DIR"] = folder;
        readFile(folder + listsName);
    }

    void readFile(const QString &path)
    {
        if (!QFileInfo(path).isFile() || m_read.contains(path))
            return;
        m_read << path;
        const QString outer = std::exchange(m_variables["CMAKE_CURRENT_LIST_DIR"], folderOf(path));
        readCommands(readText(path));
        m_variables["CMAKE_CURRENT_LIST_DIR"] = outer;
    }

    void readCommands(QString cmake)
    {
        // The manual's own example has a C++ comment, so users' files may too.
        static const QRegularExpression comment(R"(("(?:[^"\\]|\\.)*")|#\[\[[\s\S]*?\]\]|#[^\n]*|^\s*//[^\n]*)",
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression command(R"re((\w+)\s*(\(((?:[^()"]++|"(?:[^"\\]|\\.)*"|(?2))*)\)))re");
        static const QStringList blocks = {"if", "foreach", "while", "function", "macro"};
        int depth = 0;
        for (const QRegularExpressionMatch &match : command.globalMatch(cmake.replace(comment, "\\1"))) {
            const QString name = match.captured(1).toLower();
            if (blocks.contains(name))
                ++depth;
            else if (name.startsWith("end") && blocks.contains(name.mid(3)))
                --depth;
            else
                obey(name, expanded(QProcess::splitCommand(match.captured(3))), depth == 0);
        }
    }

    CompileSettings settings;
    LibrarySettings libraries;

private:
    /// What the toolkit would supply has a variable from outside in its name, or is one of its own libraries.
    void addLibraries(const QString &command, const QStringList &arguments)
    {
        static const QRegularExpression supplied(
            R"(\$|^(PRIVATE|PUBLIC|INTERFACE|-Wl,.*|-s|c_sec|alog|slog|ascend_protobuf|(lib)?cpu_kernels_context.*)$)");
        for (const QString &argument : arguments.mid(command.startsWith("target_") ? 1 : 0)) {
            if (argument.contains(supplied))
                continue;
            const QString path = pathOf(argument);
            if (command.endsWith("include_directories") && QFileInfo(path).isDir())
                libraries.includeFolders << path;
            else if (command.endsWith("link_directories"))
                libraries.linkFlags << "-L" + path << "-Xlinker"
                                    << "-rpath=" + path;
            else if (command.endsWith("link_libraries"))
                libraries.linkFlags << (argument.startsWith(u'-')                             ? argument
                                        : argument.contains(u'/')                             ? path
                                        : argument.endsWith(".so") || argument.endsWith(".a") ? "-l:" + argument
                                                                                              : "-l" + argument);
        }
    }
    /// A variable that is not known stays as it is written.
    QStringList expanded(const QStringList &arguments) const
    {
        static const QRegularExpression reference(R"(\$\{(\w+)\})");
        // A list that doubles with each line must not take the machine's memory.
        constexpr qsizetype longest = 65536;
        QStringList result;
        for (const QString &argument : arguments) {
            QString text = argument;
            for (const QRegularExpressionMatch &match : reference.globalMatch(argument)) {
                if (const auto known = m_variables.find(match.captured(1));
                    known != m_variables.end() && text.size() + known->second.size() < longest)
                    text.replace(match.captured(), known->second);
            }
            result << text.split(u';', Qt::SkipEmptyParts);
        }
        return result;
    }

    QString pathOf(const QString &written)
    {
        return QDir::cleanPath(QDir(m_variables["CMAKE_CURRENT_SOURCE_DIR"]).filePath(written));
    }

    /// One too many does no harm, so these count under a condition too.
    void addIncludeFolder(const QString &written)
    {
        if (const QString path = pathOf(written); (path + u'/').startsWith(m_top + u'/') && QFileInfo(path).isDir()
                                                  && !settings.includeFolders.contains(path))
            settings.includeFolders << path;
    }

    void obey(const QString &name, const QStringList &arguments, bool isAlways)
    {
        const bool isForOperator =
            (name == "add_ops_compile_options" || name == "npu_op_kernel_options")
            && (arguments.contains("ALL") || arguments.contains(m_op))
            && (!arguments.contains("COMPUTE_UNIT") || arguments.contains(m_socFamily, Qt::CaseInsensitive));
        const bool isForKernel =
            isForOperator || name == "ascendc_compile_definitions" || name == "ascendc_compile_options";
        for (const QString &argument : arguments.mid(name.endsWith("_include_directories") ? 1 : 0)) {
            if (name.endsWith("include_directories"))
                addIncludeFolder(argument);
            else if (argument.startsWith("-I") && (isForKernel || name.endsWith("compile_options")))
                addIncludeFolder(argument.mid(2));
        }

        if (name == "set" && !arguments.isEmpty()) {
            if (isAlways)
                m_variables[arguments.front()] = arguments.mid(1, arguments.indexOf("CACHE") - 1).join(u';');
            else
                m_variables.erase(arguments.front());
        }
        if (!isAlways || arguments.isEmpty())
            return;
        addLibraries(name, arguments);
        if (name == "list" && arguments.size() > 2 && arguments.front() == "APPEND") {
            m_variables[arguments[1]] += u';' + arguments.mid(2).join(u';');
        } else if (name == "project") {
            m_variables["PROJECT_SOURCE_DIR"] = m_variables["CMAKE_CURRENT_SOURCE_DIR"];
        } else if (name == "include") {
            // The other file of a kernel-launch project builds for the vendor's CPU mode.
            if (const QString path = pathOf(arguments.front()); path.startsWith(m_top + u'/'))
                readFile(path);
        } else if (isForKernel) {
            settings.kernelDefinitions << definitionsAmong(arguments.mid(1), name == "ascendc_compile_definitions");
            if (arguments.contains("--cce-auto-sync=off") || arguments.contains("--cce-auto-sync=on"))
                settings.synchronisesAutomatically = arguments.contains("--cce-auto-sync=on");
        } else if (name == "add_definitions" || name == "add_compile_definitions"
                   || name == "target_compile_definitions") {
            // Those with an underscore in front set up the C and C++ libraries, which the simulator's program
            // shares.
            settings.hostDefinitions << definitionsAmong(arguments.mid(name.startsWith("target") ? 1 : 0),
                                                         name != "add_definitions")
                                            .filter(QRegularExpression("^-D[^_]"));
        }
    }

    QString m_op;
    QString m_socFamily;
    QString m_top;
    std::map<QString, QString> m_variables;
    QStringList m_read;
};

/// The project's folder and, outermost first, those above it up to the one that starts the CMake project.
QStringList cmakeFolders(const QString &root)
{
    static const QRegularExpression start(R"(^\s*project\s*\()", QRegularExpression::MultilineOption
                                                                     | QRegularExpression::CaseInsensitiveOption);
    constexpr int mostLevels = 5;
    QStringList folders;
    for (QString folder = root; folders.size() < mostLevels && folder != "/"; folder = folderOf(folder)) {
        folders.prepend(folder);
        if (QFileInfo(folder + listsName).isFile() && readText(folder + listsName).contains(start))
            return folders;
    }
    return {root};
}

/// A library's build copies all its op_kernel folders into one, so one with no kernel holds headers for the others.
QStringList sharedKernelFolders(const QString &library)
{
    QStringList folders;
    for (const QFileInfo &member : QDir(library).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (const QDir folder(member.filePath() + "/op_kernel");
            folder.exists() && folder.entryList({"*.cpp", "*.asc"}).isEmpty())
            folders << folder.path();
    }
    return folders;
}

} // namespace

QStringList definitionsIn(const QString &cmake, const QString &op, const QString &socFamily)
{
    CMakeReader reader(op, socFamily, {});
    reader.readCommands(cmake);
    return reader.settings.kernelDefinitions;
}

QStringList LibrarySettings::includeFoldersOutside(const QString &root) const
{
    QStringList folders = includeFolders;
    folders.removeIf([&](const QString &folder) { return (folder + u'/').startsWith(root + u'/'); });
    return folders;
}

LibrarySettings readLibrarySettings(const QString &folder)
{
    CMakeReader reader({}, {}, folderOf(folder));
    reader.readFolder(folder);
    reader.libraries.definitions = reader.settings.hostDefinitions;
    return reader.libraries;
}

CompileSettings readCompileSettings(const Project &project, const QString &op, const QString &socFamily)
{
    const QStringList folders = cmakeFolders(project.root());
    CMakeReader reader(op, socFamily, folders.front());
    for (const QString &folder : folders)
        reader.readFolder(folder);
    // Kernel-launch projects include this under a condition that holds for a device.
    reader.readFile(project.root() + "/cmake/npu_lib.cmake");
    reader.readFolder(project.hostFolder());
    reader.readFolder(project.kernelFolder());
    if (folders.size() > 1)
        reader.settings.sharedKernelFolders = sharedKernelFolders(folderOf(project.root()));
    return reader.settings;
}

} // namespace oplab
