// Where unit tests lie, by their names alone. Nothing here opens a file.
#pragma once

#include <QStringList>

#include <optional>

namespace oplab {

enum class UnitTestType : std::uint8_t { Implementation, Prototype, Tiling, AiCpu };

/// In the order of the enumeration. A run configuration has them with "ut_" in front.
inline const QStringList unitTestTypeNames = {"impl", "proto", "tiling", "aicpu"};

inline QString configurationNameOf(UnitTestType type)
{
    return "ut_" + unitTestTypeNames[static_cast<int>(type)];
}

/// The reverse of configurationNameOf().
std::optional<UnitTestType> unitTestTypeNamed(const QString &configurationName);

/// Nothing for a file that is not named as a test.
std::optional<UnitTestType> unitTestTypeOf(const QString &path);

/// Such as "add" for test_add_impl.py.
QString operatorOfTest(const QString &path);

/// By the name of the file or of its folder. Every test is one of no `op`.
bool isTestOf(const QString &op, const QString &path);

/// `path` itself if it is a file, and else those at any depth, in order. With `op`, only that operator's.
QStringList findUnitTests(const QString &path, UnitTestType type, const QString &op = {});

/// The project that a test file or folder belongs to. Empty if there is none.
QString projectOfTests(const QString &path);

/// Such as "conv2_d" for Conv2D, as the vendor's tools spell it.
QString snakeCase(const QString &op);

/// Whether two spellings, such as AddCustom and add_custom, name one operator.
bool isSameOperator(const QString &one, const QString &other);

} // namespace oplab
