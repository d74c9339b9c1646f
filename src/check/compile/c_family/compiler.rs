//! The user's C or C++ compiler: what it is, and where its files are.

use std::env::split_paths;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;

use super::standards::CLanguage;
use crate::check::compile::toolchain::{
    CommandLine, ToolchainCommand, arguments_in, split_arguments, with_absolute_paths,
};
use crate::check::sandbox::{Access, Run, Workspace, variable};

/// The variables that configure a compiler. Each holds folders.
const VARIABLES: &str = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH \
    GCC_EXEC_PREFIX SDKROOT DEVELOPER_DIR";

pub struct Compiler {
    pub language: &'static CLanguage,
    pub command: ToolchainCommand,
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
        static CACHE: [OnceLock<Compiler>; 2] = [OnceLock::new(), OnceLock::new()];
        let cache = &CACHE[usize::from(language.is_cpp)];
        language.compiler.find(cache, |command| Self::examine(language, command, workspace))
    }

    fn examine(
        language: &'static CLanguage,
        mut command: ToolchainCommand,
        workspace: &Workspace,
    ) -> Result<Self> {
        let users_flags = with_absolute_paths(&arguments_in(language.flags_variable)?);
        if !users_flags.is_empty() {
            command.hint += &format!(", and look at {}", language.flags_variable);
        }
        let mut run_access = command.libraries();
        let mut files = CompilerFiles {
            libraries: command.pass_on("LIBRARY_PATH"),
            ..CompilerFiles::default()
        };
        for name in VARIABLES.split_whitespace() {
            command.pass_on(name);
        }

        let answer = ask_about_itself(&command, language, &users_flags, workspace)?;
        files.add_reported(&answer.stderr);
        files.add_named_by(&users_flags);
        run_access.readable.extend(files.libraries.clone());
        command.access.readable.extend([files.headers, files.libraries, files.programs].concat());

        let real_compiler = behind_apples_stub(&command, language, &answer.stderr);
        if let Some(program) = &real_compiler {
            pass_on_apples_sdk(&mut command, &answer.stderr);
            command.start_from(program);
        }
        let is_behind_a_stub = real_compiler.is_some();
        Ok(Self {
            language,
            command,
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
        if self.is_clang() {
            return None;
        }
        self.value_of("__GNUC__")?.parse().ok()
    }

    pub fn has_libcxx(&self) -> bool {
        self.value_of("_LIBCPP_VERSION").is_some()
    }

    pub fn user_gave(&self, flag: &str) -> bool {
        let mut given = self.command.command_line.iter().chain(&self.users_flags);
        given.any(|word| word.to_string_lossy().starts_with(flag))
    }

    pub fn has_a_given_standard(&self) -> bool {
        ["-std=", "--std", "-ansi"].iter().any(|flag| self.user_gave(flag))
    }
}

/// Preprocesses an empty program. The compiler prints its macros on the standard output, and where
/// its files are on the standard error.
fn ask_about_itself(
    command: &ToolchainCommand,
    language: &CLanguage,
    users_flags: &[OsString],
    workspace: &Workspace,
) -> Result<Run> {
    let mut arguments = split_arguments("-E -dM -v -w");
    arguments.push(workspace.write(language.file_name, language.empty_program)?.into());
    arguments.extend_from_slice(users_flags);
    command.ask(workspace, &arguments)
}

/// The files and folders that a compiler must be able to read.
#[derive(Default)]
struct CompilerFiles {
    headers: Vec<PathBuf>,
    libraries: Vec<PathBuf>,
    programs: Vec<PathBuf>,
}

impl CompilerFiles {
    /// Adds those that are named in `report`, the output of `cc -v`.
    fn add_reported(&mut self, report: &str) {
        let mut is_in_search_list = false;
        for line in report.lines() {
            if line.ends_with("search starts here:") {
                is_in_search_list = true;
            } else if line == "End of search list." {
                is_in_search_list = false;
            } else if is_in_search_list {
                self.headers.push(line.trim_start().into());
            } else if let Some((name, value)) = line.split_once(['=', ':']) {
                self.add_setting(name, value);
            }
        }
    }

    fn add_setting(&mut self, name: &str, value: &str) {
        let path = Path::new(value.trim());
        match name {
            "LIBRARY_PATH" => self.libraries.extend(split_paths(value)),
            "COMPILER_PATH" => {
                // The assembler and the linker in these folders may be links to elsewhere.
                for folder in split_paths(value) {
                    self.programs.extend([folder.join("as"), folder.join("ld"), folder]);
                }
            }
            "COLLECT_GCC" | "Configuration file" => self.programs.push(path.into()),
            "InstalledDir" => {
                self.programs.push(path.into());
                self.libraries.push(path.join("../lib"));
            }
            "Selected GCC installation" => self.libraries.push(path.into()),
            _ => {}
        }
    }

    /// A flag may name a folder of libraries, or a file to include or link.
    fn add_named_by(&mut self, flags: &[OsString]) {
        let mut previous = "";
        for flag in flags.iter().filter_map(|flag| flag.to_str()) {
            if let Some(folder) = flag.strip_prefix("-L") {
                self.libraries.push(folder.into());
            } else if previous == "-L" || Path::new(flag).is_file() {
                self.libraries.push(flag.into());
            }
            previous = flag;
        }
    }
}

/// On macOS, `cc` is a stub that asks `xcrun` for the real compiler and its SDK, and `xcrun` prints
/// an error if it cannot write its cache. If `command` is that stub, this finds the real compiler
/// in `report`, the output of `cc -v`.
fn behind_apples_stub(
    command: &ToolchainCommand,
    language: &CLanguage,
    report: &str,
) -> Option<PathBuf> {
    let name = Path::new(&command.command_line[0]).file_name()?.to_str()?;
    let is_apples = report.lines().any(|line| line.starts_with("Apple "));
    if !is_apples || !language.compiler.usual.contains(&name) {
        return None;
    }
    let folder = report.lines().find_map(|line| line.strip_prefix("InstalledDir: "))?;
    let clang = if language.is_cpp { "clang++" } else { "clang" };
    let candidates = [name, clang].map(|name| Path::new(folder.trim()).join(name));
    candidates.into_iter().find(|program| program.is_file())
}

/// Tells the real compiler of the SDK that Apple's stub picked, according to its `report`.
fn pass_on_apples_sdk(command: &mut ToolchainCommand, report: &str) {
    let flags: Vec<String> = report.lines().filter_map(shlex::split).flatten().collect();
    if let Some([_, sdk]) = flags.windows(2).find(|pair| pair[0] == "-isysroot") {
        command.access.variables.push(variable("SDKROOT", sdk));
        command.access.readable.push(sdk.into());
    }
}
