#include "deck/document/file_watch.h"

#include "base/files/safe_file.h"
#include "deck/storage/deck_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace cubewright {

FileWatch::FileWatch(Document& document) : m_document(document) {
    // Editors save in several steps, and between two of them the file may be empty or gone.
    m_settling.setSingleShot(true);
    m_settling.setInterval(250);
    connect(&m_settling, &QTimer::timeout, this, &FileWatch::compare);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settling.start();
    });
    connect(&document, &Document::replaced, this, &FileWatch::acknowledge);
    connect(&document, &Document::saved, this, &FileWatch::acknowledge);
}

bool FileWatch::holdsOtherWork() const {
    const QByteArray now = digestOfFile(m_document.path());
    return !now.isEmpty() && now != m_known;
}

void FileWatch::acknowledge() {
    watch();
    m_reported = m_known = digestOfFile(m_document.path());
}

void FileWatch::expect(const QByteArray& digest) {
    if (m_document.path().isEmpty() || digest == m_known)
        return;
    m_reported = m_known = digest;
    compare();
}

QByteArray FileWatch::digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

QByteArray FileWatch::digestOfFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {};
    const auto bytes = readFile(path, largestDeckFile);
    return bytes ? digestOf(*bytes) : QByteArray();
}

/// A file that is replaced drops out of the watch. Its folder tells when a removed one is back.
void FileWatch::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QString& path = m_document.path(); !path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

void FileWatch::compare() {
    watch();
    const QByteArray now = digestOfFile(m_document.path());
    if (std::exchange(m_reported, now) == now || now == m_known)
        return;
    m_document.markModified();
    if (now.isEmpty())
        emit removed();
    else
        emit changed();
}

} // namespace cubewright
