#pragma once

#include "base/support/result.h"
#include "twisty/state/cubies.h"
#include "twisty/state/error.h"

#include <QString>

#include <vector>

namespace cubewright::twisty {

struct CubeList {
    std::vector<Result<Cubies, Error>> states; ///< an error's place counts from the start of its line
    std::vector<int> lines;                    ///< where each starts, from 1
};

/// A state or a scramble on each line, or a table with a column of them. A state may also take several lines.
/// Blank lines, comments and headings are skipped.
CubeList readCubeList(QString text);

} // namespace cubewright::twisty
