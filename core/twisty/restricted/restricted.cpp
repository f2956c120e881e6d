#include "twisty/restricted/restricted.h"

#include "twisty/restricted/restricted_phase.h"
#include "twisty/restricted/subgroup.h"
#include "twisty/state/facelets.h"

#include <iterator>
#include <mutex>

namespace cubewright::twisty {
namespace {

using Clock = std::chrono::steady_clock;

/// The allowed moves, as they are after a rotation that puts one of the three axes upright.
struct Frame {
    Turns rotation;
    Grip grip;
    Moves moves;
    Moves secondPhaseMoves;
};

Frame frameAfter(Turns rotation, FaceSet faces) {
    Frame frame{.rotation = std::move(rotation)};
    for (const Turn turn : frame.rotation)
        frame.grip = frame.grip.after(turn);
    for (int index = 0; index < moveCount; ++index) {
        if (faces.contains(frame.grip.centreAt(Move::at(index).face())))
            frame.moves.push_back(Move::at(index));
    }
    std::ranges::copy_if(frame.moves, std::back_inserter(frame.secondPhaseMoves), RestrictedPhase::keepsFirstPhase);
    return frame;
}

/// The more states the second phase can solve, the sooner the first finds one of them.
Frame bestFrame(FaceSet faces) {
    const std::array frames{frameAfter({}, faces), frameAfter({{Face::R, Turn::Kind::Rotation}}, faces),
                            frameAfter({{Face::F, Turn::Kind::Rotation}}, faces)};
    return std::ranges::max(frames, {}, [](const Frame& frame) {
        return std::pair(Subgroup(frame.secondPhaseMoves).order(), frame.secondPhaseMoves.size());
    });
}

struct Tables {
    Frame frame;
    Subgroup reachable;
    /// With some sets of faces, the first phase also ends in states that the second cannot solve.
    Subgroup finishable;
    RestrictedPhase first;
    RestrictedPhase second;
};

class Search {
public:
    Search(const Tables& tables, const Cubies& state, const Request& request, const Job& job, const Listener& listener)
        : m_tables(tables), m_state(state), m_request(request), m_job(job), m_listener(listener),
          m_longest(request.maxMoves) {}

    Answer run() {
        const RestrictedPhase::Position start = m_tables.first.positionOf(m_state);
        int depth = m_tables.first.distance(start);
        // Every solution starts with a first phase, so none that is shorter than `depth` is left to find.
        while (depth <= m_longest && searchFirst(start, depth))
            ++depth;
        if (m_best) {
            const int length = static_cast<int>(m_best->size());
            return Solution{.moves = *m_best,
                            .provenOptimal = depth >= length,
                            .lowerBound = std::min(depth, length),
                            .cutShort = m_interruption.has_value()};
        }
        return Error{.cause = m_interruption.value_or(Error::Cause::MaxMovesExceeded),
                     .count = depth,
                     .limit = m_request.maxMoves};
    }

private:
    /// Counted in positions and not by the clock, so that answers repeat.
    static constexpr std::int64_t effortAfterFirstSolution = 1'000'000;
    static constexpr std::int64_t positionsBetweenLooks = 4096;

    /// Of two opposite faces, the earlier is turned first.
    bool mayFollow(Move move) const {
        if (m_path.empty())
            return true;
        const Face last = m_path.back().face();
        return move.face() != last && (move.face() != opposite(last) || last < move.face());
    }

    bool goesOn() {
        if (++m_positions % positionsBetweenLooks == 0) {
            if (m_job.stopped())
                m_interruption = Error::Cause::Cancelled;
            else if (m_request.timeout && Clock::now() - m_started > *m_request.timeout)
                m_interruption = Error::Cause::Timeout;
        }
        return !m_interruption && m_positions < m_lastPosition;
    }

    /// Calls `visit` with each next position from which the goal may be `left` moves away. False means: stop all.
    template <typename Visit>
    bool branch(const RestrictedPhase& phase, const RestrictedPhase::Position& position, int left, Visit visit) {
        for (std::size_t index = 0; index < phase.moves().size(); ++index) {
            if (!mayFollow(phase.moves()[index]))
                continue;
            const RestrictedPhase::Position next = phase.after(position, index);
            if (phase.distance(next) > left)
                continue;
            m_path.push_back(phase.moves()[index]);
            const bool more = goesOn() && visit(next);
            m_path.pop_back();
            if (!more)
                return false;
        }
        return true;
    }

    bool searchFirst(const RestrictedPhase::Position& position, int left) {
        if (left > 0) {
            return branch(m_tables.first, position, left - 1,
                          [&](const RestrictedPhase::Position& next) { return searchFirst(next, left - 1); });
        }
        // Such a last move belongs to the second phase of a shorter first one.
        if (!m_path.empty() && RestrictedPhase::keepsFirstPhase(m_path.back()))
            return true;
        const Cubies state = applyAll(m_state, m_path);
        if (!m_tables.finishable.contains(state))
            return true;
        const RestrictedPhase::Position start = m_tables.second.positionOf(state);
        for (int depth = m_tables.second.distance(start); std::ssize(m_path) + depth <= m_longest; ++depth) {
            if (!searchSecond(start, depth))
                return false;
        }
        return true;
    }

    bool searchSecond(const RestrictedPhase::Position& position, int left) {
        if (std::ssize(m_path) + left > m_longest)
            return true;
        if (left == 0) {
            keepPath();
            return true;
        }
        return branch(m_tables.second, position, left - 1,
                      [&](const RestrictedPhase::Position& next) { return searchSecond(next, left - 1); });
    }

    void keepPath() {
        if (!m_best)
            m_lastPosition = m_positions + (m_request.first ? 0 : effortAfterFirstSolution);
        m_best = faceTurns(turnsOf(m_path), m_tables.frame.grip);
        m_longest = static_cast<int>(m_path.size()) - 1;
        m_listener.better(*m_best);
    }

    const Tables& m_tables;
    Cubies m_state;
    const Request& m_request;
    const Job& m_job;
    const Listener& m_listener;
    Clock::time_point m_started = Clock::now();

    Moves m_path;
    std::optional<Moves> m_best;
    int m_longest; ///< of the solutions that are still wanted
    std::int64_t m_positions = 0;
    std::int64_t m_lastPosition = INT64_MAX;
    std::optional<Error::Cause> m_interruption;
};

class RestrictedSolver : public Solver {
public:
    explicit RestrictedSolver(FaceSet faces) : m_faces(faces) {}

    std::string version() const override { return "1.0"; }

    std::optional<Error> prepare(std::size_t, const Job& job, const Listener&) override {
        const std::scoped_lock lock(m_building);
        if (m_tables)
            return std::nullopt;
        const Frame frame = bestFrame(m_faces);
        const Job silent{.threads = job.threads, .stop = job.stop};
        auto tables = std::make_unique<Tables>(Tables{frame, Subgroup(frame.moves), Subgroup(frame.secondPhaseMoves),
                                                      RestrictedPhase::first(frame.moves, silent),
                                                      RestrictedPhase::second(frame.secondPhaseMoves, silent)});
        if (job.stopped())
            return Error{.cause = Error::Cause::Cancelled};
        m_tables = std::move(tables);
        return std::nullopt;
    }

    Answer solve(const Request& request, const Job& job, const Listener& listener) override {
        const Cubies state = stateAfter(request.state, m_tables->frame.rotation);
        if (!m_tables->reachable.contains(state))
            return Error{.cause = Error::Cause::Unreachable, .text = format(m_faces)};
        Answer answer = Search(*m_tables, state, request, job, listener).run();
        if (answer)
            answer->version = version();
        return answer;
    }

private:
    FaceSet m_faces;
    std::mutex m_building;
    std::unique_ptr<const Tables> m_tables;
};

} // namespace

std::unique_ptr<Solver> makeRestrictedSolver(FaceSet faces) {
    return std::make_unique<RestrictedSolver>(faces);
}

} // namespace cubewright::twisty
