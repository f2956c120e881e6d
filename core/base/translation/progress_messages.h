#pragma once

#include <QString>

#include <chrono>

namespace cubewright {

/// "About 3 minutes left", from the share that is done. Empty for a job that is too young to tell.
QString timeLeft(std::chrono::milliseconds elapsed, double share);

} // namespace cubewright
