//! Benchmarks of whole processes on seeded inputs. `docs/speed.md` has the method.

mod cliffs;
mod draw;
mod formula;
mod inputs;
mod interfaces;
mod searches;
mod versus;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use bytesize::ByteSize;
use clap::ValueEnum;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use xshell::{Shell, TempDir, cmd};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Another seed gives fresh inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run only these parts
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Whole spaces, beside the peer
    Explore,
    /// Batches and a judge, beside the peer
    Batches,
    /// One large search of each kind, beside the peer
    Searches,
    /// The worst of many puzzles drawn across every goal, rule and size
    Cliffs,
    /// One amount from many huge jugs
    Formula,
    /// Start-up, checking, generating, every judge and long plans
    Interfaces,
    /// Ten times the work, and extreme spaces
    Scale,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let bench = Bench {
        sh,
        jugs: crate::build(sh, "jugs-cli", "jugs", "release")?,
        peer: crate::build(sh, "peer", "peer", "release")?,
        stopwatch: crate::build(sh, "peer", "stopwatch", "release")?,
        scratch: sh.create_temp_dir()?,
    };
    let _in_scratch = sh.push_dir(bench.scratch.path());
    for &part in Part::value_variants()
        .iter()
        .filter(|part| args.parts.is_empty() || args.parts.contains(part))
    {
        let random = &mut ChaCha8Rng::seed_from_u64(args.seed);
        let table = match part {
            Part::Explore => versus::explore(&bench, random)?,
            Part::Batches => versus::batches(&bench, random)?,
            Part::Searches => searches::run(&bench)?,
            Part::Cliffs => cliffs::run(&bench, random)?,
            Part::Formula => formula::run(&bench, random)?,
            Part::Interfaces => interfaces::everyday(&bench, random)?,
            Part::Scale => interfaces::scale(&bench, random)?,
        };
        println!("{table}\n");
    }
    Ok(())
}

struct Bench<'a> {
    sh: &'a Shell,
    jugs: PathBuf,
    peer: PathBuf,
    stopwatch: PathBuf,
    scratch: TempDir,
}

#[derive(Clone, Copy)]
struct Run {
    seconds: f64,
    bytes: u64,
    code: i32,
}

/// The file in the scratch folder that holds the last run's standard output.
const OUTPUT: &str = "output";

impl Bench<'_> {
    fn once(&self, program: &PathBuf, args: &str) -> Result<Run> {
        let stopwatch = &self.stopwatch;
        let figures =
            cmd!(self.sh, "{stopwatch} {OUTPUT} {program}").args(args.split(' ')).read()?;
        let (seconds, bytes, code) = serde_json::from_str(&figures)?;
        Ok(Run { seconds, bytes, code })
    }

    /// The fastest of up to nine runs in about two seconds, and of at least one. Each must succeed.
    fn best(&self, program: &PathBuf, args: &str) -> Result<Run> {
        let mut runs: Vec<Run> = Vec::new();
        while runs.len() < 9 && runs.iter().map(|run| run.seconds).sum::<f64>() < 2.0 {
            let run = self.once(program, args)?;
            ensure!(run.code == 0, "`{args}` exited with {}", run.code);
            runs.push(run);
        }
        Ok(runs
            .into_iter()
            .reduce(|best, run| if run.seconds < best.seconds { run } else { best })
            .expect("one ran"))
    }
}

impl Run {
    fn time(self) -> String {
        format!("{:.1?}", Duration::from_secs_f64(self.seconds))
    }

    fn memory(self) -> String {
        ByteSize(self.bytes).to_string()
    }
}
