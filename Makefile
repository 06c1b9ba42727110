.PHONY: all run packages release duckdb test test-bindings test-duckdb check-hip check-metal check-arm check-macos evidence clean

all:
	@scripts/setup.sh build
	cmake --preset default
	cmake --build --preset default

run: all
	build/bin/secant devices
	@echo
	build/bin/secant bench ecdsa schnorr ecdsa-sign msm ntt kzg-cells kzg-columns groth16 bls

packages: all
	cpack --config build/CPackConfig.cmake

release:
	@scripts/setup.sh build release
	scripts/release/build.sh
	scripts/release/check.sh

DUCKDB_VERSION ?= 1.4.4

duckdb:
	@scripts/setup.sh build
	cmake --preset default -DSECANT_DUCKDB_VERSION=$(DUCKDB_VERSION) -DSECANT_DUCKDB_LIBRARY='$(DUCKDB_LIBRARY)'
	cmake --build build --target duckdb_extension

ifeq ($(shell uname),Darwin)
# The test programs need Linux.
test: check-metal
	build/bin/secant audit --device cpu
else
test:
	@scripts/setup.sh build test
	cmake --preset test
	cmake --build --preset test
	ctest --preset test --parallel $(shell nproc) --output-junit results.xml
	@python3 -B scripts/skipped.py build/results.xml
endif

test-bindings: all
	@scripts/setup.sh bindings
	@command -v cargo >/dev/null || scripts/setup.sh rust
	scripts/test_bindings.sh
	scripts/test_python.sh

test-duckdb: duckdb
	@scripts/setup.sh duckdb
	scripts/test_duckdb.sh $(DUCKDB_VERSION)

check-hip check-metal check-arm check-macos: check-%: all
	@scripts/setup.sh cross
	scripts/check_$*.sh

evidence: all
	python3 -B scripts/evidence/gate.py --write

clean:
	rm -rf build build-arm
