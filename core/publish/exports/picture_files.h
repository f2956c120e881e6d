#pragma once

#include "publish/print/print_run.h"

#include <QByteArray>

// A page as the bytes of a file, which bears `madeByMark`.

namespace cubewright {

QByteArray pngOf(const PrintedPage& page, double pixelsPerMm);
/// In millimetres, with text as text.
QByteArray svgOf(const PrintedPage& page);

} // namespace cubewright
