#pragma once

#include "support/studio/hands.h"
#include "window/main_window.h"

#include <QTemporaryDir>

namespace cubewright::testing {

/// Forgets what earlier windows of the test have remembered.
struct FreshSettings {
    FreshSettings();
};

/// The real window, as a new user finds it.
class StudioDriver : FreshSettings, public Hands {
public:
    StudioDriver();

    MainWindow window;

    const Deck& deck() { return window.document().deck(); }
    /// Empty while the banner is hidden.
    QString complaint();
    /// In a folder that goes with the driver.
    QString pathOf(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }

    void openSet(const char* name);
    /// Types the seed, and presses Return.
    void startGenerating(const char* seed);
    /// Opens the starter set, and generates its cards.
    void generateStarter();
    /// Waits for the deck's job and for the search of the chosen task.
    void settle();

private:
    QTemporaryDir m_folder;
};

} // namespace cubewright::testing
