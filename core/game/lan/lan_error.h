#pragma once

#include <QString>

#include <cstdint>

namespace cubewright {

struct LanError {
    enum class Cause : std::uint8_t {
        CannotListen,
        BadAddress,
        Unreachable,
        WrongCode,
        TooManyTries,
        GameFull,
        GameStarted,
        OtherVersion,
        BadMessage, ///< one side could not read the other
        TooFast,
        Replaced, ///< the seat was taken up again from elsewhere
        HostLeft,
        HostVanished
    };

    Cause cause = Cause::Unreachable;
    QString detail; ///< the address, or what the system said
};

} // namespace cubewright
