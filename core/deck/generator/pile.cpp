#include "deck/generator/pile.h"

#include <algorithm>

namespace cubewright {

Pile::Pile(const Site& site, const std::set<TaskKey>& dealtElsewhere) : site(&site) {
    for (const Candidate& task : site.tasks) {
        if (!dealtElsewhere.contains(task.identity.key))
            taskSlots.push_back({.task = &task});
    }
    // Ties keep the site's order, so that every standard library sorts alike.
    std::ranges::sort(taskSlots, {}, [](const Slot& slot) { return std::pair(slot.task->effort, slot.task); });
    std::map<TaskKey, int> awaited;
    for (int slot = 0; slot < std::ssize(taskSlots); ++slot) {
        const TaskIdentity& identity = taskSlots[slot].task->identity;
        if (const auto twin = awaited.find(identity.key); twin != awaited.end()) {
            taskSlots[slot].twin = twin->second;
            taskSlots[twin->second].twin = slot;
        } else if (identity.mirrorKey && identity.mirrorKey != identity.key) {
            awaited.emplace(*identity.mirrorKey, slot);
        }
    }
}

void Pile::take(std::size_t slot, const RoundPlan& round) {
    taskSlots[slot].taken = true;
    if (taskSlots[slot].twin >= 0)
        taskSlots[taskSlots[slot].twin].barredFrom = &round;
}

void Pile::putBack(std::size_t slot) {
    taskSlots[slot].taken = false;
    if (taskSlots[slot].twin >= 0)
        taskSlots[taskSlots[slot].twin].barredFrom = nullptr;
}

void Pile::barMirrorsOfLocked(const RoundPlan& round) {
    for (const LockedCard& card : round.locked) {
        for (const LockedTask& locked : card.tasks) {
            const std::optional<TaskKey>& mirror = locked.identity.mirrorKey;
            if (!mirror || mirror->target != site->target.own)
                continue;
            for (Slot& slot : taskSlots) {
                if (slot.task->identity.key == *mirror)
                    slot.barredFrom = &round;
            }
        }
    }
}

std::vector<double> Pile::effortsOpenTo(const RoundPlan& round) const {
    std::vector<double> efforts;
    efforts.reserve(taskSlots.size());
    for (int slot = 0; slot < std::ssize(taskSlots); ++slot) {
        if (taskSlots[slot].isOpenTo(round) && (taskSlots[slot].twin < slot || !hasTwinLeft(slot)))
            efforts.push_back(taskSlots[slot].task->effort);
    }
    return efforts;
}

/// A card takes only one task of a mirror pair, which holds back a single card but never two or more.
std::size_t Pile::mostCards(std::size_t tasksOnACard) const {
    std::size_t tasks = 0;
    std::size_t paired = 0;
    for (std::size_t slot = 0; slot < taskSlots.size(); ++slot) {
        tasks += taskSlots[slot].taken ? 0 : 1;
        paired += !taskSlots[slot].taken && hasTwinLeft(slot) ? 1 : 0;
    }
    return tasks - paired / 2 < tasksOnACard ? 0 : tasks / tasksOnACard;
}

} // namespace cubewright
