<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AdventureText</name>
    <message>
        <source>Cards: %1</source>
        <translation>Karten: %1</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Loot Table</source>
        <translation>Beutetabelle</translation>
    </message>
    <message>
        <source>No more of this cheat can be bought.</source>
        <translation>Mehr gibt es von diesem Cheat nicht zu kaufen.</translation>
    </message>
    <message>
        <source>You do not have enough tokens.</source>
        <translation>Du hast nicht genug Marken.</translation>
    </message>
    <message>
        <source>Loot table</source>
        <translation>Beutetabelle</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>From distance</source>
        <translation>Ab Distanz</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Won in all</source>
        <translation>Insgesamt gewonnen</translation>
    </message>
    <message>
        <source>Our weight</source>
        <translation>Unser Gewicht</translation>
    </message>
    <message>
        <source>from enemies</source>
        <translation>von Gegnern</translation>
    </message>
    <message>
        <source>The weights are our own, since the real chances are not in our sources. A higher weight drops more often. Cards share one weight, as do items.</source>
        <translation>Die Gewichte stammen von uns, da die echten Chancen nicht in unseren Quellen stehen. Je höher das Gewicht, desto häufiger der Fund. Karten teilen sich ein Gewicht, Gegenstände ebenso.</translation>
    </message>
    <message>
        <source>Rule adventure.room.size must be 7, 11, 15, 19, 23, 27 or 31, so that the doors meet the maze.</source>
        <translation>Die Regel adventure.room.size muss 7, 11, 15, 19, 23, 27 oder 31 sein, damit die Türen ans Labyrinth anschließen.</translation>
    </message>
    <message>
        <source>The rules adventure.world.size, start and max_distance do not fit together.</source>
        <translation>Die Regeln adventure.world.size, start und max_distance passen nicht zusammen.</translation>
    </message>
    <message>
        <source>The world has no room at distance %1.</source>
        <translation>Die Welt hat keinen Raum bei Distanz %1.</translation>
    </message>
    <message>
        <source>%1 is not a move. Use w a s d, . to wait and q for a bomb.</source>
        <translation>%1 ist kein Zug. Nutze w a s d, . zum Warten und q für eine Bombe.</translation>
    </message>
    <message>
        <source>This fight would cost %1, and you have %2.</source>
        <translation>Dieser Kampf würde %1 kosten, und du hast %2.</translation>
    </message>
    <message>
        <source>Your sword cannot hurt these enemies.</source>
        <translation>Dein Schwert kann diese Gegner nicht verletzen.</translation>
    </message>
    <message>
        <source>Leave by the marked door, before they reach you.</source>
        <translation>Geh durch die markierte Tür, bevor sie dich erreichen.</translation>
    </message>
    <message>
        <source>Bombs can, since armor does not stop a blast.</source>
        <translation>Bomben können es, denn Rüstung hält keine Explosion auf.</translation>
    </message>
    <message>
        <source>No safe door is in reach. Undo, or try other stats.</source>
        <translation>Keine sichere Tür ist in Reichweite. Nimm Züge zurück oder versuche andere Werte.</translation>
    </message>
    <message>
        <source>Wait here. An enemy that steps up to you has used its turn, so you strike first.</source>
        <translation>Warte hier. Ein Gegner, der zu dir tritt, hat seinen Zug verbraucht, also schlägst du zuerst.</translation>
    </message>
    <message>
        <source>Strike the enemy beside you. If you wait, it hits you.</source>
        <translation>Schlage den Gegner neben dir. Wenn du wartest, trifft er dich.</translation>
    </message>
    <message>
        <source>Get two steps away from the bomb. Its blast also hits the tiles beside it.</source>
        <translation>Geh zwei Schritte von der Bombe weg. Ihre Explosion trifft auch die Felder daneben.</translation>
    </message>
    <message>
        <source>Wait here, out of the blast, until the bomb has gone off.</source>
        <translation>Warte hier außer Reichweite, bis die Bombe explodiert ist.</translation>
    </message>
    <message>
        <source>Open the marked chest. If it is a mimic it costs %1, which you can spare.</source>
        <translation>Öffne die markierte Truhe. Ist sie ein Mimic, kostet das %1, und das kannst du verkraften.</translation>
    </message>
    <message>
        <source>Open the marked chest. No enemy can reach you, so it costs no hearts.</source>
        <translation>Öffne die markierte Truhe. Kein Gegner kann dich erreichen, also kostet es keine Herzen.</translation>
    </message>
    <message>
        <source>Open the marked chest. No enemy can reach you now, but look whether that opens a way for them.</source>
        <translation>Öffne die markierte Truhe. Jetzt kann dich kein Gegner erreichen, aber sieh nach, ob ihnen das einen Weg öffnet.</translation>
    </message>
    <message>
        <source>Place a bomb here, then step away. It breaks what blocks the chest.</source>
        <translation>Lege hier eine Bombe und geh dann weg. Sie sprengt, was die Truhe versperrt.</translation>
    </message>
    <message>
        <source>Walk to the marked spot. A bomb there breaks what blocks the chest.</source>
        <translation>Geh zur markierten Stelle. Eine Bombe dort sprengt, was die Truhe versperrt.</translation>
    </message>
    <message>
        <source>Take the marked door, the cheapest way to new chests or better gear. Its room, at distance %1, costs %2.</source>
        <translation>Nimm die markierte Tür, den günstigsten Weg zu neuen Truhen oder besserer Ausrüstung. Ihr Raum bei Distanz %1 kostet %2.</translation>
    </message>
    <message>
        <source>Undo takes you back to before the blow.</source>
        <translation>„Zurück“ bringt dich vor den Treffer.</translation>
    </message>
    <message>
        <source>No enemy or chest can be reached from here.</source>
        <translation>Von hier aus ist kein Gegner und keine Truhe erreichbar.</translation>
    </message>
    <message>
        <source>You have the best gear that is safely in reach. Going further takes more hearts or armor.</source>
        <translation>Du hast die beste Ausrüstung, die gefahrlos erreichbar ist. Weiter geht es nur mit mehr Herzen oder Rüstung.</translation>
    </message>
    <message numerus="yes">
        <source>%n elite(s) here!</source>
        <translation>
            <numerusform>%n Elitegegner hier!</numerusform>
            <numerusform>%n Elitegegner hier!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can still step back out.</source>
        <translation>Noch kannst du wieder hinausgehen.</translation>
    </message>
    <message>
        <source>A blast reaches the four tiles beside the bomb, and armor does not stop it.</source>
        <translation>Eine Explosion erreicht die vier Felder neben der Bombe, und Rüstung hält sie nicht auf.</translation>
    </message>
    <message>
        <source>From distance %1, any chest may be a mimic, and it strikes first.</source>
        <translation>Ab Distanz %1 kann jede Truhe ein Mimic sein, und der schlägt zuerst zu.</translation>
    </message>
    <message>
        <source>You see elites as you enter, and can step back out.</source>
        <translation>Elitegegner siehst du beim Betreten, und du kannst wieder hinausgehen.</translation>
    </message>
    <message>
        <source>You came in with %1. Had you waited in the doorway and struck first, its ordinary enemies would have cost %2.</source>
        <translation>Beim Betreten hattest du %1. Hättest du in der Tür gewartet und zuerst geschlagen, hätten die normalen Gegner %2 gekostet.</translation>
    </message>
    <message>
        <source>You came in with %1, and even from the doorway this room costs %2. It takes better gear or more hearts.</source>
        <translation>Beim Betreten hattest du %1, und selbst von der Tür aus kostet dieser Raum %2. Du brauchst bessere Ausrüstung oder mehr Herzen.</translation>
    </message>
    <message numerus="yes">
        <source>%n heart(s)</source>
        <translation>
            <numerusform>%n Herz</numerusform>
            <numerusform>%n Herzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Golden Heart</source>
        <translation>Goldenes Herz</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Edelsteine</translation>
    </message>
    <message>
        <source>Skill points</source>
        <translation>Skillpunkte</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n Schlüssel</numerusform>
            <numerusform>%n Schlüssel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n Bombe</numerusform>
            <numerusform>%n Bomben</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 sword</source>
        <translation>+%1 Schwert</translation>
    </message>
    <message>
        <source>+%1 armor</source>
        <translation>+%1 Rüstung</translation>
    </message>
    <message>
        <source>You are back in the start room.</source>
        <translation>Du bist zurück im Startraum.</translation>
    </message>
    <message>
        <source>You enter a room at distance %1.</source>
        <translation>Du betrittst einen Raum bei Distanz %1.</translation>
    </message>
    <message>
        <source>That chest is a mimic!</source>
        <translation>Diese Truhe ist ein Mimic!</translation>
    </message>
    <message>
        <source>The enemy&apos;s armor stops the blow.</source>
        <translation>Die Rüstung des Gegners hält den Schlag ab.</translation>
    </message>
    <message>
        <source>An enemy hits you for %1 damage.</source>
        <translation>Ein Gegner trifft dich: %1 Schaden.</translation>
    </message>
    <message>
        <source>An elite hits you for %1 damage.</source>
        <translation>Ein Elitegegner trifft dich: %1 Schaden.</translation>
    </message>
    <message>
        <source>The mimic hits you for %1 damage.</source>
        <translation>Der Mimic trifft dich: %1 Schaden.</translation>
    </message>
    <message numerus="yes">
        <source>You place a bomb. It explodes in %n turn(s).</source>
        <translation>
            <numerusform>Du legst eine Bombe. Sie explodiert in %n Zug.</numerusform>
            <numerusform>Du legst eine Bombe. Sie explodiert in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bomb explodes.</source>
        <translation>Eine Bombe explodiert.</translation>
    </message>
    <message>
        <source>The blast hits you for %1 damage.</source>
        <translation>Die Explosion trifft dich: %1 Schaden.</translation>
    </message>
    <message>
        <source>A rock breaks.</source>
        <translation>Ein Fels zerbricht.</translation>
    </message>
    <message>
        <source>A gate breaks.</source>
        <translation>Ein Tor zerbricht.</translation>
    </message>
    <message>
        <source>You unlock the gate.</source>
        <translation>Du schließt das Tor auf.</translation>
    </message>
    <message>
        <source>You find an item: %1. %2.</source>
        <translation>Du findest einen Gegenstand: %1. %2.</translation>
    </message>
    <message>
        <source>You find %1.</source>
        <translation>Du findest %1.</translation>
    </message>
    <message>
        <source>The room is cleared.</source>
        <translation>Der Raum ist geschafft.</translation>
    </message>
    <message>
        <source>You have no hearts left.</source>
        <translation>Du hast keine Herzen mehr.</translation>
    </message>
    <message>
        <source>This gate needs a key, or a bomb beside it.</source>
        <translation>Für dieses Tor brauchst du einen Schlüssel oder eine Bombe daneben.</translation>
    </message>
    <message>
        <source>This gate needs a key.</source>
        <translation>Für dieses Tor brauchst du einen Schlüssel.</translation>
    </message>
    <message>
        <source>Only a bomb beside it breaks this rock.</source>
        <translation>Nur eine Bombe daneben sprengt diesen Fels.</translation>
    </message>
    <message>
        <source>You have no bombs.</source>
        <translation>Du hast keine Bomben.</translation>
    </message>
    <message>
        <source>This way leads nowhere.</source>
        <translation>Hier geht es nicht weiter.</translation>
    </message>
    <message>
        <source>To distance %1, where you have been.</source>
        <translation>Zu Distanz %1, wo du schon warst.</translation>
    </message>
    <message>
        <source>To a new room at distance %1.</source>
        <translation>Zu einem neuen Raum bei Distanz %1.</translation>
    </message>
    <message>
        <source>Your sword cannot hurt the enemies there.</source>
        <translation>Dein Schwert kann die Gegner dort nicht verletzen.</translation>
    </message>
    <message>
        <source>It costs no hearts if you wait in the doorway.</source>
        <translation>Er kostet keine Herzen, wenn du in der Tür wartest.</translation>
    </message>
    <message>
        <source>From the doorway it costs %1, and you have %2.</source>
        <translation>Von der Tür aus kostet er %1, und du hast %2.</translation>
    </message>
    <message>
        <source>The door is open, but you would not survive.</source>
        <translation>Die Tür ist offen, aber du würdest nicht überleben.</translation>
    </message>
    <message>
        <source>An enemy hit you for %1 damage, when you had %2 left.</source>
        <translation>Ein Gegner traf dich mit %1 Schaden, als du noch %2 hattest.</translation>
    </message>
    <message>
        <source>An elite hit you for %1 damage, when you had %2 left.</source>
        <translation>Ein Elitegegner traf dich mit %1 Schaden, als du noch %2 hattest.</translation>
    </message>
    <message>
        <source>A mimic hit you for %1 damage, when you had %2 left.</source>
        <translation>Ein Mimic traf dich mit %1 Schaden, als du noch %2 hattest.</translation>
    </message>
    <message>
        <source>Your own bomb hit you for %1 damage, when you had %2 left.</source>
        <translation>Deine eigene Bombe traf dich mit %1 Schaden, als du noch %2 hattest.</translation>
    </message>
    <message>
        <source>That room would cost %1 hearts, and you have %2. Push again to go in.</source>
        <translation>Der Raum würde %1 Herzen kosten, du hast %2. Drücke erneut, um hineinzugehen.</translation>
    </message>
    <message>
        <source>Your sword cannot hurt the enemies in that room. Push again to go in.</source>
        <translation>Dein Schwert kann die Gegner dort nicht verletzen. Drücke erneut, um hineinzugehen.</translation>
    </message>
    <message>
        <source>There is no open way there.</source>
        <translation>Dorthin führt kein freier Weg.</translation>
    </message>
    <message>
        <source>There is no chest or door to walk to.</source>
        <translation>Keine Truhe oder Tür, zu der du gehen kannst.</translation>
    </message>
    <message>
        <source>No enemy is left here.</source>
        <translation>Hier ist kein Gegner mehr.</translation>
    </message>
    <message>
        <source>No enemy can reach you.</source>
        <translation>Kein Gegner kann dich erreichen.</translation>
    </message>
    <message>
        <source>The bot stops: no room within reach is worth its risk.</source>
        <translation>Der Bot stoppt: Kein erreichbarer Raum ist das Risiko wert.</translation>
    </message>
    <message>
        <source>You stand in the door. Once more, and you go through.</source>
        <translation>Du stehst in der Tür. Noch einmal, und du gehst hindurch.</translation>
    </message>
    <message>
        <source>You stop: an enemy is close.</source>
        <translation>Du hältst an: Ein Gegner ist nah.</translation>
    </message>
    <message>
        <source>A room can be at most %1 x %1 tiles.</source>
        <translation>Ein Raum darf höchstens %1 x %1 Felder haben.</translation>
    </message>
    <message>
        <source>This row has %1 tiles, but the first has %2.</source>
        <translation>Diese Zeile hat %1 Felder, die erste aber %2.</translation>
    </message>
    <message>
        <source>%1 is not a tile. Use # . @ E L C M G R.</source>
        <translation>%1 ist kein Feld. Verwende # . @ E L C M G R.</translation>
    </message>
    <message>
        <source>This is a second player; a room has one @.</source>
        <translation>Das ist ein zweiter Spieler; ein Raum hat nur ein @.</translation>
    </message>
    <message>
        <source># wall, . floor, @ player, E enemy, L elite, C chest, M mimic, G gate, R rock.</source>
        <translation># Wand, . Boden, @ Spieler, E Gegner, L Elitegegner, C Truhe, M Mimic, G Tor, R Fels.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This room has no way in. Put yourself in it, or open its outer wall.</source>
        <translation>Dieser Raum hat keinen Eingang. Setze dich hinein oder öffne seine Außenwand.</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>Deine Läufe</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Furthest distance</source>
        <translation>Größte Distanz</translation>
    </message>
    <message>
        <source>Rooms cleared</source>
        <translation>Geschaffte Räume</translation>
    </message>
    <message>
        <source>Enemies beaten</source>
        <translation>Besiegte Gegner</translation>
    </message>
    <message>
        <source>Tokens found</source>
        <translation>Gefundene Marken</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>The bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Ended by</source>
        <translation>Beendet durch</translation>
    </message>
    <message>
        <source>An enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>An elite</source>
        <translation>Elitegegner</translation>
    </message>
    <message>
        <source>A mimic</source>
        <translation>Mimic</translation>
    </message>
    <message>
        <source>Your own bomb</source>
        <translation>Eigene Bombe</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>That room has no chest, gate or rock there.</source>
        <translation>Dieser Raum hat dort weder Truhe noch Tor noch Fels.</translation>
    </message>
    <message>
        <source>The present room is not among the visited ones.</source>
        <translation>Der aktuelle Raum ist nicht unter den besuchten.</translation>
    </message>
    <message>
        <source>Tile %1,%2 is not open floor.</source>
        <translation>Feld %1,%2 ist kein freier Boden.</translation>
    </message>
    <message>
        <source>That room has no mimic there.</source>
        <translation>Dieser Raum hat dort keinen Mimic.</translation>
    </message>
    <message>
        <source>Someone else stands on that tile.</source>
        <translation>Auf diesem Feld steht schon jemand.</translation>
    </message>
    <message>
        <source>Its world comes from generator %1, of a newer Tower Companion.</source>
        <translation>Die Welt stammt von Generator %1 aus einem neueren Tower Companion.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Adventure</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Each run will stand here once it has ended.</source>
        <translation>Jeder Lauf steht hier, sobald er zu Ende ist.</translation>
    </message>
    <message>
        <source>Your best distance is %1. The bot&apos;s runs do not count.</source>
        <translation>Deine beste Distanz ist %1. Läufe des Bots zählen nicht.</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Der Raum</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>The game is paused, and nothing is lost. A rule failed: %1</source>
        <translation>Das Spiel ist angehalten, nichts geht verloren. Eine Regel schlug fehl: %1</translation>
    </message>
    <message>
        <source>You fell at distance %1</source>
        <translation>Du bist bei Distanz %1 gefallen</translation>
    </message>
    <message>
        <source>Furthest distance: %1</source>
        <translation>Größte Distanz: %1</translation>
    </message>
    <message>
        <source>Rooms cleared: %1</source>
        <translation>Räume geschafft: %1</translation>
    </message>
    <message>
        <source>Enemies beaten: %1</source>
        <translation>Gegner besiegt: %1</translation>
    </message>
    <message>
        <source>Chests opened: %1</source>
        <translation>Truhen geöffnet: %1</translation>
    </message>
    <message>
        <source>Tokens found: %1</source>
        <translation>Marken gefunden: %1</translation>
    </message>
    <message>
        <source>Turns: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Undone: back to turn %1.</source>
        <translation>Rückgängig: zurück zu Zug %1.</translation>
    </message>
    <message>
        <source>Redone: on to turn %1.</source>
        <translation>Wiederholt: weiter bis Zug %1.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Wait a turn</source>
        <translation>Einen Zug warten</translation>
    </message>
    <message>
        <source>Place a bomb</source>
        <translation>Bombe legen</translation>
    </message>
    <message>
        <source>Wait for an enemy, then strike</source>
        <translation>Auf Gegner warten, dann zuschlagen</translation>
    </message>
    <message>
        <source>Undo, in practice</source>
        <translation>Rückgängig, beim Üben</translation>
    </message>
    <message>
        <source>Redo, in practice</source>
        <translation>Vor, beim Üben</translation>
    </message>
    <message>
        <source>A hint, in practice</source>
        <translation>Ein Tipp, beim Üben</translation>
    </message>
    <message>
        <source>%1 or a click: move, strike, open</source>
        <translation>%1 oder Klick: gehen, schlagen, öffnen</translation>
    </message>
    <message>
        <source>%1 wait for an enemy, then strike</source>
        <translation>%1 auf Gegner warten, zuschlagen</translation>
    </message>
    <message>
        <source>%1 walk to the next chest or door</source>
        <translation>%1 zur nächsten Truhe oder Tür</translation>
    </message>
    <message>
        <source>%1 undo · %2 redo · %3 hint</source>
        <translation>%1 zurück · %2 vor · %3 Tipp</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Autoplay</translation>
    </message>
    <message>
        <source>Autoplay speed</source>
        <translation>Autoplay-Tempo</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Turn log</source>
        <translation>Zugprotokoll</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Replay speichern</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Distanz %1</translation>
    </message>
    <message>
        <source>%1: %2. From distance %3.</source>
        <translation>%1: %2. Ab Distanz %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n enemies</source>
        <translation>
            <numerusform>%n Gegner</numerusform>
            <numerusform>%n Gegner</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. An elite has:</source>
        <translation>%1. Ein Elitegegner hat:</translation>
    </message>
    <message>
        <source>%1. A mimic has:</source>
        <translation>%1. Ein Mimic hat:</translation>
    </message>
    <message>
        <source>Health %1, armor %2, attack %3</source>
        <translation>Leben %1, Rüstung %2, Angriff %3</translation>
    </message>
    <message>
        <source>No map yet</source>
        <translation>Noch keine Karte</translation>
    </message>
    <message>
        <source>What you enter the room with. Changing it starts the room again.</source>
        <translation>Womit du den Raum betrittst. Eine Änderung startet den Raum neu.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>The distance, which sets the enemies&apos; stats.</source>
        <translation>Die Distanz; sie bestimmt die Werte der Gegner.</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Schnellstart</translation>
    </message>
    <message>
        <source>Distance %1, with fitting gear</source>
        <translation>Distanz %1, passend ausgerüstet</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Replay öffnen</translation>
    </message>
    <message>
        <source>Replays and saved runs (*.json);;All files (*)</source>
        <translation>Replays und gespeicherte Läufe (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>This is where the replay ends. Undo steps back through it.</source>
        <translation>Hier endet das Replay. Mit „Rückgängig“ gehst du darin zurück.</translation>
    </message>
    <message>
        <source>The game goes on as it was</source>
        <translation>Das Spiel läuft unverändert weiter</translation>
    </message>
    <message>
        <source>Use the current rules</source>
        <translation>Aktuelle Regeln verwenden</translation>
    </message>
    <message>
        <source>Your run goes on where you left it.</source>
        <translation>Dein Lauf geht weiter, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>Copy this world&apos;s seed, play it again, or type another</source>
        <translation>Den Seed dieser Welt kopieren, noch einmal spielen oder einen anderen eingeben</translation>
    </message>
    <message>
        <source>Same seed again</source>
        <translation>Gleicher Seed</translation>
    </message>
    <message>
        <source>Practise this room</source>
        <translation>Diesen Raum üben</translation>
    </message>
    <message>
        <source>Buy cheats</source>
        <translation>Cheats kaufen</translation>
    </message>
    <message>
        <source>The bot&apos;s run · seed %1</source>
        <translation>Lauf des Bots · Seed %1</translation>
    </message>
    <message>
        <source>Best %1 · seed %2</source>
        <translation>Rekord %1 · Seed %2</translation>
    </message>
    <message>
        <source>This run has rules of its own, kept from when it began: %1</source>
        <translation>Dieser Lauf hat eigene Regeln aus der Zeit seines Beginns: %1</translation>
    </message>
    <message>
        <source>Your run goes on under the current rules.</source>
        <translation>Dein Lauf geht mit den aktuellen Regeln weiter.</translation>
    </message>
    <message>
        <source>Adventure uses the built-in rules, since yours make no game. %1</source>
        <translation>Adventure nutzt die eingebauten Regeln, da deine kein Spiel ergeben. %1</translation>
    </message>
    <message>
        <source>End this run? Its gear and items are lost; tokens and cards stay.</source>
        <translation>Diesen Lauf beenden? Ausrüstung und Gegenstände gehen verloren; Marken und Karten bleiben.</translation>
    </message>
    <message>
        <source>The same seed gives the same rooms, for you and for anyone that you send it to.</source>
        <translation>Derselbe Seed ergibt dieselben Räume, für dich und für alle, denen du ihn schickst.</translation>
    </message>
    <message>
        <source>Buy the Loot Table to see what chests can hold.</source>
        <translation>Kaufe die Beutetabelle, um zu sehen, was Truhen enthalten können.</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation>Am Limit</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>%1 kaufen</translation>
    </message>
    <message>
        <source>Blank room</source>
        <translation>Leerer Raum</translation>
    </message>
    <message>
        <source>Open a room file</source>
        <translation>Raumdatei öffnen</translation>
    </message>
    <message>
        <source>Save as a room file</source>
        <translation>Als Raumdatei speichern</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elitegegner</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Mimic</source>
        <translation>Mimic</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Click or drag to paint. Start on a piece of the same kind to take it away: dragging from a wall digs a corridor. The right button always leaves floor.</source>
        <translation>Klicke oder ziehe zum Malen. Beginnst du auf einem gleichen Teil, nimmst du es weg: Ziehen von einer Wand aus gräbt einen Gang. Die rechte Taste hinterlässt immer Boden.</translation>
    </message>
    <message>
        <source>With keys: the arrows, Space to paint and Delete to clear. Ctrl+Z takes a stroke back.</source>
        <translation>Mit Tasten: Pfeile, Leertaste zum Malen, Entf zum Leeren. Strg+Z nimmt einen Strich zurück.</translation>
    </message>
    <message>
        <source>A drawn room has no neighbours, and its chests are empty.</source>
        <translation>Ein gemalter Raum hat keine Nachbarn, und seine Truhen sind leer.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <translation>Zurück zum Malen</translation>
    </message>
    <message>
        <source>Play this room</source>
        <translation>Diesen Raum spielen</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Deine Zeichnung</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Primary tiles</source>
        <translation>Hauptfelder</translation>
    </message>
    <message>
        <source>Blue dots: the tiles that the maze joins up.</source>
        <translation>Blaue Punkte: die Felder, die das Labyrinth verbindet.</translation>
    </message>
    <message>
        <source>No-spawn zone</source>
        <translation>Spawnfreie Zone</translation>
    </message>
    <message>
        <source>Pale tiles: too near a door for an enemy to start on.</source>
        <translation>Helle Felder: zu nah an einer Tür, als dass dort ein Gegner beginnt.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Yellow rings: where a chest can stand.</source>
        <translation>Gelbe Ringe: wo eine Truhe stehen kann.</translation>
    </message>
    <message>
        <source>Shortest paths</source>
        <translation>Kürzeste Wege</translation>
    </message>
    <message>
        <source>Pink: each enemy&apos;s way to you. Dotted: yours to the doors.</source>
        <translation>Pink: der Weg jedes Gegners zu dir. Gepunktet: deiner zu den Türen.</translation>
    </message>
    <message>
        <source>The room being built</source>
        <translation>Der Raum im Bau</translation>
    </message>
    <message>
        <source>The primary tiles and the four doors are opened first.</source>
        <translation>Zuerst werden die Hauptfelder und die vier Türen geöffnet.</translation>
    </message>
    <message>
        <source>Drag the slider, or press Build, to see how this room was made.</source>
        <translation>Ziehe den Regler oder drücke „Bauen“, um zu sehen, wie der Raum entstand.</translation>
    </message>
    <message>
        <source>The maze digs through to a primary tile that it has not visited yet. Green is its trail.</source>
        <translation>Das Labyrinth gräbt sich zu einem noch unbesuchten Hauptfeld durch. Grün ist seine Spur.</translation>
    </message>
    <message>
        <source>Every neighbour has been visited, so it steps back along its trail.</source>
        <translation>Alle Nachbarn sind besucht, also geht es auf seiner Spur zurück.</translation>
    </message>
    <message>
        <source>A chest goes in a dead end.</source>
        <translation>Eine Truhe kommt in eine Sackgasse.</translation>
    </message>
    <message>
        <source>This chest is a mimic.</source>
        <translation>Diese Truhe ist ein Mimic.</translation>
    </message>
    <message>
        <source>A gate or rock blocks that chest.</source>
        <translation>Ein Tor oder Fels versperrt diese Truhe.</translation>
    </message>
    <message>
        <source>On this entry, an elite spawns too.</source>
        <translation>Bei diesem Betreten erscheint auch ein Elitegegner.</translation>
    </message>
    <message>
        <source>An enemy spawns on a primary tile at least %1 tiles from every door.</source>
        <translation>Ein Gegner erscheint auf einem Hauptfeld, mindestens %1 Felder von jeder Tür entfernt.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Room x</source>
        <translation>Raum x</translation>
    </message>
    <message>
        <source>The room&apos;s column in the world, from 0 at the left.</source>
        <translation>Die Spalte des Raums in der Welt, ab 0 links.</translation>
    </message>
    <message>
        <source>Room y</source>
        <translation>Raum y</translation>
    </message>
    <message>
        <source>The room&apos;s row in the world, from 0 at the top.</source>
        <translation>Die Zeile des Raums in der Welt, ab 0 oben.</translation>
    </message>
    <message>
        <source>Enter this room anew, with full hearts</source>
        <translation>Diesen Raum neu betreten, mit vollen Herzen</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Room as PNG…</source>
        <translation>Raum als PNG…</translation>
    </message>
    <message>
        <source>Room as text…</source>
        <translation>Raum als Text…</translation>
    </message>
    <message>
        <source>Step of the generation</source>
        <translation>Schritt der Erzeugung</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Weltkarte</translation>
    </message>
    <message>
        <source>Click a room, drag to pan, and zoom with the wheel. Or use the arrow keys, + and -.</source>
        <translation>Klicke einen Raum an, verschiebe durch Ziehen und zoome mit dem Mausrad. Oder nutze die Pfeiltasten, + und -.</translation>
    </message>
    <message>
        <source>No hearts lost up to distance %1</source>
        <translation>Kein Herzverlust bis Distanz %1</translation>
    </message>
    <message>
        <source>You survive a single room up to distance %1</source>
        <translation>Einen einzelnen Raum überlebst du bis Distanz %1</translation>
    </message>
    <message>
        <source>End the run</source>
        <translation>Lauf beenden</translation>
    </message>
    <message>
        <source>Place a bomb here.</source>
        <translation>Lege hier eine Bombe.</translation>
    </message>
    <message numerus="yes">
        <source>Wait here for %n turn(s).</source>
        <translation>
            <numerusform>Warte hier %n Zug.</numerusform>
            <numerusform>Warte hier %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike the marked enemy.</source>
        <translation>Schlage den markierten Gegner.</translation>
    </message>
    <message>
        <source>Unlock the marked gate.</source>
        <translation>Schließe das markierte Tor auf.</translation>
    </message>
    <message>
        <source>Open the marked chest.</source>
        <translation>Öffne die markierte Truhe.</translation>
    </message>
    <message>
        <source>Walk to the marked spot, and place a bomb there.</source>
        <translation>Geh zur markierten Stelle, und lege dort eine Bombe.</translation>
    </message>
    <message>
        <source>Walk to the marked spot.</source>
        <translation>Geh zur markierten Stelle.</translation>
    </message>
    <message>
        <source>This way, the rest costs %1.</source>
        <translation>So kostet der Rest %1.</translation>
    </message>
    <message>
        <source>The remaining enemies will cost you %1.</source>
        <translation>Die übrigen Gegner kosten dich %1.</translation>
    </message>
    <message>
        <source>Step back out, and straight in again. These elites would cost you hearts, and each entry draws them anew.</source>
        <translation>Geh hinaus und gleich wieder hinein. Diese Elitegegner würden dich Herzen kosten, und jedes Betreten lost sie neu aus.</translation>
    </message>
    <message>
        <source>From here the room cannot be cleared. Undo some moves, or start again.</source>
        <translation>Von hier aus ist der Raum nicht zu schaffen. Nimm einige Züge zurück, oder fang neu an.</translation>
    </message>
    <message>
        <source>With elites it costs %1, but you can step back out.</source>
        <translation>Mit Elitegegnern kostet er %1, aber du kannst wieder hinausgehen.</translation>
    </message>
    <message>
        <source>Your sword cannot hurt its elites, but you can step back out.</source>
        <translation>Dein Schwert verletzt seine Elitegegner nicht, aber du kannst wieder hinausgehen.</translation>
    </message>
    <message>
        <source>There is no way to beat every enemy and open every chest. It takes more hearts, keys, bombs or gear.</source>
        <translation>Es gibt keinen Weg, alle Gegner zu besiegen und alle Truhen zu öffnen. Dazu braucht es mehr Herzen, Schlüssel, Bomben oder Ausrüstung.</translation>
    </message>
    <message>
        <source>We found no way through in %1 positions, which is as far as we search. There may still be one.</source>
        <translation>In %1 Stellungen haben wir keinen Weg gefunden, und weiter suchen wir nicht. Es kann trotzdem einen geben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n turn(s)</source>
        <translation>
            <numerusform>%1 und %n Zug</numerusform>
            <numerusform>%1 und %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>The best way costs %1.</source>
        <translation>Der beste Weg kostet %1.</translation>
    </message>
    <message>
        <source>The best way that we found in %1 positions costs %2. The room is too large to prove that none is better.</source>
        <translation>Der beste Weg, den wir in %1 Stellungen gefunden haben, kostet %2. Der Raum ist zu groß, um zu beweisen, dass keiner besser ist.</translation>
    </message>
    <message>
        <source>Wait in the door, where only one can reach you. An enemy that steps up has used its turn, so you strike first. Each takes three strikes and costs you two hearts. Then open the chest.</source>
        <translation>Warte in der Tür, wo dich nur einer erreicht. Ein Gegner, der herantritt, hat seinen Zug verbraucht, also schlägst du zuerst. Jeder braucht drei Schläge und kostet dich zwei Herzen. Öffne dann die Truhe.</translation>
    </message>
    <message>
        <source>A bomb goes off in the third turn after you place it. Walk towards them, place it, and back away two steps. Time it so that it blasts all three.</source>
        <translation>Eine Bombe explodiert im dritten Zug nach dem Legen. Geh auf sie zu, lege sie, und weiche zwei Schritte zurück. Passe es so ab, dass sie alle drei trifft.</translation>
    </message>
    <message>
        <source>A gate holds enemies back until you unlock it, or a blast breaks it. So you choose when the fight begins. Where should the bomb lie by then?</source>
        <translation>Ein Tor hält Gegner zurück, bis du es aufschließt oder sprengst. Du bestimmst also, wann der Kampf beginnt. Wo sollte die Bombe dann liegen?</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lektion %1</translation>
    </message>
    <message>
        <source>Easy room %1</source>
        <translation>Leichter Raum %1</translation>
    </message>
    <message>
        <source>Medium room %1</source>
        <translation>Mittlerer Raum %1</translation>
    </message>
    <message>
        <source>Hard room %1</source>
        <translation>Schwerer Raum %1</translation>
    </message>
    <message numerus="yes">
        <source>%n heart(s) lost (par %1)</source>
        <translation>
            <numerusform>%n Herz verloren (Par %1)</numerusform>
            <numerusform>%n Herzen verloren (Par %1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) (par %1)</source>
        <translation>
            <numerusform>%n Zug (Par %1)</numerusform>
            <numerusform>%n Züge (Par %1)</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Go deep, find better gear, and stay alive.</source>
        <translation>Geh tief hinein, finde bessere Ausrüstung, und bleib am Leben.</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Enemies, turns and the limits on loot follow the wiki. The odds of loot and of elites are our own, and so is that elites are drawn anew on each entry.</source>
        <translation>Gegner, Züge und die Grenzen der Beute folgen dem Wiki. Die Chancen auf Beute und Elitegegner sind unsere eigenen, ebenso dass Elitegegner bei jedem Betreten neu ausgelost werden.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Click the room to play with keys.</source>
        <translation>Klicke in den Raum, um mit Tasten zu spielen.</translation>
    </message>
    <message>
        <source>%1 wait a turn · %2 or a right click: bomb</source>
        <translation>%1 einen Zug warten · %2 oder Rechtsklick: Bombe</translation>
    </message>
    <message>
        <source>Save the moves since this run was started or opened, to play back in the Maze pane or with tower-calc.</source>
        <translation>Die Züge seit dem Start oder Öffnen dieses Laufs speichern, zum Abspielen im Labyrinth oder mit tower-calc.</translation>
    </message>
    <message>
        <source>Watch a bot play. Any move of yours stops it. A run that it has played in wins nothing and sets no record.</source>
        <translation>Sieh einem Bot zu. Jeder Zug von dir hält ihn an. Ein Lauf, in dem er gespielt hat, gewinnt nichts und setzt keinen Rekord.</translation>
    </message>
    <message>
        <source>Let the bot take over your run? From then on it wins nothing and sets no record, even if you play on.</source>
        <translation>Soll der Bot deinen Lauf übernehmen? Danach gewinnt der Lauf nichts mehr und setzt keinen Rekord, auch wenn du weiterspielst.</translation>
    </message>
    <message>
        <source>Hand it over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Leave by any door. Stay in each doorway, where enemies come one at a time, then loot. A door shows what its room would cost.</source>
        <translation>Geh durch eine beliebige Tür. Bleib in jeder Tür stehen, wo die Gegner einzeln kommen, und plündere dann. Eine Tür zeigt, was ihr Raum kosten würde.</translation>
    </message>
    <message>
        <source>Buy cheats with the tokens that you have won here. They count from your next new game.</source>
        <translation>Kaufe Cheats mit den Marken, die du hier gewonnen hast. Sie zählen ab deinem nächsten neuen Spiel.</translation>
    </message>
    <message>
        <source>Show me the best way</source>
        <translation>Zeig mir den besten Weg</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Practise in any room, or draw your own.</source>
        <translation>Übe in jedem Raum, oder zeichne deinen eigenen.</translation>
    </message>
    <message>
        <source>The rooms are built by the wiki&apos;s method. The seeds are ours, so these are not the rooms of your real game. Nothing that you win here is kept.</source>
        <translation>Die Räume entstehen nach der Methode des Wikis. Die Seeds sind unsere, es sind also nicht die Räume deines echten Spiels. Was du hier gewinnst, bleibt nicht erhalten.</translation>
    </message>
    <message>
        <source>The room in which you fell, with the hearts that you came in with. Ask for a hint, or change a stat under More to see what it would take.</source>
        <translation>Der Raum, in dem du gefallen bist, mit den Herzen, mit denen du kamst. Hol dir einen Tipp, oder ändere unter „Mehr“ einen Wert, um zu sehen, was nötig wäre.</translation>
    </message>
    <message>
        <source>Use my stats</source>
        <translation>Meine Werte</translation>
    </message>
    <message>
        <source>Take the hearts, sword and armor from the Enemies pane</source>
        <translation>Herzen, Schwert und Rüstung aus dem Bereich Gegner übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Another room</source>
        <translation>Noch ein Raum</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Watch the best way</source>
        <translation>Besten Weg ansehen</translation>
    </message>
    <message>
        <source>Copy for chat</source>
        <translation>Für den Chat kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%1 lost, %n turn(s)</source>
        <translation>
            <numerusform>%1 verloren, %n Zug</numerusform>
            <numerusform>%1 verloren, %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The room before</source>
        <translation>Der Raum davor</translation>
    </message>
    <message>
        <source>The room after</source>
        <translation>Der Raum danach</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Today&apos;s room</source>
        <translation>Der heutige Raum</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>A new easy room</source>
        <translation>Ein neuer leichter Raum</translation>
    </message>
    <message>
        <source>A new medium room</source>
        <translation>Ein neuer mittlerer Raum</translation>
    </message>
    <message>
        <source>A new hard room</source>
        <translation>Ein neuer schwerer Raum</translation>
    </message>
    <message>
        <source>An enemy takes three strikes, and so costs two hearts. A blast beside it saves one of them, and a blast under it both.</source>
        <translation>Ein Gegner braucht drei Schläge und kostet so zwei Herzen. Eine Explosion neben ihm spart eines davon, eine unter ihm beide.</translation>
    </message>
    <message>
        <source>Beat every enemy and open every chest. Lose as few hearts as you can; you may undo freely.</source>
        <translation>Besiege alle Gegner und öffne alle Truhen. Verliere möglichst wenige Herzen; du darfst beliebig zurücknehmen.</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par: %1</translation>
    </message>
    <message>
        <source>You, with help: %1</source>
        <translation>Du, mit Hilfe: %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Du: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Bestes: %1</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Lose only %1 for the second star.</source>
        <translation>Verliere für den zweiten Stern nur %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take only %n turn(s) for the third star.</source>
        <translation>
            <numerusform>Für den dritten Stern darfst du nur %n Zug brauchen.</numerusform>
            <numerusform>Für den dritten Stern darfst du nur %n Züge brauchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can do better.</source>
        <translation>Besser geht es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Deine Serie: %n Tag.</numerusform>
            <numerusform>Deine Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to your last practice room</source>
        <translation>Zurück zu deinem letzten Übungsraum</translation>
    </message>
    <message>
        <source>Walk to the next chest or door, and bomb a rock in the way</source>
        <translation>Zur nächsten Truhe oder Tür gehen und einen Felsen im Weg sprengen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Your best, with help: %1</source>
        <translation>Dein Bestes, mit Hilfe: %1</translation>
    </message>
    <message>
        <source>Red arrows show where enemies step if you wait.</source>
        <translation>Rote Pfeile zeigen, wohin Gegner gehen, wenn du wartest.</translation>
    </message>
</context>
<context>
    <name>ArcadeText</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>The wiki gives the size of one effect only, Foretelling&apos;s. The others&apos; are our own.</source>
        <translation>Das Wiki nennt nur die Stärke einer Wirkung, der von Foretelling. Die übrigen stammen von uns.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Won here</source>
        <translation>Hier gewonnen</translation>
    </message>
    <message>
        <source>Tokens to spend</source>
        <translation>Verfügbare Marken</translation>
    </message>
    <message>
        <source>Modules %1, gems %2, skill points %3, artifacts %4.</source>
        <translation>Module %1, Edelsteine %2, Skillpunkte %3, Artefakte %4.</translation>
    </message>
    <message>
        <source>The building&apos;s conversion rate</source>
        <translation>Umwandlungsrate des Gebäudes</translation>
    </message>
    <message>
        <source>In the real game. It has %1 tiers.</source>
        <translation>Im echten Spiel. Es hat %1 Ausbaustufen.</translation>
    </message>
    <message>
        <source>Tier</source>
        <comment>of the building</comment>
        <translation>Ausbaustufe</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>Schaltet frei</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>The number of rows in rule %1</source>
        <translation>Die Zahl der Zeilen in Regel %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 token(s)</source>
        <translation>
            <numerusform>%1 Marke</numerusform>
            <numerusform>%1 Marken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 resource(s)</source>
        <translation>
            <numerusform>%1 Ressource</numerusform>
            <numerusform>%1 Ressourcen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gem(s)</source>
        <translation>
            <numerusform>%1 Edelstein</numerusform>
            <numerusform>%1 Edelsteine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 skill point(s)</source>
        <translation>
            <numerusform>%1 Skillpunkt</numerusform>
            <numerusform>%1 Skillpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>the artifact</source>
        <translation>das Artefakt</translation>
    </message>
    <message>
        <source>the module %1</source>
        <translation>das Modul %1</translation>
    </message>
    <message>
        <source>the card %1 (%2)</source>
        <translation>die Karte %1 (%2)</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1, %2: owned. It drops in %3.</source>
        <translation>%1, %2: vorhanden. Zu finden in %3.</translation>
    </message>
    <message>
        <source>%1, %2: missing. It drops in %3.</source>
        <translation>%1, %2: fehlt. Zu finden in %3.</translation>
    </message>
    <message>
        <source>What to hunt first</source>
        <translation>Was du zuerst suchen solltest</translation>
    </message>
    <message>
        <source>First the sets within your reach, and of those the ones that need the fewest drops. We assume that a card&apos;s lower tiers drop before its higher ones.</source>
        <translation>Zuerst die Sätze in deiner Reichweite, und davon die mit den wenigsten nötigen Funden. Wir nehmen an, dass die niedrigen Seltenheiten einer Karte vor den höheren kommen.</translation>
    </message>
    <message>
        <source>Missing cards</source>
        <translation>Fehlende Karten</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Tier</source>
        <comment>of a card</comment>
        <translation>Seltenheit</translation>
    </message>
    <message>
        <source>Skill points for its set</source>
        <translation>Skillpunkte für ihren Satz</translation>
    </message>
    <message>
        <source>Cards missing in its set</source>
        <translation>Fehlende Karten im Satz</translation>
    </message>
    <message>
        <source>Drops to complete its set</source>
        <translation>Funde bis Satz komplett</translation>
    </message>
    <message>
        <source>Drops in</source>
        <translation>Fundort</translation>
    </message>
    <message>
        <source>Set within reach</source>
        <translation>Satz in Reichweite</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>A set is one tier of a category&apos;s cards. That a set pays only when complete is what players report, second-hand.</source>
        <translation>Ein Satz sind die Karten einer Kategorie in einer Seltenheit. Dass er nur vollständig etwas bringt, berichten Spieler aus zweiter Hand.</translation>
    </message>
    <message>
        <source>%1, from distance %2</source>
        <translation>%1, ab Distanz %2</translation>
    </message>
    <message>
        <source>Skill points earned</source>
        <translation>Verdiente Skillpunkte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 skill points are left to earn. A tier pays once you own it for every card of a category.</source>
        <translation>Noch %1 Skillpunkte zu holen. Eine Seltenheit zählt, sobald du sie bei allen Karten einer Kategorie besitzt.</translation>
    </message>
    <message>
        <source>Hunt first</source>
        <translation>Suche zuerst</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>No card is missing here.</source>
        <translation>Hier fehlt keine Karte.</translation>
    </message>
    <message>
        <source>It drops in %1.</source>
        <translation>Zu finden in %1.</translation>
    </message>
    <message numerus="yes">
        <source>It completes a set, which pays %n skill point(s).</source>
        <translation>
            <numerusform>Sie vervollständigt einen Satz, der %n Skillpunkt zahlt.</numerusform>
            <numerusform>Sie vervollständigt einen Satz, der %n Skillpunkte zahlt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its set lacks %1 cards, and pays %n skill point(s).</source>
        <translation>
            <numerusform>Ihrem Satz fehlen %1 Karten, und er zahlt %n Skillpunkt.</numerusform>
            <numerusform>Ihrem Satz fehlen %1 Karten, und er zahlt %n Skillpunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes distance %1, and you reach %2.</source>
        <translation>Dafür braucht es Distanz %1, und du erreichst %2.</translation>
    </message>
    <message>
        <source>With your stats from the Enemies pane you reach distance %1 in Adventure.</source>
        <translation>Mit deinen Werten aus dem Bereich Gegner erreichst du in Adventure Distanz %1.</translation>
    </message>
    <message>
        <source>Cards owned</source>
        <translation>Karten im Besitz</translation>
    </message>
    <message>
        <source>Each tier of a card counts separately.</source>
        <translation>Jede Seltenheit einer Karte zählt einzeln.</translation>
    </message>
    <message>
        <source>Rule arcade.wager.most is %1, which is below the least wager of %2.</source>
        <translation>Die Regel arcade.wager.most ist %1 und damit unter dem Mindesteinsatz von %2.</translation>
    </message>
    <message>
        <source>The wager</source>
        <translation>Der Einsatz</translation>
    </message>
    <message>
        <source>The wager of %1 is more than your %2 resources. Lower it, or collect more.</source>
        <translation>Der Einsatz von %1 übersteigt deine %2 Ressourcen. Senke ihn oder hol dir mehr.</translation>
    </message>
    <message>
        <source>A card or module comes every %1 games.</source>
        <translation>Alle %1 Spiele kommt eine Karte oder ein Modul.</translation>
    </message>
    <message>
        <source>A game also wins %1 cards or modules, while they last.</source>
        <translation>Ein Spiel bringt außerdem %1 Karten oder Module, solange es welche gibt.</translation>
    </message>
    <message>
        <source>Lucky Wheel</source>
        <translation>Lucky Wheel</translation>
    </message>
    <message>
        <source>Jumble</source>
        <translation>Jumble</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Adventure</translation>
    </message>
    <message>
        <source>Perfect Space</source>
        <translation>Perfect Space</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>The cards in your real game&apos;s Arcade, or those won by playing here.</source>
        <translation>Die Karten in der Arcade deines echten Spiels oder die hier erspielten.</translation>
    </message>
    <message>
        <source>Your real game</source>
        <translation>Dein echtes Spiel</translation>
    </message>
    <message>
        <source>These are won by playing.</source>
        <translation>Diese gewinnst du beim Spielen.</translation>
    </message>
    <message>
        <source>Click or drag over the cards that you own. A card&apos;s name fills its row, and a tier&apos;s letter its column.</source>
        <translation>Klicke auf die Karten, die du besitzt, oder ziehe darüber. Ein Name füllt seine Zeile, der Buchstabe einer Seltenheit ihre Spalte.</translation>
    </message>
    <message>
        <source>Skill points for a complete tier: %1.</source>
        <translation>Skillpunkte je vollständiger Seltenheit: %1.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only the cards that this game drops.</source>
        <translation>Nur die Karten, die in diesem Spiel fallen.</translation>
    </message>
    <message>
        <source>The skill points that your cards earn, and which to hunt next.</source>
        <translation>Die Skillpunkte aus deinen Karten, und welche du als Nächstes jagen solltest.</translation>
    </message>
    <message>
        <source>What to hunt</source>
        <translation>Was jagen?</translation>
    </message>
    <message>
        <source>Play this seed again</source>
        <translation>Diesen Seed noch einmal spielen</translation>
    </message>
    <message>
        <source>Copy the seed</source>
        <translation>Seed kopieren</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Roll a new seed</source>
        <translation>Neuen Seed würfeln</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Correct the wager first.</source>
        <translation>Korrigiere zuerst den Einsatz.</translation>
    </message>
    <message>
        <source>No game yet in this session.</source>
        <translation>Noch kein Spiel in dieser Sitzung.</translation>
    </message>
    <message>
        <source>Resources to play with</source>
        <translation>Ressourcen zum Spielen</translation>
    </message>
    <message>
        <source>Free resources, whenever you have fewer than you started with.</source>
        <translation>Gratis-Ressourcen, sobald du weniger hast als zu Beginn.</translation>
    </message>
    <message>
        <source>Wager</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>The resources that one game costs you. A higher wager makes rare rewards likelier.</source>
        <translation>Die Ressourcen, die dich ein Spiel kostet. Ein höherer Einsatz macht seltene Gewinne wahrscheinlicher.</translation>
    </message>
    <message>
        <source>Finish the lessons</source>
        <translation>Schließe die Lektionen ab</translation>
    </message>
    <message>
        <source>Earn three stars in a room, without help</source>
        <translation>Hol in einem Raum drei Sterne, ohne Hilfe</translation>
    </message>
    <message>
        <source>Win %1 different cards</source>
        <translation>Gewinne %1 verschiedene Karten</translation>
    </message>
    <message>
        <source>Reach distance %1 in Adventure</source>
        <translation>Erreiche in Adventure Distanz %1</translation>
    </message>
    <message>
        <source>Clear the daily room %1 days in a row</source>
        <translation>Schaffe den Raum des Tages %1 Tage in Folge</translation>
    </message>
    <message>
        <source>Beat the boss of Perfect Space</source>
        <translation>Besiege den Boss von Perfect Space</translation>
    </message>
    <message>
        <source>You win %1!</source>
        <translation>Du gewinnst %1!</translation>
    </message>
    <message>
        <source>A wager of %1 resources returns %2 on average.</source>
        <translation>Ein Einsatz von %1 Ressourcen bringt im Mittel %2.</translation>
    </message>
    <message>
        <source>%1: to be won in %2</source>
        <translation>%1: zu gewinnen in %2</translation>
    </message>
    <message>
        <source>You have won %1 of %2 cards here.</source>
        <translation>Du hast hier %1 von %2 Karten gewonnen.</translation>
    </message>
    <message>
        <source>A new room every day, and four games for one wallet.</source>
        <translation>Jeden Tag ein neuer Raum, und vier Spiele mit einer Börse.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Daily room</source>
        <translation>Tagesraum</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>The daily room is our own puzzle, played by Adventure&apos;s rules. Nothing that you win here touches your planning figures.</source>
        <translation>Der Raum des Tages ist unser eigenes Rätsel, nach den Regeln von Adventure. Nichts, was du hier gewinnst, berührt deine Planungswerte.</translation>
    </message>
    <message>
        <source>Play today&apos;s room</source>
        <translation>Heutigen Raum spielen</translation>
    </message>
    <message>
        <source>Learn how</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Skills, free to switch on</source>
        <translation>Fähigkeiten, kostenlos einschaltbar</translation>
    </message>
    <message>
        <source>Best: distance %1</source>
        <translation>Rekord: Distanz %1</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Rekord: %1 Punkte</translation>
    </message>
    <message>
        <source>Best short run: %1</source>
        <translation>Bester kurzer Lauf: %1</translation>
    </message>
    <message>
        <source>Most tokens in one game: %1</source>
        <translation>Meiste Marken in einem Spiel: %1</translation>
    </message>
    <message>
        <source>No best yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>Geschafft: %1</translation>
    </message>
    <message>
        <source>Everyone gets this room today. Time your bombs, and clear it with as many hearts left as you can.</source>
        <translation>Alle bekommen heute diesen Raum. Passe deine Bomben ab, und schaffe ihn mit möglichst vielen Herzen.</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>%1 resources and %2</source>
        <translation>%1 Ressourcen und %2</translation>
    </message>
    <message numerus="yes">
        <source>This session, in %n game(s): %1 resources, +%2.</source>
        <translation>
            <numerusform>Diese Sitzung, in %n Spiel: %1 Ressourcen, +%2.</numerusform>
            <numerusform>Diese Sitzung, in %n Spielen: %1 Ressourcen, +%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Refill</source>
        <translation>Auffüllen</translation>
    </message>
</context>
<context>
    <name>CavernText</name>
    <message>
        <source>The width</source>
        <translation>Die Breite</translation>
    </message>
    <message>
        <source>The height</source>
        <translation>Die Höhe</translation>
    </message>
    <message>
        <source>The jitter</source>
        <translation>Die Streuung</translation>
    </message>
    <message>
        <source>The density</source>
        <translation>Die Dichte</translation>
    </message>
    <message>
        <source>The falloff</source>
        <translation>Die Ausdünnung</translation>
    </message>
    <message>
        <source>The symbol %1 must be one plain character that no other tile has.</source>
        <translation>Das Symbol %1 muss ein einzelnes einfaches Zeichen sein, das keine andere Kachel hat.</translation>
    </message>
    <message>
        <source>%1 is not a color such as #7A5535.</source>
        <translation>%1 ist keine Farbe wie #7A5535.</translation>
    </message>
    <message>
        <source>Not yet filled</source>
        <translation>Noch nicht gefüllt</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>No layer has the symbol %1.</source>
        <translation>Keine Schicht hat das Symbol %1.</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Border jitter</source>
        <translation>Randstreuung</translation>
    </message>
    <message>
        <source>Ore density</source>
        <translation>Erzdichte</translation>
    </message>
    <message>
        <source>Cluster falloff</source>
        <translation>Ader-Ausdünnung</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Single blocks</source>
        <translation>Einzelblöcke</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Adern</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>No place was left for: %1.</source>
        <translation>Kein Platz mehr für: %1.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>The room&apos;s width</source>
        <translation>Die Breite des Raums</translation>
    </message>
    <message>
        <source>The room&apos;s height</source>
        <translation>Die Höhe des Raums</translation>
    </message>
    <message>
        <source>%1 is not a tile. A room can have: %2</source>
        <translation>%1 ist keine Kachel. Ein Raum kann enthalten: %2</translation>
    </message>
    <message>
        <source>This row has %1 tiles, and the first has %2.</source>
        <translation>Diese Zeile hat %1 Kacheln, die erste hat %2.</translation>
    </message>
    <message>
        <source>The file has no room in it.</source>
        <translation>Die Datei enthält keinen Raum.</translation>
    </message>
    <message>
        <source>The number of your rooms</source>
        <translation>Die Anzahl deiner Räume</translation>
    </message>
    <message>
        <source>Click a tile, drag to pan, and zoom with the wheel. Or use the arrow keys, + and -.</source>
        <translation>Klicke eine Kachel an, verschiebe durch Ziehen und zoome mit dem Mausrad. Oder nutze die Pfeiltasten, + und -.</translation>
    </message>
    <message>
        <source>Not reserved.</source>
        <translation>Nicht reserviert.</translation>
    </message>
    <message>
        <source>Reserved by the room %1 (%2 × %3).</source>
        <translation>Reserviert vom Raum %1 (%2 × %3).</translation>
    </message>
    <message>
        <source>Reserved by a single block.</source>
        <translation>Reserviert von einem Einzelblock.</translation>
    </message>
    <message numerus="yes">
        <source>Reserved by a cluster, %n cell(s) from its source.</source>
        <translation>
            <numerusform>Reserviert von einer Ader, %n Zelle von ihrem Ursprung entfernt.</numerusform>
            <numerusform>Reserviert von einer Ader, %n Zellen von ihrem Ursprung entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pink for rooms, yellow for single blocks, green for clusters</source>
        <translation>Rosa für Räume, Gelb für Einzelblöcke, Grün für Adern</translation>
    </message>
    <message>
        <source>How many cells the cavern has from side to side.</source>
        <translation>Wie viele Zellen die Höhle von einer Seite zur anderen hat.</translation>
    </message>
    <message>
        <source>How many cells the cavern has from top to bottom.</source>
        <translation>Wie viele Zellen die Höhle von oben nach unten hat.</translation>
    </message>
    <message>
        <source>How many cells a tile may stray from its depth, which makes the layers jagged.</source>
        <translation>Um wie viele Zellen ein Feld von seiner Tiefe abweichen darf, was die Schichten zackig macht.</translation>
    </message>
    <message>
        <source>Single blocks of ore in a thousand cells.</source>
        <translation>Einzelne Erzblöcke auf tausend Zellen.</translation>
    </message>
    <message>
        <source>The percentage by which a cluster thins with each cell from its source.</source>
        <translation>Um wie viel Prozent eine Ader mit jeder Zelle von ihrer Quelle dünner wird.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Cavern as PNG…</source>
        <translation>Höhle als PNG…</translation>
    </message>
    <message>
        <source>Cavern as JSON…</source>
        <translation>Höhle als JSON…</translation>
    </message>
    <message>
        <source>Load a room of your own…</source>
        <translation>Eigenen Raum laden…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Load a room</source>
        <translation>Raum laden</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>Rooms %1, single blocks %2, clusters %3.</source>
        <translation>Räume %1, Einzelblöcke %2, Adern %3.</translation>
    </message>
    <message>
        <source>%1, hardness %2</source>
        <translation>%1, Härte %2</translation>
    </message>
    <message>
        <source>Column %1, depth %2, in the layer %3.</source>
        <translation>Spalte %1, Tiefe %2, in der Schicht %3.</translation>
    </message>
    <message>
        <source>1 Rooms</source>
        <translation>1 Räume</translation>
    </message>
    <message>
        <source>2 Blocks</source>
        <translation>2 Blöcke</translation>
    </message>
    <message>
        <source>3 Clusters</source>
        <translation>3 Adern</translation>
    </message>
    <message>
        <source>4 Dirt</source>
        <translation>4 Erde</translation>
    </message>
    <message>
        <source>Reserved cells</source>
        <translation>Reservierte Zellen</translation>
    </message>
    <message>
        <source>A digging level in four passes over one grid. All figures are our own.</source>
        <translation>Ein Level zum Graben, in vier Durchgängen über ein Raster. Alle Werte stammen von uns.</translation>
    </message>
</context>
<context>
    <name>CheatsText</name>
    <message>
        <source>Cost of the plan</source>
        <translation>Kosten des Plans</translation>
    </message>
    <message>
        <source>The plan costs what its heart cheats and its armor cheats cost together.</source>
        <translation>Der Plan kostet so viel wie seine Herz-Cheats und Rüstungs-Cheats zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>You own %n heart cheat(s), yet Hearts is only %1. Does it include them?</source>
        <translation>
            <numerusform>Du besitzt %n Herz-Cheat, aber Herzen steht nur auf %1. Ist er mitgezählt?</numerusform>
            <numerusform>Du besitzt %n Herz-Cheats, aber Herzen steht nur auf %1. Sind sie mitgezählt?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own %n armor cheat(s), yet Armor is only %1. Does it include them?</source>
        <translation>
            <numerusform>Du besitzt %n Rüstungs-Cheat, aber Rüstung steht nur auf %1. Ist er mitgezählt?</numerusform>
            <numerusform>Du besitzt %n Rüstungs-Cheats, aber Rüstung steht nur auf %1. Sind sie mitgezählt?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heart cheat(s)</source>
        <translation>
            <numerusform>%n Herz-Cheat</numerusform>
            <numerusform>%n Herz-Cheats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n armor cheat(s)</source>
        <translation>
            <numerusform>%n Rüstungs-Cheat</numerusform>
            <numerusform>%n Rüstungs-Cheats</numerusform>
        </translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>The level of the %1 cheat</source>
        <translation>Die Stufe des Cheats %1</translation>
    </message>
    <message>
        <source>What your tokens buy</source>
        <translation>Was du für deine Marken bekommst</translation>
    </message>
    <message>
        <source>They reach level %1, which is the limit.</source>
        <translation>Sie reichen bis Stufe %1, das ist die Obergrenze.</translation>
    </message>
    <message>
        <source>They reach level %1. One more would cost more than you have:</source>
        <translation>Sie reichen bis Stufe %1. Eine weitere kostet mehr, als du hast:</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>Alle vier</translation>
    </message>
    <message>
        <source>Prices of the cheats</source>
        <translation>Preise der Cheats</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Stufe</translation>
    </message>
    <message>
        <source>Your tokens</source>
        <translation>Deine Marken</translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation>Cheat</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Im Besitz</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Tokens for next level</source>
        <translation>Marken für nächste Stufe</translation>
    </message>
    <message>
        <source>Target level</source>
        <translation>Zielstufe</translation>
    </message>
    <message>
        <source>Tokens to target level</source>
        <translation>Marken bis Zielstufe</translation>
    </message>
    <message>
        <source>Levels your tokens buy</source>
        <translation>Bezahlbare Stufen</translation>
    </message>
    <message>
        <source>Their cost in tokens</source>
        <translation>Ihre Kosten in Marken</translation>
    </message>
    <message>
        <source>Each row spends all of your tokens on that one cheat.</source>
        <translation>Jede Zeile gibt alle deine Marken für diesen einen Cheat aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n more heart(s)</source>
        <translation>
            <numerusform>%n Herz mehr</numerusform>
            <numerusform>%n Herzen mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more armor</source>
        <translation>%1 Rüstung mehr</translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s)</source>
        <translation>
            <numerusform>%n Schlüssel mehr</numerusform>
            <numerusform>%n Schlüssel mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more bomb(s)</source>
        <translation>
            <numerusform>%n Bombe mehr</numerusform>
            <numerusform>%n Bomben mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>The next level</source>
        <translation>Die nächste Stufe</translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation>Am Limit</translation>
    </message>
    <message>
        <source>This cheat ends at level %1.</source>
        <translation>Dieser Cheat endet bei Stufe %1.</translation>
    </message>
    <message>
        <source>From level %1 to %2.</source>
        <translation>Von Stufe %1 bis %2.</translation>
    </message>
    <message>
        <source>You have enough.</source>
        <translation>Du hast genug.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Stufe</numerusform>
            <numerusform>%n Stufen</numerusform>
        </translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Nach Stufe</translation>
    </message>
    <message>
        <source>Cheat: %1</source>
        <translation>Cheat: %1</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>Bis Stufe</translation>
    </message>
    <message>
        <source>Price in tokens</source>
        <translation>Preis in Marken</translation>
    </message>
    <message>
        <source>Total tokens from level 0</source>
        <translation>Summe Marken ab Stufe 0</translation>
    </message>
    <message>
        <source>%1 cheat, in tokens. A total includes the price in its own row.</source>
        <translation>Cheat %1, in Marken. Eine Summe enthält den Preis ihrer eigenen Zeile.</translation>
    </message>
    <message>
        <source>Tokens from your level</source>
        <translation>Marken ab deiner Stufe</translation>
    </message>
    <message>
        <source>owned</source>
        <translation>im Besitz</translation>
    </message>
    <message>
        <source>your tokens</source>
        <translation>deine Marken</translation>
    </message>
    <message>
        <source>next</source>
        <translation>nächste</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Avoid elites.</source>
        <translation>Meide Elitegegner.</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>Unverletzt</translation>
    </message>
    <message>
        <source>%1, as you set it.</source>
        <translation>%1, wie von dir eingestellt.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Walk to distance %1, unhurt</source>
        <translation>Geh unverletzt bis Distanz %1</translation>
    </message>
    <message>
        <source>Fight on to distance %1</source>
        <translation>Kämpfe weiter bis Distanz %1</translation>
    </message>
    <message>
        <source>sword %1</source>
        <translation>Schwert %1</translation>
    </message>
    <message>
        <source>armor %1</source>
        <translation>Rüstung %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Stop at distance %1 for %2</source>
        <translation>Halte bei Distanz %1 für %2</translation>
    </message>
    <message>
        <source>Hearts lost on this leg</source>
        <translation>Verlorene Herzen auf diesem Abschnitt</translation>
    </message>
    <message>
        <source>Hearts left</source>
        <translation>Herzen übrig</translation>
    </message>
    <message>
        <source>The best that drops at distance %1. Armor cheats come on top.</source>
        <translation>Das Beste, was es bei Distanz %1 gibt. Rüstungs-Cheats kommen hinzu.</translation>
    </message>
    <message>
        <source>Your gear</source>
        <translation>Deine Ausrüstung</translation>
    </message>
    <message>
        <source>What you have now, with any armor cheats that the plan buys.</source>
        <translation>Was du jetzt hast, samt den Rüstungs-Cheats, die der Plan kauft.</translation>
    </message>
    <message>
        <source>From distance %1, leave chests shut: the plan does not count mimics.</source>
        <translation>Lass ab Distanz %1 die Truhen zu: Der Plan rechnet nicht mit Mimics.</translation>
    </message>
    <message>
        <source>From distance %1, we count on elites in every room: the worst case.</source>
        <translation>Ab Distanz %1 rechnen wir in jedem Raum mit Elitegegnern: der schlechteste Fall.</translation>
    </message>
    <message>
        <source>From distance %1, step back out of any room with elites.</source>
        <translation>Verlasse ab Distanz %1 jeden Raum mit Elitegegnern wieder.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To distance</source>
        <translation>Bis Distanz</translation>
    </message>
    <message>
        <source>Hearts lost</source>
        <translation>Herzverlust</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>Erreichbar</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Cost in tokens</source>
        <translation>Kosten in Marken</translation>
    </message>
    <message>
        <source>Heart cheats to buy</source>
        <translation>Herz-Cheats zu kaufen</translation>
    </message>
    <message>
        <source>Armor cheats to buy</source>
        <translation>Rüstungs-Cheats zu kaufen</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Tokens to lose no heart</source>
        <translation>Marken ohne Herzverlust</translation>
    </message>
    <message>
        <source>Levels owned</source>
        <translation>Deine Stufen</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>How many more levels you want.</source>
        <translation>Wie viele Stufen du noch willst.</translation>
    </message>
    <message>
        <source>Up to level</source>
        <translation>Bis Stufe</translation>
    </message>
    <message>
        <source>The level that you want to reach.</source>
        <translation>Die Stufe, die du erreichen willst.</translation>
    </message>
    <message>
        <source>The tokens that the Arcade shows as yours.</source>
        <translation>Die Marken, die dir die Arcade als deine anzeigt.</translation>
    </message>
    <message>
        <source>The cheat whose prices you want to see.</source>
        <translation>Der Cheat, dessen Preise du sehen willst.</translation>
    </message>
    <message>
        <source>Add the purchase to your stats and levels, and take its cost from your tokens.</source>
        <translation>Den Kauf zu deinen Werten und Stufen addieren und die Kosten von deinen Marken abziehen.</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>Planen für</translation>
    </message>
    <message>
        <source>A distance</source>
        <translation>Eine Distanz</translation>
    </message>
    <message>
        <source>An unlock</source>
        <translation>Bestimmten Fund</translation>
    </message>
    <message>
        <source>Target distance</source>
        <translation>Zieldistanz</translation>
    </message>
    <message>
        <source>How many rooms from the start you want to get, across plus down.</source>
        <translation>Wie viele Räume weit du vom Start kommen willst, quer plus längs.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Freischaltung</translation>
    </message>
    <message>
        <source>What you want to find, with the distance from which it drops.</source>
        <translation>Was du finden willst, mit der Distanz, ab der es fällt.</translation>
    </message>
    <message>
        <source>We assume %1.</source>
        <translation>Wir nehmen %1 an.</translation>
    </message>
    <message>
        <source>Elites</source>
        <translation>Elitegegner</translation>
    </message>
    <message>
        <source>You see elites on entering, and can step back out. With &quot;Fight&quot;, the plan counts on elites in every room where they can appear.</source>
        <translation>Du siehst Elitegegner beim Eintreten und kannst wieder hinausgehen. Mit „Kämpfen“ rechnet der Plan in jedem Raum mit ihnen, in dem sie erscheinen können.</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Meiden</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Rooms for new gear (assumed)</source>
        <translation>Räume bis zum Fund (Annahme)</translation>
    </message>
    <message>
        <source>Heart drops (assumed)</source>
        <translation>Herzfunde (Annahme)</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>Cheats</translation>
    </message>
    <message>
        <source>What Adventure&apos;s cheats cost in Arcade tokens, and which to buy.</source>
        <translation>Was die Cheats in Adventure an Arcade-Marken kosten und welche sich lohnen.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The Plan page has your cheapest way to distance %1.</source>
        <translation>Die Seite „Plan“ zeigt deinen günstigsten Weg zu Distanz %1.</translation>
    </message>
    <message>
        <source>The Plan page says why.</source>
        <translation>Die Seite „Plan“ sagt, warum.</translation>
    </message>
    <message>
        <source>That costs %1.</source>
        <translation>Das kostet %1.</translation>
    </message>
    <message>
        <source>For your plan</source>
        <translation>Für deinen Plan</translation>
    </message>
    <message>
        <source>Golden Hearts</source>
        <translation>Goldene Herzen</translation>
    </message>
    <message>
        <source>I bought this</source>
        <translation>Gekauft</translation>
    </message>
    <message>
        <source>Go to distance %1, and back to %2</source>
        <translation>Geh zu Distanz %1 und zurück zu %2</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Als Nächstes: %1.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Move on to there, with what you find on the way.</source>
        <translation>Dorthin weitergehen, mit allem, was du unterwegs findest.</translation>
    </message>
    <message>
        <source>After saving</source>
        <translation>Nach dem Sparen</translation>
    </message>
    <message>
        <source>A drop takes some rooms to find, and you fight them with the gear that you came with. The room of your arrival is part of the leg before.</source>
        <translation>Ein Fund braucht einige Räume, und die kämpfst du mit der Ausrüstung, mit der du gekommen bist. Der Raum deiner Ankunft gehört zum Abschnitt davor.</translation>
    </message>
    <message>
        <source>No room on this leg costs a heart.</source>
        <translation>Kein Raum in diesem Abschnitt kostet ein Herz.</translation>
    </message>
    <message>
        <source>The rooms here cost you nothing, and the next ones do. So fill up your hearts first, from chests with a Golden Heart, or from kills with the Leech Sword.</source>
        <translation>Die Räume hier kosten dich nichts, die nächsten schon. Fülle also erst deine Herzen auf: mit einem Goldenen Herzen aus Truhen oder mit dem Leech Sword durch Siege.</translation>
    </message>
    <message>
        <source>You keep the hearts that the fights leave you. Each Golden Heart adds one for every chest, and we count the fewest chests that a room has.</source>
        <translation>Du behältst die Herzen, die dir die Kämpfe lassen. Jedes Goldene Herz gibt eines pro Truhe, und wir rechnen mit der kleinsten Zahl an Truhen, die ein Raum hat.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Farmen</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message numerus="yes">
        <source>We count %n room(s) for each stop.</source>
        <translation>
            <numerusform>Wir rechnen mit %n Raum für jeden Halt.</numerusform>
            <numerusform>Wir rechnen mit %n Räumen für jeden Halt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open every chest in the rooms that hurt, which takes about %1 keys and %2 bombs.</source>
        <translation>Öffne in den Räumen, die Herzen kosten, jede Truhe. Das braucht etwa %1 Schlüssel und %2 Bomben.</translation>
    </message>
    <message>
        <source>From distance %1 you need the Lantern.</source>
        <translation>Ab Distanz %1 brauchst du die Laterne.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Furthest with every cheat and the gear that we know</source>
        <translation>Am weitesten mit allen Cheats und der uns bekannten Ausrüstung</translation>
    </message>
    <message>
        <source>Tokens to get there and back</source>
        <translation>Marken für Hin- und Rückweg</translation>
    </message>
    <message>
        <source>On the way back</source>
        <translation>Auf dem Rückweg</translation>
    </message>
    <message numerus="yes">
        <source>%n Golden Heart(s)</source>
        <translation>
            <numerusform>%n Goldenes Herz</numerusform>
            <numerusform>%n Goldene Herzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay at distance %1 for what drops there</source>
        <translation>Bleib bei Distanz %1, bis dort etwas fällt</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>Distanz %1</translation>
    </message>
    <message>
        <source>%1 at distance %2</source>
        <translation>%1 bei Distanz %2</translation>
    </message>
    <message>
        <source>the Impaler</source>
        <translation>den Impaler</translation>
    </message>
    <message>
        <source>the Leech Sword</source>
        <translation>das Leech Sword</translation>
    </message>
    <message>
        <source>Or buy %1 in the Market, and this is free.</source>
        <translation>Oder kaufe %1 im Markt, dann ist das kostenlos.</translation>
    </message>
    <message>
        <source>Or buy %1 in the Market, and this costs %2 in all.</source>
        <translation>Oder kaufe %1 im Markt, dann kostet das insgesamt %2.</translation>
    </message>
    <message>
        <source>Find the Lantern first.</source>
        <translation>Finde vorher die Laterne.</translation>
    </message>
    <message>
        <source>With the gear that you have and find on the way, you get there and back without a cheat.</source>
        <translation>Mit der Ausrüstung, die du hast und unterwegs findest, kommst du ohne Cheat hin und zurück.</translation>
    </message>
    <message>
        <source>Armor %1 cancels the attack of %2 at distance %3.</source>
        <translation>Rüstung %1 hebt den Angriff von %2 bei Distanz %3 auf.</translation>
    </message>
    <message>
        <source>You meet the attack of %2 at distance %3 with armor %1.</source>
        <translation>Dem Angriff von %2 bei Distanz %3 begegnest du mit Rüstung %1.</translation>
    </message>
    <message>
        <source>The trip costs you %1 hearts in all, and you come back with %2.</source>
        <translation>Der Weg kostet dich insgesamt %1 Herzen, und du kommst mit %2 zurück.</translation>
    </message>
    <message>
        <source>No cheaper cheats bring you back alive, wherever you stop.</source>
        <translation>Keine günstigeren Cheats bringen dich lebend zurück, wo auch immer du hältst.</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>Kaufe %1 für %2</translation>
    </message>
    <message numerus="yes">
        <source>Farm hearts at distance %1, for about %n room(s)</source>
        <translation>
            <numerusform>Farme Herzen bei Distanz %1, etwa %n Raum lang</numerusform>
            <numerusform>Farme Herzen bei Distanz %1, etwa %n Räume lang</numerusform>
        </translation>
    </message>
    <message>
        <source>Farm hearts at distance %1 with the Leech Sword</source>
        <translation>Farme mit dem Leech Sword Herzen bei Distanz %1</translation>
    </message>
    <message>
        <source>Go back to safety at distance %1</source>
        <translation>Geh zurück in Sicherheit, zu Distanz %1</translation>
    </message>
    <message>
        <source>Your sword cannot hurt the enemies beyond distance %1, and no cheat helps with that.</source>
        <translation>Dein Schwert kann die Gegner jenseits von Distanz %1 nicht verletzen, und dagegen hilft kein Cheat.</translation>
    </message>
    <message>
        <source>Even with every cheat, our routes lose no heart only up to distance %1.</source>
        <translation>Selbst mit allen Cheats verlieren unsere Routen nur bis Distanz %1 kein Herz.</translation>
    </message>
    <message>
        <source>Even with every cheat, our routes come back only from up to distance %1.</source>
        <translation>Selbst mit allen Cheats führen unsere Routen nur bis Distanz %1 und zurück.</translation>
    </message>
    <message>
        <source>That is not the game&apos;s limit: the Master Sword, the Master Armor and deeper gear are not in our sources.</source>
        <translation>Das ist nicht die Grenze des Spiels: Master Sword, Master Armor und tiefere Ausrüstung stehen nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>What to buy</source>
        <translation>Was du kaufen solltest</translation>
    </message>
    <message>
        <source>Nothing: keep your tokens</source>
        <translation>Nichts: Behalte deine Marken</translation>
    </message>
    <message>
        <source>Nothing more unlocks at any distance in our sources. To go deeper anyway, plan for a distance.</source>
        <translation>Laut unseren Quellen gibt es bei keiner Distanz mehr etwas Neues. Willst du trotzdem tiefer, plane für eine Distanz.</translation>
    </message>
    <message>
        <source>Nothing: you have reached your target</source>
        <translation>Nichts: Du hast dein Ziel erreicht</translation>
    </message>
    <message>
        <source>Choose another, or plan for the next unlock.</source>
        <translation>Wähle ein anderes, oder plane für das nächste Neue.</translation>
    </message>
    <message>
        <source>To get to %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>No cheats are enough</source>
        <translation>Keine Cheats reichen aus</translation>
    </message>
    <message>
        <source>It counts towards distance %1, and costs the same now as later.</source>
        <translation>Das zählt für Distanz %1 und kostet jetzt so viel wie später.</translation>
    </message>
    <message>
        <source>Nothing yet: go to distance %1 for free</source>
        <translation>Noch nichts: Geh kostenlos zu Distanz %1</translation>
    </message>
    <message>
        <source>Buy %1, and go to distance %2</source>
        <translation>Kaufe %1 und geh zu Distanz %2</translation>
    </message>
    <message>
        <source>At distance %1 you can get %2.</source>
        <translation>Neu bei Distanz %1: %2.</translation>
    </message>
    <message>
        <source>Nothing yet: save for distance %1</source>
        <translation>Noch nichts: Spare für Distanz %1</translation>
    </message>
    <message>
        <source>Buy %1 now, and save for the rest</source>
        <translation>Kaufe jetzt %1 und spare für den Rest</translation>
    </message>
    <message>
        <source>Your tokens buy no part of the plan for %1.</source>
        <translation>Deine Marken reichen für keinen Teil des Plans für %1.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>It takes %1, for %2 in all.</source>
        <translation>Das braucht %1, für insgesamt %2.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Your plan needs no chest behind a gate, and enemies drop keys anyway.</source>
        <translation>Dein Plan braucht keine Truhe hinter einem Tor, und Gegner lassen ohnehin Schlüssel fallen.</translation>
    </message>
    <message>
        <source>The hearts that your plan counts on lie behind about %1 gates, and the enemies on your way drop about %2 keys.</source>
        <translation>Die Herzen, mit denen dein Plan rechnet, liegen hinter etwa %1 Toren, und die Gegner auf deinem Weg lassen etwa %2 Schlüssel fallen.</translation>
    </message>
    <message>
        <source>Your plan needs no chest behind a rock.</source>
        <translation>Dein Plan braucht keine Truhe hinter einem Felsen.</translation>
    </message>
    <message>
        <source>The hearts that your plan counts on lie behind about %1 rocks. Keep that many bombs for the rooms that hurt, or buy the Hammer in the Market.</source>
        <translation>Die Herzen, mit denen dein Plan rechnet, liegen hinter etwa %1 Felsen. Hebe so viele Bomben für die Räume auf, die Herzen kosten, oder kaufe den Hammer im Markt.</translation>
    </message>
    <message>
        <source>Without the EOD Armor, step clear of the blast.</source>
        <translation>Geh ohne EOD-Rüstung der Explosion aus dem Weg.</translation>
    </message>
    <message>
        <source>Loot Table</source>
        <translation>Beutetabelle</translation>
    </message>
    <message>
        <source>It only lists what can drop, for %1. Enemies &gt; Unlocks has that for free.</source>
        <translation>Sie listet nur auf, was fallen kann, für %1. Im Bereich Gegner steht das kostenlos.</translation>
    </message>
    <message>
        <source>Buy none</source>
        <translation>Kaufe keine</translation>
    </message>
    <message numerus="yes">
        <source>Buy %n level(s)</source>
        <translation>
            <numerusform>Kaufe %n Stufe</numerusform>
            <numerusform>Kaufe %n Stufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Other cheats</source>
        <translation>Andere Cheats</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>How often you have bought this cheat, among Adventure&apos;s cheats in the Arcade. Your stats follow it.</source>
        <translation>Wie oft du diesen Cheat gekauft hast, bei den Cheats des Abenteuers in der Arcade. Deine Werte folgen ihm.</translation>
    </message>
    <message>
        <source>The next thing that you can unlock, or a distance or an unlock of your choice.</source>
        <translation>Das Nächste, was du freischalten kannst, oder eine Distanz oder ein Fund deiner Wahl.</translation>
    </message>
    <message>
        <source>The next unlock</source>
        <translation>Nächsten Fund</translation>
    </message>
    <message>
        <source>You will need these cheats for the next unlock. They cost the same now as later, and protect you meanwhile.</source>
        <translation>Diese Cheats brauchst du für das nächste Neue. Sie kosten jetzt so viel wie später und schützen dich bis dahin.</translation>
    </message>
    <message>
        <source>No cheaper cheats get you there unhurt.</source>
        <translation>Keine günstigeren Cheats bringen dich unverletzt dorthin.</translation>
    </message>
    <message>
        <source>Level %1 of %2. All remaining levels cost %3.</source>
        <translation>Stufe %1 von %2. Alle übrigen Stufen kosten %3.</translation>
    </message>
    <message>
        <source>You are %1 short.</source>
        <translation>Du brauchst noch %1.</translation>
    </message>
    <message>
        <source>With %1 you can buy</source>
        <translation>Für %1 bekommst du</translation>
    </message>
    <message>
        <source>Up to level %1, with %2 left over.</source>
        <translation>Bis Stufe %1; Rest: %2.</translation>
    </message>
    <message>
        <source>Or buy the Impaler or the Leech Sword in the Market, and this is free.</source>
        <translation>Oder kaufe den Impaler oder das Leech Sword im Markt, dann ist das kostenlos.</translation>
    </message>
    <message>
        <source>To save for distance %1</source>
        <translation>Sparen für Distanz %1</translation>
    </message>
    <message>
        <source>You fight one room at each distance from %1 to %2, from the doorway. The calculation is for the furthest.</source>
        <translation>Du kämpfst von der Tür aus in je einem Raum bei jeder Distanz von %1 bis %2. Der Rechenweg gilt für den weitesten.</translation>
    </message>
    <message>
        <source>Walk to distance %1, and gather hearts</source>
        <translation>Geh bis Distanz %1 und sammle Herzen</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>Adventure&apos;s enemies by distance; with your stats, the damage that you take.</source>
        <translation>Die Gegner in Adventure nach Distanz; mit deinen Werten auch der Schaden, den du nimmst.</translation>
    </message>
    <message>
        <source>A..B or one distance. All by default.</source>
        <translation>A..B oder eine Distanz. Standard: alle.</translation>
    </message>
    <message>
        <source>How far your stats take you in Adventure.</source>
        <translation>Wie weit dich deine Werte in Adventure bringen.</translation>
    </message>
    <message>
        <source>What can first be found at each distance.</source>
        <translation>Was bei jeder Distanz erstmals zu finden ist.</translation>
    </message>
    <message>
        <source>A cheat&apos;s price and running total by level.</source>
        <translation>Preis und laufende Summe eines Cheats nach Stufe.</translation>
    </message>
    <message>
        <source>The levels owned before buying: A..B or one. All by default.</source>
        <translation>Die Stufen vor dem Kauf: A..B oder eine. Standard: alle.</translation>
    </message>
    <message>
        <source>The cheat levels that you own.</source>
        <translation>Die Cheat-Stufen, die du besitzt.</translation>
    </message>
    <message>
        <source>Lose no heart on the way.</source>
        <translation>Unterwegs kein Herz verlieren.</translation>
    </message>
    <message>
        <source>The rooms fought at a stop until its gear drops.</source>
        <translation>Die Räume je Halt, bis die Ausrüstung gefunden ist.</translation>
    </message>
    <message>
        <source>The hearts that you find in each room.</source>
        <translation>Die Herzen, die du in jedem Raum findest.</translation>
    </message>
    <message>
        <source>The resources wagered. The least allowed by default.</source>
        <translation>Die eingesetzten Ressourcen. Standard: der Mindesteinsatz.</translation>
    </message>
    <message>
        <source>A ring has %1 names, none of them empty; this one has %2.</source>
        <translation>Ein Ring hat %1 Namen, keiner davon leer; dieser hat %2.</translation>
    </message>
    <message>
        <source>Jumble</source>
        <translation>Jumble</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Stopp %1</translation>
    </message>
    <message>
        <source>--accuracy runs from 0 to 1, so 75% is 0.75.</source>
        <translation>--accuracy reicht von 0 bis 1, 75&#xa0;% sind also 0.75.</translation>
    </message>
    <message>
        <source>Chance of a paying row</source>
        <translation>Chance auf eine Gewinnreihe</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>95% range, low</source>
        <translation>95-%-Bereich, unten</translation>
    </message>
    <message>
        <source>95% range, high</source>
        <translation>95-%-Bereich, oben</translation>
    </message>
    <message>
        <source>Chance of five in a row</source>
        <translation>Chance auf fünf in einer Reihe</translation>
    </message>
    <message>
        <source>Row %1 pays only with --extended. Aim at another with --row 2, 3 or 4.</source>
        <translation>Reihe %1 zahlt nur mit --extended. Ziele mit --row 2, 3 oder 4 auf eine andere.</translation>
    </message>
    <message>
        <source>Resources won on average</source>
        <translation>Im Mittel gewonnene Ressourcen</translation>
    </message>
    <message>
        <source>Tokens won on average</source>
        <translation>Im Mittel gewonnene Marken</translation>
    </message>
    <message>
        <source>The board that five stops make of a ring standing still.</source>
        <translation>Das Brett, das fünf Stopps aus einem stehenden Ring ergeben.</translation>
    </message>
    <message>
        <source>25 names, the last icon last.</source>
        <translation>25 Namen, das letzte Symbol zuletzt.</translation>
    </message>
    <message>
        <source>The chance of a paying row in Jumble: exact, and simulated.</source>
        <translation>Die Chance auf eine Gewinnreihe in Jumble: exakt und simuliert.</translation>
    </message>
    <message>
        <source>Tiles and their weights. The rulebook&apos;s by default.</source>
        <translation>Symbole und ihre Gewichte. Standard: die des Regelwerks.</translation>
    </message>
    <message>
        <source>With Extended Possibilities.</source>
        <translation>Mit Extended Possibilities.</translation>
    </message>
    <message>
        <source>The tile that each stop aims at.</source>
        <translation>Das Symbol, auf das jeder Stopp zielt.</translation>
    </message>
    <message>
        <source>The chance, from 0 to 1, that the aim succeeds.</source>
        <translation>Die Chance von 0 bis 1, dass das Zielen gelingt.</translation>
    </message>
    <message>
        <source>The row aimed at, from 1 at the top to 5. The middle one by default.</source>
        <translation>Die angepeilte Reihe, von 1 (oben) bis 5. Vorgabe ist die mittlere.</translation>
    </message>
    <message>
        <source>How many games to simulate.</source>
        <translation>Wie viele Spiele simuliert werden.</translation>
    </message>
    <message>
        <source>The chance of each segment of the Lucky Wheel, with nothing won yet.</source>
        <translation>Die Chance jedes Segments des Lucky Wheel, wenn noch nichts gewonnen ist.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>Unknown flag %1.</source>
        <translation>Unbekannte Option %1.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1 has no effect with %2.</source>
        <translation>%1 hat zusammen mit %2 keine Wirkung.</translation>
    </message>
    <message>
        <source>%1 has no effect without %2.</source>
        <translation>%1 hat ohne %2 keine Wirkung.</translation>
    </message>
    <message>
        <source>%1 has no effect here. %2</source>
        <translation>%1 hat hier keine Wirkung. %2</translation>
    </message>
    <message>
        <source>A file is needed, or - for standard input.</source>
        <translation>Es wird eine Datei gebraucht, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>One file is needed, or - for standard input.</source>
        <translation>Genau eine Datei ist nötig, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1 belongs to no flag. A value with spaces needs quotes.</source>
        <translation>%1 gehört zu keiner Option. Ein Wert mit Leerzeichen braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>Exactly one of %1 is needed.</source>
        <translation>Genau eines von %1 ist nötig.</translation>
    </message>
    <message>
        <source>%1 is needed.</source>
        <translation>%1 ist nötig.</translation>
    </message>
    <message>
        <source>%1 is not a range such as 10..20.</source>
        <translation>%1 ist kein Bereich wie 10..20.</translation>
    </message>
    <message>
        <source>The range %1 ends before it starts.</source>
        <translation>Der Bereich %1 endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>%1 is not name=value.</source>
        <translation>%1 hat nicht die Form Name=Wert.</translation>
    </message>
    <message>
        <source>For text, Markdown and wikitext: %1. Full by default.</source>
        <translation>Für Text, Markdown und Wikitext: %1. Standard: full.</translation>
    </message>
    <message>
        <source>Print only these rows, counted from 1, such as 1..20.</source>
        <translation>Nur diese Zeilen ausgeben, ab 1 gezählt, etwa 1..20.</translation>
    </message>
    <message>
        <source>Print only these columns: field names with commas between them.</source>
        <translation>Nur diese Spalten ausgeben: Feldnamen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Round amounts to this many decimals.</source>
        <translation>Beträge auf so viele Nachkommastellen runden.</translation>
    </message>
    <message>
        <source>For wikitext: the table&apos;s caption.</source>
        <translation>Für Wikitext: die Überschrift der Tabelle.</translation>
    </message>
    <message>
        <source>Print only every nth row.</source>
        <translation>Nur jede n-te Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Print only the rows in which something changes.</source>
        <translation>Nur Zeilen ausgeben, in denen sich etwas ändert.</translation>
    </message>
    <message>
        <source>For wikitext: let readers sort the table.</source>
        <translation>Für Wikitext: die Tabelle sortierbar machen.</translation>
    </message>
    <message>
        <source>For wikitext: fold the table away at first.</source>
        <translation>Für Wikitext: die Tabelle anfangs einklappen.</translation>
    </message>
    <message>
        <source>Override rules with this file.</source>
        <translation>Regeln mit dieser Datei überschreiben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>tower-calc COMMAND --help lists a command&apos;s flags.</source>
        <translation>tower-calc COMMAND --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>There is no column %1. This table has: %2.</source>
        <translation>Es gibt keine Spalte %1. Diese Tabelle hat: %2.</translation>
    </message>
    <message>
        <source>The result is a summary, with no rows.</source>
        <translation>Das Ergebnis ist eine Zusammenfassung ohne Zeilen.</translation>
    </message>
    <message>
        <source>JSON, CSV and TSV hold plain numbers, whatever --notation says.</source>
        <translation>JSON, CSV und TSV enthalten schlichte Zahlen, unabhängig von --notation.</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>%1 is not a flag of every command. Put the command first.</source>
        <translation>%1 gilt nicht für jeden Befehl. Nenne den Befehl zuerst.</translation>
    </message>
    <message>
        <source>Unknown command %1.</source>
        <translation>Unbekannter Befehl %1.</translation>
    </message>
    <message>
        <source>tower-calc --help lists them.</source>
        <translation>tower-calc --help listet sie auf.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Anwesen</translation>
    </message>
    <message>
        <source>Manor level</source>
        <translation>Anwesenstufe</translation>
    </message>
    <message>
        <source>Labor Cost</source>
        <translation>Arbeitskosten</translation>
    </message>
    <message numerus="yes">
        <source>Labor for the next %n rank(s)</source>
        <translation>
            <numerusform>Arbeitskosten für %n weiteren Rang</numerusform>
            <numerusform>Arbeitskosten für %n weitere Ränge</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns not read: %1.</source>
        <translation>Nicht gelesene Spalten: %1.</translation>
    </message>
    <message>
        <source>Labor Costs and purchases in the Manor of Rogue Legacy 2.</source>
        <translation>Arbeitskosten und Käufe im Anwesen von Rogue Legacy 2.</translation>
    </message>
    <message>
        <source>The Manor&apos;s level, which is the sum of all ranks.</source>
        <translation>Die Stufe des Anwesens, also die Summe aller Ränge.</translation>
    </message>
    <message>
        <source>The ranks to total the labor of; 1 by default.</source>
        <translation>Für wie viele Ränge die Arbeitskosten summiert werden; Standard ist 1.</translation>
    </message>
    <message>
        <source>Your upgrades as CSV. Lists them, or their basket if it has one.</source>
        <translation>Deine Upgrades als CSV. Listet sie auf, oder ihren Warenkorb, falls vorhanden.</translation>
    </message>
    <message>
        <source>Generate a layered cavern.</source>
        <translation>Eine Höhle mit Schichten erzeugen.</translation>
    </message>
    <message>
        <source>In cells, up to %1.</source>
        <translation>In Zellen, bis zu %1.</translation>
    </message>
    <message>
        <source>How many cells a tile may lie beyond its layer.</source>
        <translation>Wie viele Zellen eine Kachel außerhalb ihrer Schicht liegen darf.</translation>
    </message>
    <message>
        <source>Single ore blocks in a thousand cells.</source>
        <translation>Einzelne Erzblöcke je tausend Zellen.</translation>
    </message>
    <message>
        <source>The percentage by which a cluster thins with each cell.</source>
        <translation>Um wie viel Prozent eine Ader mit jeder Zelle dünner wird.</translation>
    </message>
    <message>
        <source>A challenge room of your own. It can be given several times.</source>
        <translation>Ein eigener Herausforderungsraum. Kann mehrfach angegeben werden.</translation>
    </message>
    <message>
        <source>A formula is needed.</source>
        <translation>Eine Formel fehlt.</translation>
    </message>
    <message>
        <source>%1 is not name=value. A formula with spaces needs quotes.</source>
        <translation>%1 hat nicht die Form Name=Wert. Eine Formel mit Leerzeichen braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Rounded constants would no longer fit.</source>
        <translation>Gerundete Konstanten würden nicht mehr passen.</translation>
    </message>
    <message>
        <source>The formula has no %1.</source>
        <translation>In der Formel kommt %1 nicht vor.</translation>
    </message>
    <message>
        <source>One formula or rule with one variable is needed.</source>
        <translation>Es wird genau eine Formel oder Regel mit einer Variablen gebraucht.</translation>
    </message>
    <message>
        <source>Evaluate a formula.</source>
        <translation>Eine Formel auswerten.</translation>
    </message>
    <message>
        <source>Show each step, and the rules used.</source>
        <translation>Jeden Schritt und die verwendeten Regeln zeigen.</translation>
    </message>
    <message>
        <source>A table of a formula or a rule with one variable.</source>
        <translation>Eine Tabelle einer Formel oder Regel mit einer Variablen.</translation>
    </message>
    <message>
        <source>The first and the last input.</source>
        <translation>Die erste und die letzte Eingabe.</translation>
    </message>
    <message>
        <source>Find the simplest formula that gives two columns of observations.</source>
        <translation>Die einfachste Formel finden, die zwei Spalten von Beobachtungen ergibt.</translation>
    </message>
    <message>
        <source>A shape of your own, such as round(d*a+b). Its unknown names are its constants.</source>
        <translation>Eine eigene Form, etwa round(d*a+b). Ihre unbekannten Namen sind ihre Konstanten.</translation>
    </message>
    <message>
        <source>The name of the input; d by default.</source>
        <translation>Der Name der Eingabe; sonst d.</translation>
    </message>
    <message>
        <source>List the rules, each with its confidence and source.</source>
        <translation>Die Regeln mit Verlässlichkeit und Quelle auflisten.</translation>
    </message>
    <message>
        <source>Only the rules with this in their id or name.</source>
        <translation>Nur Regeln, deren ID oder Name dies enthält.</translation>
    </message>
    <message>
        <source>The distance, which sets the enemies&apos; stats.</source>
        <translation>Die Distanz; sie bestimmt die Werte der Gegner.</translation>
    </message>
    <message>
        <source>w a s d, . to wait and q for a bomb.</source>
        <translation>w a s d, . zum Warten und q für eine Bombe.</translation>
    </message>
    <message>
        <source>2 by default, as in the window. 1 has no elites or mimics, and is that of older saved runs.</source>
        <translation>Vorgabe ist 2, wie im Fenster. 1 hat weder Elitegegner noch Mimics und gilt für ältere gespeicherte Läufe.</translation>
    </message>
    <message>
        <source>%1 is not a room such as 127,130.</source>
        <translation>%1 ist kein Raum wie 127,130.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Living enemies</source>
        <translation>Lebende Gegner</translation>
    </message>
    <message>
        <source>Enemy&apos;s health</source>
        <translation>Leben des Gegners</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>No line has a player. Put an @ where you start.</source>
        <translation>Keine Zeile enthält einen Spieler. Setze ein @ an deinen Start.</translation>
    </message>
    <message>
        <source>A saved run names its own generator.</source>
        <translation>Ein gespeicherter Lauf nennt seinen Generator selbst.</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Rooms cleared</source>
        <translation>Geschaffte Räume</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Mean damage in a cleared room</source>
        <translation>Mittlerer Schaden je geschafftem Raum</translation>
    </message>
    <message>
        <source>Elites</source>
        <translation>Elitegegner</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Meiden</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Autoplay</translation>
    </message>
    <message>
        <source>Furthest distance</source>
        <translation>Größte Distanz</translation>
    </message>
    <message>
        <source>Rooms visited</source>
        <translation>Besuchte Räume</translation>
    </message>
    <message>
        <source>Tokens won</source>
        <translation>Gewonnene Marken</translation>
    </message>
    <message>
        <source>The loot is our own guess, so this says nothing about the real game&apos;s pace.</source>
        <translation>Die Beute ist von uns geschätzt; über das Tempo des echten Spiels sagt das also nichts.</translation>
    </message>
    <message>
        <source>One room of an Adventure world, as generated.</source>
        <translation>Ein Raum einer Adventure-Welt, wie er erzeugt wird.</translation>
    </message>
    <message>
        <source>The room&apos;s place in the world.</source>
        <translation>Die Lage des Raums in der Welt.</translation>
    </message>
    <message>
        <source>Play moves in a room drawn in text.</source>
        <translation>Züge in einem als Text gezeichneten Raum spielen.</translation>
    </message>
    <message>
        <source>Your keys.</source>
        <translation>Deine Schlüssel.</translation>
    </message>
    <message>
        <source>Your bombs.</source>
        <translation>Deine Bomben.</translation>
    </message>
    <message>
        <source>You have the EOD Armor.</source>
        <translation>Du hast die EOD Armor.</translation>
    </message>
    <message>
        <source>Play moves from a new game or a saved run.</source>
        <translation>Züge in einem neuen Spiel oder gespeicherten Lauf spielen.</translation>
    </message>
    <message>
        <source>Or a saved run or replay.</source>
        <translation>Oder ein gespeicherter Lauf oder ein Replay.</translation>
    </message>
    <message>
        <source>Fight generated rooms from the doorway.</source>
        <translation>In erzeugten Räumen von der Tür aus kämpfen.</translation>
    </message>
    <message>
        <source>How many rooms to play.</source>
        <translation>Wie viele Räume gespielt werden.</translation>
    </message>
    <message>
        <source>Let the bot play a new game without cheats.</source>
        <translation>Den Bot ein neues Spiel ohne Cheats spielen lassen.</translation>
    </message>
    <message>
        <source>Stop after this many turns.</source>
        <translation>Nach so vielen Zügen aufhören.</translation>
    </message>
    <message>
        <source>The levels that you own, Essencer first. 0 by default.</source>
        <translation>Deine Stufen, Essencer zuerst. Standard: 0.</translation>
    </message>
    <message>
        <source>Prestige points in ×2 production.</source>
        <translation>Prestige-Punkte in ×2 Produktion.</translation>
    </message>
    <message>
        <source>Prestige points in +5% max level.</source>
        <translation>Prestige-Punkte in +5&#xa0;% Höchststufe.</translation>
    </message>
    <message>
        <source>The sphere&apos;s size now. 0 by default.</source>
        <translation>Die aktuelle Größe der Kugel. Standard: 0.</translation>
    </message>
    <message>
        <source>Six levels are needed, not %1. In a list a comma only separates, so write 1500 for 1,500.</source>
        <translation>Sechs Stufen sind nötig, nicht %1. In einer Liste trennt ein Komma nur; schreib also 1500 statt 1,500.</translation>
    </message>
    <message>
        <source>The prestige points to split.</source>
        <translation>Die aufzuteilenden Prestige-Punkte.</translation>
    </message>
    <message>
        <source>What you can spend.</source>
        <translation>Was du ausgeben kannst.</translation>
    </message>
    <message>
        <source>What you earn a second.</source>
        <translation>Was du pro Sekunde verdienst.</translation>
    </message>
    <message>
        <source>The Neutral experiment&apos;s rates and next prices.</source>
        <translation>Raten und nächste Preise des Neutral-Experiments.</translation>
    </message>
    <message>
        <source>The Neutral experiment&apos;s rewards, and the time to each.</source>
        <translation>Die Belohnungen des Neutral-Experiments und die Zeit bis zu jeder.</translation>
    </message>
    <message>
        <source>The levels with the highest rate for a budget, or the cheapest for a target.</source>
        <translation>Die Stufen mit der höchsten Rate für ein Budget oder die günstigsten für ein Ziel.</translation>
    </message>
    <message>
        <source>Or the rate a second to reach.</source>
        <translation>Oder die Zielrate pro Sekunde.</translation>
    </message>
    <message>
        <source>Or the sphere size to reach, within --hours.</source>
        <translation>Oder die Kugelgröße, die binnen --hours erreicht werden soll.</translation>
    </message>
    <message>
        <source>The time for --size.</source>
        <translation>Die Zeit für --size.</translation>
    </message>
    <message>
        <source>The sphere size to reach.</source>
        <translation>Die Kugelgröße, die erreicht werden soll.</translation>
    </message>
    <message>
        <source>Rate and cost for every split of your prestige points: at full caps, or for a budget.</source>
        <translation>Rate und Kosten jeder Aufteilung deiner Prestige-Punkte: an allen Obergrenzen oder für ein Budget.</translation>
    </message>
    <message>
        <source>Your sword.</source>
        <translation>Dein Schwert.</translation>
    </message>
    <message>
        <source>Your armor, cheats included.</source>
        <translation>Deine Rüstung, samt Cheats.</translation>
    </message>
    <message>
        <source>Your hearts, cheats included.</source>
        <translation>Deine Herzen, samt Cheats.</translation>
    </message>
    <message>
        <source>You have the Voidforged Impaler.</source>
        <translation>Du hast den Voidforged Impaler.</translation>
    </message>
    <message>
        <source>Step back from elites (the default), or fight them in every room.</source>
        <translation>Elitegegnern ausweichen (Standard) oder in jedem Raum gegen sie kämpfen.</translation>
    </message>
    <message>
        <source>The same seed gives the same result everywhere.</source>
        <translation>Derselbe Seed liefert überall dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Perfect Space</source>
        <translation>Perfect Space</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Boss beaten</source>
        <translation>Boss besiegt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Share of runs won</source>
        <translation>Anteil gewonnener Läufe</translation>
    </message>
    <message>
        <source>A recreation: nearly all of its numbers are assumed.</source>
        <translation>Ein Nachbau: Fast alle Zahlen sind angenommen.</translation>
    </message>
    <message>
        <source>Let a scripted pilot fly Perfect Space.</source>
        <translation>Einen Skript-Piloten Perfect Space fliegen lassen.</translation>
    </message>
    <message>
        <source>From rule %1; the first by default.</source>
        <translation>Aus Regel %1; standardmäßig der erste Eintrag.</translation>
    </message>
    <message>
        <source>Fly this many seeds in a row. The summary has the best run.</source>
        <translation>So viele Seeds nacheinander fliegen. Die Zusammenfassung zeigt den besten Lauf.</translation>
    </message>
    <message>
        <source>There is no figure to check under the heading %1.</source>
        <translation>Unter der Überschrift %1 steht kein Wert, der sich prüfen ließe.</translation>
    </message>
    <message>
        <source>Correcting it would lose its letters beyond ASCII. Save it as UTF-8 first.</source>
        <translation>Beim Korrigieren gingen die Zeichen außerhalb von ASCII verloren. Speichere die Datei zuerst als UTF-8.</translation>
    </message>
    <message>
        <source>To be corrected, an export must hold one page, with its text.</source>
        <translation>Zum Korrigieren muss ein Export genau eine Seite samt Text enthalten.</translation>
    </message>
    <message>
        <source>Line %1 still differs.</source>
        <translation>Zeile %1 weicht weiterhin ab.</translation>
    </message>
    <message>
        <source>Line %1 is doubtful, and was left as it is.</source>
        <translation>Zeile %1 ist fraglich und blieb unverändert.</translation>
    </message>
    <message>
        <source>This is not a file from Special:Export, so it has no history.</source>
        <translation>Das ist keine Datei aus Special:Export, also hat sie keinen Verlauf.</translation>
    </message>
    <message>
        <source>%1. --unchecked lists the others.</source>
        <translation>%1. --unchecked listet die übrigen auf.</translation>
    </message>
    <message>
        <source>Check the figures in pages, Special:Export files or tables. Exits with 1 if one differs.</source>
        <translation>Prüft die Zahlen in Seiten, Dateien von Special:Export oder Tabellen. Endet mit 1, wenn eine abweicht.</translation>
    </message>
    <message>
        <source>Also list each number that was not checked.</source>
        <translation>Auch jede Zahl auflisten, die nicht geprüft wurde.</translation>
    </message>
    <message>
        <source>Give the reason for each figure&apos;s status.</source>
        <translation>Nennt zu jeder Zahl den Grund für ihren Status.</translation>
    </message>
    <message>
        <source>Check the columns with this heading against a formula or a rule&apos;s id.</source>
        <translation>Die Spalten mit dieser Überschrift gegen eine Formel oder die Id einer Regel prüfen.</translation>
    </message>
    <message>
        <source>For an export: list which edit changed which figure.</source>
        <translation>Für einen Export: auflisten, welche Bearbeitung welchen Wert geändert hat.</translation>
    </message>
    <message>
        <source>Print the page with every safe correction made, and nothing else.</source>
        <translation>Gibt die Seite mit allen sicheren Korrekturen aus, und sonst nichts.</translation>
    </message>
    <message>
        <source>With --correct, also change the figures that we may have misread.</source>
        <translation>Mit --correct auch die Zahlen ändern, die wir vielleicht falsch gelesen haben.</translation>
    </message>
    <message>
        <source>The largest size that the sphere had before a reset.</source>
        <translation>Die größte Größe, die die Kugel vor einem Prestige oder Umverteilen hatte.</translation>
    </message>
    <message>
        <source>Or the number of prestige points to reach.</source>
        <translation>Oder die Zahl der Prestigepunkte, die du erreichen willst.</translation>
    </message>
    <message>
        <source>Or the furthest reward within this time. 24 hours by default.</source>
        <translation>Oder die weiteste Belohnung in dieser Zeit. Standard sind 24 Stunden.</translation>
    </message>
    <message>
        <source>You look in only this often.</source>
        <translation>Du schaust nur in diesem Abstand ins Spiel.</translation>
    </message>
    <message>
        <source>Plan without prestiges and respecs.</source>
        <translation>Ohne Prestige und Umverteilen planen.</translation>
    </message>
    <message>
        <source>At most so many respecs. No limit by default.</source>
        <translation>Höchstens so oft umverteilen. Standardmäßig ohne Grenze.</translation>
    </message>
    <message>
        <source>The sphere size at which your game offers a prestige. By default it needs all caps.</source>
        <translation>Die Kugelgröße, bei der dein Spiel ein Prestige anbietet. Standardmäßig braucht es alle Höchststufen.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Without an income, this is the cheapest way to the last prestige. Give --income for a plan with times.</source>
        <translation>Ohne Ertrag ist dies der günstigste Weg zum letzten Prestige. Mit --income bekommst du einen Plan mit Zeiten.</translation>
    </message>
    <message>
        <source>The purchases, prestiges and respecs that reach a goal soonest.</source>
        <translation>Die Käufe, Prestiges und Umverteilungen, die ein Ziel am schnellsten erreichen.</translation>
    </message>
    <message>
        <source>Whether the quickest plan keeps your levels, or starts with a respec.</source>
        <translation>Ob der schnellste Plan deine Stufen behält oder mit dem Umverteilen beginnt.</translation>
    </message>
    <message>
        <source>reward for the furthest reward (the default), or prestige for the next prestige.</source>
        <translation>reward für die weiteste Belohnung (Standard) oder prestige für das nächste Prestige.</translation>
    </message>
    <message>
        <source>The quickest plan, with the split, cost and time of each prestige.</source>
        <translation>Der schnellste Plan, mit Aufteilung, Kosten und Zeit jedes Prestiges.</translation>
    </message>
    <message>
        <source>Or your prestige points, all in Production.</source>
        <translation>Oder deine Prestigepunkte, alle in Produktion.</translation>
    </message>
    <message>
        <source>reward for the furthest reward (the default), or prestige for the last prestige.</source>
        <translation>reward für die weiteste Belohnung (Standard) oder prestige für das letzte Prestige.</translation>
    </message>
    <message>
        <source>Furthest that your tokens pay for</source>
        <translation>So weit reichen deine Marken</translation>
    </message>
    <message>
        <source>Distance to save for</source>
        <translation>Distanz, für die du sparst</translation>
    </message>
    <message>
        <source>Its cost in tokens</source>
        <translation>Ihre Kosten in Marken</translation>
    </message>
    <message>
        <source>The cheapest way to a distance and back, or what to buy for the next unlock.</source>
        <translation>Der günstigste Weg zu einer Distanz und zurück, oder was du für das nächste Neue kaufen solltest.</translation>
    </message>
    <message>
        <source>The Golden Hearts that you have.</source>
        <translation>Die Goldenen Herzen, die du hast.</translation>
    </message>
    <message>
        <source>You have the Leech Sword.</source>
        <translation>Du hast das Leech Sword.</translation>
    </message>
    <message>
        <source>You have the Lantern.</source>
        <translation>Du hast die Laterne.</translation>
    </message>
    <message>
        <source>The distance at which you stand. 0 by default.</source>
        <translation>Die Distanz, bei der du stehst. Standard ist 0.</translation>
    </message>
    <message>
        <source>The distance to reach, and to come back from alive.</source>
        <translation>Die Distanz, die du erreichen und von der du lebend zurückkommen willst.</translation>
    </message>
    <message>
        <source>Or your tokens, to aim at the next unlock.</source>
        <translation>Oder deine Marken, um das nächste Neue anzupeilen.</translation>
    </message>
    <message>
        <source>For wikitext: let the wiki work the cells out, with what wiki-module wrote: lua or template.</source>
        <translation>Für Wikitext: Das Wiki berechnet die Zellen selbst, mit der Ausgabe von wiki-module: lua oder template.</translation>
    </message>
    <message>
        <source>With --calls: the name of that module or template; %1 by default.</source>
        <translation>Mit --calls: der Name dieses Moduls oder dieser Vorlage; sonst %1.</translation>
    </message>
    <message>
        <source>The column of inputs; the first column of figures by default.</source>
        <translation>Die Spalte der Eingaben; sonst die erste Spalte mit Zahlen.</translation>
    </message>
    <message>
        <source>The column of values; the next one by default.</source>
        <translation>Die Spalte der Werte; sonst die nächste.</translation>
    </message>
    <message>
        <source>--skip-refused publishes the others.</source>
        <translation>--skip-refused veröffentlicht die übrigen.</translation>
    </message>
    <message>
        <source>Write the rules as a Lua module or a template, for a wiki to compute with.</source>
        <translation>Die Regeln als Lua-Modul oder Vorlage ausgeben, mit der ein Wiki rechnen kann.</translation>
    </message>
    <message>
        <source>lua, the default, or template for a wiki without Lua.</source>
        <translation>lua (Standard), oder template für ein Wiki ohne Lua.</translation>
    </message>
    <message>
        <source>The name of its page, for the examples; %1 by default.</source>
        <translation>Der Name der Seite, für die Beispiele; sonst %1.</translation>
    </message>
    <message>
        <source>Print the usage page instead of the source.</source>
        <translation>Die Anleitungsseite statt des Quelltexts ausgeben.</translation>
    </message>
    <message>
        <source>Leave out the rules that a wiki would get wrong.</source>
        <translation>Die Regeln weglassen, die ein Wiki falsch berechnen würde.</translation>
    </message>
    <message>
        <source>The best way</source>
        <translation>Der beste Weg</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Hearts lost</source>
        <translation>Herzverlust</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-12-31.</source>
        <translation>%1 ist kein Datum wie 2026-12-31.</translation>
    </message>
    <message>
        <source>The daily room is the same for everyone, so it uses the built-in rules.</source>
        <translation>Der Raum des Tages ist für alle gleich und nutzt daher die eingebauten Regeln.</translation>
    </message>
    <message>
        <source>Daily room</source>
        <translation>Tagesraum</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>EOD Armor</source>
        <translation>EOD-Rüstung</translation>
    </message>
    <message>
        <source>Par in hearts lost</source>
        <translation>Par in verlorenen Herzen</translation>
    </message>
    <message>
        <source>Par in turns</source>
        <translation>Par in Zügen</translation>
    </message>
    <message>
        <source>Find the way through a room that loses the fewest hearts.</source>
        <translation>Den Weg durch einen Raum finden, der die wenigsten Herzen kostet.</translation>
    </message>
    <message>
        <source>Try at most this many positions; %1 by default.</source>
        <translation>Höchstens so viele Stellungen prüfen; sonst %1.</translation>
    </message>
    <message>
        <source>The daily room, with its par and its solution.</source>
        <translation>Der Raum des Tages, mit Par und Lösung.</translation>
    </message>
    <message>
        <source>The day; today by default.</source>
        <translation>Der Tag; sonst heute.</translation>
    </message>
    <message>
        <source>It needs --table or --profile.</source>
        <translation>Dafür ist --table oder --profile nötig.</translation>
    </message>
    <message>
        <source>With a table or a profile: the most ranks that this buys.</source>
        <translation>Mit einer Tabelle oder einem Profil: die meisten Ränge, die sich damit kaufen lassen.</translation>
    </message>
    <message>
        <source>Take the inputs from an exported profile, or a text with a share code. Other flags override it.</source>
        <translation>Nimmt die Eingaben aus einem exportierten Profil oder einem Text mit einem Code zum Teilen. Andere Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>In detail</source>
        <translation>Im Einzelnen</translation>
    </message>
</context>
<context>
    <name>EnemiesText</name>
    <message>
        <source>Your sword cannot clear this room</source>
        <translation>Dein Schwert kann diesen Raum nicht räumen</translation>
    </message>
    <message>
        <source>It does not get through the enemies&apos; armor. Bombs do, but are not counted here.</source>
        <translation>Es kommt nicht durch die Rüstung der Gegner. Bomben schon, aber sie zählen hier nicht.</translation>
    </message>
    <message>
        <source>Hearts lost in a room with elites</source>
        <translation>Verlorene Herzen in einem Raum mit Elitegegnern</translation>
    </message>
    <message>
        <source>The elites come on top of the room&apos;s ordinary enemies.</source>
        <translation>Die Elitegegner kommen zu den gewöhnlichen Gegnern des Raums hinzu.</translation>
    </message>
    <message>
        <source>Hearts lost over the trip</source>
        <translation>Herzverlust auf dem Weg</translation>
    </message>
    <message>
        <source>The trip ends at distance %1.</source>
        <translation>Der Weg endet bei Distanz %1.</translation>
    </message>
    <message>
        <source>One room at each distance from 1 to %1, with no hearts picked up.</source>
        <translation>Ein Raum je Distanz von 1 bis %1, ohne Herzen aufzusammeln.</translation>
    </message>
    <message>
        <source>No room up to distance %1 costs a heart.</source>
        <translation>Kein Raum bis Distanz %1 kostet ein Herz.</translation>
    </message>
    <message>
        <source>Each room up to distance %1 costs fewer than your %2 hearts.</source>
        <translation>Jeder Raum bis Distanz %1 kostet weniger als deine %2 Herzen.</translation>
    </message>
    <message>
        <source>Distance %1 is the first to fail:</source>
        <translation>Bei Distanz %1 scheitert es zuerst:</translation>
    </message>
    <message>
        <source>That is the far corner of the world.</source>
        <translation>Das ist die fernste Ecke der Welt.</translation>
    </message>
    <message>
        <source>Safe distance</source>
        <translation>Sichere Distanz</translation>
    </message>
    <message>
        <source>Survivable distance, one room</source>
        <translation>Überlebbare Distanz, ein Raum</translation>
    </message>
    <message>
        <source>cannot be cleared with your sword, though bombs ignore armor</source>
        <translation>ist mit deinem Schwert nicht zu schaffen; Bomben ignorieren aber Rüstung</translation>
    </message>
    <message>
        <source>costs no hearts</source>
        <translation>kostet keine Herzen</translation>
    </message>
    <message>
        <source>costs %1 of your %2 hearts</source>
        <translation>kostet %1 deiner %2 Herzen</translation>
    </message>
    <message>
        <source>would kill you: it costs %1 hearts</source>
        <translation>wäre tödlich: Er kostet %1 Herzen</translation>
    </message>
    <message>
        <source>Safe up to distance %1</source>
        <translation>Sicher bis Distanz %1</translation>
    </message>
    <message>
        <source>No room up to there costs you a heart.</source>
        <translation>Kein Raum bis dorthin kostet dich ein Herz.</translation>
    </message>
    <message>
        <source>Safe up to distance %1, but elites hurt you</source>
        <translation>Sicher bis Distanz %1, doch Elite verletzt dich</translation>
    </message>
    <message>
        <source>Safe up to distance %1, but elites kill you</source>
        <translation>Sicher bis Distanz %1, doch Elite tötet dich</translation>
    </message>
    <message>
        <source>Elites appear from distance %1. At distance %2, a room with them %3.</source>
        <translation>Elitegegner erscheinen ab Distanz %1. Ein Raum mit ihnen bei Distanz %2 %3.</translation>
    </message>
    <message>
        <source>You can step back out.</source>
        <translation>Du kannst wieder hinausgehen.</translation>
    </message>
    <message>
        <source>You could survive a single ordinary room up to distance %1.</source>
        <translation>Einen einzelnen gewöhnlichen Raum überlebst du bis Distanz %1.</translation>
    </message>
    <message>
        <source>We assume that the start room is empty.</source>
        <translation>Wir nehmen an, dass der Startraum leer ist.</translation>
    </message>
    <message>
        <source>The room %1.</source>
        <translation>Der Raum %1.</translation>
    </message>
    <message>
        <source>With elites it %1.</source>
        <translation>Einer mit Elitegegnern %1.</translation>
    </message>
    <message>
        <source>At distance %1</source>
        <translation>Bei Distanz %1</translation>
    </message>
    <message numerus="yes">
        <source>%n enemies</source>
        <translation>
            <numerusform>%n Gegner</numerusform>
            <numerusform>%n Gegner</numerusform>
        </translation>
    </message>
    <message>
        <source>Health %1, armor %2, attack %3.</source>
        <translation>Leben %1, Rüstung %2, Angriff %3.</translation>
    </message>
    <message>
        <source>no hearts lost up to %1</source>
        <translation>kein Herzverlust bis %1</translation>
    </message>
    <message>
        <source>survive one room up to %1</source>
        <translation>einen Raum überleben bis %1</translation>
    </message>
    <message>
        <source>Elites, mimics</source>
        <translation>Elite, Mimics</translation>
    </message>
    <message>
        <source>We assume that %1 of the rooms from distance %2 hold elites. A mimic looks like a chest until you touch it.</source>
        <translation>Wir nehmen an, dass %1 der Räume ab Distanz %2 Elitegegner haben. Ein Mimic sieht aus wie eine Truhe, bis du ihn berührst.</translation>
    </message>
    <message>
        <source>Hearts lost</source>
        <translation>Herzverlust</translation>
    </message>
    <message>
        <source>your hearts</source>
        <translation>deine Herzen</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Best sword</source>
        <translation>Bestes Schwert</translation>
    </message>
    <message>
        <source>Best armor</source>
        <translation>Beste Rüstung</translation>
    </message>
    <message>
        <source>unknown from here</source>
        <translation>ab hier unbekannt</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Hearts lost are for fighting from the doorway, without elites.</source>
        <translation>Der Herzverlust gilt für den Kampf von der Tür aus, ohne Elitegegner.</translation>
    </message>
    <message>
        <source>sword too weak</source>
        <translation>zu schwach</translation>
    </message>
    <message>
        <source>Hearts lost per room</source>
        <translation>Herzverlust je Raum</translation>
    </message>
    <message>
        <source>Hearts lost on the way</source>
        <translation>Herzverlust auf dem Weg</translation>
    </message>
    <message>
        <source>%1, with sword %2, the Impaler and armor %3</source>
        <translation>%1, mit Schwert %2, dem Impaler und Rüstung %3</translation>
    </message>
    <message>
        <source>%1, with sword %2 and armor %3</source>
        <translation>%1, mit Schwert %2 und Rüstung %3</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>Schaltet frei</translation>
    </message>
    <message>
        <source>Chests that are mimics</source>
        <translation>Truhen, die Mimics sind</translation>
    </message>
    <message>
        <source>Mimic health</source>
        <translation>Mimic-Leben</translation>
    </message>
    <message>
        <source>Mimic armor</source>
        <translation>Mimic-Rüstung</translation>
    </message>
    <message>
        <source>Mimic attack</source>
        <translation>Mimic-Angriff</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Treffer zum Töten</translation>
    </message>
    <message>
        <source>Hearts lost to elites</source>
        <translation>Herzverlust durch Elite</translation>
    </message>
    <message>
        <source>Elites</source>
        <translation>Elitegegner</translation>
    </message>
    <message>
        <source>Elite health</source>
        <translation>Elite-Leben</translation>
    </message>
    <message>
        <source>Elite armor</source>
        <translation>Elite-Rüstung</translation>
    </message>
    <message>
        <source>Elite attack</source>
        <translation>Elite-Angriff</translation>
    </message>
    <message>
        <source>Damage taken, elite hit</source>
        <translation>Herzverlust je Elitehieb</translation>
    </message>
    <message>
        <source>Hearts lost with elites</source>
        <translation>Herzverlust samt Elite</translation>
    </message>
    <message>
        <source>Hearts lost with +1 armor</source>
        <translation>Herzverlust, +1 Rüstung</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Safe distance (no hearts lost)</source>
        <translation>Sichere Distanz (kein Herzverlust)</translation>
    </message>
    <message>
        <source>Survivable distance (one room, entered with full hearts)</source>
        <translation>Überlebbare Distanz (ein Raum, mit vollen Herzen betreten)</translation>
    </message>
    <message>
        <source>Hearts lost on the whole trip there</source>
        <translation>Herzverlust auf dem ganzen Hinweg</translation>
    </message>
    <message>
        <source>Distance reached with no hearts picked up</source>
        <translation>Erreichte Distanz, ohne Herzen aufzusammeln</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Freischaltung</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>From distance %1: %2.</source>
        <translation>Ab Distanz %1: %2.</translation>
    </message>
    <message>
        <source>The best that can be found</source>
        <translation>Das Beste, was zu finden ist</translation>
    </message>
    <message>
        <source>Not in our sources</source>
        <translation>Nicht in unseren Quellen</translation>
    </message>
    <message>
        <source>Sword up to %1</source>
        <translation>Schwert bis %1</translation>
    </message>
    <message>
        <source>Sword cap unknown</source>
        <translation>Schwert-Limit unbekannt</translation>
    </message>
    <message>
        <source>Armor up to %1</source>
        <translation>Rüstung bis %1</translation>
    </message>
    <message>
        <source>Armor cap unknown</source>
        <translation>Rüstungslimit unbekannt</translation>
    </message>
    <message>
        <source>Cards: %1</source>
        <translation>Karten: %1</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Last skill points</source>
        <translation>Letzte Skillpunkte</translation>
    </message>
    <message>
        <source>The last drop of %1 skill points</source>
        <translation>Der letzte Fund von %1 Skillpunkten</translation>
    </message>
    <message>
        <source>Lantern needed</source>
        <translation>Laterne nötig</translation>
    </message>
    <message>
        <source>Mimics</source>
        <translation>Mimics</translation>
    </message>
    <message>
        <source>Look at distance</source>
        <translation>Distanz ansehen</translation>
    </message>
    <message>
        <source>How many rooms from the start, across plus down. The table jumps there.</source>
        <translation>Wie viele Räume vom Start, quer plus längs. Die Tabelle springt dorthin.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>All distances, or only those near your safe distance.</source>
        <translation>Alle Distanzen oder nur die nahe deiner sicheren Distanz.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Around you</source>
        <translation>Um dich herum</translation>
    </message>
    <message>
        <source>What waits in Adventure at each distance, and how far your gear takes you.</source>
        <translation>Was in Adventure bei jeder Distanz wartet und wie weit deine Ausrüstung reicht.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Your sword, as the Arcade&apos;s Adventure shows it during a run, before the Impaler adds to it.</source>
        <translation>Dein Schwert, wie es Adventure in der Arcade während eines Laufs zeigt, bevor der Impaler es verstärkt.</translation>
    </message>
    <message>
        <source>Your hearts, as the Arcade&apos;s Adventure shows them during a run. They include your heart cheats.</source>
        <translation>Deine Herzen, wie sie Adventure in der Arcade während eines Laufs zeigt. Deine Herz-Cheats sind darin enthalten.</translation>
    </message>
    <message>
        <source>Impaler</source>
        <translation>Impaler</translation>
    </message>
    <message>
        <source>Heart cheats</source>
        <translation>Herz-Cheats</translation>
    </message>
    <message>
        <source>Armor cheats</source>
        <translation>Rüstungs-Cheats</translation>
    </message>
    <message>
        <source>With sword %1 and armor %2, from the doorway</source>
        <translation>Mit Schwert %1 und Rüstung %2, von der Tür aus</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>The Market sells for emeralds. No price is in our sources.</source>
        <translation>Der Markt verkauft gegen Smaragde. In unseren Quellen steht kein Preis.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Table at</source>
        <translation>Tabelle bei</translation>
    </message>
    <message>
        <source>Your limit is the first distance at which a room costs you hearts.</source>
        <translation>Deine Grenze ist die erste Distanz, bei der dich ein Raum Herzen kostet.</translation>
    </message>
    <message>
        <source>That distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Your limit</source>
        <translation>Deiner Grenze</translation>
    </message>
    <message>
        <source>Golden Hearts</source>
        <translation>Goldene Herzen</translation>
    </message>
    <message>
        <source>Each one gives you a heart from every chest.</source>
        <translation>Jedes gibt dir ein Herz aus jeder Truhe.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Tick what you own. The Market sells the Impaler and the Leech Sword.</source>
        <translation>Hake an, was du besitzt. Impaler und Leech Sword gibt es im Markt.</translation>
    </message>
    <message>
        <source>Leech Sword</source>
        <translation>Leech Sword</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>EOD Armor</source>
        <translation>EOD-Rüstung</translation>
    </message>
    <message>
        <source>I died</source>
        <translation>Ich bin gestorben</translation>
    </message>
    <message>
        <source>Start a new run. Your cheats, your tokens and the Market&apos;s items stay.</source>
        <translation>Beginnt einen neuen Lauf. Deine Cheats, deine Marken und die Gegenstände aus dem Markt bleiben.</translation>
    </message>
    <message>
        <source>Armor found</source>
        <translation>Rüstung gefunden</translation>
    </message>
    <message>
        <source>The armor that you have found in this run. The game shows it together with your armor cheats.</source>
        <translation>Die Rüstung, die du in diesem Lauf gefunden hast. Das Spiel zeigt sie zusammen mit deinen Rüstungs-Cheats.</translation>
    </message>
    <message>
        <source>How often you have bought this cheat. They come on top of the armor that you find.</source>
        <translation>Wie oft du diesen Cheat gekauft hast. Er kommt zur gefundenen Rüstung hinzu.</translation>
    </message>
    <message>
        <source>How often you have bought this cheat. Each one adds to your hearts.</source>
        <translation>Wie oft du diesen Cheat gekauft hast. Jeder erhöht deine Herzen.</translation>
    </message>
    <message>
        <source>Standing at</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>The distance at which you are now. A route starts there.</source>
        <translation>Die Distanz, bei der du gerade bist. Dort beginnt eine Route.</translation>
    </message>
</context>
<context>
    <name>FormulaText</name>
    <message>
        <source>At least two observations are needed, each an input and a value.</source>
        <translation>Es werden mindestens zwei Beobachtungen gebraucht, jede mit Eingabe und Wert.</translation>
    </message>
    <message>
        <source>There are %1 observations; the limit is %2.</source>
        <translation>Es sind %1 Beobachtungen; das Limit ist %2.</translation>
    </message>
    <message>
        <source>To be fitted, inputs must lie within 1e15 and values within 1e1000.</source>
        <translation>Für die Suche müssen Eingaben innerhalb von 1e15 und Werte innerhalb von 1e1000 liegen.</translation>
    </message>
    <message>
        <source>The variable needs a name such as d or lvl.</source>
        <translation>Die Variable braucht einen Namen wie d oder lvl.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>The value at %1 = %2 is probably a typo: %3 gives all the others, and %4 there.</source>
        <translation>Der Wert bei %1 = %2 ist wohl ein Tippfehler: %3 ergibt alle anderen, und dort %4.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>Look for typos, or try a shape of your own, such as a*b^d+c.</source>
        <translation>Suche nach Tippfehlern, oder versuche eine eigene Form, etwa a*b^d+c.</translation>
    </message>
    <message>
        <source>This shape cannot be solved exactly. The ranges come from a search, and may be a little narrow.</source>
        <translation>Diese Form lässt sich nicht exakt lösen. Die Bereiche stammen aus einer Suche und können etwas zu eng sein.</translation>
    </message>
    <message>
        <source>The ranges are exact. The constants depend on each other, so not every mix of them fits.</source>
        <translation>Die Bereiche sind exakt. Die Konstanten hängen voneinander ab, darum passt nicht jede Kombination.</translation>
    </message>
    <message>
        <source>An observed value counts to its last digit, so many formulas of the shape %1 fit: %2. The one shown has the fewest digits.</source>
        <translation>Ein beobachteter Wert gilt bis auf seine letzte Ziffer, darum passen viele Formeln der Form %1: %2. Die gezeigte hat die wenigsten Ziffern.</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Was passt</translation>
    </message>
    <message>
        <source>Simplest formula</source>
        <translation>Einfachste Formel</translation>
    </message>
    <message>
        <source>None gives every value</source>
        <translation>Keine ergibt alle Werte</translation>
    </message>
    <message>
        <source>Simplest formula that gives every value</source>
        <translation>Einfachste Formel, die alle Werte ergibt</translation>
    </message>
    <message>
        <source>Others of the shape %1 fit too: %2.</source>
        <translation>Andere der Form %1 passen auch: %2.</translation>
    </message>
    <message>
        <source>Check this in the game next</source>
        <translation>Als Nächstes im Spiel prüfen</translation>
    </message>
    <message>
        <source>There the formulas that fit disagree most: from %1 to %2.</source>
        <translation>Dort gehen die passenden Formeln am weitesten auseinander: von %1 bis %2.</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Formula, with the range of all that fit</source>
        <translation>Formel, mit der Spanne aller passenden</translation>
    </message>
    <message>
        <source>typo?</source>
        <translation>Tippfehler?</translation>
    </message>
    <message>
        <source>observe next</source>
        <translation>hier beobachten</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>The formula gives</source>
        <translation>Die Formel ergibt</translation>
    </message>
    <message>
        <source>No formula gives every value.</source>
        <translation>Keine Formel ergibt alle Werte.</translation>
    </message>
    <message numerus="yes">
        <source>Fitted to %n observation(s)</source>
        <translation>
            <numerusform>Aus %n Beobachtung ermittelt</numerusform>
            <numerusform>Aus %n Beobachtungen ermittelt</numerusform>
        </translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Simplest value</source>
        <translation>Einfachster Wert</translation>
    </message>
    <message>
        <source>Lowest that fits</source>
        <translation>Kleinster passender Wert</translation>
    </message>
    <message>
        <source>Highest that fits</source>
        <translation>Größter passender Wert</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Gives every value</source>
        <translation>Ergibt alle Werte</translation>
    </message>
    <message>
        <source>Formula shape</source>
        <translation>Form der Formel</translation>
    </message>
    <message>
        <source>Probable typo at</source>
        <translation>Wohl ein Tippfehler bei</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Two columns of figures are needed, inputs and values. This table has %1.</source>
        <translation>Es werden zwei Spalten mit Zahlen gebraucht, Eingaben und Werte. Diese Tabelle hat %1.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>There are too many observations. A formula can be checked against %1, and fitted to %2.</source>
        <translation>Es sind zu viele Beobachtungen. Eine Formel lässt sich mit bis zu %1 vergleichen und aus bis zu %2 suchen.</translation>
    </message>
    <message>
        <source>Observed pair %1</source>
        <translation>Beobachtetes Paar %1</translation>
    </message>
    <message>
        <source>%1 is not an input and a value, such as 25=10.</source>
        <translation>%1 ist kein Paar aus Eingabe und Wert wie 25=10.</translation>
    </message>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation>%1 kommt zweimal vor, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>We cannot work out this many constants in such a shape. Put a number in for one of them.</source>
        <translation>So viele Konstanten können wir in einer solchen Form nicht bestimmen. Setze für eine davon eine Zahl ein.</translation>
    </message>
    <message>
        <source>A shape can have at most %1 constants. This one has: %2.</source>
        <translation>Eine Form kann höchstens %1 Konstanten haben. Diese hat: %2.</translation>
    </message>
    <message>
        <source>The range must not end before it starts, and its step must be above 0.</source>
        <translation>Der Bereich darf nicht vor seinem Anfang enden, und die Schrittweite muss über 0 liegen.</translation>
    </message>
    <message>
        <source>That is more than %1 rows. Narrow the range, or take a larger step.</source>
        <translation>Das sind mehr als %1 Zeilen. Verkleinere den Bereich oder nimm größere Schritte.</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>Deine Formel</translation>
    </message>
    <message>
        <source>Your formula is worked out step by step, with this row&apos;s input put in.</source>
        <translation>Deine Formel wird Schritt für Schritt mit der Eingabe dieser Zeile ausgerechnet.</translation>
    </message>
    <message>
        <source>No value here</source>
        <translation>Hier kein Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Rows where the two formulas differ</source>
        <translation>Zeilen, in denen die Formeln abweichen</translation>
    </message>
    <message>
        <source>No row differs</source>
        <translation>Keine Zeile weicht ab</translation>
    </message>
    <message>
        <source>%1 of the rows</source>
        <translation>%1 der Zeilen</translation>
    </message>
    <message>
        <source>disagrees</source>
        <translation>widerspricht</translation>
    </message>
    <message>
        <source>Against observed</source>
        <translation>Zur Beobachtung</translation>
    </message>
    <message>
        <source>Differences from what you observed</source>
        <translation>Abweichungen von deiner Beobachtung</translation>
    </message>
    <message>
        <source>No value differs</source>
        <translation>Kein Wert weicht ab</translation>
    </message>
    <message>
        <source>%1 of your values</source>
        <translation>%1 deiner Werte</translation>
    </message>
    <message numerus="yes">
        <source>On the %n observed value(s). Other formulas may fit too: see Fit.</source>
        <translation>
            <numerusform>Bei %n beobachteten Wert. Auch andere Formeln können passen: siehe „Formel finden“.</numerusform>
            <numerusform>Bei den %n beobachteten Werten. Auch andere Formeln können passen: siehe „Formel finden“.</numerusform>
        </translation>
    </message>
    <message>
        <source>second formula: %1</source>
        <translation>zweite Formel: %1</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>Rows that depend on how .5 is rounded</source>
        <translation>Zeilen, die vom Runden bei ,5 abhängen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 if .5 rounds up</source>
        <translation>%1, wenn ,5 aufgerundet wird</translation>
    </message>
    <message>
        <source>%1 if .5 rounds down</source>
        <translation>%1, wenn ,5 abgerundet wird</translation>
    </message>
    <message numerus="yes">
        <source>Over the %n row(s) of the table.</source>
        <translation>
            <numerusform>In %n Zeile der Tabelle.</numerusform>
            <numerusform>In den %n Zeilen der Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is at %1 = %2.</source>
        <translation>Zuerst bei %1 = %2.</translation>
    </message>
    <message>
        <source>first difference</source>
        <translation>erste Abweichung</translation>
    </message>
    <message>
        <source>Second formula</source>
        <translation>Zweite Formel</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The name that stands for the input, such as d or lvl.</source>
        <translation>Der Name, der für die Eingabe steht, etwa d oder lvl.</translation>
    </message>
    <message>
        <source>Any, or such as round(d*a+b)</source>
        <translation>Beliebig, oder etwa round(d*a+b)</translation>
    </message>
    <message>
        <source>Leave it empty to try the usual shapes, or type a formula with letters for its unknown numbers.</source>
        <translation>Lass es leer, um die üblichen Formen zu probieren, oder gib eine Formel mit Buchstaben für ihre unbekannten Zahlen ein.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Make this the rule…</source>
        <translation>Zur Regel machen…</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Kein Text zum Einfügen vorhanden.</translation>
    </message>
    <message>
        <source>Not pasted</source>
        <translation>Nicht eingefügt</translation>
    </message>
    <message>
        <source>It is now the rule for: %1</source>
        <translation>Sie ist jetzt die Regel für: %1</translation>
    </message>
    <message>
        <source>The rules are unchanged</source>
        <translation>Die Regeln sind unverändert</translation>
    </message>
    <message>
        <source>Such as round(d*0.38+1), or a rule by its id. Typing offers them.</source>
        <translation>Etwa round(d*0.38+1) oder eine Regel mit ihrer ID. Beim Tippen werden sie angeboten.</translation>
    </message>
    <message>
        <source>One to compare it with. It may be empty.</source>
        <translation>Eine zum Vergleich. Sie darf leer sein.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The first input in the table.</source>
        <translation>Die erste Eingabe in der Tabelle.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The last input in the table.</source>
        <translation>Die letzte Eingabe in der Tabelle.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>How far apart the inputs are.</source>
        <translation>Wie weit die Eingaben auseinanderliegen.</translation>
    </message>
    <message>
        <source>Try a formula, or find the one behind what you saw in the game.</source>
        <translation>Probiere eine Formel aus, oder finde die hinter deinen Beobachtungen.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Formel finden</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message numerus="yes">
        <source>So few values could fit a formula by chance. Add at least %n more observation(s).</source>
        <translation>
            <numerusform>Zu so wenigen Werten kann eine Formel zufällig passen. Ergänze mindestens %n weitere Beobachtung.</numerusform>
            <numerusform>Zu so wenigen Werten kann eine Formel zufällig passen. Ergänze mindestens %n weitere Beobachtungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are running totals: each adds the price %1 to the one before.</source>
        <translation>Es sind laufende Summen: Jede ist um den Preis %1 höher als die vorige.</translation>
    </message>
    <message>
        <source>It gives the values exactly.</source>
        <translation>Sie ergibt die Werte genau.</translation>
    </message>
    <message>
        <source>It gives the values once rounded to the digits shown.</source>
        <translation>Sie ergibt die Werte, wenn man auf die gezeigten Stellen rundet.</translation>
    </message>
    <message>
        <source>It gives the values once rounded to the digits shown, with halves going up.</source>
        <translation>Sie ergibt die Werte, wenn man auf die gezeigten Stellen rundet und Hälften aufrundet.</translation>
    </message>
    <message>
        <source>It gives the values once rounded to the digits shown, with halves going to the even digit.</source>
        <translation>Sie ergibt die Werte, wenn man auf die gezeigten Stellen rundet und Hälften zur geraden Ziffer.</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>Noch zu früh</translation>
    </message>
    <message>
        <source>Type into an empty row, or paste a table. 6.5M counts as 6.45M to 6.55M.</source>
        <translation>Tippe in eine leere Zeile, oder füge eine Tabelle ein. 6,5M zählt als 6,45M bis 6,55M.</translation>
    </message>
    <message>
        <source>Column of inputs</source>
        <translation>Spalte der Eingaben</translation>
    </message>
    <message>
        <source>Column of values</source>
        <translation>Spalte der Werte</translation>
    </message>
    <message>
        <source>Observations still needed</source>
        <translation>Noch nötige Beobachtungen</translation>
    </message>
    <message>
        <source>Running total of</source>
        <translation>Laufende Summe von</translation>
    </message>
    <message>
        <source>There is no column of figures named %1. This table has: %2.</source>
        <translation>Es gibt keine Zahlenspalte namens %1. Diese Tabelle hat: %2.</translation>
    </message>
    <message>
        <source>The inputs and the values must be different columns.</source>
        <translation>Eingaben und Werte müssen verschiedene Spalten sein.</translation>
    </message>
    <message>
        <source>%1 and %2 have different units. Write the column in one.</source>
        <translation>%1 und %2 haben verschiedene Einheiten. Schreibe die Spalte in einer.</translation>
    </message>
    <message numerus="yes">
        <source>Left out, for lack of a figure, %n row(s): %1.</source>
        <translation>
            <numerusform>%n Zeile ohne Zahl bleibt weg: %1.</numerusform>
            <numerusform>%n Zeilen ohne Zahl bleiben weg: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This figure is in no column of figures.</source>
        <translation>Diese Zahl steht in keiner Zahlenspalte.</translation>
    </message>
    <message>
        <source>Which columns?</source>
        <translation>Welche Spalten?</translation>
    </message>
    <message>
        <source>Fit these</source>
        <translation>Diese nehmen</translation>
    </message>
    <message>
        <source>Replace the observations with a table from a spreadsheet or a wiki</source>
        <translation>Die Beobachtungen durch eine Tabelle aus einer Tabellenkalkulation oder einem Wiki ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Fit already has observations. Replace them with the %n new one(s)?</source>
        <translation>
            <numerusform>Es gibt schon Beobachtungen. Durch die %n neue ersetzen?</numerusform>
            <numerusform>Es gibt schon Beobachtungen. Durch die %n neuen ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>JumbleText</name>
    <message>
        <source>The number of kinds of tile</source>
        <translation>Die Zahl der Symbolarten</translation>
    </message>
    <message>
        <source>A weight cannot be negative.</source>
        <translation>Ein Gewicht darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>All weights are 0. At least one tile must be able to appear.</source>
        <translation>Alle Gewichte sind 0. Mindestens ein Symbol muss erscheinen können.</translation>
    </message>
    <message>
        <source>The number of games</source>
        <translation>Die Zahl der Spiele</translation>
    </message>
    <message>
        <source>The tile aimed at has weight 0, so it never comes.</source>
        <translation>Das anvisierte Symbol hat Gewicht 0 und kommt daher nie.</translation>
    </message>
    <message>
        <source>The tile aimed at is too rare to wait for in so many games.</source>
        <translation>Das anvisierte Symbol ist zu selten, um in so vielen Spielen darauf zu warten.</translation>
    </message>
    <message>
        <source>Chance of %1 or more in a paying row</source>
        <translation>Chance auf %1 oder mehr in einer Gewinnreihe</translation>
    </message>
    <message>
        <source>Row is the chance in one row that you do not aim at: over all tiles, the sum of p^%1 * (1 + %2 * (1 - p)). Aimed is the same for the row that you aim at, or 0 if that row does not pay.</source>
        <translation>row ist die Chance in einer Reihe, auf die du nicht zielst: über alle Symbole die Summe von p^%1 * (1 + %2 * (1 - p)). aimed ist dasselbe für die angepeilte Reihe, oder 0, wenn sie nicht zahlt.</translation>
    </message>
    <message>
        <source>By accuracy</source>
        <translation>Nach Genauigkeit</translation>
    </message>
    <message>
        <source>Accuracy %</source>
        <translation>Genauigkeit %</translation>
    </message>
    <message>
        <source>From %1 simulated games, played just like the Jumble here. The range is a 95% confidence interval (Wilson&apos;s).</source>
        <translation>Aus %1 simulierten Spielen, genau wie das Jumble hier gespielt. Der Bereich ist ein 95-%-Konfidenzintervall (nach Wilson).</translation>
    </message>
    <message>
        <source>A paying row</source>
        <translation>Eine Gewinnreihe</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>95% range, low</source>
        <translation>95-%-Bereich, unten</translation>
    </message>
    <message>
        <source>95% range, high</source>
        <translation>95-%-Bereich, oben</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünf in einer Reihe</translation>
    </message>
    <message>
        <source>Five in a row, simulated</source>
        <translation>Fünf in Reihe, simuliert</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>What aiming is worth</source>
        <translation>Was Zielen bringt</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Choose a tile to aim at.</source>
        <translation>Wähle ein Symbol als Ziel.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>The chance of five in a row, without and with aiming.</source>
        <translation>Die Chance auf fünf in einer Reihe, ohne und mit Zielen.</translation>
    </message>
    <message>
        <source>A wager of %1 resources returns</source>
        <translation>Ein Einsatz von %1 Ressourcen bringt</translation>
    </message>
    <message>
        <source>%1 resources</source>
        <translation>%1 Ressourcen</translation>
    </message>
    <message>
        <source>On average: %1.</source>
        <translation>Im Mittel: %1.</translation>
    </message>
    <message>
        <source>We add up every possible win: its prize times how often a game has it in a paying row.</source>
        <translation>Wir addieren jeden möglichen Gewinn: seine Höhe mal die Häufigkeit, mit der er je Spiel in einer zahlenden Reihe steht.</translation>
    </message>
    <message>
        <source>The order of the draw is the wiki&apos;s. The tiles, their weights and what pays are our own, not the real game&apos;s.</source>
        <translation>Die Reihenfolge der Ziehung folgt dem Wiki. Symbole, Gewichte und Gewinne stammen von uns, nicht aus dem echten Spiel.</translation>
    </message>
    <message>
        <source>Row %1 pays only with Extended Possibilities. Aim at row 2, 3 or 4.</source>
        <translation>Reihe %1 zahlt nur mit Extended Possibilities. Ziele auf Reihe 2, 3 oder 4.</translation>
    </message>
    <message>
        <source>The wiki confirms aiming only for the top row.</source>
        <translation>Das Wiki bestätigt das Zielen nur für die oberste Reihe.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Our chance</source>
        <translation>Unsere Chance</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 in Reihe</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>Zahlt in</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Simulated: %1 (95% sure: %2 to %3). The odds are our own.</source>
        <translation>Simuliert: %1 (zu 95 % sicher: %2 bis %3). Die Chancen stammen von uns.</translation>
    </message>
    <message>
        <source>Chance of a paying row</source>
        <translation>Chance auf eine Gewinnreihe</translation>
    </message>
    <message>
        <source>Chance of five in a row</source>
        <translation>Chance auf fünf in einer Reihe</translation>
    </message>
    <message>
        <source>The Jumble board</source>
        <translation>Das Jumble-Brett</translation>
    </message>
    <message>
        <source>How often this tile comes, relative to the others. The real weights are not in our sources.</source>
        <translation>Wie oft dieses Symbol im Verhältnis zu den anderen kommt. Die echten Gewichte stehen nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>How many games to simulate.</source>
        <translation>Wie viele Spiele simuliert werden.</translation>
    </message>
    <message>
        <source>Extended Possibilities</source>
        <translation>Extended Possibilities</translation>
    </message>
    <message>
        <source>Whether you have this Arcade skill, which makes the top and bottom rows pay.</source>
        <translation>Ob du diese Arcade-Fähigkeit hast, mit der die oberste und unterste Reihe zahlen.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Aim at</source>
        <translation>Zielen auf</translation>
    </message>
    <message>
        <source>The tile that you try to stop on.</source>
        <translation>Das Symbol, auf dem du zu stoppen versuchst.</translation>
    </message>
    <message>
        <source>Accuracy in percent</source>
        <translation>Genauigkeit in Prozent</translation>
    </message>
    <message>
        <source>How often your aim succeeds. Train measures it for you.</source>
        <translation>Wie oft dein Zielen gelingt. „Trainieren“ misst es für dich.</translation>
    </message>
    <message>
        <source>Aim for row</source>
        <translation>Zielreihe</translation>
    </message>
    <message>
        <source>Row 1 is the top. Rows 1 and 5 pay only with Extended Possibilities.</source>
        <translation>Reihe 1 ist oben. Reihe 1 und 5 zahlen nur mit Extended Possibilities.</translation>
    </message>
    <message>
        <source>Jumble</source>
        <translation>Jumble</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Wager, then stop the ring five times.</source>
        <translation>Setze und stoppe dann den Ring fünfmal.</translation>
    </message>
    <message>
        <source>Click the board or press Space. The lighter rows pay.</source>
        <translation>Klicke aufs Brett oder drücke die Leertaste. Die helleren Reihen zahlen aus.</translation>
    </message>
    <message>
        <source>No game</source>
        <translation>Kein Spiel</translation>
    </message>
    <message>
        <source>That is without aiming; aiming does better.</source>
        <translation>Das gilt ohne Zielen; Zielen bringt mehr.</translation>
    </message>
    <message>
        <source>Stop %1 of %2</source>
        <translation>Stopp %1 von %2</translation>
    </message>
    <message>
        <source>The ringed icon lands in row %1.</source>
        <translation>Das umrandete Symbol landet in Reihe %1.</translation>
    </message>
    <message>
        <source>Stop on the same tile each time.</source>
        <translation>Stoppe jedes Mal auf demselben Symbol.</translation>
    </message>
    <message>
        <source>The game was called off, and you have your wager back.</source>
        <translation>Das Spiel wurde abgebrochen, und du hast deinen Einsatz zurück.</translation>
    </message>
    <message>
        <source>No row pays.</source>
        <translation>Keine Reihe gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) won!</source>
        <translation>
            <numerusform>%n Reihe gewonnen!</numerusform>
            <numerusform>%n Reihen gewonnen!</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes %1 equal tiles side by side.</source>
        <translation>Du brauchst %1 gleiche Symbole nebeneinander.</translation>
    </message>
    <message>
        <source>You get %1.</source>
        <translation>Du erhältst %1.</translation>
    </message>
    <message>
        <source>The target was nowhere near.</source>
        <translation>Das Ziel war weit weg.</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>Treffer!</translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s) late.</source>
        <translation>
            <numerusform>%n Tick zu spät.</numerusform>
            <numerusform>%n Ticks zu spät.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s) early.</source>
        <translation>
            <numerusform>%n Tick zu früh.</numerusform>
            <numerusform>%n Ticks zu früh.</numerusform>
        </translation>
    </message>
    <message>
        <source>Target tile</source>
        <translation>Zielsymbol</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Simulate with my accuracy</source>
        <translation>Mit meiner Genauigkeit simulieren</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>One tick</source>
        <translation>Ein Tick</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Each stop puts the five circled icons into the rows with their numbers. Press Space as your target passes the yellow circle. The right arrow key moves the ring one tick.</source>
        <translation>Jeder Stopp setzt die fünf umrandeten Symbole in die Reihen mit ihren Nummern. Drücke die Leertaste, wenn dein Ziel den gelben Kreis passiert. Pfeil rechts bewegt den Ring einen Tick weiter.</translation>
    </message>
    <message>
        <source>Training is free.</source>
        <translation>Das Training ist kostenlos.</translation>
    </message>
    <message>
        <source>Your target is green.</source>
        <translation>Dein Ziel ist grün.</translation>
    </message>
    <message>
        <source>Press again for a new ring.</source>
        <translation>Drücke erneut für einen neuen Ring.</translation>
    </message>
    <message>
        <source>Stops of a moving ring count towards your accuracy.</source>
        <translation>Stopps bei laufendem Ring zählen für deine Genauigkeit.</translation>
    </message>
    <message>
        <source>You hit %1 of %2. Leaving out the hits that luck alone would give, your accuracy is %3%.</source>
        <translation>Du hast %1 von %2 getroffen. Ohne die Treffer, die reines Glück brächte, liegt deine Genauigkeit bei %3 %.</translation>
    </message>
    <message>
        <source>Stop the ring so that equal tiles line up.</source>
        <translation>Halte den Ring so an, dass gleiche Felder nebeneinander liegen.</translation>
    </message>
    <message>
        <source>It is played as the wiki describes. The tiles and their odds are our own.</source>
        <translation>Gespielt wird, wie das Wiki es beschreibt. Die Felder und ihre Chancen sind unsere eigenen.</translation>
    </message>
    <message>
        <source>Row %1 has enough equal tiles, but pays only with the skill Extended Possibilities.</source>
        <translation>Reihe %1 hat genug gleiche Felder, zahlt aber nur mit der Fähigkeit Extended Possibilities.</translation>
    </message>
</context>
<context>
    <name>ManorText</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no.</source>
        <translation>%1 ist weder ja noch nein.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 ist keins von: %2.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 gold is less than the Labor Cost alone, which is %2 gold at level %3. Is the Manor&apos;s level right?</source>
        <translation>%1 Gold ist weniger als die Arbeitskosten allein, die auf Stufe %3 %2 Gold betragen. Stimmt die Stufe des Anwesens?</translation>
    </message>
    <message>
        <source>Give the price that the game shows now first.</source>
        <translation>Gib zuerst den Preis an, den das Spiel jetzt zeigt.</translation>
    </message>
    <message>
        <source>Labor alone takes the price to %1 gold, so it cannot be %2.</source>
        <translation>Schon die Arbeitskosten heben den Preis auf %1 Gold; %2 kann also nicht stimmen.</translation>
    </message>
    <message>
        <source>That would make the base price negative. Are the ranks owned and the Manor&apos;s level right?</source>
        <translation>Damit wäre der Grundpreis negativ. Stimmen deine Ränge und die Stufe des Anwesens?</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Ein Name fehlt.</translation>
    </message>
    <message>
        <source>The length of a name</source>
        <translation>Die Länge eines Namens</translation>
    </message>
    <message>
        <source>The Manor&apos;s level</source>
        <translation>Die Stufe des Anwesens</translation>
    </message>
    <message>
        <source>The number of upgrades</source>
        <translation>Die Anzahl der Upgrades</translation>
    </message>
    <message>
        <source>The Manor&apos;s level after buying</source>
        <translation>Die Stufe des Anwesens nach dem Kauf</translation>
    </message>
    <message>
        <source>Every rank costs its own price, and the Labor Cost on top.</source>
        <translation>Jeder Rang kostet seinen eigenen Preis und dazu die Arbeitskosten.</translation>
    </message>
    <message>
        <source>Type the price that the game shows now, and the one that it shows after you buy a rank. Labor is taken out of both, which leaves the base price and the step.</source>
        <translation>Gib den Preis ein, den das Spiel jetzt zeigt, und den nach dem Kauf eines Rangs. Von beiden werden die Arbeitskosten abgezogen; so ergeben sich Grundpreis und Preisschritt.</translation>
    </message>
    <message>
        <source>the step of %1</source>
        <translation>der Preisschritt von %1</translation>
    </message>
    <message>
        <source>the price of %1</source>
        <translation>der Preis von %1</translation>
    </message>
    <message>
        <source>the cap of %1</source>
        <translation>die Obergrenze von %1</translation>
    </message>
    <message>
        <source>There is already an upgrade named %1.</source>
        <translation>Es gibt schon ein Upgrade namens %1.</translation>
    </message>
    <message>
        <source>Only an upgrade that you added can be renamed or removed.</source>
        <translation>Nur selbst hinzugefügte Upgrades lassen sich umbenennen oder entfernen.</translation>
    </message>
    <message>
        <source>The cap is %1, and you own %2.</source>
        <translation>Die Obergrenze ist %1, und du besitzt %2.</translation>
    </message>
    <message>
        <source>A rank above %1 takes Cosmic Overload.</source>
        <translation>Ein Rang über %1 erfordert Cosmic Overload.</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Upgrade</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Im Besitz</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Base price</source>
        <translation>Grundpreis</translation>
    </message>
    <message>
        <source>Price step</source>
        <translation>Preisschritt</translation>
    </message>
    <message>
        <source>Soul Shop item</source>
        <translation>Soul-Shop-Artikel</translation>
    </message>
    <message>
        <source>Cap per item rank</source>
        <translation>Limit je Artikelrang</translation>
    </message>
    <message>
        <source>For each upgrade, enter the Soul Shop item that raises its cap, and how many ranks each rank of that item adds.</source>
        <translation>Gib je Upgrade den Soul-Shop-Artikel an, der seine Obergrenze anhebt, und um wie viele Ränge je Rang des Artikels.</translation>
    </message>
    <message>
        <source>Labor Cost</source>
        <translation>Arbeitskosten</translation>
    </message>
    <message>
        <source>Manor level</source>
        <translation>Anwesenstufe</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>after</source>
        <translation>danach</translation>
    </message>
    <message>
        <source>Labor Cost at level %1</source>
        <translation>Arbeitskosten auf Stufe %1</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1 Gold</translation>
    </message>
    <message>
        <source>It is added to every price. After one more rank it is %1 gold.</source>
        <translation>Sie kommen zu jedem Preis hinzu. Nach einem weiteren Rang sind es %1 Gold.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Labor for the next %n rank(s)</source>
        <translation>
            <numerusform>Arbeitskosten für %n weiteren Rang</numerusform>
            <numerusform>Arbeitskosten für %n weitere Ränge</numerusform>
        </translation>
    </message>
    <message>
        <source>The same whichever upgrades you buy.</source>
        <translation>Egal, welche Upgrades du kaufst.</translation>
    </message>
    <message>
        <source>At least %1 gold</source>
        <translation>Mindestens %1 Gold</translation>
    </message>
    <message>
        <source>%1 gold for the upgrades, %2 gold for labor.</source>
        <translation>%1 Gold für die Upgrades, %2 Gold Arbeitskosten.</translation>
    </message>
    <message>
        <source>%1 gold for the upgrades with known prices, %2 gold for labor.</source>
        <translation>%1 Gold für die Upgrades mit bekanntem Preis, %2 Gold Arbeitskosten.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Upgrades</translation>
    </message>
    <message>
        <source>needs a second price</source>
        <translation>zweiter Preis fehlt</translation>
    </message>
    <message>
        <source>Price now</source>
        <translation>Preis jetzt</translation>
    </message>
    <message>
        <source>Price after</source>
        <translation>Preis danach</translation>
    </message>
    <message>
        <source>Base cap</source>
        <translation>Grundlimit</translation>
    </message>
    <message>
        <source>Cap at Soul Shop rank %1</source>
        <translation>Limit, Soul-Shop-Rang %1</translation>
    </message>
    <message>
        <source>Cap with Cosmic Overload</source>
        <translation>Limit mit Cosmic Overload</translation>
    </message>
    <message>
        <source>Effect a rank</source>
        <translation>Effekt je Rang</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>Warenkorb</translation>
    </message>
    <message>
        <source>Most ranks</source>
        <translation>Meiste Ränge</translation>
    </message>
    <message>
        <source>Consider</source>
        <translation>Erwägen</translation>
    </message>
    <message>
        <source>Your cap</source>
        <translation>Dein Limit</translation>
    </message>
    <message>
        <source>In the basket</source>
        <translation>Im Warenkorb</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Prices in gold</source>
        <translation>Preise in Gold</translation>
    </message>
    <message>
        <source>Labor in gold</source>
        <translation>Arbeitskosten in Gold</translation>
    </message>
    <message>
        <source>Total in gold</source>
        <translation>Gesamt in Gold</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>%1 would pass its cap of %2.</source>
        <translation>%1 würde die Obergrenze von %2 überschreiten.</translation>
    </message>
    <message>
        <source>Set the level and the ranks owned. Then type the price that the game shows now, and the one after a purchase.</source>
        <translation>Stelle die Stufe und deine Ränge ein. Gib dann den Preis ein, den das Spiel jetzt zeigt, und den nach einem Kauf.</translation>
    </message>
    <message>
        <source>Prices known</source>
        <translation>Bekannte Preise</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>They are not in our sources, so type them in from your game.</source>
        <translation>Sie stehen nicht in unseren Quellen. Trage sie aus deinem Spiel ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s) in the basket</source>
        <translation>
            <numerusform>%n Rang im Warenkorb</numerusform>
            <numerusform>%n Ränge im Warenkorb</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the ranks that you want into the table.</source>
        <translation>Trage die gewünschten Ränge in die Tabelle ein.</translation>
    </message>
    <message>
        <source>At most %1 gold</source>
        <translation>Höchstens %1 Gold</translation>
    </message>
    <message>
        <source>Gold that you lack</source>
        <translation>Fehlendes Gold</translation>
    </message>
    <message>
        <source>Gold left</source>
        <translation>Übriges Gold</translation>
    </message>
    <message>
        <source>You have %1 gold.</source>
        <translation>Du hast %1 Gold.</translation>
    </message>
    <message>
        <source>This is your gold after paying for the basket, labor included.</source>
        <translation>Das ist dein Gold, nachdem der Warenkorb samt Arbeit bezahlt ist.</translation>
    </message>
    <message>
        <source>Type some prices under Upgrades, then choose which to consider.</source>
        <translation>Gib unter „Upgrades“ einige Preise ein und wähle dann, welche du erwägen willst.</translation>
    </message>
    <message>
        <source>No choice among these buys more.</source>
        <translation>Keine Auswahl daraus bringt mehr.</translation>
    </message>
    <message>
        <source>%1 gold buys</source>
        <translation>Für %1 Gold gibt es</translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s)</source>
        <translation>
            <numerusform>%n Rang</numerusform>
            <numerusform>%n Ränge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n rank(s)</source>
        <translation>
            <numerusform>Mindestens %n Rang</numerusform>
            <numerusform>Mindestens %n Ränge</numerusform>
        </translation>
    </message>
    <message>
        <source>Labor depends only on the number of ranks, and no price falls. So buying the cheapest next rank each time is best.</source>
        <translation>Die Arbeitskosten hängen nur von der Zahl der Ränge ab, und kein Preis sinkt. Am besten kaufst du also immer den günstigsten nächsten Rang.</translation>
    </message>
    <message>
        <source>They cost</source>
        <translation>Sie kosten</translation>
    </message>
    <message>
        <source>Soul Shop</source>
        <translation>Soul Shop</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Souls for the next rank</source>
        <translation>Seelen für nächsten Rang</translation>
    </message>
    <message>
        <source>Souls to rank %1</source>
        <translation>Seelen bis Rang %1</translation>
    </message>
    <message>
        <source>All items to rank %1</source>
        <translation>Alle Artikel bis Rang %1</translation>
    </message>
    <message>
        <source>%1 souls</source>
        <translation>%1 Seelen</translation>
    </message>
    <message>
        <source>Cosmic Overload</source>
        <translation>Cosmic Overload</translation>
    </message>
    <message>
        <source>It opens the ranks up to %1.</source>
        <translation>Es schaltet die Ränge bis %1 frei.</translation>
    </message>
    <message>
        <source>No heading was found. It needs the column name, and others such as owned, base_price and step.</source>
        <translation>Keine Kopfzeile gefunden. Sie braucht die Spalte name und weitere wie owned, base_price und step.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>This row has more cells than the heading. Does a number or a name with %1 in it lack quotes?</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile. Fehlen Anführungszeichen um eine Zahl oder einen Namen mit %1 darin?</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Anwesen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Count these ranks as owned, and their cost as spent</source>
        <translation>Diese Ränge als gekauft und ihre Kosten als bezahlt zählen</translation>
    </message>
    <message>
        <source>The level that the game shows for your Manor: the sum of all your ranks.</source>
        <translation>Die Stufe, die das Spiel für dein Anwesen zeigt: die Summe all deiner Ränge.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message>
        <source>Add an upgrade</source>
        <translation>Upgrade hinzufügen</translation>
    </message>
    <message>
        <source>Its name, such as a class or someone at the docks.
To remove it again, clear its name in the table.</source>
        <translation>Sein Name, etwa eine Klasse oder jemand an den Docks.
Zum Entfernen lösche seinen Namen in der Tabelle.</translation>
    </message>
    <message>
        <source>Import CSV</source>
        <translation>CSV importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n upgrade(s) imported.</source>
        <translation>
            <numerusform>%n Upgrade importiert.</numerusform>
            <numerusform>%n Upgrades importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns not read: %1.</source>
        <translation>Nicht gelesene Spalten: %1.</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>The gold that you have when you enter the Manor.</source>
        <translation>Das Gold, das du beim Betreten des Anwesens hast.</translation>
    </message>
    <message>
        <source>Whether you have bought it in the Soul Shop.</source>
        <translation>Ob du es im Soul Shop gekauft hast.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Upgrades and Labor Costs in Rogue Legacy 2.</source>
        <translation>Upgrades und Arbeitskosten in Rogue Legacy 2.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>NeutralText</name>
    <message>
        <source>This split is compared with putting every point in Production.</source>
        <translation>Diese Verteilung wird damit verglichen, jeden Punkt in Produktion zu stecken.</translation>
    </message>
    <message>
        <source>Growth vs. all Production</source>
        <translation>Wachstum vs. nur Prod.</translation>
    </message>
    <message>
        <source>Cost vs. all Production</source>
        <translation>Kosten vs. nur Prod.</translation>
    </message>
    <message>
        <source>Production points</source>
        <translation>Produktionspunkte</translation>
    </message>
    <message>
        <source>Max level points</source>
        <translation>Höchststufenpunkte</translation>
    </message>
    <message>
        <source>Our copy of the wiki allows a prestige once every tier is at its cap. A later version asks for a sphere size instead; which size is not in our sources.</source>
        <translation>Laut unserem Stand des Wikis ist ein Prestige möglich, sobald jeder Rang am Limit ist. Eine spätere Fassung verlangt stattdessen eine Kugelgröße; welche, steht nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>Growth a second, maxed</source>
        <translation>Wachstum/s am Limit</translation>
    </message>
    <message>
        <source>Resources to max out</source>
        <translation>Ressourcen bis Limit</translation>
    </message>
    <message>
        <source>Points from which Max level pays</source>
        <translation>Punkte, ab denen Höchststufe lohnt</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Aufteilungen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>What resets</source>
        <translation>Was verfällt</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was passiert</translation>
    </message>
    <message>
        <source>Roadmap</source>
        <translation>Fahrplan</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Prestige</translation>
    </message>
    <message>
        <source>Time in all</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>Respec</source>
        <translation>Umverteilen</translation>
    </message>
    <message>
        <source>Respecs</source>
        <translation>Umverteilungen</translation>
    </message>
    <message>
        <source>The time to reach a size must be above 0.</source>
        <translation>Die Zeit bis zu einer Größe muss über 0 liegen.</translation>
    </message>
    <message numerus="yes">
        <source>We found the levels %1 by searching %n range(s) of levels, skipping those that cannot do better.</source>
        <translation>
            <numerusform>Für die Stufen %1 haben wir %n Stufenbereich durchsucht und ausgelassen, was nicht besser sein kann.</numerusform>
            <numerusform>Für die Stufen %1 haben wir %n Stufenbereiche durchsucht und ausgelassen, was nicht besser sein kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search proves that no plan is better.</source>
        <translation>Die Suche beweist, dass kein Plan besser ist.</translation>
    </message>
    <message>
        <source>The search proves that no plan grows the sphere faster by more than %1%.</source>
        <translation>Die Suche beweist, dass kein Plan die Kugel um mehr als %1 % schneller wachsen lässt.</translation>
    </message>
    <message>
        <source>The search proves that no plan is cheaper by more than %1%.</source>
        <translation>Die Suche beweist, dass kein Plan um mehr als %1 % günstiger ist.</translation>
    </message>
    <message>
        <source>Why this plan</source>
        <translation>Warum dieser Plan</translation>
    </message>
    <message>
        <source>Cost and growth are then worked out exactly.</source>
        <translation>Kosten und Wachstum werden danach exakt berechnet.</translation>
    </message>
    <message>
        <source>Shopping list</source>
        <translation>Einkaufsliste</translation>
    </message>
    <message>
        <source>At all caps</source>
        <translation>An allen Limits</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Im Besitz</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Up to level</source>
        <translation>Bis Stufe</translation>
    </message>
    <message>
        <source>Cost in resources</source>
        <translation>Kosten in Ressourcen</translation>
    </message>
    <message>
        <source>Growth a second, before</source>
        <translation>Wachstum/s vorher</translation>
    </message>
    <message>
        <source>Growth a second, after</source>
        <translation>Wachstum/s danach</translation>
    </message>
    <message>
        <source>Most that another plan could gain, as a fraction</source>
        <translation>Höchster möglicher Vorteil eines anderen Plans, als Anteil</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>Erreichbar</translation>
    </message>
    <message>
        <source>The target is out of reach: this is what you get with every tier at its cap.</source>
        <translation>Das Ziel ist unerreichbar: So viel bekommst du mit allen Rängen am Limit.</translation>
    </message>
    <message>
        <source>Growth a second</source>
        <translation>Wachstum/s</translation>
    </message>
    <message>
        <source>Resources spent</source>
        <translation>Ausgegebene Ressourcen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep or respec</source>
        <translation>Behalten oder umverteilen</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Resources to prestige</source>
        <translation>Ressourcen bis Prestige</translation>
    </message>
    <message>
        <source>Growth after a respec, compared with keeping your levels</source>
        <translation>Wachstum nach Umverteilen, verglichen mit Behalten</translation>
    </message>
    <message>
        <source>Cost to prestige after a respec, compared with keeping your levels</source>
        <translation>Kosten bis Prestige nach Umverteilen, verglichen mit Behalten</translation>
    </message>
    <message>
        <source>&quot;Resources to prestige&quot; is what it costs from now to raise every tier to its cap, your budget included.</source>
        <translation>„Ressourcen bis Prestige“ sind die Kosten, um ab jetzt jeden Rang ans Limit zu bringen, samt deinem Budget.</translation>
    </message>
    <message>
        <source>The planner cannot answer under rule %1: %2</source>
        <translation>Mit Regel %1 kann der Planer nicht antworten: %2</translation>
    </message>
    <message>
        <source>it needs at most 400 steps, followed by evenly spaced ones with a fixed ratio.</source>
        <translation>Er braucht höchstens 400 Sprünge, gefolgt von solchen in gleichem Abstand mit festem Verhältnis.</translation>
    </message>
    <message>
        <source>it needs a multiplier that never falls.</source>
        <translation>Er braucht einen Multiplikator, der nie fällt.</translation>
    </message>
    <message>
        <source>it needs a price that is a polynomial in the level, or geometric. Check the rules that this one calls too.</source>
        <translation>Er braucht einen Preis, der ein Polynom der Stufe oder geometrisch ist. Prüfe auch die Regeln, die diese aufruft.</translation>
    </message>
    <message>
        <source>it needs prices above 0 that it can show never to fall.</source>
        <translation>Er braucht Preise über 0, die nachweislich nie fallen.</translation>
    </message>
    <message>
        <source>it needs a rate of base * level * multiplier(level).</source>
        <translation>Er braucht eine Rate der Form base * level * multiplier(level).</translation>
    </message>
    <message>
        <source>The planner cannot answer: these prices are too steep for its arithmetic.</source>
        <translation>Der Planer kann nicht antworten: Diese Preise steigen zu steil für seine Arithmetik.</translation>
    </message>
    <message>
        <source>its steps are less regular than they appear.</source>
        <translation>Ihre Sprünge sind weniger regelmäßig, als sie scheinen.</translation>
    </message>
    <message>
        <source>The sphere grows by</source>
        <translation>Die Kugel wächst um</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sekunde</translation>
    </message>
    <message>
        <source>%1 gives %2 of that.</source>
        <translation>%1 liefert %2 davon.</translation>
    </message>
    <message>
        <source>Buy a level to start it.</source>
        <translation>Kaufe eine Stufe, damit sie wächst.</translation>
    </message>
    <message>
        <source>Next reward, if you buy nothing</source>
        <translation>Nächste Belohnung, wenn du nichts kaufst</translation>
    </message>
    <message>
        <source>All earned</source>
        <translation>Alle erhalten</translation>
    </message>
    <message>
        <source>The damage and resistance bonuses are both at their maximum.</source>
        <translation>Schadens- und Resistenzbonus sind beide am Maximum.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>%1, at sphere size %2. The time leaves out Expand.</source>
        <translation>%1, bei Kugelgröße %2. Die Zeit gilt ohne Expand.</translation>
    </message>
    <message>
        <source>Cheapest multiplier step</source>
        <translation>Günstigster Multiplikatorsprung</translation>
    </message>
    <message>
        <source>None left</source>
        <translation>Keiner mehr</translation>
    </message>
    <message>
        <source>No tier&apos;s multiplier rises again before its level cap.</source>
        <translation>Bei keinem Rang steigt der Multiplikator vor der Obergrenze noch einmal.</translation>
    </message>
    <message>
        <source>%1 resources</source>
        <translation>%1 Ressourcen</translation>
    </message>
    <message>
        <source>%1 to level %2.</source>
        <translation>%1 auf Stufe %2.</translation>
    </message>
    <message>
        <source>The Now page says what to buy.</source>
        <translation>Die Seite „Jetzt“ sagt, was du kaufen solltest.</translation>
    </message>
    <message>
        <source>Level of a tier</source>
        <translation>Stufe eines Rangs</translation>
    </message>
    <message>
        <source>Time to it</source>
        <translation>Zeit bis dahin</translation>
    </message>
    <message>
        <source>earned</source>
        <translation>erhalten</translation>
    </message>
    <message>
        <source>Times are at your present growth and leave out Expand, whose formula is not in our sources.</source>
        <translation>Die Zeiten gelten für dein jetziges Wachstum und ohne Expand, dessen Formel nicht in unseren Quellen steht.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplikator</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Share of the total</source>
        <translation>Anteil an der Summe</translation>
    </message>
    <message>
        <source>This much of your sphere&apos;s growth comes from this tier.</source>
        <translation>So viel vom Wachstum deiner Kugel kommt von diesem Rang.</translation>
    </message>
    <message>
        <source>Resources for next level</source>
        <translation>Ressourcen nächste Stufe</translation>
    </message>
    <message>
        <source>at cap</source>
        <translation>am Limit</translation>
    </message>
    <message>
        <source>Multiplier rises at</source>
        <translation>Multiplikator steigt bei</translation>
    </message>
    <message>
        <source>Resources to get there</source>
        <translation>Ressourcen bis dahin</translation>
    </message>
    <message>
        <source>Total growth a second</source>
        <translation>Gesamtwachstum pro Sekunde</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>Multiplikatoren</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Stufe</translation>
    </message>
    <message>
        <source>At high levels the multiplier rises more often than is listed here.</source>
        <translation>Auf hohen Stufen steigt der Multiplikator öfter als hier aufgeführt.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Belohnungen</translation>
    </message>
    <message>
        <source>Reward number</source>
        <translation>Belohnung Nr.</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Sphere size</source>
        <translation>Kugelgröße</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Boni</translation>
    </message>
    <message>
        <source>Bonus number</source>
        <translation>Bonus Nr.</translation>
    </message>
    <message>
        <source>Sphere size, damage</source>
        <translation>Kugelgröße für Schaden</translation>
    </message>
    <message>
        <source>Sphere size, resistance</source>
        <translation>Kugelgröße für Resistenz</translation>
    </message>
    <message>
        <source>sphere size %1</source>
        <translation>Kugelgröße %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Next reward</source>
        <translation>Nächste Belohnung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Every tier is at its cap.</source>
        <translation>Jeder Rang ist an seiner Obergrenze.</translation>
    </message>
    <message>
        <source>You wait until your income has brought in the resources that you lack.</source>
        <translation>Du wartest, bis dein Einkommen die fehlenden Ressourcen eingebracht hat.</translation>
    </message>
    <message>
        <source>To reach %1 soonest</source>
        <translation>Am schnellsten zu %1</translation>
    </message>
    <message>
        <source>Just wait</source>
        <translation>Einfach warten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It costs %1 resources.</source>
        <translation>Das kostet %1 Ressourcen.</translation>
    </message>
    <message>
        <source>Buy nothing else until then.</source>
        <translation>Kaufe bis dahin nichts anderes.</translation>
    </message>
    <message>
        <source>Also %1.</source>
        <translation>Außerdem %1.</translation>
    </message>
    <message>
        <source>Then just wait.</source>
        <translation>Danach einfach warten.</translation>
    </message>
    <message>
        <source>By budget</source>
        <translation>Nach Budget</translation>
    </message>
    <message>
        <source>Budget in resources</source>
        <translation>Budget in Ressourcen</translation>
    </message>
    <message>
        <source>Budget vs. this plan</source>
        <translation>Budget vs. dieser Plan</translation>
    </message>
    <message>
        <source>Best growth a second</source>
        <translation>Bestes Wachstum/s</translation>
    </message>
    <message>
        <source>Growth vs. this plan</source>
        <translation>Wachstum vs. dieser Plan</translation>
    </message>
    <message>
        <source>Your growth of %1 is already enough.</source>
        <translation>Dein Wachstum von %1 reicht schon.</translation>
    </message>
    <message>
        <source>The best plan</source>
        <translation>Der beste Plan</translation>
    </message>
    <message>
        <source>Buy nothing</source>
        <translation>Nichts kaufen</translation>
    </message>
    <message>
        <source>Your sphere is not growing now.</source>
        <translation>Bisher wächst deine Kugel nicht.</translation>
    </message>
    <message>
        <source>%1 times your growth now, which is %2 a second.</source>
        <translation>%1-mal dein jetziges Wachstum von %2 pro Sekunde.</translation>
    </message>
    <message>
        <source>Your growth if you spend it all now</source>
        <translation>Dein Wachstum, wenn du jetzt alles ausgibst</translation>
    </message>
    <message>
        <source>The cheapest plan costs</source>
        <translation>Der günstigste Plan kostet</translation>
    </message>
    <message>
        <source>The sphere then grows by %1.</source>
        <translation>Die Kugel wächst dann um %1.</translation>
    </message>
    <message>
        <source>No other purchase does better.</source>
        <translation>Kein anderer Kauf ist besser.</translation>
    </message>
    <message>
        <source>No other purchase does better by as much as %1%.</source>
        <translation>Kein anderer Kauf ist um %1 % oder mehr besser.</translation>
    </message>
    <message>
        <source>It costs</source>
        <translation>Er kostet</translation>
    </message>
    <message>
        <source>%1 resources are left over.</source>
        <translation>%1 Ressourcen bleiben übrig.</translation>
    </message>
    <message>
        <source>Expand is left out.</source>
        <translation>Ohne Expand.</translation>
    </message>
    <message>
        <source>The growth that you need</source>
        <translation>Das nötige Wachstum</translation>
    </message>
    <message>
        <source>%1 resources missing</source>
        <translation>%1 Ressourcen fehlen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Make the plan&apos;s levels yours, and take its cost from your resources.</source>
        <translation>Übernimmt die Stufen des Plans und zieht die Kosten von deinen Ressourcen ab.</translation>
    </message>
    <message>
        <source>spending now</source>
        <translation>jetzt ausgeben</translation>
    </message>
    <message>
        <source>The cheapest plan</source>
        <translation>Der günstigste Plan</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>You need a growth of %1 a second, but with every tier at its cap you get only %2 a second. It takes more prestige points.</source>
        <translation>Du brauchst ein Wachstum von %1 pro Sekunde, hast aber mit allen Rängen am Limit nur %2 pro Sekunde. Es sind mehr Prestigepunkte nötig.</translation>
    </message>
    <message>
        <source>When Max level beats Production</source>
        <translation>Wann Höchststufe die Produktion schlägt</translation>
    </message>
    <message numerus="yes">
        <source>From %n point(s)</source>
        <translation>
            <numerusform>Ab %n Punkt</numerusform>
            <numerusform>Ab %n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>When Max level starts to pay</source>
        <translation>Ab wann Höchststufe lohnt</translation>
    </message>
    <message>
        <source>We compared every split at every number of points. Below %1 points, none beats putting them all in Production.</source>
        <translation>Wir haben jede Aufteilung bei jeder Punktzahl verglichen. Unter %1 Punkten ist keine besser als alle in Produktion.</translation>
    </message>
    <message>
        <source>%1 in Production, %2 in Max level</source>
        <translation>%1 in Produktion, %2 in Höchststufe</translation>
    </message>
    <message>
        <source>its price</source>
        <translation>ihr Preis</translation>
    </message>
    <message>
        <source>Max level pays</source>
        <translation>Höchststufe lohnt</translation>
    </message>
    <message>
        <source>The sphere then grows by %1 a second, and maxing out every tier costs %2 resources.</source>
        <translation>Die Kugel wächst dann um %1 pro Sekunde, und alle Ränge ans Limit zu bringen, kostet %2 Ressourcen.</translation>
    </message>
    <message>
        <source>your budget</source>
        <translation>dein Budget</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>You lose your levels and most of your maximum orbs.</source>
        <translation>Du verlierst deine Stufen und den Großteil deiner maximalen Orbs.</translation>
    </message>
    <message numerus="yes">
        <source>Most experiments stop at %n prestige(s).</source>
        <translation>
            <numerusform>Die meisten Experimente enden nach %n Prestige.</numerusform>
            <numerusform>Die meisten Experimente enden nach %n Prestiges.</numerusform>
        </translation>
    </message>
    <message>
        <source>respec</source>
        <translation>umverteilen</translation>
    </message>
    <message>
        <source>Enter your income</source>
        <translation>Gib deinen Ertrag ein</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message numerus="yes">
        <source>%n respec(s)</source>
        <translation>
            <numerusform>%n Umverteilung</numerusform>
            <numerusform>%n Umverteilungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The six tiers are worked out one by one, and added up.</source>
        <translation>Die sechs Ränge werden einzeln berechnet und addiert.</translation>
    </message>
    <message>
        <source>Prestige points, both kinds together,</source>
        <translation>Die Summe beider Arten von Prestige-Punkten</translation>
    </message>
    <message numerus="yes">
        <source>%1 level %2 is above its cap, which is %3 with %n point(s) in Max level.</source>
        <translation>
            <numerusform>%1 Stufe %2 liegt über der Obergrenze, die mit %n Punkt in Höchststufe %3 beträgt.</numerusform>
            <numerusform>%1 Stufe %2 liegt über der Obergrenze, die mit %n Punkten in Höchststufe %3 beträgt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tier&apos;s own growth is multiplied by the bonus from your Production points.</source>
        <translation>Das eigene Wachstum des Rangs wird mit dem Bonus deiner Produktionspunkte multipliziert.</translation>
    </message>
    <message>
        <source>Cost of all tiers</source>
        <translation>Kosten aller Ränge</translation>
    </message>
    <message>
        <source>+%1% damage</source>
        <translation>+%1&#xa0;% Schaden</translation>
    </message>
    <message>
        <source>+%1% resistance</source>
        <translation>+%1&#xa0;% Resistenz</translation>
    </message>
    <message>
        <source>%1 at size %2.</source>
        <translation>%1 bei Größe %2.</translation>
    </message>
    <message>
        <source>%1 to level %2</source>
        <translation>%1 auf Stufe %2</translation>
    </message>
    <message>
        <source>The cheapest purchase is %1. Its price in resources is %2.</source>
        <translation>Der billigste Kauf ist %1. Sein Preis in Ressourcen ist %2.</translation>
    </message>
    <message>
        <source>That is %1 more than you have.</source>
        <translation>Das ist %1 mehr, als du hast.</translation>
    </message>
    <message>
        <source>That is out of reach at this income.</source>
        <translation>Das ist mit diesem Ertrag unerreichbar.</translation>
    </message>
    <message>
        <source>You can afford it in %1.</source>
        <translation>Du kannst es dir in %1 leisten.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Times leave out Expand, whose formula is not in our sources.</source>
        <translation>Die Zeiten lassen Expand aus, dessen Formel nicht in unseren Quellen steht.</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message>
        <source>Paste six levels</source>
        <translation>Sechs Stufen einfügen</translation>
    </message>
    <message>
        <source>After a prestige or a respec, or to paste all six levels</source>
        <translation>Nach einem Prestige oder einer Umverteilung, oder um alle sechs Stufen einzufügen</translation>
    </message>
    <message>
        <source>I prestiged, and took Max level (+5%)</source>
        <translation>Prestige gemacht, Höchststufe (+5 %) genommen</translation>
    </message>
    <message>
        <source>I prestiged, and took Production (×2)</source>
        <translation>Prestige gemacht, Produktion (×2) genommen</translation>
    </message>
    <message>
        <source>With Universal Theorem, keeping my levels</source>
        <translation>Mit Universal Theorem, Stufen bleiben</translation>
    </message>
    <message>
        <source>I respecced…</source>
        <translation>Ich habe umverteilt…</translation>
    </message>
    <message numerus="yes">
        <source>How many of your %n point(s) are now in Max level?</source>
        <translation>
            <numerusform>Steckt dein %n Punkt jetzt in Höchststufe? Gib 0 oder 1 ein.</numerusform>
            <numerusform>Wie viele deiner %n Punkte stecken jetzt in Höchststufe?</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy six levels first, Essencer to Condenser, such as 1200, 640, 500, 210, 150, 103.</source>
        <translation>Kopiere zuerst sechs Stufen, von Essencer bis Condenser, etwa 1200, 640, 500, 210, 150, 103.</translation>
    </message>
    <message>
        <source>How many times you chose Production when you prestiged the Neutral experiment.</source>
        <translation>Wie oft du beim Prestige des Neutral-Experiments Produktion gewählt hast.</translation>
    </message>
    <message>
        <source>How many times you chose Max level when you prestiged the Neutral experiment.</source>
        <translation>Wie oft du beim Prestige des Neutral-Experiments Höchststufe gewählt hast.</translation>
    </message>
    <message>
        <source>Its level in the Neutral experiment. You can paste all six at once.</source>
        <translation>Seine Stufe im neutralen Experiment. Du kannst alle sechs auf einmal einfügen.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>The resources that you have now, of the kind that the Neutral experiment takes.</source>
        <translation>Die Ressourcen, die du jetzt hast, von der Art, die das Neutral-Experiment braucht.</translation>
    </message>
    <message>
        <source>Resources a second</source>
        <translation>Ertrag pro Sekunde</translation>
    </message>
    <message>
        <source>The resources that you earn each second. 0 if you do not know.</source>
        <translation>Die Ressourcen, die du pro Sekunde verdienst. 0, wenn du es nicht weißt.</translation>
    </message>
    <message>
        <source>The size that the Neutral experiment shows for your sphere.</source>
        <translation>Die Größe, die das Neutral-Experiment für deine Kugel zeigt.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>What if lets you try other points or another budget, and leaves yours alone.</source>
        <translation>Mit „Was wäre, wenn“ probierst du andere Punkte oder ein anderes Budget, ohne deine zu ändern.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>What-if points</source>
        <translation>Probe-Punkte</translation>
    </message>
    <message>
        <source>A number of prestige points to try.</source>
        <translation>Eine Zahl von Prestigepunkten zum Ausprobieren.</translation>
    </message>
    <message>
        <source>What-if budget</source>
        <translation>Probe-Budget</translation>
    </message>
    <message>
        <source>An amount of resources to try.</source>
        <translation>Eine Menge Ressourcen zum Ausprobieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n prestige point(s)</source>
        <translation>
            <numerusform>%n Prestigepunkt</numerusform>
            <numerusform>%n Prestigepunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>These are what-if figures. You really have %1.</source>
        <translation>Das sind Probe-Zahlen. Wirklich hast du %1.</translation>
    </message>
    <message>
        <source>A size</source>
        <translation>Eine Größe</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Target sphere size</source>
        <translation>Ziel-Kugelgröße</translation>
    </message>
    <message>
        <source>The sphere size that you want to reach.</source>
        <translation>Die Kugelgröße, die du erreichen willst.</translation>
    </message>
    <message>
        <source>Prestige at size</source>
        <translation>Prestige bei Größe</translation>
    </message>
    <message>
        <source>If your game offers a prestige at a sphere size, type it here. With 0, we take it that every tier must be at its cap, as the wiki said in 2023.</source>
        <translation>Bietet dein Spiel ein Prestige bei einer Kugelgröße an, gib sie hier ein. Bei 0 nehmen wir an, dass jeder Rang am Limit sein muss, wie das Wiki 2023 sagte.</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>Planen für</translation>
    </message>
    <message>
        <source>The most growth for your resources, or the cheapest way to a rate, or to a size in time.</source>
        <translation>Das meiste Wachstum für deine Ressourcen, oder der günstigste Weg zu einem Wachstum oder zu einer Größe in einer Zeit.</translation>
    </message>
    <message>
        <source>A budget</source>
        <translation>Ein Budget</translation>
    </message>
    <message>
        <source>A rate</source>
        <translation>Eine Rate</translation>
    </message>
    <message>
        <source>A size in time</source>
        <translation>Eine Größe mit Frist</translation>
    </message>
    <message>
        <source>Target growth/second</source>
        <translation>Zielwachstum/s</translation>
    </message>
    <message>
        <source>How much you want the sphere to grow each second.</source>
        <translation>Um wie viel die Kugel pro Sekunde wachsen soll.</translation>
    </message>
    <message>
        <source>Within hours</source>
        <translation>Frist in Stunden</translation>
    </message>
    <message>
        <source>How long you are willing to wait for that size.</source>
        <translation>Wie lange du auf diese Größe warten willst.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>What to buy next, and when.</source>
        <translation>Was du als Nächstes kaufst, und wann.</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>One purchase</source>
        <translation>Ein Kauf</translation>
    </message>
    <message>
        <source>Fastest by points</source>
        <translation>Nach Punkten</translation>
    </message>
    <message>
        <source>your largest sphere</source>
        <translation>deine größte Kugel</translation>
    </message>
    <message>
        <source>I prestiged</source>
        <translation>Prestige gemacht</translation>
    </message>
    <message>
        <source>Count one prestige. Your levels and your sphere go back to 0.</source>
        <translation>Zählt ein Prestige. Deine Stufen und deine Kugel gehen auf 0 zurück.</translation>
    </message>
    <message>
        <source>I respecced</source>
        <translation>Umverteilt</translation>
    </message>
    <message>
        <source>Move your points. Your levels and your sphere go back to 0.</source>
        <translation>Verschiebt deine Punkte. Deine Stufen und deine Kugel gehen auf 0 zurück.</translation>
    </message>
    <message>
        <source>Count this as done. Your resources and sphere size move on to that moment.</source>
        <translation>Zählt dies als erledigt. Ressourcen und Kugelgröße rücken auf diesen Zeitpunkt vor.</translation>
    </message>
    <message>
        <source>To reach %1 soonest, if a prestige needs every tier at its cap</source>
        <translation>Am schnellsten zu %1, falls ein Prestige jeden Rang auf Höchststufe braucht</translation>
    </message>
    <message>
        <source>To reach %1 soonest, with a prestige at size %2</source>
        <translation>Am schnellsten zu %1, mit einem Prestige bei Größe %2</translation>
    </message>
    <message>
        <source>more than a lifetime</source>
        <translation>länger als ein Leben</translation>
    </message>
    <message>
        <source>This plan takes %1.</source>
        <translation>Dieser Plan dauert %1.</translation>
    </message>
    <message>
        <source>Without a respec it takes %1.</source>
        <translation>Ohne Umverteilen dauert es %1.</translation>
    </message>
    <message>
        <source>Without a prestige it takes %1.</source>
        <translation>Ohne Prestige dauert es %1.</translation>
    </message>
    <message>
        <source>If you buy nothing it takes %1.</source>
        <translation>Wenn du nichts kaufst, dauert es %1.</translation>
    </message>
    <message>
        <source>Nothing that you could do gets you there sooner.</source>
        <translation>Nichts, was du tun könntest, bringt dich früher ans Ziel.</translation>
    </message>
    <message>
        <source>Your rewards</source>
        <translation>Deine Belohnungen</translation>
    </message>
    <message>
        <source>You are finished</source>
        <translation>Du bist fertig</translation>
    </message>
    <message>
        <source>You have every reward. No purchase, prestige or respec earns you anything more.</source>
        <translation>Du hast jede Belohnung. Kein Kauf, Prestige oder Umverteilen bringt dir noch etwas.</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Dein Ziel</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <translation>Erreicht: %1</translation>
    </message>
    <message>
        <source>Choose another goal, or let us aim at the furthest reward.</source>
        <translation>Wähle ein anderes Ziel, oder lass uns die weiteste Belohnung anpeilen.</translation>
    </message>
    <message>
        <source>Raise your income first</source>
        <translation>Erhöhe erst deinen Ertrag</translation>
    </message>
    <message>
        <source>With the income that you have, no plan gets there in a lifetime.</source>
        <translation>Mit deinem Ertrag kommt kein Plan in einem Leben dorthin.</translation>
    </message>
    <message>
        <source>Choose a lower goal</source>
        <translation>Wähle ein niedrigeres Ziel</translation>
    </message>
    <message>
        <source>Allow prestiges first</source>
        <translation>Erlaube erst Prestiges</translation>
    </message>
    <message>
        <source>You have ruled them out for this plan.</source>
        <translation>Du hast sie für diesen Plan ausgeschlossen.</translation>
    </message>
    <message>
        <source>Aim at one prestige at a time</source>
        <translation>Plane ein Prestige nach dem anderen</translation>
    </message>
    <message>
        <source>We cannot know what size the prestige after this one will need.</source>
        <translation>Wir wissen nicht, welche Größe das übernächste Prestige brauchen wird.</translation>
    </message>
    <message>
        <source>The resources that you have are not enough.</source>
        <translation>Deine Ressourcen reichen nicht.</translation>
    </message>
    <message>
        <source>Enter your income, and we can plan further ahead.</source>
        <translation>Gib deinen Ertrag ein, dann können wir weiter vorausplanen.</translation>
    </message>
    <message>
        <source>The next prestige costs you %1 resources.</source>
        <translation>Das nächste Prestige kostet dich %1 Ressourcen.</translation>
    </message>
    <message>
        <source>Any level that you buy before then counts towards it.</source>
        <translation>Jede Stufe, die du vorher kaufst, zählt dazu.</translation>
    </message>
    <message>
        <source>You should be there by now</source>
        <translation>Du solltest inzwischen am Ziel sein</translation>
    </message>
    <message>
        <source>Press Done to go on to your next goal.</source>
        <translation>Drücke „Erledigt“, um zum nächsten Ziel weiterzugehen.</translation>
    </message>
    <message>
        <source>Aim at the furthest reward</source>
        <translation>Weiteste Belohnung anpeilen</translation>
    </message>
    <message>
        <source>My game asks for a size</source>
        <translation>Mein Spiel verlangt eine Größe</translation>
    </message>
    <message>
        <source>The caps are what the wiki said in 2023. A later page asks for a sphere size instead. If your game does, type that size.</source>
        <translation>Die Höchststufen nannte das Wiki 2023. Eine spätere Seite verlangt stattdessen eine Kugelgröße. Wenn dein Spiel das tut, gib diese Größe ein.</translation>
    </message>
    <message>
        <source>You have reached your last goal, %1.</source>
        <translation>Dein letztes Ziel, %1, hast du erreicht.</translation>
    </message>
    <message>
        <source>This is the furthest reward within %1 hours.</source>
        <translation>Das ist die weiteste Belohnung in %1 Stunden.</translation>
    </message>
    <message>
        <source>It needs sphere size %1.</source>
        <translation>Sie braucht Kugelgröße %1.</translation>
    </message>
    <message numerus="yes">
        <source>You earn %n reward(s) in all.</source>
        <translation>
            <numerusform>Du bekommst insgesamt %n Belohnung.</numerusform>
            <numerusform>Du bekommst insgesamt %n Belohnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prestiges and respecs on the way</source>
        <translation>Prestige und Umverteilen unterwegs</translation>
    </message>
    <message numerus="yes">
        <source>%n prestige(s)</source>
        <translation>
            <numerusform>%n Prestige</numerusform>
            <numerusform>%n Prestiges</numerusform>
        </translation>
    </message>
    <message>
        <source>You end with %1.</source>
        <translation>Am Ende hast du %1.</translation>
    </message>
    <message>
        <source>Neither gets you to %1 sooner.</source>
        <translation>Keines von beiden bringt dich früher zu %1.</translation>
    </message>
    <message>
        <source>If you want one anyway, you can prestige now.</source>
        <translation>Wenn du trotzdem willst, ist ein Prestige jetzt möglich.</translation>
    </message>
    <message>
        <source>If you aim at a prestige instead, it can come in %1.</source>
        <translation>Wenn du stattdessen ein Prestige anpeilst, ist es in %1 möglich.</translation>
    </message>
    <message>
        <source>Aim at a prestige</source>
        <translation>Prestige anpeilen</translation>
    </message>
    <message>
        <source>If you bought nothing, you should have %1 resources and sphere size %2 by now.</source>
        <translation>Wenn du nichts gekauft hast, solltest du jetzt %1 Ressourcen und Kugelgröße %2 haben.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n more reward(s).</source>
        <translation>
            <numerusform>Das ist %n Belohnung mehr.</numerusform>
            <numerusform>Das sind %n Belohnungen mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you gave your figures</source>
        <translation>Seit du deine Werte eingegeben hast</translation>
    </message>
    <message>
        <source>It has been %1</source>
        <translation>Vergangen: %1</translation>
    </message>
    <message>
        <source>Use these figures</source>
        <translation>Werte übernehmen</translation>
    </message>
    <message>
        <source>Type my own</source>
        <translation>Selbst eingeben</translation>
    </message>
    <message>
        <source>In %1 (%2)</source>
        <translation>In %1 (%2)</translation>
    </message>
    <message>
        <source>This is the price of all the levels that you buy here, and of any fee. Every prestige point raises all prices.</source>
        <translation>Das ist der Preis aller Stufen, die du hier kaufst, samt einer etwaigen Gebühr. Jeder Prestigepunkt erhöht alle Preise.</translation>
    </message>
    <message>
        <source>You wait until the sphere has the size that you entered.</source>
        <translation>Du wartest, bis die Kugel die eingegebene Größe hat.</translation>
    </message>
    <message>
        <source>You can take this step as soon as those before it are done.</source>
        <translation>Diesen Schritt kannst du machen, sobald die vorigen erledigt sind.</translation>
    </message>
    <message>
        <source>After the steps before it you have %1 resources, and this one costs %2. It is due when you next look in after your income has made up the difference.</source>
        <translation>Nach den vorigen Schritten hast du %1 Ressourcen, und dieser kostet %2. Er ist fällig, sobald dein Ertrag den Rest eingebracht hat und du ins Spiel schaust.</translation>
    </message>
    <message>
        <source>Seconds until you can afford this step</source>
        <translation>Sekunden, bis du dir diesen Schritt leisten kannst</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Time to the goal</source>
        <translation>Zeit bis zum Ziel</translation>
    </message>
    <message>
        <source>No plan is quicker than</source>
        <translation>Kein Plan ist schneller als</translation>
    </message>
    <message>
        <source>Prestiges</source>
        <translation>Prestiges</translation>
    </message>
    <message>
        <source>Time into the plan</source>
        <translation>Zeit seit Planbeginn</translation>
    </message>
    <message>
        <source>By prestige</source>
        <translation>Nach Prestige</translation>
    </message>
    <message>
        <source>Growth a second, at best</source>
        <translation>Höchstes Wachstum pro Sekunde</translation>
    </message>
    <message>
        <source>A row lasts until its prestige is done, and the last one until you reach the goal.</source>
        <translation>Eine Zeile dauert, bis ihr Prestige erledigt ist, und die letzte bis zum Ziel.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Resources spent in all</source>
        <translation>Insgesamt ausgegebene Ressourcen</translation>
    </message>
    <message>
        <source>Respec to %1</source>
        <translation>Umverteilen auf %1</translation>
    </message>
    <message>
        <source>Max level</source>
        <translation>Höchststufe</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Prestige into %1</source>
        <translation>Prestige in %1</translation>
    </message>
    <message>
        <source>Max everything and prestige into %1</source>
        <translation>Alles ausbauen und Prestige in %1</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1, %2-mal</translation>
    </message>
    <message>
        <source>We searched the purchases, prestiges and respecs that you could make, and kept those that bring the goal soonest in few steps.</source>
        <translation>Wir haben die möglichen Käufe, Prestiges und Umverteilungen durchsucht und die behalten, die das Ziel in wenigen Schritten am schnellsten erreichen.</translation>
    </message>
    <message>
        <source>No plan can save more than %1 of this time, since no sphere grows faster than under the best purchase for all the resources received so far.</source>
        <translation>Kein Plan kann mehr als %1 dieser Zeit sparen, denn keine Kugel wächst schneller als mit dem besten Kauf für alle bis dahin erhaltenen Ressourcen.</translation>
    </message>
    <message>
        <source>How the plan is found</source>
        <translation>Wie der Plan gefunden wird</translation>
    </message>
    <message>
        <source>Does this delay your goal, %1?</source>
        <translation>Verzögert das dein Ziel, %1?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>The plan on the Now page takes %1.</source>
        <translation>Der Plan auf der Seite „Jetzt“ dauert %1.</translation>
    </message>
    <message>
        <source>Yes, it is then out of reach</source>
        <translation>Ja, es ist dann außer Reichweite</translation>
    </message>
    <message>
        <source>Yes, by %1</source>
        <translation>Ja, um %1</translation>
    </message>
    <message>
        <source>Putting every point in Production is fastest up to %1 points.</source>
        <translation>Bis %1 Punkte ist es am schnellsten, jeden Punkt in Produktion zu stecken.</translation>
    </message>
    <message>
        <source>With %1 you get %2 times the growth, but maxing out costs %3 times as much.</source>
        <translation>Mit %1 bekommst du das %2-fache Wachstum, aber der volle Ausbau kostet das %3-Fache.</translation>
    </message>
    <message>
        <source>That is %1 times the growth of all in Production, at %2 times the cost.</source>
        <translation>Gegenüber allem in Produktion ist das das %1-fache Wachstum zu den %2-fachen Kosten.</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>am schnellsten</translation>
    </message>
    <message numerus="yes">
        <source>Fastest split of %n point(s), spending %1 resources from level 0</source>
        <translation>
            <numerusform>Schnellste Aufteilung von %n Punkt, mit %1 Ressourcen ab Stufe 0</numerusform>
            <numerusform>Schnellste Aufteilung von %n Punkten, mit %1 Ressourcen ab Stufe 0</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest split of %n point(s), with every tier maxed out</source>
        <translation>
            <numerusform>Schnellste Aufteilung von %n Punkt, wenn jeder Rang voll ausgebaut ist</numerusform>
            <numerusform>Schnellste Aufteilung von %n Punkten, wenn jeder Rang voll ausgebaut ist</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest sphere so far</source>
        <translation>Bisher größte Kugel</translation>
    </message>
    <message>
        <source>The largest size that your sphere had before a prestige or a respec. The rewards up to it stay yours.</source>
        <translation>Die größte Größe deiner Kugel vor einem Prestige oder Umverteilen. Die Belohnungen bis dahin bleiben dir.</translation>
    </message>
    <message>
        <source>Furthest reward</source>
        <translation>Weiteste Belohnung</translation>
    </message>
    <message>
        <source>What the plan reaches as soon as it can.</source>
        <translation>Was der Plan so schnell wie möglich erreicht.</translation>
    </message>
    <message>
        <source>The goal is the furthest reward that you can have in this time.</source>
        <translation>Das Ziel ist die weiteste Belohnung, die du in dieser Zeit bekommen kannst.</translation>
    </message>
    <message>
        <source>Target points</source>
        <translation>Zielpunkte</translation>
    </message>
    <message>
        <source>How many prestige points you want to have in all.</source>
        <translation>Wie viele Prestigepunkte du insgesamt haben willst.</translation>
    </message>
    <message>
        <source>The plan may</source>
        <translation>Der Plan darf</translation>
    </message>
    <message>
        <source>A prestige or a respec also costs you most of your maximum orbs. If you want to keep those, rule it out here.</source>
        <translation>Ein Prestige oder Umverteilen kostet dich auch die meisten deiner maximalen Orbs. Wenn du sie behalten willst, schließe es hier aus.</translation>
    </message>
    <message>
        <source>Prestige and respec</source>
        <translation>Prestige und Umverteilen</translation>
    </message>
    <message>
        <source>Prestige only</source>
        <translation>Nur Prestige</translation>
    </message>
    <message>
        <source>Only buy</source>
        <translation>Nur kaufen</translation>
    </message>
    <message>
        <source>Hours between visits</source>
        <translation>Stunden zwischen Besuchen</translation>
    </message>
    <message>
        <source>If you look in on the game only every 8 hours, type 8, and every step falls on such a visit. With 0, you come whenever a step is due.</source>
        <translation>Wenn du nur alle 8 Stunden ins Spiel schaust, gib 8 ein, und jeder Schritt fällt auf so einen Besuch. Bei 0 kommst du, wann immer ein Schritt fällig ist.</translation>
    </message>
    <message>
        <source>Notify me</source>
        <translation>Benachrichtigen</translation>
    </message>
    <message>
        <source>Shows a desktop notification when the next step is due, as long as Tower Companion is open.</source>
        <translation>Zeigt eine Benachrichtigung, wenn der nächste Schritt fällig ist, solange Tower Companion geöffnet ist.</translation>
    </message>
    <message>
        <source>Whether each split has every tier at its cap, or the best levels that the resources buy from level 0.</source>
        <translation>Ob jede Aufteilung jeden Rang auf Höchststufe hat oder die besten Stufen, die die Ressourcen ab Stufe 0 kaufen.</translation>
    </message>
    <message>
        <source>Maxed out</source>
        <translation>Voll ausgebaut</translation>
    </message>
    <message>
        <source>Within the budget</source>
        <translation>Im Budget</translation>
    </message>
    <message>
        <source>When to prestige or respec, and how to split your points.</source>
        <translation>Wann Prestige, wann umverteilen, und wie du die Punkte aufteilst.</translation>
    </message>
    <message>
        <source>Neutral: your next step is due</source>
        <translation>Neutral: Dein nächster Schritt ist fällig</translation>
    </message>
    <message>
        <source>Record the respec</source>
        <translation>Umverteilen eintragen</translation>
    </message>
    <message>
        <source>I prestiged or respecced</source>
        <translation>Prestige oder Umverteilen eintragen</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Rooms along each side of the world</source>
        <translation>Räume je Seite der Welt</translation>
    </message>
    <message>
        <source>The world is a square of rooms.</source>
        <translation>Die Welt ist ein Quadrat aus Räumen.</translation>
    </message>
    <message>
        <source>Coordinate of the start room</source>
        <translation>Koordinate des Startraums</translation>
    </message>
    <message>
        <source>The same on both axes. Distance is the number of rooms from there, across plus down.</source>
        <translation>Auf beiden Achsen gleich. Die Distanz ist die Zahl der Räume von dort, waagerecht plus senkrecht.</translation>
    </message>
    <message>
        <source>Greatest distance</source>
        <translation>Größte Distanz</translation>
    </message>
    <message>
        <source>From the start room to the furthest corner.</source>
        <translation>Vom Startraum bis zur fernsten Ecke.</translation>
    </message>
    <message>
        <source>The start room is empty</source>
        <translation>Der Startraum ist leer</translation>
    </message>
    <message>
        <source>The start room has no enemies, whatever the formulas give for distance 0.</source>
        <translation>Im Startraum gibt es keine Gegner, egal was die Formeln für Distanz 0 ergeben.</translation>
    </message>
    <message>
        <source>Enemies in a room</source>
        <translation>Gegner in einem Raum</translation>
    </message>
    <message>
        <source>Halves round to the even number.</source>
        <translation>Halbe Werte werden zur geraden Zahl gerundet.</translation>
    </message>
    <message>
        <source>Enemy health</source>
        <translation>Gegnerleben</translation>
    </message>
    <message>
        <source>Halves round to the even number, so 10.5 becomes 10.</source>
        <translation>Halbe Werte werden zur geraden Zahl gerundet, aus 10,5 wird also 10.</translation>
    </message>
    <message>
        <source>Enemy armor</source>
        <translation>Gegnerrüstung</translation>
    </message>
    <message>
        <source>Enemy attack</source>
        <translation>Gegnerangriff</translation>
    </message>
    <message>
        <source>Rounded up, and never above 99.</source>
        <translation>Aufgerundet und nie über 99.</translation>
    </message>
    <message>
        <source>Elite attack</source>
        <translation>Elite-Angriff</translation>
    </message>
    <message>
        <source>Highest hearts, sword, armor, keys and bombs</source>
        <translation>Höchstwert für Herzen, Schwert, Rüstung, Schlüssel und Bomben</translation>
    </message>
    <message>
        <source>Pickups and cheats beyond it are lost.</source>
        <translation>Funde und Cheats darüber hinaus verfallen.</translation>
    </message>
    <message>
        <source>Sword with the Voidforged Impaler</source>
        <translation>Schwert mit dem Voidforged Impaler</translation>
    </message>
    <message>
        <source>Damage of one hit</source>
        <translation>Schaden eines Treffers</translation>
    </message>
    <message>
        <source>The same for your hits and for theirs.</source>
        <translation>Gilt für deine Treffer wie für die der Gegner.</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Treffer zum Töten</translation>
    </message>
    <message>
        <source>Hearts lost in a room</source>
        <translation>Verlorene Herzen je Raum</translation>
    </message>
    <message>
        <source>Order of a turn</source>
        <translation>Ablauf eines Zugs</translation>
    </message>
    <message>
        <source>You act, then bombs count down, then enemies act. Enemies also act once as you enter a room.</source>
        <translation>Du handelst, dann ticken die Bomben, dann handeln die Gegner. Sie handeln auch einmal, wenn du einen Raum betrittst.</translation>
    </message>
    <message>
        <source>An enemy moves or attacks</source>
        <translation>Ein Gegner zieht oder greift an</translation>
    </message>
    <message>
        <source>In its step an enemy attacks if it is next to you and moves otherwise, never both.</source>
        <translation>Ist ein Gegner dran, greift er an, wenn er neben dir steht, und zieht sonst, nie beides.</translation>
    </message>
    <message>
        <source>Tiles along each side of a room</source>
        <translation>Felder je Seite eines Raums</translation>
    </message>
    <message>
        <source>With a door in the middle of each wall.</source>
        <translation>Mit einer Tür in der Mitte jeder Wand.</translation>
    </message>
    <message>
        <source>Least distance from a door to a new enemy</source>
        <translation>Mindestdistanz von einer Tür zu einem neuen Gegner</translation>
    </message>
    <message>
        <source>Counted in tiles across plus down, through walls.</source>
        <translation>In Feldern gezählt, waagerecht plus senkrecht, durch Wände hindurch.</translation>
    </message>
    <message>
        <source>Turns until a bomb explodes</source>
        <translation>Züge, bis eine Bombe explodiert</translation>
    </message>
    <message>
        <source>Players report that the turn in which it is placed does not count.</source>
        <translation>Laut Spielern zählt der Zug nicht mit, in dem sie gelegt wird.</translation>
    </message>
    <message>
        <source>Blast on the bomb&apos;s tile</source>
        <translation>Explosion auf dem Feld der Bombe</translation>
    </message>
    <message>
        <source>Armor does not reduce it.</source>
        <translation>Rüstung verringert sie nicht.</translation>
    </message>
    <message>
        <source>Blast on the four neighbouring tiles</source>
        <translation>Explosion auf den vier Nachbarfeldern</translation>
    </message>
    <message>
        <source>Hearts in a new game</source>
        <translation>Herzen im neuen Spiel</translation>
    </message>
    <message>
        <source>Before cheats.</source>
        <translation>Ohne Cheats.</translation>
    </message>
    <message>
        <source>Sword in a new game</source>
        <translation>Schwert im neuen Spiel</translation>
    </message>
    <message>
        <source>Before any is found.</source>
        <translation>Bevor eines gefunden wird.</translation>
    </message>
    <message>
        <source>Prices are not rounded</source>
        <translation>Preise werden nicht gerundet</translation>
    </message>
    <message>
        <source>We keep cheat prices exact, and round them only to show them.</source>
        <translation>Wir rechnen mit exakten Cheat-Preisen und runden sie nur zur Anzeige.</translation>
    </message>
    <message>
        <source>A limit counts purchases</source>
        <translation>Ein Limit zählt Käufe</translation>
    </message>
    <message>
        <source>The limit of a cheat is the number of levels that can be bought, not the stat that they add up to.</source>
        <translation>Das Limit eines Cheats ist die Zahl der kaufbaren Stufen, nicht der Wert, den sie zusammen ergeben.</translation>
    </message>
    <message>
        <source>Price of the Hearts cheat</source>
        <translation>Preis des Herzen-Cheats</translation>
    </message>
    <message>
        <source>In tokens, with lvl levels already owned.</source>
        <translation>In Marken, wenn du schon lvl Stufen besitzt.</translation>
    </message>
    <message>
        <source>Levels of the Hearts cheat</source>
        <translation>Stufen des Herzen-Cheats</translation>
    </message>
    <message>
        <source>Gain from a level of the Hearts cheat</source>
        <translation>Zuwachs je Stufe des Herzen-Cheats</translation>
    </message>
    <message>
        <source>Price of the Armor cheat</source>
        <translation>Preis des Rüstungs-Cheats</translation>
    </message>
    <message>
        <source>Levels of the Armor cheat</source>
        <translation>Stufen des Rüstungs-Cheats</translation>
    </message>
    <message>
        <source>Gain from a level of the Armor cheat</source>
        <translation>Zuwachs je Stufe des Rüstungs-Cheats</translation>
    </message>
    <message>
        <source>Price of the Key cheat</source>
        <translation>Preis des Schlüssel-Cheats</translation>
    </message>
    <message>
        <source>Levels of the Key cheat</source>
        <translation>Stufen des Schlüssel-Cheats</translation>
    </message>
    <message>
        <source>Gain from a level of the Key cheat</source>
        <translation>Zuwachs je Stufe des Schlüssel-Cheats</translation>
    </message>
    <message>
        <source>Price of the Bombs cheat</source>
        <translation>Preis des Bomben-Cheats</translation>
    </message>
    <message>
        <source>Levels of the Bombs cheat</source>
        <translation>Stufen des Bomben-Cheats</translation>
    </message>
    <message>
        <source>Gain from a level of the Bombs cheat</source>
        <translation>Zuwachs je Stufe des Bomben-Cheats</translation>
    </message>
    <message>
        <source>Price of the Loot Table</source>
        <translation>Preis der Beutetabelle</translation>
    </message>
    <message>
        <source>In tokens.</source>
        <translation>In Marken.</translation>
    </message>
    <message>
        <source>Levels of the Loot Table</source>
        <translation>Stufen der Beutetabelle</translation>
    </message>
    <message>
        <source>Best gear by distance</source>
        <translation>Beste Ausrüstung nach Distanz</translation>
    </message>
    <message>
        <source>The wiki gives the sword, and marks armor 40 as doubtful; players confirm it.</source>
        <translation>Das Wiki nennt das Schwert und markiert Rüstung 40 als fraglich; Spieler bestätigen sie.</translation>
    </message>
    <message>
        <source>The most that can be found from each distance on.</source>
        <translation>Das Beste, was ab der jeweiligen Distanz zu finden ist.</translation>
    </message>
    <message>
        <source>Gear caps leave cheats out</source>
        <translation>Ausrüstungslimits gelten ohne Cheats</translation>
    </message>
    <message>
        <source>A cap counts the gear that you find, not armor bought as a cheat.</source>
        <translation>Eine Obergrenze zählt gefundene Ausrüstung, nicht als Cheat gekaufte Rüstung.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Shows the way to the start room</source>
        <translation>Zeigt den Weg zum Startraum</translation>
    </message>
    <message>
        <source>Boots</source>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>Less waiting between actions</source>
        <translation>Weniger Warten zwischen Aktionen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Shows the eight rooms around you</source>
        <translation>Zeigt die acht Räume um dich herum</translation>
    </message>
    <message>
        <source>First Golden Heart</source>
        <translation>Erstes Goldenes Herz</translation>
    </message>
    <message>
        <source>One more heart from every chest</source>
        <translation>Ein Herz mehr aus jeder Truhe</translation>
    </message>
    <message>
        <source>EOD Armor</source>
        <translation>EOD-Rüstung</translation>
    </message>
    <message>
        <source>Your bombs cannot hurt you</source>
        <translation>Deine Bomben verletzen dich nicht</translation>
    </message>
    <message>
        <source>Second Golden Heart</source>
        <translation>Zweites Goldenes Herz</translation>
    </message>
    <message>
        <source>Third Golden Heart</source>
        <translation>Drittes Goldenes Herz</translation>
    </message>
    <message>
        <source>Ultra Key</source>
        <translation>Ultra-Schlüssel</translation>
    </message>
    <message>
        <source>Opens every gate; dropped by enemies</source>
        <translation>Öffnet jedes Tor; Beute von Gegnern</translation>
    </message>
    <message>
        <source>The wiki lists the items; the distances are from players.</source>
        <translation>Das Wiki nennt die Gegenstände; die Distanzen stammen von Spielern.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Belohnungen</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Resources, of each color</source>
        <translation>Ressourcen, je Farbe</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Players report bombs only from distance 3. The limit is how many you can carry.</source>
        <translation>Spieler melden Bomben erst ab Distanz 3. Das Limit gibt an, wie viele du tragen kannst.</translation>
    </message>
    <message>
        <source>Skill points</source>
        <translation>Skillpunkte</translation>
    </message>
    <message>
        <source>They come 200 at a time.</source>
        <translation>Es gibt jeweils 200 auf einmal.</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Edelsteine</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>Not From This World</source>
        <translation>Not From This World</translation>
    </message>
    <message>
        <source>It&apos;s Dangerous To Go Alone</source>
        <translation>It&apos;s Dangerous To Go Alone</translation>
    </message>
    <message>
        <source>The Mighty Five</source>
        <translation>The Mighty Five</translation>
    </message>
    <message>
        <source>All of the category but Boss 5.</source>
        <translation>Die ganze Kategorie außer Boss 5.</translation>
    </message>
    <message>
        <source>Boss 5</source>
        <translation>Boss 5</translation>
    </message>
    <message>
        <source>The least distance at which each drops, and how many can be won in all.</source>
        <translation>Ab welcher Distanz es sie jeweils gibt und wie viele insgesamt zu gewinnen sind.</translation>
    </message>
    <message>
        <source>Skill points in one drop</source>
        <translation>Skillpunkte je Fund</translation>
    </message>
    <message>
        <source>Distance of the last skill points</source>
        <translation>Distanz der letzten Skillpunkte</translation>
    </message>
    <message>
        <source>Chance of a chest in a dead end, in percent</source>
        <translation>Chance auf eine Truhe in einer Sackgasse, in Prozent</translation>
    </message>
    <message>
        <source>Chance that a chest is blocked, in percent</source>
        <translation>Chance, dass eine Truhe versperrt ist, in Prozent</translation>
    </message>
    <message>
        <source>Share of blocked chests behind a gate, in percent</source>
        <translation>Anteil versperrter Truhen hinter einem Tor, in Prozent</translation>
    </message>
    <message>
        <source>Where enemies spawn</source>
        <translation>Wo Gegner erscheinen</translation>
    </message>
    <message>
        <source>Never on a chest, and in the same places each time that you enter.</source>
        <translation>Nie auf einer Truhe und bei jedem Betreten an denselben Stellen.</translation>
    </message>
    <message>
        <source>What a room remembers</source>
        <translation>Was sich ein Raum merkt</translation>
    </message>
    <message>
        <source>Opened chests, gates and broken rocks stay so, and can be walked over. Bombs left behind vanish. A room is cleared once its chests are open and its enemies have been beaten.</source>
        <translation>Geöffnete Truhen und Tore sowie gesprengte Felsen bleiben so und sind begehbar. Zurückgelassene Bomben verschwinden. Ein Raum ist geräumt, sobald seine Truhen offen und seine Gegner besiegt sind.</translation>
    </message>
    <message>
        <source>The rim of the world</source>
        <translation>Der Rand der Welt</translation>
    </message>
    <message>
        <source>Doors on the rim lead nowhere.</source>
        <translation>Türen am Rand führen nirgendwohin.</translation>
    </message>
    <message>
        <source>What takes no turn</source>
        <translation>Was keinen Zug kostet</translation>
    </message>
    <message>
        <source>Walking into a wall, a rock or a gate without a key, and placing a bomb that you lack or where one lies.</source>
        <translation>Gegen eine Wand, einen Fels oder ohne Schlüssel gegen ein Tor laufen, und eine Bombe legen, wenn du keine hast oder dort schon eine liegt.</translation>
    </message>
    <message>
        <source>Opening a chest</source>
        <translation>Eine Truhe öffnen</translation>
    </message>
    <message>
        <source>Walking into a chest opens it, and you stay where you are.</source>
        <translation>Läufst du gegen eine Truhe, öffnet sie sich, und du bleibst stehen.</translation>
    </message>
    <message>
        <source>Equally short paths</source>
        <translation>Gleich kurze Wege</translation>
    </message>
    <message>
        <source>An enemy prefers up, then left, down and right. Generated mazes have only one path.</source>
        <translation>Ein Gegner bevorzugt oben, dann links, unten und rechts. Erzeugte Labyrinthe haben nur einen Weg.</translation>
    </message>
    <message>
        <source>What death takes</source>
        <translation>Was der Tod dir nimmt</translation>
    </message>
    <message>
        <source>The world and all that was found in it. Cheats, tokens, cards and one-time rewards stay. Cheats count from the next new game.</source>
        <translation>Die Welt und alles, was darin gefunden wurde. Cheats, Marken, Karten und einmalige Belohnungen bleiben. Cheats gelten ab dem nächsten neuen Spiel.</translation>
    </message>
    <message>
        <source>Milliseconds between repeats of a held key</source>
        <translation>Millisekunden zwischen Wiederholungen einer gehaltenen Taste</translation>
    </message>
    <message>
        <source>What a chest holds</source>
        <translation>Was eine Truhe enthält</translation>
    </message>
    <message>
        <source>One draw by weight among the kinds that can drop there, then an amount from least to most. Luck multiplies the weights marked lucky. Past the last known gear cap, that cap holds. A free chest at distance 1 always holds the second sword.</source>
        <translation>Eine gewichtete Ziehung unter den dort möglichen Arten, dann eine Menge zwischen Minimum und Maximum. Glück multipliziert die mit „lucky“ markierten Gewichte. Jenseits der letzten bekannten Ausrüstungsobergrenze gilt diese weiter. Eine freie Truhe bei Distanz 1 enthält immer das zweite Schwert.</translation>
    </message>
    <message>
        <source>Factor on tokens by distance</source>
        <translation>Faktor auf Marken nach Distanz</translation>
    </message>
    <message>
        <source>Chance that an enemy drops a key, in percent</source>
        <translation>Chance, dass ein Gegner einen Schlüssel fallen lässt, in Prozent</translation>
    </message>
    <message>
        <source>Chance that an enemy drops the Ultra Key, in percent</source>
        <translation>Chance, dass ein Gegner den Ultra-Schlüssel fallen lässt, in Prozent</translation>
    </message>
    <message>
        <source>Distance of each drop of skill points</source>
        <translation>Distanz jedes Skillpunkte-Funds</translation>
    </message>
    <message>
        <source>Hearts from a chest for each Golden Heart</source>
        <translation>Herzen aus einer Truhe je Goldenem Herz</translation>
    </message>
    <message>
        <source>Luck under Determination</source>
        <translation>Glück mit Determination</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Gambler&apos;s Luck</source>
        <translation>Gambler&apos;s Luck</translation>
    </message>
    <message>
        <source>Unique rewards are likelier</source>
        <translation>Einzigartige Belohnungen sind wahrscheinlicher</translation>
    </message>
    <message>
        <source>Foretelling</source>
        <translation>Foretelling</translation>
    </message>
    <message>
        <source>Luck counts for more in every game</source>
        <translation>Glück zählt in jedem Spiel mehr</translation>
    </message>
    <message>
        <source>Determination</source>
        <translation>Determination</translation>
    </message>
    <message>
        <source>Luck in Adventure grows with distance and cleared rooms</source>
        <translation>Glück in Adventure wächst mit Distanz und geräumten Räumen</translation>
    </message>
    <message>
        <source>Extended Possibilities</source>
        <translation>Extended Possibilities</translation>
    </message>
    <message>
        <source>Jumble&apos;s top and bottom rows pay too</source>
        <translation>In Jumble zahlen auch die oberste und unterste Reihe</translation>
    </message>
    <message>
        <source>Fate Forging</source>
        <translation>Fate Forging</translation>
    </message>
    <message>
        <source>You can refresh the Lucky Wheel&apos;s rewards</source>
        <translation>Du kannst die Belohnungen des Lucky Wheel erneuern</translation>
    </message>
    <message>
        <source>High Stakes</source>
        <translation>High Stakes</translation>
    </message>
    <message>
        <source>More tokens from every game</source>
        <translation>Mehr Marken aus jedem Spiel</translation>
    </message>
    <message>
        <source>Luck under Foretelling</source>
        <translation>Glück mit Foretelling</translation>
    </message>
    <message>
        <source>Factor on unique rewards under Gambler&apos;s Luck</source>
        <translation>Faktor auf einzigartige Belohnungen mit Gambler&apos;s Luck</translation>
    </message>
    <message>
        <source>Factor on tokens under High Stakes</source>
        <translation>Faktor auf Marken mit High Stakes</translation>
    </message>
    <message>
        <source>Highest tier of the building</source>
        <translation>Höchste Ausbaustufe des Gebäudes</translation>
    </message>
    <message>
        <source>An earlier revision of the page gives 3.</source>
        <translation>Eine frühere Version der Seite nennt 3.</translation>
    </message>
    <message>
        <source>Conversion rate of the building</source>
        <translation>Umwandlungsrate des Gebäudes</translation>
    </message>
    <message>
        <source>Tiers of the building</source>
        <translation>Ausbaustufen</translation>
    </message>
    <message>
        <source>Lucky Wheel</source>
        <translation>Lucky Wheel</translation>
    </message>
    <message>
        <source>Jumble</source>
        <translation>Jumble</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Adventure</translation>
    </message>
    <message>
        <source>Perfect Space</source>
        <translation>Perfect Space</translation>
    </message>
    <message>
        <source>Each tier unlocks one game.</source>
        <translation>Jede Ausbaustufe schaltet ein Spiel frei.</translation>
    </message>
    <message>
        <source>Exotic skills</source>
        <translation>Exotische Skills</translation>
    </message>
    <message>
        <source>Metallic Tokens</source>
        <translation>Metallic Tokens</translation>
    </message>
    <message>
        <source>More armor and elemental armor for the tower</source>
        <translation>Mehr Rüstung und Elementarrüstung für den Turm</translation>
    </message>
    <message>
        <source>Spiked Tokens</source>
        <translation>Spiked Tokens</translation>
    </message>
    <message>
        <source>More damage for the tower</source>
        <translation>Mehr Schaden für den Turm</translation>
    </message>
    <message>
        <source>Charged Tokens</source>
        <translation>Charged Tokens</translation>
    </message>
    <message>
        <source>More energy and energy regeneration for the tower</source>
        <translation>Mehr Energie und Energieregeneration für den Turm</translation>
    </message>
    <message>
        <source>They act on your tower, so they have no effect here.</source>
        <translation>Sie wirken auf deinen Turm und haben hier daher keinen Effekt.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Refined Armor</source>
        <translation>Refined Armor</translation>
    </message>
    <message>
        <source>Energy Recycling</source>
        <translation>Energy Recycling</translation>
    </message>
    <message>
        <source>Strike Back</source>
        <translation>Strike Back</translation>
    </message>
    <message>
        <source>Desperado</source>
        <translation>Desperado</translation>
    </message>
    <message>
        <source>Death Wish</source>
        <translation>Death Wish</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>Redirect</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Void</translation>
    </message>
    <message>
        <source>Fracture</source>
        <translation>Fracture</translation>
    </message>
    <message>
        <source>Power of the Cat</source>
        <translation>Power of the Cat</translation>
    </message>
    <message>
        <source>Neutral Response</source>
        <translation>Neutral Response</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Reboot</translation>
    </message>
    <message>
        <source>Here they are won in this order.</source>
        <translation>Hier werden sie in dieser Reihenfolge gewonnen.</translation>
    </message>
    <message>
        <source>Resources in a new wallet</source>
        <translation>Ressourcen in einer neuen Geldbörse</translation>
    </message>
    <message>
        <source>Resources from one Collect</source>
        <translation>Ressourcen je Einsammeln</translation>
    </message>
    <message>
        <source>Free, whenever you have fewer than a new wallet.</source>
        <translation>Gratis, wann immer du weniger hast als in einer neuen Geldbörse.</translation>
    </message>
    <message>
        <source>Least wager</source>
        <translation>Mindesteinsatz</translation>
    </message>
    <message>
        <source>Greatest wager</source>
        <translation>Höchsteinsatz</translation>
    </message>
    <message>
        <source>Luck from a wager</source>
        <translation>Glück durch den Einsatz</translation>
    </message>
    <message>
        <source>Factor on tokens by wager</source>
        <translation>Faktor auf Marken nach Einsatz</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Cylindro</source>
        <translation>Cylindro</translation>
    </message>
    <message>
        <source>Pyramidas</source>
        <translation>Pyramidas</translation>
    </message>
    <message>
        <source>Cubos Jr.</source>
        <translation>Cubos Jr.</translation>
    </message>
    <message>
        <source>Dodecai</source>
        <translation>Dodecai</translation>
    </message>
    <message>
        <source>Defensive</source>
        <translation>Defensive</translation>
    </message>
    <message>
        <source>The Source Of Power</source>
        <translation>The Source Of Power</translation>
    </message>
    <message>
        <source>Offensive</source>
        <translation>Offensive</translation>
    </message>
    <message>
        <source>Utility</source>
        <translation>Utility</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Special</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forest</translation>
    </message>
    <message>
        <source>The Journey Begins</source>
        <translation>The Journey Begins</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Desert</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Underground</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcano</translation>
    </message>
    <message>
        <source>High Mountain</source>
        <translation>High Mountain</translation>
    </message>
    <message>
        <source>Highest Peak To Deepest Trench</source>
        <translation>Highest Peak To Deepest Trench</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Jungle</translation>
    </message>
    <message>
        <source>Metallic Ruins</source>
        <translation>Metallic Ruins</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Beach</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ocean</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Dark Realm</source>
        <translation>Dark Realm</translation>
    </message>
    <message>
        <source>Heaven</source>
        <translation>Heaven</translation>
    </message>
    <message>
        <source>Universe</source>
        <translation>Universe</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>The Fundamentals</source>
        <translation>The Fundamentals</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Advanced Alchemy</source>
        <translation>Advanced Alchemy</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Light</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Darkness</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Electricity</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>Universal</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tank</translation>
    </message>
    <message>
        <source>Shapes Of Evil</source>
        <translation>Shapes Of Evil</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Archer</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Wizard</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Assassin</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>A later revision of the page is said to have 55 cards, whose names we lack.</source>
        <translation>Eine spätere Version der Seite soll 55 Karten haben, deren Namen uns fehlen.</translation>
    </message>
    <message>
        <source>Card tiers</source>
        <translation>Seltenheiten der Karten</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Ungewöhnlich</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Episch</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Legendär</translation>
    </message>
    <message>
        <source>Divine</source>
        <translation>Göttlich</translation>
    </message>
    <message>
        <source>From the lowest to the highest, each with the skill points that it pays.</source>
        <translation>Von der niedrigsten zur höchsten, jeweils mit den Skillpunkten, die sie bringt.</translation>
    </message>
    <message>
        <source>Skill points are paid by category</source>
        <translation>Skillpunkte gibt es je Kategorie</translation>
    </message>
    <message>
        <source>A tier pays once for each category, when you own it in all of that category&apos;s cards.</source>
        <translation>Eine Seltenheit zahlt einmal je Kategorie, sobald du sie bei allen Karten dieser Kategorie besitzt.</translation>
    </message>
    <message>
        <source>Weight of a card never seen, against one seen</source>
        <translation>Gewicht einer nie gesehenen Karte gegenüber einer gesehenen</translation>
    </message>
    <message>
        <source>Players&apos; reports, second-hand</source>
        <translation>Spielerberichte, aus zweiter Hand</translation>
    </message>
    <message>
        <source>Order of the draw</source>
        <translation>Reihenfolge der Ziehung</translation>
    </message>
    <message>
        <source>The five stops take every 5th, 4th, 3rd, 2nd and every remaining icon, each filling one column from the bottom. The three middle rows pay.</source>
        <translation>Die fünf Stopps nehmen jedes 5., 4., 3., 2. und jedes übrige Symbol und füllen je eine Spalte von unten. Die drei mittleren Reihen zahlen.</translation>
    </message>
    <message>
        <source>That the board is 5 x 5 and the ring has 25 icons follows from this.</source>
        <translation>Daraus folgt, dass das Brett 5 x 5 groß ist und der Ring 25 Symbole hat.</translation>
    </message>
    <message>
        <source>How the ring moves</source>
        <translation>Wie sich der Ring bewegt</translation>
    </message>
    <message>
        <source>Jumble tiles</source>
        <translation>Jumble-Symbole</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>The wager multiplies the weights of reward tiles. An amount is in wagers for resources, and otherwise in tokens, which cards and modules pay once they have run out.</source>
        <translation>Der Einsatz multipliziert die Gewichte der Belohnungssymbole. Mengen zählen bei Ressourcen in Einsätzen, sonst in Marken; Karten und Module zahlen diese, sobald sie ausgegangen sind.</translation>
    </message>
    <message>
        <source>Equal tiles side by side that pay</source>
        <translation>Gleiche Symbole nebeneinander für einen Gewinn</translation>
    </message>
    <message>
        <source>Factor on a payout by the length of its run</source>
        <translation>Faktor auf einen Gewinn nach Länge der Folge</translation>
    </message>
    <message>
        <source>A longer run of cards or modules pays one more for each further tile.</source>
        <translation>Eine längere Folge von Karten oder Modulen bringt je weiterem Symbol ein Stück mehr.</translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation>Takte pro Sekunde</translation>
    </message>
    <message>
        <source>Lucky Wheel rewards</source>
        <translation>Belohnungen des Lucky Wheel</translation>
    </message>
    <message>
        <source>Small resources</source>
        <translation>Wenige Ressourcen</translation>
    </message>
    <message>
        <source>Medium resources</source>
        <translation>Einige Ressourcen</translation>
    </message>
    <message>
        <source>Large resources</source>
        <translation>Viele Ressourcen</translation>
    </message>
    <message>
        <source>Segments on the wheel</source>
        <translation>Segmente auf dem Rad</translation>
    </message>
    <message>
        <source>How far an amount on the wheel varies, in percent</source>
        <translation>Schwankung einer Menge auf dem Rad, in Prozent</translation>
    </message>
    <message>
        <source>Skill points from the wheel in all</source>
        <translation>Skillpunkte vom Rad insgesamt</translation>
    </message>
    <message>
        <source>Artifacts from the wheel in all</source>
        <translation>Artefakte vom Rad insgesamt</translation>
    </message>
    <message>
        <source>The wiki says that none can be earned for now.</source>
        <translation>Laut Wiki sind derzeit keine zu bekommen.</translation>
    </message>
    <message>
        <source>Usual last prestige</source>
        <translation>Übliches letztes Prestige</translation>
    </message>
    <message>
        <source>Most experiments stop there.</source>
        <translation>Die meisten Experimente enden dort.</translation>
    </message>
    <message>
        <source>Most prestige points accepted</source>
        <translation>Höchste zulässige Zahl an Prestige-Punkten</translation>
    </message>
    <message>
        <source>Twice the usual limit, in case the game allows more.</source>
        <translation>Das Doppelte des üblichen Limits, falls das Spiel mehr erlaubt.</translation>
    </message>
    <message>
        <source>Price growth (triangle)</source>
        <translation>Preiswachstum (triangle)</translation>
    </message>
    <message>
        <source>Levels count from 0</source>
        <translation>Stufen zählen ab 0</translation>
    </message>
    <message>
        <source>In a price, lvl is the number of levels owned before buying.</source>
        <translation>In einem Preis ist lvl die Zahl der Stufen, die du vor dem Kauf besitzt.</translation>
    </message>
    <message>
        <source>Essencer base rate</source>
        <translation>Essencer-Grundrate</translation>
    </message>
    <message>
        <source>Growth a second, for each level.</source>
        <translation>Wachstum pro Sekunde, je Stufe.</translation>
    </message>
    <message>
        <source>Essencer price</source>
        <translation>Essencer-Preis</translation>
    </message>
    <message>
        <source>Combiner base rate</source>
        <translation>Combiner-Grundrate</translation>
    </message>
    <message>
        <source>Combiner price</source>
        <translation>Combiner-Preis</translation>
    </message>
    <message>
        <source>Dragger base rate</source>
        <translation>Dragger-Grundrate</translation>
    </message>
    <message>
        <source>Dragger price</source>
        <translation>Dragger-Preis</translation>
    </message>
    <message>
        <source>Forcer base rate</source>
        <translation>Forcer-Grundrate</translation>
    </message>
    <message>
        <source>Forcer price</source>
        <translation>Forcer-Preis</translation>
    </message>
    <message>
        <source>Purer base rate</source>
        <translation>Purer-Grundrate</translation>
    </message>
    <message>
        <source>Purer price</source>
        <translation>Purer-Preis</translation>
    </message>
    <message>
        <source>Condenser base rate</source>
        <translation>Condenser-Grundrate</translation>
    </message>
    <message>
        <source>Condenser price</source>
        <translation>Condenser-Preis</translation>
    </message>
    <message>
        <source>Rate multiplier</source>
        <translation>Ratenmultiplikator</translation>
    </message>
    <message>
        <source>Rate of a tier, before prestige</source>
        <translation>Rate eines Rangs, vor Prestige</translation>
    </message>
    <message>
        <source>Production bonus</source>
        <translation>Produktionsbonus</translation>
    </message>
    <message>
        <source>Level cap</source>
        <translation>Stufenobergrenze</translation>
    </message>
    <message>
        <source>Caps round down</source>
        <translation>Obergrenzen werden abgerundet</translation>
    </message>
    <message>
        <source>When you can prestige</source>
        <translation>Wann ein Prestige möglich ist</translation>
    </message>
    <message>
        <source>Once every tier is at its cap.</source>
        <translation>Sobald jeder Rang seine Obergrenze erreicht hat.</translation>
    </message>
    <message>
        <source>A prestige resets your levels</source>
        <translation>Ein Prestige setzt deine Stufen zurück</translation>
    </message>
    <message>
        <source>All six tiers go back to level 0.</source>
        <translation>Alle sechs Ränge fallen auf Stufe 0 zurück.</translation>
    </message>
    <message>
        <source>Maximum orbs after a prestige</source>
        <translation>Maximale Orbs nach einem Prestige</translation>
    </message>
    <message>
        <source>Universal Theorem</source>
        <translation>Universal Theorem</translation>
    </message>
    <message>
        <source>This skill removes the losses of a prestige, but not those of a respec.</source>
        <translation>Dieser Skill hebt die Verluste eines Prestiges auf, nicht aber die beim Umverteilen.</translation>
    </message>
    <message>
        <source>A respec resets as much</source>
        <translation>Umverteilen setzt ebenso viel zurück</translation>
    </message>
    <message>
        <source>Moving points between the two bonuses has the same losses as a prestige.</source>
        <translation>Punkte zwischen den beiden Boni zu verschieben bringt dieselben Verluste wie ein Prestige.</translation>
    </message>
    <message>
        <source>A respec keeps your points</source>
        <translation>Umverteilen erhält deine Punkte</translation>
    </message>
    <message>
        <source>It neither gains nor loses a point.</source>
        <translation>Dabei kommt kein Punkt hinzu und keiner geht verloren.</translation>
    </message>
    <message>
        <source>Module rewards</source>
        <translation>Modul-Belohnungen</translation>
    </message>
    <message>
        <source>Simple Evasion</source>
        <translation>Simple Evasion</translation>
    </message>
    <message>
        <source>One community table gives 50.</source>
        <translation>Eine Community-Tabelle nennt 50.</translation>
    </message>
    <message>
        <source>Lifesteal</source>
        <translation>Lifesteal</translation>
    </message>
    <message>
        <source>Impetus</source>
        <translation>Impetus</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Reflect</translation>
    </message>
    <message>
        <source>Defiance</source>
        <translation>Defiance</translation>
    </message>
    <message>
        <source>Critical Strike</source>
        <translation>Critical Strike</translation>
    </message>
    <message>
        <source>The sphere size that earns each module.</source>
        <translation>Die Kugelgröße, die das jeweilige Modul einbringt.</translation>
    </message>
    <message>
        <source>Sphere size for Neutral damage</source>
        <translation>Kugelgröße für Neutral-Schaden</translation>
    </message>
    <message>
        <source>The first reward has lvl 0.</source>
        <translation>Die erste Belohnung hat lvl 0.</translation>
    </message>
    <message>
        <source>Neutral damage, in percent</source>
        <translation>Neutral-Schaden, in Prozent</translation>
    </message>
    <message>
        <source>Rewards on the damage ladder</source>
        <translation>Belohnungen auf der Schadensleiter</translation>
    </message>
    <message>
        <source>Sphere size for Neutral resistance</source>
        <translation>Kugelgröße für Neutral-Resistenz</translation>
    </message>
    <message>
        <source>Neutral resistance, in percent</source>
        <translation>Neutral-Resistenz, in Prozent</translation>
    </message>
    <message>
        <source>Rewards on the resistance ladder</source>
        <translation>Belohnungen auf der Resistenzleiter</translation>
    </message>
    <message>
        <source>Time to a sphere size</source>
        <translation>Zeit bis zu einer Kugelgröße</translation>
    </message>
    <message>
        <source>Daigoparry</source>
        <translation>Daigoparry</translation>
    </message>
    <message>
        <source>Minutes of a Perfect Space run</source>
        <translation>Minuten eines Laufs in Perfect Space</translation>
    </message>
    <message>
        <source>We let the boss come when they are over.</source>
        <translation>Wir lassen den Boss kommen, wenn sie um sind.</translation>
    </message>
    <message>
        <source>Resources to start a run</source>
        <translation>Ressourcen zum Start eines Laufs</translation>
    </message>
    <message>
        <source>Tokens for each minute survived</source>
        <translation>Marken je überlebter Minute</translation>
    </message>
    <message>
        <source>Tokens for winning</source>
        <translation>Marken für einen Sieg</translation>
    </message>
    <message>
        <source>Experience for the next level</source>
        <translation>Erfahrung für die nächste Stufe</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Unlocks in Perfect Space</source>
        <translation>Freischaltungen in Perfect Space</translation>
    </message>
    <message>
        <source>Beating the boss unlocks the next ship, pilot and weapon after those that you flew. Doing it without losing health earns Daigoparry.</source>
        <translation>Ein Sieg über den Boss schaltet jeweils Schiff, Pilot und Waffe frei, die auf deine folgen. Gelingt er, ohne Leben zu verlieren, gibt es Daigoparry.</translation>
    </message>
    <message>
        <source>What a level buys</source>
        <translation>Was eine Stufe bringt</translation>
    </message>
    <message>
        <source>Each level gives one point, and each rank of an upgrade or each ability costs one.</source>
        <translation>Jede Stufe gibt einen Punkt, und jeder Rang eines Upgrades und jede Fähigkeit kostet einen.</translation>
    </message>
    <message>
        <source>The pilot&apos;s cooldown</source>
        <translation>Abklingzeit des Piloten</translation>
    </message>
    <message>
        <source>The wiki&apos;s two entries on the Shotgun&apos;s cooldown apply to whichever ability the pilot has. A cooldown starts when the ability ends.</source>
        <translation>Die zwei Wiki-Einträge zur Abklingzeit der Shotgun gelten für jede Fähigkeit, die der Pilot hat. Die Abklingzeit beginnt, wenn die Fähigkeit endet.</translation>
    </message>
    <message>
        <source>Abilities by ship and level</source>
        <translation>Fähigkeiten nach Schiff und Stufe</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Dragonfly</translation>
    </message>
    <message>
        <source>Juggernaut</source>
        <translation>Juggernaut</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Reaper</translation>
    </message>
    <message>
        <source>The names and each ship&apos;s power are from the wiki, and the price from players&apos; reports. Armor is the percentage of damage that it stops.</source>
        <translation>Die Namen und die Kraft jedes Schiffs stammen aus dem Wiki, der Preis aus Spielerberichten. Rüstung ist der Prozentsatz des Schadens, den sie abhält.</translation>
    </message>
    <message>
        <source>Pilots</source>
        <translation>Piloten</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Captain</translation>
    </message>
    <message>
        <source>Mechanic</source>
        <translation>Mechanic</translation>
    </message>
    <message>
        <source>Securbot</source>
        <translation>Securbot</translation>
    </message>
    <message>
        <source>The names, powers and favoured kinds of weapon are from the wiki. The bonus is a percentage of damage.</source>
        <translation>Namen, Kräfte und bevorzugte Waffenarten stammen aus dem Wiki. Der Bonus ist ein Prozentsatz des Schadens.</translation>
    </message>
    <message>
        <source>Powers of ships and pilots</source>
        <translation>Kräfte der Schiffe und Piloten</translation>
    </message>
    <message>
        <source>Cloaking</source>
        <translation>Cloaking</translation>
    </message>
    <message>
        <source>For {seconds} s nothing can aim at you, and you take {amount}% less damage.</source>
        <translation>{seconds} s lang kann nichts auf dich zielen, und du nimmst {amount}&#xa0;% weniger Schaden.</translation>
    </message>
    <message>
        <source>Impulse Engines</source>
        <translation>Impulse Engines</translation>
    </message>
    <message>
        <source>For {seconds} s you fly {amount}% faster and hit {second}% harder.</source>
        <translation>{seconds} s lang fliegst du {amount}&#xa0;% schneller und triffst {second}&#xa0;% härter.</translation>
    </message>
    <message>
        <source>Adaptive Armor</source>
        <translation>Adaptive Armor</translation>
    </message>
    <message>
        <source>For {seconds} s you take {amount}% less damage and mend {second} health a second.</source>
        <translation>{seconds} s lang nimmst du {amount}&#xa0;% weniger Schaden und heilst {second} Leben pro Sekunde.</translation>
    </message>
    <message>
        <source>Shotgun</source>
        <translation>Shotgun</translation>
    </message>
    <message>
        <source>Fires your weapon {amount} times in a half circle.</source>
        <translation>Feuert deine Waffe {amount}-mal im Halbkreis ab.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Shield</translation>
    </message>
    <message>
        <source>Absorbs up to {amount} damage for {seconds} s.</source>
        <translation>Fängt {seconds} s lang bis zu {amount} Schaden ab.</translation>
    </message>
    <message>
        <source>Overdrive</source>
        <translation>Overdrive</translation>
    </message>
    <message>
        <source>For {seconds} s you fire, hit and fly {amount}% better.</source>
        <translation>{seconds} s lang feuerst, triffst und fliegst du {amount}&#xa0;% besser.</translation>
    </message>
    <message>
        <source>The wiki says what each does, but gives no numbers.</source>
        <translation>Das Wiki sagt, was jede bewirkt, nennt aber keine Zahlen.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Double Cannon</source>
        <translation>Double Cannon</translation>
    </message>
    <message>
        <source>Two quick shots side by side.</source>
        <translation>Zwei schnelle Schüsse nebeneinander.</translation>
    </message>
    <message>
        <source>Gauss Cannon</source>
        <translation>Gauss Cannon</translation>
    </message>
    <message>
        <source>A heavy slug that gathers speed, and hits up to {amount}% harder from afar.</source>
        <translation>Ein schweres Geschoss, das beschleunigt und aus der Ferne bis zu {amount}&#xa0;% härter trifft.</translation>
    </message>
    <message>
        <source>Drones</source>
        <translation>Drones</translation>
    </message>
    <message>
        <source>Two escorts that pick their own targets.</source>
        <translation>Zwei Begleiter, die ihre Ziele selbst wählen.</translation>
    </message>
    <message>
        <source>Gatling Gun</source>
        <translation>Gatling Gun</translation>
    </message>
    <message>
        <source>Hold fire and it spins up to {amount}% faster, spraying a little.</source>
        <translation>Bei Dauerfeuer wird sie bis zu {amount}&#xa0;% schneller und streut etwas.</translation>
    </message>
    <message>
        <source>Rocket Launcher</source>
        <translation>Rocket Launcher</translation>
    </message>
    <message>
        <source>Rockets that steer, and burst over all that is near.</source>
        <translation>Lenkraketen, deren Explosion alles in der Nähe trifft.</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Railgun</translation>
    </message>
    <message>
        <source>Strikes at once, through three targets in a line.</source>
        <translation>Trifft sofort, durch drei Ziele in einer Linie.</translation>
    </message>
    <message>
        <source>Flak Cannon</source>
        <translation>Flak Cannon</translation>
    </message>
    <message>
        <source>A fan of pellets, strongest up close.</source>
        <translation>Ein Fächer aus Schrot, aus der Nähe am stärksten.</translation>
    </message>
    <message>
        <source>Arc Caster</source>
        <translation>Arc Caster</translation>
    </message>
    <message>
        <source>Lightning that needs little aim, and leaps on to two more targets.</source>
        <translation>Ein Blitz, der kaum Zielen braucht und auf zwei weitere Ziele überspringt.</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Scythe</translation>
    </message>
    <message>
        <source>A wide blade that cuts on its way out and again on its way back.</source>
        <translation>Eine breite Klinge, die auf dem Hin- und dem Rückweg schneidet.</translation>
    </message>
    <message>
        <source>Players name the first six, and put prices at 10,000 to 20,000 tokens. Which ship has which, the last three and all other figures are ours.</source>
        <translation>Spieler nennen die ersten sechs und Preise von 10.000 bis 20.000 Marken. Welches Schiff welche hat, die letzten drei und alle anderen Werte stammen von uns.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Upgrades</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>+{amount}% damage</source>
        <translation>+{amount}&#xa0;% Schaden</translation>
    </message>
    <message>
        <source>Max Health</source>
        <translation>Max. Leben</translation>
    </message>
    <message>
        <source>+{amount} health</source>
        <translation>+{amount} Leben</translation>
    </message>
    <message>
        <source>Health Regeneration</source>
        <translation>Regeneration</translation>
    </message>
    <message>
        <source>+{amount} health a second</source>
        <translation>+{amount} Leben pro Sekunde</translation>
    </message>
    <message>
        <source>Movement Speed</source>
        <translation>Flugtempo</translation>
    </message>
    <message>
        <source>+{amount}% speed</source>
        <translation>+{amount}&#xa0;% Tempo</translation>
    </message>
    <message>
        <source>Attack Speed</source>
        <translation>Angriffstempo</translation>
    </message>
    <message>
        <source>+{amount}% rate of fire</source>
        <translation>+{amount}&#xa0;% Feuerrate</translation>
    </message>
    <message>
        <source>Bullet Size</source>
        <translation>Geschossgröße</translation>
    </message>
    <message>
        <source>+{amount}% size of your shots</source>
        <translation>+{amount}&#xa0;% Größe deiner Schüsse</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Recharges {amount}% faster, and protects that much longer</source>
        <translation>Lädt {amount}&#xa0;% schneller und schützt um ebenso viel länger</translation>
    </message>
    <message>
        <source>Pilot Cooldown</source>
        <translation>Pilot-Abklingzeit</translation>
    </message>
    <message>
        <source>The pilot&apos;s power recharges {amount}% faster</source>
        <translation>Die Kraft des Piloten lädt {amount}&#xa0;% schneller</translation>
    </message>
    <message>
        <source>The upgrades are the wiki&apos;s; their sizes are ours.</source>
        <translation>Die Upgrades stammen aus dem Wiki, ihre Werte von uns.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Piercing</translation>
    </message>
    <message>
        <source>Each shot goes through {amount} more targets</source>
        <translation>Jeder Schuss durchschlägt {amount} weitere Ziele</translation>
    </message>
    <message>
        <source>Kinetic Converter</source>
        <translation>Kinetic Converter</translation>
    </message>
    <message>
        <source>Moving charges your shield by {amount} a second</source>
        <translation>Bewegung lädt deinen Schild um {amount} pro Sekunde</translation>
    </message>
    <message>
        <source>Stun Chance</source>
        <translation>Stun Chance</translation>
    </message>
    <message>
        <source>{amount}% of hits stop an enemy for {second} s, the boss excepted</source>
        <translation>{amount}&#xa0;% der Treffer stoppen einen Gegner für {second} s, außer den Boss</translation>
    </message>
    <message>
        <source>Multishot</source>
        <translation>Multishot</translation>
    </message>
    <message>
        <source>{amount}% of attacks fire two more in a V</source>
        <translation>{amount}&#xa0;% der Angriffe feuern zwei weitere Schüsse im V</translation>
    </message>
    <message>
        <source>No Cooldown</source>
        <translation>No Cooldown</translation>
    </message>
    <message>
        <source>The pilot&apos;s power is ready again as soon as it ends</source>
        <translation>Die Kraft des Piloten ist wieder bereit, sobald sie endet</translation>
    </message>
    <message>
        <source>Reactive Armor</source>
        <translation>Reactive Armor</translation>
    </message>
    <message>
        <source>A hit on you wipes out shots nearby and deals {amount} damage around you</source>
        <translation>Ein Treffer auf dich löscht nahe Schüsse und verursacht ringsum {amount} Schaden</translation>
    </message>
    <message>
        <source>Vampiric Maneuvres</source>
        <translation>Vampiric Maneuvres</translation>
    </message>
    <message>
        <source>While you move, you mend {amount} health for each 100 damage dealt</source>
        <translation>In Bewegung heilst du {amount} Leben je 100 verursachten Schaden</translation>
    </message>
    <message>
        <source>Distortion Field</source>
        <translation>Distortion Field</translation>
    </message>
    <message>
        <source>Enemy shots near you slow by {amount}%</source>
        <translation>Gegnerschüsse in deiner Nähe werden {amount}&#xa0;% langsamer</translation>
    </message>
    <message>
        <source>Marksmanship</source>
        <translation>Marksmanship</translation>
    </message>
    <message>
        <source>{amount}% of hits do {second} times the damage</source>
        <translation>{amount}&#xa0;% der Treffer machen {second}-fachen Schaden</translation>
    </message>
    <message>
        <source>The names are the wiki&apos;s; the effects are ours.</source>
        <translation>Die Namen stammen aus dem Wiki, die Effekte von uns.</translation>
    </message>
    <message>
        <source>Asteroids and enemies</source>
        <translation>Asteroiden und Gegner</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroid</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Sturzflieger</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Lancer</source>
        <translation>Lanzer</translation>
    </message>
    <message>
        <source>Each comes from the given second on. An asteroid&apos;s shots are the pieces that it breaks into, and a lancer&apos;s spread is half the width of its beam.</source>
        <translation>Jeder erscheint ab der angegebenen Sekunde. Die Schüsse eines Asteroiden sind die Stücke, in die er zerbricht, und die Streuung eines Lanzers ist die halbe Breite seines Strahls.</translation>
    </message>
    <message>
        <source>The boss&apos;s attacks</source>
        <translation>Angriffe des Bosses</translation>
    </message>
    <message>
        <source>Fan: slip between the shots</source>
        <translation>Fächer: Schlüpf zwischen den Schüssen durch</translation>
    </message>
    <message>
        <source>Wall: find the gap</source>
        <translation>Wand: Finde die Lücke</translation>
    </message>
    <message>
        <source>Beam: leave the red lane</source>
        <translation>Strahl: Verlass die rote Bahn</translation>
    </message>
    <message>
        <source>Swarm: keep moving</source>
        <translation>Schwarm: Bleib in Bewegung</translation>
    </message>
    <message>
        <source>They come in this order. The width is in degrees for the fan, and that of the gap or the beam otherwise.</source>
        <translation>Sie kommen in dieser Reihenfolge. Die Breite ist beim Fächer in Grad angegeben, sonst ist es die der Lücke oder des Strahls.</translation>
    </message>
    <message>
        <source>Arrivals a second</source>
        <translation>Neue Gegner pro Sekunde</translation>
    </message>
    <message>
        <source>Factor on the health of enemies</source>
        <translation>Faktor auf das Leben der Gegner</translation>
    </message>
    <message>
        <source>Factor on experience and score</source>
        <translation>Faktor auf Erfahrung und Punkte</translation>
    </message>
    <message>
        <source>These three rules are read at each whole minute, and change evenly in between.</source>
        <translation>Diese drei Regeln werden zu jeder vollen Minute gelesen und ändern sich dazwischen gleichmäßig.</translation>
    </message>
    <message>
        <source>Tuning of Perfect Space</source>
        <translation>Feinabstimmung von Perfect Space</translation>
    </message>
    <message>
        <source>Length of a dash</source>
        <translation>Länge eines Sprints</translation>
    </message>
    <message>
        <source>Seconds that a dash takes</source>
        <translation>Sekunden, die ein Sprint dauert</translation>
    </message>
    <message>
        <source>Seconds that a dash protects</source>
        <translation>Sekunden, die ein Sprint schützt</translation>
    </message>
    <message>
        <source>Seconds between dashes</source>
        <translation>Sekunden zwischen Sprints</translation>
    </message>
    <message>
        <source>Seconds of protection after a hit</source>
        <translation>Sekunden Schutz nach einem Treffer</translation>
    </message>
    <message>
        <source>Seconds after a hit until the shield recharges</source>
        <translation>Sekunden nach einem Treffer, bis der Schild lädt</translation>
    </message>
    <message>
        <source>Shield recharged a second</source>
        <translation>Schildaufladung pro Sekunde</translation>
    </message>
    <message>
        <source>Chance that an enemy drops a repair kit, in percent</source>
        <translation>Chance, dass ein Gegner ein Reparaturset fallen lässt, in Prozent</translation>
    </message>
    <message>
        <source>Health from a repair kit</source>
        <translation>Leben aus einem Reparaturset</translation>
    </message>
    <message>
        <source>Speed of a repair kit</source>
        <translation>Tempo eines Reparatursets</translation>
    </message>
    <message>
        <source>Kills without being hit for each step of the score multiplier</source>
        <translation>Abschüsse ohne Gegentreffer je Schritt des Punktemultiplikators</translation>
    </message>
    <message>
        <source>Highest score multiplier</source>
        <translation>Höchster Punktemultiplikator</translation>
    </message>
    <message>
        <source>Seconds that a hovering enemy stays</source>
        <translation>Sekunden, die ein schwebender Gegner bleibt</translation>
    </message>
    <message>
        <source>Seconds of warning before a beam</source>
        <translation>Sekunden Vorwarnung vor einem Strahl</translation>
    </message>
    <message>
        <source>Seconds that a beam burns</source>
        <translation>Sekunden, die ein Strahl brennt</translation>
    </message>
    <message>
        <source>Radius of an enemy shot</source>
        <translation>Radius eines Gegnerschusses</translation>
    </message>
    <message>
        <source>Seconds that the Gatling Gun takes to spin up</source>
        <translation>Sekunden, bis die Gatling Gun auf Touren ist</translation>
    </message>
    <message>
        <source>Spray of the Gatling Gun, in degrees</source>
        <translation>Streuung der Gatling Gun, in Grad</translation>
    </message>
    <message>
        <source>Steering of a rocket, from 0 to 1</source>
        <translation>Lenkung einer Rakete, von 0 bis 1</translation>
    </message>
    <message>
        <source>Chance that scouts come as a wing of three, in percent</source>
        <translation>Chance, dass Späher als Dreierstaffel kommen, in Prozent</translation>
    </message>
    <message>
        <source>Seconds of calm before the boss</source>
        <translation>Sekunden Ruhe vor dem Boss</translation>
    </message>
    <message>
        <source>Seconds between the boss&apos;s attacks</source>
        <translation>Sekunden zwischen den Angriffen des Bosses</translation>
    </message>
    <message>
        <source>How much faster the boss attacks below half health, in percent</source>
        <translation>Wie viel schneller der Boss unter halbem Leben angreift, in Prozent</translation>
    </message>
    <message>
        <source>Seconds until the boss escapes</source>
        <translation>Sekunden, bis der Boss entkommt</translation>
    </message>
    <message>
        <source>Score for each second left of those</source>
        <translation>Punkte je davon übriger Sekunde</translation>
    </message>
    <message>
        <source>Passes of the cavern</source>
        <translation>Durchgänge der Höhle</translation>
    </message>
    <message>
        <source>Challenge rooms, single blocks, clusters, then dirt, in this order. Whatever is placed reserves its cells.</source>
        <translation>Herausforderungsräume, Einzelblöcke, Adern, dann Erde, in dieser Reihenfolge. Was platziert ist, reserviert seine Zellen.</translation>
    </message>
    <message>
        <source>Layers of the cavern</source>
        <translation>Schichten der Höhle</translation>
    </message>
    <message>
        <source>Loam</source>
        <translation>Lehm</translation>
    </message>
    <message>
        <source>Shale</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalt</translation>
    </message>
    <message>
        <source>Each begins at the given percentage of the depth.</source>
        <translation>Jede beginnt beim angegebenen Prozentsatz der Tiefe.</translation>
    </message>
    <message>
        <source>Ores</source>
        <translation>Erze</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>Kohle</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>Eisen</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Ruby</source>
        <translation>Rubin</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Tiles of challenge rooms</source>
        <translation>Kacheln der Herausforderungsräume</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>In a template, ~ is dirt of the layer that the room stands in.</source>
        <translation>In einer Vorlage steht ~ für Erde der Schicht, in der der Raum liegt.</translation>
    </message>
    <message>
        <source>Usual width of a cavern</source>
        <translation>Übliche Breite einer Höhle</translation>
    </message>
    <message>
        <source>Usual depth of a cavern</source>
        <translation>Übliche Tiefe einer Höhle</translation>
    </message>
    <message>
        <source>Usual border jitter, in cells</source>
        <translation>Übliche Grenzschwankung, in Zellen</translation>
    </message>
    <message>
        <source>Usual single ore blocks in a thousand cells</source>
        <translation>Übliche Zahl einzelner Erzblöcke je tausend Zellen</translation>
    </message>
    <message>
        <source>Usual cluster falloff, in percent a cell</source>
        <translation>Übliche Abnahme einer Ader, in Prozent je Zelle</translation>
    </message>
    <message>
        <source>Percentage of a cavern to fill with rooms</source>
        <translation>Mit Räumen zu füllender Prozentsatz einer Höhle</translation>
    </message>
    <message>
        <source>Single ore blocks for each cluster</source>
        <translation>Einzelne Erzblöcke je Ader</translation>
    </message>
    <message>
        <source>Furthest that a cluster grows from its source</source>
        <translation>Größte Reichweite einer Ader ab ihrem Ursprung</translation>
    </message>
    <message>
        <source>Highest Manor level accepted</source>
        <translation>Höchste zulässige Stufe des Anwesens</translation>
    </message>
    <message>
        <source>Labor Cost</source>
        <translation>Arbeitskosten</translation>
    </message>
    <message>
        <source>The level is the sum of all ranks, before the purchase. The 14 and the 5 were read from version 1.0.2 of Rogue Legacy 2, the 30 from 1.2.2a.</source>
        <translation>Die Stufe ist die Summe aller Ränge vor dem Kauf. Die 14 und die 5 stammen aus Version 1.0.2 von Rogue Legacy 2, die 30 aus 1.2.2a.</translation>
    </message>
    <message>
        <source>Price of a rank</source>
        <translation>Preis eines Rangs</translation>
    </message>
    <message>
        <source>Cap of an upgrade</source>
        <translation>Obergrenze eines Upgrades</translation>
    </message>
    <message>
        <source>The rank is that of the Soul Shop item that raises this cap.</source>
        <translation>Gemeint ist der Rang des Soul-Shop-Artikels, der diese Obergrenze anhebt.</translation>
    </message>
    <message>
        <source>Manor upgrades</source>
        <translation>Upgrades des Anwesens</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>+1 Strength</source>
        <translation>+1 Stärke</translation>
    </message>
    <message>
        <source>Artisan</source>
        <translation>Artisan</translation>
    </message>
    <message>
        <source>+10 equip weight</source>
        <translation>+10 Ausrüstungsgewicht</translation>
    </message>
    <message>
        <source>Bed Mill</source>
        <translation>Bed Mill</translation>
    </message>
    <message>
        <source>+10 rune weight</source>
        <translation>+10 Runengewicht</translation>
    </message>
    <message>
        <source>Blast Furnace</source>
        <translation>Blast Furnace</translation>
    </message>
    <message>
        <source>+2 Armor</source>
        <translation>+2 Rüstung</translation>
    </message>
    <message>
        <source>Court of the Wise</source>
        <translation>Court of the Wise</translation>
    </message>
    <message>
        <source>+1 Focus</source>
        <translation>+1 Fokus</translation>
    </message>
    <message>
        <source>Etching Chambers</source>
        <translation>Etching Chambers</translation>
    </message>
    <message>
        <source>Fashion Chambers</source>
        <translation>Fashion Chambers</translation>
    </message>
    <message>
        <source>Flower Shop</source>
        <translation>Flower Shop</translation>
    </message>
    <message>
        <source>+1 Dexterity</source>
        <translation>+1 Geschick</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Foundry</translation>
    </message>
    <message>
        <source>Fruit Juice Bar</source>
        <translation>Fruit Juice Bar</translation>
    </message>
    <message>
        <source>+1 Vitality</source>
        <translation>+1 Vitalität</translation>
    </message>
    <message>
        <source>Gym</source>
        <translation>Gym</translation>
    </message>
    <message>
        <source>Hall of Wisdom</source>
        <translation>Hall of Wisdom</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Library</translation>
    </message>
    <message>
        <source>Massive Vault</source>
        <translation>Massive Vault</translation>
    </message>
    <message>
        <source>+5% gold</source>
        <translation>+5&#xa0;% Gold</translation>
    </message>
    <message>
        <source>Math Club</source>
        <translation>Math Club</translation>
    </message>
    <message>
        <source>+1 Intelligence</source>
        <translation>+1 Intelligenz</translation>
    </message>
    <message>
        <source>Mess Hall</source>
        <translation>Mess Hall</translation>
    </message>
    <message>
        <source>Meteora Gym</source>
        <translation>Meteora Gym</translation>
    </message>
    <message>
        <source>Pillow Mill</source>
        <translation>Pillow Mill</translation>
    </message>
    <message>
        <source>Rock Climbing Wall</source>
        <translation>Rock Climbing Wall</translation>
    </message>
    <message>
        <source>Sauna</source>
        <translation>Sauna</translation>
    </message>
    <message>
        <source>Some Kind of Kiln</source>
        <translation>Some Kind of Kiln</translation>
    </message>
    <message>
        <source>Study Hall</source>
        <translation>Study Hall</translation>
    </message>
    <message>
        <source>Tailors</source>
        <translation>Tailors</translation>
    </message>
    <message>
        <source>University</source>
        <translation>University</translation>
    </message>
    <message>
        <source>Yoga Class</source>
        <translation>Yoga Class</translation>
    </message>
    <message>
        <source>From one source. Which Soul Shop item raises a cap, and by how much, is known only for the Massive Vault.</source>
        <translation>Aus einer einzigen Quelle. Welcher Soul-Shop-Artikel eine Obergrenze anhebt und um wie viel, ist nur für Massive Vault bekannt.</translation>
    </message>
    <message>
        <source>Soul Shop items</source>
        <translation>Soul-Shop-Artikel</translation>
    </message>
    <message>
        <source>Unbreakable Will</source>
        <translation>Unbreakable Will</translation>
    </message>
    <message>
        <source>Absolute Strength</source>
        <translation>Absolute Strength</translation>
    </message>
    <message>
        <source>Infinite Knowledge</source>
        <translation>Infinite Knowledge</translation>
    </message>
    <message>
        <source>Souls for the next rank of an item</source>
        <translation>Seelen für den nächsten Rang eines Artikels</translation>
    </message>
    <message>
        <source>Ranks of a Soul Shop item</source>
        <translation>Ränge eines Soul-Shop-Artikels</translation>
    </message>
    <message>
        <source>Ranks with Cosmic Overload</source>
        <translation>Ränge mit Cosmic Overload</translation>
    </message>
    <message>
        <source>Souls for Cosmic Overload</source>
        <translation>Seelen für Cosmic Overload</translation>
    </message>
    <message>
        <source>Distance from which elites appear</source>
        <translation>Distanz, ab der Elitegegner erscheinen</translation>
    </message>
    <message>
        <source>You see them on entering, and can step back out.</source>
        <translation>Du siehst sie beim Eintreten und kannst wieder hinausgehen.</translation>
    </message>
    <message>
        <source>Chance that a room holds elites</source>
        <translation>Chance, dass ein Raum Elitegegner hat</translation>
    </message>
    <message>
        <source>Elites in a room that has any</source>
        <translation>Elitegegner in einem Raum, der welche hat</translation>
    </message>
    <message>
        <source>Elite health</source>
        <translation>Elite-Leben</translation>
    </message>
    <message>
        <source>Elite armor</source>
        <translation>Elite-Rüstung</translation>
    </message>
    <message>
        <source>Distance from which mimics appear</source>
        <translation>Distanz, ab der Mimics erscheinen</translation>
    </message>
    <message>
        <source>A mimic looks like a chest until it is touched.</source>
        <translation>Ein Mimic sieht aus wie eine Truhe, bis man ihn berührt.</translation>
    </message>
    <message>
        <source>Chance that a chest is a mimic</source>
        <translation>Chance, dass eine Truhe ein Mimic ist</translation>
    </message>
    <message>
        <source>Mimic health</source>
        <translation>Mimic-Leben</translation>
    </message>
    <message>
        <source>Mimic armor</source>
        <translation>Mimic-Rüstung</translation>
    </message>
    <message>
        <source>Mimic attack</source>
        <translation>Mimic-Angriff</translation>
    </message>
    <message>
        <source>Distance that needs the Lantern</source>
        <translation>Distanz, ab der die Laterne nötig ist</translation>
    </message>
    <message>
        <source>The players&apos; bot will not go there without it. Where it drops, and what the dark does, is not in our sources.</source>
        <translation>Der Bot der Spieler geht ohne sie nicht dorthin. Wo sie zu finden ist und was die Dunkelheit bewirkt, steht nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>Rooms fought for a gear drop</source>
        <translation>Räume bis zum Fund der Ausrüstung</translation>
    </message>
    <message>
        <source>Hearts found in a room</source>
        <translation>Gefundene Herzen je Raum</translation>
    </message>
    <message>
        <source>The caps past distance 100 are not in our sources.</source>
        <translation>Die Höchstwerte jenseits von Distanz 100 stehen nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>Boss cards</source>
        <translation>Bosskarten</translation>
    </message>
    <message>
        <source>A card of The Mighty Five drops only once you have beaten its boss.</source>
        <translation>Eine Karte von The Mighty Five findest du erst, wenn du ihren Boss besiegt hast.</translation>
    </message>
    <message>
        <source>A later revision of the page ties it to sphere size instead; that figure is not in our sources.</source>
        <translation>Eine spätere Fassung der Seite bindet es an die Kugelgröße; diese Zahl steht nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>Chests in a room</source>
        <translation>Truhen in einem Raum</translation>
    </message>
    <message>
        <source>From each distance on. An empty figure means a chest in every dead end.</source>
        <translation>Jeweils ab dieser Distanz. Ein leeres Feld bedeutet eine Truhe in jeder Sackgasse.</translation>
    </message>
    <message>
        <source>How many chests, and where</source>
        <translation>Wie viele Truhen, und wo</translation>
    </message>
    <message>
        <source>Each number from the least to the most is as likely, and so is each dead end. There are never more chests than dead ends.</source>
        <translation>Jede Anzahl von der kleinsten bis zur größten ist gleich wahrscheinlich, ebenso jede Sackgasse. Es gibt nie mehr Truhen als Sackgassen.</translation>
    </message>
    <message>
        <source>Chance that a gate or rock blocks a chest, in percent</source>
        <translation>Chance, dass ein Tor oder Fels eine Truhe versperrt, in Prozent</translation>
    </message>
    <message>
        <source>The 32 is our reading of that source.</source>
        <translation>Die 32 sind unsere Lesart dieser Quelle.</translation>
    </message>
    <message>
        <source>Share of blocked chests behind a rock, in percent</source>
        <translation>Anteil versperrter Truhen hinter einem Fels, in Prozent</translation>
    </message>
    <message>
        <source>The others are behind a gate.</source>
        <translation>Die anderen liegen hinter einem Tor.</translation>
    </message>
    <message>
        <source>Chance of a key from an ordinary enemy, in percent</source>
        <translation>Chance auf einen Schlüssel von einem normalen Gegner, in Prozent</translation>
    </message>
    <message>
        <source>Bombs that an elite leaves behind</source>
        <translation>Bomben, die ein Elitegegner hinterlässt</translation>
    </message>
    <message>
        <source>Bombs break gates</source>
        <translation>Bomben sprengen Tore</translation>
    </message>
    <message>
        <source>A blast breaks the gates beside it, as it does rocks.</source>
        <translation>Eine Explosion zerstört die Tore daneben, so wie Felsen.</translation>
    </message>
    <message>
        <source>When a mimic wakes</source>
        <translation>Wenn ein Mimic erwacht</translation>
    </message>
    <message>
        <source>Touching it takes your turn, so it strikes first. Beaten, it leaves what a chest would have held. Left alive, it is a chest again when you return.</source>
        <translation>Ihn zu berühren kostet deinen Zug, also schlägt er zuerst zu. Besiegt hinterlässt er, was eine Truhe enthalten hätte. Bleibt er am Leben, ist er bei deiner Rückkehr wieder eine Truhe.</translation>
    </message>
    <message>
        <source>Only in worlds of generator 1. A room with a dead end has at least one chest, but for the start room.</source>
        <translation>Nur in Welten von Generator 1. Ein Raum mit einer Sackgasse hat mindestens eine Truhe, außer dem Startraum.</translation>
    </message>
    <message>
        <source>Only in worlds of generator 1, where one chest in each room is always free.</source>
        <translation>Nur in Welten von Generator 1, wo in jedem Raum eine Truhe immer frei ist.</translation>
    </message>
    <message>
        <source>Only in worlds of generator 1. The others are behind a rock.</source>
        <translation>Nur in Welten von Generator 1. Die anderen liegen hinter einem Fels.</translation>
    </message>
    <message>
        <source>Only in worlds of generator 1.</source>
        <translation>Nur in Welten von Generator 1.</translation>
    </message>
    <message>
        <source>Icons are independent draws by weight. At each tick they move one place on: the last leaves and a fresh one enters. An aimed stop has the wanted tile in the place that feeds the row aimed at, and the other icons as they come. The wiki vouches only for aiming at the top row.</source>
        <translation>Die Symbole werden unabhängig nach Gewicht gezogen. Mit jedem Takt rücken sie einen Platz weiter: Das letzte geht, ein neues kommt. Bei einem gezielten Stopp steht das gewünschte Symbol auf dem Platz für die angepeilte Reihe, die anderen so, wie sie kommen. Das Wiki bestätigt nur das Zielen auf die oberste Reihe.</translation>
    </message>
    <message>
        <source>Minutes of a short run</source>
        <translation>Minuten eines kurzen Laufs</translation>
    </message>
    <message>
        <source>A practice mode of our own. It sends the waves of a full run in less time, and gives as much more experience.</source>
        <translation>Ein Übungsmodus von uns. Er schickt die Wellen eines vollen Laufs in kürzerer Zeit und gibt entsprechend mehr Erfahrung.</translation>
    </message>
    <message>
        <source>Level in boss practice</source>
        <translation>Stufe im Bosstraining</translation>
    </message>
    <message>
        <source>A practice mode of our own. It is about the level at which a full run meets the boss.</source>
        <translation>Ein Übungsmodus von uns. Etwa auf dieser Stufe trifft ein voller Lauf auf den Boss.</translation>
    </message>
    <message>
        <source>Our source says 0.05%, which we take for a slip. The 5%, and a new roll each time you enter, are our assumptions.</source>
        <translation>Unsere Quelle nennt 0,05 %, was wir für einen Schreibfehler halten. Die 5 % und das neue Würfeln bei jedem Eintreten sind unsere Annahmen.</translation>
    </message>
    <message>
        <source>One and a half times an ordinary enemy&apos;s attack.</source>
        <translation>Das Anderthalbfache des Angriffs eines gewöhnlichen Gegners.</translation>
    </message>
    <message>
        <source>The formula is from a player&apos;s notes, and only one factor is assumed: the notes have 0.8 where enemy armor has 0.08. We take that for a slip, and use 0.08.</source>
        <translation>Die Formel stammt aus den Notizen eines Spielers; angenommen ist nur ein Faktor: Dort steht 0,8, wo die Gegnerrüstung 0,08 hat. Wir halten das für einen Schreibfehler und nehmen 0,08.</translation>
    </message>
    <message>
        <source>In the formula, &apos;blow&apos; is the damage of one of your hits.</source>
        <translation>In der Formel ist „blow“ der Schaden eines deiner Treffer.</translation>
    </message>
    <message>
        <source>You wait in the doorway, meet the enemies one at a time and strike first. In the formula, &apos;blow&apos; is the damage of one of their hits.</source>
        <translation>Du wartest in der Tür, triffst die Gegner einzeln und schlägst zuerst zu. In der Formel ist „blow“ der Schaden eines ihrer Treffer.</translation>
    </message>
    <message>
        <source>The two thirds are the wiki&apos;s. Only the rounding down is not in our sources, so we assume it.</source>
        <translation>Die zwei Drittel stammen aus dem Wiki. Nur das Abrunden steht nicht in unseren Quellen, also nehmen wir es an.</translation>
    </message>
    <message>
        <source>Whether the game rounds them is not in our sources.</source>
        <translation>Ob das Spiel sie rundet, steht nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>The wiki says only that Boots shorten it. The times are our own.</source>
        <translation>Das Wiki sagt nur, dass Stiefel die Zeit verkürzen. Die Zeiten stammen von uns.</translation>
    </message>
    <message>
        <source>The wiki gives the first and the last distance; the even spacing between them is our assumption. In the formula, &apos;share&apos; runs from 0 to 1.</source>
        <translation>Das Wiki nennt die erste und die letzte Distanz; die gleichen Abstände dazwischen sind unsere Annahme. In der Formel reicht „share“ von 0 bis 1.</translation>
    </message>
    <message>
        <source>The wiki says that luck grows with distance and rooms cleared; by how much is our assumption. Without the skill, luck is 1.</source>
        <translation>Laut Wiki wächst das Glück mit der Distanz und den geräumten Räumen; wie stark, ist unsere Annahme. Ohne den Skill ist das Glück 1.</translation>
    </message>
    <message>
        <source>The wiki says only that a higher wager makes reward tiles likelier. By how much is our assumption.</source>
        <translation>Das Wiki sagt nur, dass ein höherer Einsatz Belohnungssymbole wahrscheinlicher macht. Wie stark, ist unsere Annahme.</translation>
    </message>
    <message>
        <source>The wiki says only that a card never seen is likelier. By how much, and that a drop gives the card&apos;s lowest missing tier, are our assumptions.</source>
        <translation>Das Wiki sagt nur, dass eine nie gesehene Karte wahrscheinlicher ist. Wie stark, und dass ein Fund ihre niedrigste fehlende Seltenheit bringt, sind unsere Annahmen.</translation>
    </message>
    <message>
        <source>Our own choice; not in our sources</source>
        <translation>Unsere eigene Wahl; nicht in unseren Quellen</translation>
    </message>
    <message>
        <source>An upgrade&apos;s base price, plus its price step for each rank owned, plus the Labor Cost. Base prices and price steps are not in our sources.</source>
        <translation>Der Grundpreis eines Upgrades, plus sein Preisschritt je vorhandenem Rang, plus die Arbeitskosten. Grundpreise und Preisschritte stehen nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>The kinds of reward are the wiki&apos;s; the rest is our own. The wheel has one segment of each kind, and more drawn by weight. Luck widens the segments for skill points, cards and modules.</source>
        <translation>Die Belohnungsarten stammen aus dem Wiki, der Rest von uns. Das Rad hat von jeder Art ein Segment, weitere werden nach Gewicht gezogen. Glück verbreitert die Segmente für Skillpunkte, Karten und Module.</translation>
    </message>
    <message>
        <source>The price formula is the wiki&apos;s. It does not say where lvl starts, so the 0 is our assumption.</source>
        <translation>Die Preisformel stammt aus dem Wiki. Es sagt nicht, wo lvl beginnt; die 0 ist unsere Annahme.</translation>
    </message>
    <message>
        <source>In the formula, &apos;prestige&apos; is your Production and Max level points together.</source>
        <translation>In der Formel ist „prestige“ die Summe deiner Punkte in Produktion und Höchststufe.</translation>
    </message>
    <message>
        <source>In the formula, &apos;count&apos; is the level of that one tier.</source>
        <translation>In der Formel ist „count“ die Stufe dieses einen Rangs.</translation>
    </message>
    <message>
        <source>In the formula, &apos;production&apos; is your prestige points in Production.</source>
        <translation>In der Formel ist „production“ die Zahl deiner Prestigepunkte in Produktion.</translation>
    </message>
    <message>
        <source>Essencer is tier 1. In the formula, &apos;max_level&apos; is your prestige points in Max level.</source>
        <translation>Essencer ist Rang 1. In der Formel ist „max_level“ die Zahl deiner Prestigepunkte in Höchststufe.</translation>
    </message>
    <message>
        <source>The cap&apos;s formula is the wiki&apos;s. We assume only that a cap that is not a whole number is rounded down.</source>
        <translation>Die Formel der Obergrenze stammt aus dem Wiki. Wir nehmen nur an, dass eine Obergrenze, die keine ganze Zahl ist, abgerundet wird.</translation>
    </message>
    <message>
        <source>The damage bonuses end at +200%.</source>
        <translation>Die Schadensboni enden bei +200 %.</translation>
    </message>
    <message>
        <source>The resistance bonuses end at +99%.</source>
        <translation>Die Resistenzboni enden bei +99 %.</translation>
    </message>
    <message>
        <source>In seconds. We assume steady growth and leave out Expand, whose formula is not in our sources.</source>
        <translation>In Sekunden. Wir nehmen gleichmäßiges Wachstum an und lassen Expand aus, dessen Formel nicht in unseren Quellen steht.</translation>
    </message>
    <message>
        <source>The further a room is from the start, the more enemies wait in it.</source>
        <translation>Je weiter ein Raum vom Start entfernt ist, desto mehr Gegner warten darin.</translation>
    </message>
    <message>
        <source>An enemy&apos;s health rises steadily with the distance from the start.</source>
        <translation>Das Leben eines Gegners steigt gleichmäßig mit der Distanz vom Start.</translation>
    </message>
    <message>
        <source>An enemy&apos;s armor rises slowly with the distance, and comes off each of your hits.</source>
        <translation>Die Rüstung eines Gegners steigt langsam mit der Distanz und wird von jedem deiner Treffer abgezogen.</translation>
    </message>
    <message>
        <source>An enemy&apos;s attack rises with the distance. Only the part above your armor hurts you.</source>
        <translation>Der Angriff eines Gegners steigt mit der Distanz. Nur was deine Rüstung übersteigt, verletzt dich.</translation>
    </message>
    <message>
        <source>Rooms nearer to the start than this have no elites.</source>
        <translation>Räume, die näher am Start liegen, haben keine Elitegegner.</translation>
    </message>
    <message>
        <source>Where elites appear, rooms further out have more of them.</source>
        <translation>Wo Elitegegner vorkommen, haben fernere Räume mehr davon.</translation>
    </message>
    <message>
        <source>An elite has more health than the ordinary enemies of its room.</source>
        <translation>Ein Elitegegner hat mehr Leben als die gewöhnlichen Gegner seines Raums.</translation>
    </message>
    <message>
        <source>An elite has the armor of the ordinary enemies of its room.</source>
        <translation>Ein Elitegegner hat die Rüstung der gewöhnlichen Gegner seines Raums.</translation>
    </message>
    <message>
        <source>An elite hits harder than the ordinary enemies of its room.</source>
        <translation>Ein Elitegegner schlägt härter zu als die gewöhnlichen Gegner seines Raums.</translation>
    </message>
    <message>
        <source>Nearer to the start than this, every chest is a real one.</source>
        <translation>Näher am Start ist jede Truhe echt.</translation>
    </message>
    <message>
        <source>The further out a chest stands, the likelier it is to be a mimic.</source>
        <translation>Je weiter draußen eine Truhe steht, desto eher ist sie ein Mimic.</translation>
    </message>
    <message>
        <source>A mimic has a little less health than the ordinary enemies of its room.</source>
        <translation>Ein Mimic hat etwas weniger Leben als die gewöhnlichen Gegner seines Raums.</translation>
    </message>
    <message>
        <source>A mimic has more armor than the ordinary enemies of its room.</source>
        <translation>Ein Mimic hat mehr Rüstung als die gewöhnlichen Gegner seines Raums.</translation>
    </message>
    <message>
        <source>A mimic hits a little harder than the ordinary enemies of its room.</source>
        <translation>Ein Mimic schlägt etwas härter zu als die gewöhnlichen Gegner seines Raums.</translation>
    </message>
    <message>
        <source>Rooms are dark from this distance on, so bring the Lantern.</source>
        <translation>Ab dieser Distanz sind die Räume dunkel, also nimm die Laterne mit.</translation>
    </message>
    <message>
        <source>The Impaler makes your sword count for more.</source>
        <translation>Mit dem Impaler zählt dein Schwert mehr.</translation>
    </message>
    <message>
        <source>A hit does as much damage as the attack is above the armor.</source>
        <translation>Ein Treffer macht so viel Schaden, wie der Angriff über der Rüstung liegt.</translation>
    </message>
    <message>
        <source>You hit an enemy until your damage adds up to its health.</source>
        <translation>Du schlägst einen Gegner, bis dein Schaden zusammen sein Leben erreicht.</translation>
    </message>
    <message>
        <source>An enemy hits back each time that it survives your blow, so one that dies at once costs nothing.</source>
        <translation>Ein Gegner schlägt jedes Mal zurück, wenn er deinen Schlag überlebt. Wer sofort stirbt, kostet also nichts.</translation>
    </message>
    <message>
        <source>Each level of this cheat costs a fixed share more than the one before.</source>
        <translation>Jede Stufe dieses Cheats kostet einen festen Anteil mehr als die vorige.</translation>
    </message>
    <message>
        <source>This cheat can be bought only so many times.</source>
        <translation>Dieser Cheat lässt sich nur so oft kaufen.</translation>
    </message>
    <message>
        <source>The Loot Table is bought once, at a fixed price.</source>
        <translation>Die Beutetabelle kaufst du einmal, zu einem festen Preis.</translation>
    </message>
    <message>
        <source>This is from the list of skills that skill points buy.</source>
        <translation>Das stammt aus der Liste der Skills, die du für Skillpunkte bekommst.</translation>
    </message>
    <message>
        <source>The wiki lists this figure for the Arcade&apos;s building.</source>
        <translation>Diese Zahl nennt das Wiki für das Gebäude der Arcade.</translation>
    </message>
    <message>
        <source>The Arcade is upgraded tier by tier, and each tier opens a game.</source>
        <translation>Die Arcade wird nach und nach ausgebaut, und jede Ausbaustufe öffnet ein Spiel.</translation>
    </message>
    <message>
        <source>This is from the list of the Arcade&apos;s exotic skills.</source>
        <translation>Das stammt aus der Liste der exotischen Skills der Arcade.</translation>
    </message>
    <message>
        <source>This is from the list of modules that can be won in the Arcade.</source>
        <translation>Das stammt aus der Liste der Module, die es in der Arcade zu gewinnen gibt.</translation>
    </message>
    <message>
        <source>So that you can always play on, this companion gives you resources when you run low.</source>
        <translation>Damit du immer weiterspielen kannst, schenkt dir dieses Programm Ressourcen, wenn sie knapp werden.</translation>
    </message>
    <message>
        <source>This is from the wiki&apos;s list of the Arcade&apos;s cards.</source>
        <translation>Das stammt aus der Liste der Arcade-Karten im Wiki.</translation>
    </message>
    <message>
        <source>A card&apos;s tier decides how many skill points it pays.</source>
        <translation>Die Seltenheit einer Karte bestimmt, wie viele Skillpunkte sie bringt.</translation>
    </message>
    <message>
        <source>Past the first levels, each rank that you own makes every upgrade dearer.</source>
        <translation>Nach den ersten Stufen macht jeder Rang, den du besitzt, jede Verbesserung teurer.</translation>
    </message>
    <message>
        <source>An item of the Soul Shop lets you buy more ranks of this upgrade.</source>
        <translation>Mit einem Artikel aus dem Soul Shop kannst du mehr Ränge dieser Verbesserung kaufen.</translation>
    </message>
    <message>
        <source>Each rank of a Soul Shop item costs more souls than the one before.</source>
        <translation>Jeder Rang eines Artikels im Soul Shop kostet mehr Seelen als der vorige.</translation>
    </message>
    <message>
        <source>Cosmic Overload has a fixed price in souls.</source>
        <translation>Cosmic Overload hat einen festen Preis in Seelen.</translation>
    </message>
    <message>
        <source>Each segment of the wheel pays one kind of reward, and a wider one is hit more often.</source>
        <translation>Jedes Segment des Rads zahlt eine Art von Belohnung, und ein breiteres wird öfter getroffen.</translation>
    </message>
    <message>
        <source>Each level costs more than the one before, and every prestige point raises all prices.</source>
        <translation>Jede Stufe kostet mehr als die vorige, und jeder Prestigepunkt erhöht alle Preise.</translation>
    </message>
    <message>
        <source>At certain levels a tier&apos;s multiplier jumps, and then stays until the next of them.</source>
        <translation>Auf bestimmten Stufen springt der Multiplikator, und dann bleibt er bis zur nächsten gleich.</translation>
    </message>
    <message>
        <source>Each level of a tier adds the same growth, and the tier&apos;s multiplier applies to all of them.</source>
        <translation>Jede Stufe bringt dasselbe Wachstum, und der Multiplikator gilt für alle zusammen.</translation>
    </message>
    <message>
        <source>Each prestige point in Production multiplies all your growth.</source>
        <translation>Jeder Prestigepunkt in Produktion vervielfacht dein ganzes Wachstum.</translation>
    </message>
    <message>
        <source>Each tier has a highest level, and every prestige point in Max level raises it.</source>
        <translation>Jeder Rang hat eine höchste Stufe, und jeder Prestigepunkt in Höchststufe hebt sie an.</translation>
    </message>
    <message>
        <source>After a prestige you keep only a part of your orbs.</source>
        <translation>Nach einem Prestige behältst du nur einen Teil deiner Orbs.</translation>
    </message>
    <message>
        <source>Each of these rewards needs a sphere several times the size of the one before.</source>
        <translation>Jede dieser Belohnungen braucht eine Kugel, die mehrfach so groß ist wie für die vorige.</translation>
    </message>
    <message>
        <source>The time is the size that your sphere still lacks, divided by its growth a second.</source>
        <translation>Die Zeit ist die Größe, die deiner Kugel noch fehlt, geteilt durch ihr Wachstum pro Sekunde.</translation>
    </message>
    <message>
        <source>Seconds for a prestige or a respec</source>
        <translation>Sekunden für ein Prestige oder Umverteilen</translation>
    </message>
    <message>
        <source>The time that you need in the game&apos;s menus. Your income goes on meanwhile, and the sphere does not grow.</source>
        <translation>Die Zeit, die du in den Menüs des Spiels brauchst. Dein Ertrag läuft dabei weiter, und die Kugel wächst nicht.</translation>
    </message>
    <message>
        <source>A prestige or a respec keeps your resources</source>
        <translation>Prestige und Umverteilen lassen dir die Ressourcen</translation>
    </message>
    <message>
        <source>The sphere goes back to size 0. Your resources, your income and the rewards that you have earned stay.</source>
        <translation>Die Kugel geht auf Größe 0 zurück. Deine Ressourcen, dein Ertrag und die verdienten Belohnungen bleiben.</translation>
    </message>
    <message>
        <source>Fee for a prestige</source>
        <translation>Gebühr für ein Prestige</translation>
    </message>
    <message>
        <source>A prestige may cost resources of its own, on top of the levels that it needs.</source>
        <translation>Ein Prestige kann eigene Ressourcen kosten, zusätzlich zu den Stufen, die es braucht.</translation>
    </message>
    <message>
        <source>The wiki&apos;s Laboratory page hints at a fee, whose amount is not in our sources. In a formula, &apos;prestige&apos; is your points before it.</source>
        <translation>Die Wiki-Seite „Laboratory“ deutet eine Gebühr an, deren Höhe nicht in unseren Quellen steht. In einer Formel ist &apos;prestige&apos; die Zahl deiner Punkte davor.</translation>
    </message>
    <message>
        <source>The rooms that you fight at one distance, with your old gear, until what you came for has dropped.</source>
        <translation>Die Räume, die du bei einer Distanz mit deiner alten Ausrüstung kämpfst, bis gefallen ist, wofür du gekommen bist.</translation>
    </message>
    <message>
        <source>The hearts that you find in each room, besides those from Golden Hearts. 0 is the worst case: chests do hold hearts, but how often is not in our sources.</source>
        <translation>Die Herzen, die du in jedem Raum findest, außer denen der Goldenen Herzen. 0 ist der schlechteste Fall: Truhen enthalten Herzen, aber wie oft, steht nicht in unseren Quellen.</translation>
    </message>
    <message>
        <source>Used by the calculators only. At sword 50 and 90 the game may give one more, if it multiplies in floating point. We keep the lower figure.</source>
        <translation>Nur für die Rechner. Bei Schwert 50 und 90 gibt das Spiel vielleicht eins mehr, falls es mit Gleitkommazahlen multipliziert. Wir behalten den kleineren Wert.</translation>
    </message>
    <message>
        <source>The Market&apos;s items</source>
        <translation>Die Gegenstände des Markts</translation>
    </message>
    <message>
        <source>The Market sells these for emeralds.</source>
        <translation>Der Markt verkauft diese gegen Smaragde.</translation>
    </message>
    <message>
        <source>Voidforged Impaler</source>
        <translation>Voidforged Impaler</translation>
    </message>
    <message>
        <source>Your sword counts for a tenth more</source>
        <translation>Dein Schwert zählt ein Zehntel mehr</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Breaks rocks without a bomb</source>
        <translation>Zerschlägt Felsen ohne Bombe</translation>
    </message>
    <message>
        <source>Boots of Phasing</source>
        <translation>Boots of Phasing</translation>
    </message>
    <message>
        <source>Walk through inner walls once a room is cleared</source>
        <translation>Geh durch Innenwände, sobald ein Raum geräumt ist</translation>
    </message>
    <message>
        <source>Leech Sword</source>
        <translation>Leech Sword</translation>
    </message>
    <message>
        <source>Kills give hearts, at a rate that is not in our sources</source>
        <translation>Siege geben Herzen; wie viele, steht nicht in unseren Quellen</translation>
    </message>
    <message>
        <source>Mana Reaver</source>
        <translation>Mana Reaver</translation>
    </message>
    <message>
        <source>Kills give mana</source>
        <translation>Siege geben Mana</translation>
    </message>
    <message>
        <source>Thorns Armor</source>
        <translation>Thorns Armor</translation>
    </message>
    <message>
        <source>Holy Bomb</source>
        <translation>Holy Bomb</translation>
    </message>
    <message>
        <source>Book of Spells</source>
        <translation>Book of Spells</translation>
    </message>
    <message>
        <source>Unlocks mana: Identify Room, Mana Armor, and a teleport to completed rooms</source>
        <translation>Schaltet Mana frei: Identify Room, Mana Armor und einen Teleport in abgeschlossene Räume</translation>
    </message>
    <message>
        <source>The game has had the Market since February 2024. No price is in our sources. The players&apos; bot buys all nine fairly early, in this order.</source>
        <translation>Den Markt gibt es seit Februar 2024 im Spiel. In unseren Quellen steht kein Preis. Der Bot der Spieler kauft alle neun recht früh, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Master Sword, Master Armor and Phoenix Feather</source>
        <translation>Master Sword, Master Armor und Phoenix Feather</translation>
    </message>
    <message>
        <source>They exist, and the Market does not sell them. We lack their figures, and a players&apos; script treats either Master item as safe at every distance.</source>
        <translation>Es gibt sie, und der Markt verkauft sie nicht. Ihre Werte fehlen uns, und ein Skript von Spielern behandelt beide Master-Gegenstände bei jeder Distanz als sicher.</translation>
    </message>
    <message>
        <source>Market items outlast a run</source>
        <translation>Gegenstände aus dem Markt überdauern einen Lauf</translation>
    </message>
    <message>
        <source>What you bought in the Market stays yours when you die.</source>
        <translation>Was du im Markt gekauft hast, bleibt dir, wenn du stirbst.</translation>
    </message>
    <message>
        <source>Further modules</source>
        <translation>Weitere Module</translation>
    </message>
    <message>
        <source>Players report these modules besides those on the wiki.</source>
        <translation>Spieler berichten von diesen Modulen, zusätzlich zu denen im Wiki.</translation>
    </message>
    <message>
        <source>Rak&apos;s Curse</source>
        <translation>Rak&apos;s Curse</translation>
    </message>
    <message>
        <source>Found in Adventure, at a distance that is not in our sources</source>
        <translation>Im Abenteuer zu finden, bei einer Distanz, die nicht in unseren Quellen steht</translation>
    </message>
    <message>
        <source>Tactical Maneuver</source>
        <translation>Tactical Maneuver</translation>
    </message>
    <message>
        <source>Win Perfect Space with the Double Cannon</source>
        <translation>Gewinne Perfect Space mit der Double Cannon</translation>
    </message>
    <message>
        <source>Cooling Cell</source>
        <translation>Cooling Cell</translation>
    </message>
    <message>
        <source>Win Perfect Space with the Gatling Gun</source>
        <translation>Gewinne Perfect Space mit der Gatling Gun</translation>
    </message>
    <message>
        <source>Borf</source>
        <translation>Borf</translation>
    </message>
    <message>
        <source>Win Perfect Space with the Gauss Cannon</source>
        <translation>Gewinne Perfect Space mit der Gauss Cannon</translation>
    </message>
    <message>
        <source>Aura Enhancement</source>
        <translation>Aura Enhancement</translation>
    </message>
    <message>
        <source>Win Perfect Space with the Rocket Launcher</source>
        <translation>Gewinne Perfect Space mit dem Rocket Launcher</translation>
    </message>
    <message>
        <source>Defense Overload</source>
        <translation>Defense Overload</translation>
    </message>
    <message>
        <source>Win Perfect Space with the Drones</source>
        <translation>Gewinne Perfect Space mit den Drones</translation>
    </message>
    <message>
        <source>Immolation</source>
        <translation>Immolation</translation>
    </message>
    <message>
        <source>Win Perfect Space with the Railgun</source>
        <translation>Gewinne Perfect Space mit der Railgun</translation>
    </message>
    <message>
        <source>Only the real game gives them.</source>
        <translation>Nur das echte Spiel vergibt sie.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 (replaces your own value)</source>
        <translation>%1 (ersetzt deinen eigenen Wert)</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message numerus="yes">
        <source>This file changes %n rule(s). Your other changes to the rules stay.</source>
        <translation>
            <numerusform>Diese Datei ändert %n Regel. Deine übrigen Änderungen an den Regeln bleiben.</numerusform>
            <numerusform>Diese Datei ändert %n Regeln. Deine übrigen Änderungen an den Regeln bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Import a rules file</source>
        <translation>Regeldatei importieren</translation>
    </message>
    <message>
        <source>Rules files (*.json);;All files (*)</source>
        <translation>Regeldateien (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Your rules already say all that %1 does.</source>
        <translation>Alles aus %1 steht schon in deinen Regeln.</translation>
    </message>
    <message>
        <source>The rules are unchanged</source>
        <translation>Die Regeln sind unverändert</translation>
    </message>
    <message>
        <source>The rule&apos;s rows</source>
        <translation>Die Zeilen der Regel</translation>
    </message>
    <message>
        <source>In a rules file: %1</source>
        <translation>In einer Regeldatei: %1</translation>
    </message>
    <message>
        <source>Lowest %1</source>
        <translation>Kleinstes %1</translation>
    </message>
    <message>
        <source>Highest %1</source>
        <translation>Größtes %1</translation>
    </message>
    <message>
        <source>Such as: seen in version 0.50</source>
        <translation>Etwa: gesehen in Version 0.50</translation>
    </message>
    <message>
        <source>A rule of your own</source>
        <translation>Eine eigene Regel</translation>
    </message>
    <message>
        <source>Such as: Fire upgrade price</source>
        <translation>Etwa: Preis des Feuer-Upgrades</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Source or game version</source>
        <translation>Quelle oder Spielversion</translation>
    </message>
    <message>
        <source>Id, by which formulas call it</source>
        <translation>Id, unter der Formeln sie aufrufen</translation>
    </message>
    <message>
        <source>Save the rule</source>
        <translation>Regel speichern</translation>
    </message>
    <message>
        <source>The rule needs a name.</source>
        <translation>Die Regel braucht einen Namen.</translation>
    </message>
    <message>
        <source>Make this the rule</source>
        <translation>Zur Regel machen</translation>
    </message>
    <message>
        <source>A new rule of your own…</source>
        <translation>Eine neue eigene Regel…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>This rule is a description, with no figure to override.</source>
        <translation>Diese Regel ist eine Beschreibung, ohne Wert zum Überschreiben.</translation>
    </message>
    <message>
        <source>Type into a cell, or into the last row to add one. An empty figure is unknown. A built-in row cannot be removed.</source>
        <translation>Tippe in eine Zelle, oder in die letzte Zeile für eine neue. Ein leerer Wert ist unbekannt. Eine eingebaute Zeile lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>Built in: %1</source>
        <translation>Eingebaut: %1</translation>
    </message>
    <message>
        <source>A number or a formula.</source>
        <translation>Eine Zahl oder eine Formel.</translation>
    </message>
    <message>
        <source>A formula in %1.</source>
        <translation>Eine Formel in %1.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The rule&apos;s value</source>
        <translation>Der Wert der Regel</translation>
    </message>
    <message>
        <source>Show it as a chart and a table, which can be exported</source>
        <translation>Als Diagramm und Tabelle zeigen, die sich exportieren lassen</translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation>Keine Regel passt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search by id or name</source>
        <translation>Nach ID oder Name suchen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a rule of your own</source>
        <translation>Eine eigene Regel hinzufügen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Your overrides as a rules file…</source>
        <translation>Deine Überschreibungen als Regeldatei…</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game figure, with its source. Change one, and every pane follows.</source>
        <translation>Jeder Spielwert mit Quelle. Ändere einen, und alle Bereiche folgen.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a wiki page.</source>
        <translation>%1 kann nicht der Name einer Wiki-Seite sein.</translation>
    </message>
    <message>
        <source>It rounds or compares numbers that a wiki cannot hold exactly, and has too many inputs to try them all. Give it a narrower range.</source>
        <translation>Sie rundet oder vergleicht Zahlen, die ein Wiki nicht genau darstellen kann, und hat zu viele Eingaben, um alle zu prüfen. Gib ihr einen engeren Bereich.</translation>
    </message>
    <message>
        <source>The wiki would give %1 instead of %2.</source>
        <translation>Das Wiki ergäbe %1 statt %2.</translation>
    </message>
    <message>
        <source>The wiki could not work out its value, %1.</source>
        <translation>Das Wiki könnte ihren Wert, %1, nicht berechnen.</translation>
    </message>
    <message numerus="yes">
        <source>This rule takes %n input(s).</source>
        <translation>
            <numerusform>Diese Regel nimmt %n Eingabe.</numerusform>
            <numerusform>Diese Regel nimmt %n Eingaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>It is a list or a description, not a figure or a formula.</source>
        <translation>Sie ist eine Liste oder Beschreibung, keine Zahl oder Formel.</translation>
    </message>
    <message>
        <source>Trying it at its inputs takes too long. Publish fewer rules at once.</source>
        <translation>Sie an ihren Eingaben zu prüfen dauert zu lange. Veröffentliche weniger Regeln auf einmal.</translation>
    </message>
    <message>
        <source>It is too long, with the rules that it calls.</source>
        <translation>Sie ist mit den Regeln, die sie aufruft, zu lang.</translation>
    </message>
    <message>
        <source>The rule %1 cannot be published.</source>
        <translation>Die Regel %1 lässt sich nicht veröffentlichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n observation(s)</source>
        <translation>
            <numerusform>%n Beobachtung</numerusform>
            <numerusform>%n Beobachtungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new &quot;Check as&quot; choice(s) for the wiki check</source>
        <translation>
            <numerusform>%n neue Zuordnung („Prüfen als“) für die Wiki-Prüfung</numerusform>
            <numerusform>%n neue Zuordnungen („Prüfen als“) für die Wiki-Prüfung</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish the rules on a wiki</source>
        <translation>Die Regeln in einem Wiki veröffentlichen</translation>
    </message>
    <message>
        <source>A module needs the Scribunto extension, and a template ParserFunctions.</source>
        <translation>Ein Modul braucht die Erweiterung Scribunto, eine Vorlage ParserFunctions.</translation>
    </message>
    <message>
        <source>Name of the page</source>
        <translation>Name der Seite</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copied. Paste it into the page %1.</source>
        <translation>Kopiert. Füge es in die Seite %1 ein.</translation>
    </message>
    <message numerus="yes">
        <source>In all, %n rule(s) are left out.</source>
        <translation>
            <numerusform>Insgesamt bleibt %n Regel weg.</numerusform>
            <numerusform>Insgesamt bleiben %n Regeln weg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s), for the page %1</source>
        <translation>
            <numerusform>%n Regel, für die Seite %1</numerusform>
            <numerusform>%n Regeln, für die Seite %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Lua module</source>
        <translation>Lua-Modul</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Usage page</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Which rule is %1? The nearest come first. Every table and plan will then follow it.</source>
        <translation>Welche Regel ist %1? Die ähnlichsten stehen oben. Alle Tabellen und Pläne folgen ihr dann.</translation>
    </message>
    <message>
        <source>Where is this from?</source>
        <translation>Woher stammt das?</translation>
    </message>
    <message>
        <source>Without a source, the new value counts as assumed.</source>
        <translation>Ohne Quelle gilt der neue Wert als angenommen.</translation>
    </message>
    <message>
        <source>Open them in Fit</source>
        <translation>In der Formelsuche öffnen</translation>
    </message>
    <message>
        <source>As a Lua module or a template for a wiki…</source>
        <translation>Als Lua-Modul oder Vorlage für ein Wiki…</translation>
    </message>
</context>
<context>
    <name>SpaceText</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilot</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>A run costs %1 resources, and you have %2. Collect more for free.</source>
        <translation>Ein Lauf kostet %1 Ressourcen, du hast %2. Hol dir gratis mehr ab.</translation>
    </message>
    <message>
        <source>%1 costs %2 tokens, and you have %3.</source>
        <translation>%1 kostet %2 Marken, du hast %3.</translation>
    </message>
    <message>
        <source>Full run</source>
        <translation>Voller Lauf</translation>
    </message>
    <message>
        <source>Short run</source>
        <translation>Kurzer Lauf</translation>
    </message>
    <message>
        <source>Boss practice</source>
        <translation>Bosstraining</translation>
    </message>
    <message>
        <source>The boss is beaten</source>
        <translation>Der Boss ist besiegt</translation>
    </message>
    <message>
        <source>Your ship is lost</source>
        <translation>Dein Schiff ist verloren</translation>
    </message>
    <message>
        <source>The boss escaped</source>
        <translation>Der Boss ist entkommen</translation>
    </message>
    <message>
        <source>Run given up</source>
        <translation>Lauf aufgegeben</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Boss beaten</source>
        <translation>Boss besiegt</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>Deine Läufe</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Kind of run</source>
        <translation>Art des Laufs</translation>
    </message>
    <message>
        <source>%1 is above the maximum of %2.</source>
        <translation>%1 liegt über dem Maximum von %2.</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>The number of rows in rule %1</source>
        <translation>Die Zahl der Zeilen in Regel %1</translation>
    </message>
    <message>
        <source>physical</source>
        <translation>physisch</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>special</source>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>The number of weapons of %1</source>
        <translation>Die Anzahl der Waffen von %1</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>×%1 streak</source>
        <translation>×%1 Serie</translation>
    </message>
    <message>
        <source>until the boss</source>
        <translation>bis zum Boss</translation>
    </message>
    <message>
        <source>until it escapes</source>
        <translation>bis er flieht</translation>
    </message>
    <message>
        <source>The boss is coming</source>
        <translation>Der Boss kommt</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Leben %1</translation>
    </message>
    <message>
        <source>Shield %1</source>
        <translation>Schild %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>spend %1</source>
        <translation>%1 verteilen</translation>
    </message>
    <message>
        <source>autofire</source>
        <translation>Autofeuer</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Autofire</source>
        <translation>Autofeuer</translation>
    </message>
    <message>
        <source>Pilot&apos;s power</source>
        <translation>Pilotenkraft</translation>
    </message>
    <message>
        <source>Ship&apos;s power</source>
        <translation>Schiffskraft</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Upgrades</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Perfect Space</source>
        <translation>Perfect Space</translation>
    </message>
    <message>
        <source>Quit, and give up the run in progress? A full run keeps its score, and the tokens for each full minute.</source>
        <translation>Beenden und den laufenden Flug aufgeben? Ein voller Lauf behält seine Punkte und die Marken für jede volle Minute.</translation>
    </message>
    <message>
        <source>The seed of your next run. The same seed sends the same waves.</source>
        <translation>Der Seed deines nächsten Laufs. Derselbe Seed schickt dieselben Wellen.</translation>
    </message>
    <message>
        <source>Use this seed</source>
        <translation>Diesen Seed nehmen</translation>
    </message>
    <message>
        <source>Ready to launch</source>
        <translation>Startklar</translation>
    </message>
    <message numerus="yes">
        <source>Hold out for %n minute(s), then beat the boss. Kills give levels, and %1 spends them. Kills without being hit raise your score&apos;s multiplier.</source>
        <translation>
            <numerusform>Halte %n Minute durch und besiege dann den Boss. Abschüsse bringen Stufen, die du mit %1 verteilst. Abschüsse, ohne getroffen zu werden, erhöhen deinen Punktemultiplikator.</numerusform>
            <numerusform>Halte %n Minuten durch und besiege dann den Boss. Abschüsse bringen Stufen, die du mit %1 verteilst. Abschüsse, ohne getroffen zu werden, erhöhen deinen Punktemultiplikator.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The short run of %n minute(s) and boss practice are free, and win nothing.</source>
        <translation>
            <numerusform>Der kurze Lauf von %n Minute und das Bosstraining sind kostenlos und bringen nichts ein.</numerusform>
            <numerusform>Der kurze Lauf von %n Minuten und das Bosstraining sind kostenlos und bringen nichts ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Launch for %1 resources</source>
        <translation>Start für %1 Ressourcen</translation>
    </message>
    <message>
        <source>Hangar</source>
        <translation>Hangar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Giving up keeps your score, and the tokens for each full minute.</source>
        <translation>Gibst du auf, behältst du deine Punkte und die Marken für jede volle Minute.</translation>
    </message>
    <message>
        <source>This is practice, which wins nothing.</source>
        <translation>Das ist Übung und bringt nichts ein.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n Punkt zu verteilen</numerusform>
            <numerusform>%n Punkte zu verteilen</numerusform>
        </translation>
    </message>
    <message>
        <source>No points to spend</source>
        <translation>Keine Punkte zu verteilen</translation>
    </message>
    <message>
        <source>Click, or press an upgrade&apos;s number. An ability is worth more than any upgrade.</source>
        <translation>Klicke oder drücke die Nummer eines Upgrades. Eine Fähigkeit ist mehr wert als jedes Upgrade.</translation>
    </message>
    <message>
        <source>Destroy foes to gain levels. Each level gives one point.</source>
        <translation>Zerstöre Gegner, um Stufen aufzusteigen. Jede Stufe bringt einen Punkt.</translation>
    </message>
    <message>
        <source>Back to the fight (%1)</source>
        <translation>Zurück zum Kampf (%1)</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>Für mich wählen</translation>
    </message>
    <message>
        <source>owned</source>
        <translation>im Besitz</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Your best score so far.</source>
        <translation>Dein bisher bestes Ergebnis.</translation>
    </message>
    <message>
        <source>Number %1 among your scores.</source>
        <translation>Platz %1 in deiner Bestenliste.</translation>
    </message>
    <message>
        <source>New in the hangar: %1.</source>
        <translation>Neu im Hangar: %1.</translation>
    </message>
    <message>
        <source>You lost no health, and earn the module %1.</source>
        <translation>Du hast kein Leben verloren und erhältst das Modul %1.</translation>
    </message>
    <message>
        <source>The seed was %1.</source>
        <translation>Der Seed war %1.</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abschüsse</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Again for %1 resources</source>
        <translation>Noch mal für %1 Ressourcen</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Same seed again</source>
        <translation>Gleicher Seed</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Replay. %1 ends it.</source>
        <translation>Replay. %1 beendet es.</translation>
    </message>
    <message>
        <source>%1: %2 Cooldown %3 s.</source>
        <translation>%1: %2 Abklingzeit %3 s.</translation>
    </message>
    <message>
        <source>Health %1, shield %2, armor %3%, speed %4.</source>
        <translation>Leben %1, Schild %2, Rüstung %3&#xa0;%, Tempo %4.</translation>
    </message>
    <message>
        <source>Learns %1.</source>
        <translation>Lernt %1.</translation>
    </message>
    <message>
        <source>Locked: beat the boss with %1, or pay %2 tokens.</source>
        <translation>Gesperrt: Besiege den Boss mit %1 oder zahle %2 Marken.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <comment>to buy</comment>
        <translation>Freischalten</translation>
    </message>
    <message>
        <source>Unlock %1 for %2 tokens?</source>
        <translation>%1 für %2 Marken freischalten?</translation>
    </message>
    <message>
        <source>Still locked</source>
        <translation>Noch gesperrt</translation>
    </message>
    <message>
        <source>Weapon type: %1.</source>
        <translation>Waffentyp: %1.</translation>
    </message>
    <message>
        <source>+%1% damage with %2 weapons.</source>
        <translation>+%1 % Schaden mit Waffen vom Typ „%2“.</translation>
    </message>
    <message>
        <source>Your best score is %1.</source>
        <translation>Deine beste Punktzahl ist %1.</translation>
    </message>
    <message>
        <source>Each run will stand here once it has ended.</source>
        <translation>Jeder Lauf steht hier, sobald er zu Ende ist.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Your best short run scored %1.</source>
        <translation>Dein bester kurzer Lauf brachte %1 Punkte.</translation>
    </message>
    <message>
        <source>Hold out until the boss comes, then beat it.</source>
        <translation>Halte durch, bis der Boss kommt, und besiege ihn.</translation>
    </message>
    <message>
        <source>This is a recreation. Its structure follows the wiki, and nearly all its numbers are our own.</source>
        <translation>Dies ist ein Nachbau. Sein Aufbau folgt dem Wiki, und fast alle Zahlen sind unsere eigenen.</translation>
    </message>
    <message>
        <source>Mouse: hold to fly and fire, right for powers, middle to dash</source>
        <translation>Maus: halten zum Fliegen und Feuern, rechts für Kräfte, Mitte zum Sprint</translation>
    </message>
    <message>
        <source>Mouse: fly</source>
        <translation>Maus: fliegen</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Jumble</source>
        <translation>Jumble</translation>
    </message>
    <message>
        <source>%1 is needed.</source>
        <translation>%1 ist nötig.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>Override rules with this file.</source>
        <translation>Regeln mit dieser Datei überschreiben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Open this pane: %1.</source>
        <translation>Diesen Bereich öffnen: %1.</translation>
    </message>
    <message>
        <source>Open this page of the pane.</source>
        <translation>Diese Seite des Bereichs öffnen.</translation>
    </message>
    <message>
        <source>Draw the pane with example values and exit. Saved data is left alone.</source>
        <translation>Den Bereich mit Beispielwerten zeichnen und beenden. Gespeicherte Daten bleiben unberührt.</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>Die Größe des Fensters.</translation>
    </message>
    <message>
        <source>The language and its number format, such as en or de.</source>
        <translation>Die Sprache und ihr Zahlenformat, etwa en oder de.</translation>
    </message>
    <message>
        <source>Keep the profile here instead of in the usual data folder.</source>
        <translation>Das Profil hier statt im üblichen Datenordner ablegen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>%1 is not a size such as 1280x800.</source>
        <translation>%1 ist keine Größe wie 1280x800.</translation>
    </message>
    <message>
        <source>%1 is not a language code such as en or de.</source>
        <translation>%1 ist kein Sprachcode wie en oder de.</translation>
    </message>
    <message>
        <source>Rules of %1, before the game&apos;s 1.0. Unofficial.</source>
        <translation>Regeln vom %1, vor Spielversion 1.0. Inoffiziell.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Use the built-in rules</source>
        <translation>Eingebaute Regeln verwenden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Import a &amp;rules file…</source>
        <translation>&amp;Regeldatei importieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Tower Companion</source>
        <translation>Über &amp;Tower Companion</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Scientific</source>
        <translation>Wissenschaftlich</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>Technisch</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Schreibweise</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message numerus="yes">
        <source>Your rules file overrides %n rule(s): %1</source>
        <translation>
            <numerusform>Deine Regeldatei überschreibt %n Regel: %1</numerusform>
            <numerusform>Deine Regeldatei überschreibt %n Regeln: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>An unofficial fan tool for The Perfect Tower II, under the GNU GPL 3.0. Its rules date from %1, before the game&apos;s 1.0 release. They come from:</source>
        <translation>Ein inoffizielles Fan-Tool für The Perfect Tower II, unter der GNU GPL 3.0. Seine Regeln stammen vom %1, vor Version 1.0 des Spiels. Ihre Quellen:</translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation>PLANEN</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
    <message>
        <source>WIKI</source>
        <translation>WIKI</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>Cheats</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Prestige</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Adventure</translation>
    </message>
    <message>
        <source>Lucky Wheel</source>
        <translation>Lucky Wheel</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>Skill points</source>
        <translation>Skillpunkte</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meintest du %1?</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>Erwartet wird true oder false.</translation>
    </message>
    <message>
        <source>Expected a number, or text in double quotes.</source>
        <translation>Erwartet wird eine Zahl oder Text in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>Expected a list in [ ].</source>
        <translation>Erwartet wird eine Liste in [ ].</translation>
    </message>
    <message>
        <source>Expected an object in { }.</source>
        <translation>Erwartet wird ein Objekt in { }.</translation>
    </message>
    <message>
        <source>The field %1 is missing.</source>
        <translation>Das Feld %1 fehlt.</translation>
    </message>
    <message>
        <source>Unknown field %1. The fields are: %2.</source>
        <translation>Unbekanntes Feld %1. Die Felder sind: %2.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Tower Companion; this one reads up to format %2.</source>
        <translation>Die Datei hat Format %1 aus einem neueren Tower Companion; dieser liest bis Format %2.</translation>
    </message>
    <message>
        <source>%1 is not a format version.</source>
        <translation>%1 ist keine Formatversion.</translation>
    </message>
    <message>
        <source>Put %1 in double quotes: it is too large for a bare JSON number.</source>
        <translation>Setze %1 in doppelte Anführungszeichen: Für eine bloße JSON-Zahl ist der Wert zu groß.</translation>
    </message>
    <message>
        <source>The file ends too early; it may have been cut off.</source>
        <translation>Die Datei endet zu früh; vielleicht wurde sie abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not valid JSON; look for a missing or extra comma, quote or bracket at or before %1.</source>
        <translation>Das ist kein gültiges JSON; prüfe bei oder vor %1, ob Komma, Anführungszeichen oder Klammer fehlt oder zu viel ist.</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than %1 levels.</source>
        <translation>Das JSON ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation>Es gibt mehr Zellen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed. Is the file cut off?</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird. Ist die Datei abgeschnitten?</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>Die Datei ist größer als die erlaubten %1.</translation>
    </message>
    <message>
        <source>Cannot read the file (%1).</source>
        <translation>Die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot write the file (%1).</source>
        <translation>Die Datei lässt sich nicht schreiben (%1).</translation>
    </message>
    <message>
        <source>The variable needs a name such as d or lvl.</source>
        <translation>Die Variable braucht einen Namen wie d oder lvl.</translation>
    </message>
    <message>
        <source>The result is %1, but must be a whole number. Use round, floor or ceil.</source>
        <translation>Das Ergebnis ist %1, muss aber ganzzahlig sein. Nutze round, floor oder ceil.</translation>
    </message>
    <message>
        <source>The result is %1, but must be at least %2.</source>
        <translation>Das Ergebnis ist %1, muss aber mindestens %2 sein.</translation>
    </message>
    <message>
        <source>The result is %1, but must be at most %2.</source>
        <translation>Das Ergebnis ist %1, darf aber höchstens %2 sein.</translation>
    </message>
    <message>
        <source>rule %1 at %2</source>
        <translation>Regel %1 bei %2</translation>
    </message>
    <message>
        <source>The rules call each other too often or too deeply.</source>
        <translation>Die Regeln rufen einander zu oft oder zu tief auf.</translation>
    </message>
    <message>
        <source>%1 is below the first step, which starts at %2.</source>
        <translation>%1 liegt unter dem ersten Schritt, der bei %2 beginnt.</translation>
    </message>
    <message>
        <source>%1 has no meaning in a formula.</source>
        <translation>%1 hat in einer Formel keine Bedeutung.</translation>
    </message>
    <message>
        <source>In a formula a number has at most one point, its decimal point. Leave out thousands separators.</source>
        <translation>In einer Formel hat eine Zahl höchstens einen Punkt, den Dezimalpunkt. Lass Tausendertrennzeichen weg.</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>&lt;1 s</source>
        <translation>&lt;1 s</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>The number is too large: the limit is 1e%1.</source>
        <translation>Die Zahl ist zu groß: Die Grenze ist 1e%1.</translation>
    </message>
    <message>
        <source>The number is too close to 0: the limit is 1e-%1.</source>
        <translation>Die Zahl liegt zu nah an 0: Die Grenze ist 1e-%1.</translation>
    </message>
    <message>
        <source>Division by zero.</source>
        <translation>Division durch null.</translation>
    </message>
    <message>
        <source>A negative number has no fractional power.</source>
        <translation>Eine negative Zahl hat keine Potenz mit gebrochenem Exponenten.</translation>
    </message>
    <message>
        <source>A negative number has no square root.</source>
        <translation>Eine negative Zahl hat keine Quadratwurzel.</translation>
    </message>
    <message>
        <source>Only a number above 0 has a logarithm.</source>
        <translation>Nur eine Zahl über 0 hat einen Logarithmus.</translation>
    </message>
    <message>
        <source>A number can have at most %1 characters.</source>
        <translation>Eine Zahl darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A number is needed.</source>
        <translation>Eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>%1 is not a number. Examples: 1500000, 1.5M, 1.5e6.</source>
        <translation>%1 ist keine Zahl. Beispiele: 1500000, 1,5M oder 1,5e6.</translation>
    </message>
    <message>
        <source>%1 has a misplaced separator: thousands come in groups of three.</source>
        <translation>In %1 steht ein Trennzeichen falsch: Tausender stehen in Dreiergruppen.</translation>
    </message>
    <message>
        <source>%1 is negative; it must be 0 or more.</source>
        <translation>%1 ist negativ; der Wert muss mindestens 0 sein.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 is below the minimum of %2.</source>
        <translation>%1 liegt unter dem Minimum von %2.</translation>
    </message>
    <message>
        <source>%1 is above the maximum of %2.</source>
        <translation>%1 liegt über dem Maximum von %2.</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Diese Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>In a formula a comma only separates arguments. Write 1500 or 1.5, not 1,500 or 1,5.</source>
        <translation>In einer Formel trennt ein Komma nur Argumente. Schreib 1500 oder 1.5, nicht 1,500 oder 1,5.</translation>
    </message>
    <message>
        <source>A colon belongs only in steps(x, from: value, ...). Divide with /.</source>
        <translation>Ein Doppelpunkt gehört nur in steps(x, ab: Wert, ...). Dividiere mit /.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Write (a &lt; b) * (b &lt; c).</source>
        <translation>Vergleiche lassen sich nicht verketten. Schreib (a &lt; b) * (b &lt; c).</translation>
    </message>
    <message>
        <source>The formula is nested deeper than the limit of %1 levels.</source>
        <translation>Die Formel ist tiefer als die erlaubten %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Die Formel ist leer.</translation>
    </message>
    <message>
        <source>The formula ends where a value is needed.</source>
        <translation>Die Formel endet, wo ein Wert stehen muss.</translation>
    </message>
    <message>
        <source>A value is needed before %1.</source>
        <translation>Vor %1 fehlt ein Wert.</translation>
    </message>
    <message>
        <source>A step is a number, a colon and a value, as in steps(x, 0: 1, 10: 2).</source>
        <translation>Ein Schritt besteht aus Zahl, Doppelpunkt und Wert, wie in steps(x, 0: 1, 10: 2).</translation>
    </message>
    <message>
        <source>Each step must start above the one before it.</source>
        <translation>Jeder Schritt muss über dem vorigen beginnen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n argument(s), not %2.</source>
        <translation>
            <numerusform>%1 braucht mindestens %n Argument, nicht %2.</numerusform>
            <numerusform>%1 braucht mindestens %n Argumente, nicht %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n argument(s), not %2.</source>
        <translation>
            <numerusform>%1 braucht %n Argument, nicht %2.</numerusform>
            <numerusform>%1 braucht %n Argumente, nicht %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 needs a value for %2. Write %1(%3).</source>
        <translation>%1 braucht einen Wert für %2. Schreib %1(%3).</translation>
    </message>
    <message>
        <source>%1 is a function. Write %1(...).</source>
        <translation>%1 ist eine Funktion. Schreib %1(...).</translation>
    </message>
    <message>
        <source>The variables here are: %1.</source>
        <translation>Die Variablen hier sind: %1.</translation>
    </message>
    <message>
        <source>Unknown name %1.</source>
        <translation>Unbekannter Name %1.</translation>
    </message>
    <message>
        <source>The formula has %1 characters; the limit is %2.</source>
        <translation>Die Formel hat %1 Zeichen; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Essencer</source>
        <translation>Essencer</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Dragger</source>
        <translation>Dragger</translation>
    </message>
    <message>
        <source>Forcer</source>
        <translation>Forcer</translation>
    </message>
    <message>
        <source>Purer</source>
        <translation>Purer</translation>
    </message>
    <message>
        <source>Condenser</source>
        <translation>Condenser</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Sphere size</source>
        <translation>Kugelgröße</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1, change</source>
        <translation>%1, Änderung</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>angeheftet: %1</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Überschrieben</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>Regeln vom</translation>
    </message>
    <message>
        <source>wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>community</source>
        <translation>Community</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>The price in rule %1 is neither a polynomial nor geometric, so its total has to be added up level by level. That stops at %2 levels; %3 are needed.</source>
        <translation>Der Preis in Regel %1 ist weder polynomial noch geometrisch, daher muss die Summe Stufe für Stufe addiert werden. Das endet bei %2 Stufen; nötig sind %3.</translation>
    </message>
    <message>
        <source>Total price up to level %1</source>
        <translation>Gesamtpreis bis Stufe %1</translation>
    </message>
    <message>
        <source>Each price is a fixed ratio times the one before.</source>
        <translation>Jeder Preis ist der vorige mal einem festen Faktor.</translation>
    </message>
    <message>
        <source>Summed from the first price and the differences between the first few prices.</source>
        <translation>Summiert aus dem ersten Preis und den Differenzen der ersten paar Preise.</translation>
    </message>
    <message>
        <source>The prices, added one by one: %1.</source>
        <translation>Die Preise, einzeln addiert: %1.</translation>
    </message>
    <message>
        <source>Cost from level %1 to %2</source>
        <translation>Kosten von Stufe %1 bis %2</translation>
    </message>
    <message>
        <source>These rules refer to each other in a circle: %1.</source>
        <translation>Diese Regeln verweisen im Kreis aufeinander: %1.</translation>
    </message>
    <message>
        <source>The confidence must be one of %1, not %2.</source>
        <translation>Als Verlässlichkeit sind %1 erlaubt, nicht %2.</translation>
    </message>
    <message>
        <source>A list can have at most %1 rows.</source>
        <translation>Eine Liste darf höchstens %1 Zeilen haben.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Your rules file</source>
        <translation>Deine Regeldatei</translation>
    </message>
    <message>
        <source>This rule is a description, with no figure to override.</source>
        <translation>Diese Regel ist eine Beschreibung, ohne Wert zum Überschreiben.</translation>
    </message>
    <message>
        <source>Unknown rule id %1.</source>
        <translation>Unbekannte Regel-ID %1.</translation>
    </message>
    <message>
        <source>%1 cannot be moved out of the way, so changes are not saved.</source>
        <translation>%1 lässt sich nicht verschieben, daher werden Änderungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2</source>
        <translation>%1 konnte nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Sie bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>It stays untouched there; this version saves to %1.</source>
        <translation>Sie bleibt dort unverändert; diese Version speichert in %1.</translation>
    </message>
    <message>
        <source>The previous copy, %1, was opened instead.</source>
        <translation>Stattdessen wurde die vorige Kopie %1 geöffnet.</translation>
    </message>
    <message>
        <source>%1 was changed by another program. That version is kept as %2.</source>
        <translation>%1 wurde von einem anderen Programm geändert. Jene Version bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 ist keins von: %2.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Chart of %1 by %2</source>
        <translation>Diagramm: %1 nach %2</translation>
    </message>
    <message>
        <source>Table as %1…</source>
        <translation>Tabelle als %1…</translation>
    </message>
    <message>
        <source>Table as a wikitable…</source>
        <translation>Tabelle als Wikitabelle…</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, Taste %2</translation>
    </message>
    <message>
        <source>Choose a button, then press its new key. Delete clears it.</source>
        <translation>Wähle eine Schaltfläche und drücke ihre neue Taste. Entf löscht sie.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Pin the inputs as they are. Then change them, to see both results and the differences.</source>
        <translation>Die aktuellen Eingaben anheften. Ändere sie dann, um beide Ergebnisse und die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>Nothing above 0 to draw.</source>
        <translation>Nichts über 0 zu zeichnen.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the table, to paste into a spreadsheet</source>
        <translation>Die Tabelle für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>The steps cannot be shown</source>
        <translation>Die Schritte lassen sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Pinned inputs</source>
        <translation>Angeheftete Eingaben</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>Ganze Tabelle kopieren</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>your rule</source>
        <translation>deine Regel</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>Source: %1. Rule %2.</source>
        <translation>Quelle: %1. Regel %2.</translation>
    </message>
    <message>
        <source>Every rule used is on the wiki.</source>
        <translation>Jede verwendete Regel steht im Wiki.</translation>
    </message>
    <message>
        <source>Rests on the rule %1.</source>
        <translation>Beruht auf der Regel %1.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Nothing is calculated here. Select a result, in the table or among the answers above, to see how it comes about.</source>
        <translation>Hier wird nichts berechnet. Wähle ein Ergebnis in der Tabelle oder in den Antworten oben, um zu sehen, wie es zustande kommt.</translation>
    </message>
    <message>
        <source>Show the other %1 parts</source>
        <translation>Die übrigen %1 Teile zeigen</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Als %1 exportieren</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>Export as a wikitable</source>
        <translation>Als Wikitabelle exportieren</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>Wikitext</translation>
    </message>
    <message>
        <source>Every nth row</source>
        <translation>Jede n-te Zeile</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>wikitext</source>
        <translation>Wikitext</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Only rows where something changes</source>
        <translation>Nur Zeilen mit Änderungen</translation>
    </message>
    <message>
        <source>Sortable</source>
        <translation>Sortierbar</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Eingeklappt</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Perfect Space</source>
        <translation>Perfect Space</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>An operator such as * or ^ is missing before %1.</source>
        <translation>Vor %1 fehlt ein Operator wie * oder ^.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Anwesen</translation>
    </message>
    <message>
        <source>EXTRAS</source>
        <translation>EXTRAS</translation>
    </message>
    <message>
        <source>Cavern</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>The length of a name</source>
        <translation>Die Länge eines Namens</translation>
    </message>
    <message>
        <source>Soul Shop item</source>
        <translation>Soul-Shop-Artikel</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>This &amp;pane</source>
        <translation>Dieser &amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Pane</source>
        <translation>&amp;Bereich</translation>
    </message>
    <message>
        <source>Ne&amp;xt pane</source>
        <translation>N&amp;ächster Bereich</translation>
    </message>
    <message>
        <source>Pre&amp;vious pane</source>
        <translation>&amp;Voriger Bereich</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Always on top</source>
        <translation>&amp;Immer im Vordergrund</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The German is model-translated.</source>
        <translation>Der deutsche Text ist von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Set a wager, then click the wheel or press Space. A higher wager makes the rare rewards wider. The odds are our own.</source>
        <translation>Lege einen Einsatz fest, dann klicke auf das Rad oder drücke die Leertaste. Ein höherer Einsatz macht die seltenen Gewinne breiter. Die Chancen stammen von uns.</translation>
    </message>
    <message>
        <source>Hold out until the boss comes, then beat it. The keys are listed under the field. Spend each level on an upgrade, and take the abilities as they come. A win unlocks the next ship, weapon and pilot in the Hangar. Nearly all numbers are our own.</source>
        <translation>Halte durch, bis der Boss kommt, und besiege ihn. Die Tasten stehen unter dem Spielfeld. Gib jede Stufe für ein Upgrade aus und nimm die Fähigkeiten, sobald es sie gibt. Ein Sieg schaltet im Hangar Schiff, Waffe und Pilot frei. Fast alle Zahlen stammen von uns.</translation>
    </message>
    <message>
        <source>Every game figure, with its confidence: from the wiki, from the community, or assumed by us. Edit one and press Apply, and every pane follows. Revert brings the built-in value back.</source>
        <translation>Jeder Spielwert mit seiner Verlässlichkeit: aus dem Wiki, aus der Community oder von uns angenommen. Ändere einen und drücke „Übernehmen“, und jeder Bereich folgt. Zurücksetzen bringt den eingebauten Wert wieder.</translation>
    </message>
    <message>
        <source>Ore density is single blocks in a thousand cells, and cluster falloff the percentage by which a cluster thins with each cell. Drag, zoom, and click a tile to inspect it. A room of your own is a text file of . # = H ^ $ w L, with ~ for dirt.</source>
        <translation>Die Erzdichte zählt einzelne Blöcke auf tausend Zellen; die Ausdünnung gibt an, um wie viel Prozent eine Ader mit jeder Zelle dünner wird. Ziehe, zoome und klicke eine Kachel an, um sie zu untersuchen. Ein eigener Raum ist eine Textdatei aus . # = H ^ $ w L, mit ~ für Erde.</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>Profil umbenennen</translation>
    </message>
    <message>
        <source>This is your only profile.</source>
        <translation>Das ist dein einziges Profil.</translation>
    </message>
    <message>
        <source>Delete the profile</source>
        <translation>Profil löschen</translation>
    </message>
    <message>
        <source>Delete %1 for good?</source>
        <translation>%1 endgültig löschen?</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>Profiles (*.json);;All files (*)</source>
        <translation>Profile (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Code zum Teilen</translation>
    </message>
    <message numerus="yes">
        <source>The code is on the clipboard, %n character(s) long. It holds every input of this profile, but not your overrides or what you won in play.</source>
        <translation>
            <numerusform>Der Code liegt in der Zwischenablage und ist %n Zeichen lang. Er enthält jede Eingabe dieses Profils, aber nicht deine Überschreibungen und Spielgewinne.</numerusform>
            <numerusform>Der Code liegt in der Zwischenablage und ist %n Zeichen lang. Er enthält jede Eingabe dieses Profils, aber nicht deine Überschreibungen und Spielgewinne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste the code. It opens as a new profile.</source>
        <translation>Füge den Code ein. Er öffnet sich als neues Profil.</translation>
    </message>
    <message>
        <source>&amp;Switch to</source>
        <translation>&amp;Wechseln zu</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Copy a share code</source>
        <translation>Code zum Teilen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a share code…</source>
        <translation>Geteilten &amp;Code einfügen…</translation>
    </message>
    <message>
        <source>My profile</source>
        <translation>Mein Profil</translation>
    </message>
    <message>
        <source>The number of profiles</source>
        <translation>Die Zahl der Profile</translation>
    </message>
    <message>
        <source>There is already a profile named %1.</source>
        <translation>Es gibt schon ein Profil namens %1.</translation>
    </message>
    <message>
        <source>A share code can hold at most %1. Export the profile as a file instead.</source>
        <translation>Ein Code zum Teilen fasst höchstens %1. Exportiere das Profil stattdessen als Datei.</translation>
    </message>
    <message>
        <source>This is not a share code. Those start with TC1-.</source>
        <translation>Das ist kein Code zum Teilen. Die beginnen mit TC1-.</translation>
    </message>
    <message>
        <source>This share code is from a newer version of Tower Companion.</source>
        <translation>Dieser Code stammt aus einer neueren Version von Tower Companion.</translation>
    </message>
    <message>
        <source>Tower Companion did not close properly last time. This is what it had last saved.</source>
        <translation>Tower Companion wurde zuletzt nicht richtig beendet. Dies ist der letzte gespeicherte Stand.</translation>
    </message>
    <message>
        <source>The share code is cut off or changed. Copy all of it.</source>
        <translation>Der Code ist abgeschnitten oder verändert. Kopiere ihn vollständig.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>The language changes at the next start. Start again now? That ends a run of Perfect Space.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Jetzt neu starten? Das beendet einen Lauf in Perfect Space.</translation>
    </message>
    <message>
        <source>These have no key: %1</source>
        <translation>Ohne Taste: %1</translation>
    </message>
    <message>
        <source>Table only</source>
        <translation>Nur Tabelle</translation>
    </message>
    <message>
        <source>Table only: give it the room of the chart and of &quot;Why?&quot;</source>
        <translation>Nur Tabelle: Sie bekommt den Platz des Diagramms und von „Warum?“</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen und speichern</translation>
    </message>
    <message>
        <source>Name the new profile</source>
        <translation>Name des neuen Profils</translation>
    </message>
    <message>
        <source>Shared profile</source>
        <translation>Geteiltes Profil</translation>
    </message>
    <message>
        <source>Compare with a profile</source>
        <translation>Mit einem Profil vergleichen</translation>
    </message>
    <message>
        <source>Show its results beside yours:</source>
        <translation>Seine Ergebnisse neben deinen zeigen:</translation>
    </message>
    <message>
        <source>Compare &amp;with profile…</source>
        <translation>Mit Profil &amp;vergleichen…</translation>
    </message>
    <message>
        <source>This could not be worked out, which is a fault of the program (%1).</source>
        <translation>Das ließ sich nicht berechnen; der Fehler liegt im Programm (%1).</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Its figures count, but signs and letters such as × and é could not be read. Save it as UTF-8.</source>
        <translation>%1 ist nicht in UTF-8. Die Zahlen zählen, aber Zeichen wie × und é waren nicht lesbar. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>This file is not UTF-8, and saving over it would lose the letters that could not be read. Choose another name.</source>
        <translation>Diese Datei ist nicht in UTF-8. Beim Überschreiben gingen die nicht lesbaren Zeichen verloren. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot work under these rules. %2</source>
        <translation>%1 funktioniert mit diesen Regeln nicht. %2</translation>
    </message>
    <message>
        <source>This comma looks like a thousands separator, but here a comma only separates values. Write 1000 for 1,000.</source>
        <translation>Dieses Komma sieht wie ein Tausendertrennzeichen aus, trennt hier aber nur Werte. Schreibe 1000 statt 1,000.</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>Better. Pinned: %1</source>
        <translation>Besser. Angeheftet: %1</translation>
    </message>
    <message>
        <source>Worse. Pinned: %1</source>
        <translation>Schlechter. Angeheftet: %1</translation>
    </message>
    <message>
        <source>Pinned: the profile %1.</source>
        <translation>Angeheftet: das Profil %1.</translation>
    </message>
    <message>
        <source>Your real inputs are pinned and safe. Change any to try it out.</source>
        <translation>Deine echten Eingaben sind angeheftet und sicher. Ändere eine, um sie auszuprobieren.</translation>
    </message>
    <message>
        <source>This is a trial. Pinned: %1</source>
        <translation>Dies ist ein Versuch. Angeheftet: %1</translation>
    </message>
    <message>
        <source>Keep what you tried, or go back to the inputs that you pinned?</source>
        <translation>Den Versuch behalten oder zu den angehefteten Eingaben zurückkehren?</translation>
    </message>
    <message>
        <source>Keep the trial</source>
        <translation>Versuch behalten</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>This page cannot open under your rules. %1</source>
        <translation>Diese Seite lässt sich mit deinen Regeln nicht öffnen. %1</translation>
    </message>
    <message>
        <source>This sign could not be read. Save the file as UTF-8.</source>
        <translation>Dieses Zeichen war nicht lesbar. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Click the tiers that you own, or drag across them. A card&apos;s name fills its row, a tier&apos;s letter its column, and &quot;All&quot; the category. With keys: the arrows and Space, Shift+Space for a row, Ctrl+Space for a column. A tier pays its skill points once all five cards of the category have it.</source>
        <translation>Klicke auf die Seltenheiten, die du besitzt, oder ziehe darüber. Der Name einer Karte füllt ihre Zeile, der Buchstabe einer Seltenheit ihre Spalte und „Alle“ die Kategorie. Mit Tasten: Pfeile und Leertaste, Umschalt+Leertaste für eine Zeile, Strg+Leertaste für eine Spalte. Eine Seltenheit bringt ihre Skillpunkte, sobald alle fünf Karten der Kategorie sie haben.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>Made with overrides in place of the built-in rules for: %1.</source>
        <translation>Mit eigenen Werten statt der eingebauten Regeln erstellt für: %1.</translation>
    </message>
    <message>
        <source>We cannot read this as a formula. It may use numbers, arithmetic, round, ceil, floor, min, max and %1.</source>
        <translation>Wir können dies nicht als Formel lesen. Erlaubt sind Zahlen, Rechenzeichen, round, ceil, floor, min, max und %1.</translation>
    </message>
    <message>
        <source>as shown</source>
        <translation>wie angezeigt</translation>
    </message>
    <message>
        <source>This follows from your own figures, so it is left out at first</source>
        <translation>Dies folgt aus deinen eigenen Werten und ist darum zunächst abgewählt</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Nachkommastellen</translation>
    </message>
    <message>
        <source>Paste, open or drop a page, a forum post, a Special:Export file or a table. Where a figure differs, Correct the page changes just that figure, and Adopt makes it your override. For a number that was not checked, Check as lets you name its rule or formula. Copy or save the page afterwards.</source>
        <translation>Füge eine Seite, einen Forenbeitrag, eine Special:Export-Datei oder eine Tabelle ein, öffne sie oder ziehe sie hierher. Weicht eine Zahl ab, ändert „Korrigieren“ nur diese Zahl, und „Übernehmen“ macht sie zu deinem eigenen Wert. Für eine ungeprüfte Zahl nennst du mit „Prüfen als“ ihre Regel oder Formel. Kopiere oder speichere die Seite danach.</translation>
    </message>
    <message>
        <source>Use + - * / ^, round, floor, ceil, min, max, mod, sqrt, ln, if, and any rule by its id; typing offers them. round takes a half to the even number. In a formula the decimal mark is always a point. Fit finds the formula behind values that you saw in the game, and can make it a rule.</source>
        <translation>Verwende + - * / ^, round, floor, ceil, min, max, mod, sqrt, ln, if und jede Regel über ihre Id; beim Tippen werden sie angeboten. round rundet eine Hälfte zur geraden Zahl. In einer Formel ist das Dezimalzeichen immer ein Punkt. „Formel finden“ sucht die Formel hinter Werten, die du im Spiel gesehen hast, und kann sie zur Regel machen.</translation>
    </message>
    <message>
        <source>There is already a rule %1.</source>
        <translation>Es gibt schon eine Regel %1.</translation>
    </message>
    <message>
        <source>round needs a whole number of digits, not %1.</source>
        <translation>round braucht eine ganze Zahl von Stellen, nicht %1.</translation>
    </message>
    <message>
        <source>After a number, %1 may be your variable or a suffix. Put * before it, or write the number out.</source>
        <translation>Nach einer Zahl kann %1 deine Variable oder ein Suffix sein. Setze * davor, oder schreibe die Zahl aus.</translation>
    </message>
    <message>
        <source>The base of a logarithm must be above 0, and not 1.</source>
        <translation>Die Basis eines Logarithmus muss über 0 liegen und darf nicht 1 sein.</translation>
    </message>
    <message>
        <source>This can be read in two ways. Add brackets, or a * before %1.</source>
        <translation>Das lässt sich auf zwei Arten lesen. Setze Klammern, oder ein * vor %1.</translation>
    </message>
    <message>
        <source>% means hundredths. For a remainder write mod, and for a product *.</source>
        <translation>% bedeutet Hundertstel. Schreibe mod für einen Rest und * für ein Produkt.</translation>
    </message>
    <message>
        <source>Which base? Write log10(x), log2(x), ln(x) or log(x, base).</source>
        <translation>Welche Basis? Schreibe log10(x), log2(x), ln(x) oder log(x, Basis).</translation>
    </message>
    <message>
        <source>A variable needs its first and last value, such as [0, 100].</source>
        <translation>Eine Variable braucht ihren ersten und letzten Wert, etwa [0, 100].</translation>
    </message>
    <message>
        <source>An id of your own is words with points between them, such as my.fire.cost.</source>
        <translation>Eine eigene Id besteht aus Wörtern mit Punkten dazwischen, etwa my.fire.cost.</translation>
    </message>
    <message>
        <source>A rule can have at most %1 variables.</source>
        <translation>Eine Regel kann höchstens %1 Variablen haben.</translation>
    </message>
    <message>
        <source>There can be at most %1 rules in all.</source>
        <translation>Es kann insgesamt höchstens %1 Regeln geben.</translation>
    </message>
    <message>
        <source>Stop the ring five times with Space or a click; each stop fills a column. The ringed icon lands in the row that you aim for, which Train lets you practise. The odds are our own.</source>
        <translation>Stoppe den Ring fünfmal mit der Leertaste oder einem Klick; jeder Stopp füllt eine Spalte. Das umrandete Symbol landet in der angepeilten Reihe, was du im Training üben kannst. Die Chancen stammen von uns.</translation>
    </message>
    <message>
        <source>Roll a new seed</source>
        <translation>Neuen Seed würfeln</translation>
    </message>
    <message>
        <source>Start blank</source>
        <translation>Leer beginnen</translation>
    </message>
    <message>
        <source>Early game</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Mid game</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Late game</source>
        <translation>Endspiel</translation>
    </message>
    <message>
        <source>The yellow figures are an example, not yours.</source>
        <translation>Die gelben Zahlen sind nur ein Beispiel.</translation>
    </message>
    <message>
        <source>Replaces the figures of Adventure, Neutral and the Manor. Ctrl+Z brings them back.</source>
        <translation>Ersetzt die Zahlen von Adventure, Neutral und Anwesen. Strg+Z holt sie zurück.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Take the figures as they are now for your own</source>
        <translation>Die Zahlen so, wie sie jetzt sind, als deine eigenen übernehmen</translation>
    </message>
    <message>
        <source>Move with the arrows or the letter keys shown in the game. Walk into an enemy to strike it, and into a chest to open it. Wait in doorways, where enemies come one at a time. The Keys button lists all keys, including those to wait and to place a bomb. The run is saved as you go. Point at a door to see how many hearts its room would cost.</source>
        <translation>Laufe mit den Pfeilen oder den im Spiel gezeigten Buchstabentasten. Laufe in einen Gegner, um ihn zu schlagen, und in eine Truhe, um sie zu öffnen. Warte in der Tür, wo die Gegner einzeln kommen. „Tasten“ listet alle Tasten auf, auch die zum Warten und Bombenlegen. Der Lauf wird automatisch gespeichert. Zeige auf eine Tür, um zu sehen, wie viele Herzen ihr Raum kosten würde.</translation>
    </message>
    <message>
        <source>The Labor Cost needs only the Manor&apos;s level. Prices are not in our sources: type the ranks that you own into the outlined cells, then the price that the game shows now and the one after a purchase. The Delete key makes a figure unknown again.</source>
        <translation>Für die Arbeitskosten genügt die Stufe des Anwesens. Die Preise stehen nicht in unseren Quellen: Trage in die umrandeten Zellen deine Ränge ein, dann den Preis, den das Spiel jetzt zeigt, und den nach einem Kauf. Entf macht einen Wert wieder unbekannt.</translation>
    </message>
    <message>
        <source>Start &amp;over</source>
        <translation>Neu &amp;beginnen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Your profile. Click to switch to another.</source>
        <translation>Dein Profil. Klicke, um zu einem anderen zu wechseln.</translation>
    </message>
    <message>
        <source>This follows a rule that you have set yourself.</source>
        <translation>Das folgt einer Regel, die du selbst gesetzt hast.</translation>
    </message>
    <message>
        <source>This is what the wiki says.</source>
        <translation>So steht es im Wiki.</translation>
    </message>
    <message>
        <source>This is what players have found.</source>
        <translation>Das haben Spieler herausgefunden.</translation>
    </message>
    <message>
        <source>This is not in our sources, so we assume it.</source>
        <translation>Das steht nicht in unseren Quellen, also nehmen wir es an.</translation>
    </message>
    <message>
        <source>The same seed always gives the same result. Our seeds are not those of the real game.</source>
        <translation>Derselbe Seed ergibt immer dasselbe. Unsere Seeds sind nicht die des echten Spiels.</translation>
    </message>
    <message>
        <source>Show the chart in place of the table</source>
        <translation>Das Diagramm statt der Tabelle zeigen</translation>
    </message>
    <message>
        <source>How the selected cell or answer comes about</source>
        <translation>Wie die gewählte Zelle oder Antwort zustande kommt</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zur Tabelle</translation>
    </message>
    <message>
        <source>This compares the figure as it is now with the one that you pinned.</source>
        <translation>Das vergleicht die jetzige Zahl mit der, die du angeheftet hast.</translation>
    </message>
    <message>
        <source>You pay for all levels up to the one that you want, less those that you own.</source>
        <translation>Du zahlst alle Stufen bis zur gewünschten, abzüglich derer, die du schon hast.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Bonus in %</source>
        <translation>Bonus in %</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Cooldown in seconds</source>
        <translation>Abklingzeit in Sekunden</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Favoured weapons</source>
        <translation>Bevorzugte Waffen</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
    <message>
        <source>Damage on impact</source>
        <translation>Schaden beim Aufprall</translation>
    </message>
    <message>
        <source>Levels for each item</source>
        <translation>Stufen je Artikel</translation>
    </message>
    <message>
        <source>Seconds between shots</source>
        <translation>Sekunden zwischen Schüssen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Raised by luck</source>
        <translation>Steigt mit Glück</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Pays in</source>
        <translation>Zahlt in</translation>
    </message>
    <message>
        <source>Special power</source>
        <translation>Spezialkraft</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneration</translation>
    </message>
    <message>
        <source>Counts as a reward</source>
        <translation>Zählt als Belohnung</translation>
    </message>
    <message>
        <source>Second amount</source>
        <translation>Zweiter Betrag</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>Dauer in Sekunden</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Speed of shots</source>
        <translation>Tempo der Schüsse</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Way of firing</source>
        <translation>Feuerart</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Warning in seconds</source>
        <translation>Vorwarnung in Sekunden</translation>
    </message>
    <message>
        <source>Relative chance</source>
        <translation>Relative Chance</translation>
    </message>
    <message>
        <source>This comma can be read in two ways. Write &quot;%1.%2&quot; for one number, or &quot;%1, %2&quot; with a space for two.</source>
        <translation>Dieses Komma lässt sich auf zwei Arten lesen. Schreib „%1.%2“ für eine Zahl oder „%1, %2“ mit Leerzeichen für zwei.</translation>
    </message>
    <message>
        <source>This comma looks like a decimal comma, but here a comma only separates values. Write 0.05 for 0,05.</source>
        <translation>Dieses Komma sieht wie ein Dezimalkomma aus, aber hier trennt ein Komma nur Werte. Schreib 0.05 statt 0,05.</translation>
    </message>
    <message>
        <source>This depends on the last digits of a number that is too long to be exact. Only its first %1 digits are known.</source>
        <translation>Das hängt von den letzten Ziffern einer Zahl ab, die zu lang ist, um exakt zu sein. Nur ihre ersten %1 Ziffern sind bekannt.</translation>
    </message>
    <message>
        <source>This window was already open. Close it first, to start with %1.</source>
        <translation>Dieses Fenster war schon geöffnet. Schließ es zuerst, um mit %1 zu starten.</translation>
    </message>
    <message>
        <source>Try again now</source>
        <translation>Jetzt erneut versuchen</translation>
    </message>
    <message>
        <source>Your changes are not saved yet. Tower Companion keeps trying. %1</source>
        <translation>Deine Änderungen sind noch nicht gespeichert. Tower Companion versucht es weiter. %1</translation>
    </message>
    <message>
        <source>Your changes to the rules are not kept, since this start used --rules.</source>
        <translation>Deine Änderungen an den Regeln werden nicht behalten, weil mit --rules gestartet wurde.</translation>
    </message>
    <message>
        <source>The computer %1 has locked your data. If Tower Companion is not open there, take it over.</source>
        <translation>Der Computer %1 hat deine Daten gesperrt. Wenn Tower Companion dort nicht geöffnet ist, übernimm sie.</translation>
    </message>
    <message>
        <source>Tower Companion is already open, but does not answer. Close that window, then start again.</source>
        <translation>Tower Companion ist schon geöffnet, antwortet aber nicht. Schließ jenes Fenster und starte dann neu.</translation>
    </message>
    <message>
        <source>Save your changes elsewhere</source>
        <translation>Änderungen woanders speichern</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Your changes are saved</source>
        <translation>Deine Änderungen sind gespeichert</translation>
    </message>
    <message>
        <source>They are in %1. To go on with them, copy those files into %2 before the next start.</source>
        <translation>Sie liegen in %1. Um damit weiterzumachen, kopiere diese Dateien vor dem nächsten Start nach %2.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Some of your changes are not saved.</source>
        <translation>Einige deiner Änderungen sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern …</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Ohne Speichern beenden</translation>
    </message>
    <message>
        <source>Your rule %1 is read as %2. If you meant a decimal comma, write a point there, in the Rules pane.</source>
        <translation>Deine Regel %1 wird als %2 gelesen. Falls du ein Dezimalkomma meintest, setz dort im Bereich „Regeln“ einen Punkt.</translation>
    </message>
    <message>
        <source>One of your rules needs mending in the Rules pane: %1</source>
        <translation>Eine deiner Regeln muss im Bereich „Regeln“ korrigiert werden: %1</translation>
    </message>
    <message>
        <source>This file could not be opened, so it is not overwritten.</source>
        <translation>Diese Datei ließ sich nicht öffnen und wird deshalb nicht überschrieben.</translation>
    </message>
    <message>
        <source>&quot;Roadmap&quot; is the plan from Neutral, laid out by prestige. It has a prestige or a respec only where that brings your goal sooner. &quot;Splits&quot; has the growth and the cost of every way to share your points between Production (×2) and Max level (+5%). &quot;What if&quot; tries other figures without changing yours. To max out is to raise every tier to its level cap.</source>
        <translation>„Fahrplan“ ist der Plan aus Neutral, nach Prestige geordnet. Er enthält ein Prestige oder Umverteilen nur, wo das dein Ziel früher bringt. „Aufteilungen“ zeigt Wachstum und Kosten jeder Art, deine Punkte auf Produktion (×2) und Höchststufe (+5 %) zu verteilen. „Was wäre, wenn“ probiert andere Werte, ohne deine zu ändern. Voll ausbauen heißt, jeden Rang auf seine Höchststufe zu bringen.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>The rule %1 no longer exists, so your override of it is left out.</source>
        <translation>Die Regel %1 gibt es nicht mehr, daher entfällt deine Änderung an ihr.</translation>
    </message>
    <message>
        <source>The plan says which cheats to buy now and what to save for, to get to the next unlock and back alive. It stops for free gear and Golden Hearts on the way. Press &quot;Done&quot; after each stop, and &quot;I died&quot; to start a new run. Prices has every level of every cheat.</source>
        <translation>Der Plan sagt, welche Cheats du jetzt kaufen und wofür du sparen solltest, um zum nächsten Neuen und lebend zurück zu kommen. Er hält unterwegs für kostenlose Ausrüstung und Goldene Herzen. Drücke nach jedem Halt „Erledigt“ und für einen neuen Lauf „Ich bin gestorben“. „Preise“ zeigt jede Stufe jedes Cheats.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Fields that you will seldom need</source>
        <translation>Felder, die du selten brauchst</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This formula has ; between its arguments, so a comma can only be a decimal mark. Write ; here too.</source>
        <translation>Diese Formel trennt ihre Argumente mit ;, daher kann ein Komma nur ein Dezimalzeichen sein. Schreibe auch hier ;.</translation>
    </message>
    <message>
        <source>An observation is an input and a value, such as [25, 10].</source>
        <translation>Eine Beobachtung ist eine Eingabe und ein Wert, etwa [25, 10].</translation>
    </message>
    <message>
        <source>Plain numbers</source>
        <translation>Feste Zahlen</translation>
    </message>
    <message>
        <source>Calls to a Lua module</source>
        <translation>Aufrufe eines Lua-Moduls</translation>
    </message>
    <message>
        <source>Calls to a template</source>
        <translation>Aufrufe einer Vorlage</translation>
    </message>
    <message>
        <source>With calls, the wiki works the figures out. Export the module or template in the Rules pane.</source>
        <translation>Mit Aufrufen berechnet das Wiki die Zahlen selbst. Das Modul oder die Vorlage exportierst du unter Regeln.</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Schreibweise</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Everyone gets the same room each day. Clear it for one star, lose no more hearts than par for two, and take no more turns for three. Three short lessons show how. Home also leads to the other games, and has the skills that change their odds.</source>
        <translation>Alle bekommen jeden Tag denselben Raum. Schaffe ihn für einen Stern, verliere nicht mehr Herzen als Par für zwei, und brauche nicht mehr Züge für drei. Drei kurze Lektionen zeigen, wie es geht. Start führt auch zu den anderen Spielen und hat die Fähigkeiten, die ihre Chancen ändern.</translation>
    </message>
    <message>
        <source>Walk and fight in any room of a seeded world, and leave by its doors. Choose a room on the map or by its coordinates, and watch it being built step by step. In the Editor, paint a room from your real game, then play it or have the best way through it shown. More has your stats.</source>
        <translation>Geh und kämpfe in jedem Raum einer Welt, und verlasse ihn durch seine Türen. Wähle einen Raum auf der Karte oder über seine Koordinaten, und sieh zu, wie er Schritt für Schritt entsteht. Male im Editor einen Raum aus deinem echten Spiel, und spiele ihn oder lass dir den besten Weg zeigen. Unter „Mehr“ stehen deine Werte.</translation>
    </message>
    <message>
        <source>What we assumed</source>
        <translation>Was wir angenommen haben</translation>
    </message>
    <message>
        <source>Results follow as you type; amounts such as 1.5M, 2e30 or 50B+1.2T are fine. Select a cell or an answer, and &quot;Why?&quot; gives the reason. Enter sorts by a column, and Ctrl+C copies.</source>
        <translation>Die Ergebnisse folgen deiner Eingabe; Beträge wie 1,5M, 2e30 oder 50B+1,2T sind erlaubt. Wähle eine Zelle oder eine Antwort, und „Warum?“ nennt den Grund. Die Eingabetaste sortiert nach einer Spalte, Strg+C kopiert.</translation>
    </message>
    <message>
        <source>Type your sword, the armor that you found, your cheats and your hearts. The safe distance is the last at which no ordinary room costs a heart, if you wait in the doorway and strike first. Rooms with elites cost more, but you can step back out of them.</source>
        <translation>Gib dein Schwert, die gefundene Rüstung, deine Cheats und deine Herzen ein. Die sichere Distanz ist die letzte, bei der kein gewöhnlicher Raum ein Herz kostet, wenn du in der Tür wartest und zuerst zuschlägst. Räume mit Elitegegnern kosten mehr, aber du kannst sie wieder verlassen.</translation>
    </message>
    <message>
        <source>Plan your upgrades in the game Rogue Legacy 2</source>
        <translation>Upgrades im Spiel Rogue Legacy 2 planen</translation>
    </message>
    <message>
        <source>Generate a cave with layers and ores, to see how such maps are made</source>
        <translation>Eine Höhle mit Schichten und Erzen erzeugen und sehen, wie solche Karten entstehen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Extras: tools that are not about The Perfect Tower II</source>
        <translation>Extras: Werkzeuge, die nichts mit The Perfect Tower II zu tun haben</translation>
    </message>
    <message>
        <source>I play The Perfect Tower II</source>
        <translation>Ich spiele The Perfect Tower II</translation>
    </message>
    <message>
        <source>Decide what to buy</source>
        <translation>Entscheiden, was ich kaufe</translation>
    </message>
    <message>
        <source>Type a few figures from your game, and get a plan to follow step by step.</source>
        <translation>Gib ein paar Zahlen aus deinem Spiel ein und folge dem Plan Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Plan Adventure</source>
        <translation>Adventure planen</translation>
    </message>
    <message>
        <source>Plan the Neutral experiment</source>
        <translation>Neutral-Experiment planen</translation>
    </message>
    <message>
        <source>I edit the wiki</source>
        <translation>Ich schreibe am Wiki</translation>
    </message>
    <message>
        <source>Check a figure</source>
        <translation>Eine Zahl prüfen</translation>
    </message>
    <message>
        <source>Paste a page to see which of its figures differ from the rules, or look up a formula and its source.</source>
        <translation>Füge eine Seite ein und sieh, welche ihrer Zahlen von den Regeln abweichen, oder schlage eine Formel und ihre Quelle nach.</translation>
    </message>
    <message>
        <source>Check a page</source>
        <translation>Seite prüfen</translation>
    </message>
    <message>
        <source>Look up a rule</source>
        <translation>Regel nachschlagen</translation>
    </message>
    <message>
        <source>I have ten minutes</source>
        <translation>Ich habe zehn Minuten</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Eine Runde spielen</translation>
    </message>
    <message>
        <source>Go to the Arcade</source>
        <translation>Zur Arcade</translation>
    </message>
    <message>
        <source>What did you come for?</source>
        <translation>Was hast du vor?</translation>
    </message>
    <message>
        <source>Everything is also in the bar on the left.</source>
        <translation>Alles findest du auch in der Leiste links.</translation>
    </message>
    <message>
        <source>1 token</source>
        <translation>1 Marke</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Marken</translation>
    </message>
    <message>
        <source>%1 cannot be worked out. Examples: 50B+1.2T, 40*8*3600.</source>
        <translation>%1 lässt sich nicht ausrechnen. Beispiele: 50B+1,2T oder 40*8*3600.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more step(s)</source>
        <translation>
            <numerusform>… und %n weiterer Schritt</numerusform>
            <numerusform>… und %n weitere Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>This is worked out from your figures.</source>
        <translation>Das ergibt sich aus deinen Zahlen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Hide the fields</source>
        <translation>Felder ausblenden</translation>
    </message>
    <message>
        <source>Change your figures</source>
        <translation>Deine Zahlen ändern</translation>
    </message>
    <message>
        <source>Copy the answers as text</source>
        <translation>Antworten als Text kopieren</translation>
    </message>
    <message>
        <source>Copy the plan as text</source>
        <translation>Plan als Text kopieren</translation>
    </message>
    <message>
        <source>Copy the chart %1</source>
        <translation>Diagramm %1 kopieren</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Chart %1 as a picture…</source>
        <translation>Diagramm %1 als Bild…</translation>
    </message>
    <message>
        <source>Chart as a picture…</source>
        <translation>Diagramm als Bild…</translation>
    </message>
    <message>
        <source>Chart as a picture</source>
        <translation>Diagramm als Bild</translation>
    </message>
    <message>
        <source>Small, for a chat (1200 × 720 pixels)</source>
        <translation>Klein, für einen Chat (1200 × 720 Pixel)</translation>
    </message>
    <message>
        <source>Medium, for a wiki (1600 × 900 pixels)</source>
        <translation>Mittel, für ein Wiki (1600 × 900 Pixel)</translation>
    </message>
    <message>
        <source>Large (2560 × 1440 pixels)</source>
        <translation>Groß (2560 × 1440 Pixel)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Save %1…</source>
        <translation>%1 speichern…</translation>
    </message>
    <message>
        <source>Show my own marks, such as my tokens</source>
        <translation>Meine eigenen Werte zeigen, etwa meine Marken</translation>
    </message>
    <message>
        <source>Hide the calculation</source>
        <translation>Rechenweg ausblenden</translation>
    </message>
    <message>
        <source>Show the calculation and sources</source>
        <translation>Rechenweg und Quellen zeigen</translation>
    </message>
    <message>
        <source>Type your levels, points, resources, income and sphere size once: every page of Neutral and Prestige uses them. The Now page gives the purchases, prestiges and respecs that reach your goal soonest, and counts down to each. Press the button on the first card after each step. &quot;I prestiged or respecced&quot; records one that was not in the plan. Times leave out Expand, whose formula is not in our sources.</source>
        <translation>Gib Stufen, Punkte, Ressourcen, Ertrag und Kugelgröße einmal ein: Jede Seite von Neutral und Prestige nutzt sie. Die Seite „Jetzt“ nennt die Käufe, Prestiges und Umverteilungen, die dein Ziel am schnellsten erreichen, und zählt bis zu jedem Schritt herunter. Drücke nach jedem Schritt den Knopf auf der ersten Karte. „Prestige oder Umverteilen eintragen“ ist für alles, was nicht im Plan stand. Die Zeiten lassen Expand weg, dessen Formel nicht in unseren Quellen steht.</translation>
    </message>
    <message>
        <source>This also replaces the figures that you have typed for Adventure, Neutral and the Manor.</source>
        <translation>Das ersetzt auch die Zahlen, die du für Adventure, Neutral und das Anwesen eingegeben hast.</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Get through today&apos;s room with as many hearts as you can, or try the Arcade&apos;s other games.</source>
        <translation>Komm mit möglichst vielen Herzen durch den heutigen Raum oder probiere die anderen Spiele der Arcade.</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Page to call</source>
        <translation>Aufzurufende Seite</translation>
    </message>
</context>
<context>
    <name>WheelText</name>
    <message>
        <source>Rule wheel.rewards leaves the wheel with no segment of any width.</source>
        <translation>Die Regel wheel.rewards lässt dem Rad kein Segment mit einer Breite über 0.</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>eine Karte</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The segment&apos;s share of the wheel</source>
        <translation>Der Anteil des Segments am Rad</translation>
    </message>
    <message>
        <source>The chance is this segment&apos;s width against that of the whole wheel.</source>
        <translation>Die Chance ist die Breite dieses Segments im Verhältnis zum ganzen Rad.</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Resources won on average</source>
        <translation>Im Mittel gewonnene Ressourcen</translation>
    </message>
    <message>
        <source>Tokens won on average</source>
        <translation>Im Mittel gewonnene Marken</translation>
    </message>
    <message>
        <source>The kinds of reward and their limits are the wiki&apos;s. The chances and amounts are our own.</source>
        <translation>Die Belohnungsarten und ihre Grenzen stammen aus dem Wiki, die Chancen und Mengen von uns.</translation>
    </message>
    <message>
        <source>Refreshing the rewards takes the skill Fate Forging.</source>
        <translation>Zum Erneuern der Belohnungen brauchst du den Skill Fate Forging.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>Click the wheel or press Space.</source>
        <translation>Klicke aufs Rad oder drücke die Leertaste.</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Keine Drehung</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Zum Ende springen</translation>
    </message>
    <message>
        <source>Spinning…</source>
        <translation>Dreht sich…</translation>
    </message>
    <message>
        <source>You get %1.</source>
        <translation>Du erhältst %1.</translation>
    </message>
    <message>
        <source>Lucky Wheel</source>
        <translation>Lucky Wheel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The wheel</source>
        <translation>Das Rad</translation>
    </message>
    <message>
        <source>Other rewards on the wheel. It takes the skill Fate Forging, from the Arcade pane.</source>
        <translation>Andere Belohnungen auf dem Rad. Dazu braucht es die Fähigkeit Fate Forging, aus dem Bereich Arcade.</translation>
    </message>
    <message>
        <source>Spin for tokens, cards and modules.</source>
        <translation>Dreh um Marken, Karten und Module.</translation>
    </message>
    <message>
        <source>The rewards and their limits follow the wiki. The odds are our own.</source>
        <translation>Die Belohnungen und ihre Grenzen folgen dem Wiki. Die Chancen sind unsere eigenen.</translation>
    </message>
</context>
<context>
    <name>WikiPaneText</name>
    <message>
        <source>The page has more characters than the limit of %1. Check it in parts.</source>
        <translation>Die Seite hat mehr Zeichen als die erlaubten %1. Prüfe sie in Teilen.</translation>
    </message>
    <message>
        <source>Tables are nested deeper than the limit of %1.</source>
        <translation>Tabellen sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation>Es gibt mehr Zellen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>This cell spans more rows and columns than can be checked.</source>
        <translation>Diese Zelle umfasst mehr Zeilen und Spalten, als sich prüfen lassen.</translation>
    </message>
    <message>
        <source>The XML ends here, unfinished. Is the file cut off?</source>
        <translation>Das XML endet hier unvollständig. Ist die Datei abgeschnitten?</translation>
    </message>
    <message>
        <source>The XML is broken (%1)</source>
        <translation>Das XML ist fehlerhaft (%1)</translation>
    </message>
    <message>
        <source>This XML is not a file from Special:Export.</source>
        <translation>Dieses XML ist keine Datei aus Special:Export.</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1.</source>
        <translation>Das XML ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>There are more revisions than the limit of %1.</source>
        <translation>Es gibt mehr Versionen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>A DOCTYPE is not accepted, since it can declare entities. Special:Export writes none.</source>
        <translation>Ein DOCTYPE wird nicht akzeptiert, da er Entitäten deklarieren kann. Special:Export schreibt keinen.</translation>
    </message>
    <message>
        <source>There are more figures than the limit of %1.</source>
        <translation>Es gibt mehr Werte als die erlaubten %1.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1.</source>
        <translation>Der Text überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>This is not text. Unpack a compressed export first, and save a spreadsheet as CSV.</source>
        <translation>Das ist kein Text. Entpacke einen komprimierten Export zuerst, und speichere Tabellen als CSV.</translation>
    </message>
    <message>
        <source>Templates and links are nested deeper than the limit of %1.</source>
        <translation>Vorlagen und Links sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>A comment opens here and is never closed, which hides the rest.</source>
        <translation>Hier beginnt ein Kommentar, der nie geschlossen wird und so den Rest verbirgt.</translation>
    </message>
    <message>
        <source>We do not know this name. The rules have %1 here.</source>
        <translation>Diesen Namen kennen wir nicht. In den Regeln steht hier %1.</translation>
    </message>
    <message>
        <source>The rules have no such row yet.</source>
        <translation>Die Regeln haben noch keine solche Zeile.</translation>
    </message>
    <message>
        <source>This is a range, where the rules have one figure.</source>
        <translation>Das ist eine Spanne, die Regeln haben hier aber nur einen Wert.</translation>
    </message>
    <message>
        <source>A number belongs here, and we cannot read this as one.</source>
        <translation>Hierher gehört eine Zahl, und wir können dies nicht als Zahl lesen.</translation>
    </message>
    <message>
        <source>A sign in this figure could not be read. Save the file as UTF-8.</source>
        <translation>Ein Zeichen in dieser Zahl war nicht lesbar. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Only the wiki can tell what this template shows.</source>
        <translation>Nur das Wiki weiß, was diese Vorlage anzeigt.</translation>
    </message>
    <message>
        <source>The rules do not know this figure.</source>
        <translation>Die Regeln kennen diesen Wert nicht.</translation>
    </message>
    <message>
        <source>first distance</source>
        <translation>erste Distanz</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>best armor</source>
        <translation>beste Rüstung</translation>
    </message>
    <message>
        <source>best sword</source>
        <translation>bestes Schwert</translation>
    </message>
    <message>
        <source>skill points</source>
        <translation>Skillpunkte</translation>
    </message>
    <message>
        <source>sphere size</source>
        <translation>Kugelgröße</translation>
    </message>
    <message>
        <source>price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>tier</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>where they drop</source>
        <translation>wo es sie gibt</translation>
    </message>
    <message>
        <source>ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>am Anfang</translation>
    </message>
    <message>
        <source>for the second level</source>
        <translation>für die zweite Stufe</translation>
    </message>
    <message>
        <source>for the third level</source>
        <translation>für die dritte Stufe</translation>
    </message>
    <message>
        <source>in total</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>gain with each step of distance</source>
        <translation>Zuwachs je Schritt Distanz</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>divisor</source>
        <translation>Teiler</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>increase in percent</source>
        <translation>Zuwachs in Prozent</translation>
    </message>
    <message>
        <source>in percent</source>
        <translation>in Prozent</translation>
    </message>
    <message>
        <source>last distance without them</source>
        <translation>letzte Distanz ohne sie</translation>
    </message>
    <message>
        <source>in one category</source>
        <translation>in einer Kategorie</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>Lucky Wheel</source>
        <translation>Lucky Wheel</translation>
    </message>
    <message>
        <source>Jumble</source>
        <translation>Jumble</translation>
    </message>
    <message>
        <source>%1: how many</source>
        <translation>%1: Anzahl</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>The page&apos;s figure comes to %1.</source>
        <translation>Der Wert der Seite ergibt %1.</translation>
    </message>
    <message>
        <source>First at %1, where the page gives %2 and the rule %3.</source>
        <translation>Zuerst bei %1, wo die Seite %2 angibt und die Regel %3.</translation>
    </message>
    <message>
        <source>This is too long for a figure or a formula.</source>
        <translation>Das ist zu lang für einen Wert oder eine Formel.</translation>
    </message>
    <message>
        <source>The table has no row for the step at %1.</source>
        <translation>Die Tabelle hat keine Zeile für den Sprung bei %1.</translation>
    </message>
    <message>
        <source>%1: where the step at %2 starts</source>
        <translation>%1: wo der Sprung bei %2 beginnt</translation>
    </message>
    <message>
        <source>This revision is newer than the rule, so the page is probably right.</source>
        <translation>Diese Version ist neuer als die Regel, also hat wohl die Seite recht.</translation>
    </message>
    <message>
        <source>If it is wrong, change it by hand.</source>
        <translation>Wenn sie falsch ist, ändere sie von Hand.</translation>
    </message>
    <message>
        <source>No rule covers this row.</source>
        <translation>Keine Regel deckt diese Zeile ab.</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>No rule covers this table.</source>
        <translation>Keine Regel deckt diese Tabelle ab.</translation>
    </message>
    <message>
        <source>The table has no row for this.</source>
        <translation>Die Tabelle hat dafür keine Zeile.</translation>
    </message>
    <message>
        <source>A table without an end</source>
        <translation>Eine Tabelle ohne Ende</translation>
    </message>
    <message>
        <source>A table opens here and is never closed. Is the text cut off?</source>
        <translation>Hier beginnt eine Tabelle, die nie geschlossen wird. Ist der Text abgeschnitten?</translation>
    </message>
    <message>
        <source>It stands under %1, where the rules do not apply.</source>
        <translation>Sie steht unter %1, wo die Regeln nicht gelten.</translation>
    </message>
    <message>
        <source>The word %1 makes it advice or a report, not a rule.</source>
        <translation>Das Wort %1 macht sie zu einem Rat oder Bericht, nicht zu einer Regel.</translation>
    </message>
    <message>
        <source>It may be only the level or tier that the text is about.</source>
        <translation>Vielleicht ist sie nur die Stufe oder der Rang, um den es im Text geht.</translation>
    </message>
    <message>
        <source>It is written as a fraction, a range or a percentage, which this figure is not.</source>
        <translation>Sie steht als Bruch, Bereich oder Prozentsatz da, was dieser Wert nicht ist.</translation>
    </message>
    <message>
        <source>The word %1 may make it another figure.</source>
        <translation>Mit dem Wort %1 kann ein anderer Wert gemeint sein.</translation>
    </message>
    <message>
        <source>Nothing says whose figure it is.</source>
        <translation>Nichts sagt, wessen Wert das ist.</translation>
    </message>
    <message>
        <source>We do not know the word %1, which could change the figure.</source>
        <translation>Wir kennen das Wort %1 nicht, und es könnte den Wert ändern.</translation>
    </message>
    <message>
        <source>We do not know the word %1, and nothing on the page shows that it is about this game.</source>
        <translation>Wir kennen das Wort %1 nicht, und nichts auf der Seite zeigt, dass es um dieses Spiel geht.</translation>
    </message>
    <message>
        <source>The page does not name what the figure belongs to.</source>
        <translation>Die Seite nennt nicht, wozu die Zahl gehört.</translation>
    </message>
    <message>
        <source>The word %1 may set a condition under which the figure is another.</source>
        <translation>Das Wort %1 kann eine Bedingung setzen, unter der ein anderer Wert gilt.</translation>
    </message>
    <message>
        <source>We cannot account for the %1 beside it, which could change the figure.</source>
        <translation>Wir können die %1 daneben nicht zuordnen, und sie könnte den Wert ändern.</translation>
    </message>
    <message>
        <source>The word %1 says that it is not meant to be exact.</source>
        <translation>Das Wort %1 sagt, dass sie nicht genau gemeint ist.</translation>
    </message>
    <message>
        <source>Its words fit more than one figure of the rules.</source>
        <translation>Ihre Wörter passen zu mehr als einem Wert der Regeln.</translation>
    </message>
    <message>
        <source>Read in another way, it agrees with the rules.</source>
        <translation>Anders gelesen stimmt sie mit den Regeln überein.</translation>
    </message>
    <message>
        <source>It is given to a template, and only the wiki can tell what that shows.</source>
        <translation>Sie wird an eine Vorlage übergeben, und nur das Wiki weiß, was diese anzeigt.</translation>
    </message>
    <message>
        <source>It stands in markup that is only quoted.</source>
        <translation>Sie steht in Quelltext, der nur zitiert wird.</translation>
    </message>
    <message>
        <source>Its raised number may be the mark of a note.</source>
        <translation>Ihre hochgestellte Ziffer kann das Zeichen einer Fußnote sein.</translation>
    </message>
    <message>
        <source>The formula has another shape than the rule, so it may be a simplification or mean something else.</source>
        <translation>Die Formel hat eine andere Form als die Regel. Vielleicht ist sie vereinfacht oder meint etwas anderes.</translation>
    </message>
    <message>
        <source>The page does not show whether it counts levels from 0 or from 1.</source>
        <translation>Die Seite lässt offen, ob sie Stufen ab 0 oder ab 1 zählt.</translation>
    </message>
    <message>
        <source>The other rows are where steps start, but this one may be only an example.</source>
        <translation>Die anderen Zeilen zeigen, wo Stufen beginnen, aber diese ist vielleicht nur ein Beispiel.</translation>
    </message>
    <message>
        <source>Most figures beside it differ too. They may count something else, or the game has changed.</source>
        <translation>Die meisten Zahlen daneben weichen auch ab. Vielleicht zählen sie etwas anderes, oder das Spiel hat sich geändert.</translation>
    </message>
    <message>
        <source>Too little on the page shows that it is about this game.</source>
        <translation>Zu wenig auf der Seite zeigt, dass es um dieses Spiel geht.</translation>
    </message>
    <message>
        <source>The page counts levels from 1.</source>
        <translation>Die Seite zählt Stufen ab 1.</translation>
    </message>
    <message>
        <source>Its prices are rounded up.</source>
        <translation>Ihre Preise sind aufgerundet.</translation>
    </message>
    <message>
        <source>It might be: %1.</source>
        <translation>Vielleicht ist es: %1.</translation>
    </message>
    <message>
        <source>You said that none of the rules applies here.</source>
        <translation>Du hast angegeben, dass hier keine der Regeln gilt.</translation>
    </message>
    <message>
        <source>It might be: %1. But the page does not say at which distance or level.</source>
        <translation>Es könnte sein: %1. Aber die Seite sagt nicht, bei welcher Distanz oder Stufe.</translation>
    </message>
    <message>
        <source>Is this &quot;%1&quot;? Then the rules say %2.</source>
        <translation>Ist das „%1“? Dann sagen die Regeln %2.</translation>
    </message>
    <message>
        <source>This cell spans places that need different figures. Split it first.</source>
        <translation>Diese Zelle umfasst Stellen, die verschiedene Werte brauchen. Teile sie zuerst.</translation>
    </message>
    <message>
        <source>The page has more figures than the limit of %1. Check it in parts.</source>
        <translation>Die Seite hat mehr Werte als die erlaubten %1. Prüfe sie in Teilen.</translation>
    </message>
    <message>
        <source>The formula may have one variable, for the table&apos;s first column. This one has: %1.</source>
        <translation>Die Formel darf eine Variable haben, für die erste Spalte der Tabelle. Diese hat: %1.</translation>
    </message>
    <message>
        <source>The export leaves out the text of this revision.</source>
        <translation>Der Export lässt den Text dieser Version aus.</translation>
    </message>
    <message>
        <source>The whole revision</source>
        <translation>Die ganze Version</translation>
    </message>
    <message>
        <source>Adopted from %1, revision %2</source>
        <translation>Übernommen aus %1, Version %2</translation>
    </message>
    <message>
        <source>Adopted from a checked page</source>
        <translation>Aus einer geprüften Seite übernommen</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>stimmt</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>fraglich</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>not covered</source>
        <translation>ohne Regel</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>On the page</source>
        <translation>Auf der Seite</translation>
    </message>
    <message>
        <source>In the rules</source>
        <translation>In den Regeln</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Kind of doubt</source>
        <translation>Art des Zweifels</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Agrees with your formula</source>
        <translation>Stimmt mit deiner Formel überein</translation>
    </message>
    <message>
        <source>Differs from your formula</source>
        <translation>Weicht von deiner Formel ab</translation>
    </message>
    <message>
        <source>Agrees with your override</source>
        <translation>Passt zu deiner Überschreibung</translation>
    </message>
    <message>
        <source>Agrees with the rules of %1</source>
        <translation>Passt zu den Regeln vom %1</translation>
    </message>
    <message>
        <source>Differs from your override</source>
        <translation>Weicht von deiner Überschreibung ab</translation>
    </message>
    <message>
        <source>Differs from the rules of %1</source>
        <translation>Weicht von den Regeln vom %1 ab</translation>
    </message>
    <message>
        <source>May differ, if we have understood the page</source>
        <translation>Weicht ab, falls wir die Seite richtig verstehen</translation>
    </message>
    <message>
        <source>The page itself is unsure</source>
        <translation>Die Seite selbst ist unsicher</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Something is missing</source>
        <translation>Etwas fehlt</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n number(s) checked</source>
        <translation>
            <numerusform>%1 von %n Zahl geprüft</numerusform>
            <numerusform>%1 von %n Zahlen geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>We understand every word that bears on this figure, and found no reason for doubt.</source>
        <translation>Wir verstehen jedes Wort, das diese Zahl betrifft, und haben keinen Grund zum Zweifel gefunden.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Nothing to check: the text has no figure that the rules cover.</source>
        <translation>Nichts zu prüfen: Der Text enthält keinen Wert, den die Regeln abdecken.</translation>
    </message>
    <message>
        <source>A figure that differs, differs from the rules of %1. The game may have changed since.</source>
        <translation>Abweichungen beziehen sich auf die Regeln vom %1. Das Spiel kann sich seither geändert haben.</translation>
    </message>
    <message>
        <source>Columns not checked: %1.</source>
        <translation>Nicht geprüfte Spalten: %1.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Edit summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>No edit changed a figure that the rules cover.</source>
        <translation>Keine Bearbeitung hat einen Wert geändert, den die Regeln abdecken.</translation>
    </message>
    <message>
        <source>Line %1: %2 becomes %3 (%4)</source>
        <translation>Zeile %1: Aus %2 wird %3 (%4)</translation>
    </message>
    <message>
        <source>This changes more than one number. Should it be replaced as a whole?</source>
        <translation>Das ändert mehr als eine Zahl. Soll es als Ganzes ersetzt werden?</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Correct all</source>
        <translation>Alle korrigieren</translation>
    </message>
    <message>
        <source>The selected change in its line</source>
        <translation>Die gewählte Änderung in ihrer Zeile</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Correct %n figure(s)</source>
        <translation>
            <numerusform>%n Zahl korrigieren</numerusform>
            <numerusform>%n Zahlen korrigieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The game gets patched, so the page may be newer than our rules. Only the ticked changes are made.</source>
        <translation>Das Spiel bekommt Patches, die Seite kann also neuer sein als unsere Regeln. Nur die angehakten Änderungen werden gemacht.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Find in the page</source>
        <translation>In der Seite suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Enter finds the next match, and Shift+Enter the previous one</source>
        <translation>Die Eingabetaste findet den nächsten Treffer, Umschalt+Eingabe den vorigen</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Correct the page</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>Im Text zeigen</translation>
    </message>
    <message>
        <source>Forget my choice</source>
        <translation>Meine Wahl vergessen</translation>
    </message>
    <message>
        <source>Not that rule</source>
        <translation>Nicht diese Regel</translation>
    </message>
    <message>
        <source>Bring the figure into view first</source>
        <translation>Hole die Zahl zuerst ins Bild</translation>
    </message>
    <message>
        <source>This column needs a formula, not single figures. Use Fit a formula</source>
        <translation>Diese Spalte braucht eine Formel statt einzelner Werte. Nimm „Formel suchen“</translation>
    </message>
    <message>
        <source>The rules already say this</source>
        <translation>Die Regeln sagen das bereits</translation>
    </message>
    <message>
        <source>This figure follows from other rules. Change those in the Rules pane</source>
        <translation>Diese Zahl folgt aus anderen Regeln. Ändere jene unter „Regeln“</translation>
    </message>
    <message>
        <source>Only a figure that was read and differs can be adopted</source>
        <translation>Nur eine Zahl, die gelesen wurde und abweicht, lässt sich übernehmen</translation>
    </message>
    <message>
        <source>Correct all…</source>
        <translation>Alle korrigieren…</translation>
    </message>
    <message>
        <source>Adopt…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>Check as…</source>
        <translation>Prüfen als…</translation>
    </message>
    <message>
        <source>Fit a formula</source>
        <translation>Formel suchen</translation>
    </message>
    <message>
        <source>The selected item</source>
        <translation>Der gewählte Eintrag</translation>
    </message>
    <message>
        <source>We see no rule that covers this number.</source>
        <translation>Wir sehen keine Regel, die diese Zahl abdeckt.</translation>
    </message>
    <message>
        <source>Write %1 here, and change nothing else</source>
        <translation>Hier %1 eintragen und sonst nichts ändern</translation>
    </message>
    <message>
        <source>Find the formula behind this column, in the Formula pane</source>
        <translation>Die Formel hinter dieser Spalte suchen, im Bereich Formel</translation>
    </message>
    <message>
        <source>Say which of the rules this figure or column stands for</source>
        <translation>Gib an, für welche Regel diese Zahl oder Spalte steht</translation>
    </message>
    <message>
        <source>Let the page&apos;s own words decide again</source>
        <translation>Wieder den Wortlaut der Seite entscheiden lassen</translation>
    </message>
    <message>
        <source>This figure or column is about something else. Leave it unchecked</source>
        <translation>Diese Zahl oder Spalte meint etwas anderes. Sie bleibt ungeprüft</translation>
    </message>
    <message>
        <source>Make the page&apos;s value an override, which every table and export then follows</source>
        <translation>Den Wert der Seite zur Überschreibung machen, der dann alle Tabellen und Exporte folgen</translation>
    </message>
    <message>
        <source>Check as</source>
        <translation>Prüfen als</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Such as 100*2.5^lvl, where lvl is the first column</source>
        <translation>Etwa 100*2.5^lvl, wobei lvl die erste Spalte ist</translation>
    </message>
    <message>
        <source>What is %1 on line %2? In a table, your choice holds for the column. It is remembered.</source>
        <translation>Was ist %1 in Zeile %2? In einer Tabelle gilt deine Wahl für die Spalte. Sie wird gespeichert.</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Or a formula of your own</source>
        <translation>Oder eine eigene Formel</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Choose a rule, or type a formula.</source>
        <translation>Wähle eine Regel, oder tippe eine Formel.</translation>
    </message>
    <message>
        <source>Adopt the page&apos;s figure</source>
        <translation>Den Wert der Seite übernehmen</translation>
    </message>
    <message>
        <source>Such as: seen in version 0.50</source>
        <translation>Etwa: gesehen in Version 0.50</translation>
    </message>
    <message>
        <source>Every table and plan will then use %1 for: %2.</source>
        <translation>Jede Tabelle und jeder Plan verwendet dann %1 für: %2.</translation>
    </message>
    <message>
        <source>Source or game version</source>
        <translation>Quelle oder Spielversion</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Zur Regel machen</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n item(s) checked</source>
        <translation>
            <numerusform>%1 von %n Eintrag geprüft</numerusform>
            <numerusform>%1 von %n Einträgen geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>An item is a number, a formula, or a remark on a row or table. Counting single numbers instead: %1.</source>
        <translation>Ein Eintrag ist eine Zahl, eine Formel oder ein Hinweis zu einer Zeile oder Tabelle. In einzelnen Zahlen gezählt: %1.</translation>
    </message>
    <message>
        <source>Checked against the rules of %1.</source>
        <translation>Geprüft anhand der Regeln vom %1.</translation>
    </message>
    <message>
        <source>Checked against the rules of %1 and your overrides.</source>
        <translation>Geprüft anhand der Regeln vom %1 und deiner Überschreibungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n Abweichung</numerusform>
            <numerusform>%n Abweichungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful figure(s)</source>
        <translation>
            <numerusform>%n fraglicher Wert</numerusform>
            <numerusform>%n fragliche Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) cannot be read</source>
        <translation>
            <numerusform>%n Wert ist nicht lesbar</numerusform>
            <numerusform>%n Werte sind nicht lesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>The text has no figure that the rules cover.</source>
        <translation>Der Text enthält keinen Wert, den die Regeln abdecken.</translation>
    </message>
    <message>
        <source>None of the checked figures differs</source>
        <translation>Keine der geprüften Zahlen weicht ab</translation>
    </message>
    <message>
        <source>No figure differs</source>
        <translation>Kein Wert weicht ab</translation>
    </message>
    <message>
        <source>Where it stands</source>
        <translation>Wo sie steht</translation>
    </message>
    <message>
        <source>Cannot be checked</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>%1 is checked as one page. It has no history, since it is not from the wiki&apos;s Special:Export.</source>
        <translation>%1 wird als einzelne Seite geprüft. Die Datei hat keine Versionsgeschichte, da sie nicht aus Special:Export des Wikis stammt.</translation>
    </message>
    <message>
        <source>Page and revision</source>
        <translation>Seite und Version</translation>
    </message>
    <message>
        <source>Edited. Your edits stay here until you save the page or open another.</source>
        <translation>Bearbeitet. Deine Änderungen bleiben hier, bis du die Seite speicherst oder eine andere öffnest.</translation>
    </message>
    <message>
        <source>Your edits from last time. They stay until you save the page or open another.</source>
        <translation>Deine Änderungen vom letzten Mal. Sie bleiben, bis du die Seite speicherst oder eine andere öffnest.</translation>
    </message>
    <message>
        <source>An example. Whatever you paste, open or drop replaces it.</source>
        <translation>Ein Beispiel. Was du einfügst, öffnest oder ablegst, ersetzt es.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Replace the text with the clipboard&apos;s</source>
        <translation>Den Text durch den der Zwischenablage ersetzen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a page</source>
        <translation>Seite öffnen</translation>
    </message>
    <message>
        <source>Pages, exports and tables (*.wiki *.mediawiki *.md *.bbcode *.txt *.xml *.csv *.tsv);;All files (*)</source>
        <translation>Seiten, Exporte und Tabellen (*.wiki *.mediawiki *.md *.bbcode *.txt *.xml *.csv *.tsv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Copy the whole text, to paste into the wiki</source>
        <translation>Den ganzen Text zum Einfügen ins Wiki kopieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Save the page…</source>
        <translation>Seite speichern…</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translation>Der Text ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>Nicht kopiert</translation>
    </message>
    <message>
        <source>Line %1 has a letter that could not be read, shown as %2. Pasting it would damage the wiki&apos;s page. Type each such letter again, or save the file as UTF-8 and open it again.</source>
        <translation>Zeile %1 enthält ein Zeichen, das sich nicht lesen ließ und als %2 erscheint. Beim Einfügen würde es die Wiki-Seite beschädigen. Tippe jedes solche Zeichen neu ein, oder speichere die Datei als UTF-8 und öffne sie noch einmal.</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Kein Text zum Einfügen vorhanden.</translation>
    </message>
    <message>
        <source>Discard your edits?</source>
        <translation>Deine Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>The new page replaces your edits, which are not saved as a file.</source>
        <translation>Die neue Seite ersetzt deine Änderungen, die nicht als Datei gespeichert sind.</translation>
    </message>
    <message>
        <source>This export holds no page.</source>
        <translation>Dieser Export enthält keine Seite.</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>Nicht geöffnet</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>The page&apos;s source</source>
        <translation>Der Quelltext der Seite</translation>
    </message>
    <message>
        <source>Paste or drop a page, a forum post, a Special:Export file or a table.</source>
        <translation>Füge eine Seite, einen Forenbeitrag, eine Special:Export-Datei oder eine Tabelle ein, oder ziehe sie hierher.</translation>
    </message>
    <message>
        <source>No history: %1</source>
        <translation>Kein Verlauf: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) as exported</source>
        <translation>
            <numerusform>%n Abweichung im Export</numerusform>
            <numerusform>%n Abweichungen im Export</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 now has %2 instead of %3. Ctrl+Z takes it back.</source>
        <translation>In Zeile %1 steht jetzt %2 statt %3. Strg+Z nimmt das zurück.</translation>
    </message>
    <message>
        <source>Corrected. Ctrl+Z takes it back.</source>
        <translation>Korrigiert. Strg+Z nimmt das zurück.</translation>
    </message>
    <message>
        <source>The rules now follow the page. Edit &gt; Undo takes it back.</source>
        <translation>Die Regeln folgen jetzt der Seite. Bearbeiten &gt; Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
        <source>The rules are unchanged</source>
        <translation>Die Regeln sind unverändert</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Check a page&apos;s figures. Where one differs, either side may be out of date.</source>
        <translation>Prüfe die Werte einer Seite. Weicht einer ab, kann die Seite oder die Regel veraltet sein.</translation>
    </message>
    <message>
        <source>The wiki works this figure out, so change its #expr or its call by hand. MediaWiki rounds a half up, and the game to the even number.</source>
        <translation>Das Wiki berechnet diese Zahl, ändere also ihr #expr oder ihren Aufruf von Hand. MediaWiki rundet Hälften auf, das Spiel zur geraden Zahl.</translation>
    </message>
    <message>
        <source>Your rules have none with this id.</source>
        <translation>Deine Regeln haben keine mit dieser Kennung.</translation>
    </message>
    <message>
        <source>Its code was edited, or a rule that it rests on has changed since it was exported.</source>
        <translation>Ihr Code wurde bearbeitet, oder eine Regel, auf der sie beruht, hat sich seit dem Export geändert.</translation>
    </message>
    <message>
        <source>The rule has changed since it was exported.</source>
        <translation>Die Regel hat sich seit dem Export geändert.</translation>
    </message>
    <message>
        <source>A call&apos;s inputs must be plain numbers.</source>
        <translation>Die Eingaben eines Aufrufs müssen einfache Zahlen sein.</translation>
    </message>
    <message>
        <source>The wiki works this out. Check its module or template too.</source>
        <translation>Das Wiki berechnet das selbst. Prüfe auch sein Modul oder seine Vorlage.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Nothing to fit</source>
        <translation>Nichts zu suchen</translation>
    </message>
</context>
</TS>
