#pragma once

#include "base/translation/phrase.h"
#include "deck/document/document.h"

namespace cubewright {

/// The tier that the page's editors show and change.
class ChosenTier : public QObject {
    Q_OBJECT

public:
    explicit ChosenTier(Document& document) : m_document(document) {}

    Document& document() const { return m_document; }
    /// Nothing only if there is no tier.
    std::optional<std::size_t> row() const { return m_row; }
    const Tier& tier() const { return m_document.deck().tiers[m_row.value()]; }

    void choose(std::size_t row);
    /// After a change of the deck: stays with the same id, or else in the same place.
    void follow();
    void forget();
    /// Changes in a row to one `field` make one undo step.
    void edit(const Phrase& description, const std::function<void(Tier&)>& apply, const QString& field = {});
    QString gestureFor(const QString& field) const;

signals:
    /// There is a tier, and it may be another one or have changed.
    void changed();

private:
    Document& m_document;
    std::optional<std::size_t> m_row;
    std::string m_id;
};

} // namespace cubewright
