#pragma once

#include "document/document.h"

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
    /// Takes the file as it is now for known.
    void acknowledge();

signals:
    /// The document has the modified mark by then, since it no longer equals its file.
    void changed();
    void removed();

private:
    QByteArray digest() const;
    void watch();
    void compare();

    Document& m_document;
    QByteArray m_known;    ///< empty if there is no file
    QByteArray m_reported; ///< so that each change is told once
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace cubewright
