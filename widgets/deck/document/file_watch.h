#pragma once

#include "deck/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace cubewright {

/// Notices when another program changes or removes the document's file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    /// Whether saving would replace something that the user has not agreed to lose. It looks at the file now.
    bool holdsOtherWork() const;
    /// After opening or saving: this is what was read or written. Another program may have been at the file since.
    void expect(const QByteArray& digest);

    static QByteArray digestOf(const QByteArray& bytes);
    /// Empty if it cannot be read.
    static QByteArray digestOfFile(const QString& path);

signals:
    /// The document has the modified mark by then, since it no longer equals its file.
    void changed();
    void removed();

private:
    /// Takes the file as it is now for known.
    void acknowledge();
    void watch();
    void compare();

    Document& m_document;
    QByteArray m_known;    ///< empty if there is no file
    QByteArray m_reported; ///< so that each change is told once
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace cubewright
