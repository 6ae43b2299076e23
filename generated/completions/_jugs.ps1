
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'jugs' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'jugs'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'jugs' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Find an optimal plan, or prove that there is none')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Judge a plan or a whole reply: optimal, valid, missed, illegal or unreadable')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Tell how far the goal is, and every best next move')
            [CompletionResult]::new('plans', 'plans', [CompletionResultType]::ParameterValue, 'List or count the optimal plans, the direct ones or all')
            [CompletionResult]::new('explore', 'explore', [CompletionResultType]::ParameterValue, 'Survey every reachable state; only the pictures use a goal')
            [CompletionResult]::new('generate', 'generate', [CompletionResultType]::ParameterValue, 'Make distinct puzzles of a given optimal length, each with its plan')
            [CompletionResult]::new('judge', 'judge', [CompletionResultType]::ParameterValue, 'Answer in an online judge''s own format, or grade such an answer')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print the completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'jugs;solve' {
            [CompletionResult]::new('--batch', '--batch', [CompletionResultType]::ParameterName, 'Solve each JSON puzzle in FILE (- is standard input), and print one JSON result a line')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the result [default: table]')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'Goal: different jugs hold these amounts, such as 4 or 4,4')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything')
            [CompletionResult]::new('--total', '--total', [CompletionResultType]::ParameterName, 'Goal: all the jugs together hold this')
            [CompletionResult]::new('--nearest', '--nearest', [CompletionResultType]::ParameterName, 'Settle for the closest amount or total that can be reached')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The levels at first [default: empty; without a tap, the first largest jug is full]')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'What to minimise; the shorter plan wins a tie [default: moves]')
            [CompletionResult]::new('--price', '--price', [CompletionResultType]::ParameterName, 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)')
            [CompletionResult]::new('--avoid', '--avoid', [CompletionResultType]::ParameterName, 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)')
            [CompletionResult]::new('--ban', '--ban', [CompletionResultType]::ParameterName, 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)')
            [CompletionResult]::new('--max-moves', '--max-moves', [CompletionResultType]::ParameterName, 'Longer plans do not count')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('--length-only', '--length-only', [CompletionResultType]::ParameterName, 'Leave the plan out')
            [CompletionResult]::new('--full', '--full', [CompletionResultType]::ParameterName, 'Print even a plan of more than 100 million moves')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Name the method that found each answer, on standard error')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Name the method that found each answer, on standard error')
            [CompletionResult]::new('--no-tap', '--no-tap', [CompletionResultType]::ParameterName, 'Jugs cannot be filled')
            [CompletionResult]::new('--no-drain', '--no-drain', [CompletionResultType]::ParameterName, 'Jugs cannot be emptied')
            [CompletionResult]::new('--closed', '--closed', [CompletionResultType]::ParameterName, 'Neither tap nor drain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'jugs;check' {
            [CompletionResult]::new('--plan', '--plan', [CompletionResultType]::ParameterName, 'The moves to judge, or a reply that holds them (- is standard input)')
            [CompletionResult]::new('--batch', '--batch', [CompletionResultType]::ParameterName, 'Judge the "plan" of each JSON puzzle in FILE (- is standard input), one JSON verdict a line')
            [CompletionResult]::new('--plan-key', '--plan-key', [CompletionResultType]::ParameterName, 'The key that holds the plan in each line of a batch')
            [CompletionResult]::new('--numbering', '--numbering', [CompletionResultType]::ParameterName, 'What the 2 in "fill 2" is: a jug''s size, or its place [default: all that fit must agree]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the verdict [default: table]')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'Goal: different jugs hold these amounts, such as 4 or 4,4')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything')
            [CompletionResult]::new('--total', '--total', [CompletionResultType]::ParameterName, 'Goal: all the jugs together hold this')
            [CompletionResult]::new('--nearest', '--nearest', [CompletionResultType]::ParameterName, 'Settle for the closest amount or total that can be reached')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The levels at first [default: empty; without a tap, the first largest jug is full]')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'What to minimise; the shorter plan wins a tie [default: moves]')
            [CompletionResult]::new('--price', '--price', [CompletionResultType]::ParameterName, 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)')
            [CompletionResult]::new('--avoid', '--avoid', [CompletionResultType]::ParameterName, 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)')
            [CompletionResult]::new('--ban', '--ban', [CompletionResultType]::ParameterName, 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)')
            [CompletionResult]::new('--max-moves', '--max-moves', [CompletionResultType]::ParameterName, 'Longer plans do not count')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('--trace', '--trace', [CompletionResultType]::ParameterName, 'Add the distance to the goal after each move, and show where the plan first lost ground')
            [CompletionResult]::new('--no-tap', '--no-tap', [CompletionResultType]::ParameterName, 'Jugs cannot be filled')
            [CompletionResult]::new('--no-drain', '--no-drain', [CompletionResultType]::ParameterName, 'Jugs cannot be emptied')
            [CompletionResult]::new('--closed', '--closed', [CompletionResultType]::ParameterName, 'Neither tap nor drain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'jugs;hint' {
            [CompletionResult]::new('--plan', '--plan', [CompletionResultType]::ParameterName, 'The moves made so far (- is standard input)')
            [CompletionResult]::new('--batch', '--batch', [CompletionResultType]::ParameterName, 'Give a hint for each JSON puzzle in FILE (- is standard input), after its "plan" if it has one')
            [CompletionResult]::new('--plan-key', '--plan-key', [CompletionResultType]::ParameterName, 'The key that holds the moves so far in each line of a batch')
            [CompletionResult]::new('--numbering', '--numbering', [CompletionResultType]::ParameterName, 'What the 2 in "fill 2" is: a jug''s size, or its place [default: all that fit must agree]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the hint [default: table]')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'Goal: different jugs hold these amounts, such as 4 or 4,4')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything')
            [CompletionResult]::new('--total', '--total', [CompletionResultType]::ParameterName, 'Goal: all the jugs together hold this')
            [CompletionResult]::new('--nearest', '--nearest', [CompletionResultType]::ParameterName, 'Settle for the closest amount or total that can be reached')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The levels at first [default: empty; without a tap, the first largest jug is full]')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'What to minimise; the shorter plan wins a tie [default: moves]')
            [CompletionResult]::new('--price', '--price', [CompletionResultType]::ParameterName, 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)')
            [CompletionResult]::new('--avoid', '--avoid', [CompletionResultType]::ParameterName, 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)')
            [CompletionResult]::new('--ban', '--ban', [CompletionResultType]::ParameterName, 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)')
            [CompletionResult]::new('--max-moves', '--max-moves', [CompletionResultType]::ParameterName, 'Longer plans do not count')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('--no-tap', '--no-tap', [CompletionResultType]::ParameterName, 'Jugs cannot be filled')
            [CompletionResult]::new('--no-drain', '--no-drain', [CompletionResultType]::ParameterName, 'Jugs cannot be emptied')
            [CompletionResult]::new('--closed', '--closed', [CompletionResultType]::ParameterName, 'Neither tap nor drain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'jugs;plans' {
            [CompletionResult]::new('--which', '--which', [CompletionResultType]::ParameterName, 'Which plans; none returns to a state, and each stops at the first goal')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most N, cheapest first')
            [CompletionResult]::new('--batch', '--batch', [CompletionResultType]::ParameterName, 'Answer for each JSON puzzle in FILE (- is standard input), one JSON result a line')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the plans [default: table]')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'Goal: different jugs hold these amounts, such as 4 or 4,4')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything')
            [CompletionResult]::new('--total', '--total', [CompletionResultType]::ParameterName, 'Goal: all the jugs together hold this')
            [CompletionResult]::new('--nearest', '--nearest', [CompletionResultType]::ParameterName, 'Settle for the closest amount or total that can be reached')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The levels at first [default: empty; without a tap, the first largest jug is full]')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'What to minimise; the shorter plan wins a tie [default: moves]')
            [CompletionResult]::new('--price', '--price', [CompletionResultType]::ParameterName, 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)')
            [CompletionResult]::new('--avoid', '--avoid', [CompletionResultType]::ParameterName, 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)')
            [CompletionResult]::new('--ban', '--ban', [CompletionResultType]::ParameterName, 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)')
            [CompletionResult]::new('--max-moves', '--max-moves', [CompletionResultType]::ParameterName, 'Longer plans do not count')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print only how many there are')
            [CompletionResult]::new('--full', '--full', [CompletionResultType]::ParameterName, 'Print even more than 100 million moves in all, or, in a table, 100 of one plan')
            [CompletionResult]::new('--no-tap', '--no-tap', [CompletionResultType]::ParameterName, 'Jugs cannot be filled')
            [CompletionResult]::new('--no-drain', '--no-drain', [CompletionResultType]::ParameterName, 'Jugs cannot be emptied')
            [CompletionResult]::new('--closed', '--closed', [CompletionResultType]::ParameterName, 'Neither tap nor drain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'jugs;explore' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'What to print')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'Goal: different jugs hold these amounts, such as 4 or 4,4')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'Goal: each jug holds its amount, such as 5,5,_ where _ is anything')
            [CompletionResult]::new('--total', '--total', [CompletionResultType]::ParameterName, 'Goal: all the jugs together hold this')
            [CompletionResult]::new('--nearest', '--nearest', [CompletionResultType]::ParameterName, 'Settle for the closest amount or total that can be reached')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The levels at first [default: empty; without a tap, the first largest jug is full]')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'What to minimise; the shorter plan wins a tie [default: moves]')
            [CompletionResult]::new('--price', '--price', [CompletionResultType]::ParameterName, 'Minimise prices, such as ''fill A=3'' or ''pour _ _=2''; other moves cost 1 (repeatable)')
            [CompletionResult]::new('--avoid', '--avoid', [CompletionResultType]::ParameterName, 'No move may lead to this state, such as 0,5 or 0,_ (repeatable)')
            [CompletionResult]::new('--ban', '--ban', [CompletionResultType]::ParameterName, 'Never make this move, such as ''pour D _'' where _ is any jug (repeatable)')
            [CompletionResult]::new('--max-moves', '--max-moves', [CompletionResultType]::ParameterName, 'Longer plans do not count')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('--no-tap', '--no-tap', [CompletionResultType]::ParameterName, 'Jugs cannot be filled')
            [CompletionResult]::new('--no-drain', '--no-drain', [CompletionResultType]::ParameterName, 'Jugs cannot be emptied')
            [CompletionResult]::new('--closed', '--closed', [CompletionResultType]::ParameterName, 'Neither tap nor drain')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'jugs;generate' {
            [CompletionResult]::new('--jugs', '--jugs', [CompletionResultType]::ParameterName, 'How many jugs each puzzle has')
            [CompletionResult]::new('--max-capacity', '--max-capacity', [CompletionResultType]::ParameterName, 'The largest capacity')
            [CompletionResult]::new('--length', '--length', [CompletionResultType]::ParameterName, 'The length of the optimal plan: 12, 10..15 (inclusive) or 20.. [default: 4..]')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many puzzles to make')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed gives the same puzzles everywhere')
            [CompletionResult]::new('--goal-kind', '--goal-kind', [CompletionResultType]::ParameterName, 'What each puzzle asks for')
            [CompletionResult]::new('--shard', '--shard', [CompletionResultType]::ParameterName, 'Draw from some of N parts of the pool: 10/10 or 1..9/10. No two of the N share a puzzle, whatever the seeds')
            [CompletionResult]::new('--impossible', '--impossible', [CompletionResultType]::ParameterName, 'The share of the puzzles that have no plan, such as 0.1')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the puzzles')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The heading of a worksheet to print')
            [CompletionResult]::new('--unit', '--unit', [CompletionResultType]::ParameterName, 'What its amounts are in, such as litres')
            [CompletionResult]::new('--batch', '--batch', [CompletionResultType]::ParameterName, 'Make it of your own puzzles, from this JSON file (- is standard input)')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('--closed', '--closed', [CompletionResultType]::ParameterName, 'Neither tap nor drain; the largest jug starts full')
            [CompletionResult]::new('--balance', '--balance', [CompletionResultType]::ParameterName, 'Give every length in the range an equal share')
            [CompletionResult]::new('--shuffle', '--shuffle', [CompletionResultType]::ParameterName, 'Put the jugs in random order')
            [CompletionResult]::new('--unique', '--unique', [CompletionResultType]::ParameterName, 'Only puzzles with exactly one optimal plan')
            [CompletionResult]::new('--all-jugs', '--all-jugs', [CompletionResultType]::ParameterName, 'Only puzzles that would take longer without any one of their jugs')
            [CompletionResult]::new('--hardest', '--hardest', [CompletionResultType]::ParameterName, 'The longest puzzles of the pool, longest first, in place of --length')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'jugs;judge' {
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Grade the answers in OUTPUT instead of printing answers')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'Name and describe the formats')
            [CompletionResult]::new('--full', '--full', [CompletionResultType]::ParameterName, 'Print even a plan of more than 100 million moves')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'jugs;completions' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'jugs;man' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'How many threads to use [default: one for each core]')
            [CompletionResult]::new('--memory', '--memory', [CompletionResultType]::ParameterName, 'Give up rather than use more memory, such as 2GiB [default: half of what is free]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up on a puzzle after this long, such as 10s [default: 10s in check, plans and generate, else none]')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'jugs;help' {
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Find an optimal plan, or prove that there is none')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Judge a plan or a whole reply: optimal, valid, missed, illegal or unreadable')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Tell how far the goal is, and every best next move')
            [CompletionResult]::new('plans', 'plans', [CompletionResultType]::ParameterValue, 'List or count the optimal plans, the direct ones or all')
            [CompletionResult]::new('explore', 'explore', [CompletionResultType]::ParameterValue, 'Survey every reachable state; only the pictures use a goal')
            [CompletionResult]::new('generate', 'generate', [CompletionResultType]::ParameterValue, 'Make distinct puzzles of a given optimal length, each with its plan')
            [CompletionResult]::new('judge', 'judge', [CompletionResultType]::ParameterValue, 'Answer in an online judge''s own format, or grade such an answer')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print the completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'jugs;help;solve' {
            break
        }
        'jugs;help;check' {
            break
        }
        'jugs;help;hint' {
            break
        }
        'jugs;help;plans' {
            break
        }
        'jugs;help;explore' {
            break
        }
        'jugs;help;generate' {
            break
        }
        'jugs;help;judge' {
            break
        }
        'jugs;help;completions' {
            break
        }
        'jugs;help;man' {
            break
        }
        'jugs;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
