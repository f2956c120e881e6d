#include "support/scratch.h"

#include <QProcess>

namespace cubewright::testing {

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

const char* cliProgram() {
    return CLI_PROGRAM;
}

QString Scratch::write(const char* name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s.", name);
    return path(name);
}

Finished Scratch::run(const char* program, const QByteArrayList& arguments) const {
    const QByteArrayList clean{"-u", "DISPLAY", "-u", "QT_QPA_PLATFORM", "-u", "LANGUAGE", "LC_ALL=C.UTF-8"};
    QStringList words;
    for (const QByteArray& word : clean + QByteArrayList{program} + arguments)
        words.append(QString::fromUtf8(word));
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start(QStringLiteral("env"), words);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace cubewright::testing
