#include "workbench/workbench_page.h"

#include <QUndoStack>

namespace cubewright {

WorkbenchPage::WorkbenchPage(QWidget* parent) : Page(Kind::Standalone, parent), m_undo(new QUndoStack(this)) {}

} // namespace cubewright
