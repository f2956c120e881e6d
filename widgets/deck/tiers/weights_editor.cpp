#include "deck/tiers/weights_editor.h"

#include "base/controls/look.h"
#include "base/controls/note.h"
#include "base/controls/number_field.h"
#include "base/controls/translated.h"
#include "base/translation/language.h"
#include "deck/model/built_in_names.h"
#include "deck/model/deck_limits.h"
#include "deck/tiers/chosen_tier.h"
#include "publish/print/piece_painter.h"

#include <QGridLayout>
#include <QPushButton>

namespace cubewright {
namespace {

constexpr int columns = 4;
constexpr int pictureHeight = 62;

} // namespace

/// One painter for all tiles, with the deck that it points into.
struct WeightPictures {
    explicit WeightPictures(Snapshot deck) : snapshot(std::move(deck)), painter(snapshot->index) {}

    Snapshot snapshot;
    PiecePainter painter;
};

/// A piece's picture and name, above the field for its weight.
class WeightTile : public QWidget {
public:
    explicit WeightTile(std::size_t piece)
        : field(new NumberField(QStringLiteral("pieceWeight%1").arg(piece), 0, limits::weight, 3)), m_piece(piece) {
        field->setSingleStep(0.5);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, pictureHeight + fontMetrics().height() + 14, 6, 8);
        layout->addWidget(field, 0, Qt::AlignHCenter);
    }

    void present(std::shared_ptr<const WeightPictures> pictures, const Tier& tier) {
        m_pictures = std::move(pictures);
        m_isUsed = tier.copiesOf(piece()) > 0;
        const QString name = shownName(piece()).simplified();
        field->present(tier.weightOf(piece()));
        //: How often the piece %1 is dealt, compared with others.
        field->setName(WeightsEditor::tr("Weight of %1").arg(name));
        m_caption = piece().draft        ? WeightsEditor::tr("Draft: %1").arg(name)
                    : piece().stock == 0 ? WeightsEditor::tr("No stock: %1").arg(name)
                                         : name;
        update();
    }

    const Piece& piece() const { return m_pictures->snapshot->deck.pieces[m_piece]; }

    NumberField* const field;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(ruleColour(palette()));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        const QRect line(6, pictureHeight + 10, width() - 12, fontMetrics().height());
        painter.setPen(m_isUsed ? palette().color(QPalette::Text) : mutedColour(palette()));
        painter.drawText(line, Qt::AlignCenter, fontMetrics().elidedText(m_caption, Qt::ElideRight, line.width()));

        constexpr double pixelsPerMm = 4;
        painter.setOpacity(m_isUsed ? 1 : 0.2);
        painter.translate(line.x(), 7);
        painter.scale(pixelsPerMm, pixelsPerMm);
        m_pictures->painter.paint(painter, piece().id, {{}, QSizeF(line.width(), pictureHeight) / pixelsPerMm});
    }

private:
    std::size_t m_piece;
    std::shared_ptr<const WeightPictures> m_pictures;
    QString m_caption;
    bool m_isUsed = true;
};

WeightsEditor::WeightsEditor(ChosenTier& chosen)
    : m_chosen(chosen), m_hint(hintLabel()), m_reset(new QPushButton), m_grid(new QGridLayout) {
    m_reset->setObjectName("resetWeights");
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(column, 1);
    auto* top = new QHBoxLayout;
    top->addWidget(m_hint, 1);
    top->addWidget(m_reset);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 12, 12);
    layout->addLayout(top);
    layout->addLayout(m_grid);
    layout->addStretch(1);

    connect(&chosen, &ChosenTier::changed, this, &WeightsEditor::showWeights);
    connect(m_reset, &QPushButton::clicked, this,
            [this] { m_chosen.edit(TR_LATER("Reset Weights"), [](Tier& tier) { tier.weights.clear(); }); });
    keepTranslated(this, [this] { m_reset->setText(tr("Reset All to 1")); });
}

void WeightsEditor::showEvent(QShowEvent* /*event*/) {
    showWeights();
}

void WeightsEditor::showWeights() {
    if (!isVisible() || !m_chosen.row())
        return;
    const auto pictures = std::make_shared<const WeightPictures>(m_chosen.document().snapshot());
    const std::size_t count = pictures->snapshot->deck.pieces.size();
    for (; m_tiles.size() > count; m_tiles.pop_back())
        delete m_tiles.back();
    while (m_tiles.size() < count)
        addTile();
    for (WeightTile* tile : m_tiles)
        tile->present(pictures, m_chosen.tier());
    m_reset->setEnabled(!m_chosen.tier().weights.empty());
    m_hint->setText(
        count == 0
            ? tr("The deck has no pieces yet. Add some on the Pieces page.")
            : tr("A piece with a higher weight is dealt more often. The weight 0 keeps a piece out of this tier."));
}

void WeightsEditor::addTile() {
    const int number = static_cast<int>(m_tiles.size());
    auto* tile = new WeightTile(m_tiles.size());
    m_grid->addWidget(tile, number / columns, number % columns);
    setTabOrder(m_tiles.empty() ? static_cast<QWidget*>(m_reset) : m_tiles.back()->field, tile->field);
    m_tiles.push_back(tile);
    connect(tile->field, &NumberField::editingFinished, &m_chosen.document(), &Document::endGesture);
    connect(tile->field, &NumberField::edited, this, [this, tile](double weight) {
        const std::string id = tile->piece().id;
        const auto apply = [&](Tier& tier) {
            tier.weights[id] = weight;
            if (weight == 1)
                tier.weights.erase(id);
        };
        m_chosen.edit(TR_LATER("Change Weight"), apply, QStringLiteral("weight ") + textOf(id));
    });
}

} // namespace cubewright
