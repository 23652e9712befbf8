#include "task_type.h"

#include "compiler_errors.h"
#include "support/files.h"

#include <QRegularExpression>

namespace oplab {

TaskType::TaskType(const QString &declaration)
{
    static const QRegularExpression mix(R"(__mix__\s*\(\s*(\d)\s*,\s*(\d))");
    if (const QRegularExpressionMatch match = mix.match(declaration); match.hasMatch())
        m_declared["default"] = match.captured(1) == "0" ? "AIV" : "AIC_1_" + match.captured(2);
    else if (declaration.contains("__vector__") || declaration.contains("__cube__"))
        m_declared["default"] = declaration.contains("__cube__") ? "AIC_ONLY" : "AIV";
}

void TaskType::readMarks(const QString &objectPath, bool isForCube)
{
    static const QRegularExpression mark(R"(oplab-mark (?:(vector|cube)|task (\S+) (\w+));)");
    for (const QRegularExpressionMatch &match : mark.globalMatch(QString::fromLatin1(readBytes(objectPath)))) {
        m_usesVector = m_usesVector || (match.captured(1) == "vector" && !isForCube);
        m_usesCube = m_usesCube || match.captured(1) == "cube";
        if (match.capturedLength(2) > 0)
            m_declared[match.captured(2)] = match.captured(3);
    }
}

bool TaskType::mayNeedCube(const QStringList &sources) const
{
    // Code under one of these leaves no mark in the vector build.
    static const QRegularExpression test(
        R"(\b(ASCEND_IS_\w*AI[CV]|g_coreType|__DAV_C220_(CUBE|VEC)__|REGIST_MATMUL_OBJ)\b)");
    return m_usesCube
           || std::ranges::any_of(m_declared, [](const auto &entry) { return entry.second.contains("AIC_"); })
           || std::ranges::any_of(sources, [](const QString &path) {
                  return isUsersFile(path) && QString::fromLatin1(readBytes(path)).contains(test);
              });
}

void TaskType::addTo(Json &tiling) const
{
    static const QRegularExpression suffix("[uUlL]+$");
    QString type = !m_usesCube ? "AIV" : m_usesVector ? "AIC_1_2" : "AIC_ONLY";
    if (const auto usual = m_declared.find("default"); usual != m_declared.end())
        type = usual->second;
    for (const auto &[key, declared] : m_declared) {
        if (bool isNumber = false;
            QString(key).remove(suffix).toULongLong(&isNumber, 0) == tiling.at("key") && isNumber)
            type = declared;
    }
    const bool hasCube = type.contains("AIC_");
    tiling["cubes_per_block"] = hasCube ? 1 : 0;
    tiling["vectors_per_block"] = !hasCube || type.endsWith("_1_1") ? 1 : type.endsWith("_1_2") ? 2 : 0;
}

} // namespace oplab
