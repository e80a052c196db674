<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.tower_companion.TowerCompanion</id>
  <name>Tower Companion</name>
  <summary>Plan, check and play beside The Perfect Tower II</summary>
  <summary xml:lang="de">Planen, prüfen und spielen neben The Perfect Tower II</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>An unofficial companion to the game The Perfect Tower II. It fits beside the game, and uses no network. It answers:</p>
    <p xml:lang="de">Ein inoffizieller Begleiter zum Spiel The Perfect Tower II. Er passt neben das Spiel und nutzt kein
      Netzwerk. Er beantwortet:</p>
    <ul>
      <li>How far does my gear take me in Adventure, and which cheats are worth their tokens?</li>
      <li xml:lang="de">Wie weit komme ich mit meiner Ausrüstung in Adventure, und welche Cheats sind ihre Tokens wert?</li>
      <li>What should I buy next in the Neutral experiment, and when should I prestige?</li>
      <li xml:lang="de">Was kaufe ich im Neutral-Experiment als Nächstes, und wann lohnt sich ein Prestige?</li>
      <li>Is this wiki page still right, and what formula is behind the values that I saw?</li>
      <li xml:lang="de">Stimmt diese Wiki-Seite noch, und welche Formel steckt hinter den Werten, die ich gesehen habe?</li>
    </ul>
    <p>Every answer shows its rules and how sure they are. You can also play the Arcade's four games.</p>
    <p xml:lang="de">Jede Antwort zeigt ihre Regeln und wie sicher sie sind. Auch die vier Spiele der Arcade sind spielbar.</p>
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
  <releases>
    <release version="0.2.0" date="2026-12-31">
      <description>
        <ul>
          <li>Neutral has one plan, with prestiges and respecs as steps and a time of day for each.</li>
          <li>An Adventure route starts from what you own, and comes back alive.</li>
          <li>The wiki check asks where it is not sure, and the rules export as a Lua module or a template.</li>
          <li>Runs and wiki edits are kept, and a failed save is tried again.</li>
        </ul>
      </description>
    </release>
    <release version="0.1.0" date="2026-12-30">
      <description>
        <p>The first version.</p>
      </description>
    </release>
  </releases>
</component>
