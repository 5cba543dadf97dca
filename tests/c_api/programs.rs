//! The programs in `c_tests`. Each checks itself, and the library must print nothing.

use std::process::Command;

use crate::build::{Program, run};

fn passes(mut command: Command) {
    let output = run(&mut command);
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success() && printed.is_empty(), "{}\n{printed}", output.status);
}

macro_rules! programs {
    ($runner:ident: $($name:ident),+) => {$(
        #[test]
        fn $name() {
            let program = Program::new(concat!("c_tests/", stringify!($name), ".c"));
            passes(program.$runner());
        }
    )+};
}

programs!(under_valgrind: solving, files, playing, authoring, bad_arguments, random_calls);
// valgrind runs one thread at a time, has its own stacks and memory, and is too slow for the rest.
programs!(command: threads, small_stack, cancel, output, flat_memory, largest, course_range);

#[test]
fn threads_and_cancelled_calls_leak_nothing() {
    for source in ["c_tests/threads.c", "c_tests/cancel.c"] {
        let program = Program::new(source);
        passes(program.under_valgrind());
    }
}
