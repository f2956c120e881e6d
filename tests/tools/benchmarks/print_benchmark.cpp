#include "deck/generator/generator.h"
#include "deck/model/deck_index.h"
#include "deck/storage/deck_file.h"
#include "publish/exports/export_deck.h"
#include "publish/formats/formats.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

// The box deck's PDF must take under 5 s and 10 MB, and ten times its cards at most twelve times as long.

namespace cubewright {
namespace {

Deck boxDeckTimes(std::int64_t times) {
    static const Deck box =
        *generateDeck(*loadDeck(builtInSetPath(QStringLiteral("box"))), {.seed = "1"}, {.threads = allCores()});
    Deck deck = box;
    for (std::int64_t copy = 1; copy < times; ++copy) {
        for (Card card : box.cards) {
            card.id += '/' + std::to_string(copy);
            card.round += '/' + std::to_string(copy);
            deck.cards.push_back(std::move(card));
        }
    }
    return deck;
}

void exportBox(benchmark::State& state, const ExportFormat& format, Sides sides) {
    const Deck deck = boxDeckTimes(state.range());
    const DeckIndex index(deck);
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("out"));
    for ([[maybe_unused]] auto _ : state) {
        if (!exportDeck(index, format, {.print = {.sides = sides}}, {path}, {.threads = allCores()}))
            state.SkipWithError("The export failed.");
    }
    state.counters["cards"] = static_cast<double>(deck.cards.size());
    if (format.takes.paper)
        state.counters["MB"] = static_cast<double>(QFileInfo(path).size()) / 1e6;
}

void inSeconds(benchmark::internal::Benchmark* run) {
    run->Arg(1)->Unit(benchmark::kSecond)->MeasureProcessCPUTime()->UseRealTime();
}

BENCHMARK_CAPTURE(exportBox, pdf, formats::cards, Sides::FrontsOnly)->Apply(inSeconds)->Arg(10);
BENCHMARK_CAPTURE(exportBox, pdfWithBacks, formats::cards, Sides::DuplexLongEdge)->Apply(inSeconds);
BENCHMARK_CAPTURE(exportBox, answers, formats::answers, Sides::FrontsOnly)->Apply(inSeconds);
BENCHMARK_CAPTURE(exportBox, png, formats::png, Sides::FrontsOnly)->Apply(inSeconds);
BENCHMARK_CAPTURE(exportBox, tabletop, formats::tabletop, Sides::FrontsOnly)->Apply(inSeconds);

} // namespace
} // namespace cubewright
