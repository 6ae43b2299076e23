//! The tokens of a line. Quotes, emphasis, LaTeX markup, colours and bars are not among them.

use logos::{Filter, Lexer, Logos};

use super::vocabulary;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Action {
    Fill,
    Empty,
    #[default]
    Pour,
}

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r#"[\s_*`"'“”‘’$}\u{FEFF}\u{200B}\u{FE0F}\x1A✅✓✔🎉🎯💧🚰🪣🔄👉∎\u{20E3}]+"#)]
#[logos(skip r"[·█▏▎▍▌▋▊▉]+|← goal|\x1B\[[0-9;]*m")]
#[logos(skip r#"\\[ ,;:!"'_{}()\[\]]|\\(begin|end)\{[a-z*]+\}(\{[lcr|]+\})?"#)]
#[logos(skip r"\\(text|textbf|texttt|textit|mathrm|mathbf|mathtt|boxed|left|right|q?quad|hline)")]
#[logos(skip r"</?(b|i|em|strong|code|pre|ol|ul|details|summary)>")]
// What TLA+ prints around its states.
#[logos(skip r"/\\|line [0-9]+, col [0-9]+ to line [0-9]+, col [0-9]+ of module [A-Za-z0-9_]+")]
pub(super) enum Token {
    #[regex("[0-9]+", |lexer| lexer.slice().parse().ok())]
    Number(u64),
    /// `#3`
    #[regex("#[0-9]+", |lexer| lexer.slice()[1..].parse().ok())]
    Hashed(u64),
    #[regex("[0-9]+(st|nd|rd|th)", |lexer| lexer.slice().trim_end_matches(char::is_alphabetic).parse().ok())]
    Ordinal(u64),
    #[regex("[,，、]")]
    Comma,
    #[regex(r"[;；]|\\\\|\\n|<br ?/?>|</?(li|p|step|move)>")]
    Semicolon,
    #[regex("[.!。]")]
    Stop,
    #[regex("[:：]+")]
    Colon,
    #[token("?")]
    Question,
    #[regex("=+")]
    Equals,
    #[regex("[|│&]")]
    Bar,
    #[regex("[-–—‑]+", dash)]
    Dash,
    #[token("/", slash)]
    Slash,
    #[regex(
        r"[-–—=]{0,4} ?(>|&gt;|\\u003[eE])|[→⇒⟶⟹➔➜➡↦]|\\(to|[rR]ightarrow|longrightarrow|xrightarrow)"
    )]
    Arrow,
    #[regex("[(<（⟨]")]
    #[token("[", bracket)]
    Open,
    #[regex(r"[)\]）⟩]")]
    Close,
    /// The start of a JSON list or object.
    #[token("{", brace)]
    List,
    /// The end of the line, or the start of a comment.
    #[regex("#|//")]
    End,
    /// A word that is not in the vocabulary, a decimal or a running time, or any other sign. A
    /// capital starts a new word, so that `FillBig` is two.
    #[regex("([A-Z]?[a-z]+|[A-Z]+)(['’](s|t|ll|ve|re|m|d))?", |lexer| vocabulary::word(lexer.slice()))]
    #[regex(r"([0-9]+m)?[0-9]+\.[0-9]+(e-[0-9]+)?( ?[mµn]?s)?|\.\.+|…|<[-=]+>?|<!--")]
    Unknown,

    // The classes of words, whose members are in the vocabulary.
    Letter,
    Spelled(u64),
    Verb(Action),
    Gerund(Action),
    From,
    Of,
    To,
    In,
    With,
    Until,
    The,
    Noun,
    Unit,
    Big,
    Middle,
    Small,
    It,
    Water,
    Rest,
    Tap,
    Drain,
    Adverb,
    Out,
    Full,
    Holds,
    Be,
    And,
    Then,
    Subject,
    Step,
    Start,
    Goal,
    Plan,
    Answer,
    Correction,
    Deed,
    Doubt,
    Denial,
    Hedge,
    Impossible,
    Plain,
}

/// `[` opens a list, unless it wraps a label, some levels or one move.
fn bracket(lexer: &mut Lexer<Token>) -> Token {
    let rest = lexer.remainder().trim_start();
    let is_list = match rest.chars().next() {
        None | Some('"' | '\'' | '“' | '[' | '{' | '(' | '/') => true,
        Some(']') => !rest[1..].trim_start().starts_with(char::is_alphanumeric),
        Some(_) => {
            let start = &rest.as_bytes()[..rest.len().min(80)];
            let word = start.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
            matches!(vocabulary::word(&rest[..word]), Token::Verb(_))
                && start.iter().find(|byte| matches!(byte, b',' | b']')) != Some(&b']')
        }
    };
    if is_list { Token::List } else { Token::Open }
}

/// A minus sign is no punctuation to pass over, and no level is negative.
fn dash(lexer: &mut Lexer<Token>) -> Token {
    let is_minus = lexer.slice() == "-"
        && lexer.remainder().starts_with(|c: char| c.is_ascii_digit())
        && lexer.source()[..lexer.span().start].ends_with([' ', ',', '(', '[', '=', ':', '|']);
    if is_minus { Token::Unknown } else { Token::Dash }
}

/// ` / ` before a word parts two steps.
fn slash(lexer: &mut Lexer<Token>) -> Token {
    let word =
        lexer.remainder().strip_prefix(' ').filter(|rest| rest.starts_with(char::is_alphabetic));
    if word.is_some() { Token::Semicolon } else { Token::Slash }
}

/// `{` opens an object, unless it belongs to LaTeX.
fn brace(lexer: &mut Lexer<Token>) -> Filter<()> {
    let follows_command = lexer.source()[..lexer.span().start].ends_with(char::is_alphabetic);
    let rest = lexer.remainder().trim_start();
    if !follows_command && (rest.is_empty() || rest.starts_with(['"', '\''])) {
        Filter::Emit(())
    } else {
        Filter::Skip
    }
}
