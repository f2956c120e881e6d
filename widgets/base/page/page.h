#pragma once

#include "base/page/command_keys.h"

#include <QWidget>

#include <cstdint>

namespace cubewright {

using ActionGroups = QList<QList<QAction*>>;

/// One page of the studio's window. It exists also while no deck is open, and starts no work while it is hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        /// Works on the open deck, with the deck's tool bar, menu and history.
        Deck,
        /// Can be shown without a deck. Undo, Redo and Cancel are its own, and its text fields keep their own undo.
        Standalone
    };

    /// What the window's commands can do on a standalone page. While one is off, its key reaches the page's widgets.
    struct Commands {
        bool canUndo = false;
        bool canRedo = false;
        bool canCancel = false;
        QString undoText; ///< names the step, as in "Scramble"; may be empty
        QString redoText;
    };

    explicit Page(QWidget* parent = nullptr) : Page(Kind::Deck, parent) {}
    explicit Page(Kind kind, QWidget* parent = nullptr) : QWidget(parent), m_kind(kind) {
        if (kind == Kind::Deck)
            leaveCommandsToWindow(this);
    }

    Kind kind() const { return m_kind; }

    /// The window puts these into its menus while the page is shown, so their shortcuts work only then.
    virtual ActionGroups editActions() const { return {}; }
    virtual ActionGroups viewActions() const { return {}; }
    /// Of a standalone page: a menu with the page's name, in the place of the deck's.
    virtual ActionGroups ownActions() const { return {}; }
    /// Stops what it is working out, and keeps what it has found.
    virtual void cancelJobs() {}
    /// Whether the window may close. A page that would lose something asks the user.
    virtual bool mayClose() { return true; }

    virtual Commands commands() const { return {}; }
    virtual void undo() {}
    virtual void redo() {}
    virtual void cancel() { cancelJobs(); }

signals:
    /// For the status bar.
    void told(const QString& news);
    /// For the banner.
    void failed(const QString& heading, const QString& reason);
    /// `commands` has another answer.
    void commandsChanged();

private:
    Kind m_kind;
};

} // namespace cubewright
