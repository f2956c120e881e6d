#pragma once

#include "base/jobs/job_runner.h"
#include "base/support/result.h"
#include "deck/document/document.h"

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
        QString originalStamp; ///< of the original that the work is based on
    };

    /// The folder in the user's data.
    static QString usualFolder();

    Recovery(Document& document, const QString& folder, int millisecondsBetweenCopies = 1000);
    /// An orderly end leaves nothing behind.
    ~Recovery() override;

    /// The newest first. It also removes what a crash has left beside no copy.
    std::vector<Copy> abandonedCopies() const;
    /// On any thread.
    static Result<Deck, FileError> read(const Copy& copy);
    /// Opens what was read of the copy as the document, with the modified mark. The copy becomes this studio's own.
    void restore(const Copy& copy, Deck deck);
    static void discard(const Copy& copy);

signals:
    /// Only once until a copy has been written again.
    void failed(const QString& reason);

private:
    void follow();
    void startCopy();
    void writeNotes();
    void writeCopy(const QByteArray& bytes);
    /// Empty after a success.
    void noteOutcome(const QString& reason);

    Document& m_document;
    QDir m_folder;
    QString m_stem;
    QString m_originalStamp;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_isFailing = false;
    JobRunner m_runner{[this](const Failure& failure) { noteOutcome(sentence(failure)); }};
};

} // namespace cubewright
