//! The user's C or C++ compiler: what it is, and where its files are.

use std::env::split_paths;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;

use super::standards::CLanguage;
use crate::check::compile::toolchain::{CommandLine, Tool, with_absolute_paths, words, words_in};
use crate::check::sandbox::{Access, Workspace, variable};

/// The variables that configure a compiler. Each holds folders.
const VARIABLES: &str = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH \
    GCC_EXEC_PREFIX SDKROOT DEVELOPER_DIR";

pub struct Compiler {
    pub language: &'static CLanguage,
    pub tool: Tool,
    /// What the compiled programs need when they run: the libraries, but not the headers.
    pub run_access: Access,
    /// Whether its usual command is Apple's stub, which does not work when confined.
    pub is_behind_a_stub: bool,
    /// The flags from `CFLAGS` or `CXXFLAGS`. They come after ours, and so override them.
    pub users_flags: CommandLine,
    /// A `#define` line for each of its macros.
    macros: String,
}

impl Compiler {
    pub fn find(language: &'static CLanguage, workspace: &Workspace) -> Result<&'static Self> {
        static KEPT: [OnceLock<Compiler>; 2] = [OnceLock::new(), OnceLock::new()];
        let kept = &KEPT[usize::from(language.is_cpp)];
        language.compiler.find(kept, |tool| Self::examine(language, tool, workspace))
    }

    fn examine(
        language: &'static CLanguage,
        mut tool: Tool,
        workspace: &Workspace,
    ) -> Result<Self> {
        let users_flags = with_absolute_paths(&words_in(language.flags_variable)?);
        if !users_flags.is_empty() {
            tool.hint += &format!(", and look at {}", language.flags_variable);
        }
        let mut run_access = tool.libraries();
        let (mut libraries, mut programs) = (tool.pass_on("LIBRARY_PATH"), Vec::<PathBuf>::new());
        VARIABLES.split_whitespace().for_each(|name| _ = tool.pass_on(name));
        let (name, text) = (language.file_name, language.empty_program);
        let question = [words("-E -dM -v -w"), vec![workspace.write(name, text)?.into()]].concat();
        let answer = tool.ask(workspace, &[question, users_flags.clone()].concat())?;

        let mut is_in_search_list = false;
        for line in answer.stderr.lines() {
            match line.split_once(['=', ':']).unwrap_or_default() {
                _ if line.ends_with("search starts here:") => is_in_search_list = true,
                _ if line == "End of search list." => is_in_search_list = false,
                _ if is_in_search_list => tool.access.readable.push(line.trim_start().into()),
                ("LIBRARY_PATH", list) => libraries.extend(split_paths(list)),
                // The assembler and the linker in these folders may be links to elsewhere.
                ("COMPILER_PATH", list) => programs
                    .extend(split_paths(list).flat_map(|at| [at.join("as"), at.join("ld"), at])),
                ("COLLECT_GCC" | "Configuration file", file) => programs.push(file.trim().into()),
                ("InstalledDir", bin) => {
                    programs.push(bin.trim().into());
                    libraries.push(Path::new(bin.trim()).join("../lib"));
                }
                ("Selected GCC installation", folder) => libraries.push(folder.trim().into()),
                _ => {}
            }
        }
        // A flag may name a folder of libraries, or a file to include or link.
        let mut previous = "";
        for flag in users_flags.iter().filter_map(|flag| flag.to_str()) {
            let is_path = previous == "-L" || Path::new(flag).is_file();
            libraries
                .extend(flag.strip_prefix("-L").or(is_path.then_some(flag)).map(PathBuf::from));
            previous = flag;
        }
        run_access.readable.extend(libraries.clone());
        tool.access.readable.extend(libraries.into_iter().chain(programs));
        let is_behind_a_stub = go_past_apples_stub(&mut tool, language, &answer.stderr).is_some();
        Ok(Self {
            language,
            tool,
            run_access,
            is_behind_a_stub,
            users_flags,
            macros: answer.stdout,
        })
    }

    /// The value of one of its macros.
    pub fn value_of(&self, name: &str) -> Option<&str> {
        let start = format!("#define {name} ");
        self.macros.lines().find_map(|line| line.strip_prefix(&start))
    }

    pub fn is_clang(&self) -> bool {
        self.value_of("__clang__").is_some()
    }

    /// The major version, if it is GCC.
    pub fn gcc_version(&self) -> Option<u32> {
        self.value_of("__GNUC__").filter(|_| !self.is_clang())?.parse().ok()
    }

    pub fn has_libcxx(&self) -> bool {
        self.value_of("_LIBCPP_VERSION").is_some()
    }

    pub fn user_gave(&self, flag: &str) -> bool {
        let mut given = self.tool.words.iter().chain(&self.users_flags);
        given.any(|word| word.to_string_lossy().starts_with(flag))
    }

    pub fn has_a_given_standard(&self) -> bool {
        ["-std=", "--std", "-ansi"].iter().any(|flag| self.user_gave(flag))
    }
}

/// On macOS, `cc` is a stub that asks `xcrun` for the real compiler and its SDK, and `xcrun` prints
/// an error if it cannot write its cache. So `tool` is made to start the real compiler, whose path
/// is found in `said`, the output of `cc -v`.
fn go_past_apples_stub(tool: &mut Tool, language: &CLanguage, said: &str) -> Option<()> {
    let name = Path::new(&tool.words[0]).file_name()?.to_str()?;
    said.lines()
        .find(|line| line.starts_with("Apple ") && language.compiler.usual.contains(&name))?;
    let folder = said.lines().find_map(|line| line.strip_prefix("InstalledDir: "))?;
    let names = [name, if language.is_cpp { "clang++" } else { "clang" }];
    let real = names
        .map(|name| Path::new(folder.trim()).join(name))
        .into_iter()
        .find(|it| it.is_file())?;
    let flags = Vec::from_iter(said.lines().filter_map(shlex::split).flatten());
    if let Some(pair) = flags.windows(2).find(|pair| pair[0] == "-isysroot") {
        tool.access.variables.push(variable("SDKROOT", &pair[1]));
        tool.access.readable.push(pair[1].clone().into());
    }
    tool.start_from(&real);
    Some(())
}
