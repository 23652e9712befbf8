#include "formats.h"
#include "support/tr.h"
#include "tensor_choices.h"

namespace oplab {
namespace {

bool isDynamic(const Shape &shape)
{
    return std::ranges::any_of(shape, [](std::int64_t size) { return size < 0; });
}

QStringList readNames(const Field &field, const QStringList &known, const QString &what)
{
    if (field.isFuzz())
        return {"fuzz"};
    QStringList names;
    for (const Field &choice : field.choices(0))
        names << known[choice.oneOf(known, what)];
    return names;
}

std::vector<Shape> readShapes(const Field &field, std::int64_t smallestSize)
{
    if (field.isFuzz())
        return {Shape()};
    std::vector<Shape> shapes;
    for (const Field &choice : field.choices(1)) {
        if (choice.json().size() > rankLimit)
            choice.fail(Tr::tr("A shape may have up to %1 dimensions.", rankLimit));
        Shape &shape = shapes.emplace_back();
        for (const Field &size : choice.items()) {
            if (shape.emplace_back(size.integer()) < smallestSize)
                size.fail(Tr::tr("The sizes in \"%1\" must be %2 or more.", field.key(), smallestSize));
        }
    }
    return shapes;
}

bool fitsDynamicShape(const Shape &typical, const Shape &dynamic)
{
    return std::ranges::count(dynamic, -2) > 0
           || std::ranges::equal(typical, dynamic, [](std::int64_t size, std::int64_t wanted) {
                  return wanted == -1 || size == wanted;
              });
}

void readTypicalShapes(const Field &tensor, TensorChoices &choices)
{
    const Field field = tensor["typical_shape"];
    if (!field)
        tensor["shape"].fail(Tr::tr("A shape with -1 or -2 needs a \"typical_shape\" to make data with."));
    const std::vector<Shape> typical = readShapes(field, 0);
    choices.hasSeveralTypicalShapes = typical.size() > 1;
    // Either every shape has a typical one, or the dynamic ones alone do; the last serves any that are left.
    std::size_t next = 0;
    for (TensorChoices::ShapeChoice &shape : choices.shapes) {
        if (isDynamic(shape.declared)) {
            shape.concrete = typical[std::min(next, typical.size() - 1)];
            if (!field.isFuzz() && !fitsDynamicShape(shape.concrete, shape.declared))
                field.warn(Tr::tr("The typical shape %1 does not fit the shape %2.", shapeText(shape.concrete),
                                  shapeText(shape.declared)));
        }
        next += isDynamic(shape.declared) || typical.size() == choices.shapes.size() ? 1 : 0;
    }

    if (const Field range = tensor["shape_range"]; range.isGiven() && !range.isEmptyList()) {
        for (const Field &pair : range.choices(1)) {
            const std::vector<Field> bounds = pair.items();
            if (bounds.size() != 2 || (bounds[0].integer() > bounds[1].integer() && bounds[1].integer() != -1))
                pair.fail(Tr::tr("Each \"shape_range\" is [low, high] with low <= high, or -1 for no bound."));
        }
        choices.common.shapeRange = range.json();
    }
}

void readOriginalLayout(const Field &tensor, TensorChoices &choices)
{
    const Field format = tensor["ori_format"];
    const Field shape = tensor["ori_shape"];
    if (static_cast<bool>(format) != static_cast<bool>(shape))
        (format ? format : shape)
            .fail(Tr::tr("\"ori_format\" and \"ori_shape\" go together: give both or neither."));
    if (!format)
        return;
    choices.originalFormats = readNames(format, formatNames(), Tr::tr("format"));
    const std::vector<Shape> shapes = readShapes(shape, -2);
    if (choices.originalFormats.size() != choices.formats.size())
        format.fail(Tr::tr("\"ori_format\" needs as many entries as \"format\"."));
    if (shapes.size() != choices.shapes.size())
        shape.fail(Tr::tr("\"ori_shape\" needs as many entries as \"shape\"."));
    for (std::size_t index = 0; index < shapes.size(); ++index)
        choices.shapes[index].original = shapes[index];
}

} // namespace

TensorChoices readTensor(const Field &tensor, bool isInput, CaseMode mode)
{
    tensor.checkKeys({"name", "format", "type", "shape", "ori_format", "ori_shape", "typical_shape", "shape_range",
                      "data_distribute", "value_range", "value", "is_const"},
                     {"user_value", "param_type", "param_name", "range", "sub_format"});
    TensorChoices choices;
    choices.common.location = tensor.location();
    choices.common.name = tensor["name"] ? tensor["name"].text() : QString();
    choices.formats = mode == CaseMode::MindSpore
                          ? QStringList{"ND"}
                          : readNames(tensor.required("format"), formatNames(), Tr::tr("format"));
    choices.types = readNames(tensor.required("type"),
                              dataTypeNames() << "UNDEFINED"
                                              << "RESERVED",
                              Tr::tr("type"));
    for (const Shape &shape : readShapes(tensor.required("shape"), -2))
        choices.shapes.push_back({shape, shape, {}});
    if (std::ranges::any_of(choices.shapes, isDynamic, &TensorChoices::ShapeChoice::declared))
        readTypicalShapes(tensor, choices);
    if (mode != CaseMode::MindSpore)
        readOriginalLayout(tensor, choices);
    if (isInput)
        readInputData(tensor, choices);
    return choices;
}

} // namespace oplab
