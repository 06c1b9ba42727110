#[path = "../link.rs"]
mod link;

fn main() {
    link::libraries(&["ckzg", "secant"]);
}
