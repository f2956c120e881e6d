#pragma once

#include "window/main_window.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace cubewright::testing {

/// Works the real window as a user would.
class StudioDriver {
public:
    StudioDriver();

    MainWindow window;

    /// Ends the test program if the window has no such part.
    template <typename Part>
    Part& part(const char* name = "") {
        auto* found = window.findChild<Part*>(*name != 0 ? QString::fromUtf8(name) : QString());
        if (found == nullptr)
            qFatal("The window has no %s called '%s'.", Part::staticMetaObject.className(), name);
        return *found;
    }
    const Deck& deck() { return window.document().deck(); }
    QString textOf(const char* label);
    /// Empty while the banner is hidden.
    QString complaint();
    /// In a folder that goes with the driver.
    QString pathOf(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }

    void trigger(const char* action);
    void press(QKeyCombination keys);
    void openSet(const char* name);
    /// Types the seed, and presses Return.
    void startGenerating(const char* seed);
    /// Opens the starter set, and generates its cards.
    void generateStarter();
    /// Waits for the deck's job and for the search of the chosen task.
    void settle();

    /// These answer the next dialog of their kind, so they come before what opens it.
    void willAnswer(QMessageBox::StandardButton button);
    void willChooseFile(const QString& path);

private:
    /// Tries `answer` on the open dialog until it returns true.
    void whenAsked(std::function<bool(QWidget*)> answer);

    QTemporaryDir m_folder;
};

/// Waits as long as a busy machine may need.
bool eventually(const std::function<bool()>& holds);

} // namespace cubewright::testing
