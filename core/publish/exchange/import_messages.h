#pragma once

#include <QString>

namespace cubewright {

struct Import;
struct ImportNote;

/// Names the problem, and says why it was refused or how its card differs.
QString sentence(const ImportNote& note);
/// How much of the file was imported.
QString summaryOf(const Import& made);

} // namespace cubewright
