#pragma once

#include "base/translation/phrase.h"
#include "deck/document/snapshot.h"
#include "deck/editing/card_edits.h"

#include <QObject>

namespace cubewright {

class Document;

/// The card and the task that the page is about. It follows them through the deck's changes, and makes their edits.
class ChosenCard : public QObject {
    Q_OBJECT

public:
    ChosenCard(Document& document, QObject* parent);

    const Snapshot& snapshot() const { return m_snapshot; }
    /// Null while there are no cards.
    const Card* card() const;
    std::size_t number() const { return m_card; }
    /// None also on a card without tasks.
    std::optional<TaskRef> task() const;
    /// Null if the card has none.
    const Tier* tier() const;

    /// The nearest that the deck has.
    void choose(std::ptrdiff_t card, std::ptrdiff_t task);
    void chooseTask(std::ptrdiff_t task);

    /// These return whether the edit was accepted, and otherwise signal `refused`.
    bool editDeck(const Phrase& description, const std::function<CardOutcome(Deck&)>& apply,
                  const QString& gesture = {});
    /// Edits that name one `gesture` on one card make one step of the history.
    bool editCard(const Phrase& description, const std::function<CardOutcome(Card&)>& apply,
                  const QString& gesture = {});
    void endGesture();

signals:
    /// The choice or the deck is another.
    void changed();
    /// Follows `changed`, if it is about another card now.
    void switched();
    void refused(const QString& reason);

private:
    void follow();
    void settle(std::ptrdiff_t card, std::ptrdiff_t task);
    static QString reasonFor(CardRefusal refusal);

    Document& m_document;
    Snapshot m_snapshot;
    std::size_t m_card = 0;
    std::size_t m_task = 0;
};

} // namespace cubewright
