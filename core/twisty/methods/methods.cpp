#include "twisty/methods/methods.h"

#include "twisty/methods/course.h"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace cubewright::twisty {
namespace {

class MethodSolver : public Solver {
public:
    explicit MethodSolver(Algorithm method) : m_method(method) {}

    std::string version() const override { return "1.0"; }

    /// A first solution makes the method's small tables, so that they do not count towards an answer's time.
    std::optional<Error> prepare(std::size_t /*states*/, const Job& /*job*/, const Listener& /*listener*/) override {
        solveByHand(Cubies(), {m_method});
        return std::nullopt;
    }

    Answer solve(const Request& request, const Job& job, const Listener& listener) override {
        if (job.stopped())
            return Error{.cause = Error::Cause::Cancelled};
        Solution solution = solveByHand(request.state, {m_method, request.cross});
        if (std::cmp_greater(solution.moves.size(), request.maxMoves))
            return Error{.cause = Error::Cause::MaxMovesExceeded, .limit = request.maxMoves};
        solution.version = version();
        listener.better(solution.moves);
        job.report(1);
        return solution;
    }

private:
    Algorithm m_method;
};

} // namespace

std::unique_ptr<Solver> makeLayerByLayerSolver() {
    return std::make_unique<MethodSolver>(Algorithm::LayerByLayer);
}

std::unique_ptr<Solver> makeCfopSolver() {
    return std::make_unique<MethodSolver>(Algorithm::Cfop);
}

} // namespace cubewright::twisty
