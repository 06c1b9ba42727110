.PHONY: all run test clean

all:
	@scripts/setup.sh build
	cmake --preset default
	cmake --build --preset default

run: all
	build/bin/secant devices
	@echo
	build/bin/secant bench

test:
	@scripts/setup.sh build test
	cmake --preset test
	cmake --build --preset test
	ctest --preset test --parallel $(shell nproc)

clean:
	rm -rf build
