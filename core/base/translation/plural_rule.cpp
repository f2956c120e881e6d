#include "base/translation/plural_rule.h"

#include <algorithm>
#include <map>

namespace cubewright {
namespace {

bool within(int number, int least, int most) {
    return least <= number && number <= most;
}

bool endsInOne(int n) {
    return n % 10 == 1 && n % 100 != 11;
}

bool endsInTeen(int n) {
    return within(n % 100, 10, 19);
}

bool endsInFew(int n) {
    return within(n % 10, 2, 4) && !endsInTeen(n);
}

/// The first form whose condition holds, or else the one after them.
int firstOf(std::initializer_list<bool> conditions) {
    return static_cast<int>(std::ranges::find(conditions, true) - conditions.begin());
}

struct Family {
    QStringView languages;
    PluralRule rule;
};

constexpr Family families[]{
    {u"aa ab af am as ay az ba bg bn ca co da de el en eo es et eu fi fo fur fy gl gu ha he hi ia ie it ka kk kl km kn "
     u"ks ku kw ky la lb lg ln lo mg ml mn mr nb ne nl nn nso oc or pa ps pt_PT qu rm rn rw sd si sn so sq ss st sv sw "
     u"ta "
     u"te tg tk tn to ts ug ur uz vo wo xh yi zu",
     [](int n) { return firstOf({n == 1}); }},
    {u"br fil fr hy pt ti wa", [](int n) { return firstOf({n <= 1}); }},
    {u"be bs hr ru sr uk", [](int n) { return firstOf({endsInOne(n), endsInFew(n)}); }},
    {u"dv ga gv ik iu mi sa se sm", [](int n) { return firstOf({n == 1, n == 2}); }},
    {u"cs sk", [](int n) { return firstOf({n == 1, within(n, 2, 4)}); }},
    {u"ar", [](int n) { return firstOf({n == 0, n == 1, n == 2, within(n % 100, 3, 10), n % 100 >= 11}); }},
    {u"cy", [](int n) { return firstOf({n == 0, n == 1, within(n, 2, 5), n == 6}); }},
    {u"gd", [](int n) { return firstOf({n == 1 || n == 11, n == 2 || n == 12, within(n, 3, 19)}); }},
    {u"is", [](int n) { return firstOf({endsInOne(n)}); }},
    {u"lt", [](int n) { return firstOf({endsInOne(n), n % 10 != 0 && !endsInTeen(n)}); }},
    {u"lv", [](int n) { return firstOf({endsInOne(n), n != 0}); }},
    {u"mk", [](int n) { return firstOf({n % 10 == 1, n % 10 == 2}); }},
    {u"mt", [](int n) { return firstOf({n == 1, n == 0 || within(n % 100, 1, 10), within(n % 100, 11, 19)}); }},
    {u"pl", [](int n) { return firstOf({n == 1, endsInFew(n)}); }},
    {u"ro", [](int n) { return firstOf({n == 1, n == 0 || within(n % 100, 1, 19)}); }},
    {u"sl", [](int n) { return firstOf({n % 100 == 1, n % 100 == 2, within(n % 100, 3, 4)}); }},
};

} // namespace

PluralRule pluralRuleOf(const QLocale& language) {
    for (const QString& name : {language.name(), QLocale::languageToCode(language.language())}) {
        for (const Family& family : families) {
            if (family.languages.split(u' ').contains(name))
                return family.rule;
        }
    }
    return [](int) { return 0; };
}

std::vector<int> examplesOf(PluralRule rule) {
    constexpr int enough = 200;
    std::map<int, int> byForm;
    for (int number = 0; number < enough; ++number)
        byForm.emplace(rule(number), number);
    std::vector<int> examples;
    examples.reserve(byForm.size());
    for (const auto& [form, number] : byForm)
        examples.push_back(number);
    return examples;
}

} // namespace cubewright
