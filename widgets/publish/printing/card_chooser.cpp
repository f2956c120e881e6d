#include "publish/printing/card_chooser.h"

#include "base/controls/outlines.h"
#include "base/translation/language.h"
#include "deck/model/built_in_names.h"
#include "publish/print/card_set.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cubewright {
namespace {

class CardChooser : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(cubewright::CardChooser)

public:
    CardChooser(QWidget* parent, const DeckIndex& index, const CardChoice& present)
        : QDialog(parent), m_tree(new QTreeWidget) {
        setWindowTitle(tr("Choose Cards"));
        m_tree->setObjectName("chosenCards");
        m_tree->setAccessibleName(tr("Tiers, rounds and cards"));
        m_tree->setHeaderHidden(true);
        m_tree->setUniformRowHeights(true);
        fill(index, present);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        // One tick on a tier changes all its cards, which are then counted once.
        auto* recount = new QTimer(this);
        recount->setSingleShot(true);
        connect(m_tree, &QTreeWidget::itemChanged, recount, qOverload<>(&QTimer::start));
        connect(recount, &QTimer::timeout, this, [this, ok = buttons->button(QDialogButtonBox::Ok)] {
            const int count = static_cast<int>(choice().cards.size());
            ok->setEnabled(count > 0);
            //: The button that confirms which cards to print.
            ok->setText(tr("Take %Ln Card(s)", nullptr, count));
        });
        recount->start();
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_tree);
        column->addWidget(buttons);
        resize(380, 480);
        keepOutlinesVisible(this);
    }

    CardChoice choice() const {
        CardChoice choice;
        for (const auto& [item, id] : m_cards) {
            if (item->checkState(0) == Qt::Checked)
                choice.cards.push_back(id);
        }
        return choice;
    }

private:
    void fill(const DeckIndex& index, const CardChoice& present) {
        const auto chosen = chosenCards(index, present);
        std::map<std::pair<int, const Round*>, QTreeWidgetItem*> groups;
        const auto groupOf = [&](int tier, const Round* round, QTreeWidgetItem* holder, const QString& name) {
            QTreeWidgetItem*& group = groups[{tier, round}];
            if (group == nullptr) {
                group = new QTreeWidgetItem(holder, {name});
                group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
            }
            return group;
        };
        for (std::size_t number = 0; number < index.deck().cards.size(); ++number) {
            const Card& card = index.deck().cards[number];
            const Tier* tier = index.tier(card.tier);
            const int tierNumber = index.tierNumber(card.tier);
            QTreeWidgetItem* group = groupOf(tierNumber, nullptr, m_tree->invisibleRootItem(),
                                             tier != nullptr ? shownName(*tier).simplified() : tr("No tier"));
            if (const Round* round = index.roundOf(number))
                group = groupOf(tierNumber, round, group, tr("Round %L1").arg(round->number));
            auto* item = new QTreeWidgetItem({textOf(card.id).simplified()});
            const bool isTicked = !present.isWholeDeck() && chosen && std::ranges::binary_search(*chosen, number);
            item->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
            group->addChild(item);
            m_cards.emplace_back(item, card.id);
        }
        m_tree->expandToDepth(0);
    }

    QTreeWidget* m_tree;
    std::vector<std::pair<QTreeWidgetItem*, std::string>> m_cards;
};

} // namespace

std::optional<CardChoice> askForCards(QWidget* parent, const DeckIndex& index, const CardChoice& present) {
    CardChooser dialog(parent, index, present);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace cubewright
