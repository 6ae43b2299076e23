//! The classic puzzles. The page opens on the first.

use jugs_core::Puzzle;
use serde::Serialize;

use crate::fields::Fields;

#[derive(Serialize)]
pub(crate) struct Classic {
    name: &'static str,
    about: &'static str,
    fields: Fields,
}

pub(crate) fn all() -> Vec<Classic> {
    let classic = |name, about, fields: &[_]| Classic { name, about, fields: Fields::new(fields) };
    let closed = ("plumbing", "closed");
    vec![
        classic("Die Hard", "4 from jugs of 3 and 5", &[("jugs", "3,5"), ("goal", "4")]),
        classic("Pouring water", "4 from jugs of 2 and 7", &[("jugs", "2,7"), ("goal", "4")]),
        classic(
            "Splitting the oil",
            "Halve 10, with 7 and 3",
            &[("jugs", "10,7,3"), ("kind", "state"), ("goal", "5,5,_"), closed],
        ),
        classic(
            "Halving the wine",
            "Halve 8, with 5 and 3",
            &[("jugs", "8,5,3"), ("goal", "4,4"), closed],
        ),
        classic(
            "The wassail bowl",
            "Share 12 among three",
            &[
                ("jugs", "12,5,3,12,12,12"),
                ("kind", "state"),
                ("goal", "_,_,_,4,4,4"),
                ("ban", "pour D _\npour E _\npour F _"),
                closed,
            ],
        ),
        classic("Can it be done?", "3 from jugs of 4 and 6", &[("jugs", "4,6"), ("goal", "3")]),
    ]
}

pub(crate) fn name_of(puzzle: &Puzzle) -> Option<&'static str> {
    let is_it = |classic: &Classic| classic.fields.puzzle().is_ok_and(|other| other == *puzzle);
    all().into_iter().find(is_it).map(|classic| classic.name)
}
