# Finds the commands in a page of the manual.

# Prints a page's `sh` and `console` blocks, each after a line "```KIND LINE-NUMBER". Those that build
# from a checkout are of the kind `checkout`.
# Usage: list_blocks PAGE
list_blocks() {
  awk '
    kind == "" && /^ *```(sh|console)$/ { indent = index($0, "`"); kind = substr($0, indent + 3); line = NR; text = ""; next }
    kind != "" && /^ *```$/ { printf "```%s %d\n%s", kind, line, text; kind = ""; next }
    kind != "" { text = text substr($0, indent) "\n" }
    kind != "" && /^ *(\.\/dev |meson |po\/)/ { kind = "checkout" }
  ' "$1"
}

# Usage: block_text PAGE LINE-NUMBER
block_text() {
  list_blocks "$1" | awk -v line="$2" '/^```/ { wanted = $2 == line; next } wanted'
}
