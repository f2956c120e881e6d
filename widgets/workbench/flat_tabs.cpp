#include "workbench/flat_tabs.h"

#include "controls/look.h"

#include <QPainter>
#include <QTabBar>

namespace cubewright {
namespace {

class FlatTabBar : public QTabBar {
protected:
    QSize tabSizeHint(int /*index*/) const override {
        return {parentWidget()->width() / count(), fontMetrics().height() * 7 / 3};
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.fillRect(0, height() - 1, width(), 1, ruleColour(palette()));
        for (int index = 0; index < count(); ++index) {
            const QRect tab = tabRect(index);
            const bool isChosen = index == currentIndex();
            if (isChosen && hasFocus())
                painter.fillRect(tab, tableColour(palette()));
            if (isChosen)
                painter.fillRect(tab.adjusted(0, tab.height() - 3, 0, 0), palette().highlight());
            painter.setFont(scaledFont(font(), 1, isChosen ? QFont::DemiBold : QFont::Normal));
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(tab, Qt::AlignCenter, tabText(index));
        }
    }
};

} // namespace

FlatTabs::FlatTabs() {
    setTabBar(new FlatTabBar);
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setExpanding(true);
}

} // namespace cubewright
