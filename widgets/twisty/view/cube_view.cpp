#include "twisty/view/cube_view.h"

#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/stage/opengl.h"
#include "twisty/view/cube_painter.h"
#include "twisty/view/cube_window.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cubewright {
namespace {

/// Nothing can be drawn over the 3D window, so a rim is left for the focus frame.
constexpr int rim = 2;

Viewpoint turnedBy(Viewpoint from, QPointF degrees) {
    return {from.yaw - static_cast<float>(degrees.x()),
            std::clamp(from.pitch + static_cast<float>(degrees.y()), -90.0F, 90.0F)};
}

} // namespace

CubeView::CubeView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    (new QVBoxLayout(this))->setContentsMargins(rim, rim, rim, rim);
    m_glide.setDuration(320);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (m_glide.state() != QAbstractAnimation::Running)
            return;
        m_viewpoint = {static_cast<float>(value.toPointF().x()), static_cast<float>(value.toPointF().y())};
        redraw();
    });
    connect(&m_queue, &TurnQueue::landed, this, &CubeView::dress);
    connect(&m_queue, &TurnQueue::moved, this, &CubeView::redraw);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Cube"));
        setAccessibleDescription(tr("The keys U, R, F, D, L and B turn a face, with Shift anticlockwise. Shift with an "
                                    "arrow key looks around the cube."));
    });
    dress();
}

CubeScene CubeView::scene() const {
    CubeScene scene{
        .stickers = m_stickers, .scheme = m_scheme, .camera = camera(), .background = tableColour(palette())};
    if (m_painting)
        return scene;
    scene.twist = m_queue.twist();
    // The arrow rides on its layers, and is away while another turn is made.
    const bool isAtRest = scene.twist.layers == Twist().layers;
    if (m_arrow && (isAtRest || m_queue.underWay() == m_arrow ||
                    (m_queue.isHeld() && scene.twist.hasLayersOf(Twist::of(*m_arrow)))))
        scene.arrow = m_arrow;
    return scene;
}

QWindow* CubeView::cubeWindow() const {
    return m_window;
}

void CubeView::setScheme(const ColourScheme& scheme) {
    m_scheme = scheme;
    dress();
}

void CubeView::setFocusOn(const PieceSet& pieces) {
    m_focus = pieces;
    dress();
}

void CubeView::setArrow(std::optional<twisty::Turn> turn) {
    m_arrow = turn;
    redraw();
}

void CubeView::setPainting(const std::optional<twisty::Painting>& painting) {
    m_painting = painting;
    dress();
}

void CubeView::lookFrom(Viewpoint viewpoint) {
    m_glide.stop();
    m_glide.setStartValue(
        QPointF(viewpoint.yaw + std::remainder(m_viewpoint.yaw - viewpoint.yaw, 360.0F), m_viewpoint.pitch));
    m_glide.setEndValue(QPointF(viewpoint.yaw, viewpoint.pitch));
    if (m_glide.startValue() != m_glide.endValue())
        m_glide.start();
}

bool CubeView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redraw();
    return takePointer(*event) || QWidget::event(event);
}

bool CubeView::eventFilter(QObject* /*watched*/, QEvent* event) {
    return takePointer(*event);
}

void CubeView::showEvent(QShowEvent* /*event*/) {
    if (m_window != nullptr || !hasOpenGl())
        return;
    m_window = new CubeWindow;
    m_window->installEventFilter(this);
    redraw();
    QWidget* container = createWindowContainer(m_window);
    container->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(container);
}

void CubeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool marked = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.fillRect(rect(), marked ? palette().color(QPalette::Highlight) : tableColour(palette()));
    painter.fillRect(rect().adjusted(rim, rim, -rim, -rim), tableColour(palette()));
    if (m_window == nullptr)
        paintCube(painter, scene());
}

void CubeView::keyPressEvent(QKeyEvent* event) {
    const auto look = [this](double right, double down) { lookFrom(turnedBy(m_viewpoint, QPointF(right, down) * 30)); };
    switch (event->modifiers().testFlag(Qt::ShiftModifier) ? event->key() : Qt::Key_unknown) {
    case Qt::Key_Left:
        return look(-1, 0);
    case Qt::Key_Right:
        return look(1, 0);
    case Qt::Key_Up:
        return look(0, -1);
    case Qt::Key_Down:
        return look(0, 1);
    default:
        QWidget::keyPressEvent(event);
    }
}

CubeCamera CubeView::camera() const {
    CubeCamera camera;
    camera.viewpoint = m_viewpoint;
    camera.size = m_window != nullptr ? m_window->size() : size();
    return camera;
}

bool CubeView::takePointer(const QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(static_cast<const QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        press(static_cast<const QMouseEvent&>(event));
        if (!m_drag)
            lookFrom(cubeHomeView);
        return true;
    case QEvent::MouseMove:
        drag(static_cast<const QMouseEvent&>(event).position());
        return true;
    case QEvent::MouseButtonRelease:
        release();
        return true;
    default:
        return false;
    }
}

void CubeView::press(const QMouseEvent& event) {
    setFocus(Qt::MouseFocusReason);
    m_queue.letGo();
    const bool mayTurn = event.button() == Qt::LeftButton && !m_painting;
    m_drag = mayTurn ? LayerDrag::from(camera(), event.position()) : std::nullopt;
    m_lookingFrom = m_drag ? std::nullopt : std::optional(event.position());
}

void CubeView::drag(QPointF pixel) {
    if (m_lookingFrom) {
        constexpr double degreesPerPixel = 0.45;
        m_glide.stop();
        m_viewpoint = turnedBy(m_viewpoint, (pixel - *std::exchange(m_lookingFrom, pixel)) * degreesPerPixel);
        return redraw();
    }
    // A turn by key takes the layer out of the pointer's hand.
    if (m_drag && m_drag->hasLayer() && !m_queue.isHeld())
        m_drag.reset();
    if (const std::optional<Twist> twist = m_drag ? m_drag->follow(pixel) : std::nullopt) {
        if (!m_queue.isHeld())
            emit grabbed();
        m_queue.hold(*twist);
    }
}

void CubeView::release() {
    const std::optional<twisty::Turn> turn = m_drag && m_queue.isHeld() ? m_drag->turn() : std::nullopt;
    m_drag.reset();
    m_lookingFrom.reset();
    if (turn)
        emit turnWanted(*turn);
    m_queue.letGo();
}

void CubeView::dress() {
    m_stickers = m_painting ? stickersOf(*m_painting, m_scheme) : stickersOf(asHeld(m_queue.cube()), m_scheme, m_focus);
    redraw();
}

void CubeView::redraw() {
    if (m_window != nullptr)
        m_window->setScene(scene());
    else
        update();
}

} // namespace cubewright
