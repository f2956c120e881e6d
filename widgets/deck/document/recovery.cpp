#include "deck/document/recovery.h"

#include "base/files/disk_messages.h"
#include "base/files/safe_file.h"
#include "deck/storage/deck_file.h"

#include <QSet>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace cubewright {
namespace {

QString deckAt(const QString& stem) {
    return stem + QStringLiteral(".cubedeck");
}

QString notesAt(const QString& stem) {
    return stem + QStringLiteral(".ini");
}

QString lockAt(const QString& stem) {
    return stem + QStringLiteral(".lock");
}

/// Changes whenever the file does.
QString stampOf(const QFileInfo& file) {
    return QStringLiteral("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

} // namespace

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery");
}

Recovery::Recovery(Document& document, const QString& folder, int millisecondsBetweenCopies)
    : m_document(document), m_folder(folder),
      m_stem(m_folder.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))), m_lock(lockAt(m_stem)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(millisecondsBetweenCopies);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::startCopy);
    connect(&document, &Document::stateChanged, this, &Recovery::follow);
    for (const auto matchesItsFile : {&Document::replaced, &Document::saved})
        connect(&document, matchesItsFile, this, [this] { m_originalStamp = stampOf(QFileInfo(m_document.path())); });
}

Recovery::~Recovery() {
    discard({.stem = m_stem});
}

std::vector<Recovery::Copy> Recovery::abandonedCopies() const {
    const QString any(u'*');
    QSet<QString> stems;
    for (const QFileInfo& file : m_folder.entryInfoList({deckAt(any), notesAt(any) + any, lockAt(any)}, QDir::Files))
        stems.insert(m_folder.filePath(file.baseName()));
    std::vector<Copy> copies;
    for (const QString& stem : stems) {
        // Its studio ended before it could sign it, so it would never be freed.
        if (QFile blank(lockAt(stem)); blank.size() == 0)
            blank.remove();
        QLockFile lock(lockAt(stem));
        lock.setStaleLockTime(0); // Only the end of its process frees a lock, and never its age.
        if (!lock.tryLock())
            continue;
        const QFileInfo deck(deckAt(stem));
        if (!deck.exists()) {
            discard({.stem = stem});
            continue;
        }
        const QSettings notes(notesAt(stem), QSettings::IniFormat);
        copies.push_back({stem, notes.value("name").toString(), notes.value("original").toString(), deck.lastModified(),
                          notes.value("stamp").toString()});
    }
    std::ranges::sort(copies, std::greater(), &Copy::time);
    return copies;
}

Result<Deck, FileError> Recovery::read(const Copy& copy) {
    return loadDeck(deckAt(copy.stem), NearMisses::Keep);
}

void Recovery::restore(const Copy& copy, Deck deck) {
    // Saving must not replace what somebody else has written to the original.
    const QFileInfo original(copy.original);
    const bool isOvertaken = original.exists() && stampOf(original) != copy.originalStamp;
    m_document.open(std::move(deck), isOvertaken ? QString() : copy.original);
    m_document.markModified();
    writeNotes();
    if (QFile::rename(deckAt(copy.stem), deckAt(m_stem)))
        discard(copy);
}

void Recovery::discard(const Copy& copy) {
    QFile::remove(deckAt(copy.stem));
    // With what QSettings leaves beside the notes when it is killed.
    const QFileInfo notes(notesAt(copy.stem));
    QDir folder = notes.dir();
    for (const QString& name : folder.entryList({notes.fileName() + u'*'}, QDir::Files))
        folder.remove(name);
}

void Recovery::follow() {
    if (!m_document.isModified()) {
        m_delay.stop();
        m_runner.cancel();
        discard({.stem = m_stem});
    } else if (!m_delay.isActive()) { // Restarting it would put the copy off for as long as the user keeps working.
        m_delay.start();
    }
}

void Recovery::startCopy() {
    if (m_runner.isRunning())
        return m_delay.start();
    m_runner.start([snapshot = m_document.snapshot()](const Job&) { return serialiseDeck(snapshot->deck); },
                   [this](const QByteArray& bytes) { writeCopy(bytes); });
}

void Recovery::writeNotes() {
    // The folder may have been cleared away since the last time.
    if (!QFile::exists(lockAt(m_stem)) && m_folder.mkpath(m_folder.absolutePath())) {
        m_lock.unlock();
        m_lock.tryLock();
    }
    QSettings notes(notesAt(m_stem), QSettings::IniFormat);
    notes.setValue("name", m_document.name());
    notes.setValue("original", m_document.path());
    notes.setValue("stamp", m_originalStamp);
}

void Recovery::writeCopy(const QByteArray& bytes) {
    // Such a copy could not be read back, so it must not take the place of an earlier one.
    if (bytes.size() > largestDeckFile) {
        return noteOutcome(reasonOf({.cause = DiskError::Cause::TooLarge, .mostMebibytes = limits::fileMebibytes}));
    }
    writeNotes();
    const std::optional<DiskError> error = writeFile(deckAt(m_stem), bytes);
    noteOutcome(error ? sentence(*error) : QString());
}

void Recovery::noteOutcome(const QString& reason) {
    if (!reason.isEmpty() && !m_isFailing)
        emit failed(reason);
    m_isFailing = !reason.isEmpty();
}

} // namespace cubewright
