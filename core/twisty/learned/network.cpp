#include "twisty/learned/network.h"

#ifdef CUBEWRIGHT_ONNXRUNTIME

#include "twisty/state/facelets.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibrary>
#include <QResource>
#include <QString>
#include <onnxruntime_c_api.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace cubewright::twisty {
namespace {

/// The oldest that has all that is used here. Later libraries keep serving it.
constexpr std::uint32_t apiVersion = 12;
constexpr const char* inputName = "facelets";
constexpr std::array outputNames{"logits", "distance"};

template <typename Thing>
using Owned = std::unique_ptr<Thing, std::function<void(Thing*)>>;

/// Thrown and caught inside this file only: nearly every call of the C interface can fail.
struct Failure {
    std::string text;
};

/// The library and its environment. They stay until the program ends, as other threads may be using them then.
struct Runtime {
    const OrtApi* api = nullptr;
    OrtEnv* environment = nullptr;

    void check(OrtStatus* status) const {
        if (const Owned<OrtStatus> owned(status, api->ReleaseStatus); owned)
            throw Failure{api->GetErrorMessage(status)};
    }

    /// For the functions that hand over something new through their last argument.
    template <typename Thing, typename Create, typename... Arguments>
    Owned<Thing> make(void (*release)(Thing*), Create create, Arguments... arguments) const {
        Thing* made = nullptr;
        check(create(arguments..., &made));
        return {made, release};
    }
};

Result<Runtime, Error> loadRuntime() try {
    const QString name = QStringLiteral(ONNXRUNTIME_NAME);
    const QString bundled = QCoreApplication::applicationDirPath() + QStringLiteral("/../lib/cubewright/") + name;
    QLibrary library(QFile::exists(bundled) ? bundled : name);
    const auto apiBase = reinterpret_cast<decltype(&OrtGetApiBase)>(library.resolve("OrtGetApiBase"));
    if (apiBase == nullptr)
        throw Failure{library.errorString().toStdString()};
    Runtime runtime{apiBase()->GetApi(apiVersion)};
    if (runtime.api == nullptr)
        throw Failure{std::string(apiBase()->GetVersionString()) + " < 1." + std::to_string(apiVersion)};
    runtime.check(runtime.api->CreateEnv(ORT_LOGGING_LEVEL_FATAL, "cubewright", &runtime.environment));
    runtime.check(runtime.api->DisableTelemetryEvents(runtime.environment));
    return runtime;
} catch (const Failure& failure) {
    return Error{.cause = Error::Cause::NoRuntime, .text = failure.text};
}

class OnnxNetwork : public Network {
public:
    OnnxNetwork(const Runtime& runtime, const std::string& path)
        : m_runtime(runtime), m_api(*runtime.api), m_session(open(path)),
          m_memory(
              runtime.make(m_api.ReleaseMemoryInfo, m_api.CreateCpuMemoryInfo, OrtDeviceAllocator, OrtMemTypeDefault)),
          m_outputCount(hasOutput(outputNames[1]) ? 2 : 1) {}

    std::optional<Error> judge(std::span<const Cubies> states, std::span<Opinion> opinions,
                               const std::stop_token& stop) const override try {
        const std::vector<Owned<OrtValue>> outputs = run(states, stop);
        const std::span<const float> logits = numbersIn(outputs, 0, states.size(), moveCount);
        for (std::size_t index = 0; index < states.size(); ++index) {
            std::ranges::copy(logits.subspan(index * moveCount, moveCount), opinions[index].logits.begin());
            opinions[index].distance.reset();
        }
        if (outputs.size() > 1) {
            const std::span<const float> distances = numbersIn(outputs, 1, states.size(), 1);
            for (std::size_t index = 0; index < states.size(); ++index)
                opinions[index].distance = distances[index];
        }
        return std::nullopt;
    } catch (const Failure& failure) {
        return Error{.cause = Error::Cause::BadModel, .text = failure.text};
    }

private:
    Owned<OrtSession> open(const std::string& path) const {
        const auto options = m_runtime.make(m_api.ReleaseSessionOptions, m_api.CreateSessionOptions);
        // The search shares its states among the job's threads itself.
        m_runtime.check(m_api.SetIntraOpNumThreads(options.get(), 1));
        // Batches come in many sizes, and a plan would be kept for each.
        m_runtime.check(m_api.DisableMemPattern(options.get()));
        if (!path.empty())
            return m_runtime.make(m_api.ReleaseSession, m_api.CreateSession, m_runtime.environment, path.c_str(),
                                  options.get());
        const QResource model(QStringLiteral(":/model/next-move.onnx"));
        return m_runtime.make(m_api.ReleaseSession, m_api.CreateSessionFromArray, m_runtime.environment, model.data(),
                              static_cast<std::size_t>(model.size()), options.get());
    }

    bool hasOutput(std::string_view wanted) const {
        OrtAllocator* allocator = nullptr;
        m_runtime.check(m_api.GetAllocatorWithDefaultOptions(&allocator));
        std::size_t count = 0;
        m_runtime.check(m_api.SessionGetOutputCount(m_session.get(), &count));
        for (std::size_t index = 0; index < count; ++index) {
            char* name = nullptr;
            m_runtime.check(m_api.SessionGetOutputName(m_session.get(), index, allocator, &name));
            const bool found = name == wanted;
            allocator->Free(allocator, name);
            if (found)
                return true;
        }
        return false;
    }

    std::vector<Owned<OrtValue>> run(std::span<const Cubies> states, const std::stop_token& stop) const {
        std::vector<std::int64_t> colours(states.size() * faceletCount);
        auto next = colours.begin();
        for (const Cubies& state : states)
            next = std::ranges::transform(faceletsOf(state), next, indexOf).out;
        const std::array<std::int64_t, 2> shape{std::ssize(states), faceletCount};
        const auto input = m_runtime.make(m_api.ReleaseValue, m_api.CreateTensorWithDataAsOrtValue, m_memory.get(),
                                          colours.data(), std::span(colours).size_bytes(), shape.data(), shape.size(),
                                          ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64);
        const OrtValue* const inputs = input.get();

        const auto options = m_runtime.make(m_api.ReleaseRunOptions, m_api.CreateRunOptions);
        const std::stop_callback onStop(stop,
                                        [&] { m_api.ReleaseStatus(m_api.RunOptionsSetTerminate(options.get())); });
        std::array<OrtValue*, outputNames.size()> values{};
        if (OrtStatus* refusal = m_api.Run(m_session.get(), options.get(), &inputName, &inputs, 1, outputNames.data(),
                                           m_outputCount, values.data())) {
            m_api.ReleaseStatus(refusal);
            throw Failure{"facelets: int64[n, 54] → logits: float32[n, 18]"};
        }
        std::vector<Owned<OrtValue>> outputs;
        for (OrtValue* value : std::span(values).first(m_outputCount))
            outputs.emplace_back(value, m_api.ReleaseValue);
        return outputs;
    }

    std::span<const float> numbersIn(const std::vector<Owned<OrtValue>>& outputs, std::size_t index, std::size_t states,
                                     std::size_t each) const {
        OrtValue* output = outputs[index].get();
        const auto form = m_runtime.make(m_api.ReleaseTensorTypeAndShapeInfo, m_api.GetTensorTypeAndShape, output);
        ONNXTensorElementDataType type{};
        m_runtime.check(m_api.GetTensorElementType(form.get(), &type));
        std::size_t count = 0;
        m_runtime.check(m_api.GetTensorShapeElementCount(form.get(), &count));
        const std::string name = outputNames.at(index);
        // These are formulas, since they are shown in every language.
        if (type != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT || count != states * each)
            throw Failure{name + " ≠ float32[n, " + std::to_string(each) + "]"};
        void* data = nullptr;
        m_runtime.check(m_api.GetTensorMutableData(output, &data));
        const std::span numbers(static_cast<const float*>(data), count);
        // Also keeps the search's sums finite.
        constexpr float largest = 1e30F;
        if (!std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= largest; }))
            throw Failure{name + " = NaN, ±∞"};
        return numbers;
    }

    const Runtime& m_runtime;
    const OrtApi& m_api;
    Owned<OrtSession> m_session;
    Owned<OrtMemoryInfo> m_memory;
    std::size_t m_outputCount;
};

} // namespace

Result<std::shared_ptr<const Network>, Error> loadNetwork(const std::string& path) try {
    static const Result<Runtime, Error> runtime = loadRuntime();
    if (!runtime)
        return runtime.error();
    std::shared_ptr<const Network> network = std::make_shared<OnnxNetwork>(*runtime, path);
    const std::array<Cubies, 2> trial{};
    std::array<Opinion, trial.size()> opinions;
    if (std::optional<Error> error = network->judge(trial, opinions, {}))
        return std::move(*error);
    return network;
} catch (const Failure&) {
    // The library's own words are in English, and about its source code.
    return Error{.cause = Error::Cause::BadModel, .text = path};
}

} // namespace cubewright::twisty

#else

namespace cubewright::twisty {

Result<std::shared_ptr<const Network>, Error> loadNetwork(const std::string& /*path*/) {
    return Error{.cause = Error::Cause::NoRuntime};
}

} // namespace cubewright::twisty

#endif
