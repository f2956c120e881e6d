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
    void newDeckWanted();
    void fileWanted();
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeSetButtons();

    QWidget* m_recent;
};

} // namespace cubewright
