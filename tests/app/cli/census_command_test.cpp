#include "deck/storage/census_file.h"
#include "deck/storage/deck_file.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/suites.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTest>

namespace cubewright::testing {
namespace {

QJsonObject objectOf(const QByteArray& json) {
    return QJsonDocument::fromJson(json).object();
}

QByteArray withField(const QByteArray& json, QStringView field, const QJsonValue& value) {
    QJsonObject object = objectOf(json);
    object.insert(field, value);
    return QJsonDocument(object).toJson();
}

std::string fingerprintAfter(const std::function<void(Deck&, Tier&)>& change) {
    Deck deck = builtInDeck("starter");
    change(deck, deck.tiers[1]);
    return censusFingerprint(DeckIndex(deck), deck.tiers[1]);
}

class CensusCommandTest : public QObject {
    Q_OBJECT

    Finished census(const QByteArray& words) const {
        return m_scratch.run(cliProgram(), ("census " + words).simplified().split(' '));
    }
    QByteArray keep(const char* name, const QByteArray& words) const {
        const QByteArray out = census(words).out;
        m_scratch.write(name, out);
        return out;
    }

    Scratch m_scratch;
    QByteArray m_second;
    QByteArray m_whole;

private slots:
    void initTestCase() {
        m_whole = keep("whole", "starter --tier medium --json");
        keep("1", "starter --tier medium --shard 1/3 --json");
        m_second = keep("2", "starter --tier medium --shard 2/3 --json --threads 1");
        keep("3", "starter --tier medium --shard 3/3 --json --threads 3");
        keep("2-of-9", "starter --tier medium --shard 2/9 --json");
        keep("foreign", "starter --tier easy --shard 2/3 --json");
        keep("failed", "starter --tier nothing --shard 2/3 --json");
        keep("table", "starter --tier medium --shard 2/3");
        m_scratch.write("again", m_second);
        m_scratch.write("empty", {});
        m_scratch.write("cut", m_second.left(m_second.size() / 2));
        m_scratch.write("list", "[1]");
        m_scratch.write("altered", withField(m_second, u"tasks", 100'000));
        m_scratch.write("negative", withField(m_second, u"footprints", -1));
        m_scratch.write("beyond", withField(m_second, u"shard", 4));
        m_scratch.write("key", withField(m_second, u"histogram", objectOf("{\"2x\": 1}")));
        Deck deck = builtInDeck("starter");
        deck.tiers[0].area = {40, 40};
        deck.tiers[0].board = {20, 20};
        deck.tiers[1].height = 100;
        m_scratch.write("huge", serialiseDeck(deck));
        deck.tiers.clear();
        m_scratch.write("bare", serialiseDeck(deck));
    }

    void aWholeCensusHasItsFigures() {
        const QJsonObject whole = objectOf(m_whole);
        QCOMPARE(whole[u"footprints"], 369);
        QCOMPARE(whole[u"tasks"], 721);
        QCOMPARE(whole[u"in_band"], whole[u"histogram"][u"4"].toInt() + whole[u"histogram"][u"5"].toInt());
    }

    void theManualShowsTheRealTable() {
        const QByteArray table = census("starter --tier medium").out;
        QVERIFY(table.contains("In the band"));
        QVERIFY(contentOf(dataPath("../../docs/census.md")).contains(table));
    }

    void shardsMergeToTheWholeInAnyOrder() {
        QCOMPARE(census("--merge 3 1 2 --json").out, m_whole);
        QCOMPARE(census("--json --merge whole").out, m_whole);
        QCOMPARE(census("--merge 1 2 3").out, census("starter --tier medium").out);
    }

    void encodingsAndLineEndsDoNotMatter() {
        const QString text = QString::fromUtf8(QJsonDocument(objectOf(m_second)).toJson().replace("\n", "\r\n"));
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto flag : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                m_scratch.write("recoded", QStringEncoder(encoding, flag)(text));
                QCOMPARE(census("--merge 1 recoded 3 --json").out, m_whole);
            }
        }
    }

    void theFingerprintHoldsWhatDecidesAndNothingElse() {
        using Change = std::function<void(Deck&, Tier&)>;
        const std::vector<Change> harmless{
            [](Deck& deck, Tier& tier) { deck.title = deck.pieces[0].id = tier.id = "other"; },
            [](Deck& deck, Tier&) { std::ranges::reverse(deck.pieces); },
            [](Deck& deck, Tier&) { deck.pieces[4].cells = quarterTurns[0](deck.pieces[4].cells); },
            [](Deck& deck, Tier&) { deck.pieces[4].stock = 2; },
            [](Deck& deck, Tier&) { deck.pieces.push_back({.id = "new", .draft = true}); },
            [](Deck&, Tier& tier) { tier.board = {4, 8}; },
            [](Deck&, Tier& tier) { tier.weights["t"] = tier.seconds = tier.rounds = 5; },
        };
        const std::vector<Change> decisive{
            [](Deck& deck, Tier&) { deck.pieces[4].stock = 1; },
            [](Deck& deck, Tier&) { deck.pieces[4].cells.push_back({0, 1, 0}); },
            [](Deck&, Tier& tier) { tier.weights["t"] = 0; },
            [](Deck&, Tier& tier) { tier.copies = 3; },
            [](Deck&, Tier& tier) { tier.pieces.most = 5; },
            [](Deck&, Tier& tier) { tier.area.least = 7; },
            [](Deck&, Tier& tier) { tier.height = 3; },
            [](Deck&, Tier& tier) { tier.board = {5, 4}; },
            [](Deck&, Tier& tier) { tier.solutions.most.reset(); },
            [](Deck&, Tier& tier) { tier.counting = Counting::Distinct; },
            [](Deck&, Tier& tier) { tier.footprints = {FootprintRows(2, "####")}; },
        };
        const std::string original = fingerprintAfter([](Deck&, Tier&) {});
        for (const Change& change : harmless)
            QCOMPARE(fingerprintAfter(change), original);
        for (const Change& change : decisive)
            QVERIFY(fingerprintAfter(change) != original);
    }

    void aRefusalNamesThePlaceAndTheCause_data() {
        QTest::addColumn<QString>("cause");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"--merge 1 3", "Shard 2/3 is missing."},
            {"--merge 2-of-9", "these are missing: 1, 3–9."},
            {"--merge 1 2 3 again", "again: Shard 2/3 is given twice, here and in 2."},
            {"--merge foreign 1 3", "foreign: This shard is from another census than 1."},
            {"--merge 2-of-9 1 3", "2-of-9: This is shard 2/9, but 1 is"},
            {"--merge 1 failed 3", "failed: The run that wrote this file failed, and left this message: starter"},
            {"--merge 1 table 3", "table, line 1: This is not valid JSON."},
            {"--merge 1 empty 3", "empty: The file is empty."},
            {"--merge 1 cut 3", "cut, line 1: The file ends in the middle"},
            {"--merge 1 list 3", "list: This is not what the command"},
            {"--merge 1 huge 3", "huge: This is not what the command"},
            {"--merge 1 altered 3", "altered: The number of tasks does not agree"},
            {"--merge 1 negative 3", "negative: “footprints” needs a whole number"},
            {"--merge 1 beyond 3", "beyond: “shard” needs a whole number from 1 to 3"},
            {"--merge 1 key 3", "key: “histogram” needs a whole number"},
            {"--merge 1 absent 3", "absent: There is no such file."},
            {"--merge", "--merge"},
            {"starter --merge 1 2 3", "without a deck"},
            {"--merge 1 2 3 --tier easy", "without a deck"},
            {"--tier easy", "Give a deck"},
            {"starter", "with --tier: easy, medium, hard, expert."},
            {"starter --tier nothing", "starter: The deck has no tier “nothing”."},
            {"bare --tier easy", "bare: The deck has no tiers."},
            {"starter --tier easy --shard 0/3", "“0/3” is not a shard"},
            {"starter --tier easy --shard 4/3", "“4/3” is not a shard"},
            {"starter --tier easy --shard 1", "“1” is not a shard"},
            {"starter --tier easy --shard 1/2/3", "“1/2/3” is not a shard"},
            {"starter --tier easy --shard 1/100001", "at most 100000"},
            {"huge --tier easy", "huge, tier “easy”: The tier is past the limit of about 1"},
            {"huge --tier medium", "past the limit of 512 cubes"},
        };
        for (const auto& [words, cause] : cases)
            QTest::newRow(words) << QString::fromUtf8(cause);
    }

    void aRefusalNamesThePlaceAndTheCause() {
        QFETCH(QString, cause);
        const Finished done = census(QByteArray("--json ") + QTest::currentDataTag());
        QCOMPARE(done.status, 2);
        QVERIFY2(done.error.contains(cause), qPrintable(done.error));
        const QJsonObject answer = objectOf(done.out);
        QVERIFY(answer[u"error"][u"message"].toString().contains(cause));
    }
};

const bool censusCommandTestAdded = addSuite<CensusCommandTest>();

} // namespace
} // namespace cubewright::testing

#include "census_command_test.moc"
