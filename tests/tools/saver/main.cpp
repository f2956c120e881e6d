// saver FOLDER TITLE PHASE CALL
//
// Does what a studio does: takes up the work of a crashed one or opens FOLDER/deck, gives it the title, waits for the
// recovery copy (the phase "copy") and saves (the phase "save"). It is killed at that phase's call to the disk of the
// number CALL, counted from 0. If the phase has fewer, it prints how many.

#include "deck/document/recovery.h"
#include "deck/storage/deck_file.h"
#include "failing_disk.h"

#include <QCoreApplication>

#include <csignal>
#include <iostream>

using namespace cubewright;

namespace {

void runMortally(const QDir& folder, int fatalCall, const std::function<void()>& work) {
    constexpr std::size_t bytesAtOnce = 512;
    int calls = 0;
    const auto rule = [&](const testing::DiskCall& call) {
        if (call.changesDisk() && calls++ == fatalCall)
            std::raise(SIGKILL);
        return 0;
    };
    const testing::FailingDisk disk(folder.path().toStdString(), rule, bytesAtOnce);
    work();
    std::cout << calls << '\n';
}

bool hasCopy(const QDir& folder, const std::string& title) {
    return std::ranges::any_of(folder.entryInfoList({QStringLiteral("*.cubedeck")}),
                               [&](const QFileInfo& file) { return loadDeck(file.filePath())->title == title; });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QDir folder(words.at(1));
    const QString path = folder.filePath(QStringLiteral("deck"));
    const QString copies = folder.filePath(QStringLiteral("recovery"));
    const std::string title = words.at(2).toStdString();
    const auto phase = [&](QStringView name, const std::function<void()>& work) {
        words.at(3) == name ? runMortally(folder, words.at(4).toInt(), work) : work();
    };

    Document document;
    Recovery recovery(document, copies, 0);
    if (const auto abandoned = recovery.abandonedCopies(); !abandoned.empty())
        recovery.restore(abandoned.front(), *Recovery::read(abandoned.front()));
    else
        document.open(*loadDeck(path), path);

    phase(u"copy", [&] {
        document.edit({}, [&](Deck& deck) { deck.title = title; });
        while (!hasCopy(copies, title))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    std::optional<FileError> error;
    phase(u"save", [&] { error = document.save(path); });
    return error ? 1 : 0;
}
