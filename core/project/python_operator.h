// Where a TBE operator's Python lies. Nothing here runs it.
#pragma once

#include <QStringList>

namespace oplab {

/// The folders of a project that hold `impl`. In a library, `testPath` says which of its operators is meant.
QStringList implementationRoots(const QString &root, const QString &testPath = {});

struct PythonOperator
{
    QString path;
    /// Such as impl.dynamic.add.
    QString module;
    /// Empty if the project's .ini does not name it.
    QString function;
};

/// `isDynamic` prefers impl/dynamic. Throws Error if there is none.
PythonOperator findPythonOperator(const QString &root, const QString &op, bool isDynamic);

} // namespace oplab
