#pragma once

#include <nlohmann/json.hpp>

#include <QByteArray>

namespace cubewright {

using Json = nlohmann::json;

/// Throws a FileError with the line if the text is broken, nests too deeply, or has a field twice in one object.
Json parseJson(const QByteArray& bytes);
/// With a space after each comma and colon.
std::string onOneLine(const Json& value);

} // namespace cubewright
