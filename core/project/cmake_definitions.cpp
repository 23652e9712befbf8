#include "cmake_definitions.h"

#include "support/files.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace oplab {

QStringList definitionsIn(const QString &cmake, const QString &op, const QString &socFamily)
{
    // The manual's own example has a C++ comment, so users' files may too.
    static const QRegularExpression comment(R"(("(?:[^"\\]|\\.)*")|#\[\[[\s\S]*?\]\]|#[^\n]*|^\s*//[^\n]*)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression command(R"re((\w+)\s*(\(((?:[^()"]++|"(?:[^"\\]|\\.)*"|(?2))*)\)))re");
    static const QRegularExpression definition(R"(^(?:-D)?([A-Za-z_]\w*(?:=[^$]*)?)$)");
    static const QStringList blocks = {"if", "foreach", "while", "function", "macro"};

    QStringList definitions;
    int depth = 0;
    for (const QRegularExpressionMatch &match : command.globalMatch(QString(cmake).replace(comment, "\\1"))) {
        const QString name = match.captured(1).toLower();
        const QStringList arguments = QProcess::splitCommand(match.captured(3));
        if (blocks.contains(name))
            ++depth;
        else if (name.startsWith("end") && blocks.contains(name.mid(3)))
            --depth;
        const bool isForOperator =
            (name == "add_ops_compile_options" || name == "npu_op_kernel_options")
            && (arguments.contains("ALL") || arguments.contains(op))
            && (!arguments.contains("COMPUTE_UNIT") || arguments.contains(socFamily, Qt::CaseInsensitive));
        const bool isForTarget = name == "ascendc_compile_definitions" || name == "ascendc_compile_options";
        if (depth > 0 || (!isForOperator && !isForTarget))
            continue;
        for (const QString &argument : arguments) {
            const QRegularExpressionMatch parts = definition.match(argument);
            if (parts.hasMatch() && (argument.startsWith("-D") || argument.contains(u'=')))
                definitions << "-D" + parts.captured(1);
        }
    }
    return definitions;
}

QStringList kernelDefinitions(const Project &project, const QString &op, const QString &socFamily)
{
    QStringList definitions;
    for (const char *name : {"/CMakeLists.txt", "/cmake/npu_lib.cmake", "/op_kernel/CMakeLists.txt"}) {
        if (const QString path = project.root() + name; QFileInfo(path).isFile())
            definitions << definitionsIn(readText(path), op, socFamily);
    }
    return definitions;
}

} // namespace oplab
