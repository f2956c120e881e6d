#include "deck/solutions/figure_grid.h"

#include "base/controls/look.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>

#include <numeric>

namespace cubewright {

FigureGrid::FigureGrid(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(1);
    m_grid->setSizeConstraint(QLayout::SetNoConstraint);
}

QLabel* FigureGrid::addFigure(const char* name, QWidget* caption) {
    QLabel* value = plainLabel(TextRole::Heading);
    value->setObjectName(name);
    m_figures.push_back({value, caption});
    arrange(static_cast<int>(m_figures.size()));
    return value;
}

QSize FigureGrid::minimumSizeHint() const {
    int captions = -m_grid->horizontalSpacing();
    for (const auto& [value, caption] : m_figures) {
        const int shortFigure = value->fontMetrics().horizontalAdvance(QStringLiteral("≈ 000"));
        captions += m_grid->horizontalSpacing() + std::max(caption->sizeHint().width(), shortFigure);
    }
    return {std::max(captions, widthIn(1)), m_grid->minimumSize().height()};
}

bool FigureGrid::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        int columns = static_cast<int>(m_figures.size());
        while (columns > 1 && widthIn(columns) > width())
            columns = (columns + 1) / 2;
        if (columns != m_columns)
            arrange(columns);
    }
    return QWidget::event(event);
}

int FigureGrid::widthIn(int columns) const {
    std::vector<int> widths(columns);
    for (std::size_t place = 0; const auto& [value, caption] : m_figures) {
        int& width = widths[place++ % widths.size()];
        width = std::max({width, value->sizeHint().width(), caption->sizeHint().width()});
    }
    return std::reduce(widths.begin(), widths.end(), (columns - 1) * m_grid->horizontalSpacing());
}

void FigureGrid::arrange(int columns) {
    m_columns = columns;
    for (int place = 0; const auto& [value, caption] : m_figures) {
        m_grid->removeWidget(value);
        m_grid->removeWidget(caption);
        m_grid->addWidget(value, 2 * (place / columns), place % columns);
        m_grid->addWidget(caption, 2 * (place / columns) + 1, place % columns);
        m_grid->setColumnStretch(place, place < columns ? 1 : 0);
        ++place;
    }
}

} // namespace cubewright
