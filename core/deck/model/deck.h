#pragma once

#include "base/support/size_mm.h"
#include "puzzle/geometry/footprint.h"
#include "puzzle/packing/puzzle.h"

#include <map>
#include <memory>

// A deck is a plain value. Each field means what docs/deck-file.md says of it, and has that default.

namespace cubewright {

/// What a file said of an object beyond the fields below. Only `core/deck/storage` looks inside.
using Extras = std::string;

/// From `least` to `most`, both included; without `most` it is open above.
template <typename Number>
struct Band {
    Number least{};
    std::optional<Number> most;

    bool isBelow(Number value) const { return most && *most < value; }
    bool isAbove(Number value) const { return least > value; }
    bool contains(Number value) const { return !isBelow(value) && !isAbove(value); }
    bool operator==(const Band&) const = default;
};

struct Range {
    int least = 1;
    int most = 1;

    bool contains(int value) const { return least <= value && value <= most; }
    bool operator==(const Range&) const = default;
};

struct Piece {
    std::string id;
    std::string name;
    std::string color;
    int stock = 1;
    bool draft = false;
    Cells cells;
    Extras extras;

    const std::string& label() const { return name.empty() ? id : name; }
    bool operator==(const Piece&) const = default;
};

struct Tier {
    static constexpr double defaultFairness = 1.25;

    std::string id;
    std::string name;
    Range pieces;
    Range area;
    int height = 2;
    Board board;
    int copies = 1;
    Band<std::uint64_t> solutions{1, {}};
    Counting counting = Counting::Arrangements;
    std::optional<Band<double>> effort;
    std::vector<FootprintRows> footprints; ///< empty for any
    std::map<std::string, double> weights;
    int seconds = 60;
    int rounds = 1;
    int tasks = 1;
    std::optional<double> fairness = defaultFairness;
    std::string color;
    std::string back; ///< the tier whose cards are printed on the backs of this one's; empty for the deck's design
    Extras extras;

    const std::string& label() const { return name.empty() ? id : name; }
    double weightOf(const Piece& piece) const;
    /// The most copies of a piece in one task.
    int copiesOf(const Piece& piece) const;
    /// A search may stop at this count, because more cannot change whether a task is inside the band.
    std::uint64_t decisiveCount() const;
    bool allowsEffort(double tries) const;
    bool operator==(const Tier&) const = default;
};

struct Task {
    std::vector<std::string> pieces;
    std::vector<std::string> spare;
    Extras extras;

    /// Its pieces, and then its spare ones.
    std::vector<std::string> allPieces() const;
    bool operator==(const Task&) const = default;
};

struct Card {
    std::string id;
    std::string tier;  ///< empty for none
    std::string round; ///< empty for none
    bool locked = false;
    std::optional<FootprintRows> footprint;
    int height = 2;  ///< with a footprint
    Target sculpted; ///< without one
    std::vector<Task> tasks;
    Extras extras;

    Target target() const;
    bool operator==(const Card&) const = default;
};

enum class CardTheme : std::uint8_t { Colour, LowInk };
enum class BackPattern : std::uint8_t { Cubes, Stripes, Plain };

/// A PNG file. All copies of a deck share its bytes, so that it does not weigh on a long history of edits.
class Logo {
public:
    Logo() = default;
    explicit Logo(std::string png) : m_png(std::make_shared<const std::string>(std::move(png))) {}

    /// Empty for no logo.
    std::string_view png() const { return m_png ? std::string_view(*m_png) : std::string_view(); }
    bool operator==(const Logo& other) const { return png() == other.png(); }

private:
    std::shared_ptr<const std::string> m_png;
};

struct PrintSettings {
    double cell = 15;
    std::optional<SizeMm> card;
    std::optional<int> die;
    CardTheme theme = CardTheme::Colour;
    BackPattern back = BackPattern::Cubes;
    std::string language;
    Logo logo;
    Extras extras;

    bool operator==(const PrintSettings&) const = default;
};

struct Deck {
    std::string title;
    int players = 4;
    std::string seed;
    PrintSettings print;
    std::vector<Piece> pieces;
    std::vector<Tier> tiers;
    std::vector<Card> cards;
    Extras extras;

    bool operator==(const Deck&) const = default;
};

/// Whether the efforts of one task number in a round are close enough. Rounding errors do not count against them.
bool isFair(double lowestEffort, double highestEffort, std::optional<double> fairness);

} // namespace cubewright
