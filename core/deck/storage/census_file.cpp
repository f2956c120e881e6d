#include "deck/storage/census_file.h"

#include "base/files/safe_file.h"
#include "deck/model/deck_limits.h"
#include "deck/storage/fields.h"

#include <charconv>
#include <utility>

namespace cubewright {
namespace {

using MergeCause = MergeError::Cause;

std::uint64_t figureOf(const Value& value, double least = 0) {
    // Out of any shard's reach, and small enough for all shards together to fit into 64 bits.
    constexpr double most = 1e14;
    return static_cast<std::uint64_t>(value.wholeNumber(least, most));
}

Census figuresOf(Fields& fields) {
    Census census{figureOf(fields.required("footprints")), figureOf(fields.required("tasks")),
                  figureOf(fields.required("in_band"))};
    const Value histogram = fields.required("histogram");
    if (!histogram.json().is_object())
        histogram.fail(FileError::Cause::NotAnObject);
    for (const auto& entry : histogram.json().items()) {
        const std::string& key = entry.key();
        std::uint64_t arrangements = 0;
        if (std::from_chars(key.data(), key.data() + key.size(), arrangements).ptr != key.data() + key.size() ||
            arrangements == 0)
            histogram.part(Json(key)).fail(FileError::Cause::NotWholeNumber, 1,
                                           static_cast<double>(CensusError::mostArrangements));
        census.histogram[arrangements] += figureOf(histogram.part(entry.value()), 1);
    }
    return census;
}

bool addsUp(const Census& census) {
    std::uint64_t tasks = 0;
    for (const auto& [arrangements, count] : census.histogram)
        tasks += count;
    return tasks == census.tasks && census.inBand <= tasks;
}

Result<CensusRecord, MergeError> readShard(const QString& path) try {
    constexpr qint64 mostBytes = qint64{limits::fileMebibytes} << 20;
    const auto bytes = readFile(path, mostBytes);
    if (!bytes)
        return MergeError{.cause = MergeCause::Unreadable, .file = FileError::from(bytes.error())};
    if (bytes->size() > mostBytes) {
        return MergeError{.cause = MergeCause::Unreadable,
                          .file = {.cause = FileError::Cause::FileLimit, .most = limits::fileMebibytes, .path = path}};
    }
    const Json json = parseJson(*bytes);
    if (json.contains("error") && json["error"].contains("message") && json["error"]["message"].is_string())
        return MergeError{.cause = MergeCause::FailedRun, .path = path, .text = json["error"]["message"]};
    if (!json.contains("fingerprint"))
        return MergeError{.cause = MergeCause::NotAShard, .path = path};
    Fields fields(json, "", {});
    const int count = fields.required("shards").integer(1, Shard::mostShards);
    CensusRecord record{fields.required("tier").text(),
                        fields.required("fingerprint").text(),
                        {fields.required("shard").integer(1, count), count},
                        figuresOf(fields)};
    if (!addsUp(record.census))
        return MergeError{.cause = MergeCause::DoesNotAddUp, .path = path};
    return record;
} catch (FileError& error) {
    error.path = path;
    return MergeError{.cause = MergeCause::Broken, .file = error};
}

/// A record of the kind that most are, so that the odd one out gets the blame wherever it stands.
std::size_t typicalOf(const std::vector<CensusRecord>& records) {
    std::map<std::pair<std::string, int>, int> kinds;
    for (const CensusRecord& record : records)
        ++kinds[{record.fingerprint, record.shard.count}];
    const auto alike = [&kinds](const CensusRecord& record) { return kinds[{record.fingerprint, record.shard.count}]; };
    return std::ranges::max_element(records, {}, alike) - records.begin();
}

std::optional<MergeError> findMisfit(const std::vector<CensusRecord>& records, const QStringList& paths) {
    const std::size_t typical = typicalOf(records);
    const int count = records[typical].shard.count;
    std::map<int, QString> pathOfShard;
    for (qsizetype file = 0; file < paths.size(); ++file) {
        const Shard shard = records[file].shard;
        const QString& typicalPath = paths[static_cast<qsizetype>(typical)];
        if (records[file].fingerprint != records[typical].fingerprint)
            return MergeError{MergeCause::Foreign, paths[file], typicalPath, shard};
        if (shard.count != count)
            return MergeError{MergeCause::OtherCount, paths[file], typicalPath, shard};
        if (const auto [earlier, isNew] = pathOfShard.emplace(shard.number, paths[file]); !isNew)
            return MergeError{MergeCause::Repeated, paths[file], earlier->second, shard};
    }
    MergeError gaps{.cause = MergeCause::Missing, .shard = {.count = count}};
    for (int number = 1; number <= count; ++number) {
        if (!pathOfShard.contains(number))
            gaps.missing.push_back(number);
    }
    return gaps.missing.empty() ? std::nullopt : std::optional(gaps);
}

} // namespace

Result<CensusRecord, MergeError> mergeShardFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return MergeError{.cause = MergeCause::NoFiles};
    Census total;
    std::vector<CensusRecord> records;
    for (const QString& path : paths) {
        auto record = readShard(path);
        if (!record)
            return record.error();
        total += std::exchange(record->census, {});
        records.push_back(std::move(*record));
    }
    if (std::optional<MergeError> misfit = findMisfit(records, paths))
        return std::move(*misfit);
    return CensusRecord{records.front().tier, records.front().fingerprint, {}, std::move(total)};
}

} // namespace cubewright
