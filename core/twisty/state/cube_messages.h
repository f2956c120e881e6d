#pragma once

#include "twisty/state/solution.h"

#include <QString>

namespace cubewright::twisty {

/// The cause, with its place.
QString sentence(const Error& error);
/// What to try next.
QString advice(const Error& error);
/// Both.
QString message(const Error& error);

/// "Turn the top face clockwise by 90°"
QString sentence(Move move);
QString sentence(Turn turn);

/// Why another solver answered, and what is proven of the length. Empty if there is nothing to say.
QString remark(const Solution& solution);

/// "810 MB"
QString tableSize(std::size_t bytes);

QString nameOf(Complexity complexity);
QString nameOf(StageKind kind);
/// "Top", "Right", ...
QString nameOf(Face face);

} // namespace cubewright::twisty
