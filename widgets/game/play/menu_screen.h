#pragma once

#include "game/play/screen.h"

#include <array>

class QLabel;
class QLineEdit;

namespace cubewright {

class Document;
class SetButton;

/// The main menu: the tester's name, the four ways to play, and the export of playtests.
class MenuScreen : public Screen {
    Q_OBJECT

public:
    explicit MenuScreen(Document& document);

    QAction* exportAction() const { return m_export; }

signals:
    void taskWanted();
    void gameWanted(bool onLan);
    void joinWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeChoices();
    void showState();

    Document& m_document;
    QLabel* m_title;
    QLabel* m_summary;
    QLineEdit* m_name;
    std::array<SetButton*, 4> m_choices{};
    QLabel* m_attempts;
    QAction* m_export;
};

/// For a name that is played under.
QLineEdit* playerNameField(const char* name);

} // namespace cubewright
