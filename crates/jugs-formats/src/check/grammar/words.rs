//! What each word adds to a clause.

use super::clause::Clause;
use super::cursor::Cursor;
use super::token::Token;
use super::vocabulary::is_among;

/// After these, steps go on from those before.
const CONTINUING: &str = "then next finally after also now rest remaining more part last";
/// These stand between a verb and what it says, as in "leaves us with exactly 4".
const BETWEEN: &str = "now exactly precisely only just still us you with";

impl Cursor<'_> {
    /// Takes one word or one jug's name, and returns the class that the next word follows.
    pub(super) fn word(
        &mut self,
        clause: &mut Clause,
        previous: Token,
        follows_move: bool,
    ) -> Token {
        use Token::*;

        let is_first = clause.length == 0 || matches!(previous, And | Then);
        let is_complement = matches!(previous, Holds | Be);
        clause.length += 1;
        clause.introduces = false;
        if self.mentioned_jug() {
            clause.names_a_jug = true;
            clause.describes |= previous == In && clause.has_number;
            clause.has_described |= previous == Holds;
            clause.acts |= matches!(previous, From | To | Arrow) && !follows_move;
            return Letter;
        }
        let text = self.text_at(0);
        let is = |words| is_among(text, words);
        clause.continues |= is(CONTINUING);
        let token = self.bump();
        match token {
            _ if is_complement && is(BETWEEN) => return previous,
            Number(_) | Spelled(_) => self.amount_word(clause, token, previous),
            Verb(_) | Gerund(_) => return self.verb_word(clause, text, previous, follows_move),
            // An order, unlike "we get 4".
            Holds if is_first && is("get obtain hold have leave") => clause.is_unclear = true,
            Holds | Start => clause.describes = true,
            // Apart from a move, "A gets 2" may be one.
            Unknown if follows_move && !is_first && is("gets take takes receives") => {
                clause.describes = true;
                return Holds;
            }
            Be | Equals | Colon => {
                let opens =
                    matches!(self.peek(), Verb(_) | Open | End | Impossible | Doubt | Denial);
                clause.introduces = matches!(previous, Plan | Answer) && opens;
                clause.describes = true;
                return Be;
            }
            Full => (clause.describes, clause.has_described) = (true, true),
            Goal => (clause.wishes, clause.describes) = (true, true),
            It | Rest | Water => clause.has_pronoun = true,
            Adverb if previous == Start && is("again over") => clause.corrects = true,
            Adverb if is("again") => clause.acts |= !clause.describes,
            Plain if is("do") && is_first || is("more") && self.is("time") => clause.acts = true,
            Plain if is("more") && previous == Plain => clause.acts |= self.peek().ends_a_clause(),
            Plain if is("both other another them") => clause.has_pronoun = true,
            Plain if is("capacity there's") => clause.describes = true,
            // "With the rest" and "from what is left" say where a move's water comes from.
            With | From | Of if is_first => {
                clause.is_unclear |= !matches!(self.peek(), Number(_) | Open) && !self.is("room")
            }
            Step => {
                clause.says_step = true;
                self.attempt(|cursor| cursor.number().filter(|_| is("rule")));
            }
            Plan => {
                clause.says_plan = true;
                clause.continues |= is("steps moves") && matches!(self.peek(), Number(_));
            }
            Answer => clause.says_answer = true,
            Correction => clause.corrects = true,
            Hedge => clause.hedges = true,
            Deed => clause.acts = true,
            Denial => clause.denies = true,
            Ordinal(1) if previous != The => clause.denies = true,
            Doubt | Impossible | Until | Tap | Drain | Out | Question => clause.is_unclear = true,
            Letter if is("a i i'm i'll i've") => {}
            Unknown | Letter | Hashed(_) | Slash => {
                clause.starts_unknown |= is_first;
                clause.is_unclear |=
                    !clause.has_described || !text.starts_with(char::is_alphanumeric);
            }
            _ => {}
        }
        clause.has_described |=
            is_complement && (matches!(token, The | Water | Goal) || is("a what"));
        token
    }

    fn amount_word(&mut self, clause: &mut Clause, token: Token, previous: Token) {
        let (Token::Number(number) | Token::Spelled(number)) = token else { return };
        let has_unit = self.unit();
        // "One" alone is a pronoun.
        let is_number = token != Token::Spelled(1) || has_unit;
        let stands_alone = !clause.describes && !clause.names_a_jug && previous != Token::Step;
        let is_held = previous == Token::Holds || self.is("left remain remains");
        if is_number && (is_held || stands_alone) && self.peek() != Token::Plan {
            clause.figure.get_or_insert(number);
        }
        clause.has_number |= is_number;
        clause.has_described |= matches!(previous, Token::Holds | Token::Be);
    }

    /// A word for a move acts, unless it is a noun or an adjective here, or tells of the last move.
    fn verb_word(
        &mut self,
        clause: &mut Clause,
        text: &str,
        previous: Token,
        follows_move: bool,
    ) -> Token {
        use Token::*;

        let is = |words| is_among(text, words);
        let is_first = clause.length == 1 || matches!(previous, And | Then);
        let follows_article = matches!(previous, The | Number(_) | Spelled(_) | Ordinal(_) | Plain);
        let ends = self.peek().ends_a_clause();
        let has_object =
            matches!(self.peek(), It | Out | Water | The | Number(_) | From | To | Rest)
                || self.is("both them each")
                || self.look(Self::described_jug).is_some();
        let only_tells_amount = follows_move
            && self.look(|cursor| {
                let has_amount = cursor.number().inspect(|_| _ = cursor.unit()).is_some();
                (has_amount || matches!(previous, Number(_))) && cursor.peek().ends_a_clause()
            });
        if is("empty") && !has_object && (!is_first || ends && follows_move) {
            (clause.describes, clause.has_described) = (true, true);
        } else if is("filled") && previous == Be && (follows_move || self.eat(With))
            || is("transferred transferring transfers poured pouring pours moved moving")
                && only_tells_amount
        {
            clause.describes = true;
            return Holds;
        } else if is("move") && !has_object {
            clause.says_step = true;
        } else {
            let is_noun =
                is("pour pours fill fills transfer top drain") && follows_article && !has_object;
            clause.acts |= !(is_noun || is("tip") && self.peek() == Colon);
        }
        Plain
    }

    /// Takes a jug's name, but not "a", "I", "the first" or an amount.
    fn mentioned_jug(&mut self) -> bool {
        let is_article = self.text_at(0) == "a"
            && !matches!(self.peek_at(1), Token::Holds | Token::Be | Token::End);
        let is_pronoun = self.jugs < 9 && self.is("i i'll i'm i've i'd");
        let lacks_noun = self.look(|cursor| {
            cursor.eat(Token::The);
            let is_number =
                matches!(cursor.bump(), Token::Number(_) | Token::Spelled(_) | Token::Ordinal(_));
            cursor.unit();
            is_number && cursor.peek() != Token::Noun
        });
        !(is_article || is_pronoun || lacks_noun) && self.described_jug().is_some()
    }
}
