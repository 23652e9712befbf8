// The parts of a new case, in the form that a case file holds them.
#pragma once

#include "signature.h"
#include "tensor/shape.h"

namespace oplab {

/// The format and the type of an optional tensor that is left out.
inline const QString leftOut = QStringLiteral("UNDEFINED");

/// `position` is the tensor's place in a dynamic input or output.
Json tensorObject(const Signature::Tensor &tensor, std::size_t position, const QStringList &formats,
                  const QStringList &types, const Shape &shape);

/// Says how to draw each input that has neither a value nor been left out. An attribute has its value in
/// `attributeValues`, else its default; with neither it is null if required, and else left out.
Json caseObject(const QString &name, const Signature &signature, Json inputs, const Json &outputs,
                const Json &attributeValues);

} // namespace oplab
