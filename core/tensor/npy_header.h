#pragma once

#include "data_type.h"
#include "shape.h"

#include <QFile>

namespace oplab {

struct NpyHeader
{
    DataType type = DataType::Float32;
    Shape shape;
    bool isBigEndian = false;
    bool isColumnMajor = false;
    qint64 dataOffset = 0;
};

/// Nothing if the file does not begin as a .npy file does. Throws Error if it does and cannot be read.
std::optional<NpyHeader> readNpyHeader(QFile &file);

} // namespace oplab
