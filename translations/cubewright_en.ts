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
    <name>CensusCommand</name>
    <message>
        <source>Count every task that a tier can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count this tier of the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count only part I of N independent parts, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up the JSON output of all shards. This needs no deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a deck and --tier, or --merge and the shards&apos; files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--merge takes the shards&apos; files alone, without a deck, --tier or --shard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a shard such as 2/8. I runs from 1 to N, and N is at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no tiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of the deck&apos;s tiers with --tier: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no tier “%1”. It has these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, tier “%2”: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrangements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is shard %1/%2 alone. To merge shards, run each with --json.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CensusMessages</name>
    <message>
        <source>The census was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tier is past the limit of about %1 footprints in a census. Choose a smaller area or board, or list the footprints to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tier&apos;s largest target is past the limit of %1 cubes. Choose a smaller area or height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tier is past the limit of %1 choices of pieces for one footprint. Allow fewer pieces or copies, or give some pieces the weight 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task of the tier is past the limit of %1 arrangements. Choose a smaller area or larger pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no shards to merge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this shard again, with --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This is not what the command “census” prints with --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The run that wrote this file failed, and left this message: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The number of tasks does not agree with the other figures. Run this shard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This shard is from another census than %2. The pieces, the tier or the version of Cubewright differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This is shard %2/%3, but %4 is from a census that was split into another number of shards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Shard %2/%3 is given twice, here and in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shard %1/%2 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the shards 1–%1, these are missing: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CensusWords</name>
    <message>
        <source>Too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few tasks so far. Count to the end to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the tasks that this tier can hold…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough tasks to choose from. The band of effort is not counted here, and leaves fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough tasks to choose from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough tasks, but few to spare for fair rounds. If generating fails, loosen a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no piece to deal. Add pieces to the deck, each with a stock and a weight above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No footprint of this area fits the board. Choose a smaller area or a larger board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No listed footprint has the tier&apos;s area and fits its board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice of pieces fills a footprint. Change the area, the height or the number of pieces, or allow more copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few tasks have that many solutions. Widen the band of solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few tasks. Allow more areas, pieces or copies, or ask for fewer rounds or tasks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message>
        <source>Tasks by their number of arrangements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks by their solutions, distinct under rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks by their solutions, distinct under rotation and mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tasks yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions %1, unsolvable: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions %1, outside the band: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort (estimated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks by the placements that a player tries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task has an effort. That takes a solution, and neither optional cubes nor spare pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort %1 to under %2, outside the band: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort %1 to under %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairness of Each Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest effort over lowest, in the worst round of each group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest effort over lowest, under one task number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these cards is in a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Rounds %1: ratio up to %2, %Ln unfair</source>
        <translation>
            <numerusform>Rounds %1: ratio up to %2, %Ln unfair</numerusform>
            <numerusform>Rounds %1: ratio up to %2, %Ln unfair</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1: ratio %2, unfair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: ratio %2, fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use of Each Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it appears in the tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: used %Ln time(s) on %2</source>
        <translation>
            <numerusform>%1: used %Ln time on %2</numerusform>
            <numerusform>%1: used %Ln times on %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Effort Across Tiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each box holds the middle half of a tier&apos;s tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task has an effort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: median %2, from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a tier</source>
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
    <message>
        <source>The task has no pieces, and its target needs no cubes.</source>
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
    <message>
        <source>Tier “%1” cannot be dealt around card “%2”, which stays and has a problem in task %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the card, take it out of the tier, or unlock it and replace it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card “%1” stays, and has another number of tasks than the cards of tier “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it as many as the tier&apos;s “tasks”, take it out of its round, or unlock it and replace it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pieces to the deck, widen the tier&apos;s “pieces” or “area”, or raise its “copies”.</source>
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
    <message>
        <source>Open a &amp;Recent Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a deck with pieces of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the Desk&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load from the File</source>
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
    <name>cubewright::BuildPlayer</name>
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
    <message numerus="yes">
        <source>%1 of %Ln piece(s)</source>
        <translation type="unfinished">
            <numerusform>%1 of %Ln piece</numerusform>
            <numerusform>%1 of %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause the Build Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the Build Order</source>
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
    <name>cubewright::CardCommands</name>
    <message>
        <source>New Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln card(s).</source>
        <translation>
            <numerusform>Deleted %Ln card.</numerusform>
            <numerusform>Deleted %Ln cards.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an unlocked card with a tier can be re-rolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll Round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CardEditor</name>
    <message>
        <source>Views of the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest Tasks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CardFields</name>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card needs an id that no other card has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards of one tier with the same text here are played at the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating and re-rolling leave a locked card alone. Editing a card locks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CardList</name>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the cards by id, tier, round, “locked” or “unlocked”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) selected</source>
        <translation>
            <numerusform>%Ln card selected</numerusform>
            <numerusform>%Ln cards selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln card(s)</source>
        <translation>
            <numerusform>%1 of %Ln card</numerusform>
            <numerusform>%1 of %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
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
    <message>
        <source>%1, locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locked</source>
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
    <name>cubewright::CatalogueDialog</name>
    <message numerus="yes">
        <source>A deck holds at most %L1 pieces, so this one has room for %Ln more.</source>
        <translation>
            <numerusform>A deck holds at most %L1 pieces, so this one has room for %Ln more.</numerusform>
            <numerusform>A deck holds at most %L1 pieces, so this one has room for %Ln more.</numerusform>
        </translation>
    </message>
    <message>
        <source>Listing the shapes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every shape of so few cubes is flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s). Click the ones you want.</source>
        <translation>
            <numerusform>%Ln shape. Click the ones you want.</numerusform>
            <numerusform>%Ln shapes. Click the ones you want.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln Piece(s)</source>
        <translation>
            <numerusform>Add %Ln Piece</numerusform>
            <numerusform>Add %Ln Pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>Catalogue of Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln cube(s)</source>
        <translation>
            <numerusform>Up to %Ln cube</numerusform>
            <numerusform>Up to %Ln cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cube(s)</source>
        <translation>
            <numerusform>%Ln cube</numerusform>
            <numerusform>%Ln cubes</numerusform>
        </translation>
    </message>
    <message>
        <source>Flat or not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick &amp;All Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes that are in the deck already are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln orientation(s)</source>
        <translation>
            <numerusform>%Ln orientation</numerusform>
            <numerusform>%Ln orientations</numerusform>
        </translation>
    </message>
    <message>
        <source>has a mirror twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CensusHistogram</name>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tasks to show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::CensusPanel</name>
    <message>
        <source>Waiting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every task is counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What It Can Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks with a number of solutions that the tier allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds × players × tasks on a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks by their number of arrangements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the census</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count to the End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts again, without a time limit. These figures stay until it has caught up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::ChartPanel</name>
    <message>
        <source>Save “%1” as a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::ChosenCard</name>
    <message>
        <source>A card needs an id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another card has this id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A target can have at most %L1 cubes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A target can reach at most %L1 squares from its origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task can have at most %L1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck can have at most %L1 tasks.</source>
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
    <message>
        <source>The deck&apos;s file is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed or renamed. Save the deck to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The File Has Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed the deck&apos;s file. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep both, cancel and use Save As.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck could not be reloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded the deck. Undo brings back what you had.</source>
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
    <message>
        <source>Generating was cancelled, because the deck has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the running job, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards were re-rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Re-rolled %Ln card(s).</source>
        <translation>
            <numerusform>Re-rolled %Ln card.</numerusform>
            <numerusform>Re-rolled %Ln cards.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only cards that have a tier and are not locked can be re-rolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-rolling cards…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::DeckSettingsForm</name>
    <message>
        <source>%1 × %2 mm, 4 a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, 2 a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, 1 a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, poker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, tarot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, jumbo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, A6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, A5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Cube Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Card Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players, and so cards in a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge of one cube of your pieces, in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card width in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card height in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic takes the smallest of the three standard sizes that holds all cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom, in mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Largest Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 × %L2 squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest board that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest board, on %1 × %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use for This Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No board fits on a card beside its tasks. Choose a larger card, smaller cubes or fewer tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 × %2 board of “%3” does not fit on a card. Use the largest board, a larger card or smaller cubes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::DeleteQuestion</name>
    <message numerus="yes">
        <source>“%1” is used on %Ln card(s): %2.</source>
        <translation>
            <numerusform>“%1” is used on %Ln card: %2.</numerusform>
            <numerusform>“%1” is used on %Ln cards: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Only the &amp;Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is only a spare piece there, so the tasks stay, without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>If you delete only the piece, %Ln task(s) will lack it until you choose another.</source>
        <translation>
            <numerusform>If you delete only the piece, %Ln task will lack it until you choose another.</numerusform>
            <numerusform>If you delete only the piece, %Ln tasks will lack it until you choose another.</numerusform>
        </translation>
    </message>
    <message>
        <source>If you delete those tasks too, every card still has another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>If you delete those tasks too, %Ln card(s) with no other task will go as well.</source>
        <translation>
            <numerusform>If you delete those tasks too, %Ln card with no other task will go as well.</numerusform>
            <numerusform>If you delete those tasks too, %Ln cards with no other task will go as well.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Its &amp;Tasks Too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Piece</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::FootprintEditor</name>
    <message>
        <source>Paint Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint or erase. The arrow keys choose a square, and Space fills or clears it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×</source>
        <extracomment>Between a width and a depth</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth of the presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Preset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::FootprintsEditor</name>
    <message>
        <source>Drag over the paper to draw this footprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not used: an area of %Ln square(s) is outside the tier&apos;s.</source>
        <translation>
            <numerusform>Not used: an area of %Ln square is outside the tier&apos;s.</numerusform>
            <numerusform>Not used: an area of %Ln squares is outside the tier&apos;s.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not used: it does not fit the tier&apos;s board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as footprint %L1, so it adds nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This footprint is in several parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s), inside the tier&apos;s area and board.</source>
        <translation>
            <numerusform>%Ln square, inside the tier&apos;s area and board.</numerusform>
            <numerusform>%Ln squares, inside the tier&apos;s area and board.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a footprint: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tier with a list uses only those footprints, however they are turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen the Tier for It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A footprint has at most %L1 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list, so any footprint will do. Draw one to begin.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::Headline</name>
    <message>
        <source>%1 of %2</source>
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
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions in the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median effort, estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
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
    <message>
        <source>The unsaved work could not be recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck&apos;s file has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1. You can reload it, and undo that again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash, so save it soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent decks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::NewDeckDialog</name>
    <message>
        <source>New Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards are printed at true scale, so the size of your cubes decides what fits on one. You can change all of this later, on the Tiers page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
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
        <source>No cards yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Card by Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card asks the player to fill a target with pieces, so draw some pieces first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tier to generate cards from its rules, or draw a card yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate cards from the tiers, or draw one yourself. Each task is solved before it goes on a card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::NoPiecesPage</name>
    <message>
        <source>Start with the pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece is a few cubes joined face to face. Draw your own, or pick from all shapes of up to six cubes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick from the Catalogue…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::NumberField</name>
    <message>
        <source>%1: from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::PieceActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from the &amp;Catalogue…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Du&amp;plicate Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Piece Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Piece Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn About &amp;X, Forwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn About &amp;Y, on the Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn About &amp;Z, to the Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;irror Piece</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::PieceForm</name>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stoc&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many copies of this piece the box holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Red Cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cube(s)</source>
        <translation>
            <numerusform>%Ln cube</numerusform>
            <numerusform>%Ln cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln orientation(s)</source>
        <translation>
            <numerusform>%Ln orientation</numerusform>
            <numerusform>%Ln orientations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on %Ln card(s)</source>
        <translation>
            <numerusform>on %Ln card</numerusform>
            <numerusform>on %Ln cards</numerusform>
        </translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour of the Piece</source>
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
    <name>cubewright::PieceListModel</name>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cube(s)</source>
        <translation>
            <numerusform>%Ln cube</numerusform>
            <numerusform>%Ln cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in stock</source>
        <translation>
            <numerusform>%Ln in stock</numerusform>
            <numerusform>%Ln in stock</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PieceWords</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This piece has no cubes. It is a draft, and is not dealt, until you add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This piece is in %Ln part(s). It is a draft, and is not dealt, until the red cubes join the rest face to face.</source>
        <translation>
            <numerusform>This piece is in %Ln part. It is a draft, and is not dealt, until the red cubes join the rest face to face.</numerusform>
            <numerusform>This piece is in %Ln parts. It is a draft, and is not dealt, until the red cubes join the rest face to face.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file marks this piece as a draft, so it is not dealt. Turn it or change its cubes to finish it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This piece has the same shape as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This piece is the mirror twin of %1: no turn makes one into the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other piece has this shape. Its mirror image is another shape, which the deck lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other piece has this shape. It is its own mirror image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cubewright::PiecesPage</name>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Loose Cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A deck holds at most %Ln piece(s).</source>
        <translation>
            <numerusform>A deck holds at most %Ln piece.</numerusform>
            <numerusform>A deck holds at most %Ln pieces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::ProblemModel</name>
    <message>
        <source>Severity</source>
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
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no cards to check yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::RangeField</name>
    <message>
        <source>to</source>
        <comment>between the two ends of a range</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::RecoveryQuestion</name>
    <message>
        <source>Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubewright ended before it was saved. The last change is from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::RulesForm</name>
    <message>
        <source>Size of a task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many a task uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Pieces of Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most of one piece in a task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares in the footprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers of cubes to build on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footprint fits it either way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to solve a task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placements that a player can expect to try. From 0 with no limit is any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the clock in each round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No upper limit on solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No upper limit on effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards to make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each has one card for every player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On each card. A die picks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Tasks on a Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When two solutions count as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every arrangement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct under rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct under rotation and mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a round, the hardest task takes at most so many times the effort of the easiest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Fairness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow any ratio of efforts in a round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::SculptEditor</name>
    <message>
        <source>A cube can lie at most %L1 squares from the origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The limit is %Ln cube(s).</source>
        <translation>
            <numerusform>The limit is %Ln cube.</numerusform>
            <numerusform>The limit is %Ln cubes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Cubes Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the Layers Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys choose a square, Space fills or clears it, and Page Up and Page Down change the layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag in the grid to paint, and with the right button to erase. The picture cannot be turned without OpenGL 3.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a face, the floor or the grid to add a cube, and right-click to remove one. Drag the view to turn it, or with Shift to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cube to remove it, or drag in the grid to erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cube to make it optional or required again. Optional cubes may stay empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::SculptView</name>
    <message>
        <source>Cubes in 3D</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::SolutionPanel</name>
    <message>
        <source>Counting solutions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a task to this card, or let the studio suggest some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No target yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the grid to paint a footprint, choose a preset, or sculpt in 3D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pieces yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click pieces to add them to the task, or let the studio suggest tasks that fill the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count Again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::SolutionViewer</name>
    <message>
        <source>Solution</source>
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
        <source>Go to a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the pieces apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut layers away from the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next piece: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped, so there may be more solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %L1 are kept, and the rest only counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buildable: each piece can be lowered straight down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pieces cannot all be lowered straight down.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::StatisticsPage</name>
    <message>
        <source>The statistics could not be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to see its cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate cards from the tiers, or draw some on the Cards page. Their solutions, effort and fairness then show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving every task…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts come from the cards as they are now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts need every task to be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Chart as a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the picture as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::SuggestionModel</name>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted as the card&apos;s tier counts them, or else as arrangements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbuildable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card “%1” has this task.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::SuggestionPanel</name>
    <message>
        <source>Trying sets of pieces…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tier&apos;s pieces only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try only as many pieces and copies as the tier allows, and none that it excludes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return adds a task to the card. The left and right arrow keys choose the column to sort by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Suggested Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a target first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set of pieces that the tier allows fills this target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set of the deck&apos;s pieces fills this target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) of pieces found.</source>
        <translation>
            <numerusform>%Ln set of pieces found.</numerusform>
            <numerusform>%Ln sets of pieces found.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %L1 sets of pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %Ln set(s) of pieces.</source>
        <translation>
            <numerusform>Stopped after %Ln set of pieces.</numerusform>
            <numerusform>Stopped after %Ln sets of pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) of pieces so far.</source>
        <translation>
            <numerusform>%Ln set of pieces so far.</numerusform>
            <numerusform>%Ln sets of pieces so far.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inside the tier: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::TargetEditor</name>
    <message>
        <source>Sculpt Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares that are all filled to one height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sculpted in 3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any set of cubes, of which some may be optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a Footprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this target into a footprint?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every square under it is filled to its full height, and no cube stays optional. Undo brings the sculpted target back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s)</source>
        <translation>
            <numerusform>%Ln square</numerusform>
            <numerusform>%Ln squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cube(s)</source>
        <translation>
            <numerusform>%Ln cube</numerusform>
            <numerusform>%Ln cubes</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 optional</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::TaskEditor</name>
    <message>
        <source>Add Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Piece from Task</source>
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
        <source>The task&apos;s pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space or Delete removes a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task&apos;s pieces go here. A click takes one out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a piece to add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck&apos;s pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space adds a piece to the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no pieces yet. Draw some on the Pieces page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player gets a spare piece, but need not use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add One of Each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Piece to Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Pieces to Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: still a draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln cube(s), %2 in stock</source>
        <translation>
            <numerusform>%1: %Ln cube, %2 in stock</numerusform>
            <numerusform>%1: %Ln cubes, %2 in stock</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>A range of numbers</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 cube(s)</source>
        <translation>
            <numerusform>%1 of %2 cube</numerusform>
            <numerusform>%1 of %2 cubes</numerusform>
        </translation>
    </message>
    <message>
        <source>The cubes that the pieces have, and those that the target takes</source>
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
    <name>cubewright::TaskVerdict</name>
    <message>
        <source>Reasons for the verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the tier “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before a verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable, but not buildable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the tier “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target, the pieces, the number of solutions and the effort are all as the tier asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the card a tier to judge the task by its rules.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::TierEditor</name>
    <message>
        <source>Rename Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed on the tier&apos;s cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the tier in the deck file and on the command line. Its cards follow a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Id of Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tier needs an id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another tier has this id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footprints (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece Weights (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::TierList</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tier “%1” has %Ln card(s): %2.</source>
        <translation>
            <numerusform>The tier “%1” has %Ln card: %2.</numerusform>
            <numerusform>The tier “%1” has %Ln cards: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That includes %Ln locked card(s).</source>
        <translation>
            <numerusform>That includes %Ln locked card.</numerusform>
            <numerusform>That includes %Ln locked cards.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that you keep stay in the deck, without a tier or a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Cards Too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Tier Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Tier Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck changed in the meantime, so the tier was not removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Tier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::TierListModel</name>
    <message>
        <source>%L1–%L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s)</source>
        <translation>
            <numerusform>%Ln square</numerusform>
            <numerusform>%Ln squares</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board too large for a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::TiersPage</name>
    <message>
        <source>No tiers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tier is one level of difficulty, and the rules that its cards are generated by. Add pieces first, on the Pieces page: a new tier then starts with a size that suits them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tier is one level of difficulty, and the rules that its cards are generated by. A new tier starts with a size that suits your pieces.</source>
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
        <source>View from the &amp;Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View from the &amp;Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View from the &amp;Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys turn the view, and with Shift move it. Plus and minus zoom.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::WeightsEditor</name>
    <message>
        <source>Weight of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stock: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no pieces yet. Add some on the Pieces page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece with a higher weight is dealt more often. The weight 0 keeps a piece out of this tier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Weight</source>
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
        <source>Open a Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a deck file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make puzzle cards for one of these sets, or for pieces of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent decks:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cubewright::Workspace</name>
    <message>
        <source>&amp;Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;roblems</source>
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
