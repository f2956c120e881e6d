#pragma once

#include "base/jobs/job_runner.h"
#include "deck/document/snapshot.h"
#include "deck/editing/tier_supply.h"

#include <QTimer>

#include <deque>

namespace cubewright {

/// How far one census has come.
struct TierCount {
    enum class State : std::uint8_t { Waiting, Counting, Paused, Whole, Refused };

    CensusInputs inputs;
    State state = State::Waiting;
    Census figures; ///< lower bounds, until the state is `Whole`
    double share = 0;
    CensusError error; ///< if it was refused
};

/// Takes the census of every tier in the background, one after another and each for a few seconds at most. A count
/// belongs to all that decides it and not to a tier, so it can never be stale, and an undo finds it again.
class TierCounts : public QObject {
    Q_OBJECT

public:
    TierCounts();

    void setSnapshot(Snapshot snapshot);
    /// Counts start by themselves only while it is active.
    void setActive(bool active);
    /// This tier's turn comes first.
    void prefer(std::size_t tier) { m_preferred = tier; }
    void setTimeLimit(std::chrono::milliseconds limit) { m_timeLimit.setInterval(limit); }

    const TierCount& of(std::size_t tier) const { return *m_counts[tier]; }
    /// Without a time limit. It takes the place of another such count.
    void countToTheEnd(std::size_t tier);
    void pause(std::size_t tier);
    void pauseAll();

signals:
    /// Some count has moved on. Not sent for `setSnapshot`.
    void changed();

private:
    using Count = std::shared_ptr<TierCount>;

    struct Lane {
        explicit Lane(TierCounts& owner)
            : runner([this, &owner](const Failure& failure) {
                  owner.halt(*this, TierCount::State::Paused);
                  tellUser(failure);
              }) {}

        Count count;
        JobRunner runner;
    };

    Count countFor(CensusInputs inputs);
    void startNext();
    void start(Lane& lane, std::size_t tier);
    void halt(Lane& lane, TierCount::State state);

    Snapshot m_snapshot;
    std::vector<Count> m_counts; ///< for each tier; tiers that are alike share one
    std::deque<Count> m_recent;
    std::size_t m_preferred = 0;
    bool m_isActive = false;
    QTimer m_delay;
    QTimer m_timeLimit;
    // Two, so that a long count that the user asked for does not hold up the figures of the tier being edited.
    Lane m_automatic{*this};
    Lane m_requested{*this};
};

} // namespace cubewright
