# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_jugs_global_optspecs
    string join \n threads= memory= timeout= h/help V/version
end

function __fish_jugs_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_jugs_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_jugs_using_subcommand
    set -l cmd (__fish_jugs_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c jugs -n "__fish_jugs_needs_command" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_needs_command" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_needs_command" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_needs_command" -s h -l help -d 'Print help'
complete -c jugs -n "__fish_jugs_needs_command" -s V -l version -d 'Print version'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "solve" -d 'Find an optimal plan, or prove that there is none'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "check" -d 'Judge a plan or a whole reply: optimal, valid, missed, illegal or unreadable'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "hint" -d 'Tell how far the goal is, and every best next move'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "plans" -d 'List or count the optimal plans, the direct ones or all'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "explore" -d 'Survey every reachable state; only the pictures use a goal'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "generate" -d 'Make distinct puzzles of a given optimal length, each with its plan'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "judge" -d 'Answer in an online judge\'s own format, or grade such an answer'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "completions" -d 'Print the completion script for a shell'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "man" -d 'Print the man page'
complete -c jugs -n "__fish_jugs_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l batch -d 'Solve each JSON puzzle in FILE (- is standard input), and print one JSON result a line' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l format -d 'How to print the result [default: table]' -r -f -a "table\t'The puzzle in words, then each move with the levels after it'
moves\t'One move a line'
states\t'The levels after each move'
json\t'One JSON object'
svg\t'A storyboard'"
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l goal -d 'Goal: different jugs hold these amounts, such as 4 or 4,4' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l state -d 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l total -d 'Goal: all the jugs together hold this' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l nearest -d 'Settle for the closest amount or total that can be reached' -r -f -a "below\t'The greatest value at or below the goal'
either\t'The closest value on either side; the lower wins a tie'"
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l start -d 'The levels at first [default: empty; without a tap, the first largest jug is full]' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l cost -d 'What to minimise; the shorter plan wins a tie [default: moves]' -r -f -a "moves\t'The number of moves'
volume\t'The water shifted, by fills and empties too'"
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l price -d 'Minimise prices, such as \'fill A=3\' or \'pour _ _=2\'; other moves cost 1 (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l avoid -d 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l ban -d 'Never make this move, such as \'pour D _\' where _ is any jug (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l max-moves -d 'Longer plans do not count' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l length-only -d 'Leave the plan out'
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l full -d 'Print even a plan of more than 100 million moves'
complete -c jugs -n "__fish_jugs_using_subcommand solve" -s v -l verbose -d 'Name the method that found each answer, on standard error'
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l no-tap -d 'Jugs cannot be filled'
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l no-drain -d 'Jugs cannot be emptied'
complete -c jugs -n "__fish_jugs_using_subcommand solve" -l closed -d 'Neither tap nor drain'
complete -c jugs -n "__fish_jugs_using_subcommand solve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c jugs -n "__fish_jugs_using_subcommand check" -l plan -d 'The moves to judge, or a reply that holds them (- is standard input)' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand check" -l batch -d 'Judge the "plan" of each JSON puzzle in FILE (- is standard input), one JSON verdict a line' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand check" -l plan-key -d 'The key that holds the plan in each line of a batch' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l numbering -d 'What the 2 in "fill 2" is: a jug\'s size, or its place [default: all that fit must agree]' -r -f -a "size\t''
from-0\t''
from-1\t''"
complete -c jugs -n "__fish_jugs_using_subcommand check" -l format -d 'How to print the verdict [default: table]' -r -f -a "table\t'The verdict in words'
json\t'One JSON object'"
complete -c jugs -n "__fish_jugs_using_subcommand check" -l goal -d 'Goal: different jugs hold these amounts, such as 4 or 4,4' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l state -d 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l total -d 'Goal: all the jugs together hold this' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l nearest -d 'Settle for the closest amount or total that can be reached' -r -f -a "below\t'The greatest value at or below the goal'
either\t'The closest value on either side; the lower wins a tie'"
complete -c jugs -n "__fish_jugs_using_subcommand check" -l start -d 'The levels at first [default: empty; without a tap, the first largest jug is full]' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l cost -d 'What to minimise; the shorter plan wins a tie [default: moves]' -r -f -a "moves\t'The number of moves'
volume\t'The water shifted, by fills and empties too'"
complete -c jugs -n "__fish_jugs_using_subcommand check" -l price -d 'Minimise prices, such as \'fill A=3\' or \'pour _ _=2\'; other moves cost 1 (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l avoid -d 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l ban -d 'Never make this move, such as \'pour D _\' where _ is any jug (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l max-moves -d 'Longer plans do not count' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand check" -l trace -d 'Add the distance to the goal after each move, and show where the plan first lost ground'
complete -c jugs -n "__fish_jugs_using_subcommand check" -l no-tap -d 'Jugs cannot be filled'
complete -c jugs -n "__fish_jugs_using_subcommand check" -l no-drain -d 'Jugs cannot be emptied'
complete -c jugs -n "__fish_jugs_using_subcommand check" -l closed -d 'Neither tap nor drain'
complete -c jugs -n "__fish_jugs_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l plan -d 'The moves made so far (- is standard input)' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l batch -d 'Give a hint for each JSON puzzle in FILE (- is standard input), after its "plan" if it has one' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l plan-key -d 'The key that holds the moves so far in each line of a batch' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l numbering -d 'What the 2 in "fill 2" is: a jug\'s size, or its place [default: all that fit must agree]' -r -f -a "size\t''
from-0\t''
from-1\t''"
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l format -d 'How to print the hint [default: table]' -r -f -a "table\t'The puzzle, the position and the hint in words'
json\t'One JSON object'"
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l goal -d 'Goal: different jugs hold these amounts, such as 4 or 4,4' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l state -d 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l total -d 'Goal: all the jugs together hold this' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l nearest -d 'Settle for the closest amount or total that can be reached' -r -f -a "below\t'The greatest value at or below the goal'
either\t'The closest value on either side; the lower wins a tie'"
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l start -d 'The levels at first [default: empty; without a tap, the first largest jug is full]' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l cost -d 'What to minimise; the shorter plan wins a tie [default: moves]' -r -f -a "moves\t'The number of moves'
volume\t'The water shifted, by fills and empties too'"
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l price -d 'Minimise prices, such as \'fill A=3\' or \'pour _ _=2\'; other moves cost 1 (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l avoid -d 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l ban -d 'Never make this move, such as \'pour D _\' where _ is any jug (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l max-moves -d 'Longer plans do not count' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l no-tap -d 'Jugs cannot be filled'
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l no-drain -d 'Jugs cannot be emptied'
complete -c jugs -n "__fish_jugs_using_subcommand hint" -l closed -d 'Neither tap nor drain'
complete -c jugs -n "__fish_jugs_using_subcommand hint" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l which -d 'Which plans; none returns to a state, and each stops at the first goal' -r -f -a "optimal\t'Those of the least cost'
direct\t'Those with no shortcut: no state is one move from any earlier state but the one before it'
all\t'Every one'"
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l limit -d 'List at most N, cheapest first' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l batch -d 'Answer for each JSON puzzle in FILE (- is standard input), one JSON result a line' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l format -d 'How to print the plans [default: table]' -r -f -a "table\t'The puzzle in words, then each plan on a line; or the bare count'
json\t'One JSON object'"
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l goal -d 'Goal: different jugs hold these amounts, such as 4 or 4,4' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l state -d 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l total -d 'Goal: all the jugs together hold this' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l nearest -d 'Settle for the closest amount or total that can be reached' -r -f -a "below\t'The greatest value at or below the goal'
either\t'The closest value on either side; the lower wins a tie'"
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l start -d 'The levels at first [default: empty; without a tap, the first largest jug is full]' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l cost -d 'What to minimise; the shorter plan wins a tie [default: moves]' -r -f -a "moves\t'The number of moves'
volume\t'The water shifted, by fills and empties too'"
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l price -d 'Minimise prices, such as \'fill A=3\' or \'pour _ _=2\'; other moves cost 1 (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l avoid -d 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l ban -d 'Never make this move, such as \'pour D _\' where _ is any jug (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l max-moves -d 'Longer plans do not count' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l count -d 'Print only how many there are'
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l full -d 'Print even more than 100 million moves in all, or, in a table, 100 of one plan'
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l no-tap -d 'Jugs cannot be filled'
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l no-drain -d 'Jugs cannot be emptied'
complete -c jugs -n "__fish_jugs_using_subcommand plans" -l closed -d 'Neither tap nor drain'
complete -c jugs -n "__fish_jugs_using_subcommand plans" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l format -d 'What to print' -r -f -a "table\t'Counts of states, the moves to each amount, and the hardest amount and state'
json\t'The same as one JSON object'
states\t'Each state\'s levels, then a tab and its distance'
dot\t'The state graph, for Graphviz, with the shortest ways to each state'
dot-all\t'The state graph with every move'
svg\t'The billiard diagram of two jugs, or of three that are closed'"
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l goal -d 'Goal: different jugs hold these amounts, such as 4 or 4,4' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l state -d 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l total -d 'Goal: all the jugs together hold this' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l nearest -d 'Settle for the closest amount or total that can be reached' -r -f -a "below\t'The greatest value at or below the goal'
either\t'The closest value on either side; the lower wins a tie'"
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l start -d 'The levels at first [default: empty; without a tap, the first largest jug is full]' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l cost -d 'What to minimise; the shorter plan wins a tie [default: moves]' -r -f -a "moves\t'The number of moves'
volume\t'The water shifted, by fills and empties too'"
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l price -d 'Minimise prices, such as \'fill A=3\' or \'pour _ _=2\'; other moves cost 1 (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l avoid -d 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l ban -d 'Never make this move, such as \'pour D _\' where _ is any jug (repeatable)' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l max-moves -d 'Longer plans do not count' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l no-tap -d 'Jugs cannot be filled'
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l no-drain -d 'Jugs cannot be emptied'
complete -c jugs -n "__fish_jugs_using_subcommand explore" -l closed -d 'Neither tap nor drain'
complete -c jugs -n "__fish_jugs_using_subcommand explore" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l jugs -d 'How many jugs each puzzle has' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l max-capacity -d 'The largest capacity' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l length -d 'The length of the optimal plan: 12, 10..15 (inclusive) or 20.. [default: 4..]' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l count -d 'How many puzzles to make' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l seed -d 'The same seed gives the same puzzles everywhere' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l goal-kind -d 'What each puzzle asks for' -r -f -a "amount\t'One amount, in any jug'
state\t'A level for every jug'"
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l shard -d 'Draw from some of N parts of the pool: 10/10 or 1..9/10. No two of the N share a puzzle, whatever the seeds' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l impossible -d 'The share of the puzzles that have no plan, such as 0.1' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l format -d 'How to print the puzzles' -r -f -a "jsonl\t'One JSON puzzle a line, with its plan'
dataset\t'JSON Lines for training and testing models: id, prompt, puzzle, length and plan'
table\t'A worksheet with an answer key, as plain text'
html\t'A worksheet to print, with pictures and room to work'
reasoning-gym\t'JSON Lines for the reasoning-gym library\'s scorer'"
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l title -d 'The heading of a worksheet to print' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l unit -d 'What its amounts are in, such as litres' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l batch -d 'Make it of your own puzzles, from this JSON file (- is standard input)' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l closed -d 'Neither tap nor drain; the largest jug starts full'
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l balance -d 'Give every length in the range an equal share'
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l shuffle -d 'Put the jugs in random order'
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l unique -d 'Only puzzles with exactly one optimal plan'
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l all-jugs -d 'Only puzzles that would take longer without any one of their jugs'
complete -c jugs -n "__fish_jugs_using_subcommand generate" -l hardest -d 'The longest puzzles of the pool, longest first, in place of --length'
complete -c jugs -n "__fish_jugs_using_subcommand generate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c jugs -n "__fish_jugs_using_subcommand judge" -l check -d 'Grade the answers in OUTPUT instead of printing answers' -r -F
complete -c jugs -n "__fish_jugs_using_subcommand judge" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand judge" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand judge" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand judge" -l list -d 'Name and describe the formats'
complete -c jugs -n "__fish_jugs_using_subcommand judge" -l full -d 'Print even a plan of more than 100 million moves'
complete -c jugs -n "__fish_jugs_using_subcommand judge" -s h -l help -d 'Print help'
complete -c jugs -n "__fish_jugs_using_subcommand completions" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand completions" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand completions" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand completions" -s h -l help -d 'Print help'
complete -c jugs -n "__fish_jugs_using_subcommand man" -l threads -d 'How many threads to use [default: one for each core]' -r
complete -c jugs -n "__fish_jugs_using_subcommand man" -l memory -d 'Give up rather than use more memory, such as 2GiB [default: half of what is free]' -r
complete -c jugs -n "__fish_jugs_using_subcommand man" -l timeout -d 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]' -r
complete -c jugs -n "__fish_jugs_using_subcommand man" -s h -l help -d 'Print help'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "solve" -d 'Find an optimal plan, or prove that there is none'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "check" -d 'Judge a plan or a whole reply: optimal, valid, missed, illegal or unreadable'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "hint" -d 'Tell how far the goal is, and every best next move'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "plans" -d 'List or count the optimal plans, the direct ones or all'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "explore" -d 'Survey every reachable state; only the pictures use a goal'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "generate" -d 'Make distinct puzzles of a given optimal length, each with its plan'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "judge" -d 'Answer in an online judge\'s own format, or grade such an answer'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "completions" -d 'Print the completion script for a shell'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "man" -d 'Print the man page'
complete -c jugs -n "__fish_jugs_using_subcommand help; and not __fish_seen_subcommand_from solve check hint plans explore generate judge completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c jugs -n "__fish_jugs_using_subcommand judge; and not __fish_seen_subcommand_from pour-water uva571 poj3414 spoj-pour1 luogu-p1432 cses3213 cses3214 uva10603 usaco-milk3 usaco-pails hdu1495 boj14867" -f -a "pour-water uva571 poj3414 spoj-pour1 luogu-p1432 cses3213 cses3214 uva10603 usaco-milk3 usaco-pails hdu1495 boj14867"
complete -c jugs -n "__fish_jugs_using_subcommand completions; and not __fish_seen_subcommand_from bash elvish fish powershell zsh" -f -a "bash elvish fish powershell zsh"
