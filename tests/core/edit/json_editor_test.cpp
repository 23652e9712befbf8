#include "cases/case_document.h"
#include "edit/json_editor.h"
#include "support/error.h"
#include "test_support.h"

#include <QRegularExpression>

#include <rapidcheck.h>

namespace oplab {
namespace {

using Path = JsonEditor::Path;

QString applySplices(QString text, const JsonEditor &editor)
{
    for (const Splice &splice : editor.splices())
        text.replace(splice.position, splice.removed, splice.inserted);
    return text;
}

Json valuesOf(const QString &text)
{
    return CaseDocument({}, text).root();
}

QString edited(const QString &text, const std::function<void(JsonEditor &)> &edit)
{
    Json root = valuesOf(text);
    JsonEditor editor(text, root);
    edit(editor);
    QString result = applySplices(text, editor);
    EXPECT_EQ(valuesOf(result), root);
    return result;
}

TEST(JsonEditor, ChangesOnlyTheValue)
{
    const QString text = "[ {\"名\":1.50 ,\"😀\" : /* why */ 1e3,\n\t\"b\":NaN} ] // end";
    EXPECT_EQ(edited(text,
                     [](JsonEditor &editor) {
                         editor.set(Path("/0/😀"), {1, 2});
                     }),
              QString(text).replace("1e3", "[1, 2]"));
    EXPECT_EQ(edited(text, [](JsonEditor &editor) { editor.set(Path("/0/名"), 1.5); }), text);
}

TEST(JsonEditor, NewItemsTakeAfterTheirNeighbours)
{
    const auto addB = [](JsonEditor &editor) { editor.set(Path("/b"), 2); };
    EXPECT_EQ(edited(R"({"a": 1})", addB), R"({"a": 1, "b": 2})");
    EXPECT_EQ(edited("{\n\t\"a\": 1 // one\n}", addB), "{\n\t\"a\": 1, // one\n\t\"b\": 2\n}");
    EXPECT_EQ(edited(R"({"a": ""})", [](JsonEditor &editor) { editor.append(Path("/a"), 1); }), R"({"a": [1]})");
}

TEST(JsonEditor, RemovesEveryRepeatOfAKey)
{
    EXPECT_EQ(edited(R"({"a": 1, "b": 2, "a": 3})", [](JsonEditor &editor) { editor.set(Path("/a"), Json()); }),
              R"({"b": 2})");
}

TEST(JsonEditor, ACopyHasTheCommentsInsideTheOriginal)
{
    EXPECT_EQ(edited("[\n  // above\n  [1 /* in */] // after\n]",
                     [](JsonEditor &editor) { editor.duplicate(Path("/0")); }),
              "[\n  // above\n  [1 /* in */], // after\n  [1 /* in */]\n]");
}

TEST(JsonEditor, CommentsMoveWithTheirItems)
{
    EXPECT_EQ(edited("[\n  // about 1\n  1, // one\n  2 // two\n]",
                     [](JsonEditor &editor) { editor.swapWithNext(Path("/0")); }),
              "[\n  2, // two\n  // about 1\n  1 // one\n]");
}

TEST(JsonEditor, RefusesValuesOfAnotherKind)
{
    const QString text = R"([{"a": 5, "list": [1]}])";
    const auto refuseAll = [](JsonEditor &editor) {
        EXPECT_THROW(editor.set(Path("/0/a/b"), 1), Error);
        EXPECT_THROW(editor.set(Path("/1/a"), 1), Error);
        EXPECT_THROW(editor.set(Path("/0/list/name"), 1), Error);
        EXPECT_THROW(editor.append(Path("/0/a"), 1), Error);
        EXPECT_THROW(editor.append(Path("/0/list/name"), 1), Error);
        EXPECT_THROW(editor.duplicate(Path("/0/a")), Error);
        EXPECT_THROW(editor.duplicate(Path("/5/0")), Error);
        EXPECT_THROW(editor.swapWithNext(Path("/0")), Error);
    };
    EXPECT_EQ(edited(text, refuseAll), text);
}

std::size_t below(std::size_t count)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

template <typename List>
auto anyOf(const List &list)
{
    return list[static_cast<qsizetype>(below(list.size()))];
}

/// Writes JSON as nobody should: numbered comments and any spacing between any two tokens.
class OddWriter
{
public:
    QString document() { return gap() + container(0) + gap(); }

    QString value(int depth)
    {
        static const QStringList scalars = {"1",        "-2.50", "1e3",           "true",      "NaN",
                                            R"("名😀")", R"("")", R"("// \" ,]")", R"("/* \\")"};
        return depth < 3 && below(2) == 0 ? container(depth) : anyOf(scalars);
    }

private:
    QString container(int depth)
    {
        static const QStringList keys = {R"("a")", R"("b")", R"("c/~")", R"("\u0064")", R"("键")", R"("0")"};
        const bool isObject = below(2) == 0;
        QStringList items;
        for (std::size_t count = below(4); count > 0; --count)
            items << gap() + (isObject ? anyOf(keys) + gap() + u':' + gap() : QString()) + value(depth + 1) + gap();
        return (isObject ? u'{' : u'[') + (items.isEmpty() ? gap() : items.join(u',')) + (isObject ? u'}' : u']');
    }

    QString gap()
    {
        static const QStringList pieces = {
            " ", "\n", "\n  ", "\n\t", "// <%1> \", ] /*\n", "/* <%1> é // */", "/* <%1>\n }, */"};
        QString text;
        for (std::size_t count = below(3); count > 0; --count)
            text += anyOf(pieces).replace("%1", QString::number(++m_comments));
        return text;
    }

    int m_comments = 0;
};

void collectContainers(const Json &value, const Path &path, std::vector<Path> &paths)
{
    if (!value.is_structured())
        return;
    paths.push_back(path);
    for (const auto &item : value.items())
        collectContainers(item.value(), path / item.key(), paths);
}

QStringList commentsIn(const QString &text)
{
    static const QRegularExpression number(R"(<\d+>)");
    QStringList comments;
    for (const QRegularExpressionMatch &match : number.globalMatch(text))
        comments << match.captured();
    return comments;
}

/// Where a container's items of this name lie in the text, from the key to the end of the value.
std::vector<JsonScanner::Span> spansOf(const std::string &text, const Path &path)
{
    JsonScanner scanner(text);
    if (path.empty())
        return {scanner.scanWholeValue()};
    const Path parent = path.parent_pointer();
    scanner = JsonScanner(text, spansOf(text, parent).back().begin);
    if (scanner.peek() == '"') {
        scanner.scanToken();
        scanner.take(':');
    }
    const bool isObject = scanner.take('{') || !scanner.take('[');
    std::vector<JsonScanner::Span> spans;
    for (int index = 0; scanner.peek() != '}' && scanner.peek() != ']'; ++index, scanner.take(',')) {
        const std::size_t begin = scanner.position();
        const Json name = isObject ? Json::parse(scanner.textOf(scanner.scanToken())) : Json(std::to_string(index));
        scanner.take(':');
        if (const std::size_t end = scanner.scanWholeValue().end; name == path.back())
            spans.push_back({begin, end});
    }
    return spans;
}

/// Makes one edit with `editor` and the same with plain values. Gives the item whose own comments may go.
std::optional<Path> editAtRandom(JsonEditor &editor, Json &expected)
{
    std::vector<Path> containers;
    collectContainers(expected, Path(), containers);
    const Path parent = anyOf(containers);
    Json &values = expected[parent];
    const Json value = valuesOf(OddWriter().value(2));
    const std::size_t action = values.empty() ? 0 : below(values.is_array() ? 5 : 3);
    if (action == 0 && values.is_array()) {
        editor.append(parent, value);
        values.push_back(value);
        return std::nullopt;
    }
    const auto index = static_cast<std::ptrdiff_t>(action == 0 ? 0 : below(values.size()));
    const auto item = std::next(values.begin(), index);
    const Path path = parent / (action == 0 ? "new" : values.is_array() ? std::to_string(index) : item.key());
    if (action <= 1) {
        editor.set(path, value);
        expected[path] = value;
    } else if (action == 2) {
        editor.remove(path);
        values.erase(item);
    } else if (action == 3 || std::next(item) == values.end()) {
        editor.duplicate(path);
        values.insert(item, Json(*item));
    } else {
        editor.swapWithNext(path);
        std::iter_swap(item, std::next(item));
    }
    return action <= 2 ? std::optional(path) : std::nullopt;
}

TEST(JsonEditor, AnyEditsKeepTextAndValuesInStepAndOtherCommentsInPlace)
{
    EXPECT_TRUE(rc::check([] {
        const QString original = OddWriter().document();
        Json root = valuesOf(original);
        RC_ASSERT(root.is_structured());
        Json expected = root;
        JsonEditor editor(original, root);
        for (int step = 0; step < 6; ++step) {
            const std::string before = applySplices(original, editor).toStdString();
            std::string untouched = before;
            if (const std::optional<Path> replaced = editAtRandom(editor, expected)) {
                for (const auto [begin, end] : spansOf(before, *replaced))
                    untouched.replace(begin, end - begin, end - begin, ' ');
            }
            const QString after = applySplices(original, editor);
            RC_LOG() << before << "\nbecame\n" << after.toStdString() << '\n';
            RC_ASSERT(root.dump() == expected.dump());
            RC_ASSERT(nlohmann::json(valuesOf(after)).dump() == nlohmann::json(expected).dump());
            for (const QString &comment : commentsIn(QString::fromStdString(untouched)))
                RC_ASSERT(after.contains(comment));
        }
    }));
}

} // namespace
} // namespace oplab
