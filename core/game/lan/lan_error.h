#pragma once

#include <QString>

#include <cstdint>

namespace cubewright {

struct LanError {
    enum class Cause : std::uint8_t {
        CannotListen,
        CannotEncrypt, ///< this computer lacks TLS
        BadAddress,
        Unreachable,
        PlainHost, ///< it took the connection, but did not answer in TLS
        WrongCode,
        TooManyTries,
        GameFull,
        GameStarted,
        Refused, ///< by the host, who was asked for a seat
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
