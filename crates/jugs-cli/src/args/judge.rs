//! The flags of `jugs judge`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jugs_formats::judge::{FORMATS, Format};

/// Answer in an online judge's own format, or grade such an answer
#[derive(Args)]
#[command(after_help = "\
Examples:
  jugs judge --list
  jugs judge pour-water input.txt
  jugs judge pour-water input.txt --check output.txt")]
pub(crate) struct JudgeArgs {
    /// The format
    #[arg(required_unless_present = "list", value_parser = name_parser())]
    pub(crate) name: Option<&'static Format>,
    /// The judge's input (- is standard input)
    #[arg(default_value = "-")]
    pub(crate) file: PathBuf,
    /// Grade the answers in OUTPUT instead of printing answers
    #[arg(long, value_name = "OUTPUT")]
    pub(crate) check: Option<PathBuf>,
    /// Name and describe the formats
    #[arg(long, conflicts_with_all = ["name", "check"])]
    pub(crate) list: bool,
    /// Print even a plan of more than 100 million moves
    #[arg(long)]
    pub(crate) full: bool,
}

fn name_parser() -> impl TypedValueParser<Value = &'static Format> {
    PossibleValuesParser::new(FORMATS.iter().map(|format| format.name))
        .try_map(|name| FORMATS.iter().find(|format| format.name == name).ok_or("no such format"))
}
