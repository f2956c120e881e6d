#include "base/translation/language.h"
#include "command.h"
#include "deck/storage/census_messages.h"
#include "figures.h"
#include "table.h"

namespace cubewright::cli {
namespace {

class CensusCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(CensusCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("census", tr("Count every task that a tier can hold."),
                             {"starter --tier expert", "box --tier hard --shard 1/2 --json > 1.json",
                              "box --tier hard --shard 2/2 --json > 2.json", "--merge 1.json 2.json"});
        arguments.addText({"--tier", "ID", tr("Count this tier of the deck.")}, m_tier);
        arguments.add({"--shard", "I/N", tr("Count only part I of N independent parts, from 1.")},
                      [this](const QString& word) { return takeShard(word); });
        arguments.addTexts({"--merge", "FILE", tr("Add up the JSON output of all shards. This needs no deck.")},
                           m_files);
    }

    bool alwaysNeedsDeck() const override { return false; }

    Outcome run(const Input& input) override {
        if (m_files.isEmpty())
            return input.deckName.isEmpty() ? misuse(tr("Give a deck and --tier, or --merge and the shards' files."))
                                            : count(input);
        if (!input.deckName.isEmpty() || !m_tier.isEmpty() || m_shard)
            return misuse(tr("--merge takes the shards' files alone, without a deck, --tier or --shard."));
        const auto merged = mergeShardFiles(m_files);
        if (!merged)
            return Outcome::failure(Status::BadInput, merged.error().code(), sentence(merged.error()));
        return outcomeOf(*merged);
    }

private:
    static Outcome misuse(const QString& message) { return Outcome::failure(Status::BadInput, "USAGE", message); }

    QString takeShard(const QString& word) {
        // What is not a number reads as 0, which is out of range.
        m_shard = {word.section(u'/', 0, 0).toInt(), word.section(u'/', 1).toInt()};
        if (m_shard->number >= 1 && m_shard->number <= m_shard->count && m_shard->count <= Shard::mostShards)
            return {};
        return tr("“%1” is not a shard such as 2/8. I runs from 1 to N, and N is at most %2.")
            .arg(word, QString::number(Shard::mostShards));
    }

    QString whyNoTier(const Deck& deck) const {
        QStringList ids;
        for (const Tier& tier : deck.tiers)
            ids.append(textOf(tier.id));
        if (ids.isEmpty())
            return tr("The deck has no tiers.");
        if (m_tier.isEmpty())
            return tr("Choose one of the deck's tiers with --tier: %1.").arg(ids.join(u", "));
        return tr("The deck has no tier “%1”. It has these: %2.").arg(m_tier, ids.join(u", "));
    }

    Outcome count(const Input& input) const {
        const DeckIndex index(input.deck);
        const Tier* tier = index.tier(m_tier.toStdString());
        if (tier == nullptr)
            //: A file, and what is wrong with it.
            return misuse(tr("%1: %2").arg(input.deckName, whyNoTier(input.deck)));
        const Shard shard = m_shard.value_or(Shard());
        const auto census = takeCensus(index, *tier, {.shard = shard}, input.job);
        if (!census) {
            const QString message = tr("%1, tier “%2”: %3").arg(input.deckName, m_tier, sentence(census.error()));
            return Outcome::failure(Status::BadInput, "LIMIT_EXCEEDED", message);
        }
        return outcomeOf({tier->id, censusFingerprint(index, *tier), shard, *census});
    }

    static Outcome outcomeOf(const CensusRecord& record) {
        const Census& census = record.census;
        const Json json{{"footprints", census.footprints},
                        {"tasks", census.tasks},
                        {"in_band", census.inBand},
                        {"histogram", histogramJson(census.histogram)},
                        {"tier", record.tier},
                        {"shard", record.shard.number},
                        {"shards", record.shard.count},
                        {"fingerprint", record.fingerprint}};
        Table totals({{tr("Tier"), Table::Align::Left}, {tr("Footprints")}, {tr("Tasks")}, {tr("In the band")}});
        totals.add({textOf(record.tier), whole(census.footprints), whole(census.tasks), whole(census.inBand)});
        Table histogram({{tr("Arrangements")}, {tr("Tasks")}, {{}, Table::Align::Left}});
        for (const QStringList& row : histogramRows(census.histogram))
            histogram.add(row);
        QStringList parts{totals.text()};
        if (census.tasks > 0)
            parts.append(histogram.text());
        if (record.shard.count > 1) {
            parts.append(tr("This is shard %1/%2 alone. To merge shards, run each with --json.")
                             .arg(QString::number(record.shard.number), QString::number(record.shard.count)) +
                         u'\n');
        }
        return {.json = json, .text = parts.join(u'\n')};
    }

    QString m_tier;
    std::optional<Shard> m_shard;
    QStringList m_files;
};

} // namespace

std::unique_ptr<Command> censusCommand() {
    return std::make_unique<CensusCommand>();
}

} // namespace cubewright::cli
