#pragma once

#include "case_document.h"

#include <QStringList>

namespace oplab {

/// Thrown, after the problem is recorded, to give up on the tensor, attribute or case being read.
struct InvalidField : std::exception
{
};

/// A value in a case file that knows its line, and reads itself with a message for each way to be wrong.
class Field
{
public:
    Field(const Json &value, std::string path, const CaseDocument &document, std::vector<Finding> &problems)
        : m_value(&value), m_path(std::move(path)), m_document(&document), m_problems(&problems)
    {}

    const Json &json() const { return *m_value; }
    const std::string &path() const { return m_path; }
    SourceLocation location() const { return m_document->locate(m_path); }
    /// Of the member that this is, or lies in.
    QString key() const;

    /// A missing member is a null field, located at this object.
    Field operator[](const char *key) const;
    Field required(const char *key) const;
    /// False for a missing member, null and "", which all mean "not set" in case files.
    explicit operator bool() const { return !m_value->is_null() && *m_value != ""; }
    bool isFuzz() const { return *m_value == "fuzz"; }
    /// Set, and not left to a fuzz function.
    bool isGiven() const { return *this && !isFuzz(); }
    bool isEmptyList() const { return m_value->is_array() && m_value->empty(); }

    std::vector<Field> items() const;
    /// The choices of a key that takes one value or a list of them. `depth` is how many lists deep one value is.
    std::vector<Field> choices(int depth) const;

    /// Without blanks around it.
    QString text() const;
    /// Also takes "nan", "inf" and the like as strings.
    double number() const;
    std::int64_t integer() const;
    bool boolean() const;
    /// The index of this text among `names`, in any letter case.
    qsizetype oneOf(const QStringList &names, const QString &what) const;

    /// Requires an object, and warns about each key that is in neither list.
    void checkKeys(const QStringList &known, const QStringList &ignored = {}) const;

    void warn(const QString &message) const;
    [[noreturn]] void fail(const QString &message) const;

private:
    const Json *m_value;
    std::string m_path;
    const CaseDocument *m_document;
    std::vector<Finding> *m_problems;
};

/// The number that "nan", "inf", "-Infinity" and the like stand for.
std::optional<double> nonFiniteNumber(const Json &value);

} // namespace oplab
