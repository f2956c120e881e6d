#include "twisty/view/cube_window.h"

#include "base/stage/stage.h"
#include "twisty/view/cube_meshes.h"

#include <QMatrix4x4>
#include <QPainter>
#include <QUrl>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QTexture>

#include <utility>

namespace cubewright {
namespace {

using Qt3DRender::QParameter;

class LetterStrip : public Qt3DRender::QPaintedTextureImage {
public:
    explicit LetterStrip(const ColourScheme& scheme) : m_scheme(scheme) { setSize({twisty::faceCount * side, side}); }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->fillRect(QRect({}, size()), Qt::transparent);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(Qt::black);
        for (const twisty::Face face : twisty::allFaces)
            paintLetter(*painter, QRect(static_cast<int>(face) * side, 0, side, side), m_scheme.letter(face));
    }

private:
    static constexpr int side = 128;
    const ColourScheme& m_scheme;
};

QVariantList uniformsOf(const Stickers& stickers) {
    QVariantList values;
    for (const Sticker& sticker : stickers) {
        const float letter = sticker.lettered ? static_cast<float>(*sticker.lettered) : -1;
        values.append(QVector4D(sticker.colour.redF(), sticker.colour.greenF(), sticker.colour.blueF(), letter));
    }
    return values;
}

} // namespace

CubeWindow::CubeWindow()
    : Qt3DWindow(nullptr, Qt3DRender::API::OpenGL), m_root(new Qt3DCore::QEntity),
      m_twist(new QParameter(QStringLiteral("twist"), QMatrix4x4(), m_root)),
      m_twistAxis(new QParameter(QStringLiteral("twistAxis"), QVector3D(), m_root)),
      m_twistLayers(new QParameter(QStringLiteral("twistLayers"), QVector3D(), m_root)),
      m_stickers(new QParameter(QStringLiteral("stickers[0]"), uniformsOf({}), m_root)),
      m_plain(materialWith("plain.frag")), m_letters(new LetterStrip(m_scene.scheme)) {
    // A window with the focus would swallow Tab and the shortcuts, so the widget around it takes the keys.
    setFlag(Qt::WindowDoesNotAcceptFocus);
    renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    defaultFrameGraph()->setFrustumCullingEnabled(false);

    auto* letters = new Qt3DRender::QTexture2D(m_root);
    letters->addTextureImage(m_letters);
    letters->setGenerateMipMaps(true);
    letters->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapLinear);
    letters->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    const QColor plastic(plasticColour);
    Qt3DRender::QMaterial* gloss = materialWith("gloss.frag");
    gloss->addParameter(m_stickers);
    gloss->addParameter(new QParameter(QStringLiteral("letters"), letters));
    gloss->addParameter(
        new QParameter(QStringLiteral("plastic"), QVector3D(plastic.redF(), plastic.greenF(), plastic.blueF())));
    add(cubiesMesh(), gloss);
    setRootEntity(m_root);
}

void CubeWindow::setScene(const CubeScene& scene) {
    const CubeScene last = std::exchange(m_scene, scene);
    QMatrix4x4 twist;
    twist.rotate(scene.twist.rotation());
    m_twist->setValue(twist);
    m_twistAxis->setValue(unitAlong(scene.twist.axis));
    m_twistLayers->setValue(vectorOf({scene.twist.layers[0], scene.twist.layers[1], scene.twist.layers[2]}));
    m_stickers->setValue(uniformsOf(scene.stickers));
    if (scene.scheme != last.scheme)
        m_letters->update();
    if (scene.background != last.background) {
        defaultFrameGraph()->setClearColor(scene.background);
        discard(std::exchange(m_shadow, add(shadowMesh(scene.background), m_plain)));
    }
    if (scene.arrow != last.arrow || scene.camera.eye() != last.camera.eye()) {
        discard(std::exchange(m_arrow, nullptr));
        if (scene.arrow)
            m_arrow = add(ribbonMesh(arrowFor(*scene.arrow, scene.camera.eye())), m_plain);
    }
    placeCamera();
}

void CubeWindow::resizeEvent(QResizeEvent* event) {
    Qt3DWindow::resizeEvent(event);
    placeCamera();
}

Qt3DRender::QMaterial* CubeWindow::materialWith(const char* fragmentShader) {
    Qt3DRender::QMaterial* material = materialOf("cube.vert", fragmentShader, m_root);
    for (QParameter* parameter : {m_twist, m_twistAxis, m_twistLayers})
        material->addParameter(parameter);
    return material;
}

Qt3DCore::QEntity* CubeWindow::add(const Mesh& mesh, Qt3DRender::QMaterial* material) {
    auto* entity = new Qt3DCore::QEntity(m_root);
    entity->addComponent(rendererOf(mesh));
    entity->addComponent(material);
    return entity;
}

void CubeWindow::placeCamera() {
    CubeCamera lens = m_scene.camera;
    lens.size = size().expandedTo({1, 1});
    camera()->lens()->setPerspectiveProjection(lens.fieldOfView(),
                                               static_cast<float>(lens.size.width() / lens.size.height()),
                                               CubeCamera::distance - 4, CubeCamera::distance + 4);
    camera()->setPosition(lens.eye());
    camera()->setViewCenter({});
    camera()->setUpVector(lens.attitude() * QVector3D(0, 1, 0));
}

} // namespace cubewright
