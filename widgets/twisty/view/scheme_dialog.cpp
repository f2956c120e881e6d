#include "twisty/view/scheme_dialog.h"

#include "base/controls/outlines.h"
#include "base/help/help_topic.h"
#include "base/paper/lettering.h"
#include "twisty/state/cube_messages.h"
#include "twisty/view/net_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace cubewright {

QIcon swatchOf(const QColor& colour, const QString& letter) {
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(plasticColour), 4));
    painter.setBrush(colour);
    painter.drawRoundedRect(picture.rect().adjusted(4, 4, -4, -4), 18, 18);
    painter.setBrush(inkOn(colour));
    paintLetter(painter, picture.rect(), letter);
    painter.end();
    return picture;
}

SchemeDialog::SchemeDialog(const ColourScheme& scheme, QWidget* parent)
    : QDialog(parent), m_scheme(scheme), m_letters(new QCheckBox(tr("Show a &letter on each sticker"))),
      m_net(new NetView) {
    setHelpTopic(this, "cube.md#turning");
    using enum twisty::Face;
    setWindowTitle(tr("The Cube's Colours"));
    auto* form = new QGridLayout;
    form->setHorizontalSpacing(10);
    for (int row = 0; const twisty::Face face : {U, D, F, B, R, L}) {
        QComboBox* box = m_faces[indexOf(face)] = new QComboBox;
        for (int index = 0; index < stickerColourCount; ++index) {
            const auto colour = static_cast<StickerColour>(index);
            box->addItem(swatchOf(colourOf(colour)), titleOf(colour));
        }
        connect(box, &QComboBox::activated, this, [this, face](int index) {
            m_scheme.give(face, static_cast<StickerColour>(index));
            showScheme();
        });
        auto* label = new QLabel(nameOf(face));
        label->setBuddy(box);
        form->addWidget(label, row, 0);
        form->addWidget(box, row++, 1);
    }
    connect(m_letters, &QCheckBox::clicked, this, [this](bool checked) {
        m_scheme.hasLetters = checked;
        showScheme();
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto offer = [this, buttons](const QString& name, const ColourScheme& preset) {
        connect(buttons->addButton(name, QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this, preset] {
            m_scheme.faces = preset.faces;
            showScheme();
        });
    };
    ColourScheme japanese;
    japanese.give(D, StickerColour::Blue);
    //: The usual colours of a cube: white opposite yellow.
    offer(tr("&Western"), {});
    //: A colour scheme with white opposite blue.
    offer(tr("&Japanese"), japanese);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setHorizontalSpacing(24);
    layout->setVerticalSpacing(14);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_net, 0, 1);
    layout->addWidget(m_letters, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    keepOutlinesVisible(this);
    showScheme();
}

void SchemeDialog::showScheme() {
    for (const twisty::Face face : twisty::allFaces)
        m_faces[indexOf(face)]->setCurrentIndex(static_cast<int>(m_scheme.faces[indexOf(face)]));
    m_letters->setChecked(m_scheme.hasLetters);
    m_net->setCube(twisty::paintingOf(twisty::faceletsOf()), m_scheme);
}

} // namespace cubewright
