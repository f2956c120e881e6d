#include "window/deck_files.h"

#include "document/document.h"
#include "messages/file_messages.h"
#include "storage/deck_file.h"
#include "window/file_names.h"
#include "window/new_deck_dialog.h"
#include "window/recent_decks.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>

namespace cubewright {

DeckFiles::DeckFiles(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_lastFolder(QDir::currentPath()), m_watch(document) {
    connect(&m_watch, &FileWatch::changed, this, &DeckFiles::changedOnDisk);
    connect(&m_watch, &FileWatch::removed, this, [this] {
        emit failed(tr("The deck's file is gone"), tr("%1 was removed or renamed. Save the deck to keep it.")
                                                       .arg(QDir::toNativeSeparators(m_document.path())));
    });
}

void DeckFiles::startNew() {
    if (const std::optional<Deck> deck = askForNewDeck(m_window); deck && mayLeaveDeck())
        m_document.open(*deck);
}

void DeckFiles::chooseAndOpen() {
    const QString filters = tr("Cubewright decks (*.cubedeck)") + QStringLiteral(";;") + tr("All files (*)");
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Deck"), m_lastFolder, filters);
    if (!path.isEmpty())
        openFile(path);
}

bool DeckFiles::openFile(const QString& path) {
    return open([&] { return loadDeck(path); }, QFileInfo(path).absoluteFilePath());
}

bool DeckFiles::openSet(const QString& name) {
    return open([&] { return loadDeck(builtInSetPath(name)); }, {});
}

bool DeckFiles::openFileOrSet(const QString& name) {
    return meansBuiltInSet(name) ? openSet(name) : openFile(name);
}

bool DeckFiles::save() {
    return m_document.path().isEmpty() ? saveAs() : mayReplaceOtherWork() && saveTo(m_document.path());
}

bool DeckFiles::mayReplaceOtherWork() {
    if (!m_watch.holdsOtherWork())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("The File Has Changed"),
                         tr("Another program has changed the deck's file. Replace it?"),
                         QMessageBox::Save | QMessageBox::Cancel, m_window);
    question.setInformativeText(tr("To keep both, cancel and use Save As."));
    question.button(QMessageBox::Save)->setText(tr("&Replace"));
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Save;
}

void DeckFiles::reload() {
    if (const std::optional<FileError> error = m_document.reload())
        emit failed(tr("The deck could not be reloaded"), sentence(*error));
    else
        emit succeeded(tr("Reloaded the deck. Undo brings back what you had."));
}

bool DeckFiles::saveAs() {
    const QString path = askWhereToWrite(m_window, tr("Save the Deck"), suggestedStem() + QStringLiteral(".cubedeck"),
                                         tr("Cubewright decks (*.cubedeck)"));
    return !path.isEmpty() && saveTo(path);
}

bool DeckFiles::closeDeck() {
    if (!mayLeaveDeck())
        return false;
    m_document.close();
    return true;
}

bool DeckFiles::mayLeaveDeck() {
    if (!m_document.isModified())
        return true;
    constexpr int widestName = 360;
    const QString name = m_window->fontMetrics().elidedText(m_document.name(), Qt::ElideRight, widestName);
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"), {},
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("Save the changes to “%1”?").arg(name));
    question.setInformativeText(tr("If you do not save them, they are lost."));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString DeckFiles::suggestedStem() const {
    const QString name = m_document.path().isEmpty() ? safeFileName(m_document.name(), tr("Deck"))
                                                     : QFileInfo(m_document.path()).completeBaseName();
    return QDir(m_lastFolder).filePath(name);
}

bool DeckFiles::open(const std::function<Result<Deck, FileError>()>& load, const QString& path) {
    // Read first, so that nobody is asked to give up their work for a file that does not open.
    Result<Deck, FileError> deck = load();
    if (deck && m_document.isModified()) {
        if (!mayLeaveDeck())
            return false;
        deck = load(); // The answer may have been to save onto this very file.
    }
    if (!deck) {
        emit failed(tr("The deck could not be opened"), sentence(deck.error()));
        return false;
    }
    if (!path.isEmpty())
        remember(path);
    m_document.open(std::move(*deck), path);
    return true;
}

void DeckFiles::remember(const QString& path) {
    m_lastFolder = QFileInfo(path).absolutePath();
    rememberDeck(path);
}

bool DeckFiles::saveTo(const QString& path) {
    if (const std::optional<FileError> error = m_document.save(path)) {
        emit failed(tr("The deck was not saved"), sentence(*error));
        return false;
    }
    remember(path);
    emit succeeded(tr("Saved the deck as %1.").arg(QDir::toNativeSeparators(path)));
    return true;
}

} // namespace cubewright
