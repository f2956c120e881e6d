#pragma once

#include <QTemporaryDir>

namespace cubewright::testing {

QByteArray contentOf(const QString& path);
/// The path of the built `cubewright-cli`.
const char* cliProgram();

struct Finished {
    int status = -1; ///< also after a crash
    QByteArray out;
    QString error;
};

/// A folder that is removed at the end, to keep files and to run programs in.
class Scratch {
public:
    QString path(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }
    QString write(const char* name, const QByteArray& bytes) const;
    /// In English and without a display.
    Finished run(const char* program, const QByteArrayList& arguments) const;

private:
    QTemporaryDir m_folder;
};

} // namespace cubewright::testing
