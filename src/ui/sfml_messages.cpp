#include <SFML/System/Err.hpp>
#include <atomic>
#include <mutex>
#include <ostream>

#include "jokerjack/platform/log.hpp"
#include "sfml_compat.hpp"

namespace jokerjack::ui::sfml {
namespace {

class LogBuffer final : public std::streambuf {
public:
    LogBuffer() : before_(sf::err().rdbuf(this)) {}
    ~LogBuffer() override { sf::err().rdbuf(before_); }
    LogBuffer(const LogBuffer&) = delete;
    LogBuffer& operator=(const LogBuffer&) = delete;

    std::atomic<bool> audio_device_failed = false;

protected:
    int_type overflow(int_type character) override {
        const std::lock_guard lock(mutex_);
        if (character != '\n') {
            line_ += traits_type::to_char_type(character);
            return character;
        }
        if (line_.starts_with("Failed") && line_.find("audio") != std::string::npos) audio_device_failed = true;
        log::debug("SFML: " + line_);
        line_.clear();
        return character;
    }

private:
    std::streambuf* before_;
    std::mutex mutex_;
    std::string line_;
};

LogBuffer& log_buffer() {
    static LogBuffer buffer;
    return buffer;
}

}  // namespace

void capture_messages() {
    log_buffer();
}

bool has_complained_of_audio_device() {
    return log_buffer().audio_device_failed.exchange(false);
}

}  // namespace jokerjack::ui::sfml
