# Sourced by scripts/book and scripts/test: installs what they need, once.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Only Homebrew's own Python looks here for Pango.
if command -v brew >/dev/null; then
  export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib:${DYLD_FALLBACK_LIBRARY_PATH:-/usr/local/lib:/usr/lib}"
fi
export PATH="$PWD/.venv/bin:$PWD/.venv/tools/bin:$PATH"

have() { command -v "$1" >/dev/null; }

make_venv() {
  local python
  for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      # Debian and Ubuntu package the venv module apart.
      "$python" -m venv .venv || { install_system venv && "$python" -m venv .venv; }
      return
    fi
  done
  echo "Fightbook needs Python 3.11 or later. Install it, or name one: PYTHON=/path/to/python $0" >&2
  return 1
}

# install_python EXTRAS. Installing also fetches npm's packages and makes the browser assets.
install_python() {
  [ -x .venv/bin/pip ] || make_venv
  local stamp=".venv/installed$1" wanted
  wanted=$(cat pyproject.toml constraints.txt package-lock.json | cksum)
  if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -d node_modules ]; then
    npm run --silent assets
  else
    echo "Installing Python and npm packages…"
    pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".$1"
    echo "$wanted" >"$stamp"
  fi
  python -m compileall -q generator # As pip does for every install but an editable one.
}

package_names() {
  case "$1:$2" in
    apt-get:pango) echo libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 ;;
    apt-get:poppler | dnf:poppler) echo poppler-utils ;;
    apt-get:venv) echo python3-venv ;;
    *) echo "$2" ;;
  esac
}

# install_system WHAT… Installs them if that takes no password, and otherwise prints the line to run.
install_system() {
  local manager names="" line what
  for manager in apt-get dnf pacman brew ""; do have "$manager" && break; done
  for what in "$@"; do names="$names $(package_names "$manager" "$what")"; done
  case "$manager" in
    apt-get) line="apt-get update -qq && apt-get install -y -qq --no-install-recommends$names" ;;
    dnf) line="dnf install -y$names" ;;
    pacman) line="pacman -S --needed --noconfirm$names" ;;
    brew) line="brew install$names" ;;
    *)
      echo "Missing:$names. Install with your package manager (on macOS, Homebrew: brew install$names)." >&2
      return 1
      ;;
  esac
  echo "Installing$names…"
  if [ "$manager" = brew ] || [ "$(id -u)" = 0 ]; then
    DEBIAN_FRONTEND=noninteractive sh -c "$line" >/dev/null && return
  elif sudo -n true 2>/dev/null; then
    sudo DEBIAN_FRONTEND=noninteractive sh -c "$line" >/dev/null && return
  fi
  [ "$manager" = brew ] || line="sudo sh -c '$line'"
  printf 'That could not be installed from here. Run this, then try again:\n\n  %s\n\n' "$line" >&2
  return 1
}

have_pango() { python -W error -c 'import weasyprint' >/dev/null 2>&1; }
