#include "base/controls/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace cubewright {
namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QIcon drawing) : m_drawing(std::move(drawing)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_drawing); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap picture = m_drawing.pixmap(size, 1);
        if (picture.isNull()) // Qt's SVG plug-in is not installed.
            return picture;
        QColor ink = QPalette().color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        ink.setAlphaF(mode == QIcon::Disabled ? 0.25F : 0.78F);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), ink);
        painter.end();
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QIcon m_drawing;
};

} // namespace

QIcon studioIcon(const char* name) {
    return QIcon(new TintedIcon(colourIcon(QString::fromLatin1(name))));
}

QIcon colourIcon(const QString& name) {
    return QIcon(QStringLiteral(":/icons/%1.svg").arg(name));
}

QAction* makeAction(const char* name, const char* icon, QObject* parent, const QKeySequence& keys) {
    auto* action = new QAction(studioIcon(icon), {}, parent);
    action->setObjectName(name);
    action->setShortcut(keys);
    return action;
}

} // namespace cubewright
