//! Alone in its program, so that no other test's thread is forked.

use secant::{Buffer, Context};

extern "C" {
    fn fork() -> i32;
    fn alarm(seconds: u32) -> u32;
    fn waitpid(child: i32, status: &mut i32, options: i32) -> i32;
    fn _exit(status: i32) -> !;
}

fn holds_in_child(claim: impl FnOnce() -> bool) -> bool {
    let mut status = -1;
    // SAFETY: the child ends without returning, and in time.
    unsafe {
        let child = fork();
        if child == 0 {
            alarm(60);
            _exit(if claim() { 0 } else { 1 });
        }
        waitpid(child, &mut status, 0) == child && status == 0
    }
}

#[test]
fn a_child_has_its_own_context_or_a_clear_error() {
    let key = |context: &Context| context.public_keys::<33>(&[[1; 32]]);
    assert!(holds_in_child(|| Context::new().and_then(|context| key(&context)?.all()).is_ok()));

    let context = Context::new().unwrap();
    key(&context).unwrap().all().unwrap();
    let mut buffer = Buffer::<u64>::new(&context, 1).unwrap();
    assert!(holds_in_child(move || {
        let errors = [key(&context).err(), buffer.wipe().err()];
        errors.iter().all(|error| error.as_ref().is_some_and(|error| error.to_string().contains("fork")))
    }));
}
