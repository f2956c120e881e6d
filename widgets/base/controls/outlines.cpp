#include "base/controls/outlines.h"

#include "base/controls/look.h"

#include <QVariant>
#include <QWidget>

namespace cubewright {
namespace {

QColor sourceOfOutline(const QPalette& palette) {
    const QColor base = palette.color(QPalette::Base);
    return base.lightness() < 128 ? mixed(base, palette.color(QPalette::Text), 0.55) : palette.color(QPalette::Window);
}

} // namespace

void keepOutlinesVisible(const QWidget* parent) {
    constexpr std::array kinds{"QLineEdit", "QAbstractSpinBox", "QCheckBox", "QRadioButton"};
    constexpr const char* mark = "hasVisibleOutline";
    for (QWidget* control : parent->findChildren<QWidget*>()) {
        if (control->property(mark).toBool() ||
            std::ranges::none_of(kinds, [control](const char* kind) { return control->inherits(kind); }))
            continue;
        control->setProperty(mark, true);
        keepColoured(control, QPalette::Window, sourceOfOutline);
    }
}

} // namespace cubewright
