#pragma once

#include "document/document.h"
#include "document/job_runner.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace cubewright {

/// Keeps a copy of the document's unsaved work, and finds the copies of studios that ended without removing theirs.
/// Each running studio holds a lock beside its copy, so several can share the folder.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QString stem; ///< the path of its files, without their endings
        QString name;
        QString original; ///< empty for a deck that was never saved
        QDateTime time;
    };

    /// The folder in the user's data.
    static QString usualFolder();

    Recovery(Document& document, const QString& folder);
    /// An orderly end leaves nothing behind.
    ~Recovery() override;

    /// The newest first.
    std::vector<Copy> abandonedCopies() const;
    /// Opens the copy as the document, with the modified mark. It is removed only once this studio has its own.
    std::optional<FileError> restore(const Copy& copy);
    static void discard(const Copy& copy);

signals:
    /// Only once until a copy has been written again.
    void failed(const cubewright::FileError& error);

private:
    void follow();
    void startCopy();
    bool writeCopy(const QByteArray& bytes);

    Document& m_document;
    QDir m_folder;
    QString m_stem;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_isFailing = false;
    JobRunner m_runner;
};

} // namespace cubewright
