#include "input_data.h"

#include "support/files.h"
#include "tensor/element.h"
#include "tensor/random.h"

namespace oplab {

void writeInput(const SubCase &subCase, std::size_t index, std::uint64_t seed, const QString &path,
                const Cancellation &cancellation)
{
    const TensorDescription &input = subCase.inputs[index];
    const DataType type = input.type.value();
    if (input.valueFile) {
        copyFile(input.valueFile->path, path);
    } else if (input.values) {
        QByteArray bytes(static_cast<qsizetype>(input.bytes()), '\0');
        for (auto *element = reinterpret_cast<std::byte *>(bytes.data()); const long double value : *input.values)
            encodeElement(type, value, std::exchange(element, element + byteSize(type)));
        writeAtomically(path, bytes);
    } else {
        generateTensor({type, elementCount(input.shape), input.distribution, input.range,
                        RandomStream::keyFor(seed, subCase.name, index)},
                       path, cancellation);
    }
}

} // namespace oplab
