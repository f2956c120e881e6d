#include "twisty/learned/beam.h"

#include "twisty/learned/endings.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <unordered_set>
#include <utility>
#include <vector>

namespace cubewright::twisty {
namespace {

/// Few enough for the network's layers to stay in the processor's cache.
constexpr std::size_t batchSize = 64;
/// The sum of a path's log-odds gathers the errors of all its steps. So at each step a part of it is forgotten, and
/// the network's estimate of the distance takes its place.
constexpr float remembered = 0.6F;
constexpr float scorePerMove = 0.6F;

struct Link {
    std::uint32_t parent = 0; ///< in the layer before
    Move move;
};

struct Candidate {
    float score = 0;
    Link link;
};

class Beam {
public:
    Beam(const Network& network, const Cubies& start, const BeamLimits& limits)
        : m_network(network), m_limits(limits), m_states{start}, m_scores{0} {}

    int depth() const { return static_cast<int>(m_layers.size()); }

    /// The shortest solution that goes through one of the present states into the table.
    std::optional<Moves> solution() const {
        std::optional<Moves> best;
        for (std::size_t index = 0; index < m_states.size(); ++index) {
            const std::optional<Moves> ending = Endings::shared().find(m_states[index]);
            if (!ending)
                continue;
            Moves moves = pathTo(index);
            moves.insert(moves.end(), ending->begin(), ending->end());
            moves = simplify(moves);
            if (!best || moves.size() < best->size())
                best = std::move(moves);
        }
        return best;
    }

    std::optional<Error> advance(const Job& job) {
        if (std::optional<Error> error = askNetwork(job))
            return error;
        keepBest(candidates());
        return std::nullopt;
    }

private:
    std::optional<Error> askNetwork(const Job& job) {
        m_opinions.resize(m_states.size());
        std::vector<std::optional<Error>> errors((m_states.size() + batchSize - 1) / batchSize);
        parallelFor(errors.size(), {.threads = job.threads, .stop = job.stop}, [&](std::size_t batch) {
            const std::size_t first = batch * batchSize;
            const std::size_t count = std::min(batchSize, m_states.size() - first);
            if (std::chrono::steady_clock::now() >= m_limits.deadline)
                errors[batch] = Error{.cause = Error::Cause::Timeout};
            else
                errors[batch] = m_network.judge(std::span(m_states).subspan(first, count),
                                                std::span(m_opinions).subspan(first, count), job.stop);
        });
        if (job.stopped())
            return Error{.cause = Error::Cause::Cancelled};
        const auto failed = std::ranges::find_if(errors, &std::optional<Error>::has_value);
        return failed == errors.end() ? std::nullopt : *failed;
    }

    std::vector<Candidate> candidates() const {
        std::vector<Candidate> found;
        found.reserve(m_states.size() * moveCount);
        for (std::uint32_t parent = 0; parent < m_states.size(); ++parent) {
            const auto& [logits, distance] = m_opinions[parent];
            const float largest = std::ranges::max(logits);
            float sum = 0;
            for (const float logit : logits)
                sum += std::exp(logit - largest);
            const float score =
                distance ? (remembered * m_scores[parent]) - (scorePerMove * *distance) : m_scores[parent];
            const float base = score - largest - std::log(sum);
            for (int index = 0; index < moveCount; ++index) {
                const Move move = Move::at(index);
                if (m_layers.empty() || move.face() != m_layers.back()[parent].move.face())
                    found.push_back({base + logits[index], {parent, move}});
            }
        }
        return found;
    }

    void keepBest(std::vector<Candidate> found) {
        // Some lead to one and the same state, so more are looked at than are kept.
        const auto end = found.begin() + static_cast<std::ptrdiff_t>(std::min(found.size(), 2 * m_limits.width));
        std::ranges::nth_element(found, end, std::greater(), &Candidate::score);
        std::ranges::sort(found.begin(), end, std::greater(), &Candidate::score);

        const std::vector<Cubies> parents = std::exchange(m_states, {});
        m_scores.clear();
        std::vector<Link>& links = m_layers.emplace_back();
        for (const Candidate& candidate : std::span(found.begin(), end)) {
            const Cubies state = apply(parents[candidate.link.parent], candidate.link.move);
            if (!m_seen.insert(hashOf(state)).second)
                continue;
            m_states.push_back(state);
            m_scores.push_back(candidate.score);
            links.push_back(candidate.link);
            if (m_states.size() == m_limits.width)
                break;
        }
    }

    Moves pathTo(std::size_t index) const {
        Moves moves(m_layers.size());
        for (std::size_t layer = m_layers.size(); layer-- > 0;) {
            moves[layer] = m_layers[layer][index].move;
            index = m_layers[layer][index].parent;
        }
        return moves;
    }

    const Network& m_network;
    BeamLimits m_limits;
    std::vector<Cubies> m_states;
    std::vector<float> m_scores;
    std::vector<Opinion> m_opinions;
    std::vector<std::vector<Link>> m_layers;
    std::unordered_set<std::uint64_t> m_seen; ///< the hash of every state that was ever in the beam
};

} // namespace

Result<Moves, Error> searchBeam(const Network& network, const Cubies& start, const BeamLimits& limits, const Job& job) {
    const int deepest = limits.moves - Endings::longest;
    for (Beam beam(network, start, limits);;) {
        if (std::optional<Moves> moves = beam.solution(); moves && std::ssize(*moves) <= limits.moves)
            return std::move(*moves);
        if (beam.depth() >= deepest)
            return Error{.cause = Error::Cause::MaxMovesExceeded, .limit = limits.moves};
        if (std::optional<Error> error = beam.advance(job))
            return std::move(*error);
        job.report(static_cast<double>(beam.depth()) / deepest);
    }
}

} // namespace cubewright::twisty
