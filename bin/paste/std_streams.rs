//! Finds where a program uses the standard streams beside ours. Our buffers must never change what it
//! prints, or when its judge sees that. Words only say whether to look: the compiler's IR tells what
//! `main` reaches.

use crate::build::ir::{name_at, probe};
use crate::build::{Build, DebugInfo, IrModule, Refused, Rustc};
use crate::bundle::STDIO;
use crate::paste::{Document, Fresh, hints, printing};
use crate::syntax::{self, before};
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

/// Code that has none of these words, and no standard `print!`, cannot reach a standard stream.
const TELLING_WORDS: [&str; 9] =
    ["stdin", "stdout", "Stdin", "Stdout", "from_raw_fd", "extern", "asm", "Command", "libc"];
const C_WRITERS: [&str; 8] =
    ["write", "printf", "puts", "putchar", "putchar_unlocked", "fwrite", "fputs", "fflush"];
const C_READERS: [&str; 7] = ["read", "scanf", "getchar", "getchar_unlocked", "fread", "fgets", "getline"];

/// Each write must go straight through the standard stdout.
pub struct Unbuffered {
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
enum Route {
    /// A handle of ours on that stream.
    Ours,
    Standard,
    /// Its descriptor, its path, a function of C or a child process.
    Raw,
}

#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
enum Use {
    Stdin(Route),
    Stdout(Route),
    /// Of any stream, through our buffer.
    BufferedRead,
    BufferedWrite,
}

/// For each use, the line of the user's own code that leads to it.
struct Uses(BTreeMap<Use, usize>);

impl Uses {
    /// The line of a foreign route to a stream, if our buffer is in use and the stream has two routes.
    fn conflict(&self, stream: fn(Route) -> Use, buffered: Use) -> Option<usize> {
        let lines = [Route::Ours, Route::Standard, Route::Raw].map(|route| self.0.get(&stream(route)));
        let is_shared = self.0.contains_key(&buffered) && lines.iter().flatten().count() > 1;
        lines[1].or(lines[2]).copied().filter(|_| is_shared)
    }
}

/// Refuses a program that would lose input. One that does not compile is left to its build.
pub fn check(fresh: &Fresh) -> Result<Option<Unbuffered>> {
    let Fresh { library, problem, text, .. } = fresh;
    let document = Document::parse(text)?;
    let Some(stdio) = document.block(STDIO).filter(|_| library.snippets.is_ours(STDIO)) else {
        return Ok(None);
    };
    let others = document.blocks.iter().filter(|block| !library.snippets.is_ours(block.name));
    let codes = Vec::from_iter(others.map(|block| block.body).chain([document.own.as_str()]));
    let words = BTreeSet::from_iter(codes.iter().flat_map(|code| syntax::words(code)));
    let is_dialogue = problem.is_interactive || document.own.contains("input_interactive!");
    // A thread may finish a write just as another starts to wait for the reply.
    let for_threads =
        (is_dialogue && words.contains("spawn") && !stdio.is_edited()).then_some(Unbuffered { note: None });
    let names_crate = problem.judge.crates.keys().any(|name| words.contains(name.replace('-', "_").as_str()));
    let is_suspect = names_crate
        || TELLING_WORDS.iter().any(|word| words.contains(word))
        || codes.iter().any(|code| has_standard_print(code, &document.own));
    if !is_suspect {
        return Ok(for_threads);
    }
    let rustc = Rustc::new(library.project, problem, text)?;
    let mut flags = probe::ir_flags(Build::AsJudged);
    // A pasted macro's code then has the line of its call.
    if rustc.compiler.release() >= vec![1, 79] {
        flags.push("-Ccollapse-macro-debuginfo=yes".into());
    }
    let (_, ir) = rustc.ask(text, &flags)?;
    let uses = walk(&String::from_utf8_lossy(&ir).replace('\r', ""), fresh, &document);

    let file = problem.file();
    if let Some(line) = uses.conflict(Use::Stdin, Use::BufferedRead) {
        let ours = uses.0[&Use::BufferedRead];
        bail!(Refused::because(format!(
            "{file}:{line}: this reads the standard stdin, which misses what our reader on line {ours} has read ahead; use only one, as with `input.line()`"
        )));
    }
    let writes =
        uses.conflict(Use::Stdout, Use::BufferedWrite).filter(|_| problem.settings.output_file.is_none());
    let reads = [Route::Standard, Route::Raw].iter().find_map(|route| uses.0.get(&Use::Stdin(*route)));
    let cause = match (writes, reads) {
        (Some(line), _) => format!("{file}:{line}: this uses the standard stdout"),
        (None, Some(line)) if is_dialogue && uses.0.contains_key(&Use::BufferedWrite) => {
            format!("{file}:{line}: this reads the standard stdin in a dialogue")
        }
        _ => return Ok(for_threads),
    };
    if stdio.is_edited() {
        let advice = hints::edited(problem, &document).unwrap_or_default();
        bail!(Refused::because(format!("{cause}, which our buffer would get in the way of; {advice}")));
    }
    Ok(Some(Unbuffered {
        note: Some(format!("{cause}, so our writes go through `stdout()`, which is slower")),
    }))
}

/// Whether a call of `print!` or `println!` in the code may be the standard one.
fn has_standard_print(code: &str, own: &str) -> bool {
    let tokens = syntax::lex_if(code, &["print"]).unwrap_or_default();
    let imported = printing::MACROS.map(|name| printing::is_imported(&tokens, name));
    syntax::walk(&tokens).any(|(list, index)| {
        let which = printing::MACROS.iter().position(|name| *name == list[index].text);
        let is_ours = |which: usize| match before(list, index, 1) {
            "::" => before(list, index, 2) == "printing",
            "!" => false,
            _ => std::ptr::eq(code, own) && (imported[which] || syntax::at(list, index + 1) != "!"),
        };
        !which.is_none_or(is_ours)
    })
}

/// Where the walk is.
#[derive(Clone, Copy)]
struct Caller {
    /// The last line of the user's own code on the way.
    line: usize,
    /// Whether the last function of the file on the way is in one of our snippets.
    is_ours: bool,
}

fn walk(ir: &str, fresh: &Fresh, document: &Document) -> Uses {
    let module = IrModule::parse(ir);
    let debug_info = DebugInfo::parse(ir, &fresh.problem.file());
    let breaks = document.text.match_indices('\n').map(|(place, _)| place + 1);
    let starts = Vec::from_iter([0, 0].into_iter().chain(breaks));
    let block_at = |line: usize| document.block_at(*starts.get(line)?);
    let mut uses = BTreeMap::new();
    let mut met = HashSet::new();
    let mut pending =
        VecDeque::from_iter(module.roots.iter().map(|root| (*root, Caller { line: 1, is_ours: false })));
    while let Some((name, mut caller)) = pending.pop_front() {
        let definition = module.definitions[name];
        let function = debug_info.function(definition);
        if let Some((_, line)) = function {
            caller.is_ours = block_at(line).is_some_and(|block| fresh.library.snippets.is_ours(block.name));
            caller.line = if block_at(line).is_none() { line } else { caller.line };
        }
        // Its branch for stdin is compiled for every source, and runs for that one alone.
        let is_other_source =
            function.is_some_and(|(name, _)| name.starts_with("boxed_source<") && !name.ends_with("Stdin>"));
        let mut line = caller.line;
        for instruction in definition.lines() {
            let own_line = debug_info.line(instruction).filter(|&line| line > 0 && block_at(line).is_none());
            line = own_line.unwrap_or(line);
            let symbols = instruction.match_indices('@').map(|(place, _)| name_at(&instruction[place..]));
            for symbol in symbols.chain([""]) {
                let is_defined = module.definitions.contains_key(symbol);
                let foreign = || foreign_use(symbol, is_defined, instruction).filter(|_| !caller.is_ours);
                let found = our_use(symbol).or_else(foreign);
                if is_other_source && found == Some(Use::Stdin(Route::Ours)) {
                    continue;
                }
                if let Some(found) = found {
                    uses.entry(found).or_insert(line);
                }
                if is_defined && symbol != name && met.insert((symbol, caller.is_ours)) {
                    pending.push_back((symbol, Caller { line, ..caller }));
                }
            }
        }
    }
    Uses(uses)
}

/// Both ways of mangling put each name's length before it.
fn our_use(symbol: &str) -> Option<Use> {
    let is =
        |owner: &str, method: &str| symbol.contains("5stdio") && symbol.contains(&format!("{owner}{method}"));
    [
        (is("6Stream", "5stdin"), Use::Stdin(Route::Ours)),
        (is("6Outlet", "6stdout"), Use::Stdout(Route::Ours)),
        (is("6Stream", "6refill"), Use::BufferedRead),
        (is("11WriteBuffer", "5renew") || is("6Output", "5flush"), Use::BufferedWrite),
    ]
    .into_iter()
    .find_map(|(is_met, found)| is_met.then_some(found))
}

/// What one instruction does with a symbol, or with none. Generic code ends in symbols that are only declared.
fn foreign_use(symbol: &str, is_defined: bool, instruction: &str) -> Option<Use> {
    let has = |part: &str| symbol.contains(part);
    let bare = symbol.trim_start_matches('@');
    let is_standard = has("3std") || has("std..");
    let route = if has("from_raw_fd") && !instruction.starts_with("define") {
        match instruction.split_once(symbol)?.1.split([')', ',']).next()?.rsplit(' ').next()? {
            "0" => Use::Stdin(Route::Raw),
            "2" => return None,
            _ => Use::Stdout(Route::Raw),
        }
    } else if is_defined || has("drop_in_place") {
        return None;
    } else if has("Stdout") && has("Write") || has("6_print") || has("6__print") {
        Use::Stdout(Route::Standard)
    } else if has("Stdin") && ["read", "fill_buf", "lines"].iter().any(|part| has(part)) && !has("Child") {
        Use::Stdin(Route::Standard)
    } else if !is_standard && symbol.to_lowercase().contains("stdin") {
        // A crate that the judge offers, such as proconio.
        Use::Stdin(Route::Standard)
    } else if C_READERS.contains(&bare) || instruction.contains("/dev/stdin") {
        Use::Stdin(Route::Raw)
    } else if C_WRITERS.contains(&bare)
        || has("7Command") && (has("6status") || has("5spawn"))
        || instruction.contains("/dev/stdout")
        || instruction.contains(" asm ") && instruction.contains("syscall")
    {
        Use::Stdout(Route::Raw)
    } else {
        return None;
    };
    Some(route)
}
