#include "failing_disk.h"

#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace cubewright::testing {
namespace {

using enum DiskCall::Kind;

struct Setup {
    std::string folder;
    FailingDisk::Rule rule;
    std::size_t mostBytesAtOnce;
};

std::atomic<Setup*> setup = nullptr;
std::mutex guard;
thread_local bool isInRule = false;

bool isActive() {
    return setup != nullptr && !isInRule;
}

/// Sets errno if so.
bool fails(DiskCall::Kind kind, const char* name, std::size_t* bytes = nullptr) {
    if (!isActive())
        return false;
    const std::scoped_lock lock(guard);
    const Setup* const now = setup;
    std::error_code unknown;
    const std::string path = std::filesystem::absolute(name, unknown).lexically_normal();
    if (now == nullptr || !(path + '/').starts_with(now->folder))
        return false;
    if (bytes != nullptr)
        *bytes = std::min(*bytes, now->mostBytesAtOnce);
    isInRule = true;
    errno = now->rule({kind, path});
    isInRule = false;
    return errno != 0;
}

bool fails(DiskCall::Kind kind, int file, std::size_t* bytes = nullptr) {
    if (!isActive())
        return false;
    std::error_code unknown;
    const auto path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file), unknown);
    if (!path.is_absolute())
        return false;
    if ((fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return kind == Sync && fails(SyncFolder, path.c_str());
    return fails(kind, path.c_str(), bytes);
}

/// The C library's function, which the one of that name below hides.
template <auto& Hiding>
auto hidden(const char* name) {
    static const auto function = reinterpret_cast<decltype(&Hiding)>(dlsym(RTLD_NEXT, name));
    return function;
}

int openUnlessFailing(const char* path, int flags, va_list rest) {
    const bool makesFile = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = makesFile ? va_arg(rest, mode_t) : 0;
    return fails((flags & O_ACCMODE) == O_RDONLY ? Read : Open, path) ? -1 : openat(AT_FDCWD, path, flags, mode);
}

} // namespace

FailingDisk::FailingDisk(const std::string& folder, Rule rule, std::size_t mostBytesAtOnce) {
    setup = new Setup{std::filesystem::canonical(folder) / "", std::move(rule), mostBytesAtOnce};
}

FailingDisk::~FailingDisk() {
    const std::scoped_lock lock(guard);
    delete setup.exchange(nullptr);
}

int FailingDisk::full(const DiskCall& call) {
    return call.kind == Write ? ENOSPC : 0;
}

int FailingDisk::readOnly(const DiskCall& call) {
    return call.kind == Read || call.kind == Close ? 0 : EROFS;
}

// With C linkage, these are the global functions of their names.
extern "C" {

int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int file = openUnlessFailing(path, flags, rest);
    va_end(rest);
    return file;
}

[[gnu::alias("open")]] int open64(const char* path, int flags, ...);

int access(const char* path, int mode) noexcept {
    return (mode & W_OK) != 0 && fails(AskToWrite, path) ? -1 : hidden<::access>("access")(path, mode);
}

ssize_t write(int file, const void* bytes, size_t size) {
    return fails(Write, file, &size) ? -1 : hidden<::write>("write")(file, bytes, size);
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t place) {
    return fails(Write, file, &size) ? -1 : hidden<::pwrite64>("pwrite64")(file, bytes, size, place);
}

int fsync(int file) {
    return fails(Sync, file) ? -1 : hidden<::fsync>("fsync")(file);
}

int fdatasync(int file) {
    return fails(Sync, file) ? -1 : hidden<::fdatasync>("fdatasync")(file);
}

int close(int file) {
    // Linux frees the descriptor even when this fails.
    const int error = fails(Close, file) ? errno : 0;
    const int result = hidden<::close>("close")(file);
    if (error == 0)
        return result;
    errno = error;
    return -1;
}

int rename(const char* from, const char* to) noexcept {
    return fails(Rename, to) ? -1 : hidden<::rename>("rename")(from, to);
}

int link(const char* from, const char* to) noexcept {
    return fails(Link, to) ? -1 : hidden<::link>("link")(from, to);
}

int unlink(const char* path) noexcept {
    return fails(Remove, path) ? -1 : hidden<::unlink>("unlink")(path);
}

int mkdir(const char* path, mode_t mode) noexcept {
    return fails(MakeFolder, path) ? -1 : hidden<::mkdir>("mkdir")(path, mode);
}

} // extern "C"

} // namespace cubewright::testing
