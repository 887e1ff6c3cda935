#!/usr/bin/env bash
# Installs the system packages that the tests need and this machine lacks. The tests start the servers themselves.
set -euo pipefail

# A pattern for a program's name or path, and the Debian package that has it.
declare -A packages=(
  [bwrap]=bubblewrap
  [chromium]=chromium
  [pgrep]=procps
  [podman]=podman
  [runc]=runc
  [time]=time
  [redis-server]=redis-server
  ["/usr/lib/postgresql/*/bin/initdb"]=postgresql
  [x86_64-linux-gnu-gcc]=gcc
  [/usr/lib/x86_64-linux-gnu/libc.so]=libc6-dev
  [aarch64-linux-gnu-gcc]=gcc-aarch64-linux-gnu
  [/usr/aarch64-linux-gnu/lib/libc.so]=libc6-dev-arm64-cross
  [arm-none-eabi-gcc]=gcc-arm-none-eabi
  [riscv64-unknown-elf-gcc]=gcc-riscv64-unknown-elf
  [qemu-system-arm]=qemu-system-arm
  [qemu-aarch64]=qemu-user
  [gdb-multiarch]=gdb-multiarch
)

# Debian has no S3 store as small as SeaweedFS. Its test is skipped on a machine that lacks both it and micromamba.
seaweedfs="$(dirname "$0")/../.venv/seaweedfs"
if [[ ! -d $seaweedfs ]] && ! command -v weed >/dev/null && command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$seaweedfs" --channel conda-forge seaweedfs
fi

missing=()
for program in "${!packages[@]}"; do
  type -P "${program##*/}" >/dev/null || compgen -G "$program" >/dev/null || missing+=("${packages[$program]}")
done
((${#missing[@]})) || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Install your system's equivalent of these Debian packages: ${missing[*]}" >&2
  exit 1
fi
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
