#pragma once

#include "base/translation/languages.h"

namespace cubewright {

/// Gives the application this language for its texts, for Qt's own and for numbers, and tells it of the change. Jobs
/// may be running. Call it on the main thread.
void speak(const Language& language);

/// The user's own locale, whatever is spoken. Paper, units and spreadsheets go by it.
QLocale homeLocale();

} // namespace cubewright
