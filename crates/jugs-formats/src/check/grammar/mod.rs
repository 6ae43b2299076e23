//! The grammar of one line of a reply. It turns the line into [`Item`]s, and knows nothing of the
//! puzzle but how many jugs it has.
//!
//! ```text
//! line   = [bullet] { item | punctuation } [comment]
//! item   = label | levels | move | claim | remark | prose
//! label  = "3." | "(3)" | "#3" | "Step 3:"                          labels.rs
//! levels = "(0, 5)" | "0 5" | "A=0, B=5"                            levels.rs
//! move   = verb { jug | amount | from | to | until | adverb }       moves.rs
//!        | jug ("->" | "to") jug
//! jug    = letter | size | "big" | "jug 2" | number | "it"          names.rs
//! claim  = "impossible" | "there is no solution" [reason]           claims.rs
//! remark = a clause that only describes, in known words              clause.rs, held.rs
//! prose  = the rest of any other sentence                           sentence.rs
//! ```
//!
//! A rule that fails has read a bounded number of tokens, or is followed by prose that takes all
//! that it read. So the time is linear.

mod claims;
mod clause;
mod cursor;
mod held;
mod item;
mod labels;
mod layout;
mod levels;
mod line;
mod moves;
mod names;
mod parts;
mod phrases;
mod plain;
mod sentence;
mod sizes;
mod token;
mod vocabulary;
mod words;

pub(super) use item::{
    Amount, Caveat, Figure, Item, LeadIn, Levels, Name, Named, Role, Setting, Written,
};
pub(super) use line::Line;
pub(super) use plain::plain_move;
pub(super) use sizes::sizes_said;
