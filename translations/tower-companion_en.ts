<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AdventureText</name>
    <message numerus="yes">
        <source>%n elite(s) here!</source>
        <translation>
            <numerusform>%n elite here!</numerusform>
            <numerusform>%n elites here!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heart(s)</source>
        <translation>
            <numerusform>%n heart</numerusform>
            <numerusform>%n hearts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n key</numerusform>
            <numerusform>%n keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n bomb</numerusform>
            <numerusform>%n bombs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You place a bomb. It explodes in %n turn(s).</source>
        <translation>
            <numerusform>You place a bomb. It explodes in %n turn.</numerusform>
            <numerusform>You place a bomb. It explodes in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies</source>
        <translation>
            <numerusform>%n enemy</numerusform>
            <numerusform>%n enemies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wait here for %n turn(s).</source>
        <translation>
            <numerusform>Wait here for %n turn.</numerusform>
            <numerusform>Wait here for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n turn(s)</source>
        <translation>
            <numerusform>%1 and %n turn</numerusform>
            <numerusform>%1 and %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heart(s) lost (par %1)</source>
        <translation>
            <numerusform>%n heart lost (par %1)</numerusform>
            <numerusform>%n hearts lost (par %1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) (par %1)</source>
        <translation>
            <numerusform>%n turn (par %1)</numerusform>
            <numerusform>%n turns (par %1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost, %n turn(s)</source>
        <translation>
            <numerusform>%1 lost, %n turn</numerusform>
            <numerusform>%1 lost, %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take only %n turn(s) for the third star.</source>
        <translation>
            <numerusform>Take only %n turn for the third star.</numerusform>
            <numerusform>Take only %n turns for the third star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Your streak is %n day.</numerusform>
            <numerusform>Your streak is %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ArcadeText</name>
    <message numerus="yes">
        <source>%1 token(s)</source>
        <translation>
            <numerusform>%1 token</numerusform>
            <numerusform>%1 tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 resource(s)</source>
        <translation>
            <numerusform>%1 resource</numerusform>
            <numerusform>%1 resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gem(s)</source>
        <translation>
            <numerusform>%1 gem</numerusform>
            <numerusform>%1 gems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 skill point(s)</source>
        <translation>
            <numerusform>%1 skill point</numerusform>
            <numerusform>%1 skill points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It completes a set, which pays %n skill point(s).</source>
        <translation>
            <numerusform>It completes a set, which pays %n skill point.</numerusform>
            <numerusform>It completes a set, which pays %n skill points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its set lacks %1 cards, and pays %n skill point(s).</source>
        <translation>
            <numerusform>Its set lacks %1 cards, and pays %n skill point.</numerusform>
            <numerusform>Its set lacks %1 cards, and pays %n skill points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This session, in %n game(s): %1 resources, +%2.</source>
        <translation>
            <numerusform>This session, in %n game: %1 resources, +%2.</numerusform>
            <numerusform>This session, in %n games: %1 resources, +%2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CavernText</name>
    <message numerus="yes">
        <source>Reserved by a cluster, %n cell(s) from its source.</source>
        <translation>
            <numerusform>Reserved by a cluster, %n cell from its source.</numerusform>
            <numerusform>Reserved by a cluster, %n cells from its source.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheatsText</name>
    <message numerus="yes">
        <source>You own %n heart cheat(s), yet Hearts is only %1. Does it include them?</source>
        <translation>
            <numerusform>You own %n heart cheat, yet Hearts is only %1. Does that include it?</numerusform>
            <numerusform>You own %n heart cheats, yet Hearts is only %1. Does it include them?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own %n armor cheat(s), yet Armor is only %1. Does it include them?</source>
        <translation>
            <numerusform>You own %n armor cheat, yet Armor is only %1. Does that include it?</numerusform>
            <numerusform>You own %n armor cheats, yet Armor is only %1. Does it include them?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heart cheat(s)</source>
        <translation>
            <numerusform>%n heart cheat</numerusform>
            <numerusform>%n heart cheats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n armor cheat(s)</source>
        <translation>
            <numerusform>%n armor cheat</numerusform>
            <numerusform>%n armor cheats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more heart(s)</source>
        <translation>
            <numerusform>%n more heart</numerusform>
            <numerusform>%n more hearts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s)</source>
        <translation>
            <numerusform>%n more key</numerusform>
            <numerusform>%n more keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more bomb(s)</source>
        <translation>
            <numerusform>%n more bomb</numerusform>
            <numerusform>%n more bombs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We count %n room(s) for each stop.</source>
        <translation>
            <numerusform>We count %n room for each stop.</numerusform>
            <numerusform>We count %n rooms for each stop.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Golden Heart(s)</source>
        <translation>
            <numerusform>%n Golden Heart</numerusform>
            <numerusform>%n Golden Hearts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Farm hearts at distance %1, for about %n room(s)</source>
        <translation>
            <numerusform>Farm hearts at distance %1, for about %n room</numerusform>
            <numerusform>Farm hearts at distance %1, for about %n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy %n level(s)</source>
        <translation>
            <numerusform>Buy %n level</numerusform>
            <numerusform>Buy %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message numerus="yes">
        <source>Labor for the next %n rank(s)</source>
        <translation>
            <numerusform>Labor for the next %n rank</numerusform>
            <numerusform>Labor for the next %n ranks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnemiesText</name>
    <message numerus="yes">
        <source>%n enemies</source>
        <translation>
            <numerusform>%n enemy</numerusform>
            <numerusform>%n enemies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormulaText</name>
    <message numerus="yes">
        <source>Fitted to %n observation(s)</source>
        <translation>
            <numerusform>Fitted to %n observation</numerusform>
            <numerusform>Fitted to %n observations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the %n observed value(s). Other formulas may fit too: see Fit.</source>
        <translation>
            <numerusform>On the %n observed value. Other formulas may fit too: see Fit.</numerusform>
            <numerusform>On the %n observed values. Other formulas may fit too: see Fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over the %n row(s) of the table.</source>
        <translation>
            <numerusform>Over the %n row of the table.</numerusform>
            <numerusform>Over the %n rows of the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So few values could fit a formula by chance. Add at least %n more observation(s).</source>
        <translation>
            <numerusform>So few values could fit a formula by chance. Add at least %n more observation.</numerusform>
            <numerusform>So few values could fit a formula by chance. Add at least %n more observations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, for lack of a figure, %n row(s): %1.</source>
        <translation>
            <numerusform>Left out, for lack of a figure, %n row: %1.</numerusform>
            <numerusform>Left out, for lack of a figure, %n rows: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit already has observations. Replace them with the %n new one(s)?</source>
        <translation>
            <numerusform>Fit already has observations. Replace them with the %n new one?</numerusform>
            <numerusform>Fit already has observations. Replace them with the %n new ones?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JumbleText</name>
    <message numerus="yes">
        <source>%n row(s) won!</source>
        <translation>
            <numerusform>%n row won!</numerusform>
            <numerusform>%n rows won!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s) late.</source>
        <translation>
            <numerusform>%n tick late.</numerusform>
            <numerusform>%n ticks late.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s) early.</source>
        <translation>
            <numerusform>%n tick early.</numerusform>
            <numerusform>%n ticks early.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ManorText</name>
    <message numerus="yes">
        <source>Labor for the next %n rank(s)</source>
        <translation>
            <numerusform>Labor for the next %n rank</numerusform>
            <numerusform>Labor for the next %n ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s) in the basket</source>
        <translation>
            <numerusform>%n rank in the basket</numerusform>
            <numerusform>%n ranks in the basket</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s)</source>
        <translation>
            <numerusform>%n rank</numerusform>
            <numerusform>%n ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n rank(s)</source>
        <translation>
            <numerusform>At least %n rank</numerusform>
            <numerusform>At least %n ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n upgrade(s) imported.</source>
        <translation>
            <numerusform>%n upgrade imported.</numerusform>
            <numerusform>%n upgrades imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NeutralText</name>
    <message numerus="yes">
        <source>We found the levels %1 by searching %n range(s) of levels, skipping those that cannot do better.</source>
        <translation>
            <numerusform>We found the levels %1 by searching %n range of levels, skipping those that cannot do better.</numerusform>
            <numerusform>We found the levels %1 by searching %n ranges of levels, skipping those that cannot do better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n point(s)</source>
        <translation>
            <numerusform>From %n point</numerusform>
            <numerusform>From %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most experiments stop at %n prestige(s).</source>
        <translation>
            <numerusform>Most experiments stop at %n prestige.</numerusform>
            <numerusform>Most experiments stop at %n prestiges.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n respec(s)</source>
        <translation>
            <numerusform>%n respec</numerusform>
            <numerusform>%n respecs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 level %2 is above its cap, which is %3 with %n point(s) in Max level.</source>
        <translation>
            <numerusform>%1 level %2 is above its cap, which is %3 with %n point in Max level.</numerusform>
            <numerusform>%1 level %2 is above its cap, which is %3 with %n points in Max level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>How many of your %n point(s) are now in Max level?</source>
        <translation>
            <numerusform>How many of your %n point are now in Max level?</numerusform>
            <numerusform>How many of your %n points are now in Max level?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prestige point(s)</source>
        <translation>
            <numerusform>%n prestige point</numerusform>
            <numerusform>%n prestige points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earn %n reward(s) in all.</source>
        <translation>
            <numerusform>You earn %n reward in all.</numerusform>
            <numerusform>You earn %n rewards in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prestige(s)</source>
        <translation>
            <numerusform>%n prestige</numerusform>
            <numerusform>%n prestiges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more reward(s).</source>
        <translation>
            <numerusform>That is %n more reward.</numerusform>
            <numerusform>That is %n more rewards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest split of %n point(s), spending %1 resources from level 0</source>
        <translation>
            <numerusform>Fastest split of %n point, spending %1 resources from level 0</numerusform>
            <numerusform>Fastest split of %n points, spending %1 resources from level 0</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest split of %n point(s), with every tier maxed out</source>
        <translation>
            <numerusform>Fastest split of %n point, with every tier maxed out</numerusform>
            <numerusform>Fastest split of %n points, with every tier maxed out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message numerus="yes">
        <source>This file changes %n rule(s). Your other changes to the rules stay.</source>
        <translation>
            <numerusform>This file changes %n rule. Your other changes to the rules stay.</numerusform>
            <numerusform>This file changes %n rules. Your other changes to the rules stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rule takes %n input(s).</source>
        <translation>
            <numerusform>This rule takes %n input.</numerusform>
            <numerusform>This rule takes %n inputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n observation(s)</source>
        <translation>
            <numerusform>%n observation</numerusform>
            <numerusform>%n observations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new &quot;Check as&quot; choice(s) for the wiki check</source>
        <translation>
            <numerusform>%n new &quot;Check as&quot; choice for the wiki check</numerusform>
            <numerusform>%n new &quot;Check as&quot; choices for the wiki check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, %n rule(s) are left out.</source>
        <translation>
            <numerusform>In all, %n rule are left out.</numerusform>
            <numerusform>In all, %n rules are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s), for the page %1</source>
        <translation>
            <numerusform>%n rule, for the page %1</numerusform>
            <numerusform>%n rules, for the page %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SpaceText</name>
    <message numerus="yes">
        <source>Hold out for %n minute(s), then beat the boss. Kills give levels, and %1 spends them. Kills without being hit raise your score&apos;s multiplier.</source>
        <translation>
            <numerusform>Hold out for %n minute, then beat the boss. Kills give levels, and %1 spends them. Kills without being hit raise your score&apos;s multiplier.</numerusform>
            <numerusform>Hold out for %n minutes, then beat the boss. Kills give levels, and %1 spends them. Kills without being hit raise your score&apos;s multiplier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The short run of %n minute(s) and boss practice are free, and win nothing.</source>
        <translation>
            <numerusform>The short run of %n minute and boss practice are free, and win nothing.</numerusform>
            <numerusform>The short run of %n minutes and boss practice are free, and win nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n point to spend</numerusform>
            <numerusform>%n points to spend</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>Your rules file overrides %n rule(s): %1</source>
        <translation>
            <numerusform>Your rules file overrides %n rule: %1</numerusform>
            <numerusform>Your rules file overrides %n rules: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n argument(s), not %2.</source>
        <translation>
            <numerusform>%1 takes at least %n argument, not %2.</numerusform>
            <numerusform>%1 takes at least %n arguments, not %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n argument(s), not %2.</source>
        <translation>
            <numerusform>%1 takes %n argument, not %2.</numerusform>
            <numerusform>%1 takes %n arguments, not %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code is on the clipboard, %n character(s) long. It holds every input of this profile, but not your overrides or what you won in play.</source>
        <translation>
            <numerusform>The code is on the clipboard, %n character long. It holds every input of this profile, but not your overrides or what you won in play.</numerusform>
            <numerusform>The code is on the clipboard, %n characters long. It holds every input of this profile, but not your overrides or what you won in play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more step(s)</source>
        <translation>
            <numerusform>… and %n more step</numerusform>
            <numerusform>… and %n more steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WikiPaneText</name>
    <message numerus="yes">
        <source>%1 of %n number(s) checked</source>
        <translation>
            <numerusform>%1 of %n number checked</numerusform>
            <numerusform>%1 of %n numbers checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Correct %n figure(s)</source>
        <translation>
            <numerusform>Correct %n figure</numerusform>
            <numerusform>Correct %n figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n item(s) checked</source>
        <translation>
            <numerusform>%1 of %n item checked</numerusform>
            <numerusform>%1 of %n items checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n difference</numerusform>
            <numerusform>%n differences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful figure(s)</source>
        <translation>
            <numerusform>%n doubtful figure</numerusform>
            <numerusform>%n doubtful figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) cannot be read</source>
        <translation>
            <numerusform>%n figure cannot be read</numerusform>
            <numerusform>%n figures cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) as exported</source>
        <translation>
            <numerusform>%n difference as exported</numerusform>
            <numerusform>%n differences as exported</numerusform>
        </translation>
    </message>
</context>
</TS>
