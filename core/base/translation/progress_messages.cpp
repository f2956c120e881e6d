#include "base/translation/progress_messages.h"

#include <QCoreApplication>

#include <cmath>

namespace cubewright {
namespace {

class ProgressMessages {
    Q_DECLARE_TR_FUNCTIONS(ProgressMessages)

public:
    /// Each unit serves from two of it on, so that rounding never hides more than a quarter.
    static QString left(double seconds) {
        constexpr double minute = 60;
        constexpr double hour = 60 * minute;
        constexpr double day = 24 * hour;
        const auto in = [&](double unit) { return std::max(1, static_cast<int>(std::lround(seconds / unit))); };
        if (seconds < 2 * minute)
            return tr("About %Ln second(s) left", nullptr, in(1));
        if (seconds < 2 * hour)
            return tr("About %Ln minute(s) left", nullptr, in(minute));
        if (seconds < 2 * day)
            return tr("About %Ln hour(s) left", nullptr, in(hour));
        return seconds < 365 * day ? tr("About %Ln day(s) left", nullptr, in(day)) : tr("Over a year left");
    }
};

} // namespace

QString timeLeft(std::chrono::milliseconds elapsed, double share) {
    if (elapsed < std::chrono::seconds(1) || share <= 0)
        return {};
    return ProgressMessages::left(std::chrono::duration<double>(elapsed).count() * (1 - share) / share);
}

} // namespace cubewright
