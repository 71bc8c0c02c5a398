#include "jokerjack/ui/window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/GlResource.hpp>

#include "renderer.hpp"
#include "sfml_compat.hpp"
#include "sfml_input.hpp"

namespace jokerjack::ui {

struct GraphicsDriver::Hold : sf::GlResource {};

GraphicsDriver::GraphicsDriver() {
    sfml::capture_messages();
    hold_ = std::make_unique<Hold>();
}

GraphicsDriver::~GraphicsDriver() = default;

struct Window::Parts {
    std::string title;
    Path icon_file;
    sf::Vector2u windowed_size;
    bool fullscreen = false;
    sf::RenderWindow window;
    std::optional<Renderer> renderer;
    InputReader input;

    void open() {
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
        const sf::Vector2u screen = desktop.size;
        window.create(fullscreen ? desktop : sf::VideoMode(windowed_size), sfml::from_utf8(title),
                      fullscreen ? sf::State::Fullscreen : sf::State::Windowed);
#else
        const sf::Vector2u screen(desktop.width, desktop.height);
        window.create(fullscreen ? desktop : sf::VideoMode(windowed_size.x, windowed_size.y), sfml::from_utf8(title),
                      fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
#endif
        // With no window manager it would open partly off the screen.
        const sf::Vector2i margin = (sf::Vector2i(screen) - sf::Vector2i(window.getSize())) / 2;
        window.setPosition({std::max(0, margin.x), std::max(0, margin.y)});
        window.setVerticalSyncEnabled(true);
        if (sf::Image icon; icon.loadFromFile(sfml::file(icon_file))) sfml::set_icon(window, icon);
    }
};

Window::Window(const std::string& title, Vec pixels, bool fullscreen, Art art) {
    sfml::capture_messages();
    parts_ = std::make_unique<Parts>();
    parts_->title = title;
    parts_->icon_file = art.file_of("title/icon", 1);
    parts_->windowed_size = {static_cast<unsigned>(pixels.x), static_cast<unsigned>(pixels.y)};
    parts_->fullscreen = fullscreen;
    parts_->open();
    parts_->renderer.emplace(std::move(art));
}

Window::~Window() = default;

Vec Window::pixels() const {
    return {real(parts_->window.getSize().x), real(parts_->window.getSize().y)};
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen == parts_->fullscreen) return;
    if (fullscreen) parts_->windowed_size = parts_->window.getSize();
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
}

std::string Window::clipboard() {
    constexpr std::size_t longest_paste = 1000;
    return sfml::to_utf8(sf::Clipboard::getString().substring(0, longest_paste));
}

void Window::set_clipboard(const std::string& content) {
    sf::Clipboard::setString(sfml::from_utf8(content));
}

}  // namespace jokerjack::ui
