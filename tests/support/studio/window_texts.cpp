#include "support/studio/window_texts.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QMenu>
#include <QPaintEngine>
#include <QTabBar>

namespace cubewright::testing {
namespace {

/// Notes the texts that are painted on it, and paints nothing.
class TextCatcher : public QPaintDevice, public QPaintEngine {
public:
    explicit TextCatcher(const QWidget& window) : QPaintEngine(AllFeatures), m_model(window.size()) {}

    QStringList texts;

    QPaintEngine* paintEngine() const override { return const_cast<TextCatcher*>(this); }

private:
    int metric(PaintDeviceMetric metric) const override { return qt_paint_device_metric(&m_model, metric); }
    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*corners*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& /*place*/, const QTextItem& item) override { texts.append(item.text()); }

    QPixmap m_model;
};

QStringList textsOf(const QAbstractItemModel& model) {
    constexpr int mostRows = 20;
    QStringList texts;
    for (int row = 0; row < std::min(model.rowCount(), mostRows); ++row) {
        for (int column = 0; model.hasIndex(row, column); ++column) {
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole}) {
                texts << model.index(row, column).data(role).toString()
                      << model.headerData(column, Qt::Horizontal, role).toString();
            }
        }
    }
    return texts;
}

QStringList textsOf(const QList<QAction*>& actions) {
    QStringList texts;
    for (const QAction* action : actions) {
        if (!action->isVisible())
            continue;
        texts << action->text() << action->iconText() << action->toolTip() << action->statusTip();
        if (const QMenu* menu = action->menu())
            texts += textsOf(menu->actions());
    }
    return texts;
}

QStringList unpaintedTextsOf(const QWidget& widget) {
    QStringList texts{widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()};
    texts += textsOf(widget.actions());
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget); view != nullptr && view->model() != nullptr)
        texts += textsOf(*view->model());
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget))
        texts += textsOf(*choice->model());
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab)
            texts << tabs->tabToolTip(tab);
    }
    // Labels and buttons that are scrolled out of sight.
    return texts << widget.property("text").toString() << widget.property("placeholderText").toString();
}

} // namespace

QStringList textsOf(QWidget& window) {
    TextCatcher catcher(window);
    window.render(&catcher);
    QStringList texts{QStringLiteral("title\t") + window.windowTitle()};
    for (const QString& text : std::as_const(catcher.texts))
        texts.append(QStringLiteral("painted\t") + text);
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        const QString name = QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName();
        for (const QString& text : unpaintedTextsOf(*widget))
            texts.append(name + u'\t' + text);
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace cubewright::testing
