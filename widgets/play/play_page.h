#pragma once

#include "document/page.h"

namespace cubewright {

class Document;

/// Where a deck is played: one task as a preview, or a whole game. Without a deck it can still join a LAN game.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(Document& document, QWidget* parent = nullptr);

    /// Plays one task of the open deck. `task` counts from 1.
    void preview(const QString& card, int task);

signals:
    /// The way back from a preview. `task` counts from 1.
    void cardWanted(const QString& card, int task);
    /// The deck has too few cards for a game.
    void tiersWanted();

private:
    Document& m_document;
};

} // namespace cubewright
