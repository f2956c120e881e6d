#include "base/platform/disk.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace cubewright::platform {
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Failures do not count: only root may give a file away, and some file systems have no permissions.
void copyRights(int file, const struct stat& model) {
    if (fchown(file, model.st_uid, model.st_gid) != 0)
        std::ignore = fchown(file, static_cast<uid_t>(-1), model.st_gid);
    fchmod(file, model.st_mode & ACCESSPERMS);
}

std::error_code fill(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        if (const ssize_t written = write(file, bytes.data(), bytes.size()); written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            return lastError();
    }
    // A network drive may tell only now that it is full. The two exceptions mean that it cannot sync at all.
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP ? std::error_code() : lastError();
}

} // namespace

std::error_code writeNewFile(const std::filesystem::path& path, std::string_view bytes,
                             const std::filesystem::path& model) {
    struct stat rights{};
    const bool hasModel = stat(model.c_str(), &rights) == 0;
    const int file =
        open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, hasModel ? S_IRUSR | S_IWUSR : DEFFILEMODE);
    if (file < 0)
        return lastError();
    if (hasModel)
        copyRights(file, rights);
    const std::error_code error = fill(file, bytes);
    return close(file) == 0 || error ? error : lastError();
}

void syncFolder(const std::filesystem::path& folder) {
    if (const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

bool isRunning(int processId) {
    return kill(processId, 0) == 0 || errno != ESRCH;
}

} // namespace cubewright::platform
