#include "twisty/lessons/method_outline.h"

#include "base/controls/look.h"
#include "base/controls/note.h"
#include "twisty/methods/method_messages.h"
#include "twisty/methods/practice.h"
#include "twisty/state/cube_messages.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

#include <cstddef>

namespace cubewright {

MethodOutline::MethodOutline() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);
}

void MethodOutline::addRow() {
    const int line = 2 * static_cast<int>(m_rows.size());
    const Row row = m_rows.emplace_back(Row{plainLabel(TextRole::Muted), plainLabel(), hintLabel()});
    for (QLabel* label : {row.number, row.name}) {
        label->setFont(scaledFont(font(), 1, QFont::DemiBold));
        label->setContentsMargins(0, 7, 0, 0);
    }
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->addWidget(row.number, line, 0);
    grid->addWidget(row.name, line, 1);
    grid->addWidget(row.aim, line + 1, 1);
}

void MethodOutline::present(twisty::Algorithm method) {
    const std::vector<twisty::StageKind> stages = twisty::stagesOf(method);
    while (m_rows.size() < stages.size())
        addRow();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const auto [number, name, aim] = m_rows[index];
        for (QLabel* label : {number, name, aim})
            label->setVisible(index < stages.size());
        if (index < stages.size()) {
            number->setText(QLocale().toString(static_cast<int>(index) + 1));
            name->setText(twisty::nameOf(stages[index]));
            aim->setText(twisty::aimOf(stages[index]));
        }
    }
}

} // namespace cubewright
