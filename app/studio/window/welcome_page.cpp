#include "window/welcome_page.h"

#include "controls/icons.h"
#include "controls/look.h"
#include "controls/translated.h"
#include "window/built_in_sets.h"
#include "window/set_button.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace cubewright {

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent) {
    fillWithTable(this);
    auto* logo = new QLabel;
    logo->setPixmap(colourIcon(QStringLiteral("cubewright")).pixmap(72));
    QLabel* title = plainLabel(TextRole::Title);
    QLabel* purpose = plainLabel(TextRole::Muted);
    QLabel* dropHint = plainLabel(TextRole::Muted);
    QLayout* sets = makeSetButtons();
    QPushButton* open = primaryButton();
    connect(open, &QPushButton::clicked, this, &WelcomePage::fileWanted);

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    for (QLabel* label : {logo, title, purpose})
        column->addWidget(label, 0, Qt::AlignHCenter);
    column->addSpacing(20);
    column->addLayout(sets);
    column->addSpacing(20);
    column->addWidget(open, 0, Qt::AlignHCenter);
    column->addWidget(dropHint, 0, Qt::AlignHCenter);
    column->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addLayout(column);
    row->addStretch();

    keepTranslated(this, [=] {
        title->setText(tr("Welcome to Cubewright"));
        purpose->setText(tr("Choose a set of pieces to make puzzle cards for, or open a deck of your own."));
        open->setText(tr("Open a Deck…"));
        dropHint->setText(tr("You can also drop a deck file on this window."));
    });
}

QLayout* WelcomePage::makeSetButtons() {
    auto* grid = new QGridLayout;
    grid->setSpacing(14);
    for (int place = 0; const SetIntroduction& set : setIntroductions()) {
        auto* button = new SetButton(this);
        button->setObjectName(set.name);
        button->setIcon(colourIcon(QStringLiteral("set-") + set.name));
        connect(button, &QAbstractButton::clicked, this, [this, name = set.name] { emit setChosen(name); });
        keepTranslated(button, [button, place] {
            const SetIntroduction translated = setIntroductions()[place];
            button->setText(translated.title);
            button->setAccessibleDescription(translated.summary);
        });
        grid->addWidget(button, place / 2, place % 2);
        ++place;
    }
    return grid;
}

} // namespace cubewright
