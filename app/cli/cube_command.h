#pragma once

#include "command.h"
#include "twisty/state/cubies.h"
#include "twisty/state/error.h"

namespace cubewright::cli {

class CubeCommand : public Command {
public:
    bool takesDeck() const override { return false; }
};

/// With its place in the typed text, and the facelets at fault.
Outcome failureOf(const twisty::Error& error);
Json movesJson(std::span<const twisty::Move> moves);
/// The unfolded cube, for `Outcome::picture`: in colour on a terminal, unless NO_COLOR is set.
QString netOf(const twisty::Cubies& state);

/// Unlike `Arguments::addText` it takes an empty text, which means no moves or no stickers.
void addTypedText(Arguments& arguments, const Arguments::Option& option, std::optional<std::string>& value);
/// The ids of the solvers.
QStringList algorithmIds();

} // namespace cubewright::cli
