#include "deck/cards/piece_strip.h"

#include "base/controls/look.h"
#include "deck/cards/piece_pictures.h"

#include <QKeyEvent>
#include <QStyle>
#include <QTextDocument>

namespace cubewright {
namespace {

constexpr int tileWidth = 62;
constexpr int narrowestTile = 42;
constexpr int pictureHeight = 42;

void paintBadge(QPainter& painter, const QRect& tile, const QString& text, const QColor& colour, const QColor& ink) {
    const int height = painter.fontMetrics().height();
    const int width = std::max(height, painter.fontMetrics().horizontalAdvance(text) + 6);
    const QRect badge(tile.right() - width - 1, tile.top() + 2, width, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(badge, height / 2.0, height / 2.0);
    painter.setPen(ink);
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace

class PieceStrip::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(PieceStrip* strip) : QAbstractItemDelegate(strip), m_strip(*strip) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_strip.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Tile& tile = m_strip.m_tiles[index.row()];
        const QPalette& palette = option.palette;
        const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
        const bool enabled = option.state.testFlag(QStyle::State_Enabled);
        const bool hovered = enabled && option.state.testFlag(QStyle::State_MouseOver);
        const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        const QRect frame = option.rect.adjusted(0, 1, -4, -3);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(enabled ? 1 : 0.4);
        const QColor ground = m_strip.m_removes && !tile.spare ? tableColour(palette) : palette.color(QPalette::Base);
        const QColor rim = tile.spare ? mutedColour(palette) : ruleColour(palette);
        painter->setBrush(hovered ? mixed(ground, accent, 0.1) : ground);
        painter->setPen(
            QPen(focused || hovered ? accent : rim, focused ? 2 : 1, tile.spare ? Qt::DashLine : Qt::SolidLine));
        painter->drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        m_strip.m_pictures.paint(*painter, tile.piece,
                                 {frame.left() + 4, frame.top() + 3, frame.width() - 8, pictureHeight});

        painter->setFont(scaledFont(option.font, 0.85));
        painter->setPen(mutedColour(palette));
        painter->drawText(frame.adjusted(2, 0, -2, -2), Qt::AlignBottom | Qt::AlignHCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(tile.caption, Qt::ElideMiddle, frame.width() - 4));
        const QColor ink = palette.color(QPalette::Active, QPalette::HighlightedText);
        if (hovered && m_strip.m_removes)
            paintBadge(*painter, frame, QStringLiteral("×"), accent, ink);
        else if (tile.badge > 0)
            paintBadge(*painter, frame, option.locale.toString(tile.badge), accent, ink);
        painter->restore();
    }

private:
    const PieceStrip& m_strip;
};

PieceStrip::PieceStrip(const PiecePictures& pictures, bool removes, QWidget* parent)
    : QListWidget(parent), m_pictures(pictures), m_removes(removes) {
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setGridSize({tileWidth, pictureHeight + fontMetrics().height() + 7});
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this, &PieceStrip::pick);
}

void PieceStrip::setTiles(std::vector<Tile> tiles) {
    while (count() > std::ssize(tiles))
        delete takeItem(count() - 1);
    m_tiles = std::move(tiles);
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        if (row == count())
            addItem(QString());
        const Tile& tile = m_tiles[row];
        item(row)->setText(tile.description);
        item(row)->setToolTip(Qt::convertFromPlainText(tile.description));
        item(row)->setFlags(tile.enabled ? Qt::ItemIsEnabled : Qt::NoItemFlags);
    }
    fitTiles();
    viewport()->update();
}

void PieceStrip::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

QSize PieceStrip::sizeHint() const {
    // A task's own strip never grows, as that would move the pieces that are being clicked.
    const int perRow = std::max(viewport()->width() / gridSize().width(), 1);
    const int rows = m_removes ? 1 : std::clamp((count() + perRow - 1) / perRow, 1, 3);
    return minimumSizeHint() + QSize(0, (rows - 1) * gridSize().height());
}

void PieceStrip::resizeEvent(QResizeEvent* event) {
    fitTiles();
    QListWidget::resizeEvent(event);
}

void PieceStrip::fitTiles() {
    // Qt wraps as if there were a scroll bar.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    const int inOneRow = room / std::max(count(), 1);
    if (const int tile = inOneRow >= narrowestTile ? std::min(inOneRow, tileWidth) : tileWidth;
        tile != gridSize().width())
        setGridSize({tile, gridSize().height()});
    updateGeometry();
}

void PieceStrip::paintEvent(QPaintEvent* event) {
    if (count() > 0)
        return QListWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF room(0.5, 1.5, viewport()->width() - 1, gridSize().height() - 5);
    painter.setPen(QPen(hasFocus() ? palette().color(QPalette::Highlight) : ruleColour(palette()), 1, Qt::DashLine));
    painter.drawRoundedRect(room, 6, 6);
    painter.setPen(mutedColour(palette()));
    painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void PieceStrip::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool deletes = m_removes && (key == Qt::Key_Delete || key == Qt::Key_Backspace);
    if (deletes || key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)
        pick(currentIndex());
    else
        QListWidget::keyPressEvent(event);
}

void PieceStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event); // Two quick clicks are two picks.
}

void PieceStrip::pick(const QModelIndex& index) {
    if (!index.isValid() || !m_tiles[index.row()].enabled)
        return;
    const Tile tile = m_tiles[index.row()]; // The answer to the signal replaces the tiles.
    emit picked(tile.piece, tile.spare);
}

} // namespace cubewright
