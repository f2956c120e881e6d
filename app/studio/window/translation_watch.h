#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace cubewright {

/// Tells when a translator has saved their file.
class TranslationWatch : public QObject {
    Q_OBJECT

public:
    TranslationWatch();

    /// Empty for none.
    void follow(const QString& path);
    const QString& path() const { return m_path; }

signals:
    void saved();

private:
    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace cubewright
