#pragma once

#include "base/support/result.h"
#include "twisty/state/cubies.h"
#include "twisty/state/error.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

namespace cubewright::twisty {

/// What the network makes of a state.
struct Opinion {
    std::array<float, moveCount> logits{}; ///< that each move leads towards the solved cube
    std::optional<float> distance;         ///< in moves; a model need not give it
};

/// Several threads may ask it at once.
class Network {
public:
    virtual ~Network() = default;

    /// Fills in an opinion for each state, or fails with `BadModel`, as it may also do after a stop.
    virtual std::optional<Error> judge(std::span<const Cubies> states, std::span<Opinion> opinions,
                                       const std::stop_token& stop) const = 0;
};

/// An ONNX file, or the built-in model if the path is empty. Fails with `NoRuntime` or `BadModel`.
Result<std::shared_ptr<const Network>, Error> loadNetwork(const std::string& path);

} // namespace cubewright::twisty
