#pragma once

#include <QWidget>

namespace cubewright {

/// What the window shows while no deck is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

signals:
    void setChosen(const QString& name);
    void fileWanted();

private:
    QLayout* makeSetButtons();
};

} // namespace cubewright
