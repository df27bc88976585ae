#!/usr/bin/env bash
# Has XBoard, on a virtual screen and with legality testing on, play two copies of the engine against each
# other. Fails unless every game is played to its end without an illegal move or a forfeit.
#
#     scripts/xboard.sh ENGINE-COMMAND VARIANT...
#
# VARIANT is XBoard's name for it, such as `normal`. These variables change the defaults:
#     GAMES=2     the games in each variant
#     DEPTH=4     the plies that the engines search
#     KEEP=DIR    keeps each variant's PGN, protocol log and a screenshot (which needs x11-apps and netpbm)
#
# On Debian it needs: xboard xvfb xauth fonts-dejavu-core.
set -euo pipefail
PATH=$PATH:/usr/games

if (($# < 2)); then
    sed -n '2,/^set /s/^# \?//p' "$0" >&2
    exit 2
fi
if [[ -z ${ON_VIRTUAL_SCREEN:-} ]]; then
    ON_VIRTUAL_SCREEN=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1024x900x24' "$0" "$@"
fi

engine=$1
games=${GAMES:-2}
if [[ -n ${KEEP:-} ]]; then
    out=$KEEP
    mkdir -p "$out"
else
    out=$(mktemp -d)
    trap 'rm -r "$out"' EXIT
fi

# Takes a picture of the screen once the log $1 shows some moves.
photograph() {
    for _ in {1..600}; do
        (($(grep -cs '<first : move' "$1") >= 3)) && break
        sleep 0.05
    done
    xwd -root -silent | xwdtopnm 2>/dev/null | pnmtopng >"$2"
}

play() {
    local variant=$1 pgn=$out/$1.pgn log=$out/$1.log
    rm -f "$pgn"
    : >"$log"
    if [[ -n ${KEEP:-} ]]; then photograph "$log" "$out/$variant.png" & fi
    # An hour on the clock keeps a slow machine from losing on time; the depth is the limit.
    HOME=$out timeout 600 xboard -fcp "$engine" -scp "$engine" -variant "$variant" -matchGames "$games" \
        -testLegality true -testClaims true -checkMates true -materialDraws true -repeatsToDraw 3 \
        -searchDepth "${DEPTH:-4}" -timeControl 60 -ponderNextMove false -defaultHashSize 16 -matchPause 10 \
        -soundMove "" -animateMoving false -size medium -popupExitMessage false -saveSettingsOnExit false \
        -saveGameFile "$pgn" -debugMode true -nameOfDebugFile "$log" >"$out/$variant.txt" 2>&1 || true
    wait
    touch "$pgn"
    local finished faults
    finished=$(grep -cE '^\[Result "(1-0|0-1|1/2-1/2)"\]' "$pgn" || true)
    faults=$(grep -ihE 'illegal|forfeit|false (win|draw)|on time|: Error|tellusererror' "$log" "$pgn" || true)
    if ((finished != games)) || [[ -n $faults ]]; then
        echo "$variant: $finished of $games games were finished" "$faults" >&2
        grep -aE '^[0-9]+ [<>]' "$log" | tail -n 20 >&2
        tail -n 5 "$out/$variant.txt" >&2
        return 1
    fi
    echo "$variant:" "$(tr '\n' ' ' <"$pgn" | grep -oE '\{[^{}]*\} (1-0|0-1|1/2-1/2)' | paste -sd ' ')"
}

status=0
for variant in "${@:2}"; do
    play "$variant" || status=1
done
exit $status
