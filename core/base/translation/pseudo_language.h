#pragma once

#include "base/translation/languages.h"

namespace cubewright {

/// English with accents, doubled vowels and brackets, from right to left. A text without accents was not translated,
/// and one that lacks a bracket is clipped.
Language pseudoLanguage();

} // namespace cubewright
