#include "twisty/compare/solver_look.h"

#include "base/translation/language.h"

#include <QCoreApplication>

#include <algorithm>

namespace cubewright {

QColor solverColour(twisty::Algorithm algorithm) {
    constexpr std::array<QRgb, twisty::allAlgorithms.size()> colours{0x3584e4, 0xa56de2, 0xe08a1e, 0x26a269, 0xe0567c};
    return colours[static_cast<std::size_t>(algorithm)];
}

QString solvingTime(double milliseconds) {
    if (milliseconds >= 1000)
        return QCoreApplication::translate("SolverLook", "%1 s").arg(figure(milliseconds / 1000, 1));
    return QCoreApplication::translate("SolverLook", "%1 ms")
        .arg(figure(std::max(milliseconds, 0.1), milliseconds < 10 ? 1 : 0));
}

} // namespace cubewright
