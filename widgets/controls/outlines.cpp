#include "controls/outlines.h"

#include "controls/look.h"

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
    for (QWidget* control : parent->findChildren<QWidget*>()) {
        if (std::ranges::any_of(kinds, [control](const char* kind) { return control->inherits(kind); }))
            keepColoured(control, QPalette::Window, sourceOfOutline);
    }
}

} // namespace cubewright
