#pragma once

#include <string>

class QLineEdit;
class QString;

namespace cubewright {

/// Puts a deck's text into the field that edits it. `shown` differs from `stored` for a built-in name, which is
/// translated, but not under the hands of someone who has just typed it.
void presentName(QLineEdit& field, const std::string& stored, const QString& shown);

} // namespace cubewright
