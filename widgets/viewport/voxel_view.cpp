#include "viewport/voxel_view.h"

#include "controls/icons.h"
#include "controls/look.h"
#include "controls/translated.h"
#include "viewport/layer_view.h"
#include "viewport/opengl.h"
#include "viewport/scene_window.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace cubewright {

VoxelView::VoxelView(QWidget* parent)
    : QWidget(parent), m_views(new QStackedLayout), m_layers(new LayerView),
      m_layersAction(new QAction(studioIcon("layers"), {}, this)),
      m_resetAction(new QAction(studioIcon("reset-view"), {}, this)) {
    setFocusPolicy(Qt::StrongFocus);
    // Nothing can be drawn over the 3D window, so a rim is left for the focus frame.
    auto* rim = new QVBoxLayout(this);
    rim->setContentsMargins(2, 2, 2, 2);
    rim->addLayout(m_views);
    m_views->addWidget(m_layers);

    m_layersAction->setObjectName("layers");
    m_layersAction->setShortcut(Qt::CTRL | Qt::Key_L);
    m_layersAction->setCheckable(true);
    m_layersAction->setChecked(!hasOpenGl());
    m_layersAction->setEnabled(hasOpenGl());
    connect(m_layersAction, &QAction::toggled, this, &VoxelView::showChosenView);
    m_resetAction->setShortcut(Qt::CTRL | Qt::Key_0);
    m_resetAction->setEnabled(false);
    keepTranslated(this, [this] { setTexts(); });
}

void VoxelView::setScene(Scene scene) {
    m_scene = std::move(scene);
    m_layers->setScene(m_scene);
    if (m_window != nullptr)
        m_window->setScene(m_scene);
}

void VoxelView::showEvent(QShowEvent* /*event*/) {
    showChosenView();
}

void VoxelView::paintEvent(QPaintEvent* /*event*/) {
    const bool marked = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    QPainter(this).fillRect(rect(), marked ? palette().color(QPalette::Highlight) : tableColour(palette()));
}

void VoxelView::keyPressEvent(QKeyEvent* event) {
    constexpr float degrees = 15;
    switch (isIn3d() ? event->key() : Qt::Key_unknown) {
    case Qt::Key_Left:
        return m_window->turn(degrees, 0);
    case Qt::Key_Right:
        return m_window->turn(-degrees, 0);
    case Qt::Key_Up:
        return m_window->turn(0, -degrees);
    case Qt::Key_Down:
        return m_window->turn(0, degrees);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return m_window->zoom(1);
    case Qt::Key_Minus:
        return m_window->zoom(-1);
    case Qt::Key_Home:
        return m_window->resetCamera();
    default:
        QWidget::keyPressEvent(event);
    }
}

bool VoxelView::isIn3d() const {
    return m_views->currentWidget() != m_layers;
}

void VoxelView::showChosenView() {
    const bool wants3d = !m_layersAction->isChecked();
    if (wants3d && m_window == nullptr && isVisible()) {
        m_window = new SceneWindow;
        m_window->setBackground(tableColour(palette()));
        m_window->setScene(m_scene);
        connect(m_window, &SceneWindow::pressed, this, [this] { setFocus(Qt::MouseFocusReason); });
        connect(m_resetAction, &QAction::triggered, m_window, &SceneWindow::resetCamera);
        QWidget* container = createWindowContainer(m_window);
        container->setFocusPolicy(Qt::NoFocus);
        m_views->addWidget(container);
    }
    m_views->setCurrentIndex(wants3d && m_window != nullptr ? 1 : 0);
    m_resetAction->setEnabled(isIn3d());
}

void VoxelView::setTexts() {
    m_layersAction->setText(tr("Show &Layers"));
    m_layersAction->setToolTip(hasOpenGl() ? tr("Show the layers side by side")
                                           : tr("The 3D view needs OpenGL 3.3, which this computer does not offer."));
    m_resetAction->setText(tr("&Reset the View"));
    setAccessibleDescription(hasOpenGl() ? tr("The arrow keys turn the view. Plus and minus zoom.") : QString());
    m_layers->update();
}

} // namespace cubewright
