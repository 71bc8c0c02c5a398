#include "jokerjack/ui/voice.hpp"

#if defined(_WIN32)

#include <windows.h>
// The order matters: after this, SAPI's ids are defined here and need no library.
#include <initguid.h>
#include <sapi.h>
#include <wrl/client.h>

#include <cwchar>

namespace jokerjack::ui {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring to_utf16(const std::string& utf8) {
    std::wstring wide(utf8.size(), 0);
    const int size = static_cast<int>(utf8.size());
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

/// Null, which means the user's own choice, if no voice is installed for the language.
ComPtr<ISpObjectToken> voice_for(const std::string& language) {
    wchar_t locale[LOCALE_NAME_MAX_LENGTH] = {};
    ResolveLocaleName(to_utf16(language).c_str(), locale, LOCALE_NAME_MAX_LENGTH);
    wchar_t wanted[32] = {};
    std::swprintf(wanted, std::size(wanted), L"Language=%X", unsigned{LANGIDFROMLCID(LocaleNameToLCID(locale, 0))});

    ComPtr<ISpObjectTokenCategory> voices;
    ComPtr<IEnumSpObjectTokens> matches;
    ComPtr<ISpObjectToken> first;
    if (SUCCEEDED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_ISpObjectTokenCategory,
                                   reinterpret_cast<void**>(voices.GetAddressOf()))) &&
        SUCCEEDED(voices->SetId(SPCAT_VOICES, FALSE)) &&
        SUCCEEDED(voices->EnumTokens(wanted, L"VendorPreferred", matches.GetAddressOf())))
        matches->Next(1, first.GetAddressOf(), nullptr);
    return first;
}

class Sapi final : public Synthesizer {
public:
    Sapi() {
        CoInitializeEx(nullptr, COINIT_MULTITHREADED);
        CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice,
                         reinterpret_cast<void**>(voice_.GetAddressOf()));
    }
    ~Sapi() override {
        voice_.Reset();
        CoUninitialize();
    }

    [[nodiscard]] bool is_open() const { return voice_ != nullptr; }

    bool say(const std::string& text, const std::string& language) override {
        if (language != language_) voice_->SetVoice(voice_for(language_ = language).Get());
        return SUCCEEDED(voice_->Speak(to_utf16(text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr));
    }
    void cancel() override { voice_->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr); }

private:
    ComPtr<ISpVoice> voice_;
    std::string language_;
};

}  // namespace

std::unique_ptr<Synthesizer> system_synthesizer() {
    auto sapi = std::make_unique<Sapi>();
    return sapi->is_open() ? std::move(sapi) : nullptr;
}

}  // namespace jokerjack::ui

#elif defined(__APPLE__)

std::unique_ptr<jokerjack::ui::Synthesizer> jokerjack::ui::system_synthesizer() {
    return nullptr;
}

#else

#include <dlfcn.h>
#include <speech-dispatcher/libspeechd.h>

#include <csignal>
#include <cstdlib>

#include "jokerjack/platform/log.hpp"

namespace jokerjack::ui {
namespace {

/// The library is loaded by hand, so that the game starts without it.
#define JOKERJACK_SPEECHD(name) reinterpret_cast<decltype(&(name))>(dlsym(library_, #name))

class SpeechDispatcher final : public Synthesizer {
public:
    explicit SpeechDispatcher(void* library) : library_(library) {
        char* fault = nullptr;
        connection_ = JOKERJACK_SPEECHD(spd_open2)("jokerjack", "window", nullptr, SPD_MODE_SINGLE, nullptr, 1, &fault);
        if (connection_ == nullptr && fault != nullptr) log::debug(std::string("Speech Dispatcher: ") + fault);
        std::free(fault);
    }
    ~SpeechDispatcher() override {
        if (is_open()) JOKERJACK_SPEECHD(spd_close)(connection_);
    }

    [[nodiscard]] bool is_open() const { return connection_ != nullptr; }

    // A connection takes plain text unless it asks for SSML. Messages wait for each other, where texts would cut in.
    bool say(const std::string& text, const std::string& language) override {
        if (language != language_) JOKERJACK_SPEECHD(spd_set_language)(connection_, (language_ = language).c_str());
        return JOKERJACK_SPEECHD(spd_say)(connection_, SPD_MESSAGE, text.c_str()) >= 0;
    }
    void cancel() override { JOKERJACK_SPEECHD(spd_cancel)(connection_); }

private:
    void* library_;
    SPDConnection* connection_ = nullptr;
    std::string language_;
};

}  // namespace

std::unique_ptr<Synthesizer> system_synthesizer() {
    static void* const library = dlopen("libspeechd.so.2", RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) return nullptr;
    // Writing to a service that has died would otherwise end the game.
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
    auto service = std::make_unique<SpeechDispatcher>(library);
    return service->is_open() ? std::move(service) : nullptr;
}

}  // namespace jokerjack::ui

#endif
