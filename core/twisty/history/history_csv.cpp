#include "base/files/csv_writer.h"
#include "base/translation/speaking.h"
#include "twisty/history/history.h"
#include "twisty/state/facelets.h"

#include <QLocale>

namespace cubewright::twisty {

QByteArray historyCsv(const std::vector<HistoryEntry>& entries) {
    CsvWriter csv(csvStyleOf(homeLocale()));
    const auto put = [&](std::string_view text) { csv.text(QString::fromStdString(std::string(text))); };
    for (const char* title : {"created_at", "seed", "scramble", "facelets", "algorithm", "moves", "move_count",
                              "compute_time_ms", "success", "error_message"})
        put(title);
    csv.endRow();
    for (const HistoryEntry& entry : entries) {
        const Scramble scramble = entry.scramble.value_or(Scramble());
        csv.text(entry.created.toUTC().toString(Qt::ISODate));
        put(scramble.seed);
        put(format(scramble.moves));
        put(format(entry.state));
        put(entry.algorithm->id);
        put(format(entry.moves));
        csv.whole(std::ssize(entry.moves)).decimal(entry.milliseconds, 1).whole(entry.failure ? 0 : 1);
        csv.text(entry.failure.value_or(QString())).endRow();
    }
    return csv.bytes();
}

} // namespace cubewright::twisty
