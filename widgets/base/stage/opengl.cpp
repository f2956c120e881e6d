#include "base/stage/opengl.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace cubewright {
namespace {

bool probe() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create())
        return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface))
        return false;
    context.doneCurrent();
    return context.format().version() >= format.version();
}

} // namespace

void chooseRenderer() {
    if (qEnvironmentVariableIsEmpty("QT3D_RENDERER"))
        qputenv("QT3D_RENDERER", "opengl");
}

bool hasOpenGl() {
    static const bool found = probe();
    return found;
}

} // namespace cubewright
