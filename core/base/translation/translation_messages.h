#pragma once

#include "base/translation/translation_file.h"

namespace cubewright {

/// Reads a translator's .ts or .qm file, or says where and why it cannot be used.
Result<Translation, QString> loadTranslation(const QString& path);
QString sentence(const TranslationFlaw& flaw);

} // namespace cubewright
