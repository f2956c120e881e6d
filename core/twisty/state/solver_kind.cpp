#include "twisty/state/solver_kind.h"

#include <QCoreApplication>

#include <algorithm>

namespace cubewright::twisty {

std::optional<Algorithm> algorithmOf(std::string_view id) {
    const std::span<const Algorithm> all = allAlgorithms();
    const auto found = std::ranges::find(all, id, &SolverKind::id);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::size_t listIndexOf(Algorithm algorithm) {
    const std::span<const Algorithm> all = allAlgorithms();
    return static_cast<std::size_t>(std::ranges::find(all, algorithm) - all.begin());
}

QString nameOf(Algorithm algorithm) {
    return QCoreApplication::translate("CubeMessages", algorithm->name);
}

QString descriptionOf(Algorithm algorithm) {
    return QCoreApplication::translate("CubeMessages", algorithm->description);
}

} // namespace cubewright::twisty
