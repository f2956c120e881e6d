#pragma once

#include "game/playtests/attempt.h"

#include <QString>

class QWidget;

// Each opens a window-modal dialog and returns at once. The store's signals tell how the rest went.

namespace cubewright {

class Document;
class PlaytestStore;

/// Asks for the tester, the time at a real table, a rating and a comment. With several tasks, it asks which.
void askTableTime(QWidget* parent, PlaytestStore& store, std::vector<PlayTask> tasks, std::size_t chosen = 0);
/// Asks for a rating and a comment on an attempt; of one at a table, the tester and the time can be changed too.
void askRating(QWidget* parent, PlaytestStore& store, const Attempt& attempt);
void askToImportPlaytests(QWidget* parent, PlaytestStore& store);
/// Asks which attempts, and then for the file.
void askToExportPlaytests(QWidget* parent, PlaytestStore& store, const Document& document);

/// The name that was last given, or else the user's login.
QString testerName();
void setTesterName(const QString& name);

} // namespace cubewright
