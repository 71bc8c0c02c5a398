# Composes the card faces from the SVG parts in resources/cards. See the README there for how the parts fit together.

# Reads a part into `out_var`, and reconfigures the build when that part changes.
function(_jokerjack_read_card_file out_var name)
  set(path "${PROJECT_SOURCE_DIR}/resources/cards/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  string(STRIP "${text}" text)
  set(${out_var} "${text}" PARENT_SCOPE)
endfunction()

# Reads the drawing of a part: whatever lies between its title and its closing tag.
function(_jokerjack_read_card_part out_var name)
  _jokerjack_read_card_file(text "${name}.svg")
  if(NOT text MATCHES "</title>(.*)</svg>$")
    message(FATAL_ERROR "resources/cards/${name}.svg must be an <svg> element that starts with a <title>")
  endif()
  string(STRIP "${CMAKE_MATCH_1}" drawing)
  set(${out_var} "${drawing}" PARENT_SCOPE)
endfunction()

# Writes one face. The lower-case variables set here are the placeholders of the templates.
function(_jokerjack_compose_card path rank suit ink)
  set(title "${rank} of ${suit}")
  _jokerjack_read_card_part(glyph "ranks/${rank}")
  _jokerjack_read_card_part(pip "pips/${suit}")

  if(rank STREQUAL "A")
    _jokerjack_read_card_part(centre "aces/${suit}")
  elseif(rank MATCHES "^[JQK]$")
    if(suit MATCHES "^(hearts|diamonds)$")
      set(backdrop "#F0CDB6")
    else()
      set(backdrop "#C5D9D3")
    endif()
    _jokerjack_read_card_part(figure "courts/${rank}-${suit}")
    _jokerjack_read_card_file(court "court.svg.in")
    string(CONFIGURE "${court}" centre @ONLY)
  else()
    _jokerjack_read_card_part(centre "layouts/${rank}")
  endif()

  _jokerjack_read_card_file(face "face.svg.in")
  file(CONFIGURE OUTPUT "${path}" CONTENT "${face}\n" @ONLY NEWLINE_STYLE UNIX)
endfunction()

# Writes <rank><suit>.svg (AS.svg, 10H.svg) for all 52 cards into `out_dir`, and <rank>D-four.svg and <rank>C-four.svg
# for the four-colour deck. A file is rewritten only when its content changes.
function(jokerjack_compose_cards out_dir)
  set(black "#1A1716")
  set(red "#B8232F")
  set(orange "#D9770B")
  set(blue "#14709A")

  foreach(rank IN ITEMS A 2 3 4 5 6 7 8 9 10 J Q K)
    _jokerjack_compose_card("${out_dir}/${rank}S.svg" ${rank} spades "${black}")
    _jokerjack_compose_card("${out_dir}/${rank}H.svg" ${rank} hearts "${red}")
    _jokerjack_compose_card("${out_dir}/${rank}D.svg" ${rank} diamonds "${red}")
    _jokerjack_compose_card("${out_dir}/${rank}C.svg" ${rank} clubs "${black}")
    _jokerjack_compose_card("${out_dir}/${rank}D-four.svg" ${rank} diamonds "${orange}")
    _jokerjack_compose_card("${out_dir}/${rank}C-four.svg" ${rank} clubs "${blue}")
  endforeach()
endfunction()
