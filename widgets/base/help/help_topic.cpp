#include "base/help/help_topic.h"

#include "base/help/manual.h"

#include <QApplication>

#include <algorithm>

namespace cubewright {

namespace {

constexpr const char* topicProperty = "helpTopic";
constexpr const char* focusedTopicProperty = "focusedHelpTopic";

int depthOf(const QWidget* widget) {
    return widget == nullptr ? 0 : 1 + depthOf(widget->parentWidget());
}

} // namespace

void setHelpTopic(QWidget* widget, const char* topic) {
    widget->setProperty(topicProperty, QString::fromLatin1(topic));
}

void setFocusedHelpTopic(QWidget* widget, const char* topic) {
    widget->setProperty(focusedTopicProperty, QString::fromLatin1(topic));
}

QString topicInView(const QWidget& window) {
    for (const QWidget* part = QApplication::focusWidget(); part != nullptr; part = part->parentWidget()) {
        if (const QVariant topic = part->property(focusedTopicProperty); topic.isValid())
            return topic.toString();
    }
    QList<QWidget*> parts = window.findChildren<QWidget*>();
    parts.removeIf([](const QWidget* part) { return !part->isVisible() || !part->property(topicProperty).isValid(); });
    if (parts.isEmpty())
        return manual::frontPage;
    const auto rank = [&](const QWidget* part) { return std::pair(part->window() != &window, depthOf(part)); };
    return std::ranges::max(parts, {}, rank)->property(topicProperty).toString();
}

} // namespace cubewright
