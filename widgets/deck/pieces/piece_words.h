#pragma once

#include "deck/editing/piece_facts.h"

#include <QCoreApplication>
#include <QIcon>

namespace cubewright {

/// What there is to say about a piece's shape.
struct PieceStatus {
    enum class Kind : std::uint8_t { Unique, Twin, Repeated, Draft };

    Kind kind = Kind::Unique;
    QString sentence;

    QIcon icon() const;
};

class PieceWords {
    Q_DECLARE_TR_FUNCTIONS(cubewright::PieceWords)

public:
    static constexpr int mostNamed = 6;

    /// On one line.
    static QString labelOf(const Piece& piece);
    static PieceStatus statusOf(const Deck& deck, std::size_t piece, const PieceFacts& facts);
    /// The first few, and how many more there are.
    static QString shortList(const QStringList& names);
};

} // namespace cubewright
