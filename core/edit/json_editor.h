#pragma once

#include "support/json.h"

#include <vector>

namespace oplab {

/// Replaces part of a text. Positions count UTF-16 units, as QString does.
struct Splice
{
    qsizetype position = 0;
    qsizetype removed = 0;
    QString inserted;
};

/// Changes JSON text in place, and its values alike. Whatever an edit is not about stays as it was typed:
/// comments, order, spacing and the spelling of numbers. New items take after their neighbours.
class JsonEditor
{
public:
    using Path = Json::json_pointer;

    /// `root` must be what `text` parses to, and lines must end in a line feed alone.
    JsonEditor(const QString &text, Json &root) : m_text(text.toStdString()), m_root(root) {}

    const Json &root() const { return m_root; }
    /// To apply in order.
    const std::vector<Splice> &splices() const { return m_splices; }

    // Each throws Error, and changes nothing, if what it should edit is not there or is of another kind.

    /// Adds the member if its object lacks it. Null removes it.
    void set(const Path &path, const Json &value);
    void remove(const Path &path);
    /// Makes the list if its object lacks it.
    void append(const Path &list, const Json &value);
    /// The copy follows the original, and has the comments that are inside it.
    void duplicate(const Path &item);
    /// Comments above an item, or after it on its line, go with it.
    void swapWithNext(const Path &item);

private:
    struct Item;
    struct Container;

    Container containerAt(const Path &path) const;
    void addItem(const Container &container, std::size_t after, const std::string &text);
    void removeItem(const Container &container, std::size_t index);
    std::string indentAt(std::size_t offset) const;
    std::string indentStep() const;
    std::string indentOfNewItem(const Container &container) const;
    bool startsLine(std::size_t offset) const;
    std::size_t pastCommentsOnLine(std::size_t offset) const;
    void splice(std::size_t begin, std::size_t end, const std::string &inserted);

    std::string m_text;
    Json &m_root;
    std::vector<Splice> m_splices;
};

} // namespace oplab
