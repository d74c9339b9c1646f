//! One run of a C or C++ compiler.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::compiler::Compiler;
use super::stand_ins::StandIns;
use super::standards::Standard;
use crate::check::compile::toolchain::{CommandLine, messages, split_arguments};
use crate::check::compile::{Build, BuildSettings, Compiled, Purpose, Request, stack_bytes};
use crate::check::sandbox::{Access, Run, Workspace};
use crate::check::source::tokens::{Spelling, tokens};
use crate::check::source::{Language, Source};

/// The program goes on after a bad access, so that a harmless one does not hide a later one.
/// `-fno-common` lets the sanitizer guard all global arrays, and the assertions check the indexes
/// of vectors.
const SANITIZERS: &str = "-O0 -g -w -fsanitize=address,undefined -fsanitize-recover=address \
    -fno-sanitize=vptr -fno-common -D_GLIBCXX_ASSERTIONS -U_FORTIFY_SOURCE";
/// These report every error, at the line where a macro is used and not where it is defined.
const GCC_MUTANT_FLAGS: &str =
    "-O0 -w -fmax-errors=0 -fno-diagnostics-show-caret -ftrack-macro-expansion=0";
const CLANG_MUTANT_FLAGS: &str = "-O0 -w -ferror-limit=0 -fno-caret-diagnostics";
/// Precompiling `<bits/stdc++.h>` takes about as long as this many quick builds of mutants.
const MUTANT_BUILDS_BEFORE_PRECOMPILING: usize = 3;

pub struct CSettings {
    pub compiler: &'static Compiler,
    standard: Standard,
    pub stand_ins: StandIns,
    /// Whether the original source begins with `<bits/stdc++.h>`. It is decided once, because a
    /// source with mutants may have directives of ours in front.
    has_the_whole_library: OnceLock<bool>,
    builds_so_far: AtomicUsize,
    /// The precompiled header that includes `<bits/stdc++.h>`, or `None` if precompiling failed.
    precompiled: OnceLock<Option<PathBuf>>,
}

impl CSettings {
    pub fn new(compiler: &'static Compiler, standard: Standard, stand_ins: &StandIns) -> Arc<Self> {
        Arc::new(Self {
            compiler,
            standard,
            stand_ins: stand_ins.clone(),
            has_the_whole_library: OnceLock::new(),
            builds_so_far: AtomicUsize::new(0),
            precompiled: OnceLock::new(),
        })
    }

    /// The flags for compiling, without those for linking. Later flags override earlier ones.
    fn flags(&self, purpose: Purpose, workspace: &Workspace) -> Result<CommandLine> {
        let mut flags = self.flags_like_a_judge();
        if self.compiler.has_libcxx() {
            let folder = workspace.make_folder("include/bits")?;
            workspace.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
            flags.extend(["-idirafter".into(), folder.with_file_name("").into()]);
        }
        flags.extend(self.compiler.users_flags.clone());
        flags.extend(self.flags_for(purpose));
        Ok(flags)
    }

    /// The flags that make this compiler accept what a judge's compiler accepts.
    fn flags_like_a_judge(&self) -> CommandLine {
        let compiler = self.compiler;
        let language = compiler.language;
        let mut flags = vec!["-O2 -DONLINE_JUDGE"];
        // We add warnings only to read them. The user's `-Werror` would make them errors.
        if !compiler.user_gave("-Werror") {
            flags.push("-Wall -Wextra");
        }
        if !compiler.has_a_given_standard() {
            // GCC 4 still comes with Dev-C++.
            let is_too_new =
                self.standard.flag.ends_with("1z") && compiler.gcc_version() == Some(4);
            flags.push(if is_too_new { "-std=gnu++11" } else { self.standard.flag });
        }
        if self.standard.is_lenient {
            flags.push(language.lenient);
        }
        if compiler.is_clang() {
            flags.push("-Wno-unknown-warning-option -Wno-error=parentheses");
            flags.push(language.like_gcc);
        }
        // GCC 14 turned some warnings into errors, and this turns them back.
        if !language.is_cpp && compiler.gcc_version() >= Some(14) {
            flags.push("-fpermissive");
        }
        split_arguments(&flags.join(" "))
    }

    fn flags_for(&self, purpose: Purpose) -> CommandLine {
        let mut flags = match purpose {
            Purpose::Verdict => return Vec::new(),
            Purpose::Mutants if self.compiler.is_clang() => split_arguments(CLANG_MUTANT_FLAGS),
            Purpose::Mutants => split_arguments(GCC_MUTANT_FLAGS),
            Purpose::Sanitizers => split_arguments(SANITIZERS),
        };
        // Without optimisation, C would find no body for a function that is only `inline`.
        if !self.compiler.language.is_cpp {
            flags.push("-fgnu89-inline".into());
        }
        flags
    }

    fn windows_flags(&self, request: &Request) -> CommandLine {
        if self.compiler.value_of("__MINGW32__").is_none() {
            return Vec::new();
        }
        // On Windows the size of the stack is set in the program's file.
        let mut flags = vec![format!("-Wl,--stack,{}", stack_bytes(request.memory_bytes)).into()];
        // Otherwise it needs the compiler's DLLs, and may find another compiler's first.
        if request.purpose != Purpose::Sanitizers {
            flags.push("-static".into());
        }
        flags
    }

    /// The precompiled `<bits/stdc++.h>`, once it is worth making. Compiling that header takes most
    /// of the time of each build of mutants.
    fn precompiled(&self, request: &Request) -> Option<&Path> {
        let text = &request.source.text;
        let has_the_whole_library =
            *self.has_the_whole_library.get_or_init(|| begins_with_the_whole_library(text));
        if !has_the_whole_library || request.purpose != Purpose::Mutants {
            return None;
        }
        let earlier_builds = self.builds_so_far.fetch_add(1, Ordering::Relaxed);
        if earlier_builds < MUTANT_BUILDS_BEFORE_PRECOMPILING {
            return None;
        }
        self.precompiled.get_or_init(|| self.precompile(request.shared_workspace)).as_deref()
    }

    fn precompile(&self, workspace: &Workspace) -> Option<PathBuf> {
        let header = workspace.write("library.h", "#include <bits/stdc++.h>\n").ok()?;
        let suffix = if self.compiler.is_clang() { "h.pch" } else { "h.gch" };
        let mut arguments = self.flags(Purpose::Mutants, workspace).ok()?;
        arguments.extend(["-o".into(), header.with_extension(suffix).into()]);
        arguments.extend(split_arguments("-c -x c++-header"));
        arguments.push(header.clone().into());
        let run = self.compiler.command.run(workspace, &arguments).ok()?;
        run.has_ended_well().then_some(header)
    }

    /// Runs the compiler on a copy of the source that is called `file_name`.
    fn compile(&self, request: &Request, file_name: &str) -> Result<Run> {
        let Request { source, purpose, workspace, .. } = *request;
        let folder = copy_source(workspace, source, file_name, &self.stand_ins.applied_to(source))?;
        let mut command = self.compiler.command.clone();
        let mut arguments: CommandLine = vec![file_name.into(), "-iquote".into(), ".".into()];
        if let Some(header) = self.precompiled(request) {
            arguments.extend(["-include".into(), header.into()]);
            command.access.readable.push(request.shared_workspace.path(""));
        }
        arguments.extend(self.windows_flags(request));
        arguments.extend(self.flags(purpose, workspace)?);
        arguments.extend(["-lm".into(), "-o".into(), workspace.executable().into()]);
        command.run_in(&folder, workspace, &arguments)
    }
}

impl BuildSettings for CSettings {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>> {
        let compiler = self.compiler;
        let file_name = free_file_name(request.source, compiler.language.file_name);
        let run = self.compile(request, &file_name)?;
        if !run.has_ended_well() {
            return Ok(request.failed_build(&file_name, &messages(&run)));
        }
        let program = request.workspace.executable();
        if !program.is_file() {
            return Err(compiler.command.broken(&run));
        }
        // Clang's sanitizers start another program to find the line numbers for a report.
        let may_start_processes = request.purpose == Purpose::Sanitizers && compiler.is_clang();
        let access = Access { may_start_processes, ..compiler.run_access.clone() };
        let language = if compiler.language.is_cpp { Language::Cpp } else { Language::C };
        Ok(Build::Built(Compiled {
            compiler_messages: messages(&run),
            dialect: self.stand_ins.note(),
            ..Compiled::new(language, self, file_name, vec![program.into()], access)
        }))
    }
}

/// The `usual` name for the copy of `source`, changed until none of its own files ends in it.
fn free_file_name(source: &Source, usual: &str) -> String {
    let mut name = usual.to_owned();
    while source.own_files.iter().any(|file| file.path.to_string_lossy().ends_with(&name)) {
        name.insert(0, '_');
    }
    name
}

/// Writes `bytes` as `file_name` among a copy of the `source`'s own files. Returns its folder.
fn copy_source(
    workspace: &Workspace,
    source: &Source,
    file_name: &str,
    bytes: &[u8],
) -> Result<PathBuf> {
    let top = workspace.path("source");
    let folder = workspace.make_folder(top.join(&source.folder))?;
    for file in source.own_files.iter() {
        let path = top.join(&file.path);
        // A zip can give one name to a file and to a folder. Then the first of them stays.
        if workspace.make_folder(path.with_file_name("")).is_ok() && !path.is_dir() {
            workspace.write(path, &file.bytes)?;
        }
    }
    workspace.write(folder.join(file_name), bytes)?;
    Ok(folder)
}

/// Whether `text` includes `<bits/stdc++.h>`, before any directive that could change what it holds.
fn begins_with_the_whole_library(text: &str) -> bool {
    let tokens = tokens(text, Spelling::LikeC);
    let mut start =
        tokens.iter().take_while(|token| !matches!(token.text, "define" | "ifdef" | "ifndef"));
    start.any(|token| text[token.offset..].starts_with("bits/stdc++.h>"))
}
