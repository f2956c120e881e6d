#include "twisty/learned/learned.h"
#include "twisty/methods/methods.h"
#include "twisty/optimal/optimal.h"
#include "twisty/restricted/restricted.h"
#include "twisty/solvers/solvers.h"
#include "twisty/two_phase/two_phase.h"

namespace cubewright::twisty {
namespace {

std::unique_ptr<Solver> makeSolver(const Settings& settings) {
    switch (settings.algorithm) {
    case Algorithm::Optimal:
        return makeOptimalSolver();
    case Algorithm::LayerByLayer:
        return makeLayerByLayerSolver();
    case Algorithm::Cfop:
        return makeCfopSolver();
    case Algorithm::Slm:
        return makeLearnedSolver(settings.model);
    case Algorithm::Kociemba:
        break;
    }
    return settings.faces.isAll() ? makeTwoPhaseSolver() : makeRestrictedSolver(settings.faces);
}

} // namespace

Solvers& Solvers::shared() {
    static Solvers solvers(makeSolver);
    return solvers;
}

} // namespace cubewright::twisty
