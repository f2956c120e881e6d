#pragma once

#include <filesystem>
#include <string_view>

namespace cubewright::platform {

/// Makes a file that must not exist yet, and returns once the disk has all of it. If `model` exists, the file gets
/// its permissions and, as far as the user may give them, its owner and group.
std::error_code writeNewFile(const std::filesystem::path& path, std::string_view bytes,
                             const std::filesystem::path& model);
/// Makes a renaming in the folder outlast a power cut, where the file system can.
void syncFolder(const std::filesystem::path& folder);
bool isRunning(int processId);

} // namespace cubewright::platform
