#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>

namespace cubewright::testing {

struct DiskCall {
    /// `Open`, `Close` and `AskToWrite` are about writing. `Read` opens a file only to read it.
    enum class Kind : std::uint8_t {
        Read,
        AskToWrite,
        Open,
        Write,
        Sync,
        SyncFolder,
        Close,
        Rename,
        Link,
        Remove,
        MakeFolder
    };

    Kind kind;
    std::string path;

    bool changesDisk() const { return kind > Kind::AskToWrite; }
};

/// While it lives, a rule decides on this process's calls to the C library for paths inside one folder. It needs no
/// privileges, and holds for root too.
class FailingDisk {
public:
    /// Gives the errno for the call to fail with, or 0. It runs on the caller's thread, one at a time, and its own
    /// calls go through.
    using Rule = std::function<int(const DiskCall&)>;

    /// A longer write is cut to `mostBytesAtOnce`, so that its rest is another call.
    FailingDisk(const std::string& folder, Rule rule,
                std::size_t mostBytesAtOnce = std::numeric_limits<std::size_t>::max());
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();

    static int full(const DiskCall& call);
    static int readOnly(const DiskCall& call);
};

} // namespace cubewright::testing
