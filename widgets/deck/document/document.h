#pragma once

#include "base/translation/phrase.h"
#include "deck/document/snapshot.h"
#include "deck/storage/file_error.h"

#include <QUndoStack>

namespace cubewright {

/// The open deck, its file and its history. Every change to the deck goes through `change`.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    bool isOpen() const { return m_snapshot != nullptr; }
    /// Null while no deck is open.
    const Snapshot& snapshot() const { return m_snapshot; }
    const Deck& deck() const { return m_snapshot->deck; }
    /// Empty for a deck that has no file of its own yet, such as a built-in set.
    const QString& path() const { return m_path; }
    /// What to call the deck: its title, or else its file's name.
    QString name() const;
    bool isModified() const { return !m_undoStack.isClean(); }
    QUndoStack& undoStack() { return m_undoStack; }

    void open(Deck deck, const QString& path = {});
    void close();
    /// One step that can be undone. A deck that equals the present one makes no step.
    /// Changes in a row that name the same `gesture`, such as a drag or typing in one field, make one step together.
    void change(Deck deck, const Phrase& description, const QString& gesture = {});
    /// The same, with `apply` changing a copy of the deck.
    void edit(const Phrase& description, const std::function<void(Deck&)>& apply, const QString& gesture = {});
    /// The next change is a new step, whatever gesture it names.
    void endGesture();
    /// For a deck that no longer equals its file, though the user has not changed it.
    void markModified();
    /// Takes what its file holds now, as a step that can be undone.
    void reload(Deck deck);
    /// After a failure the document keeps its path and its modified mark.
    std::optional<FileError> save(const QString& path);
    /// For a state that was saved on another thread. If the deck has changed since, it stays modified.
    void noteSaved(const Snapshot& written, const QString& path);

signals:
    /// A deck was opened or closed, so what a page has chosen means nothing any more. `deckChanged` follows.
    void replaced();
    void deckChanged();
    /// The deck and its file are equal again, by saving or by reloading.
    void saved();
    /// The deck, its history or its modified mark has changed, and all three are up to date.
    void stateChanged();

private:
    class Change;

    void markSaved();
    void replace(Snapshot snapshot, const QString& path);

    Snapshot m_snapshot;
    QString m_path;
    QString m_gesture;
    Snapshot m_beforeGesture;
    QUndoStack m_undoStack;
};

} // namespace cubewright
