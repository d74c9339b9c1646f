//! One run of a C or C++ compiler.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::compiler::Compiler;
use super::stand_ins::StandIns;
use super::standards::Standard;
use crate::check::compile::toolchain::{CommandLine, messages, words};
use crate::check::compile::{Build, BuildSettings, Compiled, Purpose, Request, stack_bytes};
use crate::check::sandbox::{Access, Workspace};
use crate::check::source::tokens::{Spelling, tokens};
use crate::check::source::{Language, Source};

/// The program goes on after a bad access, so that a harmless one does not hide a later one.
/// `-fno-common` lets the sanitizer guard all global arrays, and the assertions check the indexes
/// of vectors.
const SANITIZERS: &str = "-O0 -g -w -fsanitize=address,undefined -fsanitize-recover=address \
    -fno-sanitize=vptr -fno-common -D_GLIBCXX_ASSERTIONS -U_FORTIFY_SOURCE";
/// These report every error, at the line where a macro is used and not where it is defined.
const GCC_MUTANT_FLAGS: &str =
    "-fmax-errors=0 -fno-diagnostics-show-caret -ftrack-macro-expansion=0";
const CLANG_MUTANT_FLAGS: &str = "-ferror-limit=0 -fno-caret-diagnostics";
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
        let (stand_ins, builds_so_far) = (stand_ins.clone(), AtomicUsize::new(0));
        let (has_the_whole_library, precompiled) = (OnceLock::new(), OnceLock::new());
        Arc::new(Self {
            compiler,
            standard,
            stand_ins,
            has_the_whole_library,
            builds_so_far,
            precompiled,
        })
    }

    /// The flags for compiling, without those for linking.
    fn flags(&self, purpose: Purpose, workspace: &Workspace) -> Result<CommandLine> {
        let (compiler, language) = (self.compiler, self.compiler.language);
        let mut flags = words("-O2 -DONLINE_JUDGE");
        let mut add =
            |condition: bool, more: &str| flags.extend(words(if condition { more } else { "" }));
        // We add warnings only to read them. The user's `-Werror` would make them errors.
        add(!compiler.user_gave("-Werror"), "-Wall -Wextra");
        // GCC 4 still comes with Dev-C++.
        let is_too_new = self.standard.flag.ends_with("1z") && compiler.gcc_version() == Some(4);
        let standard = if is_too_new { "-std=gnu++11" } else { self.standard.flag };
        add(!compiler.has_a_given_standard(), standard);
        add(self.standard.is_lenient, language.lenient);
        add(compiler.is_clang(), "-Wno-unknown-warning-option -Wno-error=parentheses");
        add(compiler.is_clang(), language.like_gcc);
        // GCC 14 turned some warnings into errors, and this turns them back.
        add(!language.is_cpp && compiler.gcc_version() >= Some(14), "-fpermissive");
        if compiler.has_libcxx() {
            let folder = workspace.make_folder("include/bits")?;
            workspace.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
            flags.extend(["-idirafter".into(), folder.with_file_name("").into()]);
        }
        flags.extend(compiler.users_flags.clone());
        flags.extend(words(&match purpose {
            Purpose::Verdict => return Ok(flags),
            Purpose::Mutants if compiler.is_clang() => format!("-O0 -w {CLANG_MUTANT_FLAGS}"),
            Purpose::Mutants => format!("-O0 -w {GCC_MUTANT_FLAGS}"),
            Purpose::Sanitizers => SANITIZERS.to_owned(),
        }));
        // Without optimisation, C would find no body for a function that is only `inline`.
        flags.extend((!language.is_cpp).then(|| "-fgnu89-inline".into()));
        Ok(flags)
    }

    /// The precompiled `<bits/stdc++.h>`, once it is worth making. Compiling that header takes most
    /// of the time of each build of mutants.
    fn precompiled(&self, request: &Request) -> Option<&Path> {
        let text = &request.source.text;
        let is_worth_it =
            *self.has_the_whole_library.get_or_init(|| begins_with_the_whole_library(text))
                && request.purpose == Purpose::Mutants
                && self.builds_so_far.fetch_add(1, Ordering::Relaxed)
                    >= MUTANT_BUILDS_BEFORE_PRECOMPILING;
        let precompile = || {
            let home = request.shared_workspace;
            let header = home.write("library.h", "#include <bits/stdc++.h>\n").ok()?;
            let suffix = if self.compiler.is_clang() { "h.pch" } else { "h.gch" };
            let mut arguments = self.flags(Purpose::Mutants, home).ok()?;
            arguments.extend(["-o".into(), header.with_extension(suffix).into()]);
            arguments.extend(words("-c -x c++-header").into_iter().chain([header.clone().into()]));
            self.compiler.tool.run(home, &arguments).ok()?.has_ended_well().then_some(header)
        };
        is_worth_it.then(|| self.precompiled.get_or_init(precompile).as_deref())?
    }
}

impl BuildSettings for CSettings {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>> {
        let Request { source, purpose, workspace, .. } = *request;
        let (compiler, mut file_name) =
            (self.compiler, self.compiler.language.file_name.to_owned());
        while source.own_files.iter().any(|it| it.path.to_string_lossy().ends_with(&file_name)) {
            file_name.insert(0, '_');
        }
        let (mut tool, program) = (compiler.tool.clone(), workspace.executable());
        let folder =
            copy_source(workspace, source, &file_name, &self.stand_ins.applied_to(source))?;
        let mut arguments: CommandLine =
            vec![file_name.clone().into(), "-iquote".into(), ".".into()];
        if let Some(header) = self.precompiled(request) {
            arguments.extend(["-include".into(), header.into()]);
            tool.access.readable.push(request.shared_workspace.path(""));
        }
        // On Windows the size of the stack is set in the program's file.
        if compiler.value_of("__MINGW32__").is_some() {
            arguments.push(format!("-Wl,--stack,{}", stack_bytes(request.memory_bytes)).into());
            // Otherwise it needs the compiler's DLLs, and may find another compiler's first.
            arguments.extend((purpose != Purpose::Sanitizers).then(|| "-static".into()));
        }
        arguments.extend(self.flags(purpose, workspace)?);
        arguments.extend(["-lm".into(), "-o".into(), program.clone().into()]);

        let run = tool.run_in(&folder, workspace, &arguments)?;
        if !run.has_ended_well() {
            return Ok(request.refused(&file_name, &messages(&run)));
        }
        if !program.is_file() {
            return Err(tool.broken(&run));
        }
        // Clang's sanitizers start another program to find the line numbers for a report.
        let may_start_processes = purpose == Purpose::Sanitizers && compiler.is_clang();
        let access = Access { may_start_processes, ..compiler.run_access.clone() };
        let language = if compiler.language.is_cpp { Language::Cpp } else { Language::C };
        Ok(Build::Built(Compiled {
            compiler_messages: messages(&run),
            dialect: self.stand_ins.note(),
            ..Compiled::new(language, self, file_name, vec![program.into()], access)
        }))
    }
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
        tokens.iter().take_while(|it| !matches!(it.text, "define" | "ifdef" | "ifndef"));
    start.any(|token| text[token.offset..].starts_with("bits/stdc++.h>"))
}
