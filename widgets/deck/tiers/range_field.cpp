#include "deck/tiers/range_field.h"

#include "base/controls/look.h"
#include "base/controls/number_field.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>

namespace cubewright {

RangeField::RangeField(const QString& objectName, double least, double most, int decimals, Top top)
    : m_least(new NumberField(objectName + QStringLiteral("Least"), least, most, decimals)), m_to(plainLabel()),
      m_most(new NumberField(objectName + QStringLiteral("Most"), least, most, decimals)), m_open(new QCheckBox) {
    setObjectName(objectName);
    m_open->setObjectName(objectName + QStringLiteral("Open"));
    m_to->setAlignment(Qt::AlignCenter);
    m_to->setMinimumWidth(fontMetrics().height());
    setFocusProxy(m_least);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_least, m_to, m_most, m_open})
        layout->addWidget(part);
    layout->addStretch();
    m_open->setVisible(top == Top::MayBeOpen);

    connect(m_least, &NumberField::edited, this, [this](double number) {
        const std::optional<double> other = m_beforeGesture.most;
        commit({number, other ? std::optional(std::max(*other, number)) : std::nullopt});
    });
    connect(m_most, &NumberField::edited, this,
            [this](double number) { commit({std::min(m_beforeGesture.least, number), number}); });
    for (const NumberField* field : {m_least, m_most})
        connect(field, &NumberField::editingFinished, this, &RangeField::endGesture);
    connect(m_open, &QCheckBox::clicked, this, [this](bool isOpen) {
        endGesture();
        commit({m_band.least, isOpen ? std::nullopt : std::optional(m_most->value())});
        endGesture();
    });
}

void RangeField::present(const Band<double>& band) {
    if (band != m_band)
        m_beforeGesture = m_band = band;
    showBand();
}

void RangeField::setNames(const QString& least, const QString& most, const QString& open) {
    m_least->setName(least);
    m_most->setName(most);
    m_to->setText(tr("to", "between the two ends of a range"));
    m_open->setText(tr("No limit"));
    nameControl(m_open, open);
}

void RangeField::commit(const Band<double>& band) {
    m_band = band;
    showBand();
    emit edited(band);
}

void RangeField::endGesture() {
    m_beforeGesture = m_band;
    emit gestureEnded();
}

void RangeField::showBand() {
    // An open top keeps a number ready, for when it is closed.
    constexpr double usualSpan = 10;
    const double ready = m_most->value() > m_band.least ? m_most->value() : m_band.least + usualSpan;
    m_least->present(m_band.least);
    m_most->present(m_band.most.value_or(ready));
    m_most->setUnlimited(!m_band.most);
    m_open->setChecked(!m_band.most);
}

} // namespace cubewright
