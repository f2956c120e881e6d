#include "twisty/two_phase/two_phase_search.h"

#include "twisty/two_phase/candidates.h"
#include "twisty/two_phase/exact_search.h"
#include "twisty/two_phase/phase2_search.h"
#include "twisty/two_phase/symmetry.h"
#include "twisty/two_phase/two_phase.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cubewright::twisty {
namespace {

/// States this near get their shortest solution.
constexpr int nearLength = 10;
/// Up to this limit, trying every sequence is the quickest way to a solution or to the proof that there is none.
constexpr int exactLimit = 12;
/// How long the default search goes on. A count of candidates is the same with any tables on any machine.
constexpr int candidatesToTry = 3000;
/// Few states are nearer than this to the goal of phase 1, so longer endings would mostly be made in vain.
constexpr int shortestOpeningWithEnding = 8;
/// Fewer moves in phase 1 are searched in less time than it takes to start threads.
constexpr int lengthWorthThreads = 12;

/// One of six states whose solutions are those of the given one: it or its inverse, with any axis upright. Some have
/// short solutions of phase 1 that the others lack.
struct View {
    Cubies state;
    int axis = 0;
    bool inverted = false;

    Moves original(Moves moves) const {
        for (Move& move : moves)
            move = fromAxis(move, axis);
        return inverted ? inverse(moves) : moves;
    }
};

/// A symmetric state has fewer.
std::vector<View> viewsOf(const Cubies& state) {
    std::vector<View> views;
    for (const bool inverted : {false, true}) {
        for (int axis = 0; axis < axisCount; ++axis) {
            const Cubies seen = onAxis(inverted ? inverse(state) : state, axis);
            if (std::ranges::find(views, seen, &View::state) == views.end())
                views.push_back({seen, axis, inverted});
        }
    }
    return views;
}

struct Branch {
    const View* view = nullptr;
    CandidateShape shape;
};

class Search {
public:
    Search(const Request& request, const PhaseTables& tables, Cutoff& cutoff, const Job& job, const Listener& listener)
        : m_request(request), m_tables(tables), m_cutoff(cutoff), m_job(job), m_listener(listener),
          m_views(viewsOf(request.state)) {}

    Answer run() {
        if (m_request.state.isSolved())
            m_best.emplace();
        else
            findShortest(m_request.maxMoves <= exactLimit ? m_request.maxMoves : nearLength);
        if (isOpen() && !m_request.first)
            improve();
        if (isOpen() && !m_best)
            findFirst();
        return answer();
    }

private:
    /// The most moves that a solution may have to be of use.
    int limit() const { return m_best ? static_cast<int>(m_best->size()) - 1 : m_request.maxMoves; }
    bool isOpen() const { return m_lowerBound <= limit() && !m_cutoff.reached(); }

    void keep(Moves moves) {
        m_best = std::move(moves);
        m_listener.better(*m_best);
    }

    void findShortest(int mostMoves) {
        const ExactSearch search(m_request.state, m_tables.phase1);
        for (m_lowerBound = 1; m_lowerBound <= mostMoves; ++m_lowerBound) {
            if (auto moves = search.find(m_lowerBound, {}, m_cutoff))
                keep(std::move(*moves));
            if (!isOpen())
                return;
        }
    }

    /// The candidates that spend so many moves outside phase 2, in the one order that all searches follow.
    std::vector<Branch> branchesOf(int length) const {
        std::vector<Branch> branches;
        for (int ending = 0; ending <= std::max(0, length - shortestOpeningWithEnding); ++ending) {
            for (const View& view : m_views)
                branches.push_back({&view, {length - ending, ending}});
        }
        return branches;
    }

    /// Keeps the best of a fixed number of candidates.
    void improve() {
        int tried = 0;
        for (int length = 0; length <= limit(); ++length) {
            for (const Branch& branch : branchesOf(length)) {
                const auto take = [&](const Candidate& candidate) {
                    if (auto moves = complete(candidate, limit(), m_tables.phase2, m_cutoff))
                        keep(branch.view->original(std::move(*moves)));
                    if (++tried % 256 == 0)
                        m_job.report(static_cast<double>(tried) / candidatesToTry);
                    return tried < candidatesToTry && length <= limit() && isOpen();
                };
                if (!forEachCandidate(branch.view->state, branch.shape, m_tables.phase1, m_cutoff, take))
                    return;
            }
        }
    }

    std::optional<Moves> firstOf(const Branch& branch, Cutoff& cutoff) const {
        std::optional<Moves> moves;
        forEachCandidate(branch.view->state, branch.shape, m_tables.phase1, cutoff, [&](const Candidate& candidate) {
            moves = complete(candidate, m_request.maxMoves, m_tables.phase2, cutoff);
            return !moves;
        });
        return moves ? std::optional(branch.view->original(std::move(*moves))) : std::nullopt;
    }

    std::optional<Moves> firstOfLength(int length) {
        const std::vector<Branch> branches = branchesOf(length);
        if (length >= lengthWorthThreads) {
            return m_cutoff.firstInOrder(branches.size() * moveCount, m_job, [&](std::size_t task, Cutoff& cutoff) {
                Branch twig = branches[task / moveCount];
                twig.shape.firstChoices = MoveMask::only(Move::at(static_cast<int>(task % moveCount)));
                return firstOf(twig, cutoff);
            });
        }
        for (const Branch& branch : branches) {
            if (auto moves = firstOf(branch, m_cutoff))
                return moves;
        }
        return std::nullopt;
    }

    /// Goes on for as long as it takes to get within the limit.
    void findFirst() {
        for (int length = 0; length <= limit() && !m_best && !m_cutoff.reached(); ++length) {
            if (auto moves = firstOfLength(length))
                keep(std::move(*moves));
        }
        if (!m_best && !m_cutoff.reached())
            m_lowerBound = m_request.maxMoves + 1;
    }

    Answer answer() {
        using Cause = Error::Cause;
        if (m_best) {
            const bool shortest = m_lowerBound > limit();
            return Solution{.algorithm = &kociembaSolver,
                            .version = twoPhaseVersion,
                            .moves = std::move(*m_best),
                            .provenOptimal = shortest,
                            .lowerBound = m_lowerBound,
                            .cutShort = m_cutoff.reached() && !shortest};
        }
        if (!m_cutoff.reached())
            return Error{.cause = Cause::MaxMovesExceeded, .count = m_lowerBound, .limit = m_request.maxMoves};
        return Error{.cause = m_job.stopped() ? Cause::Cancelled : Cause::Timeout, .count = m_lowerBound};
    }

    const Request& m_request;
    const PhaseTables& m_tables;
    Cutoff& m_cutoff;
    const Job& m_job;
    const Listener& m_listener;
    const std::vector<View> m_views;
    std::optional<Moves> m_best;
    int m_lowerBound = 0;
};

} // namespace

Answer searchTwoPhase(const Request& request, const PhaseTables& tables, Cutoff& cutoff, const Job& job,
                      const Listener& listener) {
    return Search(request, tables, cutoff, job, listener).run();
}

} // namespace cubewright::twisty
