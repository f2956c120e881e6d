#pragma once

#include "puzzle/geometry/cell.h"

#include <QMessageBox>

namespace cubewright {
class LayerGrid;
}

namespace cubewright::testing {

/// Works a window with mouse and keys, and finds its parts by their object names.
class Hands {
public:
    /// The window need not be constructed yet.
    explicit Hands(QWidget* window) : m_window(window) {}

    /// Ends the test program if the window has no such part.
    template <typename Part = QWidget>
    Part& part(const char* name = nullptr) {
        auto* found = m_window->findChild<Part*>(QString::fromUtf8(name));
        if (found == nullptr)
            qFatal("The window has no %s called '%s'.", Part::staticMetaObject.className(), name);
        return *found;
    }
    QString textOf(const char* label);

    void show();
    /// For a page in a window of its own: at the least size that the studio gives it.
    void showAsPage();
    void trigger(const char* action);
    void press(QKeyCombination keys);
    void click(const char* button);
    void clickRow(const char* view, int row, int column = 0, Qt::KeyboardModifiers modifiers = {});
    /// Types over what the field holds, and stays in it.
    void type(const char* field, const char* text);
    static void drag(QWidget& widget, const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton);
    /// Through squares of the grid's present layer.
    static void drag(LayerGrid& grid, const Cells& squares, Qt::MouseButton button = Qt::LeftButton);

    /// These answer the next dialog of their kind, so they come before what opens it.
    void willAnswer(QMessageBox::StandardButton button);
    void willChooseFile(const QString& path);
    /// Into its first field, and then Return.
    void willTypeIntoDialog(const char* text);

private:
    /// Tries `answer` on the open dialog until it returns true.
    void whenAsked(std::function<bool(QWidget*)> answer);

    QWidget* m_window;
};

/// As many milliseconds as a busy machine may need.
inline constexpr int patience = 120'000;
bool eventually(const std::function<bool()>& holds);

} // namespace cubewright::testing
