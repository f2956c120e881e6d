#include "document/recovery.h"

#include "storage/deck_file.h"
#include "storage/safe_file.h"

#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace cubewright {
namespace {

constexpr int millisecondsBetweenCopies = 1000;

QString deckAt(const QString& stem) {
    return stem + QStringLiteral(".cubedeck");
}

QString notesAt(const QString& stem) {
    return stem + QStringLiteral(".ini");
}

QString lockAt(const QString& stem) {
    return stem + QStringLiteral(".lock");
}

} // namespace

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery");
}

Recovery::Recovery(Document& document, const QString& folder)
    : m_document(document), m_folder(folder),
      m_stem(m_folder.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))), m_lock(lockAt(m_stem)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(millisecondsBetweenCopies);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::startCopy);
    connect(&document, &Document::stateChanged, this, &Recovery::follow);
}

Recovery::~Recovery() {
    discard({.stem = m_stem});
}

std::vector<Recovery::Copy> Recovery::abandonedCopies() const {
    std::vector<Copy> copies;
    for (const QFileInfo& file : m_folder.entryInfoList({deckAt(QString(u'*'))}, QDir::Files, QDir::Time)) {
        const QString stem = m_folder.filePath(file.completeBaseName());
        QLockFile lock(lockAt(stem));
        lock.setStaleLockTime(0); // Only the end of its process frees a lock, and never its age.
        if (!lock.tryLock())
            continue;
        const QSettings notes(notesAt(stem), QSettings::IniFormat);
        copies.push_back(
            {stem, notes.value("name").toString(), notes.value("original").toString(), file.lastModified()});
    }
    return copies;
}

std::optional<FileError> Recovery::restore(const Copy& copy) {
    auto deck = loadDeck(deckAt(copy.stem));
    if (!deck)
        return deck.error();
    // Saving must not replace what was written to the original after the copy was made.
    const bool isOvertaken = QFileInfo(copy.original).lastModified() > copy.time;
    m_document.open(std::move(*deck), isOvertaken ? QString() : copy.original);
    m_document.markModified();
    if (writeCopy(serialiseDeck(m_document.deck())))
        discard(copy);
    return std::nullopt;
}

void Recovery::discard(const Copy& copy) {
    QFile::remove(deckAt(copy.stem));
    QFile::remove(notesAt(copy.stem));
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

bool Recovery::writeCopy(const QByteArray& bytes) {
    if (!m_lock.isLocked() && m_folder.mkpath(m_folder.absolutePath()))
        m_lock.tryLock();
    QSettings notes(notesAt(m_stem), QSettings::IniFormat);
    notes.setValue("name", m_document.name());
    notes.setValue("original", m_document.path());
    notes.sync();
    const std::optional<FileError> error = writeFile(deckAt(m_stem), bytes);
    if (error && !m_isFailing)
        emit failed(*error);
    m_isFailing = error.has_value();
    return !error;
}

} // namespace cubewright
