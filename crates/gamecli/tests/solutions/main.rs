//! A contestant's solutions to both problems, with mistakes that can be switched on.
//!
//! The program solves the test on standard input, and makes the mistake that its own file is named
//! after. It uses nothing of the project's, so that it is a second opinion and `rustc` alone builds it.

mod blokus;
mod reversi;

use std::io::Read;

fn main() {
    let path = std::env::current_exe().unwrap();
    let mistake = path.file_stem().unwrap().to_str().unwrap();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let solve = if input.contains('#') { reversi::solve } else { blokus::solve };
    let output = solve(&input, mistake);
    // These go wrong only on a large input, so that there is something to shrink.
    let is_large = output.lines().count() > 6 || input.lines().any(|line| line.len() > 20);
    match mistake {
        "crashes" if is_large => panic!("the array is too small"),
        "hangs" if is_large => loop {
            std::thread::park();
        },
        "floods" if is_large => loop {
            print!("{}", output.repeat(1000));
        },
        "prints-debug-output" if is_large => print!("\x1b[2Jdone\n{output}"),
        _ => print!("{output}"),
    }
}
