#pragma once

#include "game/rules/play_task.h"

#include <QString>

#include <deque>

// What the host keeps about its guests, so that none of them can spoil the game for the others.

namespace cubewright::lan {

/// Three groups of four characters, none of which looks like another. Whoever poses as the host to one guest can then
/// try codes at home, unthrottled, so it takes these 55 bits to outlast a game.
QString randomCode();
/// In capitals, and without spaces or dashes.
QString tidyCode(const QString& typed);
/// On one line, short, and without characters that would reorder the text around it.
QString tidyName(const QString& typed);

class RoundTrips {
public:
    static constexpr std::size_t kept = 10;
    static constexpr Millis cap{250};

    void add(Millis trip);
    /// Half of the capped mean: what a claim spends on its way.
    Millis lag() const;

private:
    std::deque<Millis> m_trips;
};

class RateLimit {
public:
    static constexpr int perSecond = 50;
    /// Messages queue up while a network or the host stalls, and then arrive together.
    static constexpr int burst = 300;

    bool allows(Millis now);

private:
    std::optional<Millis> m_paidUntil;
};

/// Shuts an address out for a while after a few wrong codes.
class CodeThrottle {
public:
    static constexpr int tries = 5;
    static constexpr Millis wait{30'000};

    bool blocks(const QString& address, Millis now);
    /// It counts as wrong until `noteRight`, so that neither hanging up nor trying many at once gains a guess.
    void noteTry(const QString& address, Millis now);
    void noteRight(const QString& address);

private:
    struct Misses {
        int count = 0;
        Millis last{};
    };

    std::map<QString, Misses> m_misses;
};

} // namespace cubewright::lan
