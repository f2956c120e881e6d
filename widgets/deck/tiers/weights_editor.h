#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace cubewright {

class ChosenTier;
class WeightTile;

/// How much the chosen tier likes each piece.
class WeightsEditor : public QWidget {
    Q_OBJECT

public:
    explicit WeightsEditor(ChosenTier& chosen);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showWeights();
    void addTile();

    ChosenTier& m_chosen;
    QLabel* m_hint;
    QPushButton* m_reset;
    QGridLayout* m_grid;
    std::vector<WeightTile*> m_tiles;
};

} // namespace cubewright
