// The least that an SFML game can do: one full-screen texture, one text and one sound.
// window_floor RESOURCES FILE [frames] writes FILE after its first frame; or, given `frames`, writes
// the median milliseconds of drawing the texture alone.

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <vector>

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    sf::RenderWindow window(sf::VideoMode(1280, 720), "Floor");
    sf::Image image;
    image.create(1280, 720, sf::Color(14, 74, 54));
    sf::Texture texture;
    sf::Font font;
    sf::SoundBuffer buffer;
    if (arguments.size() < 2 || !texture.loadFromImage(image) || !font.loadFromFile(arguments[0] + "/fonts/text.ttf") ||
        !buffer.loadFromFile(arguments[0] + "/audio/click.wav")) {
        return 1;
    }
    sf::Sound sound(buffer);
    sound.play();
    window.draw(sf::Sprite(texture));
    window.draw(sf::Text("Jokerjack", font));
    window.display();

    std::vector<float> milliseconds{0};
    while (arguments.size() > 2 && milliseconds.size() < 300) {
        const sf::Clock clock;
        window.draw(sf::Sprite(texture));
        window.display();
        milliseconds.push_back(clock.getElapsedTime().asSeconds() * 1000);
    }
    std::ranges::sort(milliseconds);
    std::ofstream(arguments[1] + ".tmp") << milliseconds[milliseconds.size() / 2];
    std::rename((arguments[1] + ".tmp").c_str(), arguments[1].c_str());
    for (sf::Event event{}; window.waitEvent(event) && event.type != sf::Event::Closed;) {
    }
}
