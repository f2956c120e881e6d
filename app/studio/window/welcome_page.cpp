#include "window/welcome_page.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"
#include "base/controls/set_button.h"
#include "base/controls/translated.h"
#include "window/built_in_sets.h"
#include "window/recent_decks.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextDocument>

namespace cubewright {

PageInfo WelcomePage::info() {
    return {.name = "toStart",
            .icon = "page-start",
            //: The welcome page.
            .title = TR_LATER("&Start"),
            .help = "README.md",
            .offered = PageInfo::Offered::WithoutADeck};
}

WelcomePage::WelcomePage(QWidget* parent) : Page(parent), m_recent(new QWidget) {
    fillWithTable(this);
    auto* logo = new QLabel;
    logo->setPixmap(colourIcon(QStringLiteral("cubewright")).pixmap(72));
    QLabel* title = plainLabel(TextRole::Title);
    QLabel* purpose = plainLabel(TextRole::Muted);
    QLabel* dropHint = plainLabel(TextRole::Muted);
    QLayout* sets = makeChoices();
    QPushButton* start = primaryButton();
    start->setObjectName("startNewDeck");
    connect(start, &QPushButton::clicked, this, &WelcomePage::newDeckWanted);
    QPushButton* open = primaryButton();
    connect(open, &QPushButton::clicked, this, &WelcomePage::fileWanted);

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    for (QLabel* label : {logo, title, purpose})
        column->addWidget(label, 0, Qt::AlignHCenter);
    column->addSpacing(20);
    column->addLayout(sets);
    column->addSpacing(20);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(start);
    buttons->addWidget(open);
    buttons->addStretch();
    column->addLayout(buttons);
    column->addWidget(dropHint, 0, Qt::AlignHCenter);
    column->addSpacing(10);
    column->addWidget(m_recent, 0, Qt::AlignHCenter);
    QLabel* recentHeading = plainLabel(TextRole::Muted);
    (new QHBoxLayout(m_recent))->addWidget(recentHeading);
    column->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(48, 8, 48, 8);
    row->addStretch();
    row->addLayout(column);
    row->addStretch();

    keepTranslated(this, [=] {
        title->setText(tr("Welcome to Cubewright"));
        purpose->setText(tr("Make, print and play puzzle cards, or solve the cube."));
        start->setText(tr("New Deck…"));
        recentHeading->setText(tr("Recent decks:"));
        open->setText(tr("Open a Deck…"));
        dropHint->setText(tr("You can also drop a deck or a BurrTools file on this window."));
    });
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    constexpr int mostShown = 4;
    const QStringList paths = recentDecks().mid(0, mostShown);
    qDeleteAll(m_recent->findChildren<QPushButton*>());
    for (const QString& path : paths) {
        auto* button =
            new QPushButton(studioIcon("open"), fontMetrics().elidedText(captionOfDeck(path), Qt::ElideRight, 130));
        button->setObjectName("recentDeck");
        button->setAutoDefault(true);
        button->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
        connect(button, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->layout()->addWidget(button);
    }
    m_recent->setVisible(!paths.isEmpty());
}

QLayout* WelcomePage::makeChoices() {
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
        grid->addWidget(button, 1 + place / 2, place % 2);
        ++place;
    }
    QLabel* heading = plainLabel(TextRole::Heading);
    keepTranslated(heading, [heading] { heading->setText(tr("Make cards for a set of pieces")); });
    grid->addWidget(heading, 0, 0, 1, 2);
    addOtherChoices(*grid);
    return grid;
}

void WelcomePage::addOtherChoices(QGridLayout& grid) {
    const auto add = [&](int row, const char* name, const QString& icon, void (WelcomePage::*wanted)()) {
        auto* button = new SetButton(this);
        button->setObjectName(name);
        button->setIcon(colourIcon(icon));
        connect(button, &QAbstractButton::clicked, this, wanted);
        grid.addWidget(button, row, 3);
        return button;
    };
    grid.setColumnMinimumWidth(2, 12);
    SetButton* play = add(1, "startPlay", QStringLiteral("start-play"), &WelcomePage::playWanted);
    SetButton* cube = add(2, "startCube", QStringLiteral("start-cube"), &WelcomePage::cubeWanted);
    QLabel* heading = plainLabel(TextRole::Heading);
    grid.addWidget(heading, 0, 3);
    keepTranslated(this, [heading, play, cube] {
        heading->setText(tr("Without a deck"));
        play->setText(tr("Join a Game"));
        play->setAccessibleDescription(tr("Race your friends in a game that one of them hosts on your network."));
        cube->setText(tr("The 3×3×3 Cube"));
        cube->setAccessibleDescription(tr("Scramble it or enter your own, solve it, and learn how."));
    });
}

} // namespace cubewright
