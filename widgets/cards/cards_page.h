#pragma once

#include "document/page.h"

namespace cubewright {

class CardBrowser;
class Document;
class SolutionPanel;

/// A deck's cards: their list, the editor of the chosen one, and the solutions of its chosen task.
class CardsPage : public Page {
    Q_OBJECT

public:
    explicit CardsPage(Document& document, QWidget* parent = nullptr);

    /// `task` counts from 1, and 0 stands for the card.
    void showTask(const QString& card, int task);
    /// Shows the first of them.
    void selectCards(const QStringList& ids);

    ActionGroups viewActions() const override;
    void cancelJobs() override;

signals:
    void generateWanted();
    void rerollWanted(const QStringList& ids);
    void piecesWanted();
    void tiersWanted();

private:
    Document& m_document;
    CardBrowser* m_cards;
    SolutionPanel* m_solutions;
};

} // namespace cubewright
