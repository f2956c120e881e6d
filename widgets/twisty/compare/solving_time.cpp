#include "twisty/compare/solving_time.h"

#include "base/translation/language.h"

#include <QCoreApplication>

#include <algorithm>

namespace cubewright {

QString solvingTime(double milliseconds) {
    if (milliseconds >= 1000)
        return QCoreApplication::translate("SolverLook", "%1 s").arg(figure(milliseconds / 1000, 1));
    return QCoreApplication::translate("SolverLook", "%1 ms")
        .arg(figure(std::max(milliseconds, 0.1), milliseconds < 10 ? 1 : 0));
}

} // namespace cubewright
