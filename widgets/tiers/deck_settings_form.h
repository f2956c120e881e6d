#pragma once

#include "deck/deck.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace cubewright {

class Note;
class NumberField;

/// A deck's title, players, cube size and card size, and the largest board that fits with those. It edits a deck of its
/// own, so that it serves a dialog as well as a page.
class DeckSettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Vertical is a column of labelled rows, for a dialog; horizontal is a strip.
    explicit DeckSettingsForm(Qt::Orientation orientation = Qt::Vertical, QWidget* parent = nullptr);

    /// May be called in answer to `edited`. The largest board is that for one tier, or else that which suits them all.
    void setDeck(Deck deck, std::optional<std::size_t> tier = std::nullopt);
    const Deck& deck() const { return m_deck; }

signals:
    /// The user has changed `deck()`. The arguments are those for `Document::change`.
    void edited(const QString& description, const QString& gesture);
    void gestureEnded();

private:
    enum Field : std::uint8_t { Title, Players, Cube, CardSize, LargestBoard, FieldCount };

    void layOut(Qt::Orientation orientation);
    void connectFields();
    void setTexts();
    void commit(const QString& description, const QString& gesture = {});
    void chooseCardSize(int row);
    void useLargestBoard();
    void showDeck();
    void showCardSize();
    void showBoard();
    std::optional<Board> largest() const;
    /// With a chosen tier, only that one is looked at.
    std::vector<std::size_t> tiersTooLarge() const;

    Deck m_deck;
    std::optional<std::size_t> m_tier;
    /// The user's own size stays on show, also when it passes through a listed one.
    std::optional<SizeMm> m_customSize;
    std::array<QLabel*, FieldCount> m_labels{};
    QLineEdit* m_title;
    NumberField* m_players;
    NumberField* m_cube;
    QComboBox* m_cardSize;
    QWidget* m_custom;
    NumberField* m_cardWidth;
    NumberField* m_cardHeight;
    QLabel* m_board;
    QPushButton* m_useBoard;
    Note* m_warning;
};

} // namespace cubewright
