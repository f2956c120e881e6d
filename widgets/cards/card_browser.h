#pragma once

#include "document/snapshot.h"

#include <QSplitter>

class QListView;

namespace cubewright {

class CardListModel;
class CardPreview;
class Document;
class Stepper;

/// The list of a document's cards beside the chosen one, where a task is chosen.
class CardBrowser : public QSplitter {
    Q_OBJECT

public:
    explicit CardBrowser(Document& document, QWidget* parent = nullptr);

    /// None in a deck without cards, or on a card without tasks.
    std::optional<TaskRef> chosenTask() const;
    /// The nearest task that the deck has.
    void choose(int card, int task);
    /// The ways to move about, for a menu.
    QList<QAction*> navigation() const;

signals:
    /// Also when the deck has changed under the same choice.
    void choiceChanged();

private:
    void showDeck();
    void showChoice();
    int taskCount() const;

    Document& m_document;
    CardListModel* m_model;
    QListView* m_list;
    CardPreview* m_preview;
    Stepper* m_tasks;
    int m_card = 0;
    int m_task = 0;
};

} // namespace cubewright
