#[path = "../link.rs"]
mod link;

fn main() {
    link::library("ckzg");
}
