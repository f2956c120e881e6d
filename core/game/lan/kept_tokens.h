#pragma once

#include "game/lan/guest_session.h"

// A guest's tokens, in files that only the user can read, so that a seat outlasts the studio. Each is found by the
// code and the name, since two studios of one user may sit in one game.

namespace cubewright::lan {

QString tokenFolder();
/// Empty if there is none.
QString keptToken(const Invitation& invitation);
/// Also removes those of past games. If it fails, the guest has to ask the host after a restart.
void keepToken(const Invitation& invitation, const QString& token);

} // namespace cubewright::lan
