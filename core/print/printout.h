#pragma once

#include "print/print_error.h"
#include "support/job.h"
#include "support/result.h"

#include <QByteArray>

class QTranslator;

// Printing needs a QGuiApplication, for its fonts, and may run on any thread.

namespace cubewright {

enum class Paper : std::uint8_t { A4, Letter };

struct PrintOptions {
    std::optional<double> cell; ///< a cube's edge in mm, instead of the deck's
    Paper paper = Paper::A4;
    const QTranslator* translator = nullptr; ///< for the printed words, instead of the application's
};

struct Printout {
    QByteArray pdf;
    int pages = 0;
};

/// The cards at true scale, on sheets with cutting marks.
Result<Printout, PrintError> printCards(const Deck& deck, const PrintOptions& options, const Job& job);
/// A solution of every task, layer by layer and in build order.
Result<Printout, PrintError> printAnswers(const Deck& deck, const PrintOptions& options, const Job& job);

} // namespace cubewright
