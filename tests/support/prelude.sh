# The functions that every transcript may call.
# shellcheck shell=bash

# The manual's examples start from a checkout. The program under test stands in for the script that
# builds it.
lay_out_checkout() {
  cp -r "$SOURCE/samples" .
  mkdir scripts
  ln -s "$(command -v nimsum)" scripts/run
}

# These skip the rest of the transcript. Under a sanitizer, memory can be neither measured nor capped.
skip_without() { command -v "$1" >/dev/null || exit 77; }
skip_if_sanitized() { [[ -z ${NIMSUM_SANITIZE:-} ]] || exit 77; }

# repeat COUNT TEXT: prints that many lines of TEXT.
repeat() { { yes -- "$2" || true; } 2>/dev/null | head -n "$1"; }

# grades FLAG...: runs `nimsum grade`, and prints only the grades. It fails if nimsum reports an
# error, but not if an answer is wrong.
grades() {
  nimsum grade --report - -o /dev/null "$@" 2>/dev/null | grep -oE '"(grade":"[a-z_]*|error)' |
    sed 's/.*"//' | xargs
  ((PIPESTATUS[0] < 2))
}

# within_mebibytes LIMIT COMMAND...: runs it, and complains if its largest process grew past LIMIT.
within_mebibytes() {
  local code=0 peak
  command time --quiet --format %M --output ../peak "${@:2}" || code=$?
  peak=$(($(<../peak) / 1024))
  ((peak <= $1)) || echo "the peak was $peak MiB" >&2
  return $code
}
