#pragma once

#include "deck/model/deck_index.h"
#include "publish/print/print_options.h"
#include "publish/print/print_words.h"

#include <QImage>
#include <QPainter>

namespace cubewright {

/// The colours of one tier's cards. They read well whichever colour the designer chose, and in grey.
struct Inks {
    QColor accent; ///< the tier's colour, dark enough for lines and text on white
    QColor ground;
    QColor band; ///< behind a heading
    QColor onBand;
};

/// What the fronts, the backs, the answer book and the rules of one printing share.
struct CardDesign {
    CardDesign(const DeckIndex& deckIndex, const PrintOptions& options);

    bool savesInk() const { return theme == CardTheme::LowInk; }
    Inks inksOf(std::string_view tier) const;
    /// A heading's ground. To save ink it is only underlined.
    void paintBand(QPainter& painter, const QRectF& band, double radius, const Inks& inks) const;
    /// The faces of the die that pick the task, or its number in a deck that needs no die.
    void paintTaskBadge(QPainter& painter, QPointF centre, TaskRef task) const;

    const DeckIndex& index;
    double cell;
    CardTheme theme;
    PrintWords words;
    QString title;
    QImage logo;
    int die; ///< 0 if no card has two tasks
};

QPen roundPen(const QColor& colour, double width);

} // namespace cubewright
