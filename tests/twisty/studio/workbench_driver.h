#pragma once

#include "support/studio/hands.h"
#include "twisty/two_phase/two_phase.h"
#include "twisty/workbench/workbench_page.h"

namespace cubewright {
class CubeView;
}

namespace cubewright::testing {

/// The cube page in a window of its own, with fresh settings that build no tables in the background.
class WorkbenchDriver : public Hands {
public:
    WorkbenchDriver();

    CubeView& view();
    const Track& track() const { return page.cubeDocument().track(); }
    const twisty::Facelets& cube() const { return page.cubeDocument().cube(); }
    /// Waits for the turns, and tells whether the stickers that are drawn are then those of this cube.
    bool comesToDraw(const twisty::Facelets& wanted);

    void scramble(const char* seed);
    void enter(const QString& text);
    /// Waits for the answer.
    void solve(twisty::Algorithm algorithm = &twisty::kociembaSolver);
    void chooseSolver(twisty::Algorithm algorithm);
    void showTab(int index);

private:
    struct FreshSettings {
        FreshSettings();
    } m_settings;

public:
    WorkbenchPage page;
};

/// The solved cube after these moves.
twisty::Facelets cubeAfter(const char* moves);

} // namespace cubewright::testing
