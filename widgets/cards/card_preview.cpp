#include "cards/card_preview.h"

#include "controls/look.h"
#include "controls/translated.h"
#include "print/card_painter.h"
#include "print/card_size.h"

#include <QKeyEvent>

namespace cubewright {
namespace {

void paintShadow(QPainter& painter, const QRectF& card) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 4));
    for (int spread = 1; spread <= 9; ++spread)
        painter.drawRoundedRect(card.adjusted(-spread, 3 - spread, spread, 3 + spread), 2 + spread, 2 + spread);
}

} // namespace

/// A card's size depends on all the others, so the whole deck is laid out, in a job.
struct CardPreview::Artwork {
    explicit Artwork(Snapshot source)
        : snapshot(std::move(source)), painter(snapshot->index, snapshot->deck.print.cell),
          layouts(layOutCards(snapshot->deck, snapshot->deck.print.cell)) {}

    Snapshot snapshot;
    CardPainter painter;
    std::vector<CardLayout> layouts;
};

CardPreview::CardPreview(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Card preview"));
        setAccessibleDescription(tr("The arrow keys choose a task."));
        layOut();
    });
}

void CardPreview::setSnapshot(Snapshot snapshot) {
    m_snapshot = std::move(snapshot);
    layOut();
}

void CardPreview::setTask(TaskRef task) {
    m_task = task;
    update();
}

QRectF CardPreview::placeOfTask(std::size_t task) const {
    if (!hasCard() || task >= m_artwork->layouts[m_task.card].tasks.size())
        return {};
    const RectMm place = m_artwork->layouts[m_task.card].tasks[task];
    return millimetresToPixels().mapRect(QRectF(place.x, place.y, place.width, place.height));
}

void CardPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), tableColour(palette()));
    if (!hasCard())
        return;
    const CardLayout& layout = m_artwork->layouts[m_task.card];
    const QRectF card = millimetresToPixels().mapRect(QRectF(0, 0, layout.size.width, layout.size.height));
    painter.setRenderHint(QPainter::Antialiasing);
    paintShadow(painter, card);
    painter.fillRect(card, Qt::white);
    painter.save();
    painter.setTransform(millimetresToPixels());
    m_artwork->painter.paint(painter, m_task.card, layout);
    painter.restore();

    if (layout.tasks.size() > 1 || (hasFocus() && !layout.tasks.empty())) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), hasFocus() ? 3 : 2));
        painter.drawRoundedRect(placeOfTask(m_task.task).adjusted(-2, 0, 2, 0), 5, 5);
    }
}

void CardPreview::mousePressEvent(QMouseEvent* event) {
    for (int task = 0; !placeOfTask(task).isEmpty(); ++task) {
        if (placeOfTask(task).contains(event->position()))
            emit taskRequested(task);
    }
}

void CardPreview::keyPressEvent(QKeyEvent* event) {
    const int task = static_cast<int>(m_task.task);
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Left)
        emit taskRequested(task - 1);
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Right)
        emit taskRequested(task + 1);
    else
        QWidget::keyPressEvent(event);
}

void CardPreview::layOut() {
    m_artwork = nullptr;
    update();
    if (!m_snapshot)
        return m_runner.cancel();
    m_runner.start([snapshot = m_snapshot](const Job&) { return std::make_shared<const Artwork>(snapshot); },
                   [this](std::shared_ptr<const Artwork> artwork) {
                       m_artwork = std::move(artwork);
                       update();
                   });
}

bool CardPreview::hasCard() const {
    return m_artwork && m_task.card < m_artwork->layouts.size();
}

QTransform CardPreview::millimetresToPixels() const {
    constexpr double margin = 22;
    constexpr double mostPixelsPerMm = 6;
    const SizeMm card = m_artwork->layouts[m_task.card].size;
    const double scale =
        std::min({(width() - 2 * margin) / card.width, (height() - 2 * margin) / card.height, mostPixelsPerMm});
    return QTransform::fromTranslate(std::round((width() - scale * card.width) / 2),
                                     std::round((height() - scale * card.height) / 2))
        .scale(scale, scale);
}

} // namespace cubewright
