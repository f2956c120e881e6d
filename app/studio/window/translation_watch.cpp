#include "window/translation_watch.h"

#include <QFileInfo>

namespace cubewright {

TranslationWatch::TranslationWatch() {
    // Editors save in several steps, and between two of them the file may be empty or gone.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    // A file that is replaced drops out of the watch. Its folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path))
            m_settling.start();
    });
    connect(&m_settling, &QTimer::timeout, this, [this] {
        follow(m_path);
        emit saved();
    });
}

void TranslationWatch::follow(const QString& path) {
    m_settling.stop();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_path = path;
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

} // namespace cubewright
