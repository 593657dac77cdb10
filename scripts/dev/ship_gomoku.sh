#!/bin/sh
# Ends a training of the five-in-a-row network: puts the weights of FOLDER in the engine, and fits the coach's curve to them.
# Any further arguments go to calibrate_gomoku.py.
set -eu
weights=$(realpath "${1:?usage: ship_gomoku.sh FOLDER}/weights.bin")
shift
cd "$(dirname "$0")/../.."
cp "$weights" src/games/gomoku/ai/engine/
cargo build --release
scripts/dev/calibrate_gomoku.py target/release/recre --fit "$@"
cargo build --release
