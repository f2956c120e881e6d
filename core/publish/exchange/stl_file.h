#pragma once

#include "publish/exchange/solid.h"

#include <QByteArray>

namespace cubewright {

/// A piece as binary STL in millimetres, lying flat on the printer's bed, z = 0. Not for drafts.
QByteArray stlOf(const Cells& piece, const SolidOptions& options);

} // namespace cubewright
