#pragma once

#include "deck/editing/piece_edits.h"
#include "deck/editing/piece_facts.h"

#include <QMessageBox>

namespace cubewright {

/// Says which cards use a piece that is about to be deleted, and asks what becomes of their tasks.
class DeleteQuestion : public QMessageBox {
    Q_OBJECT

public:
    DeleteQuestion(const Deck& deck, std::size_t piece, const PieceUse& use, QWidget* parent = nullptr);

signals:
    void confirmed(cubewright::OrphanedTasks orphans);
};

} // namespace cubewright
