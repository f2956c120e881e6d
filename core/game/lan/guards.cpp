#include "game/lan/guards.h"

#include "base/support/clipped_text.h"
#include "game/lan/protocol.h"

#include <QRandomGenerator>

#include <numeric>

namespace cubewright::lan {

QString randomCode() {
    constexpr QStringView letters = u"ACDEFGHJKMNPQRTUVWXY34679";
    QString code = QStringLiteral("....-....-....");
    for (QChar& letter : code) {
        if (letter == u'.')
            letter = letters[QRandomGenerator::system()->bounded(static_cast<int>(letters.size()))];
    }
    return code;
}

QString tidyCode(const QString& typed) {
    return typed.toUpper().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

QString tidyName(const QString& typed) {
    QString name = typed.simplified().removeIf([](QChar letter) {
        constexpr std::array reordering{QChar::DirLRE, QChar::DirLRO, QChar::DirRLE, QChar::DirRLO, QChar::DirPDF,
                                        QChar::DirLRI, QChar::DirRLI, QChar::DirFSI, QChar::DirPDI};
        return letter.category() == QChar::Other_Control || std::ranges::count(reordering, letter.direction()) > 0;
    });
    name = clipped(name, longestName);
    return name.trimmed();
}

void RoundTrips::add(Millis trip) {
    m_trips.push_back(trip);
    if (m_trips.size() > kept)
        m_trips.pop_front();
}

Millis RoundTrips::lag() const {
    if (m_trips.empty())
        return {};
    return std::min<Millis>(std::accumulate(m_trips.begin(), m_trips.end(), Millis()) / std::ssize(m_trips), cap) / 2;
}

bool RateLimit::allows(Millis now) {
    constexpr Millis cost = Millis(std::chrono::seconds(1)) / perSecond;
    m_paidUntil = std::max(m_paidUntil.value_or(now), now) + cost;
    return *m_paidUntil - now <= burst * cost;
}

bool CodeThrottle::blocks(const QString& address, Millis now) {
    // So many addresses at once are one guesser who changes addresses.
    constexpr std::size_t mostAddresses = 256;
    std::erase_if(m_misses, [&](const auto& entry) { return now - entry.second.last >= wait; });
    const auto found = m_misses.find(address);
    return found == m_misses.end() ? m_misses.size() >= mostAddresses : found->second.count >= tries;
}

void CodeThrottle::noteTry(const QString& address, Millis now) {
    Misses& misses = m_misses[address];
    misses = {misses.count + 1, now};
}

void CodeThrottle::noteRight(const QString& address) {
    if (const auto found = m_misses.find(address); found != m_misses.end() && --found->second.count == 0)
        m_misses.erase(found);
}

} // namespace cubewright::lan
