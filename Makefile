define HELP
make test [P=x] [DEBUG=1]          run every solution, or one, on its samples
make run P=x [DEBUG=1]             build one and run it on stdin
make new P=x [JUDGE=atcoder]       start a problem
make paste [P=x] [S=a,b]           add snippets to a solution, or refresh the pasted ones
make snippet S=a,b [FORMAT=vscode] print blocks for any template
make stress P=x [RUNS=n] [SEED=n]  hunt for a small input on which solution and reference differ
make bench [P=x] [PEER=program]    time solution, reference, floor and any peer side by side
make listen [PORT=n]               take problems from the Competitive Companion extension
make watch P=x [DEBUG=1]           test again on every save
make check                         pasted blocks, format, lints, tests and samples
make portable [OLD_RUSTC=path]     the submissions on the old compiler and on Windows
Where a command needs P and gets none, it takes the solution saved last.
endef

MAKEFLAGS += --no-print-directory --no-builtin-rules
override CHHAPAK := target/judge/chhapak

# A variable counts only on the command line. Its value travels unexpanded in ARG_<name>, and the
# shell sees only "$ARG_<name>", so it stays text. Make would expand whatever it exports itself.
override VARIABLES := P S JUDGE FORMAT RUNS SEED PEER PORT DEBUG OLD_RUSTC
override given = $(if $(filter command line,$(origin $1)),$(value $1))
$(foreach name,$(VARIABLES),$(eval override ARG_$(name) := $$(call given,$(name))))
export $(addprefix ARG_,$(VARIABLES))
unexport $(VARIABLES)
MAKEOVERRIDES =

override flag = $(if $(ARG_$2),--$1="$$ARG_$2")
override last = $(if $(ARG_$1),-- "$$ARG_$1")
override debug = $(if $(filter-out 0,$(ARG_DEBUG)),--debug)

COMMANDS := test run new paste snippet stress bench listen watch check portable
.PHONY: help $(COMMANDS)
.SILENT:

help:
	$(info $(HELP)) :

$(COMMANDS): $(CHHAPAK)

test run watch:
	exec $(CHHAPAK) $@ $(debug) $(call last,P)
new:
	exec $(CHHAPAK) new $(call flag,judge,JUDGE) -- "$$ARG_P"
paste:
	exec $(CHHAPAK) paste $(call flag,snippets,S) $(call last,P)
snippet:
	exec $(CHHAPAK) snippet $(call flag,format,FORMAT) $(call last,S)
stress:
	exec $(CHHAPAK) stress $(call flag,runs,RUNS) $(call flag,seed,SEED) $(call last,P)
bench:
	exec $(CHHAPAK) bench $(call flag,peer,PEER) $(call last,P)
listen:
	exec $(CHHAPAK) listen $(call flag,port,PORT)
check:
	exec $(CHHAPAK) check
portable:
	exec $(CHHAPAK) portable $(call flag,old-rustc,OLD_RUSTC)

# Snippets and templates are read when they are used, so a half-written one cannot stop this build.
$(CHHAPAK): Cargo.toml Cargo.lock $(filter-out bin/templates/%,$(wildcard bin/*.* bin/*/*.*))
	cargo build --profile judge --features judge --bin chhapak --target-dir target </dev/null >&2
	touch $@
