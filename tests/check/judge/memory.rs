//! How much memory a solution is charged for.

use crate::helpers::desk::Desk;

#[test]
#[ignore = "slow: writes and reads many megabytes"]
fn a_large_input_neither_hides_nor_inflates_it() {
    let desk = Desk::new();
    desk.write("large.in", &("2 2 1\nS.\n.D\n".repeat(400_000) + "0 0 0\n"));
    let holding = |megabytes: u32| {
        let deeds = format!(
            "volatile char *volatile held = malloc({megabytes} << 20); \
            for (int i = 0; i < {megabytes} << 20; i += 4096) held[i] = 1; free((void *)held); \
            for (int i = 1; i < 400000; i++) puts(\"NO\")"
        );
        desk.report_on(&deeds, "--input large.in --time-limit 10")
    };
    let peak = |report: serde_json::Value| report["peak_bytes"].as_u64().unwrap();
    let on_one_maze = peak(desk.report_on("", "--input 1.in"));
    assert!(peak(holding(1)) < on_one_maze + (4 << 20));
    assert_eq!(holding(33)["verdict"], "MLE");
}

#[test]
fn a_request_that_the_system_denies_is_over_the_limit() {
    for (deeds, verdict) in [
        ("volatile char *volatile all = malloc(1ull << 50); *all = 1", "MLE"),
        (
            "volatile char *volatile all = malloc(1 << 20); all = realloc((void *)all, 1ull << 50); *all = 1",
            "MLE",
        ),
        ("static volatile char all[1ull << 47]; all[0] = 1", "MLE"),
        ("volatile char *volatile unused = malloc(100 << 20); *unused = 1", "AC"),
        ("volatile char *volatile none = 0; *none = 1", "RE"),
    ] {
        assert_eq!(Desk::new().report_on(deeds, "--input 1.in")["verdict"], verdict, "{deeds}");
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn so_it_is_in_other_languages_and_unconfined() {
    let desk = Desk::new();
    desk.write(
        "a.cpp",
        "int main() { volatile char *volatile all = new char[1ull << 50]; *all = 1; }",
    );
    desk.write("a.rs", "fn main() { std::hint::black_box(vec![1u8; 1 << 50]); }");
    desk.write("a.py", "all = [0] * 2 ** 47\n");
    for source in ["a.cpp", "a.rs", "a.py"] {
        for option in ["", "--unconfined "] {
            let mut check = desk.check(&format!("--input 1.in {option}{source}"));
            assert_eq!(desk.report(&mut check)["verdict"], "MLE", "{option}{source}");
        }
    }
}
