#pragma once

#include "lan_partner.h"
#include "tally.h"
#include "watchdog.h"
#include "whims.h"

#include <QDeadlineTimer>
#include <QFile>

namespace cubewright {
class MainWindow;
}

namespace cubewright::monkey {

/// Opens the studio's window, acts on it until it is closed, and opens it again. It works from inside the event loop,
/// also that of a dialog.
class Monkey : public QObject {
public:
    Monkey(const Sandbox& sandbox, std::uint64_t seed, int actions);
    ~Monkey() override;

    /// Returns once the actions are done and the last window is gone.
    void run();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    void workOneWindow();
    void takeStep();
    void begin(QWidget& front);
    /// What happens to the window as a whole; no steps for nothing.
    Gesture happening();
    Gesture dropFile();
    Gesture changeFileOnDisk();
    void feedWatchdog();
    void log(const QString& line);

    const Sandbox& m_sandbox;
    int m_actionsWanted;
    int m_actionsDone = 0;
    Whim m_whim;
    Whims m_whims;
    Tally m_tally;
    LanPartner m_partner;
    QFile m_log;
    std::unique_ptr<MainWindow> m_window;
    bool m_wasBusy = false;

    Gesture m_gesture;
    QPointer<QWidget> m_aimedAt;
    QDeadlineTimer m_rest;
    int m_sendingAtLevel = 0; ///< of the event loop in which a step is under way

    Watchdog m_watchdog;
    Watchdog::Seconds m_longestStall{};
    QString m_longestStallAt;
};

} // namespace cubewright::monkey
