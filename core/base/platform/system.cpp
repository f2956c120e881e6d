#include "base/platform/system.h"

#include <sys/mman.h>
#include <unistd.h>

namespace cubewright::platform {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

QString standardInputPath() {
    return QStringLiteral("/dev/stdin");
}

QString loginName() {
    return qEnvironmentVariable("USER");
}

void askForHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace cubewright::platform
