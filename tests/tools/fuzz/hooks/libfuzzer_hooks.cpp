#include "targets.h"

#include <algorithm>

namespace {

using cubewright::fuzz::Reader;

const Reader& chosenReader() {
    static const Reader reader = [] {
        using cubewright::fuzz::readers;
        const auto* found = std::ranges::find(readers, qgetenv("FUZZ_READER").toStdString(), &Reader::name);
        if (found == readers.end())
            qFatal("FUZZ_READER must name a folder of tests/tools/fuzz/seeds.");
        return *found;
    }();
    return reader;
}

QByteArray viewOf(const std::uint8_t* data, std::size_t size) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t largest);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenReader().read(viewOf(data, size));
    return 0;
}

/// Every other change follows the format, and the rest are libFuzzer's own.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t largest,
                                               unsigned seed) {
    cubewright::Random random(seed);
    if (random.below(2) == 0) {
        const QByteArray bytes = viewOf(data, size);
        const QByteArray changed = chosenReader().mutate(bytes, random);
        if (changed != bytes && static_cast<std::size_t>(changed.size()) <= largest)
            return std::ranges::copy(changed, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, largest);
}
