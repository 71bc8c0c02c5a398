<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.jokerjack.Jokerjack</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Jokerjack</name>
  <summary>A blackjack roguelike</summary>
  <summary xml:lang="ko">블랙잭 로그라이크</summary>
  <description>
    <p>
      Beat the dealer hand after hand in a 1920s card room, and buy jokers that multiply your score and bend the rules.
    </p>
    <p>There are also three classic blackjack tables and a coach that knows the odds. No real money is involved.</p>
  </description>
  <launchable type="desktop-id">jokerjack.desktop</launchable>
  <provides>
    <binary>jokerjack</binary>
    <binary>jokerjack-cli</binary>
  </provides>
  <releases>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
    <content_attribute id="drugs-alcohol">mild</content_attribute>
  </content_rating>
</component>
