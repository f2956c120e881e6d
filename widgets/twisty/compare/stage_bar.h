#pragma once

#include <QColor>
#include <QWidget>

#include <cstddef>
#include <vector>

namespace cubewright {

/// A solution's length as a bar, cut where its stages meet.
class StageBar : public QWidget {
public:
    explicit StageBar(const QColor& colour);

    void setStages(std::vector<std::size_t> lengths);
    /// So many moves fill the width.
    void scaleTo(std::size_t moves);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_colour;
    std::vector<std::size_t> m_lengths;
    std::size_t m_scale = 1;
};

} // namespace cubewright
