#include "window/about.h"

#include "controls/icons.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace cubewright {
namespace {

struct About {
    Q_DECLARE_TR_FUNCTIONS(cubewright::About)
};

} // namespace

void showAbout(QWidget* window) {
    const QStringList paragraphs{
        About::tr("Generate, solve and print decks of polycube puzzle cards."),
        About::tr("Free software under the MIT licence, built with Qt %1.").arg(QString::fromLatin1(qVersion())),
        About::tr("Cubewright is not affiliated with the makers of Ubongo 3D, and holds no card of that game.")};
    QMessageBox box(window);
    box.setWindowTitle(About::tr("About Cubewright"));
    box.setIconPixmap(colourIcon(QStringLiteral("cubewright")).pixmap(72));
    box.setText(QStringLiteral("<h2>Cubewright " CUBEWRIGHT_VERSION "</h2>"));
    box.setInformativeText(paragraphs.join(QStringLiteral("\n\n")));
    box.exec();
}

} // namespace cubewright
