#pragma once

#include "game/statistics/chart_content.h"

#include <QImage>

namespace cubewright {

/// The whole chart, dark on white, under its title and a line that says what it is about.
QImage pictureOf(const ChartContent& content, const QString& subject);

} // namespace cubewright
