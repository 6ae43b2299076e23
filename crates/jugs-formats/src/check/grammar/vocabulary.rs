//! Every word that the grammar knows, by its class.

use std::collections::HashMap;
use std::sync::LazyLock;

use arrayvec::ArrayString;

use super::token::{Action, Token};

const CLASSES: &[(Token, &str)] = &[
    // Moves.
    (Token::Verb(Action::Fill), "fill fills filled refill refills refilled top topped"),
    (
        Token::Verb(Action::Empty),
        "empty empties emptied drop dump dumps dumped drain drained discard discarded throw threw \
         toss chuck spill clear",
    ),
    (
        Token::Verb(Action::Pour),
        "pour pours poured move moved transfer transfers transferred tip tips tipped decant siphon put",
    ),
    (Token::Gerund(Action::Fill), "filling refilling topping"),
    (Token::Gerund(Action::Empty), "emptying dumping draining discarding throwing"),
    (Token::Gerund(Action::Pour), "pouring transferring tipping moving"),
    (Token::From, "from"),
    (Token::Of, "of"),
    (Token::To, "to into onto"),
    (Token::In, "in on down at inside"),
    (Token::With, "with using"),
    (Token::Until, "until till"),
    (Token::Water, "water contents content liquid milk wine oil juice everything all enough"),
    (Token::Rest, "rest remaining remainder leftover"),
    (Token::Tap, "tap faucet pump fountain source river lake hose pond well supply"),
    (Token::Drain, "sink ground floor garden grass"),
    (
        Token::Adverb,
        "completely slowly fully entirely totally up again back carefully over exactly precisely now",
    ),
    (Token::Out, "out away off"),
    // Jugs.
    (Token::The, "the an your our my its that this these those"),
    (
        Token::Noun,
        "jug bucket bottle container can pot pitcher vessel jar cup glass flask pail tank barrel \
         beaker carafe mug drum churn",
    ),
    (
        Token::Unit,
        "litre litres liter liters lt ltr gallon gallons gal gals ml oz ounce ounces quart quarts \
         qt pint pints unit units",
    ),
    (Token::Big, "big bigger biggest large larger largest"),
    (Token::Middle, "middle medium mid"),
    (Token::Small, "small smaller smallest little"),
    (Token::It, "it"),
    // Remarks.
    (Token::Full, "full"),
    (
        Token::Holds,
        "has have had having holds hold holding contains contain containing leave leaves leaving left \
         remain remains stay stays accepts gives giving get getting got obtain obtained obtaining yields \
         yielding results resulting measured measures reached reaches reaching achieved achieves \
         achieving becomes ends fit fits keeps",
    ),
    (Token::Be, "is are was were be equals thats"),
    (Token::And, "and so"),
    (Token::Then, "then next finally lastly afterwards afterward subsequently also"),
    (Token::Subject, "we you he she they"),
    (Token::Step, "step state action operation stage round turn rule"),
    (Token::Start, "start starts starting initial initially init begin begins beginning"),
    (Token::Goal, "goal target want wanted need needs needed desired required capacities sizes"),
    (
        Token::Plain,
        "there here which what them their us both each other another either only just still \
         already currently current new end final last result outcome status total amount \
         amounts level levels volume quantity capacity size room space more as since because for by \
         but thus therefore hence after once will would should does do jugs buckets bottles \
         containers puzzle problem task done finished complete completed solved solves success \
         successful successfully found works optimal shortest fewest least minimum minimal possible \
         correct exact whole entire unchanged point time maximum max brim predicate description \
         applied comment notes note explanation bomb defuse defused defuses defusing disarmed \
         voila yay ok okay yes great good perfect easy thanks hope let following follows json list \
         format number requested expected meets met matches satisfies states across behind plans listed direct extra additional \
         available free spare course indeed",
    ),
    // What introduces a plan.
    (
        Token::Plan,
        "plan solution sequence steps moves actions operations method approach path summary",
    ),
    (Token::Answer, "answer"),
    (
        Token::Correction,
        "wrong incorrect mistake instead actually wait oops sorry correction corrected revised \
         alternatively ignore scratch false untrue nope kidding joking",
    ),
    // What no remark may hold.
    (
        Token::Deed,
        "repeat repeated repeating twice thrice times undo redo reverse swap skip continue add \
         remove drink shake",
    ),
    (
        Token::Doubt,
        "no or half halfway partly partially almost nearly about some except \
         without before when whenever while every",
    ),
    (Token::Denial, "not never cannot cant dont backwards"),
    (Token::Hedge, "if unless maybe perhaps whether might could seems suppose assume probably"),
    (Token::Impossible, "impossible unsolvable infeasible unreachable"),
];

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";

static WORDS: LazyLock<HashMap<&str, Token>> = LazyLock::new(|| {
    let classes =
        CLASSES.iter().flat_map(|&(class, words)| words.split(' ').map(move |word| (word, class)));
    let numbers = NUMBERS.split(' ').zip((0..).map(Token::Spelled));
    let ordinals = ORDINALS.split(' ').zip((1..).map(Token::Ordinal));
    classes.chain(numbers).chain(ordinals).collect()
});

pub(super) fn word(text: &str) -> Token {
    let stem = match text.split_once(['\'', '’']) {
        Some((_, "t")) => return Token::Denial,
        Some((stem, _)) => stem,
        None => text,
    };
    if stem.len() == 1 {
        return Token::Letter;
    }
    let Ok(mut lower) = ArrayString::<16>::from(stem) else { return Token::Unknown };
    lower.make_ascii_lowercase();
    WORDS.get(lower.as_str()).copied().unwrap_or(Token::Unknown)
}

/// Whether `text` is, in any case, one of the words that spaces part.
pub(super) fn is_among(text: &str, words: &str) -> bool {
    words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|word| word.eq_ignore_ascii_case(text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_word_is_in_two_classes() {
        let words = CLASSES.iter().map(|(_, words)| *words).chain([NUMBERS, ORDINALS]);
        assert_eq!(words.flat_map(|words| words.split(' ')).duplicates().collect_vec(), [""; 0]);
    }
}
