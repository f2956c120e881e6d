#include "deck/cards/suggestion_delegate.h"

#include "base/controls/look.h"
#include "deck/cards/piece_pictures.h"
#include "deck/cards/suggestion_model.h"
#include "deck/solutions/task_verdict.h"

namespace cubewright {
namespace {

constexpr int pictureSide = 38;

} // namespace

SuggestionDelegate::SuggestionDelegate(const PiecePictures& pictures, QObject* parent)
    : QAbstractItemDelegate(parent), m_pictures(pictures) {}

void SuggestionDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QPalette& palette = option.palette;
    const QColor base = palette.color(QPalette::Base);
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, mixed(base, accent, 0.14));
    painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), ruleColour(palette));
    painter->setFont(option.font);
    painter->setPen(palette.color(QPalette::Text));

    const QRect room = option.rect.adjusted(6, 0, -6, -1);
    if (index.column() == SuggestionModel::TierColumn) {
        painter->setPen(
            standingColour(static_cast<Standing>(index.data(SuggestionModel::StandingRole).toInt()), palette));
    } else if (index.column() == SuggestionModel::AddColumn && index.data(SuggestionModel::CanAddRole).toBool()) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(accent);
        painter->setBrush(mixed(base, accent, option.state.testFlag(QStyle::State_MouseOver) ? 0.3 : 0.1));
        painter->drawRoundedRect(QRectF(room).adjusted(0.5, 7.5, -0.5, -7.5), 5, 5);
        painter->setPen(palette.color(QPalette::Text));
    } else if (index.column() == SuggestionModel::AddColumn) {
        painter->setPen(mutedColour(palette));
    }
    if (index.column() == SuggestionModel::PiecesColumn)
        paintPieces(*painter, room, index.data(SuggestionModel::PiecesRole).toStringList());
    else
        painter->drawText(room, Qt::AlignCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));
    painter->restore();
}

QSize SuggestionDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {pictureSide, std::max(pictureSide, 2 * option.fontMetrics.height()) + 3};
}

void SuggestionDelegate::paintPieces(QPainter& painter, const QRect& room, const QStringList& ids) const {
    // Many pieces get smaller, and then take two lines.
    const int count = static_cast<int>(ids.size());
    const int lines = count * pictureSide / 2 > room.width() ? 2 : 1;
    const int perLine = std::max((count + lines - 1) / lines, 1);
    const int side = std::min(pictureSide / lines, room.width() / perLine);
    const QPoint corner(room.left(), room.center().y() + 1 - lines * side / 2);
    for (int i = 0; i < count; ++i)
        m_pictures.paint(painter, ids[i].toStdString(),
                         {corner + QPoint(i % perLine, i / perLine) * side, QSize(side * 9 / 10, side)});
}

} // namespace cubewright
