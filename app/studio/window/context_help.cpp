#include "window/context_help.h"

#include "base/help/help_window.h"
#include "base/help/manual.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace cubewright {
namespace {

struct HelpTopic {
    const char* part; ///< a widget's class or object name
    const char* topic;
};

/// The first whose part is in view holds, so dialogs come before panels, and those before their pages.
constexpr auto topics = std::to_array<HelpTopic>({
    {"newDeckDialog", "first-deck.md#start-a-deck"},
    {"importRemarks", "exchange.md#importing"},
    {"attemptDialog", "playtests.md#times-from-a-real-table"},
    {"cubewright::SchemeDialog", "cube.md#turning"},
    {"cubewright::PlaytestView", "playtests.md"},
    {"cubewright::TaskPicker", "playing.md#trying-a-card"},
    {"cubewright::TableScreen", "playing.md#the-board"},
    {"cubewright::GameSetupScreen", "playing.md#a-game"},
    {"cubewright::ResultsScreen", "playing.md#a-game"},
    {"cubewright::JoinScreen", "playing.md#on-a-local-network"},
    {"cubewright::LobbyScreen", "playing.md#on-a-local-network"},
    {"cubewright::PaintPanel", "cube.md#getting-a-cube"},
    {"cubewright::LessonPanel", "learning.md#lessons"},
    {"cubewright::ComparePanel", "cube.md#comparing"},
    {"cubewright::HistoryPanel", "cube.md#history"},
    {"cubewright::PiecesPage", "studio.md#pieces"},
    {"cubewright::TiersPage", "studio.md#tiers"},
    {"cubewright::CardsPage", "studio.md#cards"},
    {"cubewright::StatisticsPage", "studio.md#statistics"},
    {"cubewright::PrintPage", "printing.md"},
    {"cubewright::PlayPage", "playing.md"},
    {"cubewright::WorkbenchPage", "cube.md"},
});

QString topicInView(const QWidget& window) {
    // The problems lie under a page, so only the focus can tell which of the two is meant.
    for (const QWidget* part = QApplication::focusWidget(); part != nullptr; part = part->parentWidget()) {
        if (part->inherits("cubewright::ProblemsPanel"))
            return QStringLiteral("studio.md#problems");
    }
    const QList<QWidget*> parts = window.findChildren<QWidget*>();
    for (const HelpTopic& entry : topics) {
        if (std::ranges::any_of(parts, [&](const QWidget* part) {
                return part->isVisible() &&
                       (part->inherits(entry.part) || part->objectName() == QLatin1String(entry.part));
            }))
            return QString::fromLatin1(entry.topic);
    }
    return manual::frontPage;
}

} // namespace

ContextHelp::ContextHelp(QWidget* window, const QAction* command) : QObject(window), m_window(window) {
    connect(command, &QAction::triggered, this, [this] { openFor(m_window); });
    QCoreApplication::instance()->installEventFilter(this);
}

bool ContextHelp::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType() ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::HelpContents))
        return false;
    auto* dialog = qobject_cast<QDialog*>(static_cast<QWidget*>(watched)->window());
    if (dialog != nullptr)
        openFor(dialog);
    return dialog != nullptr;
}

void ContextHelp::openFor(QWidget* owner) const {
    HelpWindow::open(topicInView(*m_window), owner);
}

} // namespace cubewright
