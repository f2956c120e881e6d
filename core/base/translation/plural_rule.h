#pragma once

#include <QLocale>

#include <vector>

namespace cubewright {

/// Which plural form a number takes, from 0, in the order of Qt Linguist. Qt keeps these rules in `lrelease`, which
/// an installed program does not have.
using PluralRule = int (*)(int number);

PluralRule pluralRuleOf(const QLocale& language);
/// For each form, the least number that takes it.
std::vector<int> examplesOf(PluralRule rule);

} // namespace cubewright
