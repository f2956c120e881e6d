#pragma once

#include <QString>

#include <cstdint>
#include <string>

namespace cubewright {

/// Why a file cannot be read or written, whatever it is meant to hold.
struct DiskError {
    enum class Cause : std::uint8_t { NotFound, NotAFile, Unreadable, Unwritable, OtherKind, TooLarge, NotUnicode };

    Cause cause = Cause::Unreadable;
    std::string text;   ///< what the system said, or the ending that is wanted
    std::string folder; ///< if it is to blame, and not the file
    double mostMebibytes = 0;
    QString path;

    /// Its kind in reports, which is never translated.
    const char* code() const {
        if (cause == Cause::TooLarge)
            return "LIMIT_EXCEEDED";
        if (cause == Cause::NotUnicode)
            return "INVALID_INPUT";
        return cause == Cause::NotFound ? "NOT_FOUND" : "FILE_ERROR";
    }
};

} // namespace cubewright
