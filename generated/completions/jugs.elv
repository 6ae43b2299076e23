
use builtin;
use str;

set edit:completion:arg-completer[jugs] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'jugs'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'jugs'= {
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand solve 'Find an optimal plan, or prove that there is none'
            cand check 'Judge a plan or a whole reply: optimal, valid, missed, illegal or unreadable'
            cand hint 'Tell how far the goal is, and every best next move'
            cand plans 'List or count the optimal plans, the direct ones or all'
            cand explore 'Survey every reachable state; only the pictures use a goal'
            cand generate 'Make distinct puzzles of a given optimal length, each with its plan'
            cand judge 'Answer in an online judge''s own format, or grade such an answer'
            cand completions 'Print the completion script for a shell'
            cand man 'Print the man page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'jugs;solve'= {
            cand --batch 'Solve each JSON puzzle in FILE (- is standard input), and print one JSON result a line'
            cand --format 'How to print the result [default: table]'
            cand --goal 'Goal: different jugs hold these amounts, such as 4 or 4,4'
            cand --state 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything'
            cand --total 'Goal: all the jugs together hold this'
            cand --nearest 'Settle for the closest amount or total that can be reached'
            cand --start 'The levels at first [default: empty; without a tap, the first largest jug is full]'
            cand --cost 'What to minimise; the shorter plan wins a tie [default: moves]'
            cand --price 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)'
            cand --avoid 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)'
            cand --ban 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)'
            cand --max-moves 'Longer plans do not count'
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand --length-only 'Leave the plan out'
            cand --full 'Print even a plan of more than 100 million moves'
            cand -v 'Name the method that found each answer, on standard error'
            cand --verbose 'Name the method that found each answer, on standard error'
            cand --no-tap 'Jugs cannot be filled'
            cand --no-drain 'Jugs cannot be emptied'
            cand --closed 'Neither tap nor drain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'jugs;check'= {
            cand --plan 'The moves to judge, or a reply that holds them (- is standard input)'
            cand --batch 'Judge the "plan" of each JSON puzzle in FILE (- is standard input), one JSON verdict a line'
            cand --plan-key 'The key that holds the plan in each line of a batch'
            cand --numbering 'What the 2 in "fill 2" is: a jug''s size, or its place [default: all that fit must agree]'
            cand --format 'How to print the verdict [default: table]'
            cand --goal 'Goal: different jugs hold these amounts, such as 4 or 4,4'
            cand --state 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything'
            cand --total 'Goal: all the jugs together hold this'
            cand --nearest 'Settle for the closest amount or total that can be reached'
            cand --start 'The levels at first [default: empty; without a tap, the first largest jug is full]'
            cand --cost 'What to minimise; the shorter plan wins a tie [default: moves]'
            cand --price 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)'
            cand --avoid 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)'
            cand --ban 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)'
            cand --max-moves 'Longer plans do not count'
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand --trace 'Add the distance to the goal after each move, and show where the plan first lost ground'
            cand --no-tap 'Jugs cannot be filled'
            cand --no-drain 'Jugs cannot be emptied'
            cand --closed 'Neither tap nor drain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'jugs;hint'= {
            cand --plan 'The moves made so far (- is standard input)'
            cand --batch 'Give a hint for each JSON puzzle in FILE (- is standard input), after its "plan" if it has one'
            cand --plan-key 'The key that holds the moves so far in each line of a batch'
            cand --numbering 'What the 2 in "fill 2" is: a jug''s size, or its place [default: all that fit must agree]'
            cand --format 'How to print the hint [default: table]'
            cand --goal 'Goal: different jugs hold these amounts, such as 4 or 4,4'
            cand --state 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything'
            cand --total 'Goal: all the jugs together hold this'
            cand --nearest 'Settle for the closest amount or total that can be reached'
            cand --start 'The levels at first [default: empty; without a tap, the first largest jug is full]'
            cand --cost 'What to minimise; the shorter plan wins a tie [default: moves]'
            cand --price 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)'
            cand --avoid 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)'
            cand --ban 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)'
            cand --max-moves 'Longer plans do not count'
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand --no-tap 'Jugs cannot be filled'
            cand --no-drain 'Jugs cannot be emptied'
            cand --closed 'Neither tap nor drain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'jugs;plans'= {
            cand --which 'Which plans; none returns to a state, and each stops at the first goal'
            cand --limit 'List at most N, cheapest first'
            cand --batch 'Answer for each JSON puzzle in FILE (- is standard input), one JSON result a line'
            cand --format 'How to print the plans [default: table]'
            cand --goal 'Goal: different jugs hold these amounts, such as 4 or 4,4'
            cand --state 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything'
            cand --total 'Goal: all the jugs together hold this'
            cand --nearest 'Settle for the closest amount or total that can be reached'
            cand --start 'The levels at first [default: empty; without a tap, the first largest jug is full]'
            cand --cost 'What to minimise; the shorter plan wins a tie [default: moves]'
            cand --price 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)'
            cand --avoid 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)'
            cand --ban 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)'
            cand --max-moves 'Longer plans do not count'
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand --count 'Print only how many there are'
            cand --full 'Print even more than 100 million moves in all, or, in a table, 100 of one plan'
            cand --no-tap 'Jugs cannot be filled'
            cand --no-drain 'Jugs cannot be emptied'
            cand --closed 'Neither tap nor drain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'jugs;explore'= {
            cand --format 'What to print'
            cand --goal 'Goal: different jugs hold these amounts, such as 4 or 4,4'
            cand --state 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything'
            cand --total 'Goal: all the jugs together hold this'
            cand --nearest 'Settle for the closest amount or total that can be reached'
            cand --start 'The levels at first [default: empty; without a tap, the first largest jug is full]'
            cand --cost 'What to minimise; the shorter plan wins a tie [default: moves]'
            cand --price 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)'
            cand --avoid 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)'
            cand --ban 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)'
            cand --max-moves 'Longer plans do not count'
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand --no-tap 'Jugs cannot be filled'
            cand --no-drain 'Jugs cannot be emptied'
            cand --closed 'Neither tap nor drain'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'jugs;generate'= {
            cand --jugs 'How many jugs each puzzle has'
            cand --max-capacity 'The largest capacity'
            cand --length 'The length of the optimal plan: 12, 10..15 (inclusive) or 20.. [default: 4..]'
            cand --count 'How many puzzles to make'
            cand --seed 'The same seed gives the same puzzles everywhere'
            cand --goal-kind 'What each puzzle asks for'
            cand --shard 'Draw from some of N parts of the pool: 10/10 or 1..9/10. No two of the N share a puzzle, whatever the seeds'
            cand --impossible 'The share of the puzzles that have no plan, such as 0.1'
            cand --format 'How to print the puzzles'
            cand --title 'The heading of a worksheet to print'
            cand --unit 'What its amounts are in, such as litres'
            cand --batch 'Make it of your own puzzles, from this JSON file (- is standard input)'
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand --closed 'Neither tap nor drain; the largest jug starts full'
            cand --balance 'Give every length in the range an equal share'
            cand --shuffle 'Put the jugs in random order'
            cand --unique 'Only puzzles with exactly one optimal plan'
            cand --all-jugs 'Only puzzles that would take longer without any one of their jugs'
            cand --hardest 'The longest puzzles of the pool, longest first, in place of --length'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'jugs;judge'= {
            cand --check 'Grade the answers in OUTPUT instead of printing answers'
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand --list 'Name and describe the formats'
            cand --full 'Print even a plan of more than 100 million moves'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'jugs;completions'= {
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'jugs;man'= {
            cand --threads 'How many threads to use [default: one for each core]'
            cand --memory 'Give up rather than use more memory, such as 2GiB [default: half of what is free]'
            cand --timeout 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'jugs;help'= {
            cand solve 'Find an optimal plan, or prove that there is none'
            cand check 'Judge a plan or a whole reply: optimal, valid, missed, illegal or unreadable'
            cand hint 'Tell how far the goal is, and every best next move'
            cand plans 'List or count the optimal plans, the direct ones or all'
            cand explore 'Survey every reachable state; only the pictures use a goal'
            cand generate 'Make distinct puzzles of a given optimal length, each with its plan'
            cand judge 'Answer in an online judge''s own format, or grade such an answer'
            cand completions 'Print the completion script for a shell'
            cand man 'Print the man page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'jugs;help;solve'= {
        }
        &'jugs;help;check'= {
        }
        &'jugs;help;hint'= {
        }
        &'jugs;help;plans'= {
        }
        &'jugs;help;explore'= {
        }
        &'jugs;help;generate'= {
        }
        &'jugs;help;judge'= {
        }
        &'jugs;help;completions'= {
        }
        &'jugs;help;man'= {
        }
        &'jugs;help;help'= {
        }
    ]
    $completions[$command]
}
