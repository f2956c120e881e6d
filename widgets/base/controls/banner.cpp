#include "base/controls/banner.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"
#include "base/controls/translated.h"

#include <QAccessible>
#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace cubewright {

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_heading(plainLabel()), m_text(plainLabel()), m_remedy(new QPushButton) {
    keepColoured(this, QPalette::Window, [](const QPalette& colours) {
        return mixed(colours.color(QPalette::Base), QColor(0xf5, 0x9e, 0x0b), 0.2);
    });
    setAutoFillBackground(true);

    auto* icon = new QLabel;
    icon->setPixmap(colourIcon(QStringLiteral("severity-warning")).pixmap(22));
    m_heading->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    m_text->setObjectName("bannerText");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    m_text->setMinimumWidth(1);
    auto* dismiss = new QAction(studioIcon("close"), {}, this);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    m_remedy->setObjectName("bannerRemedy");
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_apply, {})();
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 8, 10, 12);
    layout->setHorizontalSpacing(12);
    layout->setVerticalSpacing(0);
    layout->addWidget(icon, 0, 0);
    layout->addWidget(m_heading, 0, 1);
    layout->addWidget(m_remedy, 0, 2, 2, 1);
    layout->addWidget(buttonFor(dismiss), 0, 3);
    layout->addWidget(m_text, 1, 1);
    layout->setColumnStretch(1, 1);

    keepTranslated(this, [dismiss] { dismiss->setText(tr("Dismiss this message")); });
    hide();
}

void Banner::report(const QString& heading, const QString& text) {
    offer(heading, text, {}, {});
}

void Banner::offer(const QString& heading, const QString& text, const QString& remedy, std::function<void()> apply) {
    m_apply = std::move(apply);
    m_remedy->setText(remedy);
    m_remedy->setVisible(m_apply != nullptr);
    m_heading->setText(heading);
    m_text->setText(text);
    setAccessibleName(heading);
    setAccessibleDescription(text);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace cubewright
