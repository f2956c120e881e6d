#pragma once

#include "twisty/methods/course.h"
#include "twisty/methods/practice.h"
#include "twisty/view/colour_scheme.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QFormLayout;

namespace cubewright {

/// What to learn: a method, a cross colour, and the whole cube or one stage or case. It remembers the first two.
class LessonForm : public QWidget {
    Q_OBJECT

public:
    explicit LessonForm(QWidget* parent = nullptr);

    void setScheme(const ColourScheme& scheme);
    twisty::Course course() const;
    /// None for the whole cube.
    std::optional<twisty::Exercise> exercise() const;

signals:
    /// The present cube is to be solved another way.
    void courseChanged();
    void scrambleWanted();

private:
    twisty::Algorithm method() const;
    void fillLists();
    void changed();

    ColourScheme m_scheme;
    QComboBox* m_method;
    QComboBox* m_cross;
    QComboBox* m_stage;
    QComboBox* m_case;
    QFormLayout* m_rows;
};

} // namespace cubewright
