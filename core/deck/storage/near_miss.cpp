#include "deck/storage/near_miss.h"

#include <QString>

namespace cubewright {
namespace {

/// A slip is a letter that is missing, extra or wrong, or two that are swapped.
bool isWithin(int slips, QStringView one, QStringView other) {
    while (!one.isEmpty() && !other.isEmpty() && one.front() == other.front()) {
        one = one.mid(1);
        other = other.mid(1);
    }
    if (one.isEmpty() || other.isEmpty())
        return one.size() + other.size() <= slips;
    if (slips == 0)
        return false;
    const bool isSwap = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
    return isWithin(slips - 1, one.mid(1), other) || isWithin(slips - 1, one, other.mid(1)) ||
           isWithin(slips - 1, one.mid(1), other.mid(1)) || (isSwap && isWithin(slips - 1, one.mid(2), other.mid(2)));
}

} // namespace

bool isNearMiss(std::string_view given, std::string_view known) {
    constexpr std::size_t longName = 8;
    const QString plain = QString::fromUtf8(given.data(), std::ssize(given)).trimmed().toLower();
    return isWithin(known.size() >= longName ? 2 : 1, plain, QString::fromLatin1(known.data(), std::ssize(known)));
}

} // namespace cubewright
