#include "window/navigation_bar.h"

#include "base/controls/direction.h"
#include "base/controls/look.h"

#include <QAction>
#include <QBoxLayout>
#include <QLocale>
#include <QPainter>
#include <QToolButton>

namespace cubewright {
namespace {

class NavigationButton : public QToolButton {
public:
    explicit NavigationButton(QAction* action) {
        setDefaultAction(action);
        keepAccessKeyOff(this);
        setObjectName(action->objectName() + QStringLiteral("Button"));
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        setFont(scaledFont(font(), 0.88, QFont::Medium));
        connect(action, &QAction::visibleChanged, this, [this, action] { setVisible(action->isVisible()); });
        if (!action->isVisible())
            hide();
    }

    QSize sizeHint() const override {
        return {std::max(68, fontMetrics().horizontalAdvance(text()) + 8), iconSide + fontMetrics().height() + 18};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        painter.setPen(showsFocus ? QPen(accent, 2) : Qt::NoPen);
        painter.setBrush(mixed(palette().color(QPalette::Window), accent, isChecked() ? 0.24 : underMouse() ? 0.1 : 0));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
        icon().paint(&painter, {(width() - iconSide) / 2, 8, iconSide, iconSide});
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(rect().adjusted(0, iconSide + 10, 0, 0), Qt::AlignHCenter | Qt::TextHideMnemonic, text());
        if (const int number = defaultAction()->data().toInt(); number > 0) {
            constexpr int largest = 99;
            painter.drawText((width() + iconSide) / 2, 6 + fontMetrics().ascent(),
                             number > largest ? locale().toString(largest) + u'+' : locale().toString(number));
        }
    }

private:
    static constexpr int iconSide = 24;
};

} // namespace

NavigationBar::NavigationBar(const QList<QAction*>& pages, QAction* last) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 6, 4, 6);
    column->setSpacing(2);
    for (QAction* page : pages)
        column->addWidget(new NavigationButton(page));
    column->addStretch();
    column->addWidget(new NavigationButton(last));
}

void NavigationBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(mirrored(QRect(width() - 1, 0, 1, height()), rect()), ruleColour(palette()));
}

} // namespace cubewright
