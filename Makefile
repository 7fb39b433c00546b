define HELP
make contest [JUDGE=] [PORT=]             a round: import, test each save, copy and submit
make test [P=x] [ONLY=name] [DEBUG=1]     run every solution, or some, on their samples
make watch [P=x] [ONLY=name] [DEBUG=1]    test again on every save
make run P=x [DEBUG=1] [HELPER= ARGS=]    run one, or its reference or generator, on stdin
make copy P=x                             trim a copy, test it, and put it on the clipboard
make submit P=x [FORCE=1]                 copy it, and send it by your client or open its page
make listen [PORT=n]                      take problems from the Competitive Companion extension
make new P=x [JUDGE=atcoder]              start a problem
make archive P='cf118_*'                  put finished problems away
make stress P=x [RUNS=] [SEED=] [PEER=]   hunt for a small input that breaks it, or a peer
make score P=x [RUNS=n] [JOBS=n] [NOTE=]  run a scored problem on all cores, and compare the run
     [SET='T0=100,300'] [FORMAT=json]     with variables for the solution, or for a script to read
make history P=x                          list those runs
make bench [P=x] [PEER=file]              time it against its limits, its reference and any peer
make guess P=x [FROM= TO= INPUT= MOD=]    tabulate the reference, and look for the rule
make paste [P=x] [S=a,b] [RESET=1]        add blocks to a solution, or refresh the pasted ones
make trim P=x                             drop from its blocks all that it does not need
make snippet S=a,b [FORMAT=vscode]        print blocks for any template
make check                                pasted blocks, format, lints, tests and samples
make portable [OLD_RUSTC=] [ARM_RUSTC=]   the submissions on the old compiler, Windows and ARM
Where a command needs P and gets none, it takes the solution saved last.
endef

MAKEFLAGS += --no-print-directory --no-builtin-rules
override CHHAPAK := target/judge/chhapak

# Each command and its variables.
override USES := test:P,ONLY,DEBUG watch:P,ONLY,DEBUG run:P,DEBUG,HELPER,ARGS copy:P submit:P,FORCE listen:PORT new:P,JUDGE \
	contest:JUDGE,PORT archive:P stress:P,RUNS,SEED,PEER score:P,RUNS,JOBS,SET,NOTE,FORMAT history:P \
	bench:P,PEER guess:P,FROM,TO,INPUT,MOD \
	paste:P,S,RESET trim:P snippet:S,FORMAT check: portable:OLD_RUSTC,ARM_RUSTC
override comma := ,
override COMMANDS := $(foreach use,$(USES),$(firstword $(subst :, ,$(use))))
override variables = $(sort $(foreach goal,$1,$(subst $(comma), ,$(patsubst $(goal):%,%,$(filter $(goal):%,$(USES))))))
override VARIABLES := $(call variables,$(COMMANDS))

# A variable counts only on the command line. Its value travels unexpanded in ARG_<name>, and the
# shell sees only "$ARG_<name>", so it stays text. Make would expand whatever it exports itself.
override TYPED := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
override given = $(if $(filter $1,$(TYPED)),$(value $1))
$(foreach name,$(VARIABLES),$(eval override ARG_$(name) := $$(call given,$(name))))
export $(addprefix ARG_,$(VARIABLES))
unexport $(VARIABLES)
MAKEOVERRIDES =

override UNUSED := $(filter-out $(call variables,$(MAKECMDGOALS)),$(TYPED))
# A kept run must not depend on a variable that it does not record.
override ADVICE :=
ifneq ($(filter score,$(MAKECMDGOALS)),)
override ADVICE := ; to give it to the solution$(comma) write SET='$(firstword $(UNUSED))=...'
unexport $(UNUSED) SET
endif
$(if $(UNUSED),$(warning warning: `make $(or $(MAKECMDGOALS),help)` does not use $(UNUSED)$(ADVICE)))

override flag = $(if $(ARG_$2),--$1="$$ARG_$2")
override last = $(if $(ARG_$1),-- "$$ARG_$1")
override switch = $(if $(filter-out 0,$(ARG_$2)),--$1)
override debug = $(call switch,debug,DEBUG)

.PHONY: help $(COMMANDS)
.SILENT:

help:
	$(info $(HELP)) :

$(COMMANDS): $(CHHAPAK)

test watch:
	exec $(CHHAPAK) $@ $(debug) $(call flag,only,ONLY) $(call last,P)
run:
	exec $(CHHAPAK) run $(debug) $(call flag,helper,HELPER) $(call flag,args,ARGS) $(call last,P)
copy trim history:
	exec $(CHHAPAK) $@ $(call last,P)
submit:
	exec $(CHHAPAK) submit $(call switch,force,FORCE) $(call last,P)
contest:
	exec $(CHHAPAK) contest $(call flag,judge,JUDGE) $(call flag,port,PORT)
listen:
	exec $(CHHAPAK) listen $(call flag,port,PORT)
new:
	exec $(CHHAPAK) new $(call flag,judge,JUDGE) -- "$$ARG_P"
archive:
	exec $(CHHAPAK) archive -- "$$ARG_P"
stress:
	exec $(CHHAPAK) stress $(call flag,runs,RUNS) $(call flag,seed,SEED) $(call flag,peer,PEER) $(call last,P)
score:
	exec $(CHHAPAK) score $(call flag,runs,RUNS) $(call flag,jobs,JOBS) $(call flag,set,SET) $(call flag,note,NOTE) \
		$(call flag,format,FORMAT) $(call last,P)
bench:
	exec $(CHHAPAK) bench $(call flag,peer,PEER) $(call last,P)
guess:
	exec $(CHHAPAK) guess $(call flag,from,FROM) $(call flag,to,TO) $(call flag,input,INPUT) $(call flag,mod,MOD) $(call last,P)
paste:
	exec $(CHHAPAK) paste $(call flag,snippets,S) $(call switch,reset,RESET) $(call last,P)
snippet:
	exec $(CHHAPAK) snippet $(call flag,format,FORMAT) $(call last,S)
check:
	exec $(CHHAPAK) check
portable:
	exec $(CHHAPAK) portable $(call flag,old-rustc,OLD_RUSTC) $(call flag,arm-rustc,ARM_RUSTC)

# Snippets and templates are read when they are used, so only the snippets that the judge itself computes
# with need a new judge. Each build lists those.
override COMPILED_IN :=
-include target/judge/compiled_in.mk
override SOURCES := $(wildcard bin/*.* bin/*/*.* bin/*/*/*.rs $(COMPILED_IN))
$(CHHAPAK): $(filter-out bin/templates/% bin/editor/% bin/target/%,$(SOURCES))
	built=$$(cargo build --profile judge --bin chhapak --manifest-path bin/Cargo.toml --target-dir target \
		--message-format json-render-diagnostics </dev/null) && \
	built=$$(printf '%s\n' "$$built" | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p') && \
	{ [ "$$built" -ef $@ ] || { mkdir -p $(@D) && ln -f "$$built" $@; }; }
	sed -n 's|^ *pub mod \(.*\);|override COMPILED_IN += src/maths/\1.rs|p' bin/snippets.rs >$(@D)/compiled_in.mk
	touch $@
