#pragma once

#include "twisty/view/colour_scheme.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace cubewright {

class NetView;

/// A rounded square of a sticker's colour, for lists and buttons.
QIcon swatchOf(const QColor& colour, const QString& letter = {});

/// Lets the user give each face the colour that it has on their cube.
class SchemeDialog : public QDialog {
    Q_OBJECT

public:
    SchemeDialog(const ColourScheme& scheme, QWidget* parent);

    const ColourScheme& scheme() const { return m_scheme; }

private:
    void showScheme();

    ColourScheme m_scheme;
    std::array<QComboBox*, twisty::faceCount> m_faces{};
    QCheckBox* m_letters;
    NetView* m_net;
};

} // namespace cubewright
