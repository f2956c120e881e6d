#pragma once

#include "base/translation/phrase.h"
#include "deck/model/deck.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cubewright {

class CardBasics;
class Note;
class NumberField;

/// A deck's players, and the largest board that fits on its cards. It edits a deck of its own, so that it serves a
/// dialog as well as a page.
class DeckSettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Vertical is a column of labelled rows, for a dialog, with the title and the sizes too. Horizontal is a strip.
    explicit DeckSettingsForm(Qt::Orientation orientation = Qt::Vertical, QWidget* parent = nullptr);

    /// May be called in answer to `edited`. The largest board is that for one tier, or else that which suits them all.
    void setDeck(Deck deck, std::optional<std::size_t> tier = std::nullopt);
    const Deck& deck() const { return m_deck; }

signals:
    /// The user has changed `deck()`. The arguments are those for `Document::change`.
    void edited(const Phrase& description, const QString& gesture);
    void gestureEnded();

private:
    QWidget* makeColumn();
    QWidget* makeStrip();
    void commit(const Phrase& description, const QString& gesture = {});
    void useLargestBoard();
    void showDeck();
    void showBoard();
    std::optional<Board> largest() const;
    /// With a chosen tier, only that one is looked at.
    std::vector<std::size_t> tiersTooLarge() const;

    Deck m_deck;
    std::optional<std::size_t> m_tier;
    CardBasics* m_basics = nullptr; ///< only in a column
    QLabel* m_sizes = nullptr;      ///< only in a strip
    QLabel* m_playersLabel;
    NumberField* m_players;
    QLabel* m_boardLabel;
    QLabel* m_board;
    QPushButton* m_useBoard;
    Note* m_warning;
};

} // namespace cubewright
