#pragma once

#include <QByteArray>
#include <QString>

namespace cubewright {

/// In hexadecimal.
QByteArray sha256Of(const QByteArray& bytes);
/// Empty unless it is a regular file that can be read.
QByteArray sha256OfFile(const QString& path);

} // namespace cubewright
