#include "methods/methods.h"

#include "methods/course.h"

#include <string>
#include <utility>

namespace cubewright::cube {
namespace {

class MethodSolver : public Solver {
public:
    explicit MethodSolver(Algorithm method) : m_method(method) {}

    std::string version() const override { return "1.0"; }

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

} // namespace cubewright::cube
