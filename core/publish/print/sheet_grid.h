#pragma once

#include "deck/model/deck.h"

#include <QRectF>
#include <QTransform>

namespace cubewright {

/// Where cards of one size lie on a sheet: edge to edge in its middle, so that one cut serves two.
struct SheetGrid {
    SizeMm page;
    SizeMm unit; ///< a card, or a front and its back side by side
    /// From a unit's own millimetres to the page's. Most lie upright, and a strip at one side may be turned.
    std::vector<QTransform> places;

    QRectF rectOf(std::size_t place) const { return places[place].mapRect(QRectF(0, 0, unit.width, unit.height)); }
    /// Around all places.
    QRectF block() const;
};

/// With the paper turned the way that holds more. `room` is the part of the upright paper that may be used.
SheetGrid fullestGrid(SizeMm unit, SizeMm paper, SizeMm room);

} // namespace cubewright
