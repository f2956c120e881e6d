#pragma once

#include "base/page/page.h"
#include "deck/tiers/chosen_tier.h"
#include "deck/tiers/tier_counts.h"

class QLabel;
class QStackedLayout;

namespace cubewright {

class CensusPanel;
class DeckSettingsForm;
class TierList;

/// The deck's own settings, its tiers, and what each of them can hold.
class TiersPage : public Page {
    Q_OBJECT

public:
    static PageInfo info();

    explicit TiersPage(Document& document, QWidget* parent = nullptr);
    ~TiersPage() override;

    ActionGroups editActions() const override;
    void cancelJobs() override { m_counts.pauseAll(); }
    TierCounts& counts() { return m_counts; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeInvitation();
    void showDeck();
    void showChoice();
    void showCounts();

    Document& m_document;
    ChosenTier m_chosen;
    TierCounts m_counts;
    DeckSettingsForm* m_settings;
    TierList* m_list;
    CensusPanel* m_census;
    QStackedLayout* m_stack;
    QLabel* m_advice;
};

} // namespace cubewright
