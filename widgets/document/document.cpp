#include "document/document.h"

#include "storage/deck_file.h"

#include <QFileInfo>

namespace cubewright {

/// Swaps the document's deck with its own, which serves both ways.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, Snapshot other, const QString& description)
        : QUndoCommand(description), m_document(document), m_other(std::move(other)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(m_document.m_snapshot, m_other);
        emit m_document.deckChanged();
    }

private:
    Document& m_document;
    Snapshot m_other;
};

QString Document::name() const {
    if (const QString title = QString::fromStdString(deck().title).simplified(); !title.isEmpty())
        return title;
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).completeBaseName();
}

void Document::open(Deck deck, const QString& path) {
    replace(snapshotOf(std::move(deck)), path);
}

void Document::close() {
    replace(nullptr, {});
}

void Document::change(Deck deck, const QString& description) {
    if (deck != m_snapshot->deck)
        m_undoStack.push(new Change(*this, snapshotOf(std::move(deck)), description));
}

std::optional<FileError> Document::save(const QString& path) {
    if (auto error = saveDeck(deck(), path))
        return error;
    m_path = path;
    m_undoStack.setClean();
    emit saved();
    return std::nullopt;
}

void Document::replace(Snapshot snapshot, const QString& path) {
    m_snapshot = std::move(snapshot);
    m_path = path;
    m_undoStack.clear();
    emit replaced();
    emit deckChanged();
}

} // namespace cubewright
