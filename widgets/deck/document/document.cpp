#include "deck/document/document.h"

#include "base/page/named_step.h"
#include "deck/document/deck_change.h"
#include "deck/model/built_in_names.h"
#include "deck/storage/deck_file.h"

#include <QFileInfo>

namespace cubewright {

/// Holds the way back after it is done, and the way forward after it is undone.
class Document::Change : public NamedStep {
public:
    /// With `beforeGesture` it goes on with the step before it, which began there.
    Change(Document& document, Snapshot next, const Phrase& description, Snapshot beforeGesture)
        : NamedStep(description), m_document(document), m_next(std::move(next)),
          m_beforeGesture(std::move(beforeGesture)) {}

    int id() const override { return 0; }
    void undo() override { redo(); }

    void redo() override {
        const Snapshot left = m_document.m_snapshot;
        m_document.m_snapshot = m_next ? std::move(m_next) : snapshotOf(m_change.appliedTo(left->deck));
        m_change = {m_document.deck(), left->deck};
        m_document.endGesture();
        emit m_document.deckChanged();
    }

    bool mergeWith(const QUndoCommand* next) override {
        const Snapshot& start = static_cast<const Change*>(next)->m_beforeGesture;
        if (start == nullptr)
            return false;
        m_change = {m_document.deck(), start->deck};
        setObsolete(m_document.deck() == start->deck);
        return true;
    }

private:
    Document& m_document;
    Snapshot m_next; ///< only until it is first done
    DeckChange m_change;
    Snapshot m_beforeGesture;
};

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::stateChanged);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document() {
    // The stack signals while it is destroyed.
    m_undoStack.disconnect(this);
}

QString Document::name() const {
    if (const QString title = shownTitle(deck()).simplified(); !title.isEmpty())
        return title;
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).completeBaseName();
}

void Document::open(Deck deck, const QString& path) {
    replace(snapshotOf(std::move(deck)), path);
}

void Document::close() {
    replace(nullptr, {});
}

void Document::change(Deck deck, const Phrase& description, const QString& gesture) {
    if (deck == m_snapshot->deck)
        return;
    const bool goesOn = !gesture.isEmpty() && gesture == m_gesture;
    const Snapshot start = goesOn ? m_beforeGesture : m_snapshot;
    const Snapshot next = snapshotOf(std::move(deck));
    m_undoStack.push(new Change(*this, next, description, goesOn ? start : nullptr));
    // A gesture that has come back to its start has left no step to go on with.
    if (!gesture.isEmpty() && next->deck != start->deck) {
        m_gesture = gesture;
        m_beforeGesture = start;
    }
}

void Document::edit(const Phrase& description, const std::function<void(Deck&)>& apply, const QString& gesture) {
    Deck edited = deck();
    apply(edited);
    change(std::move(edited), description, gesture);
}

void Document::endGesture() {
    m_gesture.clear();
    m_beforeGesture.reset();
}

std::optional<FileError> Document::save(const QString& path) {
    if (auto error = saveDeck(deck(), path))
        return error;
    noteSaved(m_snapshot, path);
    return std::nullopt;
}

void Document::noteSaved(const Snapshot& written, const QString& path) {
    m_path = path;
    markSaved();
    if (written != m_snapshot)
        markModified();
}

void Document::reload(Deck deck) {
    change(std::move(deck), TR_LATER("Reload"));
    markSaved();
}

void Document::markModified() {
    m_undoStack.resetClean();
}

void Document::markSaved() {
    endGesture();
    m_undoStack.setClean();
    emit saved();
    emit stateChanged();
}

void Document::replace(Snapshot snapshot, const QString& path) {
    m_snapshot = std::move(snapshot);
    m_path = path;
    endGesture();
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing an empty stack leaves its mark as it was.
    emit replaced();
    emit deckChanged();
    emit stateChanged();
}

} // namespace cubewright
