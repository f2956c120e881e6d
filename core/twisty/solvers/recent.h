#pragma once

#include <cstddef>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace cubewright::twisty {

/// A bounded cache that drops the least recently used. Several threads may use it at once.
template <typename Value>
class Recent {
public:
    explicit Recent(std::size_t capacity) : m_capacity(capacity) {}

    std::optional<Value> find(const std::string& key) {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_places.find(key);
        if (found == m_places.end())
            return std::nullopt;
        m_entries.splice(m_entries.begin(), m_entries, found->second);
        return found->second->second;
    }

    /// Gives what is kept under the key now: the earlier value, if another thread was quicker.
    Value keep(const std::string& key, Value value) {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_places.find(key); found != m_places.end())
            return found->second->second;
        m_entries.emplace_front(key, std::move(value));
        m_places.emplace(m_entries.front().first, m_entries.begin());
        if (m_entries.size() > m_capacity) {
            m_places.erase(m_entries.back().first);
            m_entries.pop_back();
        }
        return m_entries.front().second;
    }

private:
    using Entries = std::list<std::pair<std::string, Value>>;

    std::size_t m_capacity;
    std::mutex m_mutex;
    Entries m_entries; ///< the most recently used first
    std::unordered_map<std::string_view, typename Entries::iterator> m_places;
};

} // namespace cubewright::twisty
