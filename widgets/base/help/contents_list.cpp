#include "base/help/contents_list.h"

#include "base/controls/look.h"
#include "base/help/manual.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cubewright {
namespace {

enum Role : std::uint16_t { TopicRole = Qt::UserRole, RankRole };
enum Rank : std::uint8_t { GroupRank, PageRank, SectionRank };

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isGroup = index.data(RankRole).toInt() == GroupRank;
        return {0, option.fontMetrics.height() * (isGroup ? 25 : 17) / 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int rank = index.data(RankRole).toInt();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QPalette palette;
        const QRect row = option.rect.adjusted(8, rank == GroupRank ? option.rect.height() / 3 : 0, -8, 0);
        painter->save();
        if (isChosen || (rank != GroupRank && option.state.testFlag(QStyle::State_MouseOver))) {
            const QColor accent = palette.color(QPalette::Highlight);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent) : QPen(Qt::NoPen));
            painter->setBrush(mixed(palette.color(QPalette::Window), accent, isChosen ? 0.22 : 0.08));
            painter->drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        painter->setFont(rank == GroupRank ? scaledFont(option.font, 0.85, QFont::DemiBold) : option.font);
        painter->setPen(rank == PageRank || isChosen ? palette.color(QPalette::Text) : mutedColour(palette));
        const QRect box = row.adjusted(rank == SectionRank ? 24 : 8, 0, -4, 0);
        const QString text = rank == GroupRank ? index.data().toString().toUpper() : index.data().toString();
        painter->drawText(box, Qt::AlignVCenter, painter->fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
        painter->restore();
    }
};

} // namespace

ContentsList::ContentsList() {
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new EntryDelegate(this));
    setLayoutDirection(Qt::LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setViewportMargins(0, 10, 0, 0);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    // Queued, since the answer fills the list anew.
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (const QString topic = index.data(TopicRole).toString(); !topic.isEmpty())
            QMetaObject::invokeMethod(this, [this, topic] { emit chosen(topic); }, Qt::QueuedConnection);
    });
    connect(this, &QListWidget::activated, this, &QListWidget::clicked);
}

void ContentsList::list(const QString& openTopic, const QString& words) {
    const int scroll = verticalScrollBar()->value();
    QListWidgetItem* open = nullptr;
    const auto add = [&](Rank rank, const QString& title, const QString& topic) {
        auto* item = new QListWidgetItem(title, this);
        item->setData(RankRole, rank);
        item->setData(TopicRole, topic);
        if (rank == GroupRank)
            item->setFlags(Qt::NoItemFlags);
        else if (topic == openTopic || topic == manual::pageOf(openTopic))
            open = item;
    };
    clear();
    QString group;
    for (const manual::Chapter& chapter : manual::chapters()) {
        if (!chapter.mentions(words))
            continue;
        if (std::exchange(group, chapter.group) != chapter.group)
            add(GroupRank, group, {});
        add(PageRank, chapter.title, chapter.page);
        for (const manual::Section& section : chapter.sections.mid(1)) {
            if (words.isEmpty() ? chapter.page == manual::pageOf(openTopic)
                                : section.text.contains(words, Qt::CaseInsensitive))
                add(SectionRank, section.title, section.topic);
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
    setCurrentItem(open);
}

} // namespace cubewright
