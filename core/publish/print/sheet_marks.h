#pragma once

#include "publish/print/sheet_grid.h"

class QPainter;

// What stands around the cards of a sheet, of which the first `filled` places hold one.

namespace cubewright {

inline constexpr double marginRulerLength = 50;

void paintCropMarks(QPainter& painter, const SheetGrid& grid, std::size_t filled);
/// `fold` is in a unit's own millimetres.
void paintFoldMarks(QPainter& painter, const SheetGrid& grid, std::size_t filled, const QLineF& fold);
/// One along each axis, because a printer can scale one alone.
void paintMarginRulers(QPainter& painter, const SheetGrid& grid, const QString& note);
void paintHeadNote(QPainter& painter, const SheetGrid& grid, const QString& note);

} // namespace cubewright
