//! Finding the answer in a reply, in one pass. Each layer feeds the next:
//!
//! | file | finds |
//! |---|---|
//! | `stream.rs` | pieces of a file that fit in memory |
//! | `tags.rs` | the text that counts, by `<think>`, `<answer>` and `\boxed{}` |
//! | `lines.rs` | lines, fences and lists; `list.rs` and `element.rs` read the lists |
//! | `answer.rs` | the last of the blocks and runs of steps; `gap.rs` is the text between steps |
//! | `judges.rs`, `traces.rs` | the parts of our own outputs that are no steps |

mod answer;
mod candidate;
mod element;
mod gap;
mod judges;
mod lines;
mod list;
mod markers;
mod stream;
mod tags;
mod traces;

pub(super) use candidate::Found;
pub(super) use lines::Lines;
pub(super) use stream::read_stream;
pub(super) use tags::Tags;
