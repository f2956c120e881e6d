#pragma once

#include "game/play/screen.h"

class QLineEdit;

namespace cubewright {

class Note;
struct Invitation;

/// Asks for a host's address and code. It keeps them, so that a player who has dropped out can join again.
class JoinScreen : public Screen {
    Q_OBJECT

public:
    JoinScreen();

    /// While the host has yet to answer.
    void setBusy(bool busy);
    /// Why there is no game. Empty for nothing.
    void report(const QString& trouble);

signals:
    void joinWanted(const cubewright::Invitation& invitation);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showState();

    QLineEdit* m_address;
    QLineEdit* m_code;
    QLineEdit* m_name;
    Note* m_news;
    QPushButton* m_join;
    bool m_isBusy = false;
};

} // namespace cubewright
