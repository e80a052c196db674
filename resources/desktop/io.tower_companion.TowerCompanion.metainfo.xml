<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.tower_companion.TowerCompanion</id>
  <name>Tower Companion</name>
  <summary>Plan, check and play beside The Perfect Tower II</summary>
  <summary xml:lang="de">Planen, prüfen und spielen neben The Perfect Tower II</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>An unofficial companion to the game The Perfect Tower II. It works out Adventure's enemies and cheats, plans the
      Neutral experiment and its prestige, checks wiki pages, and recreates the Arcade's four games.</p>
    <p xml:lang="de">Ein inoffizieller Begleiter zum Spiel The Perfect Tower II. Er berechnet Gegner und Cheats in Adventure,
      plant das Neutral-Experiment samt Prestige, prüft Wiki-Seiten und bildet die vier Spiele der Arcade nach.</p>
  </description>
  <launchable type="desktop-id">tower-companion.desktop</launchable>
  <provides>
    <binary>tower-companion</binary>
    <binary>tower-calc</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
