#pragma once

#include <QPaintDevice>
#include <QPaintEngine>
#include <QStringList>

namespace cubewright {

/// A device that draws nothing, and collects the lines that `paintText` is given for it.
class TextFinder : public QPaintDevice {
public:
    void add(const QString& line) { m_lines.append(line); }
    const QStringList& lines() const { return m_lines; }
    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        return metric == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : 1;
    }

private:
    class Idle : public QPaintEngine {
    public:
        Idle() : QPaintEngine(AllFeatures) {}

        bool begin(QPaintDevice* /*device*/) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState& /*state*/) override {}
        void drawPath(const QPainterPath& /*path*/) override {}
        void drawPixmap(const QRectF& /*place*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
        void drawImage(const QRectF& /*place*/, const QImage& /*image*/, const QRectF& /*part*/,
                       Qt::ImageConversionFlags /*flags*/) override {}
        void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        using QPaintEngine::drawPolygon;
    };

    mutable Idle m_engine;
    QStringList m_lines;
};

} // namespace cubewright
