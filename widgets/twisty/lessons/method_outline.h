#pragma once

#include "twisty/state/solution.h"

#include <QWidget>

#include <vector>

class QLabel;

namespace cubewright {

/// A method's stages with their aims, to read between lessons.
class MethodOutline : public QWidget {
public:
    MethodOutline();

    void present(twisty::Algorithm method);

private:
    struct Row {
        QLabel* number;
        QLabel* name;
        QLabel* aim;
    };

    void addRow();

    std::vector<Row> m_rows;
};

} // namespace cubewright
