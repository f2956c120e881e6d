#include "deck/pieces/delete_question.h"

#include "base/translation/language.h"
#include "deck/pieces/piece_words.h"

#include <QPushButton>

namespace cubewright {

DeleteQuestion::DeleteQuestion(const Deck& deck, std::size_t piece, const PieceUse& use, QWidget* parent)
    : QMessageBox(parent) {
    QStringList cards;
    for (const std::size_t card : use.cards)
        cards.append(textOf(deck.cards[card].id).simplified());
    QStringList paragraphs{tr("“%1” is used on %Ln card(s): %2.", nullptr, static_cast<int>(cards.size()))
                               .arg(PieceWords::labelOf(deck.pieces[piece]), PieceWords::shortList(cards))};
    const auto offer = [this](const QString& text, const char* name, OrphanedTasks orphans) {
        QPushButton* button = addButton(text, DestructiveRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, orphans] { emit confirmed(orphans); });
    };
    offer(tr("Delete Only the &Piece"), "deleteOnlyPiece", OrphanedTasks::Keep);
    if (use.tasks == 0) {
        paragraphs.append(tr("It is only a spare piece there, so the tasks stay, without it."));
    } else {
        paragraphs.append(
            tr("If you delete only the piece, %Ln task(s) will lack it until you choose another.", nullptr, use.tasks));
        paragraphs.append(use.wholeCards == 0
                              ? tr("If you delete those tasks too, every card still has another one.")
                              : tr("If you delete those tasks too, %Ln card(s) with no other task will go as well.",
                                   nullptr, use.wholeCards));
        offer(tr("Delete Its &Tasks Too"), "deleteWithTasks", OrphanedTasks::Delete);
    }
    setWindowTitle(tr("Delete Piece"));
    setIcon(Warning);
    setTextFormat(Qt::PlainText);
    setText(paragraphs.join(QStringLiteral("\n\n")));
    if (cards.size() > PieceWords::mostNamed)
        setDetailedText(cards.join(u'\n'));
    setDefaultButton(addButton(Cancel));
}

} // namespace cubewright
