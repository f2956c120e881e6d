#pragma once

#include <QString>

#include <cstddef>
#include <cstdio>

namespace cubewright::platform {

bool isTerminal(std::FILE* stream);
/// The name under which standard input opens as a file.
QString standardInputPath();
/// Empty if it is not known.
QString loginName();
/// Only a hint, which the system may ignore.
void askForHugePages(void* start, std::size_t bytes);

} // namespace cubewright::platform
