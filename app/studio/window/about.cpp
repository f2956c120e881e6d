#include "window/about.h"

#include "base/controls/icons.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>

namespace cubewright {
namespace {

struct About {
    Q_DECLARE_TR_FUNCTIONS(cubewright::About)
};

} // namespace

void showAbout(QWidget* window) {
    const QString notices = QCoreApplication::applicationDirPath() + QStringLiteral("/../share/doc/cubewright");
    const QStringList paragraphs{
        About::tr("Generate, solve and print decks of polycube puzzle cards."),
        About::tr(
            "The source code is under the MIT licence. This program is built with Qt %1, and because of Qt Charts "
            "it is distributed under the GNU General Public License, version 3, with no warranty.")
            .arg(QString::fromLatin1(qVersion())),
        //: %1 is the path of a folder
        About::tr("It also uses ONNX Runtime, other libraries and fonts under their own licences. An installed "
                  "Cubewright has all notices in this folder:\n%1")
            .arg(QDir::toNativeSeparators(QDir::cleanPath(notices))),
        About::tr("Cubewright is not affiliated with the makers of Ubongo 3D, and holds no card of that game.")};
    QMessageBox box(window);
    box.setWindowTitle(About::tr("About Cubewright"));
    box.setIconPixmap(colourIcon(QStringLiteral("cubewright")).pixmap(72));
    box.setText(QStringLiteral("<h2>Cubewright " CUBEWRIGHT_VERSION "</h2>"));
    box.setInformativeText(paragraphs.join(QStringLiteral("\n\n")));
    box.exec();
}

} // namespace cubewright
