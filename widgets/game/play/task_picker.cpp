#include "game/play/task_picker.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/help/help_topic.h"
#include "base/translation/language.h"
#include "deck/document/document.h"
#include "game/board/board_picture.h"
#include "game/playtesting/playtest_store.h"
#include "game/rules/game_messages.h"
#include "publish/print/palette.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

#include <unordered_map>

namespace cubewright {

class TaskTiles : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Snapshot& snapshot() const { return m_snapshot; }
    TaskRef taskAt(const QModelIndex& place) const { return m_snapshot->index.tasks()[place.row()]; }

    void setSnapshot(const Snapshot& snapshot) {
        if (snapshot == m_snapshot)
            return;
        beginResetModel();
        m_snapshot = snapshot;
        endResetModel();
    }

    void setAttempts(const std::vector<Attempt>& attempts) {
        m_bestTimes.clear();
        for (const Attempt& attempt : attempts) {
            if (attempt.isPersonsTime() && attempt.source == AttemptSource::Screen) {
                Millis& best = m_bestTimes.try_emplace(attempt.form, attempt.time).first->second;
                best = std::min(best, attempt.time);
            }
        }
    }

    std::optional<Millis> bestTimeOf(const PlayTask& task) const {
        const auto found = m_bestTimes.empty() ? m_bestTimes.end() : m_bestTimes.find(canonicalForm(task));
        return found != m_bestTimes.end() ? std::optional(found->second) : std::nullopt;
    }

    int rowCount(const QModelIndex& parent) const override {
        return m_snapshot && !parent.isValid() ? static_cast<int>(m_snapshot->index.tasks().size()) : 0;
    }

    QVariant data(const QModelIndex& place, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        const Card& card = m_snapshot->index.card(taskAt(place));
        //: A card's id, and the number of a task on it
        return card.tasks.size() > 1 ? TaskPicker::tr("%2 · %L1").arg(taskAt(place).task + 1).arg(textOf(card.id))
                                     : textOf(card.id);
    }

private:
    Snapshot m_snapshot;
    std::unordered_map<std::string, Millis> m_bestTimes;
};

namespace {

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(TaskTiles& tiles) : QStyledItemDelegate(&tiles), m_tiles(tiles) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*place*/) const override {
        return {156, 106 + 2 * option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& place) const override {
        const DeckIndex& index = m_tiles.snapshot()->index;
        const Card& card = index.card(m_tiles.taskAt(place));
        const std::optional<PlayTask> task = playTaskOf(index, m_tiles.taskAt(place));
        const QPalette& colours = option.palette;
        const bool isMarked = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isMarked ? QPen(colours.highlight(), 2) : QPen(ruleColour(colours)));
        painter->setBrush(colours.base());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 4.5, -4.5, -4.5), 9, 9);
        const QRect inside = option.rect.adjusted(14, 14, -14, -12);
        const int line = option.fontMetrics.height();
        Cells floor = shadowOf(card.target().cells());
        if (!floor.empty())
            paintPiece(*painter, floor, tierColour(index, card.tier), inside.adjusted(0, 0, 0, -2 * line - 8), 20);

        const auto write = [&](const QString& text, int above, const QColor& colour, QFont::Weight weight) {
            painter->setFont(scaledFont(option.font, 1, weight));
            painter->setPen(colour);
            painter->drawText(inside.adjusted(0, 0, 0, -above), Qt::AlignHCenter | Qt::AlignBottom,
                              painter->fontMetrics().elidedText(text, Qt::ElideMiddle, inside.width()));
        };
        write(place.data().toString(), line, colours.color(QPalette::Text), QFont::DemiBold);
        if (const std::optional<Millis> best = task ? m_tiles.bestTimeOf(*task) : std::nullopt)
            write(TaskPicker::tr("Best time %1").arg(clockText(*best)), 0, standingColour(Standing::Good, colours),
                  QFont::Normal);
        else
            write(task ? TaskPicker::tr("%Ln piece(s)", nullptr, static_cast<int>(task->pieces.size()))
                       : TaskPicker::tr("Unfinished"),
                  0, mutedColour(colours), QFont::Normal);
        painter->restore();
    }

private:
    const TaskTiles& m_tiles;
};

} // namespace

TaskPicker::TaskPicker(Document& document)
    : Screen("taskPicker"), m_document(document), m_tiles(new TaskTiles(this)), m_list(new QListView) {
    setHelpTopic(this, "playing.md#trying-a-card");
    m_list->setObjectName("playableTasks");
    m_list->setModel(m_tiles);
    m_list->setItemDelegate(new TileDelegate(*m_tiles));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    setFocusProxy(m_list);
    QLabel* title = plainLabel(TextRole::Heading);
    QPushButton* back = makeBackButton("leavePicker");

    auto* header = new QHBoxLayout;
    header->setContentsMargins(4, 0, 4, 4);
    header->setSpacing(16);
    header->addWidget(back);
    header->addWidget(title, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 16, 12, 0);
    column->addLayout(header);
    column->addWidget(m_list, 1);

    // A click may be an activation too, which then finds the picker gone.
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(m_list, signal, this, [this](const QModelIndex& place) {
            if (isVisible())
                emit chosen(m_tiles->taskAt(place));
        });
    }
    connect(&document, &Document::deckChanged, this, &TaskPicker::follow);
    connect(&PlaytestStore::shared(), &PlaytestStore::changed, this, &TaskPicker::follow);
    keepTranslated(this, [this, title, back] {
        title->setText(tr("Pick a task"));
        m_list->setAccessibleName(title->text());
        //: A button: go back.
        back->setText(tr("Back"));
    });
}

void TaskPicker::showEvent(QShowEvent* /*event*/) {
    follow();
}

void TaskPicker::follow() {
    if (!isVisible())
        return;
    m_tiles->setSnapshot(m_document.snapshot());
    m_tiles->setAttempts(*PlaytestStore::shared().attempts());
    m_list->viewport()->update();
}

} // namespace cubewright
