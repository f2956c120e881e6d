#include "base/support/random.h"
#include "puzzle/packing/row_filter.h"
#include "support/suites.h"

#include <QTest>

#include <algorithm>

namespace cubewright::testing {
namespace {

struct Outcome {
    std::vector<Word> rows;
    std::vector<Word> options;

    bool operator==(const Outcome&) const = default;
};

Outcome narrowed(const RowFilter& filter, std::vector<Word> rows, const RowFilter::Request& request) {
    const std::size_t count = rows.size();
    rows.resize(count + RowFilter::padding, ~Word{0});
    std::vector<Word> out(2 * rows.size());
    const Narrowed result = filter.narrow(rows.data(), count, request, out.data());
    if (result.options == 0)
        return {};
    const auto options = out.begin() + result.rows + RowFilter::padding;
    if (std::count(out.begin() + result.rows, options, ~Word{0}) != RowFilter::padding)
        qFatal("The %s filter left no padding.", filter.name);
    return {{out.begin(), out.begin() + result.rows}, {options, options + result.options}};
}

class RowFilterTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatFitsAndBranchesOnTheScarcest() {
        const std::vector<Word> rows{0b00011, 0b00110, 0b01100, 0b11000, 0b01010};
        for (const RowFilter& filter : rowFilters()) {
            QVERIFY(narrowed(filter, rows, {0b00001, 0b11110, 0b01110}) ==
                    (Outcome{{0b00110, 0b01100, 0b11000, 0b01010}, {0b00110, 0b01010}}));
            QVERIFY(narrowed(filter, rows, {0b01000, 0b10111, 0b00111}) == Outcome{});
        }
    }

    void everyVersionAgreesWithThePlainOne() {
        Random random(1);
        int alive = 0;
        for (int round = 0; round < 600; ++round) {
            const std::size_t items = 3 + random.below(62);
            const auto someItems = [&](int draws) {
                Word bits = 0;
                while (draws-- > 0)
                    bits |= Word{1} << random.below(items);
                return bits;
            };
            // Long lists of few items go past what a byte can count.
            std::vector<Word> rows(random.below(round % 4 == 0 ? 1025 : 60));
            std::ranges::generate(rows, [&] { return someItems(round % 8 == 0 ? 20 : 6); });
            const Word clash = someItems(1);
            const Word due = someItems(20) & ~clash;
            const RowFilter::Request request{clash, due, due & someItems(40)};
            if (request.branchable == 0)
                continue;
            const Outcome plain = narrowed(rowFilters().front(), rows, request);
            alive += plain.options.empty() ? 0 : 1;
            for (const RowFilter& filter : rowFilters())
                QVERIFY2(narrowed(filter, rows, request) == plain, filter.name);
        }
        QVERIFY(alive > 200);
    }
};

const bool rowFilterTestAdded = addSuite<RowFilterTest>();

} // namespace
} // namespace cubewright::testing

#include "row_filter_test.moc"
