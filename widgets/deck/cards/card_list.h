#pragma once

#include "deck/editing/card_edits.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace cubewright {

class CardListModel;
class ChosenCard;

/// The deck's cards under a filter. The current row is the chosen card, and others may be selected with it.
class CardList : public QWidget {
    Q_OBJECT

public:
    explicit CardList(ChosenCard& chosen, QWidget* parent = nullptr);

    /// The chosen card, if none is selected.
    CardNumbers selectedCards() const;
    /// Chooses the first. It clears a filter that hides any of them.
    void select(const CardNumbers& cards);
    QListView* view() const { return m_view; }
    QAction* findAction() const { return m_find; }
    /// The first card from this place on that the filter lets through, or else the last.
    void chooseListedFrom(std::size_t card);

signals:
    void selectionChanged();

private:
    void showDeck();
    void applyFilter();
    void selectRows(const CardNumbers& cards);
    void showCount();

    ChosenCard& m_chosen;
    CardListModel* m_model;
    QLineEdit* m_filter;
    QListView* m_view;
    QLabel* m_count;
    QAction* m_find;
    bool m_follows = false; ///< the selection is being changed by the list, and not by the user
};

} // namespace cubewright
