#pragma once

class QString;
class QWidget;

namespace cubewright {

class PlaytestStore;

/// For the `mayClose` of every page that can enter an attempt. It finishes the store's writes. If some fail, the user
/// tries again, saves them to a file, discards them, or stays: then it is false.
bool settleUnsavedAttempts(QWidget* parent, PlaytestStore& store);

} // namespace cubewright
