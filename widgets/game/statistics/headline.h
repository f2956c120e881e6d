#pragma once

#include "deck/model/breakdown.h"

#include <QWidget>

class QLabel;

namespace cubewright {

struct TierPlaytests;

/// A tier's chief figures, side by side.
class Headline : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t figureCount = 6;

    /// The names are those of the labels that show the values.
    explicit Headline(const std::array<const char*, figureCount>& objectNames);

    void present(const TierBreakdown& part);
    void present(const TierPlaytests& playtests);

private:
    /// Each is a caption and a value; an empty value shows as a dash.
    void setFigures(const std::array<std::pair<QString, QString>, figureCount>& figures);

    std::array<QLabel*, figureCount> m_captions{};
    std::array<QLabel*, figureCount> m_values{};
};

} // namespace cubewright
