#include "combinations.h"

#include "case_objects.h"

namespace oplab {
namespace {

using Tensor = Signature::Tensor;

QString entryAt(const QStringList &list, qsizetype column)
{
    return list.value(std::min(column, list.size() - 1));
}

/// Tensors that can take the same type usually must, so a set gives `leading` if it has it.
QString typeAt(const Tensor &tensor, qsizetype column, const QString &leading)
{
    if (tensor.types.isEmpty() || (tensor.anyOfTypes && tensor.types.contains(leading)))
        return leading;
    return tensor.anyOfTypes ? tensor.types[column % tensor.types.size()] : entryAt(tensor.types, column);
}

template <typename T>
void addOnce(std::vector<T> &list, const T &item)
{
    if (std::ranges::find(list, item) == list.end())
        list.push_back(item);
}

} // namespace

std::vector<Combination> combinationsOf(const std::vector<Tensor> &tensors)
{
    qsizetype columns = 1;
    QStringList leadingTypes;
    for (const Tensor &tensor : tensors) {
        columns = std::max({columns, tensor.types.size(), tensor.formats.size()});
        if (tensor.types.size() > leadingTypes.size() && tensor.types.front() != leftOut)
            leadingTypes = tensor.types;
    }
    std::vector<Combination> combinations;
    for (qsizetype column = 0; column < columns; ++column) {
        const QString leading = leadingTypes.isEmpty() ? "float" : entryAt(leadingTypes, column);
        Combination combination;
        for (const Tensor &tensor : tensors) {
            combination.types << typeAt(tensor, column, leading);
            combination.formats << (tensor.formats.isEmpty() ? "ND" : entryAt(tensor.formats, column));
        }
        addOnce(combinations, combination);
    }
    return combinations;
}

std::vector<CombinationGroup> groupCombinations(const std::vector<Combination> &combinations)
{
    std::vector<QStringList> typeRows;
    for (const Combination &combination : combinations)
        addOnce(typeRows, combination.types);

    std::vector<CombinationGroup> groups;
    for (const QStringList &types : typeRows) {
        std::vector<QStringList> formatRows;
        for (const Combination &combination : combinations) {
            if (combination.types == types)
                addOnce(formatRows, combination.formats);
        }
        const auto group = std::ranges::find_if(groups, [&](const CombinationGroup &candidate) {
            return std::ranges::is_permutation(candidate.formatRows, formatRows);
        });
        if (group != groups.end())
            group->typeRows.push_back(types);
        else
            groups.push_back({{types}, formatRows});
    }
    return groups;
}

} // namespace oplab
