#pragma once

#include <cstdint>
#include <string_view>

namespace cubewright {

/// What the reader does with an unknown field that nearly has the name of a known one that is absent.
enum class NearMisses : std::uint8_t {
    Refuse,
    Keep,  ///< as an unknown field, for a program that goes on to offer the repair
    Repair ///< read it as the known one
};

/// Equal but for capitals, spaces and one slip of the fingers, or two in a long name.
bool isNearMiss(std::string_view given, std::string_view known);

} // namespace cubewright
