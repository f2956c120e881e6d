#pragma once

#include <QString>

#include <string>

namespace cubewright {

/// What a job threw: nothing that its input is to blame for.
struct Failure {
    /// Memory ran out, or a thread could not be started.
    bool lacksMemory = false;
    std::string text; ///< of any other exception

    /// The exception that is being handled.
    static Failure caught();
    /// Its kind in reports, which is never translated.
    const char* code() const { return lacksMemory ? "OUT_OF_MEMORY" : "WORKER_ERROR"; }
};

QString sentence(const Failure& failure);

} // namespace cubewright
