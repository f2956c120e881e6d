#include "cards/card_list_model.h"

#include "messages/language.h"
#include "print/palette.h"

#include <QPoint>

namespace cubewright {
namespace {

QList<QPoint> squaresOf(const Card& card) {
    QList<QPoint> squares;
    for (const Cell square : normalised(shadowOf(card.target().cells())))
        squares.append({square.x, square.z});
    return squares;
}

} // namespace

void CardListModel::setSnapshot(Snapshot snapshot) {
    beginResetModel();
    m_snapshot = std::move(snapshot);
    endResetModel();
}

int CardListModel::rowCount(const QModelIndex& parent) const {
    return m_snapshot && !parent.isValid() ? static_cast<int>(m_snapshot->deck.cards.size()) : 0;
}

QVariant CardListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Card& card = m_snapshot->deck.cards[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(card.id);
    case Qt::AccessibleDescriptionRole:
    case GroupRole:
        return groupOf(index.row());
    case ColourRole:
        return tierColour(m_snapshot->index, card.tier);
    case SquaresRole:
        return QVariant::fromValue(squaresOf(card));
    case LockedRole:
        return card.locked;
    default:
        return {};
    }
}

QString CardListModel::groupOf(std::size_t card) const {
    const Tier* tier = m_snapshot->index.tier(m_snapshot->deck.cards[card].tier);
    const Round* round = m_snapshot->index.roundOf(card);
    if (round == nullptr)
        return tier != nullptr ? textOf(tier->label()) : tr("No tier");
    const QString number = QLocale().toString(round->number);
    return tier != nullptr ? tr("%1, round %2").arg(textOf(tier->label()), number) : tr("Round %1").arg(number);
}

} // namespace cubewright
