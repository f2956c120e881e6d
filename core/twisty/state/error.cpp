#include "twisty/state/error.h"

namespace cubewright::twisty {

const char* Error::code() const {
    using enum Cause;
    if (cause < TooFewStickers)
        return "INVALID_INPUT";
    if (cause > TooFewStickers && cause <= Unreachable)
        return "UNSOLVABLE_STATE";
    switch (cause) {
    case TooFewStickers:
        return "INCOMPLETE_STATE";
    case Timeout:
        return "TIMEOUT";
    case MaxMovesExceeded:
        return "MAX_MOVES_EXCEEDED";
    case Cancelled:
        return "CANCELLED";
    case WorkerError:
        return "WORKER_ERROR";
    case OutOfMemory:
        return "OUT_OF_MEMORY";
    default:
        return "ALGORITHM_FAILURE";
    }
}

} // namespace cubewright::twisty
