#pragma once

#include "base/controls/look.h"

#include <QLabel>

namespace cubewright {

/// A remark on a tinted ground.
class Note : public QLabel {
    Q_OBJECT

public:
    explicit Note(const char* objectName);

    /// Without a text it hides.
    void say(Standing standing, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Standing m_standing = Standing::Neutral;
};

/// Wrapped text of second rank, which explains a control.
QLabel* hintLabel();

} // namespace cubewright
