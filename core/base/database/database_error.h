#pragma once

#include <QString>

#include <cstdint>

namespace cubewright {

/// Why a database cannot be used. Its file is as it was.
struct DatabaseError {
    enum class Cause : std::uint8_t {
        NoDriver,
        CannotOpen,
        Locked,
        Damaged,
        Foreign,
        LaterVersion,
        Unwritable,
        Refused
    };

    Cause cause = Cause::CannotOpen;
    QString path;
    QString detail; ///< what SQLite said
};

} // namespace cubewright
