// Each fills in a part from one kind of file. What is wrong goes among the part's problems, or is thrown as Error.
#pragma once

#include "dump.h"
#include "tensor/tensor_file.h"
#include "trail.h"

namespace oplab {

void readDumpJson(const QString &path, DumpPart &part, const Cancellation &cancellation);
void readConstructJson(const QString &path, DumpPart &part, const Cancellation &cancellation);

/// What a tensor file's name says, or a row of statistic.csv.
struct TensorFileName
{
    QString node;
    QString opType;
    /// Tells two launches of one name apart.
    QString task;
    /// 0 if the name has none.
    std::uint64_t time = 0;
    bool isOutput = false;
    QString slot;
    QString format;
    QString typeName;

    /// Nothing for a file that the layouts do not have.
    static std::optional<TensorFileName> parse(const QString &name);
};

/// To the last node of that name and task, or to a new one if that has the slot already. `positions` is the
/// caller's to keep between calls.
void addToNode(DumpPart &part, std::map<QString, std::size_t> &positions, const TensorFileName &name,
               const DumpValue &value);

/// With the tensor files that lie beside it.
void readStatisticCsv(const QString &path, DumpPart &part, const Cancellation &cancellation);
/// `names` are in the part's data folder.
void readTensorFiles(const QStringList &names, DumpPart &part, const Cancellation &cancellation);
/// By the name on disk, each tensor file of a folder, through its mapping.csv if it has one.
std::map<QString, TensorFileName> tensorFilesIn(const QString &folder);

/// Gives a value the statistics of its file. False if it has none. Throws Error if the file is damaged.
bool measureTensor(DumpPart &part, DumpValue &value, const Cancellation &cancellation);

/// Nothing if the dump has no data for it, or only PyTorch's. Throws Error if the file is damaged.
std::optional<TensorFile> openTensor(const DumpPart &part, const DumpValue &value);

/// A part's stack.json.
class CallStacks
{
public:
    /// Empty if there is no such file.
    CallStacks(const QString &path, const Cancellation &cancellation);

    /// Innermost first.
    std::vector<StackFrame> of(std::string_view node) const;
    /// Empty if there is none.
    const QString &problem() const { return m_problem; }

private:
    class Reader;

    DumpPart m_texts;
    std::unordered_map<std::string_view, std::size_t> m_numbers;
    std::vector<std::vector<std::string_view>> m_stacks;
    QString m_problem;
};

} // namespace oplab
