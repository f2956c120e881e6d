#include "game/play/join_screen.h"

#include "base/controls/note.h"
#include "base/controls/outlines.h"
#include "base/controls/translated.h"
#include "base/help/help_topic.h"
#include "game/lan/guest_session.h"
#include "game/play/menu_screen.h"
#include "game/playtesting/playtest_dialogs.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace cubewright {

JoinScreen::JoinScreen()
    : Screen("joinScreen"), m_address(new QLineEdit), m_code(new QLineEdit), m_name(playerNameField("guestName")),
      m_news(new Note("joinNews")), m_join(primaryButton()) {
    setHelpTopic(this, "playing.md#on-a-local-network");
    m_address->setObjectName("hostAddress");
    m_code->setObjectName("gameCode");
    m_join->setObjectName("join");
    QLabel* title = plainLabel(TextRole::Heading);
    QLabel* guide = hintLabel();
    QPushButton* back = makeBackButton("leaveJoin");
    const std::array captions{plainLabel(), plainLabel(), plainLabel()};

    QVBoxLayout* sheet = makeSheet(480);
    sheet->addWidget(title);
    sheet->addWidget(guide);
    auto* form = new QFormLayout;
    sheet->addLayout(form);
    for (std::size_t row = 0; QLineEdit * field : {m_address, m_code, m_name}) {
        field->setFont(scaledFont(font(), 1.2));
        captions[row]->setBuddy(field);
        form->addRow(captions[row++], field);
        connect(field, &QLineEdit::textChanged, this, &JoinScreen::showState);
        connect(field, &QLineEdit::returnPressed, m_join, &QPushButton::click);
    }
    sheet->addWidget(m_news);
    auto* buttons = new QHBoxLayout;
    sheet->addSpacing(6);
    sheet->addLayout(buttons);
    buttons->addWidget(back);
    buttons->addStretch();
    buttons->addWidget(m_join);
    setFocusProxy(m_address);
    keepOutlinesVisible(this);

    connect(m_name, &QLineEdit::textEdited, this, setTesterName);
    connect(m_join, &QPushButton::clicked, this, [this] {
        m_news->say(Standing::Neutral, tr("Waiting for the host to answer…"));
        emit joinWanted({m_address->text(), m_code->text(), m_name->text().simplified()});
    });
    keepTranslated(this, [=, this] {
        title->setText(tr("Join a game"));
        guide->setText(tr("The host's screen shows the address and the code. If you have dropped out of a game, join "
                          "from the same computer and under the same name to keep your score."));
        captions[0]->setText(tr("Address"));
        //: The code that lets a player into a game.
        captions[1]->setText(tr("Code"));
        captions[2]->setText(tr("Your name"));
        //: A button: go back.
        back->setText(tr("Back"));
        m_join->setText(tr("Join"));
    });
    showState();
}

void JoinScreen::setBusy(bool busy) {
    m_isBusy = busy;
    showState();
}

void JoinScreen::report(const QString& trouble) {
    m_news->say(Standing::Bad, trouble);
}

void JoinScreen::showEvent(QShowEvent* /*event*/) {
    m_name->setText(testerName());
}

void JoinScreen::showState() {
    const auto isBlank = [](const QLineEdit* field) { return field->text().trimmed().isEmpty(); };
    m_join->setEnabled(!m_isBusy && std::ranges::none_of(std::array{m_address, m_code, m_name}, isBlank));
}

} // namespace cubewright
