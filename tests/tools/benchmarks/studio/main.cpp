// Times the real window with the deck that is named on the command line. docs/performance.md has the figures.

#include "base/stage/opengl.h"
#include "base/translation/language.h"
#include "deck/problems/problems_panel.h"
#include "deck/solutions/solution_panel.h"
#include "window/main_window.h"

#include <QApplication>
#include <QListView>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <sys/resource.h>

namespace cubewright {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void runUntil(const std::function<bool()>& holds) {
    while (!holds())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void report(const char* what, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%s: median %.1f ms, longest %.1f ms\n", what, times[times.size() / 2], times.back());
}

void timeScrolling(QListView& list) {
    std::vector<double> frames;
    QScrollBar& bar = *list.verticalScrollBar();
    for (int place = 0; place < bar.maximum(); place += bar.pageStep() / 2) {
        frames.push_back(millisecondsOf([&] {
            bar.setValue(place);
            list.viewport()->repaint();
            QCoreApplication::processEvents();
        }));
    }
    report("scrolling by half a page", frames);
}

void timeEdits(Document& document, TaskSearch& search) {
    std::vector<double> delays;
    for (int edit = 0; edit < 40; ++edit) {
        delays.push_back(millisecondsOf([&] {
            document.edit({}, [](Deck& deck) { std::swap(deck.cards[0].tasks.at(0), deck.cards[0].tasks.at(1)); });
            runUntil([&] { return !search.isRunning(); });
        }));
        runFor(edit % 2 == 0 ? 50 : 500);
    }
    report("from an edit to its counts and effort", delays);
}

int measure(const QString& path) {
    QElapsedTimer sinceStart;
    sinceStart.start();
    MainWindow window;
    if (!window.files().openFile(path))
        return EXIT_FAILURE;
    window.show();
    auto& list = *window.findChild<QListView*>(QStringLiteral("cardList"));
    TaskSearch& search = window.findChild<SolutionPanel*>()->search();
    runUntil([&] { return window.windowHandle()->isExposed() && !search.findings().solutions.empty(); });
    window.repaint();
    std::printf("opening %zu tasks, to the first solution: %lld ms\n",
                window.document().snapshot()->index.tasks().size(), sinceStart.elapsed());

    timeScrolling(list);
    timeEdits(window.document(), search);
    const auto& problems = *window.findChild<ProblemsPanel*>();
    std::printf("checking the deck: %.0f ms\n",
                millisecondsOf([&] { runUntil([&] { return problems.state() == ProblemsPanel::State::Checked; }); }));

    constexpr int idleMilliseconds = 5000;
    const std::clock_t before = std::clock();
    runFor(idleMilliseconds);
    std::printf("idle: %.1f %% of a core\n",
                1e5 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / idleMilliseconds);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("peak memory: %ld MB\n", usage.ru_maxrss * 1024 / 1'000'000);
    return EXIT_SUCCESS;
}

} // namespace
} // namespace cubewright

int main(int argc, char** argv) {
    const QTemporaryDir settings;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, settings.path().toLocal8Bit());
    cubewright::chooseRenderer();
    const QApplication application(argc, argv);
    cubewright::installLanguage();
    return cubewright::measure(QApplication::arguments().value(1));
}
