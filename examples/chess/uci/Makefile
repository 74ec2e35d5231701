# Builds bg-uci as OpenBench asks: make EXE=NAME [CC=COMPILER] [EVALFILE=NETWORK]. It needs CMake.
EXE ?= bg-uci
ROOT := ../../..
BUILD := $(ROOT)/build/openbench
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

.PHONY: engine
engine:
	cmake -S $(ROOT) -B $(BUILD) -G "Unix Makefiles" -DCMAKE_BUILD_TYPE=Release \
	    -DCMAKE_C_COMPILER="$(CC)" -DBITGAMES_GOMOKU=OFF -DBITGAMES_INSTALL=OFF \
	    -DBITGAMES_EVALFILE="$(EVALFILE)"
	$(MAKE) -C $(BUILD) bg-uci
	cmake -E copy $(BUILD)/bin/bg-uci$(SUFFIX) "$(EXE)$(SUFFIX)"
