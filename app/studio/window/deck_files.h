#pragma once

#include "deck/deck.h"
#include "storage/file_error.h"
#include "support/result.h"

#include <QObject>

namespace cubewright {

class Document;

/// Opens, saves and closes the document, with the questions that go with that. Each function that returns a bool
/// says whether it went through.
class DeckFiles : public QObject {
    Q_OBJECT

public:
    /// Dialogs appear over `window`.
    DeckFiles(Document& document, QWidget* window);

    void chooseAndOpen();
    bool openFile(const QString& path);
    bool openSet(const QString& name);
    /// As on the command line: a file of that name comes first.
    bool openFileOrSet(const QString& name);
    bool save();
    bool saveAs();
    bool closeDeck();
    /// Whether the open deck may go. If it has unsaved work, the user decides.
    bool mayLeaveDeck();

    /// Beside the deck and named like it, without an ending.
    QString suggestedStem() const;

signals:
    void failed(const QString& heading, const QString& reason);
    void succeeded(const QString& news);

private:
    bool open(const std::function<Result<Deck, FileError>()>& load, const QString& path);
    bool saveTo(const QString& path);

    Document& m_document;
    QWidget* m_window;
    QString m_lastFolder;
};

} // namespace cubewright
