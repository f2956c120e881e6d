#include "deck/tiers/tier_counts.h"

#include <QDeadlineTimer>

namespace cubewright {
namespace {

using namespace std::chrono_literals;
using State = TierCount::State;

constexpr std::size_t countsRemembered = 64;
constexpr auto betweenFigures = 100ms;

} // namespace

TierCounts::TierCounts() {
    m_delay.setSingleShot(true);
    m_delay.setInterval(120ms); // for the next digit
    m_timeLimit.setSingleShot(true);
    m_timeLimit.setInterval(3s);
    connect(&m_delay, &QTimer::timeout, this, &TierCounts::startNext);
    connect(&m_timeLimit, &QTimer::timeout, this, [this] { halt(m_automatic, State::Paused); });
}

void TierCounts::setSnapshot(Snapshot snapshot) {
    m_snapshot = std::move(snapshot);
    std::vector<Count> counts;
    if (m_snapshot) {
        for (const Tier& tier : m_snapshot->deck.tiers)
            counts.push_back(countFor(censusInputsOf(m_snapshot->deck, tier)));
    }
    m_counts = std::move(counts);
    m_recent.resize(std::min(m_recent.size(), m_counts.size() + countsRemembered));

    const QSignalBlocker quiet(this);
    for (Lane* lane : {&m_automatic, &m_requested}) {
        if (std::ranges::find(m_counts, lane->count) == m_counts.end())
            halt(*lane, State::Waiting);
    }
    m_delay.start();
}

void TierCounts::setActive(bool active) {
    m_isActive = active;
    if (active)
        m_delay.start();
    else
        halt(m_automatic, State::Waiting);
}

void TierCounts::countToTheEnd(std::size_t tier) {
    halt(m_requested, State::Paused);
    pause(tier);
    start(m_requested, tier);
}

void TierCounts::pause(std::size_t tier) {
    for (Lane* lane : {&m_automatic, &m_requested}) {
        if (lane->count == m_counts[tier])
            halt(*lane, State::Paused);
    }
    if (m_counts[tier]->state == State::Waiting) {
        m_counts[tier]->state = State::Paused;
        emit changed();
    }
}

void TierCounts::pauseAll() {
    for (std::size_t tier = 0; tier < m_counts.size(); ++tier)
        pause(tier);
}

TierCounts::Count TierCounts::countFor(CensusInputs inputs) {
    Count count;
    const auto known = std::ranges::find_if(m_recent, [&](const Count& other) { return other->inputs == inputs; });
    if (known != m_recent.end()) {
        count = *known;
        m_recent.erase(known);
    } else {
        count = std::make_shared<TierCount>(TierCount{std::move(inputs)});
    }
    m_recent.push_front(count);
    return count;
}

void TierCounts::startNext() {
    if (!m_isActive || m_delay.isActive())
        return;
    const auto isWaiting = [](const Count& count) { return count->state == State::Waiting; };
    std::size_t tier = m_preferred;
    if (tier < m_counts.size() && isWaiting(m_counts[tier]))
        halt(m_automatic, State::Waiting);
    else
        tier = std::ranges::find_if(m_counts, isWaiting) - m_counts.begin();
    if (m_automatic.count || tier == m_counts.size())
        return;
    m_timeLimit.start();
    start(m_automatic, tier);
}

void TierCounts::start(Lane& lane, std::size_t tier) {
    lane.count = m_counts[tier];
    lane.count->state = State::Counting;
    lane.count->share = 0;

    const auto takeFigures = [this, &lane](const Census& figures, double share) {
        // A count that begins again keeps its earlier figures on show, until it has caught up with them.
        if (figures.tasks >= lane.count->figures.tasks && figures.footprints >= lane.count->figures.footprints)
            lane.count->figures = figures;
        lane.count->share = share;
        emit changed();
    };
    const auto finish = [this, &lane](const Result<Census, CensusError>& census) {
        lane.count->figures = census ? *census : Census();
        lane.count->error = census ? CensusError() : census.error();
        halt(lane, census ? State::Whole : State::Refused);
    };
    lane.runner.start([=, snapshot = m_snapshot](Job job, const JobRunner::Send& send) -> JobRunner::Delivery {
        double share = 0;
        QDeadlineTimer due(0);
        job.progress = [&share](double done) { share = done; };
        const auto onFigures = [&](const Census& figures) {
            if (!due.hasExpired())
                return;
            due.setRemainingTime(betweenFigures);
            send([=] { takeFigures(figures, share); });
        };
        return [finish, census = takeCensus(snapshot->index, snapshot->deck.tiers[tier], {.onFigures = onFigures},
                                            job)] { finish(census); };
    });
    emit changed();
}

void TierCounts::halt(Lane& lane, State state) {
    if (!lane.count)
        return;
    lane.runner.cancel();
    std::exchange(lane.count, nullptr)->state = state;
    if (&lane == &m_automatic) {
        m_timeLimit.stop();
        QMetaObject::invokeMethod(this, &TierCounts::startNext, Qt::QueuedConnection);
    }
    emit changed();
}

} // namespace cubewright
