#pragma once

#include <functional>
#include <memory>
#include <string>

namespace jokerjack::ui {

/// A connection to a speech service. Any call may block.
class Synthesizer {
public:
    virtual ~Synthesizer() = default;

    /// Queues plain text, in the language with this tag. False if the service has gone.
    virtual bool say(const std::string& text, const std::string& language) = 0;
    /// Drops what is being said, and all that is queued.
    virtual void cancel() = 0;
};

/// Speech Dispatcher, or SAPI on Windows. Null if there is none.
std::unique_ptr<Synthesizer> system_synthesizer();

/// Speaks through a thread of its own, so that no caller ever waits for the service. It connects when it first has
/// something to say, and again whenever the service has been lost.
class Voice {
public:
    using Connect = std::function<std::unique_ptr<Synthesizer>()>;

    explicit Voice(Connect connect = system_synthesizer);
    ~Voice();
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    /// After whatever is being said.
    void say(std::string text, std::string language);
    void cancel();
    /// Whether the last attempt to speak found no service.
    [[nodiscard]] bool is_missing() const;

private:
    struct Desk;
    std::shared_ptr<Desk> desk_;  ///< The thread shares it, and may outlive us if the service hangs.
};

}  // namespace jokerjack::ui
