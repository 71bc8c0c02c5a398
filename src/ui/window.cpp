#include "jokerjack/ui/window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/GlResource.hpp>
#include <tuple>

#include "jokerjack/ui/placement.hpp"
#include "monitors.hpp"
#include "renderer.hpp"
#include "sfml_compat.hpp"
#include "sfml_input.hpp"

namespace jokerjack::ui {
namespace {

std::vector<Rect> all_monitors() {
    if (std::vector<Rect> monitors = system_monitors(); !monitors.empty()) return monitors;
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
    return {{0, 0, real(desktop.size.x), real(desktop.size.y)}};
#else
    return {{0, 0, real(desktop.width), real(desktop.height)}};
#endif
}

}  // namespace

struct GraphicsDriver::Hold : sf::GlResource {};

GraphicsDriver::GraphicsDriver() {
    sfml::capture_messages();
    hold_ = std::make_unique<Hold>();
}

GraphicsDriver::~GraphicsDriver() = default;

struct Window::Parts {
    std::string title;
    Path icon_file;
    Vec usual_size;
    std::optional<Rect> windowed;  ///< As of the last opening.
    bool fullscreen = false;
    sf::RenderWindow window;
    std::optional<Renderer> renderer;
    InputReader input;

    void open() {
        const std::vector<Rect> monitors = all_monitors();
        windowed = opening_place(windowed, usual_size, monitors);
        const Rect place = fullscreen ? monitor_of(*windowed, monitors) : *windowed;
        const sf::Vector2u size(sf::Vector2f(place.width, place.height));
#if SFML_VERSION_MAJOR >= 3
        const sf::VideoMode mode(size);
#else
        const sf::VideoMode mode(size.x, size.y);
#endif
        // SFML's own fullscreen takes one monitor of its choosing, and may change its resolution.
        window.create(mode, sfml::from_utf8(title), fullscreen ? sf::Style::None : sf::Style::Default);
        input.attach(window);
        window.setPosition(sf::Vector2i(sf::Vector2f(place.x, place.y)));
        if (fullscreen) {
            // The answer shows that the move has reached the display, and so comes before what follows.
            std::ignore = window.getPosition();
            declare_fullscreen(sfml::handle_of(window));
        }
        window.setVerticalSyncEnabled(true);
        if (sf::Image icon; icon.loadFromFile(sfml::file(icon_file))) sfml::set_icon(window, icon);
    }
};

Window::Window(const std::string& title, Vec pixels, bool fullscreen, Art art, std::optional<Rect> left_at) {
    sfml::capture_messages();
    parts_ = std::make_unique<Parts>();
    parts_->title = title;
    parts_->icon_file = art.file_of("title/icon", 1);
    parts_->usual_size = pixels;
    parts_->windowed = left_at;
    parts_->fullscreen = fullscreen;
    parts_->open();
    parts_->renderer.emplace(std::move(art));
}

Window::~Window() = default;

Vec Window::pixels() const {
    return {real(parts_->window.getSize().x), real(parts_->window.getSize().y)};
}

Rect Window::place() const {
    if (parts_->fullscreen) return *parts_->windowed;
    const sf::Vector2i corner = parts_->window.getPosition();
    return {real(corner.x), real(corner.y), pixels().x, pixels().y};
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen == parts_->fullscreen) return;
    parts_->windowed = place();
    parts_->fullscreen = fullscreen;
    parts_->open();
}

std::optional<Input> Window::poll() {
    return parts_->input.poll(parts_->window);
}

void Window::forget_pictures() {
    parts_->renderer->forget_pictures();
}

void Window::show(const Drawing& drawing, GlyphAtlas& glyphs) {
    parts_->renderer->draw(drawing, glyphs, parts_->window);
    parts_->window.display();
    parts_->input.watch_gamepads();
}

std::string Window::clipboard() {
    constexpr std::size_t longest_paste = 1000;
    return sfml::to_utf8(sf::Clipboard::getString().substring(0, longest_paste));
}

void Window::set_clipboard(const std::string& content) {
    sf::Clipboard::setString(sfml::from_utf8(content));
}

}  // namespace jokerjack::ui
