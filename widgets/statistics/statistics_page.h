#pragma once

#include "deck/breakdown.h"
#include "document/document.h"
#include "document/job_runner.h"
#include "document/page.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedLayout;

namespace cubewright {

class ChartPanel;
class Headline;

/// Charts of one tier's tasks, and of the effort across all tiers.
class StatisticsPage : public Page {
    Q_OBJECT

public:
    explicit StatisticsPage(Document& document, QWidget* parent = nullptr);

    ActionGroups viewActions() const override;
    void cancelJobs() override;

signals:
    /// The cards behind a bar, in the order of the deck.
    void cardsChosen(const QStringList& ids);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Chart : std::uint8_t { Solutions, Effort, AcrossTiers, Fairness, Pieces, ChartCount };

    QWidget* makeCharts();
    QWidget* makeNotice();
    void followDeck();
    void measure();
    void showState();
    void showTier();
    void chooseCards(const CardNumbers& numbers);
    void savePicture(Chart chart);

    Document& m_document;
    Snapshot m_measured; ///< what `m_parts` are the figures of
    std::vector<TierBreakdown> m_parts;
    std::optional<std::string> m_chosenTier;
    QString m_pictureFolder;
    QStackedLayout* m_stack;
    QComboBox* m_tiers;
    Headline* m_headline;
    std::array<ChartPanel*, ChartCount> m_panels{};
    QLabel* m_noticeTitle;
    QLabel* m_noticeText;
    QPushButton* m_again;
    JobRunner m_runner;
};

} // namespace cubewright
