<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Solves, generates, checks and prints polycube card decks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command has its own --help, with examples.
Exit status: 0 done, 1 the answer is no, 2 bad input or a file that cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Find what is wrong with a deck&apos;s cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No problems in %Ln card(s).</source>
        <translation>
            <numerusform>No problems in %Ln card.</numerusform>
            <numerusform>No problems in %Ln cards.</numerusform>
        </translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckMessages</name>
    <message>
        <source>The piece “%1” is still a draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No arrangement of the pieces fills the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces have too many cubes: %1, and the target holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces have too few cubes: %1, and the target needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece “%1” fits nowhere in the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece can cover the cube at [%1, %2, %3].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the target coloured like a chequerboard, the pieces cannot cover as many dark and light cubes as it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footprint&apos;s area is %1, and the tier allows %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s height is %1, and the tier&apos;s is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footprint does not fit the tier&apos;s board of %1 by %2 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footprint is not among those that the tier lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of pieces is %1, and the tier allows %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task has %1 copies of “%2”, and the tier allows %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tier excludes the piece “%1”, by giving it a weight of 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of solutions is %1, and the tier asks for at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task has more solutions than the %1 that the tier allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effort is %1, and the tier asks for at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effort is %1, and the tier allows at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the mirror image of task %1 on card “%2”, in the same round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the same as task %1 on card “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task needs %1 of the piece “%2”, and the stock is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this task number, round “%1” needs %2 of the piece “%3”, and the stock is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution can be built by lowering the pieces straight down, one after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effort is %1, against %2 on card “%3” of round “%4”: %5 times as much, where %6 is fair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card needs %1 × %2 mm, and the deck&apos;s cards are %3 × %4 mm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Print the cards at true scale, or their answer book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“pdf” for the cards, “answers” for the answer book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to this file, replacing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this edge of a cube, instead of the deck&apos;s (15).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“a4” (the default) or “letter”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln page(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln page to %1.</numerusform>
            <numerusform>Wrote %Ln pages to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print at 100 % (actual size), so that the pieces fit the footprints.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileMessages</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, print settings: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, piece number %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, piece “%2”: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, tier number %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, tier “%2”: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, card “%2”, task %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, card number %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, card “%2”: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the deck itself. Choose another name for the export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not UTF-8. If this is a deck, save it again with that encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends in the middle of the JSON. It may have been cut short, or lack a bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON. Check the commas, quotes and brackets near here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” is given twice. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a deck, because its “format” is not “cubewright-deck”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has format version %1, and this Cubewright reads up to version %2. Open it with a newer Cubewright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs an object in braces, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a list in square brackets, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs text in quotes, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs true or false, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a number from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a pair of numbers such as [3, 4], not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs each cube as three whole numbers [x, y, z], not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a list of rows with “#” for a square and “.” for none, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs “arrangements”, “distinct” or “distinct_mirror”, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs the smaller number first, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This id is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names the piece “%2”, which the deck does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no tier “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece has no cubes. Give it some, or mark it as a draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece is in several parts. Join its cubes face to face, or mark it as a draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cube %1 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card needs either “footprint” or “cells”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has both “footprint” and “cells”. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional cubes need a target that is given as “cells”, not as a footprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file size is past the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nesting is past the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coordinate in “%1” is past the limit of ±%2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is past the limit of %1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece is past the limit of %1 cubes in a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is past the limit of %1 cubes in a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task is past the limit of %1 pieces in a task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is past the limit of %1 tasks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Make proven, fair cards for a deck&apos;s tiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the deck to this file, replacing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this seed, instead of the deck&apos;s own or a fresh one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this tier&apos;s cards alone, and keep the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln card(s) to %1, from the seed “%2”.</source>
        <translation>
            <numerusform>Wrote %Ln card to %1, from the seed “%2”.</numerusform>
            <numerusform>Wrote %Ln cards to %1, from the seed “%2”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds on the clock</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×%1</source>
        <comment>copies of a piece</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spare</source>
        <comment>marks a piece that may be left out</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <comment>one letter for the left-handed of two mirror twins</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <comment>one letter for the right-handed of two mirror twins</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print at 100 %: both rulers are %L1 mm long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1 of %2, for cubes of %L3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer 1 lies on the card. The numbers are the build order: lower the pieces straight down, one after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task has no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pieces cannot be lowered one after another. Join them first, or slide them in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintMessages</name>
    <message>
        <source>The export was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no cards to print. Generate some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With cubes of %1 mm, card “%2” needs %3, and the deck&apos;s cards are %4. Choose smaller cubes or a larger card size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With cubes of %1 mm, card “%2” needs %3, and the paper has room for %4. Choose smaller cubes, or give the card a smaller target or fewer tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck&apos;s cards are %1, and the paper has room for %2. Choose a smaller card size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>A deck file, or a built-in set: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use so many threads, instead of all cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer in JSON, for programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer cannot be written to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RefusalMessages</name>
    <message>
        <source>Generating was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no tiers, so there is nothing to generate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tier that says how many pieces and squares a task has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no tier “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With tier “%1” the deck would be past the limit of %2 tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for fewer “rounds”, “tasks” or “players”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The targets of tier “%1” would be past the limit of %2 cubes in a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower its “area” or its “height”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier “%1” cannot be dealt around the locked card “%2”, which has a problem in task %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the card, unlock it, or take it out of the tier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The locked card “%1” has another number of tasks than the cards of tier “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it as many as the tier&apos;s “tasks”, unlock it, or take it out of its round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier “%1” has no room for round “%2”, which holds a locked card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the tier&apos;s “rounds”, or unlock the cards of that round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round “%1” of tier “%2” has more locked cards than there are players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock some of them, or move them to another round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier “%1” has no footprint of its area that fits its board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its “area”, its “board” or its list of “footprints”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice of pieces that tier “%1” allows has as many cubes as one of its targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen its “pieces” or its “area”, or raise its “copies”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces of tier “%1” fill its footprints in too few ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise its “copies”, widen its “area”, “pieces” or “board”, or ask for fewer “rounds”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few tasks of tier “%1” have a number of solutions inside its band. Tasks outside it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen its “solutions”, raise its “copies”, or ask for fewer “rounds”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few tasks of tier “%1” have an effort inside its band. Tasks outside it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen its “effort”, or ask for fewer “rounds”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few tasks of tier “%1” can be built from above. Tasks that cannot: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower its “height”, or add pieces that do not interlock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few footprints of tier “%1” have enough tasks to fill a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for fewer “tasks” on a card, or widen its “solutions”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stock of pieces is too small for the rounds of tier “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the pieces&apos; “stock”, or lower “players” or the tier&apos;s “area”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The efforts of the tasks of tier “%1” lie too far apart for fair rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise its “fairness” or set it to null, or ask for fewer “rounds”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier “%1” cannot be filled without a repeated task, or mirror images in one round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for fewer “rounds” or “tasks”, or widen the tier so that it overlaps others less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks needed: %1. Tasks inside the tier: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks needed: %1. Tasks inside the tier: at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is proved: no seed can succeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not proved: the search gave up, and another seed might succeed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Count the solutions of every task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve this card alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show up to N solutions of each task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop each task at N arrangements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after so many milliseconds in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The deck has no card “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out. The counts of unfinished tasks are lower bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no tasks to solve. The command “generate” makes cards from a deck&apos;s tiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrangements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct with mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card %1, task %2, solution %3, from the lowest layer up and in build order:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card %1, task %2, solution %3, from the lowest layer up; it has no build order:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatsCommand</name>
    <message>
        <source>Show solutions, effort and fairness for each tier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no tasks to measure. The command “generate” makes cards from a deck&apos;s tiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All efforts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card without a tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrangements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::About</name>
    <message>
        <source>Generate, solve and print decks of polycube puzzle cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubewright is not affiliated with the makers of Ubongo 3D, and holds no card of that game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Cubewright</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Built-in Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the Cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the cards as a PDF, at true scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Ans&amp;wer Book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a solution of every task as a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate the cards from this seed. Locked cards stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate from a &amp;Fresh Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate other cards, from a fresh seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>US &amp;Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Cubewright</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::Banner</name>
    <message>
        <source>Dismiss this message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::BuiltInSets</name>
    <message>
        <source>Starter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight small pieces and four tiers, from Easy to Expert. A good first deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box of 40</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New cards for the 40 pieces of Ubongo 3D. Not affiliated with its makers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seven classic pieces, which make a cube in 240 ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The twelve flat pieces of five cubes, and shapes that they fill.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CardBrowser</name>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CardListModel</name>
    <message>
        <source>No tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, round %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CardPreview</name>
    <message>
        <source>Card preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys choose a task.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::DeckFiles</name>
    <message>
        <source>Cubewright decks (*.cubedeck)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you do not save them, they are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the deck as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::DeckJobs</name>
    <message>
        <source>There is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs, or try with fewer cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards were generated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This seed gives the cards that the deck already has. Try a fresh seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated the cards from the seed “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the answer book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. The deck is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. No file was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln page(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln page to %1.</numerusform>
            <numerusform>Wrote %Ln pages to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::JobBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::LayerView</name>
    <message>
        <source>Layer %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::MainWindow</name>
    <message>
        <source>%1 cards</source>
        <extracomment>The name of a file, without its ending. %1 is the deck&apos;s folder and name, and must come first.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Answer Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] — Cubewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::NoCardsPage</name>
    <message>
        <source>The deck&apos;s pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deck has no cards, and no tiers to generate them from. Add a tier to its file, or open a built-in set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deck has no cards yet. Generate them: each task is solved before it goes on a card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::PieceGallery</name>
    <message>
        <source>×%L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::SolutionPanel</name>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting solutions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a Piece Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the Next Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the build order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution %1 of the first %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln piece(s)</source>
        <translation>
            <numerusform>%1 of %Ln piece</numerusform>
            <numerusform>%1 of %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>This card has no tasks. Choose another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped, so there may be more solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pieces cannot all be lowered straight down into place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buildable: each piece can be lowered straight down into place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next piece: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::TaskFigures</name>
    <message>
        <source>Arrangements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to fill the target while the card lies still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions that differ by a rotation of the target count as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to mirroring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions that differ by a rotation or a reflection count as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The placements that a player can expect to try before the first solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≥ %1</source>
        <extracomment>At least so many solutions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>The task has no effort</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≈ %1</source>
        <extracomment>An estimated effort</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::ToolBar</name>
    <message>
        <source>Main commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed always gives the same cards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::VoxelView</name>
    <message>
        <source>Show &amp;Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the layers side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer does not offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys turn the view. Plus and minus zoom.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::WelcomePage</name>
    <message>
        <source>Welcome to Cubewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a set of pieces to make puzzle cards for, or open a deck of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a deck file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Generate, solve and print decks of polycube puzzle cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DECK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck file, or the name of a built-in set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[DECK]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The studio opens one deck at a time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
