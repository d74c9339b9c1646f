//! What toolchains do on systems on which the tests do not run. A script stands in for each.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use assert_cmd::assert::OutputAssertExt;

use crate::helpers::desk::Desk;
use crate::helpers::wait_until;

const RIGHT: &str = "#include <stdio.h>\nint main(void) { puts(\"NO\"); }\n";

/// Writes a program that runs `script`, and then the real C compiler.
fn mock(desk: &Desk, name: &str, script: &str) {
    desk.write(name, &format!("#!/bin/sh\n{script}\nexec /usr/bin/cc \"$@\"\n"));
    fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

fn assert_accepts(desk: &Desk, name: &str, source: &str, variables: &[(&str, &str)]) {
    desk.write(name, source);
    let report = desk.report(desk.check(&format!("--input 1.in {name}")).envs(variables.to_vec()));
    assert_eq!(report["verdict"], "AC", "{report}");
}

#[test]
fn on_macos_a_compiler_must_be_able_to_open_the_folder_that_it_starts_in() {
    let desk = Desk::new();
    mock(&desk, "mock", "ls . >/dev/null || exit 1");
    assert_accepts(&desk, "a.c", RIGHT, &[("CC", "./mock")]);
}

#[test]
fn apples_compiler_is_started_past_its_stub_also_as_rusts_linker() {
    let desk = Desk::new();
    let real = desk.path("Xcode/bin");
    let sdk = desk.path("SDK 1");
    desk.write("SDK 1/settings", "");
    let stub = format!(
        "case \"$*\" in *-dM*) ;; *) echo \"cc: error: couldn't create cache file\" >&2; exit 1;; esac\n\
         printf '%s\\n' 'Apple clang version 17' 'InstalledDir: {}' ' clang -cc1 -isysroot {sdk:?}' >&2",
        real.display()
    );
    mock(&desk, "stubs/cc", &stub);
    mock(&desk, "Xcode/bin/clang", "cat \"$SDKROOT/settings\" || exit 1");
    let path = format!("{}:{}", desk.path("stubs").display(), std::env::var("PATH").unwrap());
    assert_accepts(&desk, "a.c", RIGHT, &[("PATH", &path)]);
    assert_accepts(&desk, "a.rs", "fn main() { println!(\"NO\") }", &[("PATH", &path)]);
}

#[test]
#[ignore = "needs python3"]
fn python_reads_the_parts_of_its_framework() {
    let desk = Desk::new();
    Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(desk.path("3"))
        .assert()
        .success();
    desk.write("3/Python", "N");
    desk.write("3/Resources/Python.app/part", "O");
    let source = "import sys\n\
        print(*(open(sys.prefix + '/' + p).read() for p in ('Python', 'Resources/Python.app/part')), sep='')";
    assert_accepts(&desk, "a.py", source, &[("PYTHON", "3/bin/python")]);
}

#[test]
fn fedoras_clang_reads_its_configuration_file() {
    let desk = Desk::new();
    desk.write("etc/clang.cfg", "");
    let file = desk.path("etc/clang.cfg");
    let script = format!(
        "cat {file:?} || exit 1\ncase \"$*\" in *-dM*) echo 'Configuration file: {}' >&2;; esac",
        file.display()
    );
    mock(&desk, "mock", &script);
    assert_accepts(&desk, "a.c", RIGHT, &[("CC", "./mock")]);
}

#[test]
fn mingw_links_statically() {
    let desk = Desk::new();
    let script = "case \"$*\" in *-dM*) echo '#define __MINGW32__ 1';; *' -static '*) ;; *) exit 1;; esac\n\
        for word; do shift; case $word in -Wl,--stack*|-static) ;; *) set -- \"$@\" \"$word\";; esac; done";
    mock(&desk, "mock", script);
    assert_accepts(&desk, "a.c", RIGHT, &[("CC", "./mock")]);
}

#[test]
fn for_wsl2_an_include_folder_stays_open_while_the_compiler_runs() {
    let desk = Desk::new();
    desk.write("a.c", RIGHT);
    desk.write("headers/wait", "");
    let waiting = desk.path("headers/wait");
    let script =
        format!("case \"$*\" in *-dM*) ;; *) while [ -e {waiting:?} ]; do sleep 0.01; done;; esac");
    mock(&desk, "mock", &script);
    let mut check = desk.check("--input 1.in a.c");
    let mut check = check
        .envs([("CC", "./mock"), ("CFLAGS", "-Iheaders")])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let is_held = || {
        let mut open = fs::read_dir(format!("/proc/{}/fd", check.id())).unwrap().flatten();
        open.any(|file| fs::read_link(file.path()).is_ok_and(|target| target.ends_with("headers")))
    };
    let was_held = wait_until(is_held);
    fs::remove_file(waiting).unwrap();
    assert!(check.wait().unwrap().success() && was_held);
}
