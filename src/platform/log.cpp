#include "jokerjack/platform/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <memory>
#include <mutex>

namespace jokerjack::log {
namespace {

constexpr std::size_t bytes_per_file = std::size_t{512} * 1024;
constexpr std::size_t older_files_kept = 3;

/// One thread may start the log while another writes to it.
std::mutex logger_mutex;

std::unique_ptr<spdlog::logger>& logger() {
    static std::unique_ptr<spdlog::logger> instance;
    return instance;
}

spdlog::level::level_enum to_spdlog(Level level) {
    return level == Level::Off ? spdlog::level::off : static_cast<spdlog::level::level_enum>(level);
}

}  // namespace

void start(const Path& file, Level level) {
    const std::scoped_lock lock(logger_mutex);
    try {
        logger() = std::make_unique<spdlog::logger>("jokerjack", std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                                                                     utf8(file), bytes_per_file, older_files_kept));
        logger()->set_level(to_spdlog(level));
        logger()->flush_on(spdlog::level::trace);
        logger()->set_error_handler([](const std::string& /*a full disk is reported by saving*/) {});
    } catch (const spdlog::spdlog_ex&) {
        logger().reset();  // A log that cannot be kept is no reason not to play.
    }
}

void write(Level level, std::string_view message) {
    const std::scoped_lock lock(logger_mutex);
    if (logger()) logger()->log(to_spdlog(level), spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace jokerjack::log
