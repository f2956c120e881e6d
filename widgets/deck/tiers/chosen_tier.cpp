#include "deck/tiers/chosen_tier.h"

#include "deck/editing/tier_edits.h"

namespace cubewright {

void ChosenTier::choose(std::size_t row) {
    m_row = row;
    m_id = tier().id;
    emit changed();
}

void ChosenTier::follow() {
    if (!m_document.isOpen() || m_document.deck().tiers.empty())
        return forget();
    const std::vector<Tier>& tiers = m_document.deck().tiers;
    const auto same = std::ranges::find(tiers, m_id, &Tier::id);
    choose(same != tiers.end() ? static_cast<std::size_t>(same - tiers.begin())
                               : std::min(m_row.value_or(0), tiers.size() - 1));
}

void ChosenTier::forget() {
    m_row.reset();
    m_id.clear();
}

void ChosenTier::edit(const Phrase& description, const std::function<void(Tier&)>& apply, const QString& field) {
    if (!m_row) // A field that loses the focus with the last tier may still speak up.
        return;
    Tier rules = tier();
    apply(rules);
    m_document.edit(description, [&](Deck& deck) { setTierRules(deck, *m_row, rules); }, gestureFor(field));
}

QString ChosenTier::gestureFor(const QString& field) const {
    // By its place, since typing an id is a gesture too.
    return field.isEmpty() ? QString() : QStringLiteral("tier %1 %2").arg(m_row.value()).arg(field);
}

} // namespace cubewright
