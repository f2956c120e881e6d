#pragma once

#include "failing_disk.h"
#include "support/scratch.h"

#include <QMap>

#include <optional>

namespace cubewright::testing {

/// The bytes of everything below the folder, hidden or not, by its path from there.
QMap<QString, QByteArray> treeOf(const QString& folder);

/// Runs `work`, and fails only its call to the disk of this number, counted from 0. Gives that call, if it came to it.
std::optional<DiskCall> failCall(const Scratch& scratch, int number, int error, const std::function<void()>& work);

} // namespace cubewright::testing
